//! The topic assignment of a token.

/// A zero-based topic index.
pub type Topic = u16;

/// The assignment of a token that has no topic yet.
pub const UNASSIGNED: Topic = Topic::MAX;
