//! Saves a run as a checkpoint, and resumes one. `docs/formats.md` describes the file.

mod conversion;
mod resume;
mod save;

pub use resume::resume_run;
pub use save::write_run;
