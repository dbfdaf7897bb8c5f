#![doc = include_str!("../README.md")]
#![cfg_attr(not(any(test, feature = "std")), no_std)]

extern crate alloc;

mod claims;
mod counts;
mod decomposition;
mod description;
mod error;
mod hand;
mod kinds;
pub mod mcr;
mod meld;
mod pattern;
mod payment;
mod reading;
mod report;
pub mod riichi;
mod scorer;
pub mod sichuan;
mod situation;
pub mod translations;
mod wind;

pub use claims::{Claim, Claimant};
pub use deck_display::{Language, Phrase};
pub use error::Error;
pub use hand::WinningHand;
pub use mahjong_tiles;
pub use mahjong_tiles::{Meld, MeldKind, Preset, Seed, Suit, Tile, Tiles};
pub use meld::{HandMeld, MeldError};
pub use pattern::ScoredPattern;
pub use payment::{Payer, Payment, Rejection};
pub use reading::{Reading, Shape};
pub use report::WinReport;
pub use scorer::{Score, Scorer};
pub use situation::Situation;
pub use wind::Wind;
