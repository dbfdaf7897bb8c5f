//! The text of a counted hand or crib.

use cribbage_combos::{Item, Show, ShowReport, Suits};

use super::cells::{format_cards, get_card_name, write_suits_note};
use crate::color::{FAINT, STRONG};
use crate::grid::{Align, Grid};
use crate::labels::{format_points, get_show_label};
use crate::style::TextStyle;
use crate::text::Text;
use crate::translations as tr;

/// Formats the cards with their total, a line for each call, and a note of any points for his heels.
pub fn format_show(ShowReport { show, suits }: &ShowReport, style: &TextStyle) -> String {
    let mut text = Text::new();
    write_calls(show, *suits, style, &mut text);
    if let Some(heels) = show.starter().and_then(Item::heels) {
        writeln!(text, "{}", style.paint(FAINT, style.format_phrase(tr::HEELS_NOTE, &[&heels.points])));
    }
    write_suits_note(*suits, style, &mut text);
    text.into()
}

/// Writes the cards and the total on one line, and then a line for each call.
pub fn write_calls(show: &Show, suits: Suits, style: &TextStyle, text: &mut Text) {
    let label = style.translate(get_show_label(show.count_as()));
    let hand = format_cards(show.hand().cards(), suits, style);
    let total = style.paint(STRONG, format_points(show.total(), style.language()));
    match show.starter().map(|starter| get_card_name(starter, suits, style)) {
        Some(starter) => {
            writeln!(text, "{}", style.format_phrase(tr::SHOW_WITH_STARTER_LINE, &[&label, &hand, &starter, &total]));
        }
        None => writeln!(text, "{}", style.format_phrase(tr::SHOW_LINE, &[&label, &hand, &total])),
    }
    let mut grid = Grid::new(&[Align::Left]);
    for call in show.calls() {
        grid.add_row(&[&"", &format_cards(call.item().cards, suits, style), &call.describe(style.language())]);
    }
    grid.write_to(text);
}
