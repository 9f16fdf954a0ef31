//! The routes of the top-level pages.

pub const TOPICS: &str = "topics";

/// The index of lessons. Each lesson's route has this prefix.
pub const LESSONS: &str = "sample";

pub const ABOUT: &str = "about";
