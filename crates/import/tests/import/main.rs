//! Tests of the importer through its public interface.

mod archives;
mod batch;
mod languages;
#[cfg(feature = "office")]
mod office;
#[cfg(feature = "pdf")]
mod pdf;
mod robustness;
#[cfg(feature = "segmenter")]
mod segmentation;
mod splitting;
mod support;
mod tables;
mod text;
