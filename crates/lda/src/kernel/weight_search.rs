//! Inversion of the cumulative sum of a table of weights.

use wide::bytemuck::cast;
use wide::f32x4;

use super::table::TopicTable;

/// Returns the slot whose interval contains `offset`, when the weights of the first `group_count`
/// groups are accumulated in a fixed order. A slot with zero weight is never returned.
///
/// The search skips whole blocks of 64 slots, then makes three branchless four-way selections.
pub fn find_slot(weights: &TopicTable<f32>, group_count: usize, mut offset: f32) -> Option<usize> {
    let add_vectors = |[a, b, c, d]: [f32x4; 4]| (a + b) + (c + d);
    let quarters = weights.groups(group_count.next_multiple_of(16)).as_chunks::<4>().0;
    for (block, quarters) in quarters.as_chunks::<4>().0.iter().enumerate() {
        let sums = [0, 1, 2, 3].map(|quarter| add_vectors(cast(quarters[quarter])));
        let columns = add_vectors(sums);
        if offset < sum_elements(columns) {
            let column = select_interval(columns.to_array(), &mut offset);
            let quarter = select_interval(sums.map(|sums| sums.as_array()[column]), &mut offset);
            let group = select_interval(quarters[quarter].map(|group| group[column]), &mut offset);
            let slot = 64 * block + 16 * quarter + 4 * group + column;
            return (weights[slot] > 0.0).then_some(slot);
        }
        offset -= sum_elements(columns);
    }
    None
}

/// Returns which of four consecutive intervals, given by their lengths, contains `offset`, and makes
/// `offset` relative to the start of that interval.
#[inline(always)]
fn select_interval([a, b, c, _]: [f32; 4], offset: &mut f32) -> usize {
    let starts = [0.0, a, a + b, a + b + c];
    let index = starts[1..].iter().map(|start| usize::from(start <= offset)).sum::<usize>();
    *offset -= starts[index];
    index
}

/// Sums four floats in the same order on every platform.
#[inline(always)]
pub fn sum_elements(values: f32x4) -> f32 {
    let [a, b, c, d] = values.to_array();
    (a + b) + (c + d)
}

#[cfg(test)]
mod tests {
    use sampling::{Generator, UniformSource};
    #[cfg(target_arch = "wasm32")]
    use wasm_bindgen_test::wasm_bindgen_test as test;

    use super::*;

    #[test]
    fn find_slot_gives_each_slot_an_interval_equal_to_its_weight() {
        let generator = &mut Generator::new(6, 0);
        for topic_count in [2usize, 63, 64, 65, 1000] {
            let weights: Vec<u32> = (0..topic_count).map(|_| generator.draw_index(4)).collect();
            let mut table = TopicTable::default();
            for (slot, &weight) in weights.iter().enumerate() {
                table[slot] = weight as f32;
            }
            let group_count = topic_count.div_ceil(4);
            let total: u32 = weights.iter().sum();
            let mut hit_counts = vec![0; topic_count];
            for offset in 0..total {
                hit_counts[find_slot(&table, group_count, offset as f32).unwrap()] += 1;
            }
            assert_eq!(hit_counts, weights);
            assert_eq!(find_slot(&table, group_count, total as f32), None);
        }
    }
}
