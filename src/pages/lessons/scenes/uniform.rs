//! The uniform lesson.

use app_state::lessons::LessonPlan;
use app_state::lessons::uniform::{MAX, MIN, SCHEMA};
use lessons::ExperimentConfig;
use lessons::experiments::scalar::UniformConfig;
use yew::Html;

use crate::pages::lessons::definition::LessonDefinition;
use crate::pages::lessons::formula::{format_live_value, format_operand};
use crate::pages::lessons::plots::histogram::ScalarDistribution;
use crate::pages::lessons::plots::inverse_transform::render_inverse_transform;
use crate::pages::lessons::scene::{Frame, Scene, SceneContent};

pub static LESSON: LessonDefinition = LessonDefinition {
    schema: &SCHEMA,
    title: "Uniform",
    summary: "Stretch a number between 0 and 1 over any interval, and watch the histogram flatten.",
    thumbnail_paths: [
        "M18 56V20h84v36z",
        "M24 54V24M33 54V16M42 54V22M51 54V27M60 54V18M69 54V21M78 54V14M87 54V25M96 54V20",
    ],
    step_name: "draw",
    render_fields: |fields| {
        Html::from_iter([fields.render_text_field(&MIN), fields.render_text_field(&MAX)])
    },
    create_scene,
};

struct UniformScene(UniformConfig);

fn create_scene(plan: &LessonPlan) -> Option<Box<dyn Scene>> {
    let ExperimentConfig::Uniform(config) = plan.config.experiment else { return None };
    Some(Box::new(UniformScene(config)))
}

impl Scene for UniformScene {
    fn description(&self) -> &'static str {
        "The computer gives one thing: a number u between 0 and 1, every value equally likely. A \
         straight line carries it to the interval from a to b. Watch how ragged the histogram \
         stays for hundreds of draws, and how slowly it flattens."
    }

    fn render_frame(&self, frame: &Frame) -> Option<SceneContent> {
        let UniformConfig { min, max } = self.0;
        let width = max - min;
        let distribution = ScalarDistribution {
            range: min - 0.2 * width..max + 0.2 * width,
            density_curve: vec![(min, 0.0), (min, 1.0 / width), (max, 1.0 / width), (max, 0.0)],
            mean: min.midpoint(max),
            std_dev: width / 12f64.sqrt(),
        };
        let cdf = |x: f64| ((x - min) / width).clamp(0.0, 1.0);
        render_inverse_transform(&distribution, cdf, frame, |u, x| {
            vec![format!(
                "x = a + ( b − a ) u ; = {} + {} × {} = {}",
                format_operand(min),
                format_operand(width),
                format_live_value(u, 1.0),
                format_live_value(x, distribution.std_dev),
            )]
        })
    }
}
