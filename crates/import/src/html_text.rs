//! Extracts the visible text of HTML, with blank lines between paragraphs.
//!
//! HTML files, Markdown, mail and table cells all use it.

use std::borrow::Cow;

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// Elements whose content is not part of the document's text.
const EXCLUDED_ELEMENTS: [&str; 8] =
    ["script", "style", "template", "noscript", "nav", "svg", "select", "rt"];

/// Elements that may occur inside a word.
const INLINE_ELEMENTS: [&str; 24] = [
    "a", "abbr", "b", "bdi", "big", "cite", "code", "del", "dfn", "em", "font", "i", "ins", "kbd",
    "mark", "q", "ruby", "s", "small", "span", "strong", "sub", "u", "wbr",
];

/// Elements that separate words but not paragraphs.
const WORD_SEPARATING_ELEMENTS: [&str; 6] = ["td", "th", "img", "sup", "time", "label"];

/// Substrings that identify HTML in a table cell.
const HTML_INDICATORS: [&str; 9] =
    ["</", "<br", "<BR", "<p>", "&amp;", "&quot;", "&nbsp;", "&gt;", "&#39;"];

pub(crate) fn extract_html_text(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut text = String::new();
    // The name and nesting depth of the excluded element that is open.
    let mut excluded: Option<(String, usize)> = None;
    let mut is_preformatted = false;
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        let (name, is_opening) = match &token {
            Token::StartTag(tag) => (String::from_utf8_lossy(&tag.name), !tag.self_closing),
            Token::EndTag(tag) => (String::from_utf8_lossy(&tag.name), false),
            Token::String(node) if excluded.is_none() => {
                push_text_node(&mut text, &String::from_utf8_lossy(node), is_preformatted);
                continue;
            }
            _ => continue,
        };
        match (&mut excluded, name.as_ref()) {
            (Some((element, depth)), name) if element == name => {
                *depth = if is_opening { *depth + 1 } else { *depth - 1 }
            }
            (Some(_), _) => {}
            (None, name) if is_opening && EXCLUDED_ELEMENTS.contains(&name) => {
                excluded = Some((name.to_owned(), 1));
            }
            (None, name) if INLINE_ELEMENTS.contains(&name) => {}
            (None, name) if WORD_SEPARATING_ELEMENTS.contains(&name) => {
                push_text_node(&mut text, " ", false);
            }
            (None, "br") => text.push('\n'),
            (None, name) => {
                if name == "pre" {
                    is_preformatted = is_opening;
                }
                end_paragraph(&mut text);
            }
        }
        excluded.take_if(|(_, depth)| *depth == 0);
    }
    text
}

/// Appends `node` to `text`, collapsing each run of whitespace unless `is_preformatted`.
fn push_text_node(text: &mut String, node: &str, is_preformatted: bool) {
    for character in node.chars() {
        if is_preformatted || !character.is_ascii_whitespace() {
            text.push(character);
        } else if !text.is_empty() && !text.ends_with([' ', '\n']) {
            text.push(' ');
        }
    }
}

/// Replaces the trailing whitespace of a non-empty `text` with a blank line.
pub(crate) fn end_paragraph(text: &mut String) {
    text.truncate(text.trim_end().len());
    if !text.is_empty() {
        text.push_str("\n\n");
    }
}

/// Returns the visible text of a table `cell` that contains HTML, and any other cell unchanged.
pub(crate) fn strip_html(cell: &str) -> Cow<'_, str> {
    let has_html = memchr::memchr2(b'<', b'&', cell.as_bytes()).is_some()
        && HTML_INDICATORS.iter().any(|indicator| cell.contains(indicator));
    if has_html { extract_html_text(cell).trim_end().to_owned().into() } else { cell.into() }
}
