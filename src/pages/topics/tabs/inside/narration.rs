//! The sentence that explains each stage of a token update.

use app_state::numbers::format_count;
use protocol::topics::inspection::TokenStep;

use super::stage::Stage;

/// `stage` is `None` for a preview. `samples_parameters` is the model's capability of that name.
pub fn describe_stage(step: &TokenStep, stage: Option<Stage>, samples_parameters: bool) -> String {
    let word = &step.word;
    let (uniform, drawn_topic) = step.drawn.unwrap_or((0.0, step.previous_topic));
    let old = step.previous_topic + 1;
    let new = drawn_topic + 1;
    match stage {
        None | Some(Stage::ComputeWeights) if samples_parameters => format!(
            "θ and φ are drawn (⇝) from counts that still hold “{word}” in topic {old}. A weight is their product."
        ),
        Some(Stage::Remove) if samples_parameters => format!(
            "“{word}” leaves topic {old}, but only after θ and φ are drawn from counts that hold it there."
        ),
        None => format!(
            "“{word}” is in topic {old}. Left out of the counts, it would weigh the topics like this."
        ),
        Some(Stage::Remove) => {
            let changes = describe_count_changes(step, step.previous_topic, [1, 0]);
            format!("“{word}” leaves topic {old}, whose counts fall: {changes}")
        }
        Some(Stage::ComputeWeights) => format!(
            "A topic weighs more if the rest of this document uses it, and if it has “{word}” elsewhere."
        ),
        Some(Stage::Draw) => format!(
            "The chances lie end to end, from 0 to 1. The uniform draw u = {uniform:.3} lands on topic {new}."
        ),
        Some(Stage::Add) => {
            let verb = if new == old { "returns".to_owned() } else { format!("moves from {old}") };
            let changes = describe_count_changes(step, drawn_topic, [0, 1]);
            format!("“{word}” {verb} to topic {new}, whose counts rise: {changes}")
        }
    }
}

/// The changes of n_dk, n_kw and n_k for `topic`. `before` and `after` are the token's own
/// contribution to them, 0 or 1.
fn describe_count_changes(step: &TokenStep, topic: u32, [before, after]: [u32; 2]) -> String {
    let term = step.terms.iter().find(|term| term.topic == topic);
    let [document, word, total] = term.map_or([0.0; 3], |term| term.counts).map(|count| {
        let count = count as u32;
        format!("{}\u{a0}→\u{a0}{}", format_count(count + before), format_count(count + after))
    });
    format!("document {document}, word {word}, total {total}.")
}
