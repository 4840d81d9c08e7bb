//! The page that bundles are made from: the site's own, with nothing left for it to fetch.

use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::{Files, read_text, texts, without_comments};

/// Around the part of `web/index.html` that `web/bundle/head.html` stands in for.
const HOSTED: [&str; 2] = ["<!-- hosted -->\n", "<!-- /hosted -->\n"];
/// The oldest browsers that play the site, and the oldest that also have `DecompressionStream`.
const BROWSERS: [&str; 2] = [
    "Firefox&nbsp;102, Safari&nbsp;16 (iOS&nbsp;16)",
    "Firefox&nbsp;113, Safari&nbsp;16.4 (iOS&nbsp;16.4)",
];

/// Adds what `bundle` needs to the files of a release. `page` is the site's, with its texts filled in.
pub(crate) fn add_template(
    release: &mut Files,
    page: &str,
    licences: &str,
    site: Option<&str>,
    root: &Path,
) -> Result<()> {
    let script = without_comments(&read_text(&root.join("web/bundle/start.js"))?);
    let style = read_text(&root.join("web/src/page.css"))?;
    let head = texts::fill("head.html", &read_text(&root.join("web/bundle/head.html"))?)
        .replace("{{site}}", &texts::for_html(site.unwrap_or_default()))
        .replace("{{script-hash}}", &hash(&script))
        .replace("{{style-hash}}", &hash(&style))
        .replace("{{script}}", &script)
        .replace("{{style}}", &style);

    let (before, rest) = page.split_once(HOSTED[0]).context("the page has no hosted part")?;
    let (_, after) = rest.split_once(HOSTED[1]).context("the page's hosted part has no end")?;
    let icon = format!("\"data:image/svg+xml;base64,{}\"", BASE64_STANDARD.encode(art::ICON_SVG));
    let licences = texts::for_html(licences);
    let end = format!("<!-- files -->\n<template id=\"licences\">\n{licences}</template>\n</body>");
    let template = [before, &head, after]
        .concat()
        .replace("\"icon.svg\"", &icon)
        .replace(BROWSERS[0], BROWSERS[1])
        .replace("</body>", &end);

    release.insert(bundle::TEMPLATE.into(), template.into());
    let names = release.keys().map(String::as_str).chain([bundle::FILE_NAMES]);
    release.insert(bundle::FILE_NAMES.into(), Vec::from_iter(names).join("\n").into());
    Ok(())
}

/// How a content policy allows this one inline script or style.
pub(crate) fn hash(content: &str) -> String {
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(content)))
}
