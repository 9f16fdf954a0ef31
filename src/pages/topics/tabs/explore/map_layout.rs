//! Chooses which markers of the topic map get a number and a label, so that no text overlaps.

use crate::plot::Point;

/// Up to this K, every marker is numbered. Above it, at most this many are, without overlaps.
pub const MAX_NUMBERED_MARKERS: usize = 30;

/// A topic's circle, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Marker {
    pub topic: u32,
    pub center: Point,
    pub radius: f64,
}

impl Marker {
    /// Slightly smaller than the circumscribed square, whose corners would keep labels too far.
    fn to_bounding_box(self) -> BoundingBox {
        BoundingBox { center: self.center, half_size: (0.9 * self.radius, 0.9 * self.radius) }
    }
}

#[derive(Clone, Copy)]
struct BoundingBox {
    center: Point,
    half_size: Point,
}

impl BoundingBox {
    fn has_overlap(self, other: Self) -> bool {
        (self.center.0 - other.center.0).abs() < self.half_size.0 + other.half_size.0
            && (self.center.1 - other.center.1).abs() < self.half_size.1 + other.half_size.1
    }

    fn is_within(self, (width, height): Point) -> bool {
        let Self { center: (x, y), half_size: (half_width, half_height) } = self;
        (half_width..=width - half_width).contains(&x)
            && (half_height..=height - half_height).contains(&y)
    }
}

/// The markers that display their numbers, enlarged to at least `min_radius`. `markers` must be in
/// descending order of priority.
pub fn select_numbered_markers(markers: &[Marker], min_radius: f64) -> Vec<Marker> {
    let mut numbered: Vec<Marker> = Vec::new();
    for marker in markers {
        let marker = Marker { radius: marker.radius.max(min_radius), ..*marker };
        let bounds = marker.to_bounding_box();
        let has_space = numbered.len() < MAX_NUMBERED_MARKERS
            && numbered.iter().all(|other| !other.to_bounding_box().has_overlap(bounds));
        if markers.len() <= MAX_NUMBERED_MARKERS || has_space {
            numbered.push(marker);
        }
    }
    numbered
}

/// The offset from each marker's center to its label's. A label takes the first free position of
/// below, above, right and left. If none is free it is `None`, except that `markers[0]` always has
/// a label.
pub fn compute_label_offsets(
    markers: &[Marker],
    label_sizes: &[Point],
    map_size: Point,
) -> Vec<Option<Point>> {
    let mut occupied: Vec<BoundingBox> =
        markers.iter().copied().map(Marker::to_bounding_box).collect();
    let position_label = |(rank, (marker, size)): (usize, (&Marker, &Point))| {
        let half_size = (0.5 * size.0, 0.5 * size.1);
        let compute_bounds = |offset: Point| BoundingBox {
            center: (marker.center.0 + offset.0, marker.center.1 + offset.1),
            half_size,
        };
        let is_free = |&offset: &Point| {
            let bounds = compute_bounds(offset);
            bounds.is_within(map_size) && occupied.iter().all(|other| !other.has_overlap(bounds))
        };
        let dx = marker.radius + half_size.0;
        let dy = marker.radius + half_size.1;
        let candidates = [(0.0, dy), (0.0, -dy), (dx, 0.0), (-dx, 0.0)];
        let fallback = (rank == 0).then_some(candidates[0]);
        let offset = candidates.into_iter().find(is_free).or(fallback)?;
        occupied.push(compute_bounds(offset));
        Some(offset)
    };
    markers.iter().zip(label_sizes).enumerate().map(position_label).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn build_marker_row(marker_count: u32, spacing: f64) -> Vec<Marker> {
        let build_marker = |topic| Marker {
            topic,
            center: (50.0 + spacing * f64::from(topic), 50.0),
            radius: 2.0,
        };
        (0..marker_count).map(build_marker).collect()
    }

    #[test]
    fn select_numbered_markers_skips_overlaps_only_above_limit() {
        assert_eq!(select_numbered_markers(&build_marker_row(30, 1.0), 10.0).len(), 30);
        let numbered = select_numbered_markers(&build_marker_row(31, 2.0), 9.5);
        let topics: Vec<u32> = numbered.iter().map(|marker| marker.topic).collect();
        assert_eq!(topics, [0, 9, 18, 27]);
        let numbered = select_numbered_markers(&build_marker_row(500, 50.0), 10.0);
        assert_eq!(numbered.len(), MAX_NUMBERED_MARKERS);
    }

    #[test]
    fn compute_label_offsets_takes_first_free_position() {
        let markers = build_marker_row(4, 10.0);
        let offsets = compute_label_offsets(&markers, &[(40.0, 10.0); 4], (200.0, 100.0));
        assert_eq!(offsets, [Some((0.0, 7.0)), Some((0.0, -7.0)), None, Some((22.0, 0.0))]);
    }
}
