//! Labels of showdowns, pots and equity.

use deck_display::text::Escaped;
use deck_display::{Language, Phrase};
use itertools::Itertools;
use poker_cards::equity::Player;
use poker_cards::{BestLow, Notation, Order, Pot, SeatSet, Showdown};

use crate::translations as tr;

const MAX_LABEL_CHAR_COUNT: usize = 36;

/// Returns the labels of what `seat` wins: none, the whole pot, or in hi-lo either half or both.
pub fn list_results(showdown: &Showdown, seat: usize) -> impl Iterator<Item = Phrase> {
    let has_halves = !showdown.low_winners().is_empty();
    let high_labels = if has_halves { [tr::WINS_HIGH, tr::SPLITS_HIGH] } else { [tr::WINS, tr::SPLITS] };
    [(showdown.high_winners(), high_labels), (showdown.low_winners(), [tr::WINS_LOW, tr::SPLITS_LOW])]
        .into_iter()
        .filter(move |(winners, _)| winners.contains(seat))
        .map(|(winners, [wins, splits])| if winners.len() == 1 { wins } else { splits })
}

/// Returns the description of `low`, or "No low".
pub fn describe_low(low: Option<BestLow>, language: Language) -> String {
    low.map_or_else(|| tr::POKER_NO_LOW.get(language).into(), |low| low.rank().describe(language).to_string())
}

/// Returns the name of the pot at `index` of a settlement: "Main pot", "Side pot 1".
pub fn format_pot_name(index: usize, language: Language) -> String {
    if index == 0 { tr::MAIN_POT } else { tr::SIDE_POT }.format(language, &[&index]).to_string()
}

/// Returns the winners of `pot`, numbered from 1: "Seats 1, 3", or "High: Seat 1; low: Seat 2".
pub fn format_pot_winners(pot: &Pot, language: Language) -> String {
    let [high, low] = [pot.high_winners, pot.low_winners].map(|seats| format_seats(seats, language));
    if pot.low_winners.is_empty() { high } else { tr::POT_HALVES.format(language, &[&high, &low]).to_string() }
}

fn format_seats(seats: SeatSet, language: Language) -> String {
    let numbers: Vec<String> = seats.iter().map(|seat| (seat + 1).to_string()).collect();
    let list = numbers.join(if language == Language::English { ", " } else { "、" });
    if seats.len() == 1 { tr::SEAT } else { tr::POT_SEATS }.format(language, &[&list]).to_string()
}

/// Describes a result as exact, or as sampled from `trial_count` deals.
pub fn describe_method(trial_count: Option<u64>, language: Language) -> String {
    match trial_count {
        None => tr::EQUITY_EXACT.get(language).into(),
        Some(1) => tr::EQUITY_SAMPLED_ONE.format(language, &[&1]).to_string(),
        Some(count) => tr::EQUITY_SAMPLED.format(language, &[&count]).to_string(),
    }
}

/// Returns a label for `player`: its cards, the word for a random hand, or `text` escaped and truncated.
pub fn format_player(text: &str, player: &Player, language: Language) -> String {
    match (player, text.char_indices().nth(MAX_LABEL_CHAR_COUNT)) {
        (Player::Cards(cards), _) => {
            let cards = Order::AceHigh.list_descending(*cards);
            cards.iter().map(|card| card.display(Notation::Local(language))).join(" ")
        }
        (Player::Random, _) => tr::EQUITY_RANDOM_HAND.get(language).into(),
        (Player::Range(_), Some((end, _))) => format!("{}…", Escaped(&text[..end])),
        (Player::Range(_), None) => Escaped(text).to_string(),
    }
}
