//! The Word and spreadsheet parsers, on generated files.

use import::parsers::{ParserOutput, parse_office_file};
use import_types::ParseError;

use crate::support::build_zip;

fn format_relationship(kind: &str, target: &str) -> String {
    let namespace = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    format!(
        r#"<Relationships><Relationship Id="r" Type="{namespace}/{kind}" Target="{target}"/></Relationships>"#
    )
}

#[test]
fn parse_office_file_extracts_the_visible_text_of_a_word_document() {
    let body = "<w:p><w:r><w:t>Fi</w:t></w:r><w:r><w:t>sh &amp; caf&#233;</w:t><w:tab/>\
        <w:delText>gone</w:delText><w:t>x</w:t></w:r></w:p>\
        <w:p><mc:Fallback><w:t>twice</w:t></mc:Fallback><w:instrText>PAGE</w:instrText>\
        <w:t>Peas</w:t></w:p>";
    let package = build_zip(&[
        ("word/documenttasks/documenttasks1.xml", b""),
        ("word/document.xml", body.as_bytes()),
    ]);
    let expected = ParserOutput::Paragraphs("Fish & café x\n\nPeas\n\n".into());
    assert_eq!(parse_office_file(&package), Ok(expected));
}

#[test]
fn parse_office_file_formats_workbook_dates_as_iso_8601() {
    let workbook = r#"<workbook><sheets><sheet name="Log" r:id="r"/></sheets></workbook>"#;
    let styles =
        r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#;
    let worksheet = concat!(
        r#"<worksheet><sheetData><row><c t="inlineStr"><is><t>Rain</t></is></c>"#,
        r#"<c><v>1999</v></c><c s="1"><v>36526</v></c></row></sheetData></worksheet>"#,
    );
    let package = build_zip(&[
        ("_rels/.rels", format_relationship("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/workbook.xml", workbook.as_bytes()),
        (
            "xl/_rels/workbook.xml.rels",
            format_relationship("worksheet", "worksheets/1.xml").as_bytes(),
        ),
        ("xl/styles.xml", styles.as_bytes()),
        ("xl/worksheets/1.xml", worksheet.as_bytes()),
    ]);
    let result = parse_office_file(&package);
    let Ok(ParserOutput::Sheets(sheets)) = result else { panic!("unexpected {result:?}") };
    assert_eq!(sheets[0].rows[0].iter().collect::<Vec<_>>(), ["Rain", "1999", "2000-01-01"]);
}

#[test]
fn parse_office_file_rejects_a_malformed_file() {
    assert!(matches!(parse_office_file(b"not a package"), Err(ParseError::Malformed { .. })));
}
