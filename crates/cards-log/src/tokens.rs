//! Splits text into words, and classifies the separators between them.

use deck_display::text::is_separator;

use crate::deck::Item;
use crate::notation::{Notation, SUIT_MARKS, is_placeholder, parse_long_name};

/// The length of the longest suffix of a card as a tuple: `', suit='Diamonds')`.
const MAX_TUPLE_LEN: usize = 20;

/// The kind of separator between two words, in ascending order of precedence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Gap {
    None,
    Space,
    WideSpace,
    Comma,
    Semicolon,
    Bar,
    Bracket,
    Colon,
}

impl Gap {
    pub(crate) fn without_padding(self, has_padding: bool) -> Self {
        if has_padding && self == Self::WideSpace { Self::Space } else { self }
    }
}

/// The separators that divide a text into hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Boundaries {
    /// The gap between the cards of one hand. Any other gap starts a hand.
    pub inner_gap: Gap,
    /// Whether each word is a hand, as in `AsKd QhJh`.
    pub splits_words: bool,
    /// Whether repeated spaces are alignment padding, and so are equivalent to one space.
    pub has_padding: bool,
}

impl Boundaries {
    pub(crate) fn is_boundary(self, gap: Gap) -> bool {
        self.splits_words || gap.without_padding(self.has_padding) != self.inner_gap
    }
}

impl Notation {
    /// Splits `text` into words, each with the gap before it.
    pub(crate) fn split_words(self, text: &str) -> Words<'_> {
        Words { notation: self, text, position: 0 }
    }

    /// Parses the whole of `cell`, which must contain only cards.
    pub(crate) fn parse_cell(self, cell: &str) -> Option<Vec<Item>> {
        let words = self.split_words(cell).filter(|(_, word)| !is_placeholder(word));
        let items: Option<Vec<_>> = words.map(|(_, word)| self.parse_word(word)).collect();
        // The whole cell may be one name, such as `red joker`.
        items.map(|items| items.concat()).or_else(|| self.parse_word(cell)).filter(|items| !items.is_empty())
    }
}

pub(crate) struct Words<'a> {
    notation: Notation,
    text: &'a str,
    position: usize,
}

impl<'a> Iterator for Words<'a> {
    type Item = (Gap, &'a str);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let mut gap = Gap::None;
        while let (Some(next_gap), char_len) = self.classify_char()? {
            gap = if (gap, next_gap) == (Gap::Space, Gap::Space) { Gap::WideSpace } else { gap.max(next_gap) };
            self.position += char_len;
        }
        let start = self.position;
        while let Some((next_gap, char_len)) = self.classify_char() {
            match next_gap.map_or(char_len, |_| self.measure_connector(start)) {
                0 => break,
                length => self.position += length,
            }
        }
        Some((gap, &self.text[start..self.position]))
    }
}

impl Words<'_> {
    /// Returns the gap class of the current character, if it is a separator, and its length in bytes.
    #[inline(always)]
    fn classify_char(&self) -> Option<(Option<Gap>, usize)> {
        let bytes = self.text.as_bytes();
        if bytes.get(self.position)?.is_ascii_alphanumeric() {
            return Some((None, 1));
        }
        let c = self.text[self.position..].chars().next()?;
        let is_between = |is_match: fn(&u8) -> bool| {
            bytes[..self.position].last().is_some_and(is_match) && bytes.get(self.position + 1).is_some_and(is_match)
        };
        let gap = match c {
            ' ' | '\'' if self.notation == Notation::Phrases && is_between(u8::is_ascii_alphanumeric) => None,
            ' ' => Some(Gap::Space),
            // Dates and times must not parse as numbered cards.
            '/' | ':' if !self.notation.is_named() && is_between(u8::is_ascii_alphanumeric) => None,
            '-' | '+' if is_between(|&byte| byte == b' ') => Some(Gap::Bar),
            ',' | '，' | '、' => Some(Gap::Comma),
            ';' | '；' | '\t' => Some(Gap::Semicolon),
            '|' | '/' | '｜' => Some(Gap::Bar),
            ':' | '=' | '：' => Some(Gap::Colon),
            '[' | ']' | '(' | ')' | '{' | '}' | '【' | '】' | '（' | '）' => Some(Gap::Bracket),
            '"' | '\'' => Some(Gap::None),
            _ => is_separator(c).then_some(Gap::Space),
        };
        Some((gap, c.len_utf8()))
    }

    /// Returns the length of the separator within the word from `start`, or 0.
    ///
    /// Such words are `Ace of Spades`, `♠ AKQ`, and the contents of `('A', 'Spades')`.
    #[inline]
    fn measure_connector(&self, start: usize) -> usize {
        let (word, suffix) = (&self.text[start..self.position], &self.text.as_bytes()[self.position..]);
        let is_holding = |text: &[u8]| {
            let length = text.iter().take_while(|byte| b"AKQJT9876543210-".contains(byte)).count();
            length > 0 && text.get(length).is_none_or(|byte| b" \t,;|".contains(byte))
        };
        match suffix {
            _ if self.notation != Notation::Cards => 0,
            [b' ', b'o' | b'O', b'f' | b'F', b' ', ..] => 4,
            [b' ' | b':', text @ ..] if word.strip_prefix(SUIT_MARKS) == Some("") && is_holding(text) => 1,
            [b'\'' | b'"' | b',', ..] => {
                let length = suffix.iter().take(MAX_TUPLE_LEN).position(|&byte| byte == b')').unwrap_or(0);
                if parse_long_name(&self.text[start..self.position + length]).is_some() { length } else { 0 }
            }
            _ => 0,
        }
    }
}
