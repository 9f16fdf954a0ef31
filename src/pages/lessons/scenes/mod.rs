//! The registry of lesson pages.
//!
//! To add a lesson, write a module that implements `Scene` and declares a [`LessonDefinition`], and
//! list it in [`LESSONS`].

mod chains;
mod gaussian;
mod gibbs;
mod islands;
mod metropolis;
mod multivariate;
mod stevens;
mod target;
mod uniform;

use super::definition::LessonDefinition;

/// Every lesson, in teaching order.
pub static LESSONS: &[&LessonDefinition] = &[
    &uniform::LESSON,
    &gaussian::LESSON,
    &multivariate::LESSON,
    &stevens::LESSON,
    &gibbs::LESSON,
    &metropolis::LESSON,
    &islands::LESSON,
];

/// Finds the lesson at `route`.
pub fn find_lesson(route: &str) -> Option<&'static LessonDefinition> {
    LESSONS.iter().copied().find(|lesson| lesson.route() == route)
}

#[cfg(test)]
mod tests {
    use app_state::lessons::SCHEMAS;
    use app_state::url_state::UrlState;
    use lessons::LessonRun;
    use yew::Callback;

    use super::*;
    use crate::components::Form;
    use crate::pages::lessons::scene::Frame;

    #[test]
    fn every_schema_has_a_scene_that_renders_its_snapshots() {
        let variants =
            ["gaussian?method=rejection", "gaussian?method=box-muller", "gibbs?mu=0,0,0"]
                .map(|path| UrlState::parse(&format!("#/sample/{path}")));
        let defaults = SCHEMAS.iter().map(|schema| UrlState::from_route(schema.route));
        for url in defaults.chain(variants) {
            let lesson = find_lesson(&url.route).unwrap();
            let plan = lesson.schema.parse_plan(&url).unwrap();
            let scene = (lesson.create_scene)(&plan).unwrap();
            let form = &Form { url_state: url.clone(), on_change: Callback::noop() };
            let mut run = LessonRun::new(&plan.config, plan.axes).unwrap();
            for (step_count, phase) in [(0, None), (1, Some(0.0)), (2, Some(0.8)), (3000, None)] {
                let completed = &run.take_snapshot();
                run.advance_to(step_count);
                let latest = &run.take_snapshot();
                let frame = Frame { latest, completed, phase, stage_progress: 2.0, form };
                assert!(scene.render_frame(&frame).is_some(), "{url} at step {step_count}");
            }
        }
    }
}
