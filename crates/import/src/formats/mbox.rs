//! An mbox file: one document per message.

use corpus::{Column, StringArray};

use super::mail::{METADATA_HEADERS, create_mail_source, parse_message, starts_with_headers};
use super::text_file::TextFile;
use crate::content::{Content, Prose, Records};
use crate::error::ReadError;
use crate::source::Source;

pub(super) fn read_mbox(file: &TextFile) -> Result<Option<Source>, ReadError> {
    let Some(raw_messages) = split_messages(file.text.trim_start_matches('\n')) else {
        return Ok(None);
    };
    let mut texts = StringArray::default();
    let mut columns =
        METADATA_HEADERS.map(|name| Column { name: name.into(), values: StringArray::default() });
    for raw_message in raw_messages {
        let message = parse_message(raw_message)
            .unwrap_or_else(|| Prose { text: raw_message.into(), ..Prose::default() });
        texts.push(&message.text);
        for (index, column) in columns.iter_mut().enumerate() {
            column.values.push(message.metadata.get(index).map_or("", |(_, value)| value));
        }
    }
    let records = Records { texts, columns: columns.into(), ..Records::default() };
    Ok(Some(create_mail_source(file, Content::Records(records))))
}

/// Returns the messages of `text`, or `None` if it is not an mbox file. A line that starts with
/// "From " is a separator only if headers follow it.
fn split_messages(text: &str) -> Option<Vec<&str>> {
    let mailbox = text.strip_prefix("From ")?;
    let find_message_start = |separator_offset: usize| {
        let next_line = separator_offset + mailbox[separator_offset..].find('\n')? + 1;
        starts_with_headers(&mailbox[next_line..]).then_some(next_line)
    };
    let mut start = find_message_start(0)?;
    let mut messages = Vec::new();
    for (end, _) in mailbox.match_indices("\nFrom ") {
        if let Some(next_start) = find_message_start(end + 1).filter(|_| end >= start) {
            messages.push(&mailbox[start..end]);
            start = next_start;
        }
    }
    messages.push(&mailbox[start..]);
    Some(messages)
}
