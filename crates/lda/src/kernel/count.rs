//! The integer types of the counts in a word's row.

use std::ops::{AddAssign, SubAssign};

use wide::{f32x4, i32x4};

/// A 16-bit or 32-bit count. Memory latency is a large part of a sweep's time, so counts have 16
/// bits whenever they fit. The width does not affect any draw.
pub trait Count: Copy + From<bool> + Into<u32> + AddAssign + SubAssign {
    const ZERO: Self;

    /// Converts `count`, which must fit in `Self`.
    fn from_u32(count: u32) -> Self;

    #[inline(always)]
    fn to_u32(self) -> u32 {
        self.into()
    }

    /// Converts four counts to floats. Counts are stored as integers, so they are exact above 2²⁴.
    #[inline(always)]
    fn convert_group(counts: [Self; 4]) -> f32x4 {
        f32x4::from_i32x4(i32x4::from_array(counts.map(|count| count.to_u32().cast_signed())))
    }
}

impl Count for u16 {
    const ZERO: Self = 0;

    #[inline(always)]
    fn from_u32(count: u32) -> Self {
        count as Self
    }

    /// The default implementation compiles to four scalar extensions.
    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    fn convert_group(counts: [Self; 4]) -> f32x4 {
        use std::arch::wasm32::{u32x4_extend_low_u16x8, u64x2_splat};
        use wide::bytemuck::cast;
        f32x4::from_i32x4(u32x4_extend_low_u16x8(u64x2_splat(cast(counts))).into())
    }
}

impl Count for u32 {
    const ZERO: Self = 0;

    #[inline(always)]
    fn from_u32(count: u32) -> Self {
        count
    }
}

/// Converts `count` to a float. The signed conversion is faster than the unsigned one.
#[inline(always)]
pub fn to_f32(count: u32) -> f32 {
    count.cast_signed() as f32
}
