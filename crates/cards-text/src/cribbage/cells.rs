//! The cells and notes that several cribbage answers share.

use std::fmt::{self, Display};

use cribbage_combos::{Card, SortedCards, Suits};
use itertools::Itertools;

use crate::color::GOOD;
use crate::style::TextStyle;
use crate::text::Text;
use crate::translations as tr;

pub fn get_card_name(card: Card, suits: Suits, style: &TextStyle) -> &str {
    if suits.is_known() { style.format_card(card) } else { suits.name_card(card) }
}

pub fn format_cards(cards: SortedCards, suits: Suits, style: &TextStyle) -> impl Display {
    fmt::from_fn(move |f| cards.iter().map(|card| get_card_name(card, suits, style)).format(" ").fmt(f))
}

pub fn format_mean(mean: f64) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{mean:.2}"))
}

pub fn format_best_mark(style: &TextStyle) -> impl Display + use<> {
    style.paint(GOOD, style.translate(tr::CRIBBAGE_BEST_MARK))
}

pub fn write_suits_note(suits: Suits, style: &TextStyle, text: &mut Text) {
    if !suits.is_known() {
        writeln!(text, "{}", style.format_label(tr::RANKS_ONLY_NOTE));
    }
}
