#![doc = include_str!("../README.md")]
#![cfg_attr(not(any(test, feature = "std")), no_std)]

extern crate alloc;

mod card;
mod combos;
mod cuts;
mod deal;
mod discard;
mod hand;
mod hand_ranks;
mod item;
mod multiset;
mod packed;
mod parse;
mod pegging;
mod players;
mod report;
#[cfg(feature = "serde")]
mod report_serde;
mod show;
mod sorted;
mod suits;
mod table;
mod tables;
mod translations;

pub use card::{CardError, value};
pub use combos::{Combo, Combos, CombosError, combos};
pub use cuts::{Cuts, MAX_SCORE};
pub use deal::{Deal, SeatView};
pub use deck_core::{self, Commitment, Deals, Generator, Seed, Shuffler};
pub use deck_display::Language;
pub use discard::advice::{Advice, Choice};
pub use discard::adviser::Adviser;
pub use discard::error::DiscardError;
pub use discard::observations::Observations;
pub use discard::opponent::Opponent;
pub use hand::{CountAs, Hand, HandError};
pub use hand_ranks::HandRanks;
pub use item::{Item, Kind};
pub use parse::{ParseCardsError, ParsedCards};
pub use pegging::error::PlayError;
pub use pegging::pile::{MAX_COUNT, Pile, Play};
pub use pegging::round::{Pegging, PeggingError, Turn};
pub use pegging::transcript::{Step, Transcript, TranscriptError};
pub use players::{Players, PlayersError, Role};
pub use poker_cards::{self, Card, Cards, ParseCardError, Rank, Suit};
pub use report::{CombosReport, ShowReport};
pub use show::{Call, Show};
pub use sorted::{SortedCards, SortedCardsIter};
pub use suits::{CardNames, Suits};
pub use table::{Table, TableError};
