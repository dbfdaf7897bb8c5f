//! Labels that several games share.

use std::fmt::{self, Display};

use deck_display::Language;

use crate::translations as tr;

/// Displays `fraction` as a percentage with two decimals.
#[inline]
pub fn format_percent(fraction: f64) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{:.2}%", 100.0 * fraction))
}

/// Displays the seat at index `seat` with its number from 1: "Seat 1" for 0.
#[inline]
pub fn format_seat(seat: usize, language: Language) -> impl Display {
    fmt::from_fn(move |f| tr::SEAT.format(language, &[&seat.saturating_add(1)]).fmt(f))
}
