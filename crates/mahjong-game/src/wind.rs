//! Seat winds and round winds.

use core::str::FromStr;

use mahjong_tiles::Tile;
use mahjong_tiles::deck_core::UnknownName;

/// A seat wind or a round wind. It parses from its English name or from any notation of its tile, such as `E` or `东`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
pub enum Wind {
    /// The dealer's seat.
    East,
    /// The seat after the dealer.
    South,
    /// The seat opposite the dealer.
    West,
    /// The seat before the dealer.
    North,
}

impl Wind {
    /// The winds in the order of play.
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    /// Returns the index from 0 by which `mahjong-tiles` numbers the seat of this wind.
    #[inline]
    pub const fn seat_index(self) -> usize {
        self as usize
    }

    /// Returns the tile of this wind.
    #[inline]
    pub const fn tile(self) -> Tile {
        [Tile::EAST, Tile::SOUTH, Tile::WEST, Tile::NORTH][self as usize]
    }
}

impl FromStr for Wind {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let tile = text.parse::<Tile>().ok();
        let is_named = |wind: &Self| text.trim().eq_ignore_ascii_case(wind.into()) || tile == Some(wind.tile());
        Self::ALL.into_iter().find(is_named).ok_or_else(|| UnknownName::among::<Self>(text))
    }
}
