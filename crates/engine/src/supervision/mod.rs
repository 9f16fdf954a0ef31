//! Resolves seed words and labels, which are strings, to the word ids and topics of a corpus.

pub mod labels;
pub mod seed_words;
