//! Connects the requests of [`protocol::reader`] to the `import` and `checkpoint` crates.

use import::parsers::decode_parse_result;
use import::{FileHandle, Importer};
use protocol::reader::{
    AddParsedFile, FinishImport, ImportOutput, InputFile, ParseJob, ReadCheckpoint, ReadFiles,
    ReadStopWords,
};
use protocol::topics::persistence::OpenedCheckpoint;
use protocol::{Blob, ProgressStage, RequestError};
use worker_runtime::blobs::{create_blob, read_blob};
use worker_runtime::{Router, create_progress_reporter};

/// The length of the prefix from which a checkpoint is recognized.
const CHECKPOINT_PREFIX_BYTES: i32 = 4096;

pub fn create_router() -> Router<Importer> {
    Router::new(Importer::default())
        .with_route(|_, request| read_checkpoint(request))
        .with_route(read_files)
        .with_route(add_parsed_file)
        .with_route(finish_import)
        .with_route(|_, request| read_stop_words(request))
}

struct BrowserFile(InputFile);

impl FileHandle for BrowserFile {
    fn path(&self) -> &str {
        &self.0.path
    }

    fn size(&self) -> u64 {
        self.0.contents.size()
    }

    fn load_bytes(&self) -> Option<Vec<u8>> {
        read_blob(&self.0.contents).ok()
    }
}

fn read_checkpoint(
    ReadCheckpoint(file): ReadCheckpoint,
) -> Result<Option<OpenedCheckpoint>, RequestError> {
    // An inaccessible file gets an empty prefix here, and `read_files` reports it.
    let prefix = file.contents.to_web().slice_with_i32_and_i32(0, CHECKPOINT_PREFIX_BYTES).ok();
    let prefix = prefix.and_then(|prefix| read_blob(&Blob::from(prefix)).ok()).unwrap_or_default();
    if !checkpoint::is_checkpoint(&file.path, &prefix) {
        return Ok(None);
    }
    report_stage(ProgressStage::OpeningCheckpoint);
    let checkpoint = checkpoint::read_checkpoint(&read_blob(&file.contents)?)?;
    OpenedCheckpoint::from_checkpoint(checkpoint, create_blob).map(Some)
}

fn read_files(importer: &mut Importer, request: ReadFiles) -> Result<Vec<ParseJob>, RequestError> {
    *importer = match request.crashed_paths {
        None => Importer::new(request.options),
        Some(paths) => Importer::new(request.options).with_crash_tracking(paths, |path| {
            report_stage(ProgressStage::OpeningFile { path: path.to_owned() });
        }),
    };
    let files: Vec<BrowserFile> = request.files.into_iter().map(BrowserFile).collect();
    let mut jobs = Vec::new();
    let report_progress = create_progress_reporter(ProgressStage::ReadingFiles);
    importer.add_files::<_, RequestError>(&files, report_progress, |job, original| {
        let contents = match original {
            Some(BrowserFile(file)) => file.contents.clone(),
            None => create_blob(&job.bytes)?,
        };
        jobs.push(ParseJob { parser: job.parser, file: InputFile { path: job.path, contents } });
        Ok(())
    })?;
    Ok(jobs)
}

fn add_parsed_file(importer: &mut Importer, request: AddParsedFile) -> Result<(), RequestError> {
    let result = match request.output {
        Ok(output) => decode_parse_result(&read_blob(&output)?),
        Err(error) => Err(error),
    };
    Ok(importer.add_parsed_file(&request.path, result)?)
}

fn finish_import(importer: &mut Importer, _: FinishImport) -> Result<ImportOutput, RequestError> {
    report_stage(ProgressStage::SplittingDocuments);
    let imported = std::mem::take(importer).finish()?;
    let needs_segmentation = import::needs_segmentation(&imported.collection.texts);
    Ok(ImportOutput { collection: create_blob(&imported.into_bytes())?, needs_segmentation })
}

fn read_stop_words(ReadStopWords(file): ReadStopWords) -> Result<String, RequestError> {
    import::check_stop_word_file_size(file.size())?;
    Ok(import::parse_stop_word_file(read_blob(&file)?)?)
}

/// Reports the start of `stage`. The first report of a reporter is never throttled.
fn report_stage(stage: ProgressStage) {
    create_progress_reporter(stage)(0.0);
}
