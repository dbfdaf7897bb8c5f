//! A play recorded as cards and the word `go`.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use deck_display::text;
use itertools::Itertools;
use poker_cards::Card;

use super::error::PlayError;
use super::pile::{MAX_COUNT, Pile, Play};
use crate::card::{self, MAX_VALUE};
use crate::item::Item;
use crate::parse::{self, CardParser, ParseCardsError};
use crate::players::Players;
use crate::suits::Suits;

/// The cards of one deal in the order played, each scored, without regard to who held them.
///
/// The word `go` marks a point at which nobody could play. It starts a new count, as does reaching 31. The cards may be
/// written as ranks alone.
///
/// ```
/// use cribbage_combos::Transcript;
///
/// let transcript: Transcript = "Tc Jd Qh go 7s 8s".parse()?;
/// assert!(transcript.steps().iter().map(|step| step.play.points()).eq([0, 0, 3, 0, 2]));
/// assert!(transcript.steps()[2].go.is_some());
/// # Ok::<(), cribbage_combos::TranscriptError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    steps: Vec<Step>,
    pile: Pile,
    /// The lowest count at which nobody could play. No card that is played later may fit on it.
    min_go_count: Option<u8>,
    suits: Suits,
}

/// One card of a [`Transcript`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Step {
    /// The card and what it scored as it was played.
    pub play: Play,
    /// The further point for the go, if `go` follows the card and the count is below 31.
    pub go: Option<Item>,
}

impl Transcript {
    /// The cards in the order played.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The count and its cards after the last step.
    pub const fn pile(&self) -> &Pile {
        &self.pile
    }

    /// Whether the cards were written with suits.
    pub const fn suits(&self) -> Suits {
        self.suits
    }

    /// Appends and scores `card`.
    ///
    /// # Errors
    ///
    /// If `card` is a joker, was played before, takes the count past 31, or could have been played at an earlier go.
    pub fn push_card(&mut self, card: Card) -> Result<(), TranscriptError> {
        let name = self.suits.name_card(card);
        let mut pile = self.pile.clone();
        let play = pile.play(card).map_err(|error| match error {
            PlayError::Past31 { count, .. } if self.suits == Suits::Unknown => {
                TranscriptError::RankPast31 { rank: name, count, new_count: count + card::value(card) }
            }
            error => error.into(),
        })?;
        if let Some(count) = self.min_go_count.filter(|count| count + card::value(card) <= MAX_COUNT) {
            return Err(TranscriptError::PlayableAtGo { card: name, count });
        }
        self.pile = pile;
        self.steps.push(Step { play, go: None });
        Ok(())
    }

    /// Records that nobody can play, and starts a new count. It does nothing directly after 31 or another go.
    ///
    /// # Errors
    ///
    /// If no card has been played, or if every card fits on the count and the players must still hold some.
    pub fn push_go(&mut self) -> Result<(), TranscriptError> {
        let may_be_last_card = Players::ALL.iter().any(|players| 4 * players.count() == self.steps.len());
        let last_step = self.steps.last_mut().ok_or(TranscriptError::PrematureGo { count: 0 })?;
        let count = self.pile.count();
        if count == 0 {
            return Ok(());
        }
        if count + MAX_VALUE <= MAX_COUNT && !may_be_last_card {
            return Err(TranscriptError::PrematureGo { count });
        }
        last_step.go = self.pile.go();
        self.min_go_count = Some(self.min_go_count.map_or(count, |min_count| min_count.min(count)));
        Ok(())
    }
}

impl FromStr for Transcript {
    type Err = TranscriptError;

    fn from_str(text: &str) -> Result<Self, TranscriptError> {
        let mut transcript = Self::default();
        let mut parser = CardParser::default();
        for word in parse::split_words(text) {
            if text::fold(word).eq_ignore_ascii_case("go") {
                transcript.push_go()?;
            } else {
                let cards = parser.parse_word(word)?;
                transcript.suits = parser.suits();
                cards.into_iter().try_for_each(|card| transcript.push_card(card))?;
            }
        }
        Ok(transcript)
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words =
            self.steps.iter().flat_map(|step| [Some(self.suits.name_card(step.play.card())), step.go.map(|_| "go")]);
        write!(f, "{}", words.flatten().format(" "))
    }
}

/// The error of parsing or extending a [`Transcript`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TranscriptError {
    /// A word is neither cards, ranks nor `go`.
    #[error(transparent)]
    Parse(#[from] ParseCardsError),
    /// A card cannot be played at its position.
    #[error(transparent)]
    Play(#[from] PlayError),
    /// A card that was written without its suit does not fit on the count.
    #[error("{rank} takes the count from {count} to {new_count}, past 31")]
    RankPast31 {
        /// The letter of the card's rank.
        rank: &'static str,
        /// The count without the card.
        count: u8,
        /// The count with the card.
        new_count: u8,
    },
    /// `go` is written at a count on which every card fits.
    #[error("invalid go at count {count}: every card fits on a count of 21 or less")]
    PrematureGo {
        /// The count at the go.
        count: u8,
    },
    /// A card is played after a go at which its holder had to play it.
    #[error(
        "invalid go at count {count}: {card}, which is played later, fits on that count; \
         write go only where nobody can play"
    )]
    PlayableAtGo {
        /// The name of the card.
        card: &'static str,
        /// The count at the go.
        count: u8,
    },
}
