//! The sampling lessons: an index page, and one page per lesson.
//!
//! Each module of [`scenes`] defines one lesson's form fields and plots. Its settings and their
//! validation are in [`app_state::lessons`], and its experiment is in the `lessons` crate.

mod animation;
mod definition;
mod downloads;
mod fields;
mod formula;
mod index;
mod lesson_page;
mod plots;
mod scene;
mod scene_player;
mod scenes;

use app_state::route;
use yew::prelude::*;

use self::lesson_page::LessonPage;

/// Renders the page at `route`, or returns `None` if it is neither the index nor a lesson.
pub fn render_page(route: &str) -> Option<Html> {
    if route == route::LESSONS {
        return Some(index::render_index());
    }
    let lesson = scenes::find_lesson(route)?;
    Some(html! {
        <div class="sampling">
            {index::render_tabs(lesson)}
            <div class="lesson-container"><LessonPage key={lesson.route()} {lesson} /></div>
        </div>
    })
}
