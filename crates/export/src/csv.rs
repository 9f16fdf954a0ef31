//! The CSV writer of every download.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};

use csv_core::QuoteStyle;

/// Excel decodes a CSV file as UTF-8 only if it starts with this.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The conventions of a CSV file. Both dialects use commas and end rows with `\n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// For numeric tables: no byte-order mark, quotes only where required, and exponents written
    /// as `1e20`.
    Plain,
    /// For tables with user-supplied text: a byte-order mark, formulas escaped, and exponents
    /// written as `1e+20`. Every non-numeric field is quoted, so that a spreadsheet that also
    /// splits at semicolons keeps it intact.
    Spreadsheet,
}

/// Writes CSV to an in-memory buffer, which the caller may drain between rows.
///
/// Numbers never need quoting, so they are appended to the buffer without being scanned.
///
/// ```
/// use export::csv::{CsvWriter, Dialect};
///
/// let mut writer = CsvWriter::new(Dialect::Plain, ["draw", "x"]);
/// writer.write_integer(1);
/// writer.write_float(0.25);
/// writer.end_row();
/// assert_eq!(writer.into_string(), "draw,x\n1,0.25\n");
/// ```
#[derive(Debug)]
pub struct CsvWriter {
    /// Each field of the current row is followed by a comma, which `end_row` replaces.
    buffer: Vec<u8>,
    dialect: Dialect,
    quoting_rules: csv_core::Writer,
}

impl CsvWriter {
    /// A writer whose buffer holds the `header` row.
    pub fn new(dialect: Dialect, header: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let (prefix, quote_style) = match dialect {
            Dialect::Plain => ("", QuoteStyle::Necessary),
            Dialect::Spreadsheet => (BYTE_ORDER_MARK, QuoteStyle::NonNumeric),
        };
        let quoting_rules = csv_core::WriterBuilder::new().quote_style(quote_style).build();
        let mut writer = Self { buffer: prefix.into(), dialect, quoting_rules };
        for name in header {
            writer.write_text(name.as_ref());
        }
        writer.end_row();
        writer
    }

    /// Appends a text field, quoted and escaped as the dialect requires.
    pub fn write_text(&mut self, text: &str) {
        let text = match self.dialect {
            Dialect::Plain => Cow::Borrowed(text),
            Dialect::Spreadsheet => escape_formula(text),
        };
        if self.quoting_rules.should_quote(text.as_bytes()) {
            self.write_quoted_field(&text);
        } else {
            self.write_raw_field(&text);
        }
    }

    /// Appends the `Display` form of `value` as a text field.
    pub fn write_display(&mut self, value: impl Display) {
        self.write_text(&value.to_string());
    }

    /// Appends an integer field.
    #[inline]
    pub fn write_integer(&mut self, value: u64) {
        self.write_raw_field(itoa::Buffer::new().format(value));
    }

    /// Appends the shortest decimal that parses back to `value`.
    #[inline]
    pub fn write_float(&mut self, value: f64) {
        self.write_shortest_decimal(value);
    }

    /// Appends a field for each of `values`, as [`write_float`](Self::write_float) does.
    #[inline]
    pub fn write_floats(&mut self, values: &[f64]) {
        for &value in values {
            self.write_float(value);
        }
    }

    /// Appends a field for each of `probabilities`, in single precision (about seven digits).
    pub fn write_probabilities(&mut self, probabilities: impl IntoIterator<Item = f32>) {
        for probability in probabilities {
            self.write_shortest_decimal(probability);
        }
    }

    /// Terminates the current row.
    #[inline]
    pub fn end_row(&mut self) {
        self.buffer.pop_if(|last_byte| *last_byte == b',');
        self.buffer.push(b'\n');
    }

    /// The length of the buffer, in bytes.
    pub fn buffered_byte_count(&self) -> usize {
        self.buffer.len()
    }

    /// Returns the buffer and leaves it empty. Call it only between rows.
    pub fn take_bytes(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.buffer)
    }

    /// Writes the buffer to `output` and clears it. Call it only between rows.
    ///
    /// # Errors
    ///
    /// Any error of `output`.
    pub fn flush_rows(&mut self, output: &mut dyn Write) -> io::Result<()> {
        output.write_all(&self.buffer)?;
        self.buffer.clear();
        Ok(())
    }

    /// Returns the buffer as a string.
    pub fn into_string(self) -> String {
        String::from_utf8(self.buffer).expect("all fields are UTF-8")
    }

    /// `ryu` and `zmij` produce the same digits, and differ in the sign of a positive exponent.
    #[inline]
    fn write_shortest_decimal(&mut self, value: impl ryu::Float + zmij::Float) {
        match self.dialect {
            Dialect::Plain => self.write_raw_field(ryu::Buffer::new().format(value)),
            Dialect::Spreadsheet => self.write_raw_field(zmij::Buffer::new().format(value)),
        }
    }

    #[inline]
    fn write_raw_field(&mut self, field: &str) {
        self.buffer.extend_from_slice(field.as_bytes());
        self.buffer.push(b',');
    }

    fn write_quoted_field(&mut self, field: &str) {
        self.buffer.push(b'"');
        let start = self.buffer.len();
        // Escaping at most doubles the length.
        self.buffer.resize(start + 2 * field.len(), 0);
        let (_, _, escaped_length) =
            csv_core::quote(field.as_bytes(), &mut self.buffer[start..], b'"', b'"', true);
        self.buffer.truncate(start + escaped_length);
        self.buffer.extend_from_slice(b"\",");
    }
}

/// Prefixes `text` with an apostrophe if a spreadsheet would evaluate it as a formula.
fn escape_formula(text: &str) -> Cow<'_, str> {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || text.starts_with(['\t', '\r', '\n']);
    let is_number = || text.parse::<f64>().is_ok_and(f64::is_finite);
    if is_formula && !is_number() { format!("'{text}").into() } else { text.into() }
}
