//! The Words tab: the import report, the cleaning rules and the vocabulary.

mod cleaning_preview;
mod cleaning_rules;
mod import_summary;
mod omissions;
mod query;
mod vocabulary;

use cleaning_preview::CleaningPreviewCard;
use cleaning_rules::CleaningRulesCard;
use import_summary::ImportSummaryCard;
use omissions::OmissionsCard;
use protocol::topics::words::GetImportSummary;
use query::use_cleaning_query;
use vocabulary::VocabularyCard;
use yew::prelude::*;

use crate::pages::topics::widgets::read_response;

#[component]
pub fn WordsTab() -> Html {
    let query = use_cleaning_query(GetImportSummary);
    let Ok((_, summary)) = read_response(&query) else { return Html::default() };
    html! {
        <div class="words-tab">
            <div>
                <ImportSummaryCard summary={summary.clone()} />
                <OmissionsCard />
            </div>
            <div>
                <CleaningRulesCard summary={summary.clone()} />
            </div>
            <div>
                <VocabularyCard />
                <CleaningPreviewCard document_count={summary.document_count} />
            </div>
        </div>
    }
}
