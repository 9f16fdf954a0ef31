//! The Gaussian distribution and three sampling methods. Each method draws a standard Gaussian z,
//! which [`Gaussian::transform_z_score`] maps to x = μ + σz.

pub mod box_muller;
mod distribution;
pub mod inverse;
pub mod rejection;

pub use distribution::{Gaussian, GaussianError};
