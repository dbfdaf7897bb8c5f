//! The text of a list of cards.

use itertools::Itertools;
use poker_cards::Card;

use crate::color::FAINT;
use crate::grid::{Align, Grid};
use crate::style::TextStyle;
use crate::text::Text;

const CARDS_PER_ROW: usize = 13;
/// The number of bytes to reserve for a card, which fit an uncolored name in any language and a space.
const TYPICAL_NAME_LEN: usize = 9;

/// Returns whether [`format_cards`] puts `cards` on one line.
#[inline]
pub fn fits_one_line(cards: &[Card], style: &TextStyle) -> bool {
    !style.is_interactive() || cards.len() <= CARDS_PER_ROW
}

/// Formats `cards` in order on one line or, in an interactive style, in rows of 13.
pub fn format_cards(cards: &[Card], style: &TextStyle) -> String {
    if !fits_one_line(cards, style) {
        let mut grid = Grid::tight(&[Align::Right]);
        for row in cards.chunks(CARDS_PER_ROW) {
            grid.add_row(&[]).extend_row(row.iter().map(|&card| style.format_card(card)));
        }
        return grid.to_text();
    }
    // Bypasses the formatter, because this is most of the work in a long run of shuffles.
    let mut line = String::with_capacity(cards.len() * TYPICAL_NAME_LEN);
    for &card in cards {
        line.push_str(style.format_card(card));
        line.push(' ');
    }
    line.pop();
    line.push('\n');
    line
}

/// Formats the number of each of `cards`, from 0 to 53, on one line.
pub fn format_card_numbers(cards: &[Card]) -> String {
    let mut text = Text::new();
    writeln!(text, "{}", cards.iter().map(|card| card.index()).format(" "));
    text.into()
}

/// Formats each of `cards` after its number, with one card on each line or, in an interactive style, four.
pub fn format_numbered_cards(cards: &[Card], style: &TextStyle) -> String {
    let format_cell = |&card: &Card| format!("{:2} {}", style.paint(FAINT, card.index()), style.format_card(card));
    let mut grid = Grid::new(&[Align::Right]);
    for row in cards.chunks(if style.is_interactive() { 4 } else { 1 }) {
        grid.add_row(&[]).extend_row(row.iter().map(format_cell));
    }
    grid.to_text()
}

/// Formats each label with its cards, omitting the rows that have none.
#[cfg(any(feature = "poker", feature = "cribbage"))]
pub fn format_rows(rows: impl IntoIterator<Item = (impl std::fmt::Display, Vec<Card>)>, style: &TextStyle) -> String {
    let mut grid = Grid::tight(&[Align::Left, Align::Right]);
    for (label, cards) in rows.into_iter().filter(|(_, cards)| !cards.is_empty()) {
        grid.add_row(&[&style.paint(FAINT, format_args!("{label} "))]);
        grid.extend_row(cards.iter().map(|&card| style.format_card(card)));
    }
    grid.to_text()
}
