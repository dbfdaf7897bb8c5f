#![doc = include_str!("../README.md")]

mod appearances;
mod assembler;
mod audit;
mod collector;
mod deck;
mod describe;
mod error;
mod formats;
mod game;
mod infer;
mod input;
mod labels;
mod names;
mod notation;
mod options;
mod read;
mod record;
mod spec;
mod strength;
mod tokens;
pub mod translations;
mod word_cache;

pub use audit::{AuditOptions, LogReport, audit_logs};
pub use deck::{DeckSpec, Item};
pub use deck_audit::{self, Alpha, UNSEEN, Verdict};
pub use deck_display::{Language, Phrase};
pub use error::{LogError, Problem, Reading};
pub use game::{GameSpec, HandName, HandSpec, Role};
pub use infer::infer_spec;
pub use input::Logs;
pub use options::{Columns, Format, LogOptions, ParseColumnsError};
pub use read::{Deal, ReadSummary, read_deals};
pub use spec::LogSpec;
pub use strength::Scorer;
pub use {cribbage_combos, mahjong_tiles, poker_cards};
