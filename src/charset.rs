//! Whether the terminal expects UTF-8, in which the game draws.

/// What the locale says.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Charset {
    Utf8,
    /// No locale is set, as in most containers, whose terminals show UTF-8 all the same.
    Unstated,
    /// Another charset. Holds the setting that names it, such as `LANG=zh_CN.GBK`.
    Other(String),
}

impl Charset {
    pub(crate) fn of(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name| Some((name, variable(name).filter(|value| !value.is_empty())?));
        let Some((name, locale)) = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set) else {
            return Self::Unstated;
        };
        // macOS has a locale that is only `UTF-8`.
        if locale.to_lowercase().replace('-', "").contains("utf8") {
            Self::Utf8
        } else if locale.contains('.') {
            Self::Other(format!("{name}={locale}"))
        } else {
            Self::Unstated
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_variable_that_is_set_decides() {
        for (all, lang, charset) in [
            ("", "de_DE.utf8@euro", Charset::Utf8),
            ("UTF-8", "zh_CN.GBK", Charset::Utf8),
            ("C", "en_GB.UTF-8", Charset::Unstated),
            ("", "", Charset::Unstated),
            ("", "zh_CN.GBK", Charset::Other("LANG=zh_CN.GBK".into())),
        ] {
            let variables = [("LC_ALL", all), ("LANG", lang)];
            let variable = |name: &str| Some(variables.iter().find(|it| it.0 == name)?.1.into());
            assert_eq!(Charset::of(variable), charset);
        }
    }
}
