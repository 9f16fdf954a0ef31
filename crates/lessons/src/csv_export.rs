//! The CSV of a lesson's draws, regenerated from its seed.

use export::csv::{CsvWriter, Dialect};

use crate::error::LessonError;
use crate::experiments::LessonConfig;

/// A chunk ends with the first row that brings it to this size.
const CHUNK_BYTES: usize = 1 << 20;

/// The maximum size of a CSV.
const MAX_GIGABYTES: u32 = 2;

/// Writes a header and the first `row_count` steps of `config` as CSV, with numbers that round-trip.
///
/// Calls `write_chunk(bytes, progress)` for each chunk of about 1 MiB, where `progress` is the
/// fraction of rows written.
///
/// # Errors
///
/// Returns [`LessonError::Config`] if `config` is invalid, [`LessonError::CsvTooLarge`] as soon as
/// the extrapolated size exceeds 2 GB, or the first error of `write_chunk`.
///
/// ```
/// use lessons::experiments::scalar::UniformConfig;
/// use lessons::{LessonConfig, LessonError, export_csv};
///
/// let config = LessonConfig { seed: 1, experiment: UniformConfig { min: 0.0, max: 1.0 }.into() };
/// export_csv(&config, 3, |bytes, _| {
///     assert!(bytes.starts_with(b"draw,x\n1,0."));
///     Ok::<(), LessonError>(())
/// })?;
/// # Ok::<(), LessonError>(())
/// ```
pub fn export_csv<E: From<LessonError>>(
    config: &LessonConfig,
    row_count: u64,
    mut write_chunk: impl FnMut(&[u8], f64) -> Result<(), E>,
) -> Result<(), E> {
    let mut experiment = config.create_experiment().map_err(LessonError::Config)?;
    let mut writer = CsvWriter::new(Dialect::Plain, experiment.build_csv_header());
    let mut written_row_count = 0;
    let mut written_byte_count = 0;
    loop {
        while written_row_count < row_count && writer.buffered_byte_count() < CHUNK_BYTES {
            experiment.run_steps(1);
            written_row_count += 1;
            experiment.write_csv_cells(written_row_count, &mut writer);
            writer.end_row();
        }
        let chunk = writer.take_bytes();
        written_byte_count += chunk.len() as u64;
        let progress = written_row_count as f64 / row_count.max(1) as f64;
        if row_count > 0 && written_byte_count as f64 / progress > f64::from(MAX_GIGABYTES) * 1e9 {
            return Err(LessonError::CsvTooLarge { row_count, max_gigabytes: MAX_GIGABYTES }.into());
        }
        write_chunk(&chunk, progress)?;
        if written_row_count == row_count {
            return Ok(());
        }
    }
}
