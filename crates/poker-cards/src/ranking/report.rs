//! Everything that a front end shows about one ranked hand or one showdown.

use alloc::vec::Vec;

use super::best_hand::{BestHand, BestLow};
use super::error::{RankError, SettleError};
use super::pot::Settlement;
use super::rules::Rules;
use super::showdown::Showdown;
use crate::card_set::CardSet;

/// A player's best high hand and, in hi-lo, best low hand.
///
/// With the feature `serde`, it serializes as `cards poker rank --format json` prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct RankReport {
    /// The best high hand.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub hand: BestHand,
    /// `None` if the game has no low, and `Some(None)` if the hand has no qualifying low.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub low: Option<Option<BestLow>>,
    /// The hole cards and the board.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub cards: CardSet,
}

impl RankReport {
    /// Ranks `hole` with `board` under `rules`.
    ///
    /// # Errors
    ///
    /// Those of [`Rules::best`].
    #[inline]
    pub fn new(rules: Rules, hole: CardSet, board: CardSet) -> Result<Self, RankError> {
        let low = rules.has_low().then(|| rules.best_low(hole, board)).transpose()?;
        Ok(Self { hand: rules.best(hole, board)?, low, cards: hole | board })
    }
}

/// A showdown and, if the bets are known, its pots.
///
/// With the feature `serde`, it serializes as `cards poker showdown --format json` prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ShowdownReport {
    /// The hands and the winners.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub showdown: Showdown,
    /// The total bet of each seat, or an empty list if the bets are not known.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub bets: Vec<u64>,
    /// The division of `bets`.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub settlement: Option<Settlement>,
}

impl ShowdownReport {
    /// Creates the report of `showdown`, and settles any `bets`.
    ///
    /// # Errors
    ///
    /// Those of [`Showdown::settle`].
    pub fn new(showdown: Showdown, bets: Option<&[u64]>) -> Result<Self, SettleError> {
        let settlement = bets.map(|bets| showdown.settle(bets)).transpose()?;
        Ok(Self { showdown, bets: bets.unwrap_or_default().to_vec(), settlement })
    }
}
