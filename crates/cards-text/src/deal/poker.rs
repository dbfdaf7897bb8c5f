//! The text of a deal of poker or Dou Dizhu.

use poker_cards::{Deal, SeatView, Showdown};

use super::cards::format_rows;
use crate::labels::format_seat;
use crate::poker::format_hands;
use crate::style::TextStyle;
use crate::translations as tr;

/// Formats every hand, and the board or kitty. A `showdown` of this deal adds each hand's rank and the winners.
pub fn format_poker(deal: &Deal, showdown: Option<&Showdown>, style: &TextStyle) -> String {
    let order = deal.variant().order();
    let seats =
        deal.seats().map(|(seat, hand)| (format_seat(seat, style.language()).to_string(), order.list_descending(hand)));
    let shared = [(tr::BOARD, deal.board().to_vec()), (tr::KITTY, order.list_descending(deal.kitty()))];
    let mut text = format_rows(seats.chain(shared.map(|(label, cards)| (style.translate(label).into(), cards))), style);
    text.extend(showdown.map(|showdown| format_hands(showdown, style)));
    text
}

/// Formats one seat's hand, and the board as far as `view` shows it.
pub fn format_poker_view(view: &SeatView, style: &TextStyle) -> String {
    let hand =
        (format_seat(view.seat, style.language()).to_string(), view.variant.order().list_descending(view.hand.iter()));
    format_rows([hand, (style.translate(tr::BOARD).into(), view.board.to_vec())], style)
}
