//! The worker that parses PDF files.

fn main() {
    parser_workers::serve_parser(import::parsers::parse_pdf);
}
