//! Extracts the text of a Word document.

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::Event;

/// Whether the package part called `name` is the document body. Word for the web writes
/// "document2.xml"; parts such as "documenttasks" must not match.
pub(super) fn is_main_document_part(name: &str) -> bool {
    name.strip_prefix("word/document").is_some_and(|suffix| {
        suffix.trim_start_matches(|character: char| character.is_ascii_digit()) == ".xml"
    })
}

/// Returns the content of the `t` elements of WordprocessingML, which excludes field codes and
/// deletions, with a blank line after each paragraph.
pub(super) fn extract_paragraphs(xml: &str) -> Result<String, quick_xml::Error> {
    let mut reader = quick_xml::Reader::from_str(xml);
    let mut text = String::new();
    let mut in_text_element = false;
    loop {
        match reader.read_event()? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "t" => in_text_element = true,
                // These elements duplicate text that occurs elsewhere.
                "Fallback" | "moveFrom" | "rt" => _ = reader.read_to_end(tag.name())?,
                _ => {}
            },
            Event::End(tag) => match tag.local_name().as_ref() {
                "t" => in_text_element = false,
                "p" => text.push_str("\n\n"),
                _ => {}
            },
            Event::Empty(tag) => match tag.local_name().as_ref() {
                "tab" => text.push(' '),
                "br" | "cr" => text.push('\n'),
                "noBreakHyphen" => text.push('-'),
                _ => {}
            },
            Event::Text(node) if in_text_element => text.push_str(&node.xml10_content()),
            Event::GeneralRef(entity) if in_text_element => match entity.resolve_char_ref()? {
                Some(character) => text.push(character),
                None => text.extend(resolve_predefined_entity(&entity.xml10_content())),
            },
            Event::Eof => return Ok(text),
            _ => {}
        }
    }
}
