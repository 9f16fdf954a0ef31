//! The order in which a sweep visits the tokens.
//!
//! Words are ranked by frequency, and each document's tokens are sorted by rank. The count rows of
//! consecutive tokens are then identical or adjacent in memory, and have similar lengths.

use std::cmp::Reverse;

use super::token_table::TokenTable;

/// A corpus in the order that the kernels use. A token's position in it is its _scan index_.
#[derive(Debug)]
pub struct ScanOrder {
    /// The documents with each word id replaced by its rank, each document sorted.
    pub ranked: TokenTable,
    /// The word id of each rank.
    pub words: Vec<u32>,
    /// The rank of each word id.
    pub ranks: Vec<u32>,
}

impl ScanOrder {
    pub fn new(tokens: &TokenTable) -> Self {
        let mut words: Vec<u32> = (0..tokens.vocabulary_size() as u32).collect();
        words.sort_by_key(|&word| Reverse(tokens.frequencies()[word as usize]));
        let mut ranks = vec![0; words.len()];
        for (&word, rank) in words.iter().zip(0..) {
            ranks[word as usize] = rank;
        }
        let mut token_ranks: Vec<u32> =
            tokens.words().iter().map(|&word| ranks[word as usize]).collect();
        for document in 0..tokens.document_count() {
            token_ranks[tokens.token_range(document)].sort_unstable();
        }
        let document_offsets = tokens.document_offsets().to_vec();
        let ranked = TokenTable::new(token_ranks.into(), document_offsets, words.len())
            .expect("ranking preserves the dimensions of a valid token table");
        Self { ranked, words, ranks }
    }

    /// The word id of the token at `scan_index`.
    pub fn word_at(&self, scan_index: usize) -> u32 {
        self.words[self.ranked.words()[scan_index] as usize]
    }
}

/// Maps reading order to scan order on demand. A stored permutation would take 4 bytes per token.
pub struct ScanIndexer<'a> {
    tokens: &'a TokenTable,
    scan_order: &'a ScanOrder,
    /// For each rank in the current document, the next scan index to return.
    next_indices: Vec<u32>,
}

impl<'a> ScanIndexer<'a> {
    pub fn new(tokens: &'a TokenTable, scan_order: &'a ScanOrder) -> Self {
        Self { tokens, scan_order, next_indices: vec![0; tokens.vocabulary_size()] }
    }

    /// Yields the scan index of each token of `document`, in reading order. All of them are in the
    /// document's token range.
    pub fn map_document(&mut self, document: usize) -> impl Iterator<Item = usize> {
        let ScanOrder { ranked, ranks, .. } = self.scan_order;
        for (index, &rank) in ranked.token_range(document).zip(ranked.document(document)).rev() {
            self.next_indices[rank as usize] = index as u32;
        }
        self.tokens.document(document).iter().map(|&word| {
            let next = &mut self.next_indices[ranks[word as usize] as usize];
            std::mem::replace(next, *next + 1) as usize
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scan_order_ranks_by_frequency_and_gives_each_token_a_distinct_index() {
        let words = vec![3, 2, 0, 2, 0, 2, 0, 2];
        let tokens = TokenTable::new(words.into(), vec![0, 4, 4, 8], 4).unwrap();
        let scan_order = ScanOrder::new(&tokens);
        assert_eq!(scan_order.words, [2, 0, 3, 1]);
        assert_eq!(scan_order.ranked.words(), [0, 0, 1, 2, 0, 0, 1, 1]);

        let mut indexer = ScanIndexer::new(&tokens, &scan_order);
        let indices = [2, 1, 0, 0].map(|document| Vec::from_iter(indexer.map_document(document)));
        assert_eq!(indices, [vec![6, 4, 7, 5], vec![], vec![3, 0, 2, 1], vec![3, 0, 2, 1]]);
        assert_eq!([3, 0, 2, 1].map(|index| scan_order.word_at(index)), tokens.document(0));
    }
}
