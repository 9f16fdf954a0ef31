//! Line-oriented string operations.

/// Yields the same lines as [`str::lines`], using a SIMD search for the line endings.
pub(crate) fn split_lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let Some(end) = memchr::memchr(b'\n', text.as_bytes()) else {
            return Some(std::mem::take(&mut text)).filter(|last_line| !last_line.is_empty());
        };
        let line = &text[..end];
        text = &text[end + 1..];
        Some(line.strip_suffix('\r').unwrap_or(line))
    })
}

/// Returns a prefix of `text` of at most `max_bytes`, which ends at a line ending if possible.
pub(crate) fn take_leading_lines(text: &str, max_bytes: usize) -> &str {
    let prefix = &text[..text.floor_char_boundary(max_bytes)];
    if prefix.len() == text.len() {
        return text;
    }
    prefix.rfind('\n').map_or(prefix, |end| &prefix[..end])
}

/// Whether `text` is empty or all whitespace.
pub(crate) fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}

/// Yields the non-blank lines of `text` with their line numbers, which start at 1.
pub(crate) fn enumerate_nonblank_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(split_lines(text)).filter(|(_, line)| !is_blank(line))
}
