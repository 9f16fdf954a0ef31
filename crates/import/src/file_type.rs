//! Detects a file's type from its signature and extension. Extensions alone are often missing or
//! wrong.

use std::io::Cursor;

use file_format::FileFormat;
use import_types::{ParserKind, SkipReason, UnsupportedFormat};

use crate::path::to_lowercase_extension;

/// The length of the longest leading signature that matters here, that of an OLE compound file.
/// A longer prefix would distinguish ZIP-based formats, such as EPUB, that are read as archives.
const SIGNATURE_BYTES: usize = 8;

/// The length of a tar header.
pub(crate) const TAR_HEADER_BYTES: usize = size_of::<tar::Header>();

pub(crate) enum FileType {
    Text,
    Archive(ArchiveFormat),
    /// A document that requires this parser.
    Binary(ParserKind),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum ArchiveFormat {
    Zip,
    Tar,
    Gzip,
}

pub(crate) fn detect_file_type(path: &str, bytes: &[u8]) -> Result<FileType, SkipReason> {
    if bytes.is_empty() {
        return Err(SkipReason::Empty);
    }
    let signature = FileFormat::from_bytes(&bytes[..bytes.len().min(SIGNATURE_BYTES)]);
    let reject_format = |format| Err(SkipReason::Unsupported { format });
    match (signature, to_lowercase_extension(path).as_str()) {
        (FileFormat::Gzip, _) => Ok(FileType::Archive(ArchiveFormat::Gzip)),
        _ if has_tar_header(bytes) => Ok(FileType::Archive(ArchiveFormat::Tar)),
        (FileFormat::PortableDocumentFormat, _) | (_, "pdf") => {
            Ok(FileType::Binary(ParserKind::Pdf))
        }
        (_, "docx" | "xlsx" | "xlsm" | "xlsb" | "ods")
        | (FileFormat::CompoundFileBinary, "xls") => Ok(FileType::Binary(ParserKind::Office)),
        (_, "odt" | "pages" | "pptx" | "odp" | "numbers") => {
            reject_format(UnsupportedFormat::OfficePackage)
        }
        (_, "7z" | "rar" | "bz2" | "xz" | "zst") => reject_format(UnsupportedFormat::Archive),
        (FileFormat::CompoundFileBinary | FileFormat::RichTextFormat, _) => {
            reject_format(UnsupportedFormat::LegacyDocument)
        }
        (FileFormat::Zip, _) if is_office_package(bytes) => {
            Ok(FileType::Binary(ParserKind::Office))
        }
        (FileFormat::Zip, _) | (_, "zip") => Ok(FileType::Archive(ArchiveFormat::Zip)),
        _ => Ok(FileType::Text),
    }
}

/// Whether `bytes` starts with a POSIX or GNU tar header.
pub(crate) fn has_tar_header(bytes: &[u8]) -> bool {
    let header = bytes.get(..TAR_HEADER_BYTES).map(tar::Header::from_byte_slice);
    header.is_some_and(|header| header.as_ustar().is_some() || header.as_gnu().is_some())
}

fn is_office_package(bytes: &[u8]) -> bool {
    zip::ZipArchive::new(Cursor::new(bytes))
        .is_ok_and(|archive| archive.index_for_name("[Content_Types].xml").is_some())
}
