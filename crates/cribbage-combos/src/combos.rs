//! Enumeration of the ways to split cards into those kept and those discarded.

use alloc::vec::Vec;

use itertools::{Combinations, Itertools};
use poker_cards::Card;

use crate::card::CardError;
use crate::hand::Hand;
use crate::sorted::SortedCards;
use crate::suits::Suits;

/// A partition of the dealt cards into `keep` and `discard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Combo {
    /// The cards kept.
    pub keep: SortedCards,
    /// The cards discarded.
    pub discard: SortedCards,
}

impl Combo {
    /// The points of the cards kept, counted as a hand before the cut, or `None` if they are not four cards.
    #[inline]
    pub fn points(self, suits: Suits) -> Option<u8> {
        Hand::try_from(self.keep).ok().map(|hand| hand.points_with_suits(suits))
    }
}

/// Iterates over every way to keep `keep` of `cards`, in lexicographic order of the cards kept, ace low.
///
/// ```
/// use cribbage_combos::{Cards, combos};
///
/// let mut combinations = combos(&"Js As 9d 5c 8h 7h".parse::<Cards>()?, 4)?;
/// assert_eq!(combinations.total(), 15);
/// assert_eq!(combinations.next().unwrap().keep.to_string(), "As 5c 7h 8h");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If a card is a joker or appears twice, or there are fewer than `keep`.
pub fn combos(cards: &[Card], keep: usize) -> Result<Combos, CombosError> {
    let all_cards = SortedCards::new(cards)?;
    if keep > cards.len() {
        return Err(CombosError::TooFew { keep, held: cards.len() });
    }
    let total = (0..keep as u64).fold(1, |product, index| product * (cards.len() as u64 - index) / (index + 1));
    Ok(Combos {
        all_cards,
        total,
        kept_combinations: all_cards.iter().collect::<Vec<_>>().into_iter().combinations(keep),
    })
}

/// The iterator that [`combos`] returns. It generates each combination lazily.
#[derive(Clone, Debug)]
pub struct Combos {
    all_cards: SortedCards,
    total: u64,
    kept_combinations: Combinations<alloc::vec::IntoIter<Card>>,
}

impl Combos {
    /// The total number of combinations, including those already consumed. It may exceed `usize::MAX`.
    pub const fn total(&self) -> u64 {
        self.total
    }

    /// Returns the highest [`Combo::points`] of the remaining combinations, or `None` if they do not keep four cards.
    pub fn find_max_points(&self, suits: Suits) -> Option<u8> {
        self.clone().map_while(|combo| combo.points(suits)).max()
    }
}

impl Iterator for Combos {
    type Item = Combo;

    fn next(&mut self) -> Option<Combo> {
        let keep = SortedCards::from_valid(self.kept_combinations.next()?);
        Some(Combo { keep, discard: self.all_cards - keep })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.kept_combinations.size_hint()
    }
}

impl core::iter::FusedIterator for Combos {}

/// The error of [`combos`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CombosError {
    /// A card is a joker or appears twice.
    #[error(transparent)]
    Card(#[from] CardError),
    /// More cards are to be kept than are held.
    #[error("cannot keep {keep} out of {held}: keep exceeds the number of cards")]
    TooFew {
        /// The number of cards to keep.
        keep: usize,
        /// The number of cards given.
        held: usize,
    },
}
