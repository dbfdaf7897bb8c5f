//! Each player's expected share of the pot, computed exactly or by Monte Carlo sampling.
//!
//! A [`Matchup`] holds the [`Player`]s, the board and the dead cards. [`Matchup::exact`] and [`Matchup::sample`] return
//! [`Equities`], and [`Matchup::analyze`] adds a [`Breakdown`] by hand, by next card or by category.

mod error;
mod exact;
mod grid;
mod hand_class;
mod hands;
mod limits;
mod matchup;
mod notation;
mod outcome;
mod outs;
mod player;
mod range;
mod report;
#[cfg(feature = "serde")]
mod report_serde;
mod results;
mod sample;
mod scenario;
mod tally;
mod tasks;

pub use error::EquityError;
pub use grid::{GridCell, HandGrid};
pub use matchup::{Matchup, Method};
pub use notation::error::ParsePlayerError;
pub use player::Player;
pub use range::Range;
pub use report::EquityReport;
pub use results::{Analysis, Breakdown, Equities, Equity, HandEquity, HiLoChances, NextCard};
