//! The errors of configuring a table.

use core::fmt;
use core::ops::RangeInclusive;

use crate::card::{Card, DuplicateCard};
use crate::variant::Variant;

/// A player count that the game does not support.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct PlayersError {
    pub(crate) variant: Variant,
    pub(crate) player_count: usize,
    pub(crate) hand_len: usize,
}

impl fmt::Display for PlayersError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot deal to {} players: {}", self.player_count, self.variant.name())?;
        if self.hand_len != self.variant.hand_len() {
            write!(f, " with {} hole cards", self.hand_len)?;
        }
        write!(f, " takes {}", format_range(self.variant.compute_player_range(self.hand_len)))
    }
}

/// An invalid option of a [`Table`](crate::Table).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// The pack is too small for the player count.
    #[error(transparent)]
    Players(#[from] PlayersError),
    /// The game has no hand of the requested length.
    #[error(
        "invalid hand length {hand_len}: {} deals {} cards to each player",
        variant.name(),
        format_range(variant.hand_lens())
    )]
    HandLen {
        /// The game.
        variant: Variant,
        /// The requested number of cards in a hand.
        hand_len: usize,
    },
    /// The seat index is out of range.
    #[error("invalid seat index {seat}: the table has {player_count} seats, numbered from 0")]
    Seat {
        /// The requested seat.
        seat: usize,
        /// The number of seats.
        player_count: usize,
    },
    /// More cards were given than a hand holds.
    #[error("too many known cards for seat {seat}: expected at most {hand_len}, found {card_count}")]
    HandOverflow {
        /// The seat.
        seat: usize,
        /// The number of cards given.
        card_count: usize,
        /// The number of cards in a hand.
        hand_len: usize,
    },
    /// More cards were given than the board holds.
    #[error(
        "too many known board cards for {}: expected at most {}, found {card_count}",
        variant.name(),
        variant.board_len()
    )]
    BoardOverflow {
        /// The game.
        variant: Variant,
        /// The number of cards given.
        card_count: usize,
    },
    /// A known card is not in the game's pack.
    #[error("{card} is not in the {}-card pack of {}", variant.pack().cards().len(), variant.name())]
    NotInPack {
        /// The card.
        card: Card,
        /// The game.
        variant: Variant,
    },
    /// A known card was given twice.
    #[error(transparent)]
    Duplicate(#[from] DuplicateCard),
}

/// Displays a range of counts as `exactly 3` or `1 to 22`.
pub(crate) fn format_range(range: RangeInclusive<usize>) -> impl fmt::Display {
    fmt::from_fn(move |f| match (range.start(), range.end()) {
        (min, max) if min == max => write!(f, "exactly {max}"),
        (min, max) => write!(f, "{min} to {max}"),
    })
}
