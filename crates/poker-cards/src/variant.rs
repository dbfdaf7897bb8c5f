//! The games that can be dealt, and their parameters.

use core::ops::RangeInclusive;

use deck_core::UnknownName;
use deck_display::Language;

use crate::order::Order;
use crate::pack::Pack;
use crate::translations;

/// A game that a [`Table`](crate::Table) deals.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Variant {
    /// Texas hold'em: two hole cards and a board of five.
    #[default]
    Holdem,
    /// Omaha: four, five or six hole cards and a board of five.
    Omaha,
    /// Hold'em with the 36-card pack.
    Short,
    /// Five-card draw.
    Draw,
    /// Dou Dizhu: three hands of 17 and a kitty of three, from 54 cards.
    DouDizhu,
    /// Omaha in which the best eight-or-better low hand takes half of the pot.
    #[strum(serialize = "omaha-hi-lo")]
    #[cfg_attr(feature = "serde", serde(rename = "omaha-hi-lo"))]
    OmahaHiLo,
}

impl Variant {
    /// Returns the game's name in English.
    pub const fn name(self) -> &'static str {
        self.local_name(Language::English)
    }

    /// Returns the game's name in `language`.
    pub const fn local_name(self, language: Language) -> &'static str {
        let phrase = match self {
            Self::Holdem => translations::HOLDEM,
            Self::Omaha => translations::OMAHA,
            Self::OmahaHiLo => translations::OMAHA_HI_LO,
            Self::Short => translations::SHORT_DECK,
            Self::Draw => translations::FIVE_CARD_DRAW,
            Self::DouDizhu => translations::DOU_DIZHU,
        };
        phrase.get(language)
    }

    /// Returns the pack that the game is dealt from.
    #[inline]
    pub const fn pack(self) -> Pack {
        match self {
            Self::Holdem | Self::Omaha | Self::OmahaHiLo | Self::Draw => Pack::Standard,
            Self::Short => Pack::Short,
            Self::DouDizhu => Pack::Jokers,
        }
    }

    /// Returns the game's rank order.
    pub const fn order(self) -> Order {
        if matches!(self, Self::DouDizhu) { Order::DouDizhu } else { Order::AceHigh }
    }

    /// Returns the default number of cards in a hand.
    #[inline]
    pub const fn hand_len(self) -> usize {
        *self.hand_lens().start()
    }

    /// Returns the valid numbers of cards in a hand. Only Omaha has more than one.
    #[inline]
    pub const fn hand_lens(self) -> RangeInclusive<usize> {
        match self {
            Self::Holdem | Self::Short => 2..=2,
            Self::Omaha | Self::OmahaHiLo => 4..=6,
            Self::Draw => 5..=5,
            Self::DouDizhu => 17..=17,
        }
    }

    /// Returns the valid player counts for hands of the default length.
    pub fn players(self) -> RangeInclusive<usize> {
        self.compute_player_range(self.hand_len())
    }

    /// Returns the smallest valid player count at which a player has an opponent: 2, or 3 for Dou Dizhu.
    pub fn default_player_count(self) -> usize {
        2.max(*self.players().start())
    }

    pub(crate) fn compute_player_range(self, hand_len: usize) -> RangeInclusive<usize> {
        let reserved_count = self.board_len() + self.burned_len() + self.kitty_len();
        let max_count = (self.pack().cards().len() - reserved_count) / hand_len;
        if self == Self::DouDizhu { max_count..=max_count } else { 1..=max_count }
    }

    #[inline]
    pub(crate) const fn board_len(self) -> usize {
        if matches!(self, Self::Draw | Self::DouDizhu) { 0 } else { Street::River.board_len() }
    }

    /// One card is burned before the flop, the turn and the river.
    #[inline]
    pub(crate) const fn burned_len(self) -> usize {
        if self.board_len() == 0 { 0 } else { 3 }
    }

    #[inline]
    pub(crate) const fn kitty_len(self) -> usize {
        if matches!(self, Self::DouDizhu) { 3 } else { 0 }
    }
}

/// A betting round of a game with a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Street {
    /// No board card is face up.
    #[default]
    Preflop,
    /// Three board cards are face up.
    Flop,
    /// Four board cards are face up.
    Turn,
    /// All five board cards are face up.
    River,
}

impl Street {
    /// Every street, in the order of play.
    pub const ALL: [Self; 4] = [Self::Preflop, Self::Flop, Self::Turn, Self::River];

    /// Returns the number of board cards that are face up.
    #[inline]
    pub const fn board_len(self) -> usize {
        match self {
            Self::Preflop => 0,
            Self::Flop => 3,
            Self::Turn => 4,
            Self::River => 5,
        }
    }
}
