//! Navigation between lessons: the index page and the tab bar.

use app_state::presentation::build_slide_url;
use app_state::url_state::UrlState;
use yew::prelude::*;

use super::definition::LessonDefinition;
use super::scenes::LESSONS;

pub fn render_index() -> Html {
    let lecture_href = build_slide_url(1).map(|url| url.to_string());
    html! {
        <main class="home lesson-list" data-testid="run" data-state="empty" data-steps="0">
            <h1>{"From a uniform draw to a Gibbs chain"}</h1>
            <p>{"Every method here is built from random numbers between 0 and 1, and nothing else. \
                 Watch one draw at a time, then let it run until the picture matches the theory."}</p>
            <ol class="card-list">{for LESSONS.iter().copied().map(render_card)}</ol>
            <p><a href={lecture_href}>{"Present a lecture, from a uniform draw to topics"}</a></p>
        </main>
    }
}

pub fn render_tabs(current_lesson: &LessonDefinition) -> Html {
    let render_tab = |lesson: &&LessonDefinition| {
        let aria_current = (*lesson == current_lesson).then_some("page");
        html! { <a href={format_href(lesson)} aria-current={aria_current}>{lesson.title}</a> }
    };
    html! { <nav class="lesson-tabs" aria-label="Lessons">{for LESSONS.iter().map(render_tab)}</nav> }
}

fn render_card(lesson: &LessonDefinition) -> Html {
    let [theory_path, draws_path] = lesson.thumbnail_paths;
    html! {
        <li>
            <a href={format_href(lesson)}>
                <svg viewBox="0 0 120 60" aria-hidden="true">
                    <path class="theoretical-curve" d={theory_path} /><path d={draws_path} />
                </svg>
                <strong>{lesson.title}</strong>
                <span>{lesson.summary}</span>
            </a>
        </li>
    }
}

fn format_href(lesson: &LessonDefinition) -> String {
    UrlState::from_route(lesson.route()).to_string()
}
