//! The settings that decide how files become documents.

use import_types::{ImportOptions, LANGUAGES, SplitMode, TextLayout};
use strum::{IntoStaticStr, VariantArray};

use super::lists::parse_list;
use crate::url_state::{
    Choice, InvalidValue, Setting, SettingsReader, parse_bool, parse_choice, parse_integer,
};

/// The parameter value that selects auto-detection.
pub const AUTO: &str = "auto";

pub const SPLIT: Setting<SplitMode> = Setting {
    name: "split",
    label: "Documents",
    hint: "How the text is cut into documents.",
    parse: parse_choice,
};

impl Choice for SplitMode {
    fn label(self) -> &'static str {
        match self {
            Self::Auto => "Automatic",
            Self::Lines => "One per line",
            Self::Sentences => "One per sentence",
            Self::Paragraphs => "One per paragraph",
            Self::Passages => "Passages",
            Self::Files => "One per file",
        }
    }
}

pub const PASSAGE: Setting<u64> = Setting {
    name: "passage",
    label: "Words in a passage",
    hint: "Roughly: passages end with a paragraph or sentence.",
    parse: |text| parse_integer(text, 10..=100_000),
};

pub const LAYOUT: Setting<TextLayout> = Setting {
    name: "layout",
    label: "Read text files as",
    hint: "A table has a document in each row.",
    parse: parse_choice,
};

impl Choice for TextLayout {
    fn label(self) -> &'static str {
        match self {
            Self::Auto => "Automatic",
            Self::Prose => "Prose",
            Self::Table => "Tables",
        }
    }
}

pub const ENCODINGS: [&str; 24] = [
    "UTF-8",
    "UTF-16LE",
    "UTF-16BE",
    "windows-1252",
    "macintosh",
    "ISO-8859-15",
    "windows-1250",
    "ISO-8859-2",
    "windows-1251",
    "KOI8-R",
    "IBM866",
    "windows-1253",
    "windows-1254",
    "windows-1255",
    "windows-1256",
    "windows-1257",
    "windows-1258",
    "windows-874",
    "GBK",
    "Big5",
    "Shift_JIS",
    "EUC-JP",
    "ISO-2022-JP",
    "EUC-KR",
];

pub const ENCODING: Setting<Option<&str>> = Setting {
    name: "encoding",
    label: "Encoding",
    hint: "Change it if letters with accents look wrong.",
    parse: |text| parse_name_or_auto(text, ENCODINGS),
};

pub const LANGUAGE: Setting<Option<&str>> = Setting {
    name: "language",
    label: "Language",
    hint: "It decides the stop words.",
    parse: |text| parse_name_or_auto(text, LANGUAGES.iter().map(|language| language.code)),
};

pub const SEPARATOR: Setting<Separator> = Setting {
    name: "separator",
    label: "Separator",
    hint: "What stands between a row’s cells.",
    parse: parse_choice,
};

/// The field separator of delimited text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Separator {
    Auto,
    Comma,
    Semicolon,
    Tab,
    Bar,
    Space,
}

impl Separator {
    pub fn from_char(character: Option<char>) -> Self {
        let mut variants = Self::VARIANTS.iter().copied();
        variants.find(|separator| separator.to_char() == character).unwrap_or(Self::Auto)
    }

    fn to_char(self) -> Option<char> {
        match self {
            Self::Auto => None,
            Self::Comma => Some(','),
            Self::Semicolon => Some(';'),
            Self::Tab => Some('\t'),
            Self::Bar => Some('|'),
            Self::Space => Some(' '),
        }
    }
}

impl Choice for Separator {
    fn label(self) -> &'static str {
        self.name()
    }
}

pub const HEADER: Setting<bool> = Setting {
    name: "header",
    label: "The first row names the columns",
    hint: "",
    parse: parse_bool,
};

pub const TEXT_COLUMNS: Setting<Vec<String>> = Setting {
    name: "text-columns",
    label: "Columns of text",
    hint: "",
    parse: |text| Ok(parse_list(text)),
};

pub const BOILERPLATE: Setting<bool> = Setting {
    name: "boilerplate",
    label: "Keep boilerplate",
    hint: "Mail headers, Project Gutenberg’s licence, running heads.",
    parse: parse_bool,
};

/// The item of `names` that equals `text` in any letter case, or `None` for [`AUTO`].
fn parse_name_or_auto(
    text: &str,
    names: impl IntoIterator<Item = &'static str>,
) -> Result<Option<&'static str>, InvalidValue> {
    let choices: Vec<&str> = [AUTO].into_iter().chain(names).collect();
    match choices.iter().copied().find(|name| name.eq_ignore_ascii_case(text)) {
        Some(AUTO) => Ok(None),
        Some(name) => Ok(Some(name)),
        None => Err(InvalidValue::UnknownChoice { choices }),
    }
}

pub(super) fn read_import_options(reader: &mut SettingsReader) -> ImportOptions {
    let default = ImportOptions::default();
    ImportOptions {
        separator: reader.get(&SEPARATOR).and_then(Separator::to_char),
        split: reader.get(&SPLIT).unwrap_or_default(),
        passage_word_count: reader
            .get(&PASSAGE)
            .map_or(default.passage_word_count, |count| count as u32),
        encoding: reader.get(&ENCODING).flatten().map(str::to_owned),
        language: reader.get(&LANGUAGE).flatten().map(str::to_owned),
        layout: reader.get(&LAYOUT).unwrap_or_default(),
        has_header: reader.get(&HEADER),
        text_columns: reader.get(&TEXT_COLUMNS).unwrap_or_default(),
        keep_boilerplate: reader.get(&BOILERPLATE).unwrap_or(default.keep_boilerplate),
    }
}
