//! Streaming means, variances and covariances.

/// The mean and variance of a stream of values.
///
/// Sums are shifted by an origin near the mean, which avoids cancellation without a division per
/// value (Chan, Golub and LeVeque 1983).
///
/// ```
/// let mut moments = sampling::stats::Moments::with_origin(1e9);
/// [1e9 + 1.0, 1e9 + 2.0, 1e9 + 3.0].into_iter().for_each(|x| moments.add_value(x));
/// assert_eq!((moments.mean(), moments.variance()), (Some(1e9 + 2.0), Some(1.0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moments {
    origin: f64,
    count: u64,
    sum: f64,
    sum_of_squares: f64,
}

impl Moments {
    /// Creates an empty accumulator. `origin` should be near the mean of the values.
    pub fn with_origin(origin: f64) -> Self {
        Self { origin, count: 0, sum: 0.0, sum_of_squares: 0.0 }
    }

    /// Accumulates `x`.
    #[inline]
    pub fn add_value(&mut self, x: f64) {
        let offset = x - self.origin;
        self.count += 1;
        self.sum += offset;
        self.sum_of_squares += offset * offset;
    }

    /// The sample mean, or `None` without values.
    pub fn mean(&self) -> Option<f64> {
        (self.count > 0).then(|| self.origin + self.sum / self.count as f64)
    }

    /// The unbiased sample variance, or `None` with fewer than two values.
    pub fn variance(&self) -> Option<f64> {
        self.compute_covariance(self, self.sum_of_squares).map(|variance| variance.max(0.0))
    }

    fn compute_covariance(&self, other: &Self, sum_of_products: f64) -> Option<f64> {
        let count = self.count as f64;
        (self.count > 1).then(|| (sum_of_products - self.sum * other.sum / count) / (count - 1.0))
    }
}

/// The means and covariances of a stream of vectors.
#[derive(Clone, Debug, PartialEq)]
pub struct JointMoments {
    marginals: Vec<Moments>,
    /// Entry (i, j), for j < i, is the sum of products of the shifted coordinates i and j.
    sums_of_products: Vec<Vec<f64>>,
}

impl JointMoments {
    /// Creates an empty accumulator. `origin` should be near the mean of the vectors.
    pub fn with_origin(origin: impl IntoIterator<Item = f64>) -> Self {
        let marginals: Vec<Moments> = origin.into_iter().map(Moments::with_origin).collect();
        let sums_of_products = (0..marginals.len()).map(|i| vec![0.0; i]).collect();
        Self { marginals, sums_of_products }
    }

    /// Accumulates the vector `x`.
    #[inline]
    pub fn add_vector(&mut self, x: &[f64]) {
        for (i, row) in self.sums_of_products.iter_mut().enumerate() {
            self.marginals[i].add_value(x[i]);
            let offset = x[i] - self.marginals[i].origin;
            for ((sum, value), moments) in row.iter_mut().zip(x).zip(&self.marginals) {
                *sum += offset * (value - moments.origin);
            }
        }
    }

    /// The moments of each coordinate.
    pub fn marginals(&self) -> &[Moments] {
        &self.marginals
    }

    /// Computes the unbiased covariance of coordinates `i` and `j`, or `None` with fewer than two
    /// vectors.
    pub fn compute_covariance(&self, i: usize, j: usize) -> Option<f64> {
        if i == j {
            return self.marginals[i].variance();
        }
        let sum_of_products = self.sums_of_products[i.max(j)][i.min(j)];
        self.marginals[i].compute_covariance(&self.marginals[j], sum_of_products)
    }
}
