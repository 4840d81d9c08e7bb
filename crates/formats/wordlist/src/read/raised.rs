//! Writes raised and lowered text in characters that show it, so that 2³ never becomes 23.

/// Where text stands on its line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Position {
    #[default]
    Normal,
    Raised,
    Lowered,
}

const PLAIN: &str = "0123456789+-−=() nx";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ ⁿˣ";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ₙₓ";
/// These mean the same on the line: `1st`, `2ème`, `Mme`.
const ENDINGS: [&str; 14] =
    ["st", "nd", "rd", "th", "e", "er", "re", "ère", "ème", "me", "lle", "o", "a", "®"];

impl Position {
    /// Appends a run of text that stands here. What Unicode cannot raise gets a caret: `x^(a+b)`.
    pub(super) fn write(self, run: &str, text: &mut String) {
        let (forms, sign) = match self {
            Self::Normal => return text.push_str(run),
            Self::Raised if ENDINGS.contains(&run.trim()) => return text.push_str(run),
            Self::Raised => (RAISED, '^'),
            Self::Lowered => (LOWERED, '_'),
        };
        let moved = |symbol| PLAIN.chars().zip(forms.chars()).find(|(plain, _)| *plain == symbol);
        match run.chars().map(|symbol| Some(moved(symbol)?.1)).collect::<Option<String>>() {
            Some(moved) => text.push_str(&moved),
            None if run.chars().count() == 1 => text.extend([sign].into_iter().chain(run.chars())),
            None => text.push_str(&format!("{sign}({run})")),
        }
    }
}
