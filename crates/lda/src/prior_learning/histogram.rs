//! Histograms of counts, and the sums of log-gamma and digamma terms over them.

use libm::{lgamma, log};

/// `(count, frequency)` for each nonzero count, by ascending count.
#[derive(Clone, Debug)]
pub struct CountHistogram(Vec<(f64, f64)>);

impl CountHistogram {
    /// The number of nonzero counts.
    pub fn nonzero_count(&self) -> f64 {
        self.0.iter().map(|(_, frequency)| frequency).sum()
    }

    /// Returns Σ log Γ(n + x) − log Γ(x) over the counts n.
    pub fn sum_log_gamma_differences(&self, x: f64) -> f64 {
        self.sum_differences(x, lgamma)
    }

    /// Returns Σ ψ(n + x) − ψ(x), the derivative of [`Self::sum_log_gamma_differences`].
    pub fn sum_digamma_differences(&self, x: f64) -> f64 {
        self.sum_differences(x, compute_digamma)
    }

    fn sum_differences(&self, x: f64, function: fn(f64) -> f64) -> f64 {
        let base = function(x);
        self.0.iter().map(|(count, frequency)| frequency * (function(count + x) - base)).sum()
    }
}

/// Builds a [`CountHistogram`], with a table for the many small counts and a list for the rest.
#[derive(Clone, Default)]
pub struct HistogramBuilder {
    small_count_frequencies: Vec<u32>,
    large_counts: Vec<u32>,
}

impl HistogramBuilder {
    const MIN_LARGE_COUNT: u32 = 1024;

    pub fn add_count(&mut self, count: u32) {
        if count >= Self::MIN_LARGE_COUNT {
            return self.large_counts.push(count);
        }
        if self.small_count_frequencies.len() <= count as usize {
            self.small_count_frequencies.resize(count as usize + 1, 0);
        }
        self.small_count_frequencies[count as usize] += 1;
    }

    pub fn into_histogram(mut self) -> CountHistogram {
        self.large_counts.sort_unstable();
        let small = (0..).zip(self.small_count_frequencies).skip(1);
        let small = small.filter(|&(_, frequency)| frequency > 0);
        let large = self.large_counts.chunk_by(u32::eq).map(|run| (run[0], run.len() as u32));
        let bins = small.chain(large).map(|(count, frequency)| (count.into(), frequency.into()));
        CountHistogram(bins.collect())
    }
}

/// Returns ψ(x), the derivative of log Γ(x), by ψ(x) = ψ(x + 1) − 1/x and the asymptotic series.
fn compute_digamma(mut x: f64) -> f64 {
    let mut shift = 0.0;
    while x < 10.0 {
        shift += 1.0 / x;
        x += 1.0;
    }
    let y = 1.0 / (x * x);
    log(x) - 0.5 / x - y * (1.0 / 12.0 - y * (1.0 / 120.0 - y * (1.0 / 252.0 - y / 240.0))) - shift
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sum_digamma_differences_equals_a_sum_of_reciprocals() {
        let counts = [3, 0, 5000, 1, 3, 5000];
        let mut builder = HistogramBuilder::default();
        for count in counts {
            builder.add_count(count);
        }
        let histogram = builder.into_histogram();
        for x in [1e-6, 0.1, 7.0, 1e4] {
            let offsets = counts.iter().flat_map(|&count| 0..count);
            let expected: f64 = offsets.map(|offset| 1.0 / (x + f64::from(offset))).sum();
            assert!((histogram.sum_digamma_differences(x) / expected - 1.0).abs() < 1e-10, "{x}");
        }
    }
}
