//! Everything that a front end shows about cards that a user typed, with or without suits.

use crate::combos::{Combos, CombosError, combos};
use crate::hand::{CountAs, Hand, HandError};
use crate::parse::ParsedCards;
use crate::show::Show;
use crate::sorted::SortedCards;
use crate::suits::Suits;

/// A counted hand or crib.
///
/// With the feature `serde`, it serializes as `cards cribbage score --format json` prints it.
///
/// ```
/// use cribbage_combos::{CountAs, ShowReport};
///
/// assert_eq!(ShowReport::new(&"5h 5c 5d Js 5s".parse()?, CountAs::Hand)?.show.total(), 29);
/// assert_eq!(ShowReport::new(&"555J5".parse()?, CountAs::Hand)?.show.total(), 28);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShowReport {
    /// The score, item by item.
    pub show: Show,
    /// Whether the suits of the cards are real.
    pub suits: Suits,
}

impl ShowReport {
    /// Counts four cards before the cut, or five cards of which the last is the starter.
    ///
    /// # Errors
    ///
    /// If there are not four or five cards, or a card is a joker or appears twice.
    pub fn new(&ParsedCards { ref cards, suits }: &ParsedCards, count_as: CountAs) -> Result<Self, HandError> {
        let (hand, starter) = match cards.split_first_chunk() {
            Some((&hand, rest)) if rest.len() <= 1 => (hand, rest.first().copied()),
            _ => return Err(HandError::ShowSize(cards.len())),
        };
        Ok(Self { show: Hand::new(hand)?.show(starter, count_as)?.with_suits(suits), suits })
    }
}

/// Every way to keep some of a list of cards.
///
/// With the feature `serde`, it serializes as `cards cribbage combos --format json` prints it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CombosReport {
    /// The cards to choose from.
    pub cards: SortedCards,
    /// Whether their suits are real.
    pub suits: Suits,
    /// The combinations, which are generated lazily.
    pub combos: Combos,
}

impl CombosReport {
    /// Prepares every way to keep `keep` of the cards.
    ///
    /// # Errors
    ///
    /// Those of [`combos`].
    pub fn new(&ParsedCards { ref cards, suits }: &ParsedCards, keep: usize) -> Result<Self, CombosError> {
        Ok(Self { combos: combos(cards, keep)?, cards: SortedCards::new(cards)?, suits })
    }
}
