//! The worker that parses Word documents and spreadsheets.

fn main() {
    parser_workers::serve_parser(import::parsers::parse_office_file);
}
