//! The lines of a tally.

use deck_display::Language;
use itertools::Itertools;
use poker_cards::{Card, Suit};

use crate::deck::Item;
use crate::input::count_newlines;
use crate::notation::{Notation, parse_rank, parse_suit};

/// One line for each item of the largest deck, plus a margin for titles.
const MAX_LINES: usize = deck_audit::MAX_ITEMS + 76;
const MAX_BYTES: usize = 100 * MAX_LINES;
/// The field separators that allow a comma to be a thousands separator.
const SEPARATORS: [char; 4] = [';', '\t', ':', '|'];

pub(crate) struct TallyLine {
    pub number: u64,
    pub fields: Vec<String>,
    text: String,
}

impl TallyLine {
    /// Parses the line as a header of `width` names, each of which may have several words.
    pub(crate) fn list_names(&self, width: usize) -> Vec<&str> {
        let cells = self.text.split([',', ';', '\t', '|']).flat_map(|cell| cell.split("  ")).map(str::trim);
        let candidates =
            [self.fields.iter().map(String::as_str).collect_vec(), cells.filter(|cell| !cell.is_empty()).collect()];
        candidates.into_iter().find(|names| names.len() == width).unwrap_or_default()
    }
}

/// A line that has a label and a number.
pub(crate) struct Entry {
    /// The index of its [`TallyLine`]. Several of those may share a line number in JSON.
    pub line_index: usize,
    pub item: Item,
    /// The value of each field that is an integer and not the label.
    pub integers: Vec<Option<u64>>,
}

impl Entry {
    pub(crate) fn get_integer(&self, field: usize) -> Option<u64> {
        *self.integers.get(field)?
    }
}

/// Returns the lines that are not blank, or `None` if `text` is too long for a tally.
pub(crate) fn split_lines(text: &str) -> Option<Vec<TallyLine>> {
    let text = Some(text).filter(|text| text.len() < MAX_BYTES)?;
    // JSON and Python have the same fields, in one entry or one record for each label.
    let brace_count = text.matches('{').count();
    let (start, terminators): (_, &[char]) = match brace_count {
        0 => (0, &['\n']),
        1 => (text.find('{')?, &['\n', ',']),
        _ => (0, &['}']),
    };
    let mut newline_count = count_newlines(&text[..start]);
    let lines = text[start..].split_inclusive(terminators).map(|segment| {
        let number = 1 + newline_count + count_newlines(&segment[..segment.find('{').unwrap_or(0)]);
        newline_count += count_newlines(segment);
        let text = segment.trim_end_matches(terminators);
        let text = if brace_count > 1 { text.replace(['\n', ','], " ") } else { text.into() };
        TallyLine { number, fields: split_fields(&text), text }
    });
    let lines: Vec<_> = lines.filter(|line| !line.fields.is_empty()).take(MAX_LINES).collect();
    (lines.len() < MAX_LINES).then_some(lines)
}

/// Splits a line into words. Unless the line is CSV, a comma between digits separates thousands or decimals.
fn split_fields(text: &str) -> Vec<String> {
    let (label, suffix) = text.split_at(text.find(|c| c == ',' || SEPARATORS.contains(&c)).unwrap_or(text.len()));
    let is_csv = suffix.starts_with(',')
        && (!label.trim().contains(' ') || label.contains(" of ") && !text.contains(SEPARATORS));
    let mut normalized = String::new();
    let mut is_quoted = false;
    for (index, c) in text.char_indices() {
        is_quoted ^= c == '"';
        let is_in_number = c == ',' && (is_quoted || !is_csv) && normalized.ends_with(|c: char| c.is_ascii_digit());
        match text[index + c.len_utf8()..].bytes().take(4).take_while(u8::is_ascii_digit).count() {
            3 if is_in_number => {}
            1.. if is_in_number => normalized.push('.'),
            _ => normalized.push(c),
        }
    }
    Notation::Cards.split_words(&normalized.replace(" %", "%")).map(|(_, word)| word.into()).collect()
}

/// The syntax of the labels in a tally.
#[derive(Clone, Copy)]
pub(crate) struct Syntax {
    pub notation: Notation,
    /// The field index of a label that may be numeric. Other labels may be in any field.
    pub label_index: usize,
    /// Whether a label may have several lines, as for each day.
    pub has_repeats: bool,
}

/// Parses the lines that have a label and a number. Returns `None` unless most lines do.
pub(crate) fn parse_entries(syntax: Syntax, lines: &[TallyLine]) -> Option<Vec<Entry>> {
    let entries =
        lines.iter().enumerate().filter_map(|(index, line)| parse_entry(syntax, index, &line.fields)).collect_vec();
    let has_few_titles = lines.len() - entries.len() <= 3 + entries.len() / 10;
    let line_counts = entries.iter().map(|entry| &entry.item).counts();
    let is_regular = line_counts.len() == entries.len() || syntax.has_repeats && line_counts.values().all_equal();
    (line_counts.len() >= 4 && has_few_titles && is_regular).then_some(entries)
}

fn parse_entry(Syntax { notation, label_index, .. }: Syntax, line_index: usize, fields: &[String]) -> Option<Entry> {
    let may_be_number = matches!(notation, Notation::Ranks | Notation::Numbers);
    let indices = (0..fields.len()).filter(|&index| !may_be_number || index == label_index);
    let mut labels = indices.filter_map(|index| Some((index, parse_label(notation, &fields[index])?)));
    let (label_index, item) = labels.next().or_else(|| {
        // The rank and the suit may be the first two fields.
        let (Notation::Cards, [first, second, _, ..]) = (notation, fields) else { return None };
        Some((usize::from(parse_suit(first).is_some()), parse_label(notation, &format!("{first}_{second}"))?))
    })?;
    // Counts such as 88 also parse as hand classes.
    let has_one_label = labels.all(|(index, _)| fields[index].parse::<u64>().is_ok());
    let values = fields.iter().enumerate().map(|(index, field)| if index == label_index { "" } else { field });
    let values = values.map(|value| value.trim_matches(['次', '张', '張', 'x', '×']));
    let has_number = values.clone().any(|value| value.starts_with(|c: char| c.is_ascii_digit()));
    let integers = values.map(|value| value.parse().ok());
    (has_one_label && has_number).then(|| Entry { line_index, item, integers: integers.collect() })
}

/// Parses `label`. [`Notation::Words`] denotes the four suits.
fn parse_label(notation: Notation, label: &str) -> Option<Item> {
    let singular = label.strip_suffix("es").filter(|stem| stem.ends_with('x')).unwrap_or(label.trim_end_matches('s'));
    match (notation, notation.parse_word(label).as_deref()) {
        (Notation::Words, _) => parse_suit(label).map(name_suit),
        (Notation::Ranks, Some([joker @ Item::Card(_)])) => Some(joker.clone()),
        (Notation::Ranks, _) => parse_rank(singular).map(Item::Rank),
        (Notation::HandClasses, Some(&[Item::Card(first), Item::Card(second)])) => name_hand_class([first, second]),
        (_, Some([item])) => Some(item.clone()),
        _ => None,
    }
}

pub(crate) fn name_suit(suit: Suit) -> Item {
    Item::Label(suit.name(Language::English).into())
}

pub(crate) fn name_hand_class([first, second]: [Card; 2]) -> Option<Item> {
    let ranks = [first.rank()?, second.rank()?];
    let letters = ranks.iter().sorted_by_key(|rank| rank.ace_high()).rev().map(|rank| rank.letter()).join("");
    let suffix = match (ranks[0] == ranks[1], first.suit() == second.suit()) {
        (true, _) => "",
        (false, true) => "s",
        (false, false) => "o",
    };
    Some(Item::Label(letters + suffix))
}
