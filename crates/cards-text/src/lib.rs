#![doc = include_str!("../README.md")]

#[cfg(feature = "audit")]
pub mod audit;
pub mod color;
#[cfg(feature = "cribbage")]
pub mod cribbage;
pub mod deal;
#[cfg(feature = "doudizhu")]
pub mod doudizhu;
#[cfg(feature = "poker")]
pub mod equity;
mod grid;
pub mod labels;
#[cfg(feature = "mahjong")]
pub mod mahjong;
#[cfg(feature = "poker")]
pub mod poker;
mod style;
mod text;
pub mod translations;

#[cfg(feature = "cribbage")]
pub use cribbage_combos;
#[cfg(feature = "cribbage")]
pub use cribbage_game;
#[cfg(feature = "audit")]
pub use deck_audit;
pub use deck_display::{Language, Phrase};
#[cfg(feature = "doudizhu")]
pub use doudizhu_game;
pub use grid::{Align, Grid};
#[cfg(feature = "mahjong")]
pub use mahjong_game;
#[cfg(feature = "mahjong")]
pub use mahjong_tiles;
pub use poker_cards;
pub use style::TextStyle;
