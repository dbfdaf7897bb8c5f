//! Determines the notations that a log may use.

use std::collections::HashMap;

use itertools::Itertools;
use poker_cards::Rank;

use crate::deck::Item;
use crate::notation::Notation;

/// The minimum number of distinct cards or tiles. Accidental matches such as `2c` or `E` yield fewer.
const MIN_KIND_COUNT: usize = 17;
const MIN_OFFSUIT_CLASS_COUNT: usize = 8;

/// Lists the notations in which `head` has cards, most specific first.
pub(super) fn list_notations(head: &str) -> Vec<Notation> {
    let words = Notation::Cards.split_words(head).map(|(_, word)| word).counts();
    let count_items = |notation: Notation| -> HashMap<Item, usize> {
        let parsed_words = words.iter().filter_map(|(word, &count)| Some((notation.parse_word(word)?, count)));
        let items = parsed_words.flat_map(|(items, count)| items.into_iter().map(move |item| (item, count)));
        items.into_grouping_map().sum()
    };
    let is_offsuit_class =
        |word: &&&str| word.ends_with(['o', 'O']) && Notation::HandClasses.parse_word(word).is_some();
    if words.keys().filter(is_offsuit_class).count() >= MIN_OFFSUIT_CLASS_COUNT {
        return vec![Notation::HandClasses];
    }

    let word_count: usize = words.values().sum();
    let measure_support = |notation| {
        let counts = count_items(notation);
        let item_count: usize = counts.values().sum();
        (counts.len() >= MIN_KIND_COUNT || 2 * item_count > word_count).then_some((item_count, notation))
    };
    let supported = [Notation::Tiles, Notation::Cards].into_iter().filter_map(measure_support);
    if let Some((_, notation)) = supported.max_by_key(|&(item_count, _)| item_count) {
        return vec![notation];
    }

    let ranks = count_items(Notation::Ranks);
    let has_courts = [Rank::Jack, Rank::Queen, Rank::King].iter().all(|&rank| ranks.get(&Item::Rank(rank)) > Some(&1));
    // The labels `A` to `Z` include the courts too.
    let is_alphabet = ["G", "I", "L"].iter().all(|letter| words.contains_key(letter));
    // Cards remain possible, with ranks and suits in separate columns.
    if has_courts && ranks.len() > Rank::ALL.len() / 2 && !is_alphabet {
        vec![Notation::Cards, Notation::Ranks]
    } else {
        vec![Notation::Cards, Notation::Numbers, Notation::Words]
    }
}

/// Returns whether labels in `rows` contain spaces, as `Red Fox` does. Their first words are then rarely last words.
pub(super) fn has_phrases(rows: &[Vec<String>]) -> bool {
    let cells = rows.iter().skip(1).take(200).flatten();
    let phrases = cells.flat_map(|cell| Notation::Phrases.split_words(cell)).map(|(_, phrase)| phrase);
    let phrases = phrases.filter(|phrase| phrase.contains(' ') && phrase.contains(char::is_alphabetic)).collect_vec();
    let first_words = phrases.iter().map(|phrase| phrase.split(' ').next()).counts();
    let ends_with_first_word = |phrase: &&&str| first_words.contains_key(&phrase.rsplit(' ').next());
    2 * phrases.iter().filter(ends_with_first_word).count() < phrases.len()
}
