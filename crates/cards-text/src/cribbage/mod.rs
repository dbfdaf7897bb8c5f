//! The text of cribbage answers. Cards whose suits are unknown are named by rank alone.

mod cells;
mod combos;
mod discard;
mod game;
mod pegging;
mod show;

pub use combos::format_combos;
pub use discard::{format_discard_summary, format_discards};
pub use game::GameText;
pub use pegging::{format_play_summary, format_plays, format_transcript};
pub use show::format_show;
