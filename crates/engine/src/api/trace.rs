//! A statistic as a function of the sweep.

use serde::{Deserialize, Serialize};

/// The values of a statistic at increasing sweeps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub sweeps: Vec<u32>,
    pub values: Vec<f64>,
}

impl Trace {
    /// Appends a point. `sweep` must be at least the last sweep, whose value it replaces if equal.
    pub fn record_value(&mut self, sweep: u32, value: f64) {
        if self.sweeps.last() == Some(&sweep) {
            self.sweeps.pop();
            self.values.pop();
        }
        self.sweeps.push(sweep);
        self.values.push(value);
    }

    /// This trace after [`record_value`](Self::record_value).
    #[must_use]
    pub fn with_value(mut self, sweep: u32, value: f64) -> Self {
        self.record_value(sweep, value);
        self
    }

    /// The last sweep and its value.
    pub fn last(&self) -> Option<(u32, f64)> {
        Some((*self.sweeps.last()?, *self.values.last()?))
    }

    /// Each sweep and its value.
    pub fn points(&self) -> impl Iterator<Item = (u32, f64)> {
        self.sweeps.iter().copied().zip(self.values.iter().copied())
    }

    /// A few hundred points: the first 128, then points at a power-of-two stride, which are stable
    /// as the trace grows, and the last.
    #[must_use]
    pub fn to_thinned(&self) -> Self {
        const INITIAL_POINT_COUNT: usize = 128;
        let length = self.sweeps.len();
        let stride = (length / 256).next_power_of_two();
        let initial_indices = 0..INITIAL_POINT_COUNT.min(length);
        let strided_indices = (INITIAL_POINT_COUNT..length).step_by(stride);
        let mut thinned = Self::default();
        for index in initial_indices.chain(strided_indices).chain(length.checked_sub(1)) {
            thinned.record_value(self.sweeps[index], self.values[index]);
        }
        thinned
    }
}
