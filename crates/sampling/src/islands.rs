//! Metropolis sampling on a path graph: the island-hopping example.

use serde::{Deserialize, Serialize};

use crate::source::UniformSource;
use crate::weights::{WeightsError, normalize_weights};

/// Invalid populations for [`IslandsMetropolis::new`]. `index` is 0-based, and 1-based in messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum IslandsError {
    /// `island_count` is below 2.
    #[error("there must be at least 2 islands, not {island_count}")]
    TooFewIslands { island_count: usize },
    /// The population at `index` is zero or negative, so the chain would be reducible.
    #[error("island {} needs a population above zero, or the chain could never cross it", .index + 1)]
    NonPositivePopulation { index: usize },
    /// A population is not finite.
    #[error(transparent)]
    Weights(#[from] WeightsError),
}

/// A proposed move to an adjacent island, and the values of its acceptance test.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct IslandProposal {
    /// The index of the current island.
    pub origin: usize,
    /// Whether the proposed island is `origin + 1` rather than `origin - 1`.
    pub is_eastward: bool,
    /// The proposed island's population divided by the current one's; zero if out of range.
    pub ratio: f64,
    /// The uniform draw that is compared with `ratio`.
    pub u: f64,
}

impl IslandProposal {
    /// Whether the chain moved to the proposed island.
    #[inline]
    pub fn is_accepted(&self) -> bool {
        self.u < self.ratio
    }

    /// The index of the island after the step.
    #[inline]
    pub fn destination(&self) -> usize {
        match (self.is_accepted(), self.is_eastward) {
            (false, _) => self.origin,
            (true, true) => self.origin + 1,
            (true, false) => self.origin - 1,
        }
    }
}

/// Proposes either adjacent island with probability ½, and accepts with probability min(1, proposed
/// population / current population). The stationary distribution is proportional to population.
///
/// ```
/// use sampling::{Generator, IslandsMetropolis};
///
/// let kernel = IslandsMetropolis::new(&[5.0, 1.0, 5.0])?;
/// assert!(kernel.run_step(1, &mut Generator::new(1, 0)).is_accepted());
/// # Ok::<(), sampling::IslandsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct IslandsMetropolis {
    probabilities: Vec<f64>,
}

impl IslandsMetropolis {
    /// Creates a kernel for `populations`, listed from west to east.
    ///
    /// # Errors
    ///
    /// Returns an [`IslandsError`] unless there are at least two populations, all finite and
    /// positive.
    pub fn new(populations: &[f64]) -> Result<Self, IslandsError> {
        if populations.len() < 2 {
            return Err(IslandsError::TooFewIslands { island_count: populations.len() });
        }
        if let Some(index) = populations.iter().position(|&population| population <= 0.0) {
            return Err(IslandsError::NonPositivePopulation { index });
        }
        Ok(Self { probabilities: normalize_weights(populations)? })
    }

    /// The stationary probability of each island.
    pub fn probabilities(&self) -> &[f64] {
        &self.probabilities
    }

    /// Computes the stationary acceptance rate, Σ min(pᵢ, pᵢ₊₁).
    pub fn compute_acceptance_rate(&self) -> f64 {
        self.probabilities.array_windows().map(|[west, east]| west.min(*east)).sum()
    }

    /// Runs one step from the island at index `origin`.
    pub fn run_step(&self, origin: usize, source: &mut impl UniformSource) -> IslandProposal {
        let is_eastward = source.draw_uniform() >= 0.5;
        let proposed_index = if is_eastward { origin + 1 } else { origin.wrapping_sub(1) };
        let ratio = self
            .probabilities
            .get(proposed_index)
            .map_or(0.0, |probability| probability / self.probabilities[origin]);
        IslandProposal { origin, is_eastward, ratio, u: source.draw_uniform() }
    }
}
