//! Finds the separators that divide a line or a cell into hands.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::notation::Notation;
use crate::tokens::{Boundaries, Gap};

/// The minimum hand size at which one hand of a deal may have an extra tile, or the kitty.
pub(super) const MIN_LONG_HAND_SIZE: usize = 13;

/// Returns `None` if `texts` have only one kind of separator between their cards.
pub(super) fn infer_boundaries(notation: Notation, texts: &[&str]) -> Option<Boundaries> {
    let count_items = |word: &str| notation.parse_word(word).map_or(0, |items| items.len());
    let measure_words = |text| notation.split_words(text).map(|(gap, word)| (gap, count_items(word))).collect_vec();
    let lines = texts.iter().take(100).map(|&text| measure_words(text));
    let lines = lines.filter(|words| words.iter().any(|&(_, size)| size > 0)).collect_vec();
    let list_gaps = |words: &Vec<(Gap, usize)>| {
        let card_pairs = words.iter().tuple_windows().filter(|((_, left), (_, right))| *left > 0 && *right > 0);
        card_pairs.map(|(_, &(gap, _))| gap).collect_vec()
    };
    let gaps_by_line = lines.iter().map(list_gaps).collect_vec();

    // Repeated spaces are padding, unless every line has the same number of such gaps.
    let mut wide_counts = gaps_by_line.iter().map(|gaps| gaps.iter().filter(|&&gap| gap == Gap::WideSpace).count());
    let has_padding = !notation.is_named() || !wide_counts.all_equal();
    let gaps = gaps_by_line.concat().into_iter().map(|gap| gap.without_padding(has_padding)).collect_vec();
    let (&inner_gap, inner_count) =
        gaps.iter().counts().into_iter().max_by_key(|&(gap, count)| (count, Reverse(gap)))?;
    let has_other_gaps = 5 * (gaps.len() - inner_count) > lines.len();

    // A word is a whole hand if its size is nearly constant, unlike that of a suit such as `123m`.
    let find_size = |words: &Vec<(Gap, usize)>| words.iter().map(|&(_, size)| size).find(|&size| size > 1);
    let sizes = lines.iter().filter_map(find_size).sorted().collect_vec();
    let is_near_median = |&&size: &&usize| match size.abs_diff(sizes[sizes.len() / 2]) {
        0 => true,
        difference => size >= MIN_LONG_HAND_SIZE && (difference == 1 || notation == Notation::Ranks),
    };
    let splits_words = 20 * sizes.iter().filter(is_near_median).count() >= 19 * lines.len();
    (splits_words || has_other_gaps).then_some(Boundaries { inner_gap, splits_words, has_padding })
}
