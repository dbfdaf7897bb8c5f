//! The text of the mahjong presets, of an analysed hand and of a scored hand.

mod analysis;
mod presets;
mod score;

pub use analysis::format_analysis;
pub use presets::format_presets;
pub use score::format_score;
