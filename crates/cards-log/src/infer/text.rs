//! Determines how to read lines of free text.

use itertools::Itertools;

use crate::formats::line::{LineParser, LineSpec, is_wind, strip_comment};
use crate::formats::text::TextSpec;
use crate::infer::boundaries::infer_boundaries;
use crate::infer::column::is_counter;
use crate::labels::LabelTable;
use crate::notation::Notation;

const MAX_LINES: usize = 400;

/// Returns the spec of the lines of `head`, and which of `notations` they use.
pub(super) fn infer_text(head: &str, notations: &[Notation]) -> (TextSpec, Notation) {
    let lines = head.lines().map(|line| strip_comment(line.trim())).filter(|line| !line.is_empty());
    let mut lines = lines.take(MAX_LINES).collect_vec();
    let notation = match *notations {
        [.., Notation::Numbers, Notation::Words] if is_mostly_numbers(&lines) => Notation::Numbers,
        _ => notations[notations.len() - 1],
    };
    lines.retain(|line| notation.split_words(line).any(|(_, word)| notation.parse_word(word).is_some()));

    let first_words = lines.iter().filter_map(|line| Some(notation.split_words(line).next()?.1)).collect_vec();
    let has_leading_caption = are_captions(notation, &first_words);
    let bodies = lines.iter().zip(&first_words).filter_map(|(line, word)| Some(line.split_once(word)?.1));
    let bodies = if has_leading_caption { bodies.collect() } else { lines.clone() };
    let line_spec = LineSpec { boundaries: infer_boundaries(notation, &bodies), has_leading_caption };

    let mut parser = LineParser::new(line_spec);
    let mut labels = LabelTable::new(notation);
    let (mut prefix_count, mut suffix_count) = (0, 0);
    for line in lines.iter().filter_map(|text| parser.parse_line(text, &mut labels).ok()) {
        let (prefix, suffix) = line.split_at_first_card();
        prefix_count += usize::from(!line.runs.is_empty() && prefix.len() > usize::from(has_leading_caption));
        suffix_count += usize::from(!suffix.is_empty());
    }
    // Words that occur in fewer lines than this threshold are titles or typos.
    let is_common = |line_count: usize| line_count > (lines.len() / 20).max(3);
    (TextSpec { line: line_spec, has_prefix: is_common(prefix_count), has_suffix: is_common(suffix_count) }, notation)
}

fn is_mostly_numbers(lines: &[&str]) -> bool {
    let words = lines.iter().flat_map(|line| Notation::Numbers.split_words(line)).collect_vec();
    5 * words.iter().filter(|(_, word)| Notation::Numbers.parse_word(word).is_some()).count() > 2 * words.len()
}

/// Returns whether the first words of the lines are seat winds or deal numbers.
fn are_captions(notation: Notation, first_words: &[&str]) -> bool {
    let is_nearly_all = |count: usize| 10 * count >= 9 * first_words.len();
    let numbers = first_words.iter().filter_map(|word| word.trim_matches(['#', '.']).parse().ok()).collect_vec();
    match notation {
        Notation::Cards => false,
        Notation::Tiles => is_nearly_all(first_words.iter().filter(|word| is_wind(word)).count()),
        _ => is_nearly_all(numbers.len()) && is_counter(&numbers),
    }
}
