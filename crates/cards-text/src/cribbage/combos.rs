//! The table of the ways to keep some cards.

use cribbage_combos::CombosReport;
use itertools::Itertools;

use super::cells::{format_best_mark, format_cards, write_suits_note};
use crate::grid::{Align, Grid};
use crate::style::TextStyle;
use crate::text::Text;
use crate::translations as tr;

/// Rows are aligned in chunks of this many, which bounds the memory of a grid.
const ROWS_PER_GRID: usize = 4096;

/// Formats one row for each combination, and marks those with the most points.
///
/// Check [`Combos::total`](cribbage_combos::Combos::total) first if a user chose the cards: it can be trillions.
pub fn format_combos(&CombosReport { suits, ref combos, .. }: &CombosReport, style: &TextStyle) -> String {
    let max_points = combos.find_max_points(suits);
    let mut titles =
        [tr::CRIBBAGE_KEEP, tr::CRIBBAGE_DISCARD].into_iter().chain(max_points.map(|_| tr::CRIBBAGE_POINTS_COLUMN));
    let mut text = Text::new();
    for chunk in &combos.clone().chunks(ROWS_PER_GRID) {
        let mut grid = Grid::new(&[Align::Left, Align::Left, Align::Right]);
        grid.extend_row(titles.by_ref().map(|title| style.format_label(title)));
        for combo in chunk {
            let points = combo.points(suits);
            grid.add_row(&[&format_cards(combo.keep, suits, style), &format_cards(combo.discard, suits, style)]);
            grid.extend_row(points)
                .extend_row(points.filter(|_| points == max_points).map(|_| format_best_mark(style)));
        }
        grid.write_to(&mut text);
    }
    if max_points.is_some() {
        write_suits_note(suits, style, &mut text);
    }
    text.into()
}
