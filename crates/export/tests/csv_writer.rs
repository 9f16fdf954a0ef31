//! The CSV writer, against the `csv` crate as a reference.

use export::csv::{CsvWriter, Dialect};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn plain_dialect_writes_unquoted_numbers_and_empty_fields() {
    let mut writer = CsvWriter::new(Dialect::Plain, ["n", "a", "b", "c", "d", "e"]);
    writer.write_integer(u64::MAX);
    writer.write_floats(&[-1.0, 1e20, 1.5e-9]);
    writer.write_display(20.0);
    writer.write_text("");
    writer.end_row();
    assert_eq!(writer.into_string(), "n,a,b,c,d,e\n18446744073709551615,-1.0,1e20,1.5e-9,20,\n");
}

#[test]
fn spreadsheet_dialect_writes_a_byte_order_mark_and_escapes_formulas() {
    let mut writer = CsvWriter::new(Dialect::Spreadsheet, ["=a", "-1", "b"]);
    writer.write_float(1e20);
    writer.write_probabilities([0.1]);
    writer.write_text("");
    writer.end_row();
    assert_eq!(writer.into_string(), "\u{feff}\"'=a\",-1,\"b\"\n1e+20,0.1,\"\"\n");
}

#[test]
fn take_bytes_empties_the_buffer_between_rows() {
    let mut writer = CsvWriter::new(Dialect::Plain, ["x"]);
    assert_eq!(writer.take_bytes(), b"x\n");
    assert_eq!(writer.buffered_byte_count(), 0);
    writer.write_integer(1);
    writer.end_row();
    assert_eq!(writer.take_bytes(), b"1\n");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// No field can start a formula, which the reference does not escape.
    #[test]
    fn write_text_quotes_like_the_reference(
        fields in prop::collection::vec("([a1.,;\"é][a1e.,;\"é \r\n]{0,6})?", 2..6),
    ) {
        for (dialect, quote_style, prefix) in [
            (Dialect::Plain, csv::QuoteStyle::Necessary, ""),
            (Dialect::Spreadsheet, csv::QuoteStyle::NonNumeric, "\u{feff}"),
        ] {
            let mut reference =
                csv::WriterBuilder::new().quote_style(quote_style).from_writer(Vec::from(prefix));
            reference.write_record(&fields).unwrap();
            let expected = reference.into_inner().unwrap();
            prop_assert_eq!(CsvWriter::new(dialect, &fields).take_bytes(), expected);
        }
    }
}
