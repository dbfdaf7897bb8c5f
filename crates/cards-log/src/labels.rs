//! Converts the words of a log to labels, which number its items in order of appearance.

use deck_audit::MAX_ITEMS;
use rustc_hash::FxHashMap;

use crate::deck::Item;
use crate::error::Problem;
use crate::notation::{Notation, is_hidden, is_placeholder};
use crate::record::LoggedHand;
use crate::word_cache::WordCache;

/// Whether each byte separates the cards of a plain list. A table is faster than a `match`.
const LIST_SEPARATORS: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < table.len() {
        table[byte] = matches!(byte as u8, b' ' | b',' | b'|' | b'"' | b'[' | b']' | b'\n');
        byte += 1;
    }
    table
};

pub(crate) struct LabelTable {
    pub notation: Notation,
    /// The item of each label.
    pub items: Vec<Item>,
    labels_by_item: FxHashMap<Item, u16>,
    /// The labels of each cached word. The list is empty for a word that is not a card.
    labels_by_word: WordCache<Box<[u16]>>,
    /// A faster cache for single cards of one or two bytes, indexed by those bytes.
    labels_by_short_word: Box<[Option<u16>; 1 << 16]>,
}

impl LabelTable {
    pub(crate) fn new(notation: Notation) -> Self {
        Self {
            notation,
            items: Vec::new(),
            labels_by_item: FxHashMap::default(),
            labels_by_word: WordCache::default(),
            labels_by_short_word: vec![None; 1 << 16].try_into().expect("the lengths are equal"),
        }
    }

    pub(crate) fn intern_item(&mut self, item: Item) -> Result<u16, Problem> {
        let label = *self.labels_by_item.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            (self.items.len() - 1) as u16
        });
        if self.items.len() > MAX_ITEMS { Err(Problem::from_item_limit("different labels")) } else { Ok(label) }
    }

    /// Appends the labels of `word` to `labels`, and returns whether `word` parses as cards.
    #[inline]
    pub(crate) fn read_word(&mut self, word: &str, labels: &mut Vec<u16>) -> Result<bool, Problem> {
        self.read_cached_word(word, labels).map_or_else(|| self.read_new_word(word, labels), Ok)
    }

    #[inline]
    fn read_cached_word(&self, word: &str, labels: &mut Vec<u16>) -> Option<bool> {
        if let Some(label) = self.find_short_word(word.as_bytes()) {
            labels.push(label);
            return Some(true);
        }
        let word_labels = self.labels_by_word.get(word)?;
        labels.extend(word_labels);
        Some(!word_labels.is_empty())
    }

    #[inline]
    fn find_short_word(&self, word: &[u8]) -> Option<u16> {
        self.labels_by_short_word[index_short_word(word)?]
    }

    fn read_new_word(&mut self, word: &str, labels: &mut Vec<u16>) -> Result<bool, Problem> {
        // Most words that never recur are deal numbers and times.
        let needs_letters = matches!(self.notation, Notation::Cards | Notation::Tiles);
        if needs_letters && word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'#' | b'-')) {
            return Ok(false);
        }
        let start = labels.len();
        for item in self.notation.parse_word(word).unwrap_or_default() {
            labels.push(self.intern_item(item)?);
        }
        match (&labels[start..], index_short_word(word.as_bytes())) {
            (&[label], Some(index)) => self.labels_by_short_word[index] = Some(label),
            // Words with more than two cards rarely recur, so they are not cached.
            (word_labels @ ([] | [_] | [_, _]), _) => self.labels_by_word.insert(word, word_labels.into()),
            _ => {}
        }
        Ok(labels.len() > start)
    }

    /// The fast path for a plain list of cached cards. For other `text`, returns `false` and leaves `labels` unchanged.
    #[inline]
    pub(crate) fn read_plain_list(&self, text: &str, labels: &mut Vec<u16>) -> bool {
        let is_separator = |byte: u8| LIST_SEPARATORS[usize::from(byte)];
        let label_count = labels.len();
        let mut bytes = text.as_bytes();
        while let [first, ref suffix @ ..] = *bytes {
            if is_separator(first) {
                bytes = suffix;
            } else if let [second, third, ref suffix @ ..] = *suffix
                && is_separator(third)
                && let Some(label) = self.find_short_word(&[first, second])
            {
                labels.push(label);
                bytes = suffix;
            } else {
                let word_len = bytes.iter().take_while(|&&byte| !is_separator(byte)).count();
                if self.read_cached_word(&text[text.len() - bytes.len()..][..word_len], labels) != Some(true) {
                    labels.truncate(label_count);
                    return false;
                }
                bytes = &bytes[word_len..];
            }
        }
        true
    }

    /// Parses `text`, which must contain only cards, and appends its labels to `hand`.
    #[inline]
    pub(crate) fn read_hand(&mut self, text: &str, hand: &mut LoggedHand) -> Result<(), Problem> {
        let is_plain = self.notation != Notation::Phrases && self.read_plain_list(text, &mut hand.labels);
        if is_plain { Ok(()) } else { self.read_words(text, hand) }
    }

    fn read_words(&mut self, text: &str, hand: &mut LoggedHand) -> Result<(), Problem> {
        let start = hand.labels.len();
        for (_, word) in self.notation.split_words(text) {
            if self.read_word(word, &mut hand.labels)? || is_placeholder(word) {
                continue;
            }
            if is_hidden(word) {
                hand.is_hidden = true;
                continue;
            }
            // The whole text may be one name, such as `red joker` or `N/A`.
            hand.labels.truncate(start);
            let is_one_name = self.read_word(text, &mut hand.labels)? || is_placeholder(text);
            return if is_one_name { Ok(()) } else { Err(Problem::from_label(word)) };
        }
        Ok(())
    }
}

#[inline]
fn index_short_word(word: &[u8]) -> Option<usize> {
    match *word {
        // No UTF-8 text contains the byte 0xFF.
        [byte] => Some(u16::from_le_bytes([byte, 0xFF]).into()),
        [first, second] => Some(u16::from_le_bytes([first, second]).into()),
        _ => None,
    }
}
