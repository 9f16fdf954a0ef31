//! The root of the state, and the one function that changes it.

use sampling::{Generator, UniformSource};

use crate::lesson_session::{LessonEffect, LessonEvent, LessonState, UrlOrigin};
use crate::presentation::without_presentation;
use crate::route;
use crate::session::Environment;
use crate::topics::{StorageEvent, TopicsEffect, TopicsEvent, TopicsState};
use crate::url_state::{SEED, UrlState};

/// A generated seed is below this bound, so that it is easy to copy from a slide.
const GENERATED_SEED_BOUND: u32 = 1_000_000;

#[derive(Debug)]
pub struct AppState {
    /// The URL in the address bar. Its route selects the page.
    pub url: UrlState,
    pub topics: TopicsState,
    pub lesson: LessonState,
    /// The URL that was last written. `None` if the address bar may have changed since.
    written_url: Option<UrlState>,
    environment: Environment,
    is_frame_requested: bool,
    /// Generates the seed for a URL that has none.
    seed_generator: Generator,
}

#[derive(Debug, strum::IntoStaticStr, strum::VariantNames)]
pub enum Event {
    /// The first event, with the URL that the page was loaded from.
    PageLoaded(UrlState),
    /// The address bar has changed, or the user has opened a slide or a mode.
    Navigated(UrlState),
    /// A control has changed a setting.
    UrlEdited(UrlState),
    /// Replaces the seed with a random one.
    GenerateSeed,
    /// Sets the time, in seconds since the page loaded. It has no effects, and precedes every
    /// other event.
    ClockAdvanced(f64),
    /// A periodic timer, so that autosave also runs while no other event occurs.
    TimerElapsed,
    /// The frame that [`Effect::RequestAnimationFrame`] requested, with its timestamp in seconds.
    AnimationFrame(f64),
    VisibilityChanged {
        is_hidden: bool,
    },
    Topics(TopicsEvent),
    Lesson(LessonEvent),
}

/// A side effect, for the page's services to run in order.
#[derive(Debug)]
pub enum Effect {
    /// Replaces the URL in the address bar, without a new history entry.
    WriteUrl(UrlState),
    RequestAnimationFrame,
    Topics(TopicsEffect),
    Lesson(LessonEffect),
}

impl From<TopicsEvent> for Event {
    fn from(event: TopicsEvent) -> Self {
        Self::Topics(event)
    }
}

impl From<StorageEvent> for Event {
    fn from(event: StorageEvent) -> Self {
        Self::Topics(event.into())
    }
}

impl From<LessonEvent> for Event {
    fn from(event: LessonEvent) -> Self {
        Self::Lesson(event)
    }
}

/// The effects of the two pages' reducers during one update.
#[derive(Default)]
struct PageEffects {
    topics: Vec<TopicsEffect>,
    lesson: Vec<LessonEffect>,
}

/// Applies `event` to `state`, and returns the side effects to run.
pub fn update(state: &mut AppState, event: Event) -> Vec<Effect> {
    let now = state.environment.now;
    let mut pages = PageEffects::default();
    match event {
        Event::ClockAdvanced(time) => {
            state.environment.now = time;
            return Vec::new();
        }
        Event::PageLoaded(url) => {
            state.apply_url(url, UrlOrigin::Navigation, &mut pages);
            state.topics.handle_page_load(&mut pages.topics);
        }
        Event::Navigated(url) => state.apply_url(url, UrlOrigin::Navigation, &mut pages),
        Event::UrlEdited(url) => state.apply_url(url, UrlOrigin::Edit, &mut pages),
        Event::GenerateSeed => {
            let url = with_random_seed(&state.url, &mut state.seed_generator);
            state.apply_url(url, UrlOrigin::Edit, &mut pages);
        }
        Event::TimerElapsed => {}
        Event::AnimationFrame(timestamp) => {
            state.is_frame_requested = false;
            state.topics.machine.record_frame(timestamp);
            state.lesson.machine.record_frame(timestamp);
        }
        Event::VisibilityChanged { is_hidden } => state.environment.is_hidden = is_hidden,
        Event::Topics(event) => {
            // Files may be dropped on any page.
            if matches!(event, TopicsEvent::OpenInput(_)) && !state.is_topics_displayed() {
                let url = without_presentation(&state.topics.url);
                state.apply_url(url, UrlOrigin::Navigation, &mut pages);
            }
            state.topics.handle_event(event, now, &mut pages.topics);
        }
        Event::Lesson(event) => {
            state.lesson.handle_event(event, &mut state.url, now, &mut pages.lesson);
        }
    }
    state.schedule_work(pages)
}

impl AppState {
    /// The state before [`Event::PageLoaded`]. `entropy` determines the generated seeds.
    pub fn new(entropy: u64) -> Self {
        let mut seed_generator = Generator::new(entropy, 0);
        let url = add_missing_seed(UrlState::from_route(route::TOPICS), &mut seed_generator);
        Self {
            topics: TopicsState::new(url.clone()),
            lesson: LessonState::default(),
            written_url: Some(url.clone()),
            url,
            environment: Environment::default(),
            is_frame_requested: false,
            seed_generator,
        }
    }

    pub fn is_topics_displayed(&self) -> bool {
        self.url.route == route::TOPICS
    }

    fn apply_url(&mut self, mut url: UrlState, origin: UrlOrigin, pages: &mut PageEffects) {
        self.written_url = None;
        if url.route.is_empty() {
            route::TOPICS.clone_into(&mut url.route);
        }
        let url = add_missing_seed(url, &mut self.seed_generator);
        if url == self.url {
            return;
        }
        let is_same_route = url.route == self.url.route;
        if !is_same_route {
            self.lesson.close_session(&mut pages.lesson);
        }
        if origin == UrlOrigin::Navigation {
            // The undo entry of a word edit belongs to the URL that is being left.
            self.topics.handle_event(
                TopicsEvent::DeselectWord,
                self.environment.now,
                &mut pages.topics,
            );
        }
        self.url = url;
        if self.is_topics_displayed() {
            self.topics.apply_url(self.url.clone(), self.environment.now, &mut pages.topics);
        } else {
            let origin = if is_same_route { origin } else { UrlOrigin::Navigation };
            self.lesson.apply_url(&self.url, origin, &mut pages.lesson);
        }
    }

    /// Requests the checkpoints, batches, animation frame and URL write that are due.
    fn schedule_work(&mut self, mut pages: PageEffects) -> Vec<Effect> {
        let is_topics_displayed = self.is_topics_displayed();
        if is_topics_displayed && self.url != self.topics.url {
            self.url = self.topics.url.clone();
        }
        self.topics.schedule_work(is_topics_displayed, self.environment, &mut pages.topics);
        self.lesson.schedule_work(self.environment, &mut pages.lesson);
        let mut effects: Vec<_> = pages.topics.into_iter().map(Effect::Topics).collect();
        effects.extend(pages.lesson.into_iter().map(Effect::Lesson));
        let needs_frames = self.topics.machine.needs_frames() || self.lesson.machine.needs_frames();
        if needs_frames && !self.is_frame_requested {
            self.is_frame_requested = true;
            effects.push(Effect::RequestAnimationFrame);
        }
        if self.written_url.as_ref() != Some(&self.url) {
            self.written_url = Some(self.url.clone());
            effects.push(Effect::WriteUrl(self.url.clone()));
        }
        effects
    }
}

fn add_missing_seed(url: UrlState, generator: &mut Generator) -> UrlState {
    if url.get(SEED.name).is_some() { url } else { with_random_seed(&url, generator) }
}

fn with_random_seed(url: &UrlState, generator: &mut Generator) -> UrlState {
    url.with(SEED.name, &generator.draw_index(GENERATED_SEED_BOUND).to_string())
}
