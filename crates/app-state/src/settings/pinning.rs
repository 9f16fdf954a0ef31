//! Pinning makes a word a seed word of one topic, without restarting the chain.

use lda::ModelKind;
use protocol::topics::variant::ModelVariant;
use protocol::topics::{ModelSettings, RunConfig};

use super::variant::{MODEL, SEED_WORDS, format_seed_words, trim_unseeded_topics};
use crate::url_state::{Choice, Setting, UrlState};

/// Any other change of the seed words restarts the chain, so that topics can form around them.
pub const PINNED_WORD: Setting<String> = Setting {
    name: "pin",
    label: "Pinned word",
    hint: "The chain goes on when only this seed word changes.",
    parse: |text| Ok(text.to_owned()),
};

/// Whether `previous` and `next` differ only in `pinned_words` and in the names of seeded topics.
pub fn can_continue_chain(previous: &RunConfig, next: &RunConfig, pinned_words: &[String]) -> bool {
    let normalize_model = |model: &ModelSettings| {
        let mut variant = model.variant.clone();
        variant.seed_names.clear();
        variant.seed_words = remove_seed_words(&variant, pinned_words);
        if variant.kind.capabilities().uses_seed_words && variant.seed_words.is_empty() {
            variant = ModelVariant::default();
        }
        ModelSettings { variant, ..model.clone() }
    };
    let previous_variant = &previous.model.variant;
    let next_variant = &next.model.variant;
    let changes_strength = previous_variant.kind == next_variant.kind
        && previous_variant.seed_strength != next_variant.seed_strength;
    previous.cleaning == next.cleaning
        && !changes_strength
        && normalize_model(&previous.model) == normalize_model(&next.model)
}

pub fn is_pinned(config: &RunConfig, word: &str) -> bool {
    let mut seed_words = config.model.variant.seed_words.iter().flatten();
    seed_words.any(|seed_word| is_same_word(seed_word, word))
}

/// A copy of `url` in which `word` seeds only `topic`, or no topic if that is `None`. The URL names
/// the word, so that returning to it through the browser's history also continues the chain.
#[must_use]
pub fn with_pinned_word(
    url: &UrlState,
    config: &RunConfig,
    word: &str,
    topic: Option<u32>,
) -> UrlState {
    let mut seed_words = remove_seed_words(&config.model.variant, &[word.to_owned()]);
    if let Some(topic) = topic.map(|topic| topic as usize) {
        seed_words.resize(seed_words.len().max(topic + 1), Vec::new());
        seed_words[topic].push(word.to_owned());
    }
    url.with(MODEL.name, ModelKind::Seeded.name())
        .with(SEED_WORDS.name, &format_seed_words(&seed_words))
        .with(PINNED_WORD.name, word)
}

/// A copy of `url` with the model and the seed words of `source`.
#[must_use]
pub fn with_seed_words_from(url: &UrlState, source: &UrlState) -> UrlState {
    url.with_optional(MODEL.name, source.get(MODEL.name))
        .with_optional(SEED_WORDS.name, source.get(SEED_WORDS.name))
}

fn is_same_word(left: &str, right: &str) -> bool {
    left.to_lowercase() == right.to_lowercase()
}

fn remove_seed_words(variant: &ModelVariant, removed_words: &[String]) -> Vec<Vec<String>> {
    let mut seed_words = variant.seed_words.clone();
    for words in &mut seed_words {
        words.retain(|word| !removed_words.iter().any(|removed| is_same_word(word, removed)));
    }
    trim_unseeded_topics(seed_words)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::run_config::read_run_config;
    use crate::url_state::SettingsReader;

    fn parse_config(query: &str) -> RunConfig {
        read_run_config(&mut SettingsReader::new(&UrlState::parse(&format!("#/topics?{query}"))))
    }

    #[test]
    fn can_continue_chain_ignores_only_pinned_words_and_names() {
        let pinned_words = ["Love".to_owned()];
        for (previous, next, expected) in [
            ("", "seed-words=;love", true),
            ("seed-words=time;love", "seed-words=time,love&seed-names=A", true),
            ("seed-words=love", "model=seeded", true),
            ("", "seed-words=time;love", false),
            ("", "seed-words=love&k=3", false),
            ("", "seed-words=love&stop=time", false),
            ("seed-words=love", "seed-words=love&seed-strength=5", false),
        ] {
            let actual =
                can_continue_chain(&parse_config(previous), &parse_config(next), &pinned_words);
            assert_eq!(actual, expected, "{previous} to {next}");
        }
    }

    #[test]
    fn with_pinned_word_moves_the_word_between_topics() {
        let url = UrlState::from_route("topics");
        let config = parse_config("seed-words=time;LOVE");
        let pin_to = |topic| with_pinned_word(&url, &config, "love", topic).to_string();
        assert_eq!(pin_to(Some(2)), "#/topics?model=seeded&seed-words=time;;love&pin=love");
        assert_eq!(pin_to(None), "#/topics?model=seeded&seed-words=time&pin=love");
    }
}
