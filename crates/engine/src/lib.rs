//! Training runs, trials and queries over one collection of documents.
//!
//! An [`Engine`] owns the documents and at most one [`TrainingRun`]. The caller advances the run in
//! slices and takes snapshots of it. The engine has no clock and no dependency on the browser.
//!
//! ```
//! use corpus::Collection;
//! use engine::Engine;
//! use engine::api::config::RunConfig;
//! use engine::api::explore::RankWords;
//!
//! let documents = [("fruit", "apple pear plum apple"), ("tools", "hammer drill lathe drill")];
//! let mut engine = Engine::new(Collection::from_english_documents(documents).into());
//! let mut config = RunConfig::default();
//! config.model.topic_count = 2;
//! let run = engine.start_run(&config, |_fraction| ())?;
//! run.advance_to_sweep(20);
//! assert_eq!(run.build_snapshot(0).topic_sizes.iter().sum::<u32>(), 8);
//! let ranked = engine.execute_query(&RankWords { topic: 0, lambda: 1.0 })?;
//! assert!(ranked.words.len() <= 6);
//! # Ok::<(), engine::EngineError>(())
//! ```

pub mod api;
mod engine;
mod error;
mod example_corpus;
mod file_export;
mod ground_truth;
mod holdout_split;
mod model_builder;
mod persistence;
mod prepared_corpus;
mod queries;
mod random_stream;
mod run;
mod supervision;
mod text;
mod trial;

pub use engine::Engine;
pub use error::EngineError;
pub use example_corpus::parse_example_corpus;
pub use ground_truth::generate_collection;
pub use prepared_corpus::PreparedCorpus;
pub use queries::{Query, QueryCache, concatenate_texts, draw_mixtures};
pub use run::TrainingRun;
