//! The text of a deal of cribbage.

use cribbage_combos::{Deal, SeatView};

use super::cards::format_rows;
use crate::labels::get_cribbage_seat_name;
use crate::style::TextStyle;
use crate::translations as tr;

/// Formats every hand, any card that is dealt to the crib, and the starter.
pub fn format_cribbage(deal: &Deal, style: &TextStyle) -> String {
    let seats = deal.seats().map(|(seat, hand)| (get_cribbage_seat_name(deal.players(), seat), hand.to_vec()));
    let rows = seats.chain([(tr::CRIB, deal.crib().to_vec()), (tr::STARTER, vec![deal.starter()])]);
    format_rows(rows.map(|(label, cards)| (style.translate(label), cards)), style)
}

/// Formats one seat's hand.
pub fn format_cribbage_view(view: &SeatView, style: &TextStyle) -> String {
    let label = style.translate(get_cribbage_seat_name(view.players, view.seat));
    format_rows([(label, view.hand.iter().collect())], style)
}
