//! Passes each answer to the library function for the selected format, and writes the result.

pub mod audit;
pub mod deals;
pub mod fair_play;
pub mod mahjong;
pub mod progress;
pub mod secret_file;
pub mod writer;
