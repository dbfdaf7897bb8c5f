//! The error of the computer player.

use cribbage_combos::{Card, CardError, DiscardError, HandError, Players, TranscriptError};

/// The reason why a position cannot occur in a two-player game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The game has more than two players.
    #[error("advice by the scores requires 2 players, found {}", .0.count())]
    Players(Players),
    /// A seat view's `seat` has no entry in its `scores`.
    #[error("invalid seat view: expected 2 scores and a seat below 2")]
    SeatView,
    /// A score has already reached the target.
    #[error("invalid score: expected 0 to {}, found {score}; the game ends at {target}", target - 1)]
    Score {
        /// The score.
        score: u8,
        /// The score that wins.
        target: u8,
    },
    /// A card is a joker, or is in more than one part of the position.
    #[error(transparent)]
    Card(#[from] CardError),
    /// The dealt cards are not a valid hand.
    #[error(transparent)]
    Discard(#[from] DiscardError),
    /// The kept cards are not four distinct cards.
    #[error(transparent)]
    Hand(#[from] HandError),
    /// The played cards are not a valid sequence.
    #[error(transparent)]
    Transcript(#[from] TranscriptError),
    /// The played cards were written as ranks alone.
    #[error("the played cards need suits, which distinguish your cards from the opponent's")]
    UnknownSuits,
    /// The number of thrown cards is neither 0 nor 2.
    #[error("invalid number of thrown cards: expected 2, found {0}")]
    ThrownLength(usize),
    /// More than four played cards are not in the player's hand.
    #[error("{0} would be the opponent's fifth card: every played card that is not in your hand is theirs")]
    ExtraOpponentCard(Card),
    /// The player's turn was skipped, or a go was recorded, while the player held a legal card.
    #[error(
        "you must play at count {count}, because {card} fits; check your role, and write go only where nobody can play"
    )]
    SkippedTurn {
        /// A card that was legal.
        card: Card,
        /// The count.
        count: u8,
    },
    /// The opponent's turn was skipped at a count on which every card fits.
    #[error("it is the opponent's turn at count {count}; check your role, and list both players' cards")]
    OpponentTurn {
        /// The count.
        count: u8,
    },
    /// The opponent played a card after saying go at a count on which it fits.
    #[error("the opponent cannot hold {0}: it fits on a count at which they did not play")]
    PlayableAtGo(Card),
    /// The number of cards to discard from, which is neither 5 nor 6.
    #[error("a player is dealt 6 cards, or 5 when three or four play, not {0}")]
    DealtLength(usize),
}
