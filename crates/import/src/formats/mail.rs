//! A single mail message or news post. The subject and the body are its text.

use mailparse::body::Body;
use mailparse::{MailHeaderMap, ParsedMail};

use super::text_file::TextFile;
use crate::content::{Content, Prose};
use crate::error::ReadError;
use crate::html_text::extract_html_text;
use crate::lines::{is_blank, split_lines, take_leading_lines};
use crate::source::{BoilerplateKind, Source, SourceFormat};

/// The headers that become metadata columns.
pub(super) const METADATA_HEADERS: [&str; 3] = ["subject", "from", "date"];

/// A message has at least one of these, which distinguishes it from "Term: definition" lines.
const IDENTIFYING_HEADERS: [&str; 6] =
    ["from", "to", "newsgroups", "message-id", "path", "received"];

const MAX_HEADER_BYTES: usize = 32_768;

pub(super) fn read_mail(file: &TextFile) -> Result<Option<Source>, ReadError> {
    let text = file.text.trim_start_matches('\n');
    // News archives often start a post with the tail of a truncated `Path` header.
    let text = text
        .split_once('\n')
        .filter(|(first_line, _)| first_line.contains('!') && !first_line.trim().contains(' '))
        .map_or(text, |(_, remainder)| remainder);
    if !starts_with_headers(text) {
        return Ok(None);
    }
    Ok(parse_message(text).map(|message| create_mail_source(file, Content::Prose(message))))
}

pub(super) fn create_mail_source(file: &TextFile, content: Content) -> Source {
    let source = file.create_source(SourceFormat::Mail, content);
    Source { removed_boilerplate: vec![BoilerplateKind::MailHeaders], ..source }
}

/// Whether the lines before the first blank line of `text` are mostly mail headers.
pub(super) fn starts_with_headers(text: &str) -> bool {
    let mut header_count = 0;
    let mut invalid_line_count = 0;
    let mut has_identifying_header = false;
    let is_header_name =
        |name: &&str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_graphic());
    let lines = split_lines(take_leading_lines(text, MAX_HEADER_BYTES));
    for line in lines.take_while(|line| !is_blank(line)) {
        match line.split_once(':').map(|(name, _)| name).filter(is_header_name) {
            Some(name) => {
                header_count += 1;
                has_identifying_header |=
                    IDENTIFYING_HEADERS.iter().any(|known| known.eq_ignore_ascii_case(name));
            }
            None if header_count == 0 || invalid_line_count > header_count => return false,
            None => invalid_line_count += usize::from(!line.starts_with([' ', '\t'])),
        }
    }
    has_identifying_header && header_count >= 2 && 2 * invalid_line_count < header_count
}

/// Returns the subject and body of `raw_message`, with a metadata entry for each of
/// [`METADATA_HEADERS`].
pub(super) fn parse_message(raw_message: &str) -> Option<Prose> {
    let mail = mailparse::parse_mail(raw_message.as_bytes()).ok()?;
    let metadata =
        METADATA_HEADERS.map(|name| (name, mail.headers.get_first_value(name).unwrap_or_default()));
    let [(_, subject), ..] = &metadata;
    let body = extract_body(&mail).unwrap_or_default();
    let mut text = format!("{subject}\n\n");
    text.reserve(body.len() + 1);
    for line in split_lines(&body).filter(|line| !is_boilerplate(line)) {
        text.push_str(line);
        text.push('\n');
    }
    Some(Prose { text, metadata: metadata.into(), ..Prose::default() })
}

/// Returns the `text/plain` part of `mail`, or else the text of its `text/html` part.
fn extract_body(mail: &ParsedMail) -> Option<String> {
    let find_part = |mime_type: &str| mail.parts().find(|part| part.ctype.mimetype == mime_type);
    let part = find_part("text/plain")
        .or_else(|| find_part("text/html"))
        .or(mail.subparts.is_empty().then_some(mail))?;
    let text = match part.get_body_encoded() {
        Body::Base64(_) | Body::QuotedPrintable(_) => part.get_body().ok()?,
        // The file is already decoded to UTF-8, so the declared charset no longer applies.
        _ => encoding_rs::UTF_8
            .decode_without_bom_handling(&part.get_body_raw().ok()?)
            .0
            .into_owned(),
    };
    Some(if part.ctype.mimetype == "text/html" { extract_html_text(&text) } else { text })
}

/// Whether `line` is the attribution of a quotation, or part of a uuencoded attachment.
fn is_boilerplate(line: &str) -> bool {
    let line = line.trim_start_matches(['>', '|', ':', ' ', '\t']).trim_end();
    let is_attribution = line.len() < 200
        && (line.ends_with("writes:")
            || line.ends_with("wrote:")
            || (line.starts_with("In article ") && line.contains('@')));
    let is_uuencoded = line.len() >= 60
        && line.starts_with('M')
        && line.bytes().all(|byte| (b'!'..=b'`').contains(&byte));
    is_attribution || is_uuencoded
}
