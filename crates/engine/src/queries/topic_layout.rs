//! The similarities, positions and quality scores of all topics.

use lda::quality::{self, Quality};
use lda::similarity;
use lda::topic_map::{self, Point};

use crate::run::TrainingRun;

pub struct TopicLayout {
    /// The revision of the run that the other fields describe.
    pub revision: u64,
    pub similarities: Vec<Vec<f64>>,
    pub qualities: Vec<Option<Quality>>,
    points: Vec<Point>,
}

impl TopicLayout {
    /// The layout starts from the points of `previous`, so that topics move continuously.
    pub fn new(run: &TrainingRun, previous: Option<Self>) -> Self {
        let similarities = similarity::compute_similarities(run.model());
        Self {
            revision: run.revision(),
            points: topic_map::compute_layout(&similarities, previous.map(|layout| layout.points)),
            qualities: quality::score_topics(&run.estimates()),
            similarities,
        }
    }

    /// Each topic's x and y, centered in the unit square with the same scale on both axes.
    pub fn normalize_coordinates(&self) -> Vec<f64> {
        let bounds = [0, 1].map(|axis| {
            let values = self.points.iter().map(|point| point[axis]);
            (values.clone().fold(f64::MAX, f64::min), values.fold(f64::MIN, f64::max))
        });
        let extent = bounds.iter().map(|(min, max)| max - min).fold(1e-9, f64::max);
        let center = bounds.map(|(min, max)| 0.5 * (min + max));
        let normalize =
            |point: &Point| [0, 1].map(|axis| 0.5 + (point[axis] - center[axis]) / extent);
        self.points.iter().flat_map(normalize).collect()
    }
}
