//! A bounded cache of one computed value for each word of a log.

use rustc_hash::FxHashMap;

const MAX_WORD_COUNT: usize = 1 << 14;
const MAX_WORD_LEN: usize = 64;

pub(crate) struct WordCache<T>(FxHashMap<Box<str>, T>);

impl<T> Default for WordCache<T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<T> WordCache<T> {
    pub(crate) fn get(&self, word: &str) -> Option<&T> {
        self.0.get(word)
    }

    /// Stores `value`, unless `word` exceeds `MAX_WORD_LEN`. A full cache is cleared, since unique identifiers fill it.
    pub(crate) fn insert(&mut self, word: &str, value: T) {
        if self.0.len() == MAX_WORD_COUNT {
            self.0.clear();
        }
        if word.len() <= MAX_WORD_LEN {
            self.0.insert(word.into(), value);
        }
    }
}
