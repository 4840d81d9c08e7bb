//! The text that a piece of HTML shows.

use alloc::string::String;

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// The elements that do not part the words around them.
const INLINE: [&[u8]; 13] = [
    b"a", b"b", b"big", b"em", b"font", b"i", b"mark", b"small", b"span", b"strong", b"sub",
    b"sup", b"u",
];

pub(crate) fn plain(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut text = String::new();
    let mut is_hidden = false;
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        let (name, opens) = match &token {
            Token::StartTag(tag) => (&tag.name[..], true),
            Token::EndTag(tag) => (&tag.name[..], false),
            Token::String(words) if !is_hidden => {
                text.push_str(&String::from_utf8_lossy(words));
                continue;
            }
            _ => continue,
        };
        is_hidden = opens && matches!(name, b"script" | b"style");
        text.extend((!INLINE.contains(&name)).then_some(' '));
    }
    text
}
