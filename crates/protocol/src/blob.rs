//! The contents of a whole file in a message.

use std::rc::Rc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Immutable bytes that are cheap to clone.
///
/// With the feature `web`, a blob can refer to bytes that the browser holds. The page stores and
/// forwards those without copying them into its own memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blob(Storage);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Storage {
    Memory(Rc<[u8]>),
    #[cfg(feature = "web")]
    Browser(web_sys::Blob),
}

impl Blob {
    /// A blob in this program's memory, which needs no browser.
    pub fn from_bytes(bytes: Vec<u8>) -> Self {
        Self(Storage::Memory(bytes.into()))
    }

    /// The length in bytes.
    pub fn size(&self) -> u64 {
        match &self.0 {
            Storage::Memory(bytes) => bytes.len() as u64,
            #[cfg(feature = "web")]
            Storage::Browser(blob) => blob.size() as u64,
        }
    }

    /// The browser's blob with these contents.
    #[cfg(feature = "web")]
    pub fn to_web(&self) -> web_sys::Blob {
        match &self.0 {
            Storage::Browser(blob) => blob.clone(),
            Storage::Memory(bytes) => {
                let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(&bytes[..]));
                web_sys::Blob::new_with_u8_array_sequence(&parts)
                    .expect("a list of one typed array is a valid argument")
            }
        }
    }
}

#[cfg(feature = "web")]
impl From<web_sys::Blob> for Blob {
    fn from(blob: web_sys::Blob) -> Self {
        Self(Storage::Browser(blob))
    }
}

impl Serialize for Blob {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        cfg_select! {
            feature = "web" => serde_wasm_bindgen::preserve::serialize(&self.to_web(), serializer),
            _ => {
                let Storage::Memory(bytes) = &self.0;
                bytes[..].serialize(serializer)
            }
        }
    }
}

impl<'de> Deserialize<'de> for Blob {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        cfg_select! {
            feature = "web" => serde_wasm_bindgen::preserve::deserialize(deserializer)
                .map(|blob| Self(Storage::Browser(blob))),
            _ => Vec::deserialize(deserializer).map(Self::from_bytes),
        }
    }
}
