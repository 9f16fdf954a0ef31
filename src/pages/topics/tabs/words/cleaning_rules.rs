//! The cleaning rules, each with the number of tokens that it removed.

use app_state::numbers::{format_compact, format_count, format_percent};
use app_state::settings::cleaning::{
    ADDRESSES, ARCHAIC, CLEAN, KEPT_WORDS, MAX_DOCUMENT_FRACTION, MIN_COUNT, MIN_LENGTH, NUMBERS,
    STOP_LIST, STOP_WORDS,
};
use app_state::settings::lists::format_list;
use app_state::topics::TopicsEvent;
use corpus::CleaningRule;
use protocol::Blob;
use protocol::topics::words::ImportSummary;
use web_sys::FileList;
use yew::prelude::*;

use crate::components::create_file_input_handler;
use crate::hooks::use_dispatch;
use crate::pages::form::use_form;
use crate::pages::topics::hooks::use_settings;

#[derive(PartialEq, Properties)]
pub struct CleaningRulesCardProps {
    pub summary: ImportSummary,
}

#[component]
pub fn CleaningRulesCard(CleaningRulesCardProps { summary }: &CleaningRulesCardProps) -> Html {
    let settings = use_settings();
    let form = use_form();
    let dispatch = use_dispatch();
    let options = &settings.run_config.cleaning;
    let on_files = Callback::from(move |files: FileList| {
        if let Some(file) = files.get(0) {
            dispatch.send(TopicsEvent::ImportStopWords(Blob::from(web_sys::Blob::from(file))));
        }
    });
    let stop_list_fields = html! {
        <>
            {form.render_checkbox(&STOP_LIST, options.remove_stop_words)}
            if options.remove_stop_words && summary.has_english {
                {form.render_checkbox(&ARCHAIC, summary.removes_archaic_words)}
            }
        </>
    };
    let custom_stop_word_fields = html! {
        <>
            {form.render_text_field(&STOP_WORDS, &format_list(&options.custom_stop_words, ", "))}
            <label class="file-input-label">
                {"Add from a file…"}
                <input type="file" data-testid="stop-file" onchange={create_file_input_handler(on_files)} />
            </label>
        </>
    };
    let max_fraction = format_compact(options.max_document_fraction);
    let render_rule = |rule, fields| render_rule_row(rule, fields, summary);
    html! {
        <section class="card" data-testid="rules">
            <header><h2>{"Cleaning"}</h2><span class="muted">{"Tokens removed"}</span></header>
            {form.render_checkbox(&CLEAN, options.enabled)}
            if options.enabled {
                {render_rule(CleaningRule::StopWord, stop_list_fields)}
                {render_rule(CleaningRule::Address, form.render_checkbox(&ADDRESSES, options.remove_addresses))}
                {render_rule(CleaningRule::Number, form.render_checkbox(&NUMBERS, options.remove_numbers))}
                {render_rule(CleaningRule::Short, form.render_text_field(&MIN_LENGTH, &options.min_length))}
                {render_rule(CleaningRule::Rare, form.render_text_field(&MIN_COUNT, &summary.min_count))}
                {render_rule(CleaningRule::Frequent, form.render_text_field(&MAX_DOCUMENT_FRACTION, &max_fraction))}
            }
            {render_rule(CleaningRule::CustomStopWord, custom_stop_word_fields)}
            if options.enabled {
                <div class="cleaning-rule">
                    <div>{form.render_text_field(&KEPT_WORDS, &format_list(&options.kept_words, ", "))}</div>
                </div>
            }
        </section>
    }
}

fn render_rule_row(rule: CleaningRule, fields: Html, summary: &ImportSummary) -> Html {
    let removed_count = summary.removed_token_counts[rule as usize];
    let percentage = format_percent(f64::from(removed_count) / f64::from(summary.token_count));
    html! {
        <div class="cleaning-rule">
            <div>{fields}</div>
            <span data-testid="removed" title={percentage + " of all tokens"}>{format_count(removed_count)}</span>
        </div>
    }
}
