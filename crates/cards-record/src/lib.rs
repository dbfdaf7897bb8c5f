#![doc = include_str!("../README.md")]

mod announcement;
mod announcement_error;
mod dealer;
mod hands;
mod id;
mod json;
mod record;
mod seat_record;
mod seed_file;
mod stored_terms;
mod summary;
mod terms;
mod translations;
mod verdict;
mod verifier;

pub use announcement::{ANNOUNCEMENT_VERSION, Announcement};
pub use announcement_error::AnnouncementError;
pub use cribbage_combos;
pub use dealer::{DealNumberError, Dealer};
pub use deck_core::{self, Commitment, Generator, GuessableSeed, Seed};
pub use deck_display::Language;
pub use hands::{HandsError, StoredHands};
pub use id::{AnnouncementId, ParseIdError};
pub use json::Difference;
pub use mahjong_tiles;
pub use poker_cards;
pub use record::{Dealt, Record};
pub use seat_record::{SeatRecord, SeatView};
pub use seed_file::{SeedFile, SeedFileError};
pub use terms::{SeatError, Terms, TermsError};
pub use verdict::{Fault, LogError, Verdict, format_contributions};
pub use verifier::Verifier;
