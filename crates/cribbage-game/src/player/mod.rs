//! The computer player for two-player games.
//!
//! [`choose_action`] plays from a [`SeatView`](crate::SeatView). It takes the first choice of
//! [`DiscardAdviser::advise`] or of [`advise_play`], which rank every option and can also be called without a
//! [`Game`](crate::Game). All three are deterministic, and give the same results on every platform.

pub(crate) mod belief;
mod choose;
pub(crate) mod discard;
mod distribution;
mod ending;
mod error;
pub(crate) mod model;
pub(crate) mod node;
pub(crate) mod objective;
pub(crate) mod pile;
pub(crate) mod play;
pub(crate) mod policy;
pub(crate) mod position;
mod ranking;
mod report;
#[cfg(feature = "serde")]
mod report_serde;
mod scores;
pub(crate) mod search;
#[cfg(test)]
mod search_tests;
mod show;
mod win_grid;

pub use choose::{advise_discard, choose_action};
pub use discard::{DiscardAdviser, DiscardChoice};
pub use error::PositionError;
pub use play::{PlayChoice, advise_play};
pub use position::PlayPosition;
pub use report::{DiscardReport, DiscardReporter, OpponentModel, PlayReport};
pub use scores::Scores;
