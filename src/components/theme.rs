//! The light and dark themes, and their palette for drawing on canvases.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{body, document, document_element, window};
use web_sys::{EventTarget, Storage};
use yew::prelude::*;

use super::icon::Icon;
use crate::browser;
use crate::plot::{Palette, Rgb};

const PREFERS_DARK_QUERY: &str = "(prefers-color-scheme: dark)";
const STORAGE_KEY: &str = "gibbs-lab theme";

/// A component that draws on a canvas or measures text repeats that work when this changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Theme {
    pub palette: Rc<Palette>,
    pub is_dark: bool,
    /// Incremented when a font loads, or the pixel density or system theme changes.
    pub revision: u32,
    on_toggle: Callback<()>,
}

#[hook]
pub fn use_theme() -> Theme {
    use_context().unwrap_or_default()
}

#[derive(PartialEq, Properties)]
pub struct ThemeProviderProps {
    pub children: Html,
}

#[component]
pub fn ThemeProvider(props: &ThemeProviderProps) -> Html {
    let prefers_dark = use_state(load_dark_preference);
    let revision = use_state(|| 0u32);
    let is_dark = prefers_dark.unwrap_or_else(|| browser::matches_media(PREFERS_DARK_QUERY));
    use_effect_with(*revision, {
        let revision = revision.setter();
        move |&current_revision| {
            let listeners = listen_to_display_changes(move || revision.set(current_revision + 1));
            move || drop(listeners)
        }
    });
    let theme = use_memo((is_dark, *revision), |&(is_dark, revision)| {
        let _ = document_element().set_attribute("data-theme", to_theme_name(is_dark));
        let on_toggle = Callback::from(move |()| {
            store_dark_preference(!is_dark);
            prefers_dark.set(Some(!is_dark));
        });
        Theme { palette: read_palette(), is_dark, revision, on_toggle }
    });
    html! {
        <ContextProvider<Theme> context={(*theme).clone()}>{props.children.clone()}</ContextProvider<Theme>>
    }
}

#[component]
pub fn ThemeButton() -> Html {
    let theme = use_theme();
    let (icon, label) =
        if theme.is_dark { (Icon::Sun, "Light theme") } else { (Icon::Moon, "Dark theme") };
    html! {
        <button class="borderless" aria-label={label} title={label} onclick={theme.on_toggle.reform(drop)}>
            {icon.to_html()}
        </button>
    }
}

/// Calls `render` with the page temporarily in the light theme, which exports always use.
pub fn with_light_theme<T>(render: impl FnOnce(Rc<Palette>) -> T) -> T {
    let root = document_element();
    let previous_theme = root.get_attribute("data-theme").unwrap_or_default();
    let _ = root.set_attribute("data-theme", to_theme_name(false));
    let output = render(read_palette());
    let _ = root.set_attribute("data-theme", &previous_theme);
    output
}

fn to_theme_name(is_dark: bool) -> &'static str {
    if is_dark { "dark" } else { "light" }
}

fn open_local_storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// Returns `None` if the user has not chosen a theme.
fn load_dark_preference() -> Option<bool> {
    let name = open_local_storage()?.get_item(STORAGE_KEY).ok()??;
    Some(name == to_theme_name(true))
}

fn store_dark_preference(is_dark: bool) {
    if let Some(storage) = open_local_storage() {
        let _ = storage.set_item(STORAGE_KEY, to_theme_name(is_dark));
    }
}

/// Calls `on_change` when a font loads, or the pixel density or system theme changes.
fn listen_to_display_changes(on_change: impl Fn() + Clone + 'static) -> Vec<EventListener> {
    let create_listener = |target: &EventTarget, event_type: &'static str| {
        let on_change = on_change.clone();
        EventListener::new(target, event_type, move |_| on_change())
    };
    let mut listeners = vec![create_listener(&document().fonts(), "loadingdone")];
    let density_query = format!("(resolution: {}dppx)", window().device_pixel_ratio());
    for query in [PREFERS_DARK_QUERY, &density_query] {
        if let Ok(Some(query_list)) = window().match_media(query) {
            listeners.push(create_listener(&query_list, "change"));
        }
    }
    listeners
}

fn read_palette() -> Rc<Palette> {
    Rc::new(Palette::new(resolve_color_variable))
}

/// Assigns the custom property `variable` to a color property, whose computed value is `rgb(…)`.
fn resolve_color_variable(variable: &str) -> Rgb {
    let _ = body().style().set_property("outline-color", &format!("var(--{variable})"));
    let style = window().get_computed_style(&body()).ok().flatten();
    let color =
        style.and_then(|style| style.get_property_value("outline-color").ok()).unwrap_or_default();
    let mut channels = color.split(['(', ',', ')']).filter_map(|token| token.trim().parse().ok());
    let mut read_channel = || channels.next().unwrap_or_default();
    (read_channel(), read_channel(), read_channel())
}
