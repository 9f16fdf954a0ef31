//! The import's statistics, with a field to override each detected option.

use app_state::numbers::{format_count, format_count_with_noun};
use app_state::settings::import::{
    BOILERPLATE, HEADER, LANGUAGE, LAYOUT, PASSAGE, SEPARATOR, SPLIT, Separator, TEXT_COLUMNS,
};
use app_state::settings::lists::with_list;
use app_state::url_state::Choice;
use import_types::{ImportOptions, LANGUAGES, SplitMode, TableReport};
use protocol::topics::words::ImportSummary;
use yew::prelude::*;

use crate::components::Form;
use crate::pages::form::use_form;
use crate::pages::topics::hooks::{use_corpus_size, use_settings};
use crate::pages::topics::settings::{render_detected_select, render_encoding_field};

#[derive(PartialEq, Properties)]
pub struct ImportSummaryCardProps {
    pub summary: ImportSummary,
}

#[component]
pub fn ImportSummaryCard(ImportSummaryCardProps { summary }: &ImportSummaryCardProps) -> Html {
    let settings = use_settings();
    let cleaned = use_corpus_size();
    let form = use_form();
    let compare_counts = |before: u32, after: u32| {
        Some(format!("{} ({} after cleaning)", format_count(before), format_count(after)))
    };
    let keep_nonzero = |count: u32| (count > 0).then_some(count);
    let keep_nonempty = |text: &String| (!text.is_empty()).then(|| text.clone());
    let files = keep_nonzero(summary.file_count)
        .map(|count| format!("{} · {}", format_count(count), summary.formats));
    let skipped_files =
        keep_nonzero(summary.skipped_file_count).map(|count| format_count_with_noun(count, "file"));
    let rows = [
        ("Files", files),
        ("Skipped", skipped_files),
        ("Documents", compare_counts(summary.document_count, cleaned.document_count)),
        ("Tokens", compare_counts(summary.token_count, cleaned.token_count)),
        ("Vocabulary", compare_counts(summary.vocabulary_size, cleaned.vocabulary_size)),
        ("Labels", keep_nonzero(summary.label_count).map(format_count)),
        ("Metadata", keep_nonempty(&summary.metadata)),
        ("Left out", keep_nonempty(&summary.boilerplate)),
    ];
    html! {
        <section class="card" data-testid="read">
            <header><h2>{"What was read"}</h2></header>
            <dl>
                for (name, value) in rows.into_iter().filter_map(|(name, value)| Some((name, value?))) {
                    <dt>{name}</dt><dd>{value}</dd>
                }
            </dl>
            if summary.file_count > 0 {
                {render_import_fields(summary, &settings.read_options, &form)}
            }
        </section>
    }
}

/// The URL value and the label of each variant of `T`.
fn iter_choices<T: Choice>() -> impl Iterator<Item = (&'static str, &'static str)> {
    T::VARIANTS.iter().map(|choice| (choice.name(), choice.label()))
}

fn render_import_fields(summary: &ImportSummary, options: &ImportOptions, form: &Form) -> Html {
    let detected_splits = if summary.splits.is_empty() { "rows" } else { &summary.splits };
    let languages = LANGUAGES.iter().map(|language| (language.code, language.name));
    html! {
        <>
            {render_detected_select(form, &SPLIT, detected_splits, iter_choices::<SplitMode>())}
            if options.split == SplitMode::Passages || summary.has_passage_split {
                {form.render_text_field(&PASSAGE, &options.passage_word_count)}
            }
            {render_detected_select(form, &LANGUAGE, &summary.languages, languages)}
            if !summary.encodings.is_empty() {
                {render_encoding_field(form, &summary.encodings)}
                {form.render_select(&LAYOUT, options.layout)}
            }
            {summary.table.as_ref().map(|table| render_table_fields(table, form))}
            if options.keep_boilerplate || !summary.boilerplate.is_empty() {
                {form.render_checkbox(&BOILERPLATE, options.keep_boilerplate)}
            }
        </>
    }
}

fn render_table_fields(table: &TableReport, form: &Form) -> Html {
    let detected_separator = match Separator::from_char(table.separator) {
        Separator::Auto => "",
        separator => separator.label(),
    };
    html! {
        <>
            {render_detected_select(form, &SEPARATOR, detected_separator, iter_choices::<Separator>())}
            {form.render_checkbox(&HEADER, table.has_header)}
            if !table.columns.is_empty() {
                <fieldset class="text-columns">
                    <legend>{TEXT_COLUMNS.label}</legend>
                    {for table.columns.iter().map(|column| render_column_checkbox(column, table, form))}
                </fieldset>
            }
        </>
    }
}

/// Toggles `column` among the text columns. The last text column cannot be unchecked.
fn render_column_checkbox(column: &String, table: &TableReport, form: &Form) -> Html {
    let checked = table.text_columns.contains(column);
    let mut toggled_columns = table.text_columns.clone();
    if checked {
        toggled_columns.retain(|other| other != column);
    } else {
        toggled_columns.push(column.clone());
    }
    let onchange =
        form.create_url_edit_handler(with_list(&form.url_state, &TEXT_COLUMNS, &toggled_columns));
    html! {
        <label><input type="checkbox" {checked} disabled={toggled_columns.is_empty()} {onchange} />{column}</label>
    }
}
