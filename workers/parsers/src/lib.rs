//! The route shared by the parser workers. Each binary links one parser, so the page downloads
//! only the parsers that its files require.

use import::parsers::{ParseResult, encode_parse_result};
use protocol::reader::ParseFile;
use worker_runtime::blobs::{create_blob, read_blob};
use worker_runtime::{Router, serve_requests};

/// Responds to each [`ParseFile`] request with the serialized result of `parse_file`.
pub fn serve_parser(parse_file: fn(&[u8]) -> ParseResult) {
    serve_requests(Router::new(()).with_route(move |(), ParseFile(file)| {
        let result = parse_file(&read_blob(&file)?);
        create_blob(&encode_parse_result(&result))
    }));
}
