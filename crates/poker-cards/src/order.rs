//! Sort orders for cards.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::cmp::Reverse;

use crate::card::{Card, Rank};

/// An order of the ranks. In every order, the black joker is above all ranks and the red joker is the highest card.
///
/// ```
/// use poker_cards::{Cards, Order};
///
/// let mut hand: Cards = "2s RJ Ah 3s".parse()?;
/// Order::DouDizhu.sort_by_rank(&mut hand);
/// assert_eq!(hand.to_string(), "3s Ah 2s RJ");
/// Order::AceHigh.sort_by_suit(&mut hand);
/// assert_eq!(hand.to_string(), "Ah 2s 3s RJ");
/// assert_eq!(Cards(Order::AceHigh.list_descending(hand)).to_string(), "RJ Ah 3s 2s");
/// # Ok::<(), poker_cards::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// Two up to ace.
    #[default]
    AceHigh,
    /// Ace up to king.
    AceLow,
    /// Three up to ace, then two.
    DouDizhu,
}

impl Order {
    /// Returns the sort key of `card`: from 0 for the lowest rank to 12 for the highest; 13 and 14 for the jokers.
    pub const fn strength(self, card: Card) -> u8 {
        let lowest = match self {
            Self::AceHigh => Rank::Two,
            Self::AceLow => Rank::Ace,
            Self::DouDizhu => Rank::Three,
        };
        match card.rank() {
            Some(rank) => (13 + rank as u8 - lowest as u8) % 13,
            None => 13 + card.is_red() as u8,
        }
    }

    /// Sorts `cards` by ascending rank, then by suit.
    pub fn sort_by_rank(self, cards: &mut [Card]) {
        cards.sort_unstable_by_key(|&card| (self.strength(card), card));
    }

    /// Returns `cards` in the order in which a hand is shown, which is the reverse of
    /// [`sort_by_rank`](Self::sort_by_rank).
    pub fn list_descending(self, cards: impl IntoIterator<Item: Borrow<Card>>) -> Vec<Card> {
        let mut cards: Vec<Card> = cards.into_iter().map(|card| *card.borrow()).collect();
        cards.sort_unstable_by_key(|&card| Reverse((self.strength(card), card)));
        cards
    }

    /// Sorts `cards` by suit, then by ascending rank, with the jokers last.
    pub fn sort_by_suit(self, cards: &mut [Card]) {
        cards.sort_unstable_by_key(|&card| (card.is_joker(), card.suit(), self.strength(card)));
    }
}
