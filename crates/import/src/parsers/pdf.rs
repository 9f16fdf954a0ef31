//! Extracts the text of a PDF file.
//!
//! PDF stores only positioned glyphs, so words, lines and paragraphs are inferred from the
//! distances between them.

use import_types::ParseError;
use pdf_extract::{Document, MediaBox, OutputDev, OutputError, Transform};

use super::output::{ParseResult, ParserOutput};

/// Extracts the text of each page.
///
/// # Errors
///
/// [`ParseError`] if the file requires a password or is malformed.
pub fn parse_pdf(bytes: &[u8]) -> ParseResult {
    // `load_mem` decrypts a file whose password is empty.
    let document = Document::load_mem(bytes).map_err(ParseError::from_library_error)?;
    if document.is_encrypted() {
        return Err(ParseError::Encrypted);
    }
    let mut collector = TextCollector::default();
    pdf_extract::output_doc(&document, &mut collector).map_err(ParseError::from_library_error)?;
    Ok(ParserOutput::Pages(collector.pages))
}

/// Glyphs on one baseline. Coordinates are in the frame of the text direction.
struct TextLine {
    text: String,
    baseline: f64,
    font_size: f64,
    right_edge: f64,
}

#[derive(Default)]
struct TextCollector {
    pages: Vec<String>,
    /// The lines of the current page.
    lines: Vec<TextLine>,
}

/// Joins the `lines` of a page, with a blank line wherever the spacing exceeds 1.25 times its first
/// quartile.
fn join_lines(lines: &[TextLine]) -> String {
    let spacings: Vec<f64> =
        lines.array_windows().map(|[line, next]| line.baseline - next.baseline).collect();
    let mut positive_spacings: Vec<f64> =
        spacings.iter().copied().filter(|&spacing| spacing > 0.0).collect();
    positive_spacings.sort_by(f64::total_cmp);
    let typical_spacing =
        positive_spacings.get(positive_spacings.len() / 4).copied().unwrap_or_default();
    let mut text = String::new();
    for (line, &spacing) in lines.iter().zip(spacings.iter().chain([&0.0])) {
        text.push_str(line.text.trim());
        text.push_str(if spacing > 1.25 * typical_spacing { "\n\n" } else { "\n" });
    }
    text
}

impl OutputDev for TextCollector {
    fn output_character(
        &mut self,
        transform: &Transform,
        width: f64,
        _spacing: f64,
        font_size: f64,
        glyph: &str,
    ) -> Result<(), OutputError> {
        // Rotate into the text direction, so that rotated pages need no special case.
        let scale = transform.m11.hypot(transform.m12).max(f64::MIN_POSITIVE);
        let cos = transform.m11 / scale;
        let sin = transform.m12 / scale;
        let left_edge = transform.m31 * cos + transform.m32 * sin;
        let baseline = transform.m32 * cos - transform.m31 * sin;
        let font_size = font_size.abs() * scale;
        let right_edge = left_edge + width * font_size;
        match self.lines.last_mut() {
            Some(line)
                if (line.baseline - baseline).abs() < 0.6 * font_size.max(line.font_size) =>
            {
                let starts_word = left_edge > line.right_edge + 0.12 * font_size
                    || left_edge < line.right_edge - 3.0 * font_size;
                if starts_word && !line.text.ends_with(' ') && glyph != " " {
                    line.text.push(' ');
                }
                line.text.push_str(glyph);
                line.right_edge = right_edge;
            }
            _ => self.lines.push(TextLine { text: glyph.into(), baseline, font_size, right_edge }),
        }
        Ok(())
    }

    fn end_page(&mut self) -> Result<(), OutputError> {
        self.pages.push(join_lines(&std::mem::take(&mut self.lines)));
        Ok(())
    }

    fn begin_page(
        &mut self,
        _: u32,
        _: &MediaBox,
        _: Option<(f64, f64, f64, f64)>,
    ) -> Result<(), OutputError> {
        Ok(())
    }

    fn begin_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), OutputError> {
        Ok(())
    }
}
