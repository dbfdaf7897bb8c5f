//! Recognizes the logs that would fail tests under a fair dealer too. Such a log can pass an audit, but not fail.

use itertools::Itertools;
use mahjong_tiles::Tile;

use crate::deck::Item;
use crate::error::Problem;
use crate::game::HandName;
use crate::infer::sample::Sample;
use crate::names::{BIDDING, has_keyword};
use crate::options::{Format, LogOptions};
use crate::spec::LogSpec;
use crate::translations as phrases;

pub(super) fn find_selection_bias(spec: &LogSpec, sample: &Sample, options: &LogOptions) -> Option<Problem> {
    let hands = &spec.game.hands;
    let varying_count = hands.iter().filter(|hand| hand.is_sorted && hand.size > hand.min_size + 1).count();
    Some(if varying_count > 1 && !spec.structure.is_fixed() {
        Problem::UnknownFormat("its separators seem to divide one hand by suit; write each hand without them")
    } else if spec.format() == Format::Text && has_wind_position(sample) {
        Problem::UnknownFormat("one position always holds a wind, which may be a seat's name; add a colon after it")
    } else if !sample.is_rare(sample.skipped.played_deals as usize) {
        Problem::NotBlind("some lines are captioned as play, as wins are, and were skipped")
    } else if reveals_hands(spec, sample) {
        Problem::NotBlind("the number of hands that it shows varies while others are hidden, as at a showdown")
    } else if hands.iter().any(|hand| hand.name == HandName::Phrase(phrases::CRIB) && hand.size > 1) {
        Problem::NotBlind("the players selected the crib, so failed tests prove nothing")
    } else if has_bidder(spec, sample, options) {
        Problem::NotBlind("the bidding decided which hand is which, so failed tests prove nothing")
    } else {
        return None;
    })
}

/// Returns whether one position of the lines holds a wind in every deal, while the lines differ.
fn has_wind_position(sample: &Sample) -> bool {
    let winds = [Tile::EAST, Tile::SOUTH, Tile::WEST, Tile::NORTH].map(Item::Tile);
    let is_wind = |&label: &u16| winds.contains(&sample.items[usize::from(label)]);
    let lines = sample.records.iter().take(100).map(|record| record.labels().collect_vec()).collect_vec();
    let is_always_wind = |position: usize| lines.iter().all(|line| line.get(position).is_some_and(is_wind));
    !lines.iter().all_equal() && (0..lines[0].len()).any(is_always_wind)
}

/// Returns whether a poker history that hides some hands shows more than the hero's in some deals.
fn reveals_hands(spec: &LogSpec, sample: &Sample) -> bool {
    let seat_counts = sample.records.iter().map(|record| sample.count_seats(record));
    let (min_count, max_count) = seat_counts.minmax().into_option().unwrap_or_default();
    let is_irregular = min_count < max_count || sample.skipped.lines > 0;
    let hides_hands = sample.skipped.hidden_hands > 0 || min_count == 1 && spec.format() == Format::HandHistory;
    hides_hands && max_count > 1 && is_irregular
}

/// Returns whether a hand is named for a role that the bidding assigns, or is a Dou Dizhu hand with the kitty.
fn has_bidder(spec: &LogSpec, sample: &Sample, options: &LogOptions) -> bool {
    let hands = &spec.game.hands;
    let has_landlord = spec.game.deck.size() == 54 && hands.iter().any(|hand| hand.size == 20);
    let mut players = sample.records.iter().take(50).flat_map(|record| &record.hands).map(|hand| &hand.player);
    has_landlord && options.hands.is_none()
        || hands.iter().any(|hand| matches!(&hand.name, HandName::Text(name) if has_keyword(name, BIDDING)))
        || players.any(|name| has_keyword(name, BIDDING))
}
