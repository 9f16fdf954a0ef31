//! Latent Dirichlet allocation and its variants, over word ids.
//!
//! A [`ModelConfig`] creates a [`TopicModel`]. Estimates, evaluation and callers in other crates
//! read a model only through that trait, and query its [`Capabilities`] instead of its kind.
//!
//! To learn the algorithm, start with [`reference`](mod@reference), the textbook collapsed Gibbs
//! sampler. A [`Chain`] samples the same conditional distribution with optimized kernels.
//!
//! ```
//! use lda::{Corpus, Initialization, ModelConfig, PriorConfig};
//! use sampling::Generator;
//!
//! let corpus = Corpus::from_documents([vec![0, 1, 0], vec![], vec![2, 3, 3]], 4)?;
//! let config = ModelConfig::Lda(PriorConfig { topic_count: 2, alpha: 0.1, beta: 0.05 });
//! let mut model = config.create_model(corpus, Initialization::Uniform, Generator::new(7, 0))?;
//! while model.sweep_count() < 100 {
//!     model.advance_sweep(10_000);
//! }
//! assert_eq!(model.topic_sizes().iter().sum::<f64>(), 6.0);
//! assert!(model.log_likelihood() < 0.0);
//! # Ok::<(), lda::Error>(())
//! ```

mod averages;
mod capabilities;
mod completion;
pub mod conditional;
mod config;
pub mod convergence;
mod corpus;
mod error;
mod estimates;
mod gibbs;
pub mod holdout;
mod inference;
mod kernel;
mod limits;
pub mod matching;
mod model;
mod prior;
pub mod prior_learning;
pub mod quality;
pub mod reference;
pub mod relevance;
pub mod similarity;
pub mod synthetic;
mod topic;
pub mod topic_map;

pub use averages::Averages;
pub use capabilities::{Capabilities, ModelKind};
pub use completion::DocumentCompletion;
pub use config::{ModelConfig, PriorConfig};
pub use corpus::Corpus;
pub use error::Error;
pub use estimates::Estimates;
pub use gibbs::{Chain, CollapsedSweep, Initialization, UncollapsedSweep};
pub use inference::Inference;
pub use kernel::Kernel;
pub use model::{GibbsSampler, ModelState, TopicModel};
pub use prior::{Labels, Prior, Pseudocounts, Seeds};
pub use topic::{Topic, UNASSIGNED};
