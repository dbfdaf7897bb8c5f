#![doc = include_str!("../README.md")]
#![cfg_attr(not(any(test, feature = "std")), no_std)]

extern crate alloc;

mod action;
mod game;
#[cfg(feature = "player")]
pub mod player;
mod rules;
#[cfg(feature = "training")]
pub mod training;
mod view;

pub use action::{Action, ActionError, Event};
pub use cribbage_combos::{
    self, Card, Cards, CountAs, Hand, Item, Language, Opponent, ParsedCards, Players, Rank, Role, Seed, Show, Shuffler,
    SortedCards, Suits, Transcript, Turn,
};
pub use game::Game;
pub use rules::{Outcome, Rules, Skunk, Target, TargetError};
pub use view::{Phase, PlayedCard, SeatView};
