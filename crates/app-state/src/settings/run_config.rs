//! Converts between a [`RunConfig`] and URL parameters.

use protocol::topics::RunConfig;

use super::cleaning::{format_cleaning_options, read_cleaning_options};
use super::example::with_example_defaults;
use super::model::{format_model_settings, read_model_settings};
use super::variant::format_variant;
use crate::url_state::{SEED, SettingsReader, UrlState};

pub(super) fn read_run_config(reader: &mut SettingsReader) -> RunConfig {
    RunConfig { cleaning: read_cleaning_options(reader), model: read_model_settings(reader) }
}

fn parse_run_config(url: &UrlState) -> Option<RunConfig> {
    let url = with_example_defaults(url);
    let mut reader = SettingsReader::new(&url);
    let config = read_run_config(&mut reader);
    reader.into_result(config).ok()
}

/// A copy of `url` that parses to `config`. If `url` already does, its spelling is kept. Otherwise
/// the parameters of `config` are rewritten, and those that equal their defaults are omitted.
#[must_use]
pub fn with_run_config(url: &UrlState, config: &RunConfig) -> UrlState {
    if parse_run_config(url).as_ref() == Some(config) {
        return url.clone();
    }
    let mut parameters = format_variant(&config.model.variant);
    parameters.extend(format_model_settings(&config.model));
    parameters.extend(format_cleaning_options(&config.cleaning));
    let mut url = url.with(SEED.name, &config.model.seed.to_string());
    for (name, value) in &parameters {
        url = url.with_optional(name, value.as_deref());
    }
    let expected = parse_run_config(&url);
    for (name, _) in &parameters {
        let shorter_url = url.without(name);
        if parse_run_config(&shorter_url) == expected {
            url = shorter_url;
        }
    }
    url
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Together, these set every parameter of a `RunConfig`.
    const QUERIES: [&str; 7] = [
        "seed=0",
        "seed=1&k=7&alpha=50/K&beta=0.01&start=sequential&holdout=0.25&average=20",
        "seed=2&learn=mh&burn-in=5&model=uncollapsed&clean=off",
        "seed=3&seed-words=;a,1%252C000;;b&seed-names=;Two;&seed-strength=9&learn=on",
        "seed=4&model=labeled&label-column=My+tags&label-separator=none&background=2",
        "seed=5&stop-list=off&archaic=on&stop=x,y&keep=the&drop-addresses=off&drop-numbers=off",
        "seed=6&model=seeded&min-length=1&min-count=4&max-share=0.3&archaic=off",
    ];

    fn parse_query(query: &str) -> UrlState {
        UrlState::parse(&format!("#/topics?{query}"))
    }

    #[test]
    fn with_run_config_overrides_any_other_config() {
        for query in QUERIES {
            let config = parse_run_config(&parse_query(query)).unwrap();
            for other_query in QUERIES.into_iter().chain(["k=invalid"]) {
                let url = with_run_config(&parse_query(other_query).with("tab", "tune"), &config);
                assert_eq!(parse_run_config(&url).as_ref(), Some(&config), "{url}");
                assert_eq!(url.get("tab"), Some("tune"));
            }
        }
    }

    #[test]
    fn with_run_config_keeps_an_equivalent_url() {
        let url = parse_query(QUERIES[1]);
        assert_eq!(with_run_config(&url, &parse_run_config(&url).unwrap()), url);
    }

    #[test]
    fn with_run_config_omits_defaults_of_the_example() {
        let config = parse_run_config(&parse_query("example=sonnets&k=10&seed=1")).unwrap();
        let url = with_run_config(&parse_query("example=sonnets&beta=3"), &config);
        assert_eq!(url.to_string(), "#/topics?example=sonnets&seed=1&k=10");
    }
}
