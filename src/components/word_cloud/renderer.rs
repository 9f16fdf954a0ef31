//! Mirrors a scene in the DOM. The elements change on every frame, so they bypass yew's diffing.

use std::collections::BTreeMap;

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::geometry::WordBox;
use super::scene::CloudScene;

/// The font size of `.word-cloud li` in the style sheet. Scaling from it needs no DOM layout.
const BASE_FONT_SIZE: u32 = 32;

pub struct CloudRenderer {
    list: Element,
    elements: BTreeMap<String, WordElement>,
}

impl CloudRenderer {
    pub fn new(list: Element) -> Self {
        Self { list, elements: BTreeMap::new() }
    }

    /// Creates and reorders elements, so that the listed words are in the DOM by descending weight.
    pub fn update_word_list(&mut self, scene: &CloudScene) {
        let mut next_node = self.list.first_child();
        for word in scene.listed_words() {
            let entry = self.elements.entry(word.text.clone());
            let word_element = entry.or_insert_with(|| WordElement::new(&word.text));
            word_element.set_listed(true);
            if word_element.element.is_same_node(next_node.as_ref()) {
                next_node = word_element.element.next_sibling();
            } else {
                let _ = self.list.insert_before(&word_element.element, next_node.as_ref());
            }
        }
        for word in scene.exiting_words() {
            if let Some(word_element) = self.elements.get_mut(&word.text) {
                word_element.set_listed(false);
            }
        }
        self.remove_unused_elements(scene);
    }

    /// Updates the position and size of every element.
    pub fn draw_frame(&mut self, scene: &CloudScene) {
        self.remove_unused_elements(scene);
        for word in scene.iter_words() {
            if let Some(word_element) = self.elements.get_mut(&word.text) {
                word_element.set_box(word.displayed_box());
            }
        }
    }

    fn remove_unused_elements(&mut self, scene: &CloudScene) {
        if self.elements.len() > scene.iter_words().count() {
            self.elements.retain(|text, _| scene.iter_words().any(|word| word.text == *text));
        }
    }
}

/// A word's list item, with the values last written to it. Dropping it removes it from the DOM.
struct WordElement {
    element: HtmlElement,
    is_listed: bool,
    displayed_box: WordBox,
}

impl WordElement {
    fn new(text: &str) -> Self {
        let element = document().create_element("li").expect("li is a valid tag name");
        element.set_text_content(Some(text));
        element.set_class_name("term");
        Self {
            element: element.unchecked_into(),
            is_listed: false,
            displayed_box: WordBox::default(),
        }
    }

    /// A word that is not listed has no test id, and is hidden from screen readers.
    fn set_listed(&mut self, is_listed: bool) {
        if std::mem::replace(&mut self.is_listed, is_listed) == is_listed {
            return;
        }
        if is_listed {
            let _ = self.element.set_attribute("data-testid", "word");
            let _ = self.element.remove_attribute("aria-hidden");
        } else {
            let _ = self.element.remove_attribute("data-testid");
            let _ = self.element.set_attribute("aria-hidden", "true");
        }
    }

    fn set_box(&mut self, word_box: WordBox) {
        if std::mem::replace(&mut self.displayed_box, word_box) == word_box {
            return;
        }
        let WordBox { center: (x, y), font_size, .. } = word_box;
        let transform = format!("translate({x}px,{y}px) scale(calc({font_size}/{BASE_FONT_SIZE}))");
        let _ = self.element.style().set_property("transform", &transform);
    }
}

impl Drop for WordElement {
    fn drop(&mut self) {
        self.element.remove();
    }
}
