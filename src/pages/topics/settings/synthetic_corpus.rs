//! The fields of a generated example.

use app_state::settings::synthetic_corpus::{
    CORPUS_SEED, DOCUMENT_COUNT, DOCUMENT_LENGTH, TRUE_ALPHA, TRUE_BETA, TRUE_TOPIC_COUNT,
    VOCABULARY_SIZE,
};
use protocol::topics::ground_truth::SyntheticCorpusConfig;
use yew::prelude::*;

use crate::components::{Form, Icon};

pub fn render_synthetic_corpus_fields(config: &SyntheticCorpusConfig, form: &Form) -> Html {
    let next_seed_url = form.url_state.with(CORPUS_SEED.name, &(config.seed + 1).to_string());
    html! {
        <div class="toolbar" role="group" aria-label="How the text is generated">
            if !config.is_bars {
                {form.render_text_field(&TRUE_TOPIC_COUNT, &config.topic_count)}
                {form.render_text_field(&VOCABULARY_SIZE, &config.vocabulary_size)}
                {form.render_text_field(&TRUE_BETA, &config.beta)}
            }
            {form.render_text_field(&TRUE_ALPHA, &config.alpha)}
            {form.render_text_field(&DOCUMENT_COUNT, &config.document_count)}
            {form.render_text_field(&DOCUMENT_LENGTH, &config.document_length)}
            <button onclick={form.create_url_edit_handler(next_seed_url)}>
                {Icon::Dice.to_html()}{"Generate again"}
            </button>
        </div>
    }
}
