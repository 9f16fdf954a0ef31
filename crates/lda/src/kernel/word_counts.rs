//! Dispatch to the monomorphized kernels, once per slice or row.

use super::dense::DenseRows;
use super::rows::WordRows;
use super::selection::Kernel;
use super::sparse::SparseRows;
use super::sweeper::Sweeper;
use crate::corpus::scan_order::{ScanIndexer, ScanOrder};
use crate::prior::Prior;
use crate::topic::Topic;

/// n_kw, in the layout of one kernel and with one count width.
pub enum WordCounts {
    Dense16(DenseRows<u16>),
    Dense32(DenseRows<u32>),
    Sparse16(SparseRows<u16>),
    Sparse32(SparseRows<u32>),
}

/// Evaluates `$body` with `$rows` bound to the concrete rows in `$counts`.
macro_rules! with_rows {
    ($counts:expr, |$rows:ident| $body:expr) => {
        match $counts {
            WordCounts::Dense16($rows) => $body,
            WordCounts::Dense32($rows) => $body,
            WordCounts::Sparse16($rows) => $body,
            WordCounts::Sparse32($rows) => $body,
        }
    };
}

impl WordCounts {
    /// Counts `assignments`, which are in scan order, with 16-bit counts if no count can overflow.
    pub fn new(kernel: Kernel, order: &ScanOrder, prior: &Prior, assignments: &[Topic]) -> Self {
        let tokens = &order.ranked;
        let topic_count = prior.topic_count();
        let pseudocount = if prior.seeds().is_empty() { 0 } else { prior.seeds().strength() };
        let fits_u16 =
            tokens.frequencies().iter().all(|&count| count + pseudocount <= u16::MAX.into());
        match (kernel, fits_u16) {
            (Kernel::Dense, true) => {
                Self::Dense16(DenseRows::new(tokens, topic_count, assignments))
            }
            (Kernel::Dense, false) => {
                Self::Dense32(DenseRows::new(tokens, topic_count, assignments))
            }
            (Kernel::Sparse, true) => Self::Sparse16(SparseRows::new(order, prior, assignments)),
            (Kernel::Sparse, false) => Self::Sparse32(SparseRows::new(order, prior, assignments)),
        }
    }

    /// Calls [`Sweeper::initialize_counts`].
    pub fn initialize_sweeper(&mut self, sweeper: &mut Sweeper, indexer: ScanIndexer) {
        with_rows!(self, |rows| sweeper.initialize_counts(rows, indexer));
    }

    /// Calls [`Sweeper::advance_sweep`].
    pub fn advance_sweep(&mut self, sweeper: &mut Sweeper, budget: usize) -> usize {
        with_rows!(self, |rows| sweeper.advance_sweep(rows, budget))
    }

    /// Calls [`Sweeper::move_token`].
    pub fn move_token(&mut self, sweeper: &mut Sweeper, token: usize, topic: Topic) {
        with_rows!(self, |rows| sweeper.move_token(rows, token, topic));
    }

    /// Calls [`WordRows::visit_counts`].
    #[inline(always)]
    pub fn visit_counts(&self, word: usize, visit: impl FnMut(usize, u32)) {
        with_rows!(self, |rows| rows.visit_counts(word, visit));
    }
}
