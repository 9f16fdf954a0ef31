//! String interning.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::string_array::StringArray;

/// Assigns consecutive ids to distinct strings, in insertion order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Interner {
    strings: StringArray,
    table: HashTable<u32>,
}

impl Interner {
    #[inline]
    pub(crate) fn find_id(&self, string: &str) -> Option<u32> {
        self.table.find(hash_string(string), |&id| self.strings.get(id as usize) == string).copied()
    }

    /// Returns a new id for `string`, which must not be interned yet.
    pub(crate) fn insert_unique(&mut self, string: &str) -> u32 {
        let id = self.strings.len() as u32;
        self.strings.push(string);
        let rehash = |&id: &u32| hash_string(self.strings.get(id as usize));
        self.table.insert_unique(hash_string(string), id, rehash);
        id
    }
}

#[inline]
fn hash_string(string: &str) -> u64 {
    FxBuildHasher.hash_one(string)
}
