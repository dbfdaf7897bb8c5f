//! A hand of four cards, scored by table lookup.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use itertools::Itertools;
use poker_cards::{Card, Cards, ParseCardError, Rank};

use crate::card::{self, CardError};
use crate::hand_ranks::HandRanks;
use crate::packed::PackedCards;
use crate::sorted::SortedCards;
use crate::suits::Suits;
use crate::tables;

/// Whose four cards are being counted. The only difference is that a crib's flush must include the starter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum CountAs {
    /// A player's hand.
    Hand,
    /// The dealer's crib.
    Crib,
}

/// Four different cards: a hand after the discard, or a crib.
///
/// ```
/// use cribbage_combos::{CountAs, Hand};
///
/// let hand: Hand = "2h 4h 8h Qh".parse()?;
/// assert_eq!(hand.score("Ks".parse()?, CountAs::Hand)?, 4);
/// assert_eq!(hand.score("Ks".parse()?, CountAs::Crib)?, 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "[Card; 4]", try_from = "[Card; 4]"))]
pub struct Hand(
    /// Unsorted, because sorting would take longer than scoring. No public method exposes the order.
    [Card; 4],
);

impl Hand {
    /// Creates a hand from `cards` in any order.
    ///
    /// # Errors
    ///
    /// If a card is a joker or appears twice.
    #[inline]
    pub fn new(cards: [Card; 4]) -> Result<Self, CardError> {
        if PackedCards::new(cards).is_valid() { Ok(Self(cards)) } else { Err(Self::find_error(cards)) }
    }

    #[cold]
    fn find_error(cards: [Card; 4]) -> CardError {
        SortedCards::new(&cards).expect_err("is_valid rejected the cards")
    }

    /// Creates a hand without validation. `cards` must be distinct and include no joker.
    #[inline]
    pub(crate) const fn from_valid(cards: [Card; 4]) -> Self {
        Self(cards)
    }

    /// The four cards, ace low.
    #[inline]
    pub fn cards(self) -> SortedCards {
        SortedCards::from_valid(self.0)
    }

    /// The ranks of the four cards, ace low.
    #[inline]
    pub fn ranks(self) -> HandRanks {
        HandRanks(<[Card; 4]>::from(self).map(|card| Rank::ALL[card::get_rank(card)]))
    }

    /// The points before the cut, counted as a hand. A flush counts only if `suits` are known.
    #[inline]
    pub fn points_with_suits(self, suits: Suits) -> u8 {
        match suits {
            Suits::Known => self.points(CountAs::Hand),
            Suits::Unknown => self.row()[tables::NO_STARTER],
        }
    }

    /// The points that the hand holds before the cut. A crib's flush is not among them, as it needs the starter.
    #[inline]
    pub fn points(self, count_as: CountAs) -> u8 {
        self.row()[tables::NO_STARTER] + self.score_flush(None, count_as)
    }

    /// The hand's score with `starter`. The dealer's 2 for a jack as starter are no part of it.
    ///
    /// # Errors
    ///
    /// If the starter is a joker or is in the hand.
    #[inline]
    pub fn score(self, starter: Card, count_as: CountAs) -> Result<u8, CardError> {
        if starter.is_joker() || PackedCards::new(self.0).contains(starter.index()) {
            return Err(CardError::for_unavailable(starter));
        }
        Ok(self.row()[card::get_rank(starter)] + self.score_suits(card::get_suit(starter), count_as))
    }

    #[inline]
    pub(crate) fn row(self) -> &'static tables::Row {
        tables::get_row(PackedCards::new(self.0).rank_digits())
    }

    /// Returns the points for flush and nobs with a starter whose suit index is `suit`.
    #[inline]
    pub(crate) fn score_suits(self, suit: usize, count_as: CountAs) -> u8 {
        self.score_flush(Some(suit), count_as) + u8::from(PackedCards::new(self.0).contains_jack(suit))
    }

    #[inline]
    fn score_flush(self, starter_suit: Option<usize>, count_as: CountAs) -> u8 {
        // Only 1% of hands are flushes, so this is kept out of the hot path.
        #[cold]
        #[inline(never)]
        fn get_flush_points(starter_matches: bool, count_as: CountAs) -> u8 {
            match (starter_matches, count_as) {
                (true, _) => 5,
                (false, CountAs::Hand) => 4,
                (false, CountAs::Crib) => 0,
            }
        }
        PackedCards::new(self.0).flush_suit().map_or(0, |suit| get_flush_points(Some(suit) == starter_suit, count_as))
    }
}

impl PartialEq for Hand {
    fn eq(&self, other: &Self) -> bool {
        self.cards() == other.cards()
    }
}

impl Hash for Hand {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cards().hash(state);
    }
}

/// The error of converting cards or text to a [`Hand`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandError {
    /// The text is not a list of cards.
    #[error(transparent)]
    Parse(#[from] ParseCardError),
    /// A card is a joker or appears twice.
    #[error(transparent)]
    Card(#[from] CardError),
    /// The number of cards, which is not 4.
    #[error("invalid hand or crib length: expected 4 cards, found {0}")]
    Size(usize),
    /// The number of cards to count in a show, which is neither 4 nor 5.
    #[error("a hand is 4 cards, or 5 with the starter last, not {0}")]
    ShowSize(usize),
}

impl TryFrom<[Card; 4]> for Hand {
    type Error = CardError;

    fn try_from(cards: [Card; 4]) -> Result<Self, CardError> {
        Self::new(cards)
    }
}

impl TryFrom<&[Card]> for Hand {
    type Error = HandError;

    fn try_from(cards: &[Card]) -> Result<Self, HandError> {
        Ok(Self::new(cards.try_into().map_err(|_| HandError::Size(cards.len()))?)?)
    }
}

impl TryFrom<SortedCards> for Hand {
    type Error = HandError;

    fn try_from(cards: SortedCards) -> Result<Self, HandError> {
        Ok(Self::new(cards.iter().collect_array().ok_or(HandError::Size(cards.len()))?)?)
    }
}

impl From<Hand> for [Card; 4] {
    /// The cards, ace low.
    fn from(hand: Hand) -> Self {
        hand.cards().iter().collect_array().expect("a hand is four cards")
    }
}

impl FromStr for Hand {
    type Err = HandError;

    fn from_str(text: &str) -> Result<Self, HandError> {
        Self::try_from(&text.parse::<Cards>()?[..])
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.cards(), f)
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}
