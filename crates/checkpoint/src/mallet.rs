//! Reads the file that MALLET's `--output-state` writes, gzipped or not.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read};

use corpus::{Collection, limits};
use flate2::read::MultiGzDecoder;
use lda::Topic;
use serde::{Deserialize, Serialize};

use crate::assignments::TokenAssignments;
use crate::error::{CheckpointError, MalletLineError};

const HEADER: &str = "#doc source pos typeindex type topic";
const GZIP_SIGNATURE: [u8; 2] = [0x1f, 0x8b];
const MAX_LINE_BYTES: u64 = 1 << 20;

/// The priors and topic assignments of a MALLET state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MalletState {
    /// α_k for each topic.
    pub alpha: Vec<f64>,
    pub beta: f64,
    pub tokens: TokenAssignments,
}

/// Whether `head`, the start of a file, has the header of a MALLET state.
pub(crate) fn has_state_header(head: &[u8]) -> bool {
    let mut start = [0; HEADER.len()];
    open_decoder(head).read_exact(&mut start).is_ok() && start == HEADER.as_bytes()
}

/// Parses a state. Each document's text is its tokens, separated by spaces. A gap in the document
/// indices becomes an empty document.
///
/// # Errors
///
/// Fails if `file` lacks the header, or with the number of its first invalid line.
pub fn read_state(file: &[u8]) -> Result<(Collection, MalletState), CheckpointError> {
    let mut reader = BufReader::new(open_decoder(file));
    let mut parser = StateParser::default();
    let mut line = String::new();
    for line_number in 1.. {
        line.clear();
        let result = match reader.by_ref().take(MAX_LINE_BYTES).read_line(&mut line) {
            Ok(0) if parser.state.tokens.word_ids.is_empty() => Err(MalletLineError::NoTokens),
            Ok(0) => break,
            Ok(_) if line_number == 1 && line.trim_end() != HEADER => {
                return Err(CheckpointError::UnknownFormat);
            }
            Ok(_) => parser.parse_line(line_number, line.trim_end()),
            Err(_) => Err(MalletLineError::Unreadable),
        };
        result.map_err(|reason| CheckpointError::InvalidMalletLine { line_number, reason })?;
    }
    parser.finish_document();
    parser.state.tokens.document_offsets.insert(0, 0);
    parser.collection.is_pretokenized = true;
    Ok((parser.collection, parser.state))
}

fn open_decoder(file: &[u8]) -> Box<dyn Read + '_> {
    if file.starts_with(&GZIP_SIGNATURE) {
        Box::new(MultiGzDecoder::new(file))
    } else {
        Box::new(file)
    }
}

#[derive(Default)]
struct StateParser {
    collection: Collection,
    state: MalletState,
    id_by_word: HashMap<String, u32>,
    document_name: String,
    document_text: String,
}

impl StateParser {
    fn parse_line(&mut self, line_number: usize, line: &str) -> Result<(), MalletLineError> {
        match line_number {
            1 => {}
            2 => {
                self.state.alpha =
                    parse_numbers(line, "#alpha :").ok_or(MalletLineError::InvalidAlpha)?;
            }
            3 => {
                let numbers = parse_numbers(line, "#beta :").unwrap_or_default();
                self.state.beta = *numbers.first().ok_or(MalletLineError::InvalidBeta)?;
            }
            _ if line.is_empty() => {}
            _ => {
                let token = TokenLine::from_line(line).ok_or(MalletLineError::InvalidToken)?;
                self.validate_token(&token)?;
                self.push_token(&token);
            }
        }
        Ok(())
    }

    fn validate_token(&self, token: &TokenLine) -> Result<(), MalletLineError> {
        let topic_count = self.state.alpha.len();
        let text_bytes = self.collection.texts.byte_count() + self.document_text.len();
        if token.document < self.collection.len() {
            Err(MalletLineError::DocumentOutOfOrder)
        } else if usize::from(token.topic) >= topic_count {
            Err(MalletLineError::TopicOutOfRange { topic: token.topic, topic_count })
        } else if token.document >= limits::MAX_DOCUMENTS
            || self.state.tokens.word_ids.len() >= limits::MAX_TOKENS
            || text_bytes > limits::MAX_TEXT_BYTES
        {
            Err(MalletLineError::TooLarge)
        } else {
            Ok(())
        }
    }

    fn push_token(&mut self, token: &TokenLine) {
        while self.collection.len() < token.document {
            self.finish_document();
        }
        let word_id = self.intern_word(token.word);
        let tokens = &mut self.state.tokens;
        tokens.word_ids.push(word_id);
        tokens.topics.push(token.topic);
        if self.document_text.is_empty() {
            token.source.clone_into(&mut self.document_name);
        }
        self.document_text.extend([tokens.vocabulary.get(word_id as usize), " "]);
    }

    fn intern_word(&mut self, word: &str) -> u32 {
        if let Some(&word_id) = self.id_by_word.get(word) {
            return word_id;
        }
        let word_id = self.id_by_word.len() as u32;
        self.id_by_word.insert(word.to_owned(), word_id);
        // The word must remain one token when its document is split at white space.
        self.state.tokens.vocabulary.push(&word.replace(char::is_whitespace, "_"));
        word_id
    }

    fn finish_document(&mut self) {
        if matches!(self.document_name.as_str(), "" | "NA" | "null") {
            self.document_name = format!("Document {}", self.collection.len() + 1);
        }
        self.collection.names.push(&self.document_name);
        self.collection.texts.push(self.document_text.trim_end());
        self.document_name.clear();
        self.document_text.clear();
        let tokens = &mut self.state.tokens;
        tokens.document_offsets.push(tokens.word_ids.len() as u32);
    }
}

fn parse_numbers(line: &str, prefix: &str) -> Option<Vec<f64>> {
    line.strip_prefix(prefix)?.split_whitespace().map(|field| field.parse().ok()).collect()
}

struct TokenLine<'a> {
    document: usize,
    source: &'a str,
    word: &'a str,
    topic: Topic,
}

impl<'a> TokenLine<'a> {
    /// `source` may contain spaces, so one field is read from the left and four from the right.
    fn from_line(line: &'a str) -> Option<Self> {
        let (document, remaining) = line.split_once(' ')?;
        let mut fields = remaining.rsplitn(5, ' ');
        let topic = fields.next()?.parse().ok()?;
        let word = fields.next().filter(|word| !word.is_empty())?;
        let _type_index: u32 = fields.next()?.parse().ok()?;
        let _position: u32 = fields.next()?.parse().ok()?;
        Some(Self { document: document.parse().ok()?, source: fields.next()?, word, topic })
    }
}
