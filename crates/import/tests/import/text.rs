//! Encodings, markup, mail and boilerplate.

use import::Importer;
use import::parsers::{ParserOutput, decode_parse_result, encode_parse_result};
use import_types::{ImportOptions, ParseError, ParserKind, SkipReason};

use crate::support::*;

fn import_text(path: &str, content: impl AsRef<[u8]>) -> String {
    import_with_options(create_unsplit_options(), path, content).collection.texts.get(0).to_owned()
}

#[test]
fn decoding_normalizes_encodings_and_line_endings() {
    let french = "Le café près de l’église était déjà fermé.\nÇa coûte très cher.";
    let utf16: Vec<u8> =
        format!("\u{FEFF}{french}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(import_text("a", utf16), french);
    let with_crlf = french.replace('\n', "\r\n");
    assert_eq!(import_text("a", encoding_rs::WINDOWS_1252.encode(&with_crlf).0), french);
    assert_eq!(import_text("a", format!("\u{FEFF}{}", french.replace('\n', "\r"))), french);

    let russian = "Вечером мы долго гуляли по старому городу и говорили о книгах.";
    assert_eq!(import_text("a", encoding_rs::WINDOWS_1251.encode(russian).0), russian);
    let options = ImportOptions { encoding: Some("koi8-r".into()), ..create_unsplit_options() };
    assert_eq!(collect_texts(&import_with_options(options, "a", b"\xC4\xC1")), ["да"]);
}

#[test]
fn markup_readers_extract_visible_text() {
    let html = "<!DOCTYPE html><style>p{}</style><nav><nav>Home</nav>Menu</nav>\
        <p>Fish &amp; <b>ch</b>ips\n today<script>a<b</script><p>Peas";
    assert_eq!(import_text("page", html), "Fish & chips today\n\nPeas");
    let markdown = "---\nlayout: post\n---\n# Fish\n\nWith *salt* and [peas](https://example.org).";
    assert_eq!(import_text("post.MD", markdown), "Fish\n\nWith salt and peas.");
}

#[test]
fn mail_reader_extracts_subject_and_body() {
    let mail = "From: a@example.org\nSubject: =?utf-8?Q?Caf=C3=A9?=\n\
        Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n\
        b@example.org wrote:\n> Open?\nCl=\nosed.\n";
    assert_eq!(import_text("1", mail).replace('\r', ""), "Café\n\n> Open?\nClosed.");

    let mbox = format!(
        "From a Mon\n{mail}\nFrom here on, no.\n\nFrom b Tue\nFrom: b\nSubject: Tea\n\nHot.\n"
    );
    assert_eq!(collect_column(&import_file("inbox", mbox), "subject"), ["Café", "Tea"]);

    let glossary = "Oak: a tree\nRose: a flower";
    assert_eq!(import_text("terms", glossary), glossary);

    let options = ImportOptions { keep_boilerplate: true, ..create_unsplit_options() };
    assert!(collect_texts(&import_with_options(options, "1", mail))[0].starts_with("From:"));
}

#[test]
fn import_removes_the_gutenberg_license() {
    let book = "Free ebook\n*** START OF THE PROJECT GUTENBERG EBOOK X ***\nThe story.\n\
        *** END OF THE PROJECT GUTENBERG EBOOK X ***\nTerms of use";
    assert_eq!(import_text("book.txt", book), "The story.");
}

#[test]
fn pdf_files_become_parse_jobs_and_lose_page_headers() {
    let mut importer = Importer::new(create_unsplit_options());
    importer.add_file("paper", b"%PDF-1.4".to_vec()).unwrap();
    let parsers: Vec<_> = importer.take_parse_jobs().iter().map(|job| job.parser).collect();
    assert_eq!(parsers, [ParserKind::Pdf]);

    let pages = ["a long exam-", "ple of running", "text."]
        .iter()
        .zip(1..)
        .map(|(body, page_number)| format!("Journal of Tests\n{body}\n- {page_number} -\n"));
    for (path, result) in [
        ("paper", Ok(ParserOutput::Pages(pages.collect()))),
        ("scan.pdf", Ok(ParserOutput::Pages(vec![String::new()]))),
        ("secret.pdf", Err(ParseError::Encrypted)),
    ] {
        importer.add_parsed_file(path, decode_parse_result(&encode_parse_result(&result))).unwrap();
    }
    let imported = importer.finish().unwrap();
    assert_eq!(collect_texts(&imported), ["a long example of running text."]);
    let reasons: Vec<_> = imported.report.skipped.into_iter().map(|file| file.reason).collect();
    assert_eq!(reasons, [SkipReason::NoTextLayer, ParseError::Encrypted.into()]);
}
