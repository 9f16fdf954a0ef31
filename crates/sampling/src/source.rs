//! The only source of randomness: uniform draws in [0, 1).

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// A stream of uniform draws, each derived from 64 random bits.
pub trait UniformSource {
    /// Draws 64 independent, unbiased bits.
    fn draw_bits(&mut self) -> u64;

    /// Draws one of the 2⁵³ evenly spaced values in [0, 1).
    #[inline]
    fn draw_uniform(&mut self) -> f64 {
        (self.draw_bits() >> 11) as i64 as f64 / (1u64 << 53) as f64
    }

    /// Draws an integer in `0..count`: ⌊u · `count`⌋ for a uniform u.
    #[inline]
    fn draw_index(&mut self, count: u32) -> u32 {
        (self.draw_uniform() * f64::from(count)) as u32
    }
}

/// The seeded pseudorandom number generator, xoshiro256++ (Blackman and Vigna 2021). Its output is
/// identical on every platform.
///
/// ```
/// use sampling::{Generator, UniformSource};
///
/// let u = Generator::new(7, 0).draw_uniform();
/// assert_eq!(u, Generator::new(7, 0).draw_uniform());
/// assert_ne!(u, Generator::new(7, 1).draw_uniform());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Generator(Xoshiro256PlusPlus);

impl Generator {
    /// Creates stream `stream_index` of `seed`, in O(`stream_index`) time. Streams start 2¹²⁸ draws
    /// apart, so they never overlap.
    pub fn new(seed: u64, stream_index: u32) -> Self {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
        for _ in 0..stream_index {
            generator.jump();
        }
        Self(generator)
    }

    /// Restores a generator from the four words returned by [`Self::to_state`]. The all-zero state,
    /// which no generator reaches, is replaced by a valid one.
    pub fn from_state(state: [u64; 4]) -> Self {
        let mut bytes = [0; 32];
        bytes.copy_from_slice(state.map(u64::to_le_bytes).as_flattened());
        Self(Xoshiro256PlusPlus::from_seed(bytes))
    }

    /// Returns the four xoshiro256++ state words.
    ///
    /// ```
    /// use sampling::Generator;
    ///
    /// let generator = Generator::new(7, 1);
    /// assert_eq!(Generator::from_state(generator.to_state()), generator);
    /// ```
    pub fn to_state(&self) -> [u64; 4] {
        let bytes = self.0.state();
        let (words, _) = bytes.as_chunks::<8>();
        std::array::from_fn(|index| u64::from_le_bytes(words[index]))
    }
}

impl UniformSource for Generator {
    #[inline]
    fn draw_bits(&mut self) -> u64 {
        self.0.next_u64()
    }
}
