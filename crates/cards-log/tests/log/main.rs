//! Tests of the public API.

mod blindness;
mod dealers;
mod decks;
mod formats;
mod games;
mod harness;
mod json;
mod layouts;
mod limits;
mod properties;
mod tallies;
