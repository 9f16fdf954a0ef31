//! Operations that the tests share.

use checkpoint::{Checkpoint, SavedRun};
use engine::Engine;
use engine::api::config::RunConfig;
use engine::api::export::ExportFormat;
use engine::api::ground_truth::SyntheticCorpusConfig;
use engine::api::metadata::{CheckpointSource, RunMetadata};
use engine::api::snapshot::Snapshot;
use import_types::ImportedCollection;

pub fn take_snapshot(engine: &Engine) -> Snapshot {
    engine.run().unwrap().build_snapshot(0)
}

pub fn advance_to_sweep(engine: &mut Engine, target_sweep: u64) -> Snapshot {
    engine.run_mut().unwrap().advance_to_sweep(target_sweep);
    take_snapshot(engine)
}

pub fn train_model(engine: &mut Engine, config: &RunConfig, sweep_count: u64) -> Snapshot {
    engine.start_run(config, |_| ()).unwrap();
    advance_to_sweep(engine, sweep_count)
}

pub fn list_assignments(engine: &Engine) -> Vec<lda::Topic> {
    engine.run().unwrap().model().to_state().assignments
}

pub fn export_file(engine: &Engine, format: ExportFormat) -> Vec<u8> {
    let mut file = Vec::new();
    engine.write_export(format, &mut file).unwrap();
    file
}

pub fn save_file(engine: &mut Engine, metadata: &RunMetadata) -> Vec<u8> {
    let mut file = Vec::new();
    engine.save_documents(&mut file).unwrap();
    engine.save_run(metadata.clone(), &mut file).unwrap();
    file
}

/// A checkpoint in the form in which it passes from the reader worker to the topics worker.
pub struct OpenedFile {
    pub source: CheckpointSource,
    pub metadata: RunMetadata,
    pub config: RunConfig,
    pub synthetic_corpus: Option<SyntheticCorpusConfig>,
    encoded_documents: Vec<u8>,
    encoded_run: Vec<u8>,
}

impl OpenedFile {
    /// The reader worker's steps.
    pub fn from_bytes(file: &[u8]) -> Self {
        assert!(checkpoint::is_checkpoint("file", &file[..file.len().min(4096)]));
        let Checkpoint { documents, run } = checkpoint::read_checkpoint(file).unwrap();
        Self {
            source: (&run).into(),
            metadata: (&run).into(),
            config: (&run).into(),
            synthetic_corpus: None,
            encoded_documents: documents.into_bytes(),
            encoded_run: run.to_bytes(),
        }
    }

    /// The topics worker's steps.
    pub fn try_resume_run(&self) -> Result<Engine, engine::EngineError> {
        let documents = ImportedCollection::from_bytes(self.encoded_documents.clone()).unwrap();
        let mut engine = Engine::new(documents);
        let saved = SavedRun::from_bytes(&self.encoded_run).unwrap();
        engine.resume_run(saved, &self.config, self.synthetic_corpus.as_ref(), |_| ())?;
        Ok(engine)
    }

    pub fn resume_run(&self) -> Engine {
        self.try_resume_run().unwrap()
    }
}
