//! The proposals of a round, drawn for four lanes per SIMD instruction.

use sampling::{Generator, UniformSource};
use wide::bytemuck::cast;
use wide::{f32x4, i32x4, u32x4};

use super::lane::Lanes;
use super::lane_set::{LANE_COUNT, LaneSet};
use super::topic_sizes::TEST_BITS;

/// The region of a token's cumulative weights that contains its random point.
pub enum ProposalRegion {
    /// The weight of the old topic. `fraction` is the relative position in it, in [0, 1).
    OldTopic { fraction: f32 },
    /// One of the four columns of the word's row, at cumulative weight `offset`.
    Column { column: usize, offset: f32 },
    /// The smoothing term β Σ q_k, which sparse rows exclude, at cumulative weight `offset`.
    Smoothing { offset: f32 },
}

/// A value for each lane, in groups of four.
type PerLane<T> = [[T; 4]; LANE_COUNT / 4];

/// The proposal of each lane in one round.
#[derive(Default)]
#[repr(C, align(16))]
pub struct Proposals {
    random_bits: PerLane<u32>,
    /// The weight of the old topic.
    old_weight: PerLane<f32>,
    /// The random point, between zero and the total weight.
    target: PerLane<f32>,
    /// The number of whole columns that precede the point, or −1 if it is in the old topic.
    column: PerLane<i32>,
    /// The distance of the point from the end of those columns.
    offset: PerLane<f32>,
}

impl Proposals {
    /// Draws a proposal for each lane in `set`, and returns the lanes whose topic may change.
    #[inline(never)]
    pub fn draw_proposals(
        &mut self,
        lanes: &Lanes,
        set: LaneSet,
        beta: f32,
        source: &mut Generator,
    ) -> LaneSet {
        let mut generator = source.clone(); // A local copy can stay in registers.
        let undecided = set.filter_groups(|group| {
            let random_bits = cast([generator.draw_bits(), generator.draw_bits()]);
            self.draw_group(lanes, group, random_bits, beta)
        });
        *source = generator;
        undecided
    }

    /// Draws a new proposal for `lane`.
    #[inline(never)]
    pub fn redraw_proposal(
        &mut self,
        lanes: &Lanes,
        lane: usize,
        beta: f32,
        source: &mut Generator,
    ) {
        let mut random_bits = self.random_bits[lane / 4];
        random_bits[lane % 4] = source.draw_bits() as u32;
        self.draw_group(lanes, lane / 4, random_bits.into(), beta);
    }

    /// Draws for four lanes, and returns a mask of those whose topic may change. The others keep
    /// their topic regardless of the rest of the round.
    #[inline(always)]
    fn draw_group(&mut self, lanes: &Lanes, group: usize, random_bits: u32x4, beta: f32) -> u32 {
        let lanes = lanes.as_chunks::<4>().0[group].each_ref();
        let beta = f32x4::splat(beta);
        let [weight, word_count, min_acceptance, other_weight_sum] =
            f32x4::transpose(lanes.map(|lane| lane.inputs.to_vector()));
        let column_sums @ [a, b, c, d] = f32x4::transpose(lanes.map(|lane| lane.column_sums));
        let old_weight = weight * (word_count + beta);
        // The top 23 bits become the mantissa of a float in [1, 2).
        let uniform = (f32x4::ONE | cast::<_, f32x4>(random_bits >> TEST_BITS)) - f32x4::ONE;
        let target = uniform * ((old_weight + beta * other_weight_sum) + ((a + b) + (c + d)));

        // A true comparison is −1 as an integer.
        let mut offset = target - old_weight;
        let mut is_past = target.simd_ge(old_weight);
        let mut column: i32x4 = cast(!is_past);
        for column_sum in column_sums {
            is_past &= offset.simd_ge(column_sum);
            offset -= column_sum & is_past;
            column -= cast::<_, i32x4>(is_past);
        }
        self.random_bits[group] = random_bits.to_array();
        self.old_weight[group] = old_weight.to_array();
        self.target[group] = target.to_array();
        self.column[group] = column.to_array();
        self.offset[group] = offset.to_array();
        target.simd_ge(old_weight * min_acceptance).to_bitmask()
    }

    #[inline(always)]
    pub fn region(&self, lane: usize) -> ProposalRegion {
        let read_lane = |values: &PerLane<f32>| values.as_flattened()[lane];
        match self.column.as_flattened()[lane] {
            column @ 0..4 => {
                ProposalRegion::Column { column: column as usize, offset: read_lane(&self.offset) }
            }
            4.. => ProposalRegion::Smoothing { offset: read_lane(&self.offset) },
            ..0 => ProposalRegion::OldTopic {
                fraction: read_lane(&self.target) / read_lane(&self.old_weight),
            },
        }
    }

    /// The leading bits of the uniform variate of the acceptance test. They almost always decide it.
    #[inline(always)]
    pub fn test_bits(&self, lane: usize) -> u32 {
        self.random_bits.as_flattened()[lane] % (1 << TEST_BITS)
    }

    /// Extends the [test bits](Self::test_bits) to a full-precision uniform variate.
    pub fn draw_test_variate(&self, lane: usize, source: &mut Generator) -> f32 {
        let scaled = f64::from(self.test_bits(lane)) + source.draw_uniform();
        (scaled / f64::from(1 << TEST_BITS)) as f32
    }
}
