//! The ranking rules of each game.

use super::error::RankError;
use super::hand_rank::HandRank;
use super::low::{self, LowRank};
use super::omaha;
use super::strength::CategoryOrder;
use crate::card_set::CardSet;
use crate::pack::Pack;
use crate::variant::Variant;

/// The rules by which a game forms and orders its hands.
///
/// ```
/// use poker_cards::{Category, Rules};
///
/// let (hole, board) = ("As Kd 5d 7c".parse()?, "Ts 8s 4s 2s 7d".parse()?);
/// assert_eq!(Rules::Omaha.rank(hole, board)?.category(), Category::Pair); // a flush needs two spades in the hole
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Rules {
    /// The best five of any five to seven cards, as in hold'em, stud and draw. Jokers are wild.
    #[default]
    Holdem,
    /// Exactly two of four to six hole cards, with exactly three board cards. Jokers are wild.
    Omaha,
    /// Six to ace: A-6-7-8-9 is a straight, a flush beats a full house, and a straight beats three of a kind.
    Short,
    /// As [`Short`](Self::Short), but three of a kind beats a straight.
    ShortTripsHigh,
    /// As [`Omaha`](Self::Omaha), and the best [eight-or-better low](LowRank) takes half of the pot.
    OmahaHiLo,
}

impl Rules {
    /// Returns the default rules of `variant`, or `None` if it has no showdown.
    pub const fn of(variant: Variant) -> Option<Self> {
        match variant {
            Variant::Holdem | Variant::Draw => Some(Self::Holdem),
            Variant::Omaha => Some(Self::Omaha),
            Variant::OmahaHiLo => Some(Self::OmahaHiLo),
            Variant::Short => Some(Self::Short),
            Variant::DouDizhu => None,
        }
    }

    /// Returns whether these rules can rank a deal of `variant`.
    pub fn applies_to(self, variant: Variant) -> bool {
        Self::of(variant).map(Self::variant) == Some(self.variant())
    }

    /// Returns the game with a board that uses these rules.
    #[inline]
    pub const fn variant(self) -> Variant {
        match self {
            Self::Holdem => Variant::Holdem,
            Self::Omaha => Variant::Omaha,
            Self::OmahaHiLo => Variant::OmahaHiLo,
            Self::Short | Self::ShortTripsHigh => Variant::Short,
        }
    }

    /// Returns the game's pack, without jokers.
    #[inline]
    pub const fn pack(self) -> Pack {
        self.variant().pack()
    }

    /// Returns whether a hand consists of exactly two hole cards and three board cards.
    #[inline]
    pub const fn is_omaha(self) -> bool {
        matches!(self, Self::Omaha | Self::OmahaHiLo)
    }

    /// Returns whether the best eight-or-better low hand takes half of the pot.
    #[inline]
    pub const fn has_low(self) -> bool {
        matches!(self, Self::OmahaHiLo)
    }

    #[inline]
    pub(crate) const fn category_order(self) -> CategoryOrder {
        match self {
            Self::Holdem | Self::Omaha | Self::OmahaHiLo => CategoryOrder::Standard,
            Self::Short => CategoryOrder::Short,
            Self::ShortTripsHigh => CategoryOrder::ShortTripsHigh,
        }
    }

    /// Ranks the best high hand of `hole` with `board`. The board may be empty, except in Omaha.
    ///
    /// # Errors
    ///
    /// If a card is in both sets or is not in the pack, or the size of the hand or the board is invalid.
    #[inline]
    pub fn rank(self, hole: CardSet, board: CardSet) -> Result<HandRank, RankError> {
        let cards = self.check_cards(hole, board)?;
        if !self.is_omaha() {
            HandRank::rank_in_order(self.category_order(), cards)
        } else if cards.is_disjoint(CardSet::JOKERS) {
            Ok(HandRank(omaha::evaluate_hand(hole, board)))
        } else {
            rank_omaha_with_jokers(hole, board)
        }
    }

    /// Ranks the best low hand of `hole` with `board`. It may use different cards than the high hand.
    ///
    /// Returns `None` if no low qualifies, or if the game [has no low](Self::has_low).
    ///
    /// # Errors
    ///
    /// Those of [`rank`](Self::rank).
    #[inline]
    pub fn rank_low(self, hole: CardSet, board: CardSet) -> Result<Option<LowRank>, RankError> {
        if !self.has_low() {
            return self.rank(hole, board).map(|_| None);
        }
        self.check_cards(hole, board)?;
        Ok(LowRank::from_strength(low::evaluate_omaha_cards(hole, board)))
    }

    /// Validates a board once, before it is used with many hands.
    ///
    /// # Errors
    ///
    /// If no hand of the game could be ranked with `board`.
    #[inline]
    pub fn check_board(self, board: CardSet) -> Result<(), RankError> {
        match board.len() {
            0 if self.is_omaha() => Err(RankError::NoBoard),
            0 | 3..=5 => self.check_pack(board),
            _ => Err(RankError::BoardSize(board)),
        }
    }

    /// Validates `hole` and `board`, except for their total size, and returns their union.
    #[inline]
    fn check_cards(self, hole: CardSet, board: CardSet) -> Result<CardSet, RankError> {
        let cards = hole.join(board)?;
        self.check_board(board)?;
        self.check_omaha_hole(hole)?;
        self.check_pack(hole)?;
        Ok(cards)
    }

    #[inline]
    pub(super) fn check_omaha_hole(self, hole: CardSet) -> Result<(), RankError> {
        let is_valid = !self.is_omaha() || Variant::Omaha.hand_lens().contains(&hole.len());
        if is_valid { Ok(()) } else { Err(RankError::OmahaHoleSize(hole)) }
    }

    #[inline]
    pub(super) fn check_pack(self, cards: CardSet) -> Result<(), RankError> {
        match (cards - Pack::Short.cards()).iter().next() {
            Some(card) if self.pack() == Pack::Short => Err(RankError::NotInShortDeck(card)),
            _ => Ok(()),
        }
    }
}

/// The Omaha tables do not cover jokers, so this ranks every combination.
#[cold]
fn rank_omaha_with_jokers(hole: CardSet, board: CardSet) -> Result<HandRank, RankError> {
    omaha::enumerate_hands(hole, board).try_fold(HandRank(0), |max, cards| Ok(HandRank::of_set(cards)?.max(max)))
}
