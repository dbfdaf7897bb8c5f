//! The errors of ranking, showdowns and settlement.

use super::seat_set::SeatSet;
use crate::card::{Card, DuplicateCard};
use crate::card_set::CardSet;
use crate::table_error::format_range;
use crate::variant::Variant;

/// Cards that are not a valid hand of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RankError {
    /// A card occurs twice.
    #[error(transparent)]
    Duplicate(#[from] DuplicateCard),
    /// A card is not in the game's pack.
    #[error("{0} is not in the short deck, which has the ranks six to ace")]
    NotInShortDeck(Card),
    /// The hand has fewer than five or more than seven cards.
    #[error("invalid hand size: expected 5 to 7 cards, found {len} in \"{0}\"", len = .0.len())]
    HandSize(CardSet),
    /// An Omaha hand has fewer than four or more than six hole cards.
    #[error("invalid Omaha hand size: expected 4 to 6 hole cards, found {len} in \"{0}\"", len = .0.len())]
    OmahaHoleSize(CardSet),
    /// An Omaha hand has no board.
    #[error("missing board: an Omaha hand is ranked with a board of 3 to 5 cards")]
    NoBoard,
    /// The board has one, two, or more than five cards.
    #[error("invalid board size: expected 3 to 5 cards, found {len} in \"{0}\"", len = .0.len())]
    BoardSize(CardSet),
    /// A showdown has more than [`SeatSet::CAPACITY`] seats.
    #[error("too many seats: a showdown has at most {}", SeatSet::CAPACITY)]
    TooManySeats,
}

/// Hands and folds that are not a valid showdown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShowdownError {
    /// A hand or the board is invalid.
    #[error(transparent)]
    Rank(#[from] RankError),
    /// No seat has a hand.
    #[error("all seats have folded: a showdown needs at least one live hand")]
    AllFolded,
    /// The index of a folded seat is out of range.
    #[error("invalid seat index {seat}: the deal has {seat_count} seats, numbered from 0")]
    Seat {
        /// The index that was given.
        seat: usize,
        /// The number of seats.
        seat_count: usize,
    },
    /// A hand has a number of hole cards that the game does not deal.
    #[error(
        "invalid hand size for {}: expected {} hole cards, found {} in \"{hole}\"",
        variant.name(), format_range(variant.hand_lens()), hole.len()
    )]
    HoleSize {
        /// The game.
        variant: Variant,
        /// The hole cards.
        hole: CardSet,
    },
    /// Two hands have different numbers of cards.
    #[error(
        "unequal hand sizes: \"{0}\" has {first} cards and \"{1}\" has {second}",
        first = .0.len(),
        second = .1.len()
    )]
    UnequalHands(CardSet, CardSet),
}

/// Bets that cannot be settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettleError {
    /// The number of bets differs from the number of seats.
    #[error("invalid bet count: expected {seat_count} bets, one for each seat, found {bet_count}")]
    BetCount {
        /// The number of bets.
        bet_count: usize,
        /// The number of seats, including folded seats.
        seat_count: usize,
    },
    /// The sum of the bets does not fit in a `u64`.
    #[error("the sum of the bets overflows the maximum of {}", u64::MAX)]
    Overflow,
    /// Several seats are live, and the turn or the river has not been dealt.
    #[error("incomplete board: a contested pot is settled on 5 cards, found {len} in \"{0}\"", len = .0.len())]
    IncompleteBoard(CardSet),
}
