//! Everything that a front end shows about one equity calculation.

use alloc::string::String;
use alloc::vec::Vec;

use super::player::Player;
use super::results::Analysis;
use crate::card_set::CardSet;
use crate::ranking::rules::Rules;

/// A matchup and its analysis.
///
/// With the feature `serde`, it serializes as `cards poker equity --format json` prints it.
#[derive(Clone, Debug)]
pub struct EquityReport {
    /// The game.
    pub rules: Rules,
    /// Each player, with the text that it was parsed from.
    pub players: Vec<(String, Player)>,
    /// The board.
    pub board: CardSet,
    /// The dead cards.
    pub dead: CardSet,
    /// The number of trials, or `None` if `analysis` is exact.
    pub trial_count: Option<u64>,
    /// The seed of the trials, if the serialized form should reveal it.
    pub revealed_seed: Option<String>,
    /// The result, with any breakdowns.
    pub analysis: Analysis,
}
