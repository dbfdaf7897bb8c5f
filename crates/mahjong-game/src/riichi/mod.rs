//! Japanese Riichi scoring for four players, and for three (sanma).
//!
//! ```
//! use mahjong_game::riichi::{Rules, Yaku};
//! use mahjong_game::{Situation, Tiles, WinningHand};
//!
//! let tiles: Tiles = "234m456p23467888s".parse()?;
//! let hand = WinningHand::new(&tiles, &[], "2s".parse()?)?;
//! let score = Rules::TENHOU.score(&hand, &Situation { is_riichi: true, ..Situation::default() })?;
//! assert!(score.patterns().eq([(Yaku::Riichi, 1), (Yaku::Pinfu, 1), (Yaku::Tanyao, 1)]));
//! assert_eq!((score.han(), score.fu(), score.total()), (3, 30, 3_900));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bonus;
mod detection;
mod fu;
mod limit;
mod rules;
mod score;
mod yaku;
mod yaku_set;

pub use fu::{FuItem, FuSource};
pub use limit::Limit;
pub use rules::{RuleSet, Rules};
pub use score::Score;
pub use yaku::Yaku;
