//! The settings that decide which tokens are modeled.

use corpus::CleaningOptions;

use super::lists::{format_list, parse_words};
use crate::url_state::{
    Parameter, Setting, SettingsReader, parse_bool, parse_integer, parse_number,
};

pub const CLEAN: Setting<bool> = Setting {
    name: "clean",
    label: "Clean the text",
    hint: "Remove stop words, numbers, and short, rare and very frequent words.",
    parse: parse_bool,
};

pub const STOP_LIST: Setting<bool> =
    Setting { name: "stop-list", label: "Stop words of the language", hint: "", parse: parse_bool };

pub const ARCHAIC: Setting<bool> = Setting {
    name: "archaic",
    label: "Also “thou”, “doth” and the like",
    hint: "",
    parse: parse_bool,
};

pub const ADDRESSES: Setting<bool> = Setting {
    name: "drop-addresses",
    label: "Web and e-mail addresses",
    hint: "",
    parse: parse_bool,
};

pub const NUMBERS: Setting<bool> =
    Setting { name: "drop-numbers", label: "Numbers", hint: "", parse: parse_bool };

pub const MIN_LENGTH: Setting<u64> = Setting {
    name: "min-length",
    label: "Fewest letters",
    hint: "Chinese, Japanese and Korean words are exempt.",
    parse: |text| parse_integer(text, 1..=50),
};

pub const MIN_COUNT: Setting<u64> = Setting {
    name: "min-count",
    label: "Fewest occurrences",
    hint: "Rarer words are removed. If empty, this grows with the corpus.",
    parse: |text| parse_integer(text, 1..=1_000_000),
};

pub const MAX_DOCUMENT_FRACTION: Setting<f64> = Setting {
    name: "max-share",
    label: "Largest share of documents",
    hint: "Words in more are removed, if there are 20 documents or more.",
    parse: |text| parse_number(text, 0.001..=1.0),
};

pub const STOP_WORDS: Setting<Vec<String>> = Setting {
    name: "stop",
    label: "Your stop words",
    hint: "Apart by commas or spaces.",
    parse: |text| Ok(parse_words(text)),
};

pub const KEPT_WORDS: Setting<Vec<String>> =
    Setting { name: "keep", label: "Words to keep", hint: "No rule removes these.", ..STOP_WORDS };

pub(super) fn read_cleaning_options(reader: &mut SettingsReader) -> CleaningOptions {
    let default = CleaningOptions::default();
    CleaningOptions {
        enabled: reader.get(&CLEAN).unwrap_or(default.enabled),
        remove_stop_words: reader.get(&STOP_LIST).unwrap_or(default.remove_stop_words),
        remove_archaic_words: reader.get(&ARCHAIC),
        custom_stop_words: reader.get(&STOP_WORDS).unwrap_or_default(),
        kept_words: reader.get(&KEPT_WORDS).unwrap_or_default(),
        remove_addresses: reader.get(&ADDRESSES).unwrap_or(default.remove_addresses),
        remove_numbers: reader.get(&NUMBERS).unwrap_or(default.remove_numbers),
        min_length: reader.get(&MIN_LENGTH).map_or(default.min_length, |length| length as u32),
        min_count: reader.get(&MIN_COUNT).map(|count| count as u32),
        max_document_fraction: reader
            .get(&MAX_DOCUMENT_FRACTION)
            .unwrap_or(default.max_document_fraction),
    }
}

/// The inverse of [`read_cleaning_options`].
pub(super) fn format_cleaning_options(options: &CleaningOptions) -> Vec<Parameter> {
    let format_bool = |value: bool| if value { "on" } else { "off" };
    vec![
        CLEAN.to_parameter(Some(format_bool(options.enabled))),
        STOP_LIST.to_parameter(Some(format_bool(options.remove_stop_words))),
        ARCHAIC.to_parameter(options.remove_archaic_words.map(format_bool)),
        STOP_WORDS.to_parameter(Some(format_list(&options.custom_stop_words, ","))),
        KEPT_WORDS.to_parameter(Some(format_list(&options.kept_words, ","))),
        ADDRESSES.to_parameter(Some(format_bool(options.remove_addresses))),
        NUMBERS.to_parameter(Some(format_bool(options.remove_numbers))),
        MIN_LENGTH.to_parameter(Some(options.min_length)),
        MIN_COUNT.to_parameter(options.min_count),
        MAX_DOCUMENT_FRACTION.to_parameter(Some(options.max_document_fraction)),
    ]
}
