//! Histograms and moments of marginal distributions, shared by the continuous experiments.

use sampling::MultivariateGaussian;
use sampling::gaussian::Gaussian;
use sampling::stats::{Histogram, JointMoments, Moments};
use serde::{Deserialize, Serialize};

/// The number of bins in every histogram, excluding underflow and overflow.
pub(crate) const BIN_COUNT: usize = 40;

/// The histogram and moments of all draws of one variable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarginalSummary {
    /// The lower and upper bounds of the histogram.
    pub range: [f64; 2],
    /// The empirical density in each bin.
    pub densities: Vec<f64>,
    pub mean: Option<f64>,
    pub variance: Option<f64>,
}

impl MarginalSummary {
    pub(crate) fn new(histogram: &Histogram, moments: &Moments) -> Self {
        Self {
            range: histogram.range(),
            densities: histogram.compute_densities(),
            mean: moments.mean(),
            variance: moments.variance(),
        }
    }
}

/// The draws of a vector, projected onto two coordinates.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BivariateSummary {
    /// The 0-based indices of the two coordinates.
    pub axes: [usize; 2],
    pub marginals: [MarginalSummary; 2],
    pub covariance: Option<f64>,
    /// Recent draws, oldest first. For MCMC, the first chain's states, including its initial state
    /// while that is recent.
    pub points: Vec<[f64; 2]>,
}

impl BivariateSummary {
    /// Computes the sample correlation, or `None` while it is undefined.
    pub fn compute_correlation(&self) -> Option<f64> {
        let [first, second] = &self.marginals;
        let std_dev_product = first.variance?.sqrt() * second.variance?.sqrt();
        Some(self.covariance? / std_dev_product).filter(|correlation| correlation.is_finite())
    }
}

/// Creates a histogram over μ ± 4σ of `gaussian`.
pub(crate) fn create_gaussian_histogram(gaussian: &Gaussian) -> Histogram {
    let min = gaussian.transform_z_score(-4.0);
    let max = gaussian.transform_z_score(4.0);
    Histogram::new(min, max, BIN_COUNT, |x| gaussian.evaluate_cdf(x))
}

/// Accumulates a histogram per coordinate, and the joint moments, of a stream of vectors.
pub(crate) struct VectorAccumulator {
    histograms: Vec<Histogram>,
    moments: JointMoments,
}

impl VectorAccumulator {
    pub fn new(target: &MultivariateGaussian) -> Self {
        Self {
            histograms: target.marginals().iter().map(create_gaussian_histogram).collect(),
            moments: JointMoments::with_origin(target.marginals().iter().map(Gaussian::mean)),
        }
    }

    pub fn add_vector(&mut self, x: &[f64]) {
        for (histogram, &value) in self.histograms.iter_mut().zip(x) {
            histogram.add_value(value);
        }
        self.moments.add_vector(x);
    }

    /// Computes the mean of the histograms' errors.
    pub fn compute_error(&self) -> f64 {
        let errors =
            self.histograms.iter().map(|histogram| histogram.frequency_table().compute_error());
        errors.sum::<f64>() / self.histograms.len() as f64
    }

    /// All histograms have the same bins in standard units, and therefore the same constant.
    pub fn compute_error_constant(&self) -> f64 {
        self.histograms[0].frequency_table().compute_error_constant()
    }

    /// Returns `axes`, or `[0, 1]` if either is out of range.
    pub fn resolve_axes(&self, axes: [usize; 2]) -> [usize; 2] {
        if axes.iter().all(|&axis| axis < self.histograms.len()) { axes } else { [0, 1] }
    }

    pub fn build_summary(&self, axes: [usize; 2], points: Vec<[f64; 2]>) -> BivariateSummary {
        let marginals = axes.map(|axis| {
            MarginalSummary::new(&self.histograms[axis], &self.moments.marginals()[axis])
        });
        let covariance = self.moments.compute_covariance(axes[0], axes[1]);
        BivariateSummary { axes, marginals, covariance, points }
    }
}
