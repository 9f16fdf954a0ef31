//! Distributions and MCMC kernels built from uniform draws alone, and convergence diagnostics.
//!
//! Constructors validate their parameters, so sampling is infallible. A sampler borrows its
//! [`UniformSource`]. Where a draw has intermediate values, `sample_observed` passes them to a
//! closure, and `sample` runs the same code with a no-op closure.

mod categorical;
mod cholesky;
mod dirichlet;
mod gamma;
pub mod gaussian;
mod gibbs;
mod islands;
mod limits;
mod metropolis;
mod multivariate;
mod source;
pub mod stats;
mod stevens;
mod successive;
mod uniform;
mod vector;
mod weights;

pub use categorical::Categorical;
pub use cholesky::{Cholesky, CovarianceError};
pub use dirichlet::Dirichlet;
pub use gamma::{Gamma, ShapeError};
pub use gibbs::{CoordinateUpdate, GaussianGibbs, ScanOrder};
pub use islands::{IslandProposal, IslandsError, IslandsMetropolis};
pub use limits::{MAX_MAGNITUDE, is_within_limits};
pub use metropolis::{Proposal, RandomWalkMetropolis, StepSizeError};
pub use multivariate::{MultivariateError, MultivariateGaussian};
pub use source::{Generator, UniformSource};
pub use stevens::{Bucket, StevensSampler};
pub use successive::SuccessiveSampler;
pub use uniform::{RangeError, Uniform};
pub use weights::WeightsError;
