//! The univariate Gaussian lesson, with one scene per sampling method.

mod box_muller;
mod distribution;
mod inverse;
mod rejection;

use app_state::lessons::LessonPlan;
use app_state::lessons::gaussian::{MEAN, METHOD, SCHEMA, STD_DEV};
use lessons::ExperimentConfig;
use lessons::experiments::scalar::GaussianMethod;
use sampling::gaussian::Gaussian;
use yew::Html;

use self::box_muller::BoxMullerScene;
use self::inverse::InverseTransformScene;
use self::rejection::RejectionScene;
use crate::pages::lessons::definition::LessonDefinition;
use crate::pages::lessons::scene::Scene;

pub static LESSON: LessonDefinition = LessonDefinition {
    schema: &SCHEMA,
    title: "Gaussian",
    summary: "Three ways to a bell curve: inverse transform, rejection and Box-Muller.",
    thumbnail_paths: [
        "M8 56C42 56 44 6 60 6s18 50 52 50z",
        "M33 54v-4M42 54V38M51 54V19M60 54V9M69 54V16M78 54V40M87 54v-3",
    ],
    step_name: "draw",
    render_fields: |fields| {
        Html::from_iter([
            fields.render_segmented_control(&METHOD),
            fields.render_text_field(&MEAN),
            fields.render_text_field(&STD_DEV),
        ])
    },
    create_scene,
};

fn create_scene(plan: &LessonPlan) -> Option<Box<dyn Scene>> {
    let ExperimentConfig::Gaussian(config) = plan.config.experiment else { return None };
    let gaussian = Gaussian::new(config.mean, config.std_dev).ok()?;
    Some(match config.method {
        GaussianMethod::Inverse => Box::new(InverseTransformScene { gaussian }),
        GaussianMethod::Rejection => Box::new(RejectionScene { gaussian }),
        GaussianMethod::BoxMuller => Box::new(BoxMullerScene { gaussian }),
    })
}
