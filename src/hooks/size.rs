//! Observes the size of an element.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver, ResizeObserverEntry};
use yew::prelude::*;

/// The content width and height of `node` in CSS pixels. `None` while its area is zero.
#[hook]
pub fn use_size(node: &NodeRef) -> Option<(f64, f64)> {
    let size = use_state_eq(|| None);
    let setter = size.setter();
    use_effect_with(node.clone(), move |node| {
        let on_resize = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
            let rect = entries.at(-1).unchecked_into::<ResizeObserverEntry>().content_rect();
            let has_area = rect.width() * rect.height() > 0.0;
            setter.set(has_area.then(|| (rect.width(), rect.height())));
        });
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        if let Some((observer, element)) = observer.as_ref().zip(node.cast::<Element>()) {
            observer.observe(&element);
        }
        move || {
            observer.inspect(ResizeObserver::disconnect);
            drop(on_resize);
        }
    });
    *size
}
