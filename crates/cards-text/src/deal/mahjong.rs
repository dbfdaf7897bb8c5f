//! The text of a deal of mahjong.

use itertools::{Itertools, izip};
use mahjong_tiles::{Deal, SeatView, Tile, seat_name, translations as tr};

use crate::color::FAINT;
use crate::grid::{Align, Grid};
use crate::style::TextStyle;
use crate::text::Text;

/// Formats every hand with its flowers, any dora indicator, the dice, and the size of the wall.
pub fn format_mahjong(deal: &Deal, style: &TextStyle) -> String {
    let wall = deal.wall();
    let seats = izip!(deal.seats(), deal.hands(), deal.flowers());
    let mut text = format_rows(seats, deal.dealer(), &wall.indicators().collect_vec(), style);
    let summary = if wall.dead().is_empty() { tr::DICE_AND_WALL } else { tr::DICE_AND_BOTH_WALLS };
    let dice = deal.dice().iter().join(" ");
    writeln!(text, "{}", style.format_phrase(summary, &[&dice, &wall.live().len(), &wall.dead().len()]));
    text.into()
}

/// Formats one seat's hand, every seat's flowers, any dora indicator, and the dice.
pub fn format_mahjong_view(view: &SeatView, style: &TextStyle) -> String {
    let seats = view.flowers.iter().enumerate().map(|(turn, flowers)| {
        let seat = view.dealer.wrapping_add(turn) % view.flowers.len();
        (seat, if seat == view.seat { &view.hand[..] } else { &[] }, &flowers[..])
    });
    let mut text = format_rows(seats, view.dealer, &view.indicators, style);
    writeln!(text, "{}", style.format_phrase(tr::DICE, &[&view.dice.iter().join(" ")]));
    text.into()
}

/// Formats each seat with its hand and its flowers, omitting the seats that show neither.
fn format_rows<'a>(
    seats: impl Iterator<Item = (usize, &'a [Tile], &'a [Tile])>,
    dealer: usize,
    indicators: &[Tile],
    style: &TextStyle,
) -> Text {
    let mut grid = Grid::new(&[Align::Left]);
    for (seat, hand, flowers) in seats.filter(|(_, hand, flowers)| !hand.is_empty() || !flowers.is_empty()) {
        let name = seat_name(seat, style.language());
        let label =
            if seat == dealer { style.format_phrase(tr::DEALER_SEAT, &[&name]).to_string() } else { name.to_string() };
        let [hand, flowers] = [hand, flowers].map(|tiles| tiles.iter().copied().sorted().collect_vec());
        grid.add_row(&[&style.paint(FAINT, label), &style.format_tiles(&hand), &style.format_tiles(&flowers)]);
    }
    if !indicators.is_empty() {
        grid.add_row(&[&style.format_label(tr::DORA_INDICATOR), &style.format_tiles(indicators)]);
    }
    let mut text = Text::new();
    grid.write_to(&mut text);
    text
}
