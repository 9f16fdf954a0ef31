//! The built-in stop lists, and user-supplied stop word files.

use corpus::Language;
use import_types::ImportError;
use import_types::limits::MAX_STOP_WORD_FILE_BYTES;

use crate::encoding::decode_text;

macro_rules! include_stop_lists {
    ($($code:literal)*) => {
        &[$(($code, include_str!(concat!("../stop-words/", $code, ".txt")))),*]
    };
}

/// The project's stop lists, by ISO 639-1 code. A list that starts with `+` patches that of the
/// `stop-words` crate: `word` adds a word and `-word` removes one. Any other list replaces it.
const PROJECT_STOP_LISTS: &[(&str, &str)] = include_stop_lists!(
    "af" "ar" "az" "be" "bg" "bn" "ca" "cs" "da" "de" "el" "eo" "es" "et" "fa" "fi" "fr"
    "gu" "he" "hi" "hr" "hu" "hy" "id" "it" "ja" "ko" "la" "lt" "lv" "mr" "ne" "nl" "no"
    "pl" "pt" "ro" "ru" "sl" "sv" "ta" "th" "tl" "tr" "uk" "ur" "uz" "vi" "zh" "zu"
);

/// Returns the first language in `codes`, with the stop words of all of them.
pub(crate) fn combine_languages(codes: &[String]) -> Language {
    let stop_lists: Vec<String> = codes.iter().map(|code| load_stop_list(code)).collect();
    Language { code: codes.first().cloned().unwrap_or_default(), stop_words: stop_lists.join("\n") }
}

/// Returns the whitespace-separated stop words for the ISO 639-1 `code`.
pub(crate) fn load_stop_list(code: &str) -> String {
    if code == "en" {
        return Language::english().stop_words;
    }
    let project_list = PROJECT_STOP_LISTS
        .iter()
        .find(|(list_code, _)| *list_code == code)
        .map_or("+", |(_, list)| list);
    let Some(patch) = project_list.strip_prefix('+') else { return project_list.to_owned() };
    let (removals, additions): (Vec<&str>, Vec<&str>) =
        patch.split_whitespace().partition(|word| word.starts_with('-'));
    let library_words = stop_words::lookup(code).unwrap_or_default().iter().map(|word| word.trim());
    // Phrases are dropped, because their individual words need not be function words.
    let kept_words = library_words.filter(|word| {
        !word.contains(' ') && !removals.iter().any(|removal| removal[1..] == **word)
    });
    kept_words.chain(additions).collect::<Vec<_>>().join(" ")
}

/// Checks the `size` in bytes of a stop word file before it is loaded.
///
/// # Errors
///
/// [`ImportError::StopWordFileTooLarge`] if `size` exceeds [`MAX_STOP_WORD_FILE_BYTES`].
pub fn check_stop_word_file_size(size: u64) -> Result<(), ImportError> {
    if size > MAX_STOP_WORD_FILE_BYTES as u64 {
        return Err(ImportError::StopWordFileTooLarge);
    }
    Ok(())
}

/// Decodes a stop word file and removes its comments, which start with `#` or `|`.
///
/// # Errors
///
/// [`ImportError::StopWordFileNotText`] if `bytes` is binary.
pub fn parse_stop_word_file(bytes: Vec<u8>) -> Result<String, ImportError> {
    let (text, _) = decode_text(bytes, None).map_err(|_| ImportError::StopWordFileNotText)?;
    let lines: Vec<&str> = text.lines().filter_map(|line| line.split(['#', '|']).next()).collect();
    Ok(lines.join("\n"))
}
