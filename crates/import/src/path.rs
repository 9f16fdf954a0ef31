//! Operations on `/`-separated file paths.

use import_types::SkipReason;

const SYSTEM_FILE_NAMES: [&str; 4] = ["__macosx", "thumbs.db", "desktop.ini", "$recycle.bin"];

const NON_TEXT_EXTENSIONS: [&str; 36] = [
    "png", "jpg", "jpeg", "gif", "bmp", "tif", "tiff", "webp", "heic", "ico", "svg", "psd", "mp3",
    "wav", "m4a", "flac", "ogg", "mp4", "mov", "avi", "mkv", "webm", "ttf", "otf", "woff", "woff2",
    "exe", "dll", "dmg", "iso", "css", "js", "pyc", "opf", "ncx", "lnk",
];

const ARCHIVE_SUFFIXES: [&str; 4] = [".tar.gz", ".tgz", ".tar", ".zip"];

/// Returns the extension of `path` in lower case; empty if there is none.
pub(crate) fn to_lowercase_extension(path: &str) -> String {
    let file_name = path.rsplit('/').next().unwrap_or(path);
    file_name.rsplit_once('.').map_or("", |(_, extension)| extension).to_ascii_lowercase()
}

/// Returns the name of the directory or archive that contains `path`; empty if there is none.
pub(crate) fn extract_parent_name(path: &str) -> &str {
    let name = path.rsplit('/').nth(1).unwrap_or_default();
    strip_archive_suffix(name).unwrap_or(name)
}

/// Returns `name` without its archive extension, or `None` if it has none.
pub(crate) fn strip_archive_suffix(name: &str) -> Option<&str> {
    ARCHIVE_SUFFIXES.into_iter().find_map(|suffix| strip_suffix_ignore_case(name, suffix))
}

/// Like [`str::strip_suffix`], but ignores ASCII case.
pub(crate) fn strip_suffix_ignore_case<'a>(name: &'a str, suffix: &str) -> Option<&'a str> {
    let (stem, tail) = name.split_at_checked(name.len().checked_sub(suffix.len())?)?;
    tail.eq_ignore_ascii_case(suffix).then_some(stem)
}

/// Returns the reason to skip a file based on `path` alone, if any.
pub(crate) fn find_skip_reason(path: &str) -> Option<SkipReason> {
    let is_system_name = |component: &str| {
        component.starts_with('.')
            || component.starts_with("~$")
            || SYSTEM_FILE_NAMES.iter().any(|name| name.eq_ignore_ascii_case(component))
    };
    if path.split('/').any(is_system_name) {
        return Some(SkipReason::SystemFile);
    }
    let extension = to_lowercase_extension(path);
    NON_TEXT_EXTENSIONS.contains(&extension.as_str()).then_some(SkipReason::NotText)
}

/// Returns a key for natural sort order: by component, ignoring ASCII case, with 2 before 10.
/// Distinct paths have distinct keys.
pub(crate) fn to_sort_key(path: &str) -> Vec<u8> {
    let mut key = Vec::with_capacity(2 * path.len() + 8);
    let is_same_class = |left: &u8, right: &u8| left.is_ascii_digit() == right.is_ascii_digit();
    for run in path.as_bytes().chunk_by(is_same_class) {
        if run[0].is_ascii_digit() {
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            key.extend([b'0', digits.len().min(255) as u8]);
            key.extend(digits);
        } else {
            let fold_byte = |&byte: &u8| if byte == b'/' { 1 } else { byte.to_ascii_lowercase() };
            key.extend(run.iter().map(fold_byte));
        }
    }
    key.push(0);
    key.extend(path.as_bytes());
    key
}
