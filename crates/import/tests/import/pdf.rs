//! The PDF parser, on generated files.

use import::parsers::{ParserOutput, parse_pdf};
use import_types::ParseError;

/// Returns a one-page PDF file with `content_stream`.
fn build_pdf(content_stream: &str) -> Vec<u8> {
    let objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R\
         /Resources<</Font<</F 5 0 R>>>>>>",
        &format!("<</Length {}>>\nstream\n{content_stream}\nendstream", content_stream.len()),
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ];
    let mut body = "%PDF-1.4\n".to_owned();
    let mut xref_table = "xref\n0 6\n0000000000 65535 f \n".to_owned();
    for (object, number) in objects.iter().zip(1..) {
        xref_table += &format!("{:010} 00000 n \n", body.len());
        body += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    let trailer = format!("trailer\n<</Size 6/Root 1 0 R>>\nstartxref\n{}\n%%EOF", body.len());
    [body, xref_table, trailer].concat().into_bytes()
}

#[test]
fn parse_pdf_infers_words_lines_and_paragraphs_at_any_rotation() {
    for matrix in ["1 0 0 1 50 700", "0 1 -1 0 50 50"] {
        let content_stream = format!(
            "BT /F 10 Tf {matrix} Tm [(Ri) 20 (ver) -300 (bank)] TJ \
             0 -12 Td (runs) Tj 0 -24 Td (Next) Tj ET"
        );
        let expected = ParserOutput::Pages(vec!["River bank\nruns\n\nNext\n".into()]);
        assert_eq!(parse_pdf(&build_pdf(&content_stream)), Ok(expected));
    }
}

#[test]
fn parse_pdf_rejects_a_malformed_file() {
    assert!(matches!(parse_pdf(b"%PDF-1.4 and no more"), Err(ParseError::Malformed { .. })));
}
