//! Pictures of deals. A whole deal shows every hand, so show a player only the picture of that player's seat view.

mod cards;
#[cfg(feature = "cribbage")]
mod cribbage;
#[cfg(feature = "mahjong")]
mod mahjong;
#[cfg(feature = "poker")]
mod poker;

pub use self::cards::{render_cards, render_numbered_cards};
#[cfg(feature = "cribbage")]
pub use self::cribbage::{render_cribbage, render_cribbage_view};
#[cfg(feature = "mahjong")]
pub use self::mahjong::{render_mahjong, render_mahjong_view};
#[cfg(feature = "poker")]
pub use self::poker::{render_poker, render_poker_view};
