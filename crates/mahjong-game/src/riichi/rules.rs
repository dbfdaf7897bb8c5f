//! The options in which Riichi rule sets differ.

use alloc::vec::Vec;

use mahjong_tiles::Preset;
use mahjong_tiles::deck_core::UnknownName;

use crate::wind::Wind;

/// The name of one of the constants of [`Rules`]. It prints and parses as `tenhou`, `mahjong-soul`, `ema` or `wrc`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
#[non_exhaustive]
pub enum RuleSet {
    /// [`Rules::TENHOU`].
    #[default]
    Tenhou,
    /// [`Rules::MAHJONG_SOUL`].
    MahjongSoul,
    /// [`Rules::EMA`].
    Ema,
    /// [`Rules::WRC`].
    Wrc,
}

/// The options of a Riichi rule set. Start from a constant and change the fields that differ. The default is
/// [`TENHOU`](Self::TENHOU).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Rules {
    /// Three players: no `2m` to `8m`, no claimed chows and no north seat.
    pub is_sanma: bool,
    /// Tanyao counts in an open hand.
    pub has_open_tanyao: bool,
    /// [`tile_rules`](Self::tile_rules) deals red fives. A red five in a hand scores a han regardless of this field.
    pub has_red_fives: bool,
    /// 4 han 30 fu and 3 han 60 fu round up to a mangan (kiriage mangan).
    pub has_rounded_mangan: bool,
    /// 13 or more han without a yakuman pay as a yakuman instead of a sanbaiman.
    pub has_counted_yakuman: bool,
    /// The 13-sided kokushi, suuankou tanki, junsei chuuren and daisuushii each pay as two yakuman.
    pub has_double_yakuman: bool,
    /// Several yakuman in one hand add up. Otherwise only the highest counts.
    pub has_stacked_yakuman: bool,
    /// A pair of a wind that is both the seat wind and the round wind scores 4 fu instead of 2.
    pub has_double_wind_fu: bool,
    /// A claimed win before the winner's first draw is worth at least a mangan.
    pub has_renhou: bool,
    /// The highest number of winners on one discard. See [`select_winners`](Self::select_winners).
    pub max_winner_count: u8,
}

impl Rules {
    /// The rules of the Tenhou server.
    pub const TENHOU: Self = Self {
        is_sanma: false,
        has_open_tanyao: true,
        has_red_fives: true,
        has_rounded_mangan: false,
        has_counted_yakuman: true,
        has_double_yakuman: false,
        has_stacked_yakuman: true,
        has_double_wind_fu: true,
        has_renhou: false,
        max_winner_count: 2,
    };

    /// Tenhou's rules for three players.
    pub const SANMA: Self = Self { is_sanma: true, ..Self::TENHOU };

    /// The rules of Mahjong Soul.
    pub const MAHJONG_SOUL: Self = Self { has_double_yakuman: true, max_winner_count: 3, ..Self::TENHOU };

    /// The European Mahjong Association's rules of 2016.
    pub const EMA: Self = Self {
        has_red_fives: false,
        has_counted_yakuman: false,
        has_stacked_yakuman: false,
        has_renhou: true,
        max_winner_count: 3,
        ..Self::TENHOU
    };

    /// The World Riichi Championship's rules before 2025.
    pub const WRC: Self = Self {
        has_rounded_mangan: true,
        has_stacked_yakuman: true,
        has_double_wind_fu: false,
        max_winner_count: 1,
        ..Self::EMA
    };

    /// Returns the options of `rule_set`, for the number of players of these rules.
    ///
    /// ```
    /// use mahjong_game::riichi::Rules;
    ///
    /// let rules = Rules::SANMA.with_rule_set("mahjong-soul".parse()?);
    /// assert!(rules.is_sanma);
    /// assert!(rules.has_double_yakuman);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_rule_set(self, rule_set: RuleSet) -> Self {
        let options = match rule_set {
            RuleSet::Tenhou => Self::TENHOU,
            RuleSet::MahjongSoul => Self::MAHJONG_SOUL,
            RuleSet::Ema => Self::EMA,
            RuleSet::Wrc => Self::WRC,
        };
        Self { is_sanma: self.is_sanma, ..options }
    }

    /// Returns the tile set and the wall to deal from under these rules.
    pub fn tile_rules(&self) -> mahjong_tiles::Rules {
        let mut spec = if self.is_sanma { Preset::Sanma } else { Preset::Riichi }.spec();
        spec.red_fives = self.has_red_fives;
        mahjong_tiles::Rules::new(spec).expect("both Riichi presets are valid with and without red fives")
    }

    /// Returns which of the `claimants` win on one tile from `discarder`, in the order of play after the discarder.
    /// Only the first winner collects the honba and the riichi sticks.
    ///
    /// If `max_winner_count` is 1, the first claimant wins alone. Otherwise, more claimants than `max_winner_count`
    /// abort the hand, and the result is empty.
    pub fn select_winners(&self, discarder: Wind, claimants: &[Wind]) -> Vec<Wind> {
        let opponents = (1..4).map(|offset| Wind::ALL[(discarder as usize + offset) % 4]);
        let mut winners: Vec<Wind> = opponents.filter(|seat| claimants.contains(seat)).collect();
        if winners.len() > self.max_winner_count.into() {
            winners.truncate(usize::from(self.max_winner_count == 1));
        }
        winners
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::TENHOU
    }
}
