#![doc = include_str!("../README.md")]
#![cfg_attr(not(any(test, feature = "std")), no_std)]

extern crate alloc;

mod action;
mod game;
mod hand;
mod kind;
mod parse;
mod play;
mod report;
mod search;
mod seat_view;
mod settlement;
mod split;
#[cfg(feature = "serde")]
mod stored_game;
mod translations;

pub use action::{Action, ActionError};
pub use deck_display::Language;
pub use game::{Game, GameError, GameResult};
pub use hand::{Hand, HandError, Rank};
pub use kind::Kind;
pub use play::Play;
pub use poker_cards::{self, Card, CardSet, Deal, Seed, Shuffler, Table, Variant};
pub use report::PlaysReport;
pub use search::NotAPlay;
pub use seat_view::SeatView;
pub use settlement::{SEAT_COUNT, Settlement};
pub use split::SplitError;
