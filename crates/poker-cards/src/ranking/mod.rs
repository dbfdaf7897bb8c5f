//! Hand ranking, showdowns and pot settlement.
//!
//! [`HandRank`] ranks five to seven cards, and [`Rules`] ranks a player's cards with a board under the rules of a game.
//! A [`Showdown`] finds the winners, and [`Showdown::settle`] divides the bets among them.

mod batch;
mod best_hand;
mod category;
mod description;
mod error;
mod hand;
mod hand_key;
pub(crate) mod hand_rank;
pub(crate) mod kernel;
#[allow(dead_code, reason = "the build script uses the remaining items")]
pub(crate) mod layout;
pub(crate) mod low;
pub(crate) mod omaha;
mod pot;
mod report;
pub(crate) mod rules;
mod seat_set;
mod showdown;
#[cfg(feature = "serde")]
mod showdown_serde;
pub(crate) mod strength;
mod suit_masks;
mod table_winners;
pub(crate) mod tables;
mod winners;

pub use best_hand::{BestHand, BestLow};
pub use error::{RankError, SettleError, ShowdownError};
pub use hand::Hand;
pub use hand_rank::HandRank;
pub use low::LowRank;
pub use pot::{Pot, Settlement};
pub use report::{RankReport, ShowdownReport};
pub use rules::Rules;
pub use seat_set::SeatSet;
pub use showdown::Showdown;
pub use strength::Category;
pub use table_winners::TableWinners;
