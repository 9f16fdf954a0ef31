//! The declaration of a lesson's page.

use app_state::lessons::{LessonPlan, LessonSchema};
use yew::Html;

use super::fields::FieldRenderer;
use super::scene::Scene;

/// The static text, the form and the scene of one lesson.
pub struct LessonDefinition {
    pub schema: &'static LessonSchema,
    pub title: &'static str,
    /// One sentence for the lesson's card on the index page.
    pub summary: &'static str,
    /// SVG path data for the card, in a 120 × 60 view box: the true distribution, then the draws.
    pub thumbnail_paths: [&'static str; 2],
    /// The noun for one step, such as "draw" or "sweep".
    pub step_name: &'static str,
    /// Renders the fields of the lesson-specific settings.
    pub render_fields: fn(&FieldRenderer) -> Html,
    /// Creates the scene, or returns `None` for the plan of another lesson.
    pub create_scene: fn(&LessonPlan) -> Option<Box<dyn Scene>>,
}

impl LessonDefinition {
    pub fn route(&self) -> &'static str {
        self.schema.route
    }
}

impl PartialEq for LessonDefinition {
    fn eq(&self, other: &Self) -> bool {
        self.schema == other.schema
    }
}
