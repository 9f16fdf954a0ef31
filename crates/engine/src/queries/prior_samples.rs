//! Samples of a three-topic Dirichlet prior.

use sampling::{Dirichlet, Generator};

use crate::api::inspection::{DrawMixtures, MixtureSamples};
use crate::error::EngineError;

const SAMPLE_COUNT: u64 = 600;

/// Draws mixtures from Dirichlet(α). Each has its own seed, so it varies smoothly with α.
///
/// # Errors
///
/// Fails if α is not a valid parameter vector.
pub fn draw_mixtures(DrawMixtures(alpha): DrawMixtures) -> Result<MixtureSamples, EngineError> {
    let prior =
        Dirichlet::new(&alpha).map_err(|_| EngineError::InvalidDirichletParameters { alpha })?;
    let fractions = (0..SAMPLE_COUNT).flat_map(|seed| prior.sample(&mut Generator::new(seed, 0)));
    Ok(MixtureSamples(fractions.collect()))
}
