//! The Box-Muller transform (Box and Muller 1958, "A note on the generation of random normal
//! deviates").
//!
//! A point (u₁, u₂) of the unit square maps to a radius r = √(−2 ln(1 − u₁)) and an angle θ = 2πu₂.
//! Then r cos θ and r sin θ are two independent standard Gaussians.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};
use wide::f64x4;

use crate::source::UniformSource;

/// The number of pairs in one SIMD vector.
const LANE_COUNT: usize = 4;

/// The number of values per block: enough for the processor to pipeline the logarithms.
const BLOCK_LENGTH: usize = 256;

/// A point of the unit square, and the two standard Gaussians that it maps to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoxMullerPair {
    /// u₁, which determines the radius, and u₂, which determines the angle.
    pub u: [f64; 2],
    /// r cos θ and r sin θ.
    pub z: [f64; 2],
}

/// Transforms four points (`u1`, `u2`) to (r cos θ, r sin θ).
#[inline]
fn transform_lanes(u1: f64x4, u2: f64x4) -> (f64x4, f64x4) {
    let radius = ((1.0 - u1).ln() * -2.0).sqrt();
    let (sin, cos) = (u2 * TAU).sin_cos();
    (radius * cos, radius * sin)
}

/// A stream of standard Gaussians: each pair's cosine value, then its sine value.
///
/// Values are generated in blocks and consumed in order, so the stream does not depend on how many
/// are requested per call.
///
/// ```
/// use sampling::{Generator, gaussian::box_muller::BoxMuller};
///
/// let mut stream = BoxMuller::default();
/// let z = stream.sample(&mut Generator::new(1, 0));
/// assert_eq!(z, stream.latest_pair().z[0]);
/// ```
#[derive(Clone, Debug)]
pub struct BoxMuller {
    uniforms: [f64; BLOCK_LENGTH],
    values: [f64; BLOCK_LENGTH],
    consumed_count: usize,
}

impl Default for BoxMuller {
    fn default() -> Self {
        Self {
            uniforms: [0.0; BLOCK_LENGTH],
            values: [0.0; BLOCK_LENGTH],
            consumed_count: BLOCK_LENGTH,
        }
    }
}

impl BoxMuller {
    /// Draws the next value.
    pub fn sample(&mut self, source: &mut impl UniformSource) -> f64 {
        self.sample_block(1, source)[0]
    }

    /// Draws the next `max_count` values, or fewer at the end of a block.
    #[inline]
    pub fn sample_block(&mut self, max_count: usize, source: &mut impl UniformSource) -> &[f64] {
        if self.consumed_count == BLOCK_LENGTH {
            self.refill_block(source);
        }
        let start = self.consumed_count;
        self.consumed_count += max_count.min(BLOCK_LENGTH - start);
        &self.values[start..self.consumed_count]
    }

    /// The pair that contains the latest value.
    pub fn latest_pair(&self) -> BoxMullerPair {
        let index = self.consumed_count.saturating_sub(1) / 2 * 2;
        BoxMullerPair {
            u: [self.uniforms[index], self.uniforms[index + 1]],
            z: [self.values[index], self.values[index + 1]],
        }
    }

    fn refill_block(&mut self, source: &mut impl UniformSource) {
        self.uniforms.fill_with(|| source.draw_uniform());
        let (inputs, _) = self.uniforms.as_chunks::<{ 2 * LANE_COUNT }>();
        let (outputs, _) = self.values.as_chunks_mut::<{ 2 * LANE_COUNT }>();
        for (u, z) in inputs.iter().zip(outputs) {
            let u1 = [u[0], u[2], u[4], u[6]].into();
            let u2 = [u[1], u[3], u[5], u[7]].into();
            let (x, y) = transform_lanes(u1, u2);
            let x = x.to_array();
            let y = y.to_array();
            *z = [x[0], y[0], x[1], y[1], x[2], y[2], x[3], y[3]];
        }
        self.consumed_count = 0;
    }
}
