#![doc = include_str!("../README.md")]

#[cfg(feature = "audit")]
pub mod audit;
mod chart;
#[cfg(feature = "cribbage")]
pub mod cribbage;
pub mod deal;
#[cfg(feature = "mahjong")]
mod die;
mod document;
#[cfg(feature = "poker")]
pub mod equity;
#[cfg(feature = "mahjong")]
pub mod mahjong;
#[cfg(feature = "mahjong")]
pub mod mahjong_score;
mod page;
mod panel;
mod piece;
#[cfg(feature = "poker")]
pub mod poker;
mod sheet;
pub mod translations;

#[cfg(feature = "cribbage")]
pub use cribbage_combos;
#[cfg(feature = "cribbage")]
pub use cribbage_game;
#[cfg(feature = "audit")]
pub use deck_audit;
pub use deck_display::{Language, Phrase};
pub use document::{Document, RenderError};
#[cfg(feature = "mahjong")]
pub use mahjong_game;
#[cfg(feature = "mahjong")]
pub use mahjong_tiles;
pub use panel::Panel;
pub use poker_cards;
