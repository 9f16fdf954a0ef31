//! The container of a `.gibbslab` file: a signature, a version, and checksummed sections.
//!
//! Sections are independent, so a file can be concatenated from parts written at different times.
//! Numbers are little-endian, which is the memory layout of every supported platform.

use std::io::{self, Write};

use bytemuck::Pod;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::CheckpointError;

/// The first bytes of a file.
pub const SIGNATURE: &[u8; 8] = b"GIBBSLAB";

/// The format version that is written, and the highest that is read.
pub const VERSION: u32 = 1;

/// The identifier of a section.
pub type Tag = &'static [u8; 4];

const END_TAG: Tag = b"END ";

/// The size of a section's tag and length.
const SECTION_HEADER_BYTES: usize = 8;

pub(crate) fn write_header(output: &mut dyn Write) -> io::Result<()> {
    output.write_all(SIGNATURE)?;
    output.write_all(&VERSION.to_le_bytes())
}

pub(crate) fn write_section(output: &mut dyn Write, tag: Tag, payload: &[u8]) -> io::Result<()> {
    let length = u32::try_from(payload.len()).map_err(io::Error::other)?.to_le_bytes();
    let mut checksum = flate2::Crc::new();
    for bytes in [&tag[..], &length, payload] {
        checksum.update(bytes);
        output.write_all(bytes)?;
    }
    output.write_all(&checksum.sum().to_le_bytes())
}

pub(crate) fn write_json(
    output: &mut dyn Write,
    tag: Tag,
    value: &impl Serialize,
) -> io::Result<()> {
    write_section(output, tag, &serde_json::to_vec(value)?)
}

pub(crate) fn write_numbers<T: Pod>(
    output: &mut dyn Write,
    tag: Tag,
    numbers: &[T],
) -> io::Result<()> {
    write_section(output, tag, bytemuck::cast_slice(numbers))
}

/// Writes the section that terminates a file.
///
/// # Errors
///
/// Fails if `output` does.
pub fn write_end(output: &mut dyn Write) -> io::Result<()> {
    write_section(output, END_TAG, &[])
}

struct Section<'a> {
    tag: &'a [u8],
    payload: &'a [u8],
}

/// The sections of a complete file whose checksums are correct.
pub struct Sections<'a>(Vec<Section<'a>>);

impl<'a> Sections<'a> {
    /// Splits `file` into its sections.
    ///
    /// # Errors
    ///
    /// Fails if the signature, the version or a checksum is wrong, or if `file` is truncated.
    pub fn from_bytes(file: &'a [u8]) -> Result<Self, CheckpointError> {
        let after_signature = file.strip_prefix(SIGNATURE).ok_or(CheckpointError::UnknownFormat)?;
        let (version, mut remaining) = split_u32(after_signature)?;
        match version {
            VERSION => {}
            0 => return Err(CheckpointError::Corrupted),
            _ => return Err(CheckpointError::UnsupportedVersion { version, max_version: VERSION }),
        }
        let mut sections = Vec::new();
        loop {
            let (section, after_section) = split_section(remaining)?;
            if section.tag == END_TAG {
                let is_at_end = after_section.is_empty();
                return is_at_end.then_some(Self(sections)).ok_or(CheckpointError::Corrupted);
            }
            sections.push(section);
            remaining = after_section;
        }
    }

    /// The payloads of all sections with `tag`, in file order.
    pub(crate) fn find_payloads(&self, tag: Tag) -> impl Iterator<Item = &'a [u8]> {
        self.0.iter().filter(move |section| section.tag == tag).map(|section| section.payload)
    }

    fn find_payload(&self, tag: Tag) -> Result<&'a [u8], CheckpointError> {
        self.find_payloads(tag).next().ok_or(CheckpointError::Corrupted)
    }

    pub(crate) fn read_json<T: DeserializeOwned>(&self, tag: Tag) -> Result<T, CheckpointError> {
        serde_json::from_slice(self.find_payload(tag)?).map_err(|_| CheckpointError::Corrupted)
    }

    pub(crate) fn read_numbers<T: Pod>(&self, tag: Tag) -> Result<Vec<T>, CheckpointError> {
        decode_numbers(self.find_payload(tag)?)
    }
}

pub(crate) fn decode_numbers<T: Pod>(bytes: &[u8]) -> Result<Vec<T>, CheckpointError> {
    let is_whole = bytes.len().is_multiple_of(size_of::<T>());
    is_whole.then(|| bytemuck::pod_collect_to_vec(bytes)).ok_or(CheckpointError::Corrupted)
}

/// The section at the start of `bytes`, and the bytes after its checksum.
fn split_section(bytes: &[u8]) -> Result<(Section<'_>, &[u8]), CheckpointError> {
    let (tag, after_tag) = bytes.split_at_checked(4).ok_or(CheckpointError::Truncated)?;
    let (length, after_length) = split_u32(after_tag)?;
    let (payload, after_payload) =
        after_length.split_at_checked(length as usize).ok_or(CheckpointError::Truncated)?;
    let (expected_checksum, after_checksum) = split_u32(after_payload)?;
    let mut checksum = flate2::Crc::new();
    checksum.update(&bytes[..SECTION_HEADER_BYTES + payload.len()]);
    if checksum.sum() != expected_checksum {
        return Err(CheckpointError::Corrupted);
    }
    Ok((Section { tag, payload }, after_checksum))
}

fn split_u32(bytes: &[u8]) -> Result<(u32, &[u8]), CheckpointError> {
    let (number, remaining) = bytes.split_first_chunk().ok_or(CheckpointError::Truncated)?;
    Ok((u32::from_le_bytes(*number), remaining))
}
