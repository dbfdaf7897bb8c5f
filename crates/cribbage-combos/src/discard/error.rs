//! The error of discard advice.

use crate::card::CardError;
use crate::players::Players;

/// The reason why some cards are not a dealt hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiscardError {
    /// A card is a joker or appears twice.
    #[error(transparent)]
    Card(#[from] CardError),
    /// The number of cards is not the number that each player is dealt.
    #[error(
        "invalid hand length: expected {} cards for {} players, found {cards}",
        players.cards_dealt(),
        players.count()
    )]
    Size {
        /// The number of players.
        players: Players,
        /// The number of cards given.
        cards: usize,
    },
}
