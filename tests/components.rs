//! Tests of the shared components, mounted in a browser.
#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;
use std::rc::Rc;

use app_state::pace::Pace;
use app_state::playback::{PlaybackCommand, RunState, RunStatus};
use app_state::url_state::{SEED, UrlState};
use gibbs_lab::components::word_cloud::WordCloud;
use gibbs_lab::components::{Form, PlaybackControls};
use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, HtmlElement, HtmlInputElement};
use yew::prelude::*;
use yew::scheduler::flush;
use yew::{AppHandle, Renderer};

wasm_bindgen_test_configure!(run_in_browser);

#[derive(PartialEq, Properties)]
struct TestRootProps {
    content: Html,
}

#[component]
fn TestRoot(props: &TestRootProps) -> Html {
    props.content.clone()
}

async fn mount_content(content: Html) -> (Element, AppHandle<TestRoot>) {
    let root = document().create_element("div").unwrap();
    body().append_child(&root).unwrap();
    let app = Renderer::with_root_and_props(root.clone(), TestRootProps { content }).render();
    flush().await;
    (root, app)
}

fn find_element<T: JsCast>(root: &Element, selector: &str) -> Option<T> {
    root.query_selector(selector).unwrap().map(JsCast::unchecked_into)
}

/// Returns a callback, and the list to which it appends each argument.
fn create_spy<T: 'static>() -> (Callback<T>, Rc<RefCell<Vec<T>>>) {
    let calls = Rc::new(RefCell::new(Vec::new()));
    let callback = Callback::from({
        let calls = calls.clone();
        move |value| calls.borrow_mut().push(value)
    });
    (callback, calls)
}

fn render_cloud(words: [&str; 3], on_word_click: Callback<String>) -> Html {
    let words = words.map(String::from).to_vec();
    html! { <WordCloud {words} weights={vec![0.3, 0.2, 0.1]} {on_word_click} /> }
}

#[wasm_bindgen_test]
async fn text_field_emits_only_valid_values() {
    let (on_change, url_states) = create_spy();
    let form = Form { url_state: UrlState::parse("#/topics?k=3"), on_change };
    let (root, _app) = mount_content(form.render_text_field(&SEED, &1)).await;
    let input: HtmlInputElement = find_element(&root, "input").unwrap();
    for (text, is_valid) in [("minus one", false), (" 42 ", true)] {
        input.set_value(text);
        input.dispatch_event(&Event::new("change").unwrap()).unwrap();
        flush().await;
        assert_eq!(find_element::<Element>(&root, "[role=alert]").is_none(), is_valid);
    }
    assert_eq!(*url_states.borrow(), [UrlState::parse("#/topics?k=3&seed=42")]);
}

#[wasm_bindgen_test]
async fn play_button_command_depends_on_run_state() {
    let (on_command, commands) = create_spy();
    let form = Form { url_state: UrlState::default(), on_change: Callback::noop() };
    for state in [RunState::Running, RunState::Paused, RunState::Done, RunState::Failed] {
        let status = RunStatus { state, ..RunStatus::default() };
        let (root, _app) = mount_content(html! {
            <PlaybackControls {status} pace={Pace::Frame} step_name="sweep" frame_pace_label=""
                form={form.clone()} on_command={on_command.clone()} />
        })
        .await;
        find_element::<HtmlElement>(&root, "[data-testid=play]").unwrap().click();
    }
    let expected = [PlaybackCommand::Pause, PlaybackCommand::Play, PlaybackCommand::Extend];
    assert_eq!(*commands.borrow(), expected);
}

#[wasm_bindgen_test]
async fn word_cloud_reuses_elements_and_orders_them_by_weight() {
    let (root, mut app) =
        mount_content(render_cloud(["rose", "<i>", "thorn"], Callback::noop())).await;
    let thorn: Element = find_element(&root, "li:last-child").unwrap();
    app.update(TestRootProps { content: render_cloud(["thorn", "bud", "<i>"], Callback::noop()) });
    flush().await;

    let elements = root.query_selector_all("[data-testid=word]").unwrap();
    let words: Vec<_> =
        (0..elements.length()).filter_map(|index| elements.get(index)?.text_content()).collect();
    assert_eq!(words, ["thorn", "bud", "<i>"]);
    assert!(thorn.is_same_node(elements.get(0).as_ref()));
}

#[wasm_bindgen_test]
async fn word_cloud_emits_clicks_on_words_only() {
    let (on_word_click, clicked_words) = create_spy();
    let (root, _app) = mount_content(render_cloud(["rose", "<i>", "thorn"], on_word_click)).await;
    for selector in ["ol", "li:last-child"] {
        find_element::<HtmlElement>(&root, selector).unwrap().click();
    }
    assert_eq!(*clicked_words.borrow(), ["thorn"]);
}
