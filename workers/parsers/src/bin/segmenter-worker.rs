//! The worker that segments Chinese, Japanese, Thai and other unspaced scripts into words.

use import::segmentation::segment_words;
use import_types::ImportedCollection;
use protocol::ProgressStage;
use protocol::reader::SegmentWords;
use worker_runtime::blobs::{create_blob, read_blob};
use worker_runtime::{Router, create_progress_reporter, serve_requests};

fn main() {
    serve_requests(Router::new(()).with_route(|(), SegmentWords(collection)| {
        let mut imported = ImportedCollection::from_bytes(read_blob(&collection)?)?;
        let mut report_progress = create_progress_reporter(ProgressStage::Segmenting);
        segment_words(&mut imported.collection, &mut report_progress);
        create_blob(&imported.into_bytes())
    }));
}
