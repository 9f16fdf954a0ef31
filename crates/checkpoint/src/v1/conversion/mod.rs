//! Conversions between the on-disk types and those of `corpus`, `lda` and `sampling`.

mod documents;
mod macros;
mod model;
