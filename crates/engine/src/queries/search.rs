//! Finds documents by their words, names and metadata.

use crate::prepared_corpus::PreparedCorpus;

/// A set of a query's terms, with one bit for each.
type TermMask = u16;

/// The matches of a query. They are independent of the chain and of the cleaning options.
pub struct SearchResult {
    pub query: String,
    /// The documents that match every term, in ascending order.
    pub documents: Vec<u32>,
    /// For each word id before cleaning, the terms that it matches.
    word_masks: Vec<TermMask>,
}

struct SearchTerm {
    lowercase: String,
    /// The id of the word that the tokenizer maps this spelling to, which may differ in accents.
    raw_word_id: Option<u32>,
}

impl SearchResult {
    pub fn new(corpus: &PreparedCorpus, query: &str) -> Self {
        let tokens = &corpus.tokens;
        let collection = corpus.collection();
        let parse_term = |spelling: &str| SearchTerm {
            lowercase: spelling.to_lowercase(),
            raw_word_id: tokens.find_word_id(spelling),
        };
        let spans = tokens.scan_spans(query).take(TermMask::BITS as usize);
        let terms: Vec<SearchTerm> = spans.map(|span| parse_term(&query[span])).collect();
        if terms.is_empty() {
            let match_count = if query.trim().is_empty() { collection.len() as u32 } else { 0 };
            let documents = (0..match_count).collect();
            return Self { query: query.to_owned(), documents, word_masks: Vec::new() };
        }
        let build_word_mask = |(word, word_id): (&str, u32)| {
            let word = word.to_lowercase();
            build_mask(&terms, |term| {
                word.starts_with(&term.lowercase) || term.raw_word_id == Some(word_id)
            })
        };
        let word_masks: Vec<_> = tokens.vocabulary.iter().zip(0..).map(build_word_mask).collect();
        let full_mask = build_mask(&terms, |_| true);
        let matches_all_terms = |&document: &u32| {
            let word_ids = tokens.document(document as usize).iter();
            let mut mask = word_ids.fold(0, |mask, &word_id| mask | word_masks[word_id as usize]);
            let columns = collection.columns.iter().map(|column| &column.values);
            for values in columns.chain([&collection.names]) {
                let value = values.get(document as usize).to_lowercase();
                mask |= build_mask(&terms, |term| value.contains(&term.lowercase));
            }
            mask == full_mask
        };
        let documents = (0..collection.len() as u32).filter(matches_all_terms).collect();
        Self { query: query.to_owned(), documents, word_masks }
    }

    /// Whether the word with `raw_word_id` matches any term.
    pub fn matches_word(&self, raw_word_id: u32) -> bool {
        self.word_masks.get(raw_word_id as usize).is_some_and(|&mask| mask != 0)
    }
}

fn build_mask(terms: &[SearchTerm], is_match: impl Fn(&SearchTerm) -> bool) -> TermMask {
    terms.iter().enumerate().map(|(bit, term)| TermMask::from(is_match(term)) << bit).sum()
}
