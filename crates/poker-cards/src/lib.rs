#![doc = include_str!("../README.md")]
#![cfg_attr(not(any(test, feature = "std")), no_std)]

extern crate alloc;

mod card;
mod card_set;
mod cards;
mod deal;
mod deal_layout;
#[cfg(feature = "serde")]
mod deal_serde;
#[cfg(feature = "equity")]
pub mod equity;
mod names;
mod order;
mod pack;
mod parse;
mod permutation;
#[cfg(feature = "ranking")]
pub mod ranking;
mod shoe;
#[cfg(test)]
mod simd_level;
#[cfg(feature = "svg")]
pub mod svg;
mod table;
mod table_error;
mod translations;
mod variant;

pub use card::{Card, CardIndexError, DuplicateCard, Rank, Suit};
pub use card_set::{CardIndexIter, CardSet, CardSetIter};
pub use cards::Cards;
pub use deal::{Deal, SeatView};
pub use deck_core;
pub use deck_core::{
    Commitment, Deals, Deck, Generator, Seed, Shuffler, Shuffles, UnknownName, partial_shuffle, shuffle,
};
pub use deck_display::Language;
#[cfg(feature = "equity")]
pub use equity::{Equities, Equity, EquityError, Matchup, Method, ParsePlayerError, Player, Range};
pub use names::Notation;
pub use order::Order;
pub use pack::Pack;
pub use parse::ParseCardError;
#[cfg(feature = "ranking")]
pub use ranking::{
    BestHand, BestLow, Category, Hand, HandRank, LowRank, Pot, RankError, RankReport, Rules, SeatSet, SettleError,
    Settlement, Showdown, ShowdownError, ShowdownReport, TableWinners,
};
pub use shoe::{Shoe, ShoeError};
pub use table::Table;
pub use table_error::{PlayersError, TableError};
pub use variant::{Street, Variant};
