//! Splits a line of text into runs of cards and the words around them.

use std::ops::Range;

use crate::error::Problem;
use crate::labels::LabelTable;
use crate::names::{DEAL, METADATA, PLAYER, SEAT, is_filler, is_keyword};
use crate::notation::{Notation, is_hidden, is_number, is_placeholder};
use crate::tokens::{Boundaries, Gap};
use crate::word_cache::WordCache;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LineSpec {
    /// `None` if only words divide a line into hands.
    pub boundaries: Option<Boundaries>,
    /// Whether each line starts with a deal number or a seat's wind, either of which may also parse as a card.
    pub has_leading_caption: bool,
}

/// The keywords that a word matches.
#[derive(Clone, Copy, Default)]
pub(crate) struct WordClass {
    pub is_filler: bool,
    /// Whether a deal number may follow the word, as in `Board 3`.
    pub precedes_deal_number: bool,
    /// Whether a seat number may follow the word, as in `Seat 3`.
    pub precedes_seat_number: bool,
    /// Whether a metadata value may follow the word, as in `pot 30`.
    precedes_value: bool,
    names_player: bool,
}

/// A word that is not a card.
#[derive(Clone, Copy)]
pub(crate) struct Word<'a> {
    pub text: &'a str,
    pub class: WordClass,
}

/// Adjacent cards, and the words since the previous run, as ranges of their [`Line`].
pub(crate) struct Run {
    pub words: Range<usize>,
    pub labels: Range<usize>,
    pub is_hidden: bool,
}

pub(crate) struct Line<'a> {
    pub words: Vec<Word<'a>>,
    pub labels: Vec<u16>,
    pub runs: Vec<Run>,
}

impl<'a> Line<'a> {
    /// Returns the words before the first card, and the words after it.
    pub(crate) fn split_at_first_card(&self) -> (&[Word<'a>], &[Word<'a>]) {
        self.words.split_at(self.runs.first().map_or(self.words.len(), |run| run.words.end))
    }
}

pub(crate) struct LineParser {
    spec: LineSpec,
    classes: WordCache<WordClass>,
}

impl LineParser {
    pub(crate) fn new(spec: LineSpec) -> Self {
        Self { spec, classes: WordCache::default() }
    }

    pub(crate) fn parse_line<'a>(&mut self, text: &'a str, table: &mut LabelTable) -> Result<Line<'a>, Problem> {
        let mut line = Line { words: Vec::new(), labels: Vec::with_capacity(64), runs: Vec::new() };
        if self.spec == LineSpec::default() && table.read_plain_list(text, &mut line.labels) {
            line.runs.extend(line.labels.first().map(|_| Run {
                words: 0..0,
                labels: 0..line.labels.len(),
                is_hidden: false,
            }));
            return Ok(line);
        }
        let notation = table.notation;
        let mut tokens = notation.split_words(strip_comment(text)).peekable();
        while let Some((gap, word)) = tokens.next() {
            let words = line.runs.last().map_or(0, |run| run.words.end)..line.words.len();
            let starts_run = line.runs.is_empty() || !words.is_empty() || self.is_boundary(gap);
            let is_leading = self.spec.has_leading_caption && line.runs.is_empty() && line.words.is_empty();
            // A blackjack total, as in `K 5 7 (22)`.
            let is_total = notation == Notation::Ranks && gap == Gap::Bracket && text.contains(&format!("({word})"));
            let previous = line.words[words.clone()].last();
            let is_caption = is_leading
                || is_total && is_number(word)
                || starts_run && self.is_caption(notation, previous, (gap, word), tokens.peek());
            let label_count = line.labels.len();
            let is_card = !is_caption && table.read_word(word, &mut line.labels)?;
            if is_card || is_hidden_card(word) {
                if starts_run {
                    line.runs.push(Run { words, labels: label_count..label_count, is_hidden: false });
                }
                let run = line.runs.last_mut().expect("the first card starts a run");
                run.labels.end = line.labels.len();
                run.is_hidden |= !is_card;
            } else if !is_placeholder(word) {
                line.words.push(Word { text: word, class: self.classify_word(word) });
            }
        }
        Ok(line)
    }

    fn is_boundary(&self, gap: Gap) -> bool {
        self.spec.boundaries.is_some_and(|boundaries| boundaries.is_boundary(gap))
    }

    /// Returns whether `word` is part of a caption although it may parse as a card, as in `Deal 5`, `E:` or `JD:`.
    fn is_caption(
        &self,
        notation: Notation,
        previous: Option<&Word<'_>>,
        (gap, word): (Gap, &str),
        next: Option<&(Gap, &str)>,
    ) -> bool {
        let boundaries = self.spec.boundaries;
        let precedes_colon = next.is_some_and(|&(gap, _)| gap == Gap::Colon)
            && boundaries.is_none_or(|boundaries| boundaries.inner_gap != Gap::Colon);
        match notation {
            Notation::Cards => precedes_colon && word.len() == 2 && word.bytes().all(|byte| byte.is_ascii_uppercase()),
            Notation::Tiles => {
                let splits_words = boundaries.is_some_and(|boundaries| boundaries.splits_words);
                (precedes_colon || self.spec.has_leading_caption && splits_words) && is_wind(word)
            }
            _ => {
                let follows_key = previous.is_some_and(|Word { class, .. }| {
                    class.precedes_deal_number || class.precedes_value || class.names_player && gap == Gap::Space
                });
                let is_single_number = || next.is_none_or(|&(gap, next)| self.is_boundary(gap) || !is_number(next));
                precedes_colon || follows_key && is_number(word) && is_single_number()
            }
        }
    }

    fn classify_word(&mut self, word: &str) -> WordClass {
        if !word.contains(char::is_alphabetic) {
            return WordClass::default();
        }
        self.classes.get(word).copied().unwrap_or_else(|| {
            let class = WordClass {
                is_filler: is_filler(word),
                precedes_deal_number: is_keyword(word, DEAL),
                precedes_seat_number: is_keyword(word, PLAYER) || is_keyword(word, SEAT),
                precedes_value: is_keyword(word, METADATA),
                names_player: is_keyword(word, PLAYER),
            };
            self.classes.insert(word, class);
            class
        })
    }
}

/// Excludes `fold` and `***`, which in free text are more often an action and a separator than hidden cards.
fn is_hidden_card(word: &str) -> bool {
    word.len() <= 4 && !word.starts_with(['*', 'f', 'F']) && is_hidden(word)
}

pub(crate) fn is_wind(word: &str) -> bool {
    matches!(word, "E" | "S" | "W" | "N" | "东" | "東" | "南" | "西" | "北")
}

/// Returns whether `text` starts a comment. `#12` is a deal number.
pub(crate) fn is_comment(text: &str) -> bool {
    let is_comment_start = |c: char| c == ' ' || c == '#' || c.is_alphabetic();
    text.starts_with("//") || text.strip_prefix('#').is_some_and(|suffix| suffix.starts_with(is_comment_start))
}

/// Removes a comment line, or a comment after the cards.
pub(crate) fn strip_comment(text: &str) -> &str {
    if is_comment(text) {
        return "";
    }
    let starts_comment = |&index: &usize| {
        let comment = text[index..].strip_prefix("# ").filter(|_| text[..index].ends_with(' '));
        comment.is_some_and(|comment| !comment.starts_with(|c: char| c.is_ascii_digit()))
    };
    &text[..memchr::memchr_iter(b'#', text.as_bytes()).find(starts_comment).unwrap_or(text.len())]
}
