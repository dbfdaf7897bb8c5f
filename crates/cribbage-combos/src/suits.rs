//! Whether the suits of the cards are known.

use poker_cards::Card;

use crate::sorted::SortedCards;

/// Whether the cards were given with suits, or as ranks alone. See [`ParsedCards`](crate::ParsedCards).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Suits {
    /// The suits are real, so flushes and nobs count.
    #[default]
    Known,
    /// The suits are placeholders, so no flush or nobs counts.
    Unknown,
}

impl Suits {
    /// Returns whether the suits are real.
    #[inline]
    pub fn is_known(&self) -> bool {
        *self == Self::Known
    }

    /// Returns the name of `card` without a placeholder suit: `5h` if suits are known, and `5` otherwise.
    #[inline]
    pub fn name_card(self, card: Card) -> &'static str {
        match self {
            Self::Unknown if !card.is_joker() => &card.as_str()[..1],
            _ => card.as_str(),
        }
    }
}

/// Cards that serialize as a list of their [names](Suits::name_card), so that no placeholder suit is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardNames(pub SortedCards, pub Suits);

#[cfg(feature = "serde")]
impl serde::Serialize for CardNames {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(cards, suits) = *self;
        serializer.collect_seq(cards.iter().map(|card| suits.name_card(card)))
    }
}
