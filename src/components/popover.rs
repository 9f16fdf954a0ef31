//! A button that opens a panel. The browser closes it on Escape or a click outside.

use web_sys::Element;
use yew::prelude::*;

use super::icon::Icon;

#[derive(PartialEq, Properties)]
pub struct PopoverProps {
    /// The button's test id, and the prefix of the panel's id.
    pub name: &'static str,
    pub label: &'static str,
    pub icon: Icon,
    #[prop_or_default]
    pub class: Classes,
    /// Renders the children only while the panel is open, for contents that update during a run.
    #[prop_or_default]
    pub lazy: bool,
    pub children: Html,
}

#[component]
pub fn Popover(props: &PopoverProps) -> Html {
    let id = format!("{}-panel", props.name);
    let is_open = use_state_eq(|| false);
    let renders_children = *is_open || !props.lazy;
    let ontoggle = move |event: Event| {
        let panel: Element = event.target_unchecked_into();
        is_open.set(panel.matches(":popover-open").unwrap_or(true));
    };
    html! {
        <>
            <button data-testid={props.name} popovertarget={id.clone()} aria-label={props.label}>
                {props.icon.to_html()}<span class="wide-only">{props.label}</span>
            </button>
            <div {id} class={classes!("popover", props.class.clone())} popover="auto" role="group"
                aria-label={props.label} {ontoggle}>
                {renders_children.then(|| props.children.clone())}
            </div>
        </>
    }
}
