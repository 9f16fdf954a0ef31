//! The yew component of a word cloud.

use web_sys::Element;
use yew::prelude::*;

use super::animator::{CloudAnimator, UpdateMode};
use crate::components::theme::use_theme;
use crate::hooks::use_size;

#[derive(PartialEq, Properties)]
pub struct WordCloudProps {
    /// Distinct words, sorted by descending weight.
    pub words: Vec<String>,
    pub weights: Vec<f32>,
    #[prop_or_default]
    pub update_mode: UpdateMode,
    #[prop_or_default]
    pub on_word_click: Option<Callback<String>>,
}

#[component]
pub fn WordCloud(props: &WordCloudProps) -> Html {
    let list = use_node_ref();
    let size = use_size(&list);
    let theme = use_theme();
    let animator = use_mut_ref(|| None);
    use_effect_with((props.words.clone(), props.weights.clone(), props.update_mode), {
        let animator = animator.clone();
        let list = list.clone();
        move |(words, weights, update_mode)| {
            let Some(list) = list.cast() else { return };
            let mut animator = animator.borrow_mut();
            let animator = animator.get_or_insert_with(|| CloudAnimator::new(list));
            animator.borrow_mut().update_words(words, weights, *update_mode);
        }
    });
    use_effect_with((size, theme.revision), move |&(size, _)| {
        if let Some(animator) = animator.borrow().as_ref() {
            animator.borrow_mut().reset_layout(size);
        }
    });
    let onclick = props.on_word_click.clone().map(|on_word_click| {
        move |event: MouseEvent| {
            let target: Element = event.target_unchecked_into();
            if target.tag_name() == "LI" {
                on_word_click.emit(target.text_content().unwrap_or_default());
            }
        }
    });
    html! { <ol class="word-cloud" ref={list} {onclick} /> }
}
