//! The lessons' settings: a pure function from a URL to a validated [`LessonPlan`].
//!
//! Each lesson's module declares its settings, their defaults and a [`LessonSchema`]. To add a
//! lesson, write such a module and list its schema in [`SCHEMAS`].

pub mod chains;
pub mod gaussian;
pub mod gibbs;
pub mod islands;
pub mod metropolis;
pub mod multivariate;
mod plan;
mod schema;
pub mod stevens;
pub mod target;
#[cfg(test)]
mod tests;
pub mod uniform;
pub mod values;

pub use plan::{LessonPlan, PreparationStage, STEP_COUNT, compute_batch_size, extend_step_count};
pub use schema::LessonSchema;

/// Every lesson.
pub static SCHEMAS: &[&LessonSchema] = &[
    &uniform::SCHEMA,
    &gaussian::SCHEMA,
    &multivariate::SCHEMA,
    &stevens::SCHEMA,
    &gibbs::SCHEMA,
    &metropolis::SCHEMA,
    &islands::SCHEMA,
];

/// Finds the lesson at `route`.
pub fn find_schema(route: &str) -> Option<&'static LessonSchema> {
    SCHEMAS.iter().copied().find(|schema| schema.route == route)
}
