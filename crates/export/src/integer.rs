//! Fast integer output for the line-oriented formats.

use std::io::{self, Write};

/// Writes `value` in decimal, followed by `suffix`. `write!` is several times slower.
pub(crate) fn write_integer(output: &mut impl Write, value: u32, suffix: &[u8]) -> io::Result<()> {
    output.write_all(itoa::Buffer::new().format(value).as_bytes())?;
    output.write_all(suffix)
}
