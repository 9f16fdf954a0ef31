//! File types, archives, directories, ordering and limits.

use std::cell::RefCell;

use import::Importer;
use import_types::limits::{MAX_EXTRACTED_BYTES, MAX_FILE_BYTES};
use import_types::{
    ImportError, ImportOptions, ParseError, ParserKind, SkipReason, UnsupportedFormat,
};

use crate::support::*;

const OLE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";

#[test]
fn crash_tracking_reports_each_archive_entry_and_skips_crashed_paths() {
    thread_local!(static OPENED_PATHS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) });
    let on_open = |path: &str| OPENED_PATHS.with_borrow_mut(|paths| paths.push(path.to_owned()));
    let mut importer = Importer::default().with_crash_tracking(vec!["a.tar/2.txt".into()], on_open);
    let archive = build_tar(&[("1.txt", b"Rain"), ("2.txt", b"Snow"), ("3.txt", b"Fog")]);
    importer.add_file("a.tar", archive).unwrap();
    let imported = importer.finish().unwrap();
    assert_eq!(collect_texts(&imported), ["Rain", "Fog"]);
    assert_eq!(imported.report.skipped[0].reason, SkipReason::ReaderCrashed);
    OPENED_PATHS.with_borrow_mut(Vec::dedup);
    assert_eq!(OPENED_PATHS.take(), ["a.tar", "a.tar/1.txt", "a.tar/2.txt", "a.tar/3.txt"]);
}

#[test]
fn import_is_independent_of_archive_format_and_file_order() {
    let reversed: Vec<_> = DIRECTORY_TREE.iter().rev().copied().collect();
    for imported in [
        import_files(DIRECTORY_TREE),
        import_files(&reversed),
        import_file("a.zip", build_zip(DIRECTORY_TREE)),
        import_file("a.TAR", build_tar(&reversed)),
        import_file("a.tar.gz", compress_gzip(&build_tar(DIRECTORY_TREE))),
    ] {
        assert_eq!(
            collect_names(&imported),
            ["notes/land/b.txt", "notes/sea/2.txt", "notes/sea/10.txt"]
        );
        assert_eq!(collect_texts(&imported), ["horses", "herring", "whales"]);
        assert_eq!(collect_column(&imported, "label"), ["land", "sea", "sea"]);
        assert_eq!(imported.report.skipped.len(), 2);
    }
}

#[test]
fn import_labels_files_by_archive_name_if_there_are_several_archives() {
    let cats = build_zip(&[("1.txt", b"purr")]);
    let dogs = build_zip(&[("1.txt.gz", &compress_gzip(b"bark"))]);
    let imported = import_files(&[("cats.zip", &cats), ("dogs.zip", &dogs)]);
    assert_eq!(collect_names(&imported), ["cats.zip/1.txt", "dogs.zip/1.txt"]);
    assert_eq!(collect_column(&imported, "label"), ["cats", "dogs"]);
}

#[test]
fn import_reports_unreadable_files_and_continues() {
    let truncated_tar = &build_tar(&[("whole.txt", b"whole"), ("cut.txt", &[b'x'; 2000])])[..2000];
    let imported = import_files(&[
        ("a.txt", b"fine"),
        ("b.zip", b"PK\x03\x04broken"),
        ("c.bin", &[1, 2, 3, 0]),
        ("d.tar", truncated_tar),
        ("e.txt", b" \n"),
    ]);
    assert_eq!(collect_texts(&imported), ["fine", "whole"]);
    let find_reason =
        |path: &str| &imported.report.skipped.iter().find(|file| file.path == path).unwrap().reason;
    for path in ["b.zip", "d.tar/cut.txt"] {
        assert!(matches!(find_reason(path), SkipReason::Parse(ParseError::Malformed { .. })));
    }
    assert_eq!(find_reason("c.bin"), &SkipReason::Binary);
    assert_eq!(find_reason("e.txt"), &SkipReason::Empty);
}

#[test]
fn import_limits_archive_nesting_depth() {
    let nested = (0..6).fold(b"deep".to_vec(), |bytes, _| compress_gzip(&bytes));
    assert_eq!(expect_skip_reason("a.gz", nested), SkipReason::NestedTooDeep);
}

#[test]
fn import_rejects_oversized_input_before_expanding_it() {
    let import_declared_size = |size: usize| {
        let mut header = tar::Header::new_gnu();
        header.set_path("big.txt").unwrap();
        header.set_size(size as u64);
        header.set_cksum();
        try_import(ImportOptions::default(), &[("a.tar", header.as_bytes())]).unwrap_err()
    };
    assert_eq!(
        import_declared_size(MAX_FILE_BYTES + 1),
        ImportError::FileTooLarge { path: "a.tar/big.txt".into() }
    );
    assert_eq!(import_declared_size(MAX_EXTRACTED_BYTES + 1), ImportError::ArchivesTooLarge);
    let counts: Files = &[("a.ldac", b"1 0:4000000000"), ("a.vocab", b"word")];
    assert_eq!(try_import(ImportOptions::default(), counts), Err(ImportError::TextTooLarge));
}

#[test]
fn file_type_detection_selects_the_parser_by_signature() {
    let package = build_zip(&[("[Content_Types].xml", b"")]);
    for (path, bytes, expected) in [
        ("paper", b"%PDF-1.7".as_slice(), ParserKind::Pdf),
        ("report", &package, ParserKind::Office),
        ("a.xls", OLE_SIGNATURE, ParserKind::Office),
    ] {
        let mut importer = Importer::default();
        importer.add_file(path, bytes.to_vec()).unwrap();
        assert_eq!(importer.take_parse_jobs()[0].parser, expected, "{path}");
    }
}

#[test]
fn file_type_detection_reports_unsupported_formats() {
    for (path, bytes, format) in [
        ("a.doc", OLE_SIGNATURE, UnsupportedFormat::LegacyDocument),
        ("a.txt", b"{\\rtf1 text}", UnsupportedFormat::LegacyDocument),
        ("a.pptx", b"PK\x03\x04", UnsupportedFormat::OfficePackage),
        ("a.7z", b"7z", UnsupportedFormat::Archive),
    ] {
        assert_eq!(expect_skip_reason(path, bytes), SkipReason::Unsupported { format }, "{path}");
    }
}

#[test]
fn file_type_detection_accepts_text_that_resembles_a_signature() {
    // The tar signature "ustar" is at offset 257.
    let recipe = format!("{}mustard{}", "Add ".repeat(64), " and stir".repeat(40));
    for text in [recipe.as_str(), "%PDFLaTeX source", "BMW and MZ", "MZ motorcycles"] {
        let imported = import_with_options(create_unsplit_options(), "a.xls", text);
        assert_eq!(collect_texts(&imported), [text]);
    }
}
