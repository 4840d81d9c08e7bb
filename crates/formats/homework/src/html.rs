//! Sheets as HTML to print.

use crate::Printout;

/// Text that stays text in an element's content.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn element(tag: &str, text: &str) -> String {
    format!("<{tag} dir=\"auto\">{}</{tag}>", escaped(text))
}

/// The content of a body: a heading, paragraphs, and each printout that has lines.
pub fn html(title: &str, paragraphs: &[String], printouts: &[Printout]) -> String {
    let row = |tag: &str, cells: &[String]| {
        format!("<tr>{}</tr>\n", String::from_iter(cells.iter().map(|it| element(tag, it))))
    };
    let mut html = element("h1", title);
    html.extend(paragraphs.iter().map(|text| element("p", text)));
    for Printout { header, lines, .. } in
        printouts.iter().filter(|printout| !printout.lines.is_empty())
    {
        let lines = String::from_iter(lines.iter().map(|line| row("td", line)));
        html += &format!("<table><thead>{}</thead>{lines}</table><br>\n", row("th", header));
    }
    html
}
