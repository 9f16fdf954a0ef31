//! Tests of the engine through its public interface, which is the one that the workers use.

mod compatibility;
mod evaluation;
mod persistence;
mod queries;
mod supervision;
mod support;
mod words;
