//! Markdown files, which are recognized by their extension.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::text_file::TextFile;
use crate::error::ReadError;
use crate::html_text::{end_paragraph, extract_html_text};
use crate::source::{Source, SourceFormat};

pub(super) fn read_markdown(file: &TextFile) -> Result<Option<Source>, ReadError> {
    if !matches!(file.extension, "md" | "markdown" | "rmd" | "qmd") {
        return Ok(None);
    }
    file.create_paragraph_source(SourceFormat::Markdown, extract_markdown_text(file.text)).map(Some)
}

/// Returns the rendered text without front matter, with blank lines between paragraphs.
fn extract_markdown_text(markdown: &str) -> String {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut text = String::new();
    let mut html_block = String::new();
    let mut in_front_matter = false;
    for event in Parser::new_ext(markdown, options) {
        match event {
            Event::Start(Tag::MetadataBlock(_)) => in_front_matter = true,
            Event::End(TagEnd::MetadataBlock(_)) => in_front_matter = false,
            Event::Text(node) | Event::Code(node) if !in_front_matter => text.push_str(&node),
            Event::Html(line) => html_block.push_str(&line),
            Event::End(TagEnd::HtmlBlock) => {
                text.push_str(&extract_html_text(&std::mem::take(&mut html_block)));
                end_paragraph(&mut text);
            }
            Event::InlineHtml(tag) if tag.starts_with("<br") => text.push('\n'),
            Event::End(TagEnd::TableCell | TagEnd::Image) => text.push(' '),
            Event::SoftBreak
            | Event::HardBreak
            | Event::Start(Tag::List(_))
            | Event::End(TagEnd::Item | TagEnd::TableRow | TagEnd::TableHead) => text.push('\n'),
            Event::End(
                TagEnd::Paragraph
                | TagEnd::Heading(_)
                | TagEnd::CodeBlock
                | TagEnd::List(_)
                | TagEnd::Table,
            ) => end_paragraph(&mut text),
            _ => {}
        }
    }
    text
}
