//! Streams the entries of .zip, .tar, .tar.gz and .gz files.

use std::cell::Cell;
use std::io::{self, BufReader, Cursor, Read};

use flate2::read::MultiGzDecoder;
use import_types::limits::MAX_EXTRACTED_BYTES;
use import_types::{ImportError, ParseError};

use crate::error::ReadError;
use crate::file_type::{ArchiveFormat, TAR_HEADER_BYTES, has_tar_header};
use crate::path::strip_suffix_ignore_case;

/// Inflating large blocks is much faster than inflating a header or a small file at a time.
const INFLATE_BUFFER_BYTES: usize = 1 << 18;

/// A file in an archive, not yet decompressed.
pub(crate) struct ArchiveEntry<'a> {
    /// The path of the archive, followed by the path inside it.
    pub path: String,
    /// The size in bytes that the archive declares, or 0.
    pub declared_size: u64,
    pub reader: Result<&'a mut dyn Read, ParseError>,
    /// The fraction of the archive that precedes this entry.
    pub progress: f64,
}

type EntryVisitor<'a> = &'a mut dyn FnMut(ArchiveEntry) -> Result<(), ImportError>;

/// Calls `visitor` for each regular file of the archive at `path`, until the first error.
pub(crate) fn visit_entries(
    format: ArchiveFormat,
    path: &str,
    bytes: &[u8],
    visitor: EntryVisitor,
) -> Result<(), ReadError> {
    let unread = Cell::new(bytes);
    let get_progress = || 1.0 - unread.get().len() as f64 / bytes.len() as f64;
    match format {
        ArchiveFormat::Zip => visit_zip_entries(path, bytes, visitor),
        ArchiveFormat::Tar => {
            visit_tar_entries(path, &mut SharedSliceReader(&unread), &get_progress, visitor)
        }
        ArchiveFormat::Gzip => {
            let mut decoder = MultiGzDecoder::new(SharedSliceReader(&unread));
            let mut prefix = Vec::new();
            let mut prefix_reader = decoder.by_ref().take(TAR_HEADER_BYTES as u64);
            prefix_reader.read_to_end(&mut prefix).map_err(ReadError::from_library_error)?;
            let reader = &mut BufReader::with_capacity(
                INFLATE_BUFFER_BYTES,
                prefix.as_slice().chain(decoder),
            );
            if has_tar_header(&prefix) {
                return visit_tar_entries(path, reader, &get_progress, visitor);
            }
            let path = strip_suffix_ignore_case(path, ".gz").unwrap_or(path).to_owned();
            Ok(visitor(ArchiveEntry { path, declared_size: 0, reader: Ok(reader), progress: 0.0 })?)
        }
    }
}

fn visit_tar_entries(
    archive_path: &str,
    archive_reader: &mut dyn Read,
    get_progress: &dyn Fn() -> f64,
    visitor: EntryVisitor,
) -> Result<(), ReadError> {
    let mut archive = tar::Archive::new(archive_reader);
    for entry in archive.entries().map_err(ReadError::from_library_error)? {
        let mut entry = entry.map_err(ReadError::from_library_error)?;
        if !entry.header().entry_type().is_file() {
            continue;
        }
        let path = join_entry_path(archive_path, &String::from_utf8_lossy(&entry.path_bytes()));
        let declared_size = entry.size();
        let reader = &mut ExactLengthReader(entry.by_ref().take(declared_size));
        visitor(ArchiveEntry {
            path,
            declared_size,
            reader: Ok(reader),
            progress: get_progress(),
        })?;
    }
    Ok(())
}

fn visit_zip_entries(
    archive_path: &str,
    bytes: &[u8],
    visitor: EntryVisitor,
) -> Result<(), ReadError> {
    let mut archive =
        zip::ZipArchive::new(Cursor::new(bytes)).map_err(ReadError::from_library_error)?;
    if archive.decompressed_size().is_some_and(|size| size > MAX_EXTRACTED_BYTES as u128) {
        return Err(ImportError::ArchivesTooLarge.into());
    }
    for index in 0..archive.len() {
        let raw_entry = archive.by_index_raw(index).map_err(ReadError::from_library_error)?;
        if !raw_entry.is_file() {
            continue;
        }
        let name = raw_entry.name().map_err(ReadError::from_library_error)?;
        let path = join_entry_path(archive_path, &name);
        let declared_size = raw_entry.size();
        let is_encrypted = raw_entry.encrypted();
        drop(raw_entry);

        let progress = index as f64 / archive.len() as f64;
        let mut entry = archive.by_index(index);
        let reader = match &mut entry {
            Ok(entry) => Ok(entry as &mut dyn Read),
            Err(_) if is_encrypted => Err(ParseError::Encrypted),
            Err(error) => Err(ParseError::from_library_error(error)),
        };
        visitor(ArchiveEntry { path, declared_size, reader, progress })?;
    }
    Ok(())
}

/// Joins the two paths with `/`, dropping the empty, `.` and `..` components of `entry_path`.
fn join_entry_path(archive_path: &str, entry_path: &str) -> String {
    let components =
        entry_path.split(['/', '\\']).filter(|component| !matches!(*component, "" | "." | ".."));
    [archive_path].into_iter().chain(components).collect::<Vec<_>>().join("/")
}

/// Reads a slice whose unread length stays observable while a decoder owns the reader.
struct SharedSliceReader<'a, 'b>(&'a Cell<&'b [u8]>);

impl Read for SharedSliceReader<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut unread = self.0.get();
        let byte_count = unread.read(buffer)?;
        self.0.set(unread);
        Ok(byte_count)
    }
}

/// Fails with `UnexpectedEof` if the input ends before its limit, as the last entry of a truncated
/// tar archive does.
struct ExactLengthReader<R>(io::Take<R>);

impl<R: Read> Read for ExactLengthReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.read(buffer)? {
            0 if self.0.limit() > 0 && !buffer.is_empty() => {
                Err(io::ErrorKind::UnexpectedEof.into())
            }
            byte_count => Ok(byte_count),
        }
    }
}
