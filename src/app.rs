//! The shell: the top bar, and the page that the URL's route selects.

use app_state::presentation::{PRESENT, is_presenting, without_presentation};
use app_state::url_state::UrlState;
use app_state::{Event, route};
use yew::prelude::*;

use crate::components::Icon;
use crate::components::theme::{ThemeButton, ThemeProvider};
use crate::hooks::{use_dispatch, use_selector};
use crate::pages::about::About;
use crate::pages::lecture::LectureBar;
use crate::pages::lessons;
use crate::pages::topics::{FileReceiver, TopicsPage};
use crate::services::store::Store;

#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub store: Store,
}

#[component]
pub fn App(AppProps { store }: &AppProps) -> Html {
    html! {
        <ContextProvider<Store> context={store.clone()}>
            <ThemeProvider>
                <Header />
                <FileReceiver />
                <CurrentPage />
            </ThemeProvider>
        </ContextProvider<Store>>
    }
}

#[component]
fn Header() -> Html {
    if use_selector(|state| is_presenting(&state.url)) {
        html! { <LectureBar /> }
    } else {
        html! { <TopBar /> }
    }
}

#[component]
fn CurrentPage() -> Html {
    let current_route = use_selector(|state| state.url.route.clone());
    match current_route.as_str() {
        route::TOPICS => html! { <TopicsPage /> },
        route::ABOUT => html! { <About /> },
        other => lessons::render_page(other).unwrap_or_else(|| render_not_found(other)),
    }
}

fn render_not_found(route: &str) -> Html {
    html! {
        <main class="home" data-testid="run" data-state="failed">
            <p class="alert" role="alert">{format!("There is no page called “{route}”.")}</p>
        </main>
    }
}

#[component]
fn TopBar() -> Html {
    let dispatch = use_dispatch();
    let url = use_selector(|state| state.url.clone());
    let topics_url = use_selector(|state| without_presentation(&state.topics.url));
    let render_link = |target: &UrlState, label: &'static str| {
        let is_current = url.route.split('/').next() == Some(&target.route);
        html! { <a href={target.to_string()} aria-current={is_current.then_some("page")}>{label}</a> }
    };
    let presentation_url = url.with(PRESENT.name, "1");
    let onclick = dispatch.callback(move |_| Event::Navigated(presentation_url.clone()));
    html! {
        <header class="top-bar">
            <span class="brand">{Icon::Logo.to_html()}<span>{"Gibbs Lab"}</span></span>
            <nav aria-label="Pages">
                {render_link(&topics_url, "Topics")}
                {render_link(&UrlState::from_route(route::LESSONS), "Sampling")}
                {render_link(&UrlState::from_route(route::ABOUT), "About")}
            </nav>
            <button class="borderless present-button" data-testid="present" title={PRESENT.hint} {onclick}>
                {PRESENT.label}
            </button>
            <ThemeButton />
        </header>
    }
}
