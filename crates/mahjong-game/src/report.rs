//! Everything that a front end shows about one win.

use alloc::vec::Vec;

use mahjong_tiles::{Preset, Tile, Tiles};

use crate::error::Error;
use crate::hand::WinningHand;
use crate::meld::HandMeld;
use crate::scorer::{Score, Scorer};
use crate::situation::Situation;

/// A scored hand, with its tiles.
///
/// With the feature `serde`, it serializes as `cards mahjong score --format json` prints it.
///
/// ```
/// use mahjong_game::{Preset, Scorer, Situation, Tiles, WinReport, WinningHand};
///
/// let tiles: Tiles = "234m456p23467888s".parse()?;
/// let hand = WinningHand::new(&tiles, &[], "2s".parse()?)?;
/// let report = WinReport::new(Scorer::new(Preset::Riichi)?, &hand, &Situation::default())?;
/// assert_eq!(report.groups.len(), 5);
/// assert_eq!(report.score.total(), 2_000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct WinReport {
    /// The preset whose scoring rules were applied.
    pub rules: Preset,
    /// The concealed tiles, the winning tile included.
    pub hand: Tiles,
    /// The declared melds.
    pub melds: Vec<HandMeld>,
    /// The tile that completed the hand.
    #[cfg_attr(feature = "serde", serde(rename = "win"))]
    pub winning_tile: Tile,
    /// Whether the winner drew that tile instead of claiming it.
    #[cfg_attr(feature = "serde", serde(rename = "self_draw"))]
    pub is_self_draw: bool,
    /// The concealed tiles, in the groups that were scored.
    pub groups: Vec<Tiles>,
    /// The dora indicators.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub dora_indicators: Tiles,
    /// The ura-dora indicators.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub ura_indicators: Tiles,
    /// The patterns and the payments.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub score: Score,
}

impl WinReport {
    /// Scores `hand` with `scorer`.
    ///
    /// # Errors
    ///
    /// Those of [`Scorer::score`].
    pub fn new(scorer: Scorer, hand: &WinningHand<'_>, situation: &Situation<'_>) -> Result<Self, Error> {
        let score = scorer.score(hand, situation)?;
        Ok(Self {
            rules: scorer.preset(),
            hand: hand.tiles().into(),
            melds: hand.melds().to_vec(),
            winning_tile: hand.winning_tile(),
            is_self_draw: situation.is_self_draw,
            groups: score.reading().split(hand.tiles()),
            dora_indicators: situation.dora_indicators.into(),
            ura_indicators: situation.ura_indicators.into(),
            score,
        })
    }
}
