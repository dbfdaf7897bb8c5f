//! Several packs, or any list of cards, shuffled together.

use core::fmt;
use core::iter::{repeat_n, zip};

use deck_core::{Shuffler, Shuffles};
use strum::VariantArray;

use crate::card::Card;
use crate::card_set::CardSet;
use crate::cards::Cards;
use crate::pack::Pack;

/// One or more copies of a pack or of a list of cards, shuffled together.
///
/// ```
/// use poker_cards::{Cards, Pack, Seed, Shoe};
///
/// let blackjack = Shoe::new(Pack::Standard, 6)?;
/// assert_eq!(blackjack.shuffles(Seed::from(7)).get(0).len(), 312);
///
/// let custom = Shoe::from_cards(&"Kd As As 2c".parse::<Cards>()?, 1)?;
/// assert_eq!(custom.cards().to_string(), "As As 2c Kd");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shoe {
    pack: Pack,
    /// The number of occurrences of each card in one copy, by card index. `None` if a copy is exactly `pack`.
    card_counts: Option<[u32; Card::ALL.len()]>,
    copies: usize,
}

/// A shoe that would have no cards, or more than [`Shoe::MAX_CARDS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ShoeError {
    copies: usize,
    cards_per_copy: usize,
}

impl fmt::Display for ShoeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { copies, cards_per_copy } = *self;
        match Shoe::MAX_CARDS.checked_div(cards_per_copy) {
            None | Some(0) => write!(f, "invalid card list: expected 1 to 100,000 cards, found {cards_per_copy}"),
            Some(max_copies) => write!(
                f,
                "cannot use {copies} copies: a deck holds at most 100,000 cards, \
                 so 1 to {max_copies} copies of this pack"
            ),
        }
    }
}

impl Shoe {
    /// The maximum number of cards in a shoe.
    pub const MAX_CARDS: usize = 100_000;

    /// Creates a shoe of `copies` of `pack`.
    ///
    /// # Errors
    ///
    /// If `copies` is 0, or the total exceeds [`MAX_CARDS`](Self::MAX_CARDS).
    pub fn new(pack: Pack, copies: usize) -> Result<Self, ShoeError> {
        check_size(pack.cards().len(), copies)?;
        Ok(Self { pack, card_counts: None, copies })
    }

    /// Creates a shoe of `copies` of a list of cards, which may repeat.
    ///
    /// The order of `cards` does not affect any shuffle. A list that is exactly one [`Pack`] gives that pack's shoe.
    ///
    /// # Errors
    ///
    /// If `cards` is empty, `copies` is 0, or the total exceeds [`MAX_CARDS`](Self::MAX_CARDS).
    pub fn from_cards(cards: &[Card], copies: usize) -> Result<Self, ShoeError> {
        check_size(cards.len(), copies)?;
        let distinct = CardSet::from_cards_unchecked(cards);
        let supersets = Pack::VARIANTS.iter().copied().filter(|pack| distinct.is_subset(pack.cards()));
        let pack = supersets.min_by_key(|pack| pack.cards().len()).unwrap_or(Pack::Jokers);
        let mut card_counts = [0; Card::ALL.len()];
        cards.iter().for_each(|card| card_counts[usize::from(card.index())] += 1);
        let is_whole_pack = distinct == pack.cards() && distinct.len() == cards.len();
        Ok(Self { pack, card_counts: (!is_whole_pack).then_some(card_counts), copies })
    }

    /// Returns the pack. For a [custom](Self::is_custom) shoe, it is the smallest pack that contains every card.
    pub const fn pack(self) -> Pack {
        self.pack
    }

    /// Returns whether the shoe was made from a list of cards that is not a [`Pack`].
    pub const fn is_custom(self) -> bool {
        self.card_counts.is_some()
    }

    /// Returns the number of copies.
    pub const fn copies(self) -> usize {
        self.copies
    }

    /// Returns the unshuffled cards: copy after copy, each in the order of [`Card::index`].
    pub fn cards(self) -> Cards {
        Cards(self.list_one_copy().repeat(self.copies))
    }

    /// Returns the numbered shuffles of the whole shoe.
    pub fn shuffles(self, shuffler: impl Into<Shuffler>) -> Shuffles<Card> {
        let purpose = if self.is_custom() { self.list_one_copy().format_purpose() } else { self.pack.format_purpose() };
        self.cards().into_shuffles(&purpose, shuffler)
    }

    fn list_one_copy(self) -> Cards {
        match self.card_counts {
            Some(counts) => zip(Card::ALL, counts).flat_map(|(card, count)| repeat_n(card, count as usize)).collect(),
            None => self.pack.cards().into(),
        }
    }
}

fn check_size(cards_per_copy: usize, copies: usize) -> Result<(), ShoeError> {
    let is_valid = (1..=Shoe::MAX_CARDS).contains(&cards_per_copy.saturating_mul(copies));
    if is_valid { Ok(()) } else { Err(ShoeError { copies, cards_per_copy }) }
}

impl From<Pack> for Shoe {
    fn from(pack: Pack) -> Self {
        Self { pack, card_counts: None, copies: 1 }
    }
}
