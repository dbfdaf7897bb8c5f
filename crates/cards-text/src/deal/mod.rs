//! The text of deals. A whole deal shows every hand, so show a player only the text of that player's seat view.

mod cards;
#[cfg(feature = "cribbage")]
mod cribbage;
#[cfg(feature = "mahjong")]
mod mahjong;
#[cfg(feature = "poker")]
mod poker;

pub use self::cards::{fits_one_line, format_card_numbers, format_cards, format_numbered_cards};
#[cfg(feature = "cribbage")]
pub use self::cribbage::{format_cribbage, format_cribbage_view};
#[cfg(feature = "mahjong")]
pub use self::mahjong::{format_mahjong, format_mahjong_view};
#[cfg(feature = "poker")]
pub use self::poker::{format_poker, format_poker_view};
