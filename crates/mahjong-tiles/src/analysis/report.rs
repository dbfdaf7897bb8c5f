//! Every result for one hand as a plain value, for display or serialization.

use alloc::vec::Vec;
use core::fmt::{self, Display};

use deck_display::Language;

use crate::analysis::analyzer::Analyzer;
use crate::analysis::discards::Discards;
use crate::analysis::error::HandError;
use crate::analysis::useful::Useful;
use crate::analysis::wins::Win;
use crate::meld::DeclaredMeld;
use crate::parsed_hand::ParsedHand;
use crate::rules::preset::Preset;
use crate::tile::{Suit, Tile};
use crate::tiles::Tiles;
use crate::translations;

/// The result of [`Analyzer::analyze`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct HandReport {
    /// The concealed tiles, sorted.
    pub hand: Tiles,
    /// The declared melds.
    pub melds: Vec<DeclaredMeld>,
    /// The void suit, if the rules require one.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub void: Option<Suit>,
    /// Whether `void` is the best choice, as opposed to the caller's.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub is_void_inferred: bool,
    /// 0 is ready, and -1 is complete.
    pub shanten: i8,
    /// The useful tiles, if the hand must draw.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub useful: Option<Useful>,
    /// The discards, if the hand has drawn.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub discards: Option<Discards>,
    /// The decompositions, if the hand is complete.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub wins: Vec<GroupedWin>,
}

/// A [`Win`] with its concealed tiles in groups.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct GroupedWin {
    /// The decomposition. It serializes as its [`id`](Win::id).
    #[cfg_attr(feature = "serde", serde(serialize_with = "serialize_id"))]
    pub shape: Win,
    /// The result of [`Win::group_tiles`].
    pub groups: Vec<Tiles>,
}

#[cfg(feature = "serde")]
fn serialize_id<S: serde::Serializer>(win: &Win, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(win.id())
}

impl Analyzer {
    /// Computes every result for `hand`, given the `seen` tiles. If the rules require a void suit and `void` is `None`,
    /// the [best one](crate::Hand::best_void) is used.
    ///
    /// This allocates. In a search or a simulation, use [`hand`](Self::hand) and call only the queries that you need.
    ///
    /// ```
    /// use mahjong_tiles::{Analyzer, Preset, Suit};
    ///
    /// let report = Analyzer::from(Preset::Sichuan).analyze(&"1123m23789p55s [999m]".parse()?, &[], None)?;
    /// assert_eq!((report.shanten, report.void), (1, Some(Suit::Bamboo)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rules do not allow the tiles, the melds or the void suit.
    pub fn analyze(&self, hand: &ParsedHand, seen: &[Tile], void: Option<Suit>) -> Result<HandReport, HandError> {
        let mut checked = self.hand(&hand.concealed)?.with_melds(&hand.to_melds())?.with_seen(seen)?;
        if let Some(suit) = void.or_else(|| checked.best_void()) {
            checked = checked.with_void(suit)?;
        }
        let mut sorted_tiles = hand.concealed.clone();
        sorted_tiles.sort_unstable();
        let group_win =
            |shape: Win| GroupedWin { groups: shape.group_tiles(&checked.tiles().collect::<Tiles>()), shape };
        Ok(HandReport {
            hand: sorted_tiles,
            melds: hand.melds.clone(),
            void: checked.void(),
            is_void_inferred: void != checked.void(),
            shanten: checked.shanten(),
            useful: checked.useful(),
            discards: checked.discards(),
            wins: checked.wins().map(group_win).collect(),
        })
    }
}

impl HandError {
    /// Returns the presets under which [`Analyzer::analyze`] would not give this error for the same arguments. The list
    /// is empty for an error that other rules cannot explain, such as a fifth copy.
    ///
    /// ```
    /// use mahjong_tiles::{Analyzer, Preset};
    ///
    /// let hand = "123m456p789s1122z".parse()?;
    /// let error = Analyzer::from(Preset::Sichuan).analyze(&hand, &[], None).unwrap_err();
    /// assert!(error.suggest_presets(&hand, &[], None).contains(&Preset::Riichi));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn suggest_presets(self, hand: &ParsedHand, seen: &[Tile], void: Option<Suit>) -> Vec<Preset> {
        let avoids_error = |&preset: &Preset| match self {
            Self::NotInSet(tile) => preset.rules().has(tile),
            Self::Size { .. } | Self::TooManyMelds { .. } | Self::ChowNotAllowed(_) => {
                Analyzer::from(preset).analyze(hand, seen, void).is_ok()
            }
            _ => false,
        };
        Preset::ALL.iter().copied().filter(avoids_error).collect()
    }
}

impl HandReport {
    /// Returns the discards, unless the hand is complete and so has no reason to discard.
    pub fn advised_discards(&self) -> Option<&Discards> {
        self.discards.as_ref().filter(|_| self.wins.is_empty())
    }

    /// Displays the shanten: `Ready (shanten 0)`, `Shanten 2`, `2向听`.
    pub fn format_status(&self, language: Language) -> impl Display {
        let phrase = match self.shanten {
            ..0 => translations::COMPLETE,
            0 => translations::READY,
            _ => translations::SHANTEN_COUNT,
        };
        fmt::from_fn(move |f| phrase.format(language, &[&self.shanten]).fmt(f))
    }

    /// Displays the clause for the void suit, such as `, with bamboo void`. It is empty if there is no void suit.
    pub fn format_void_clause(&self, language: Language) -> impl Display {
        let phrase = if self.is_void_inferred { translations::BEST_VOID_SUIT } else { translations::GIVEN_VOID_SUIT };
        fmt::from_fn(move |f| self.void.map_or(Ok(()), |suit| phrase.format(language, &[&suit.name(language)]).fmt(f)))
    }
}
