//! Pictures of a deal of poker or Dou Dizhu.

use cards_text::labels::format_seat;
use deck_display::Language;
use poker_cards::{Card, Deal, SeatView, Showdown, Variant};

use crate::panel::{Block, Panel, Run};
use crate::poker::annotate_seat;
use crate::translations as tr;

/// Renders every hand, and the board or kitty. A `showdown` of this deal adds each hand's rank and the winners.
pub fn render_poker(deal: &Deal, showdown: Option<&Showdown>, language: Language) -> Panel {
    let seats = deal.seats().map(|(seat, hand)| {
        let block = render_seat(deal.variant(), deal.players(), seat, hand, language);
        match showdown {
            Some(showdown) => annotate_seat(block, showdown, seat, language),
            None => block,
        }
    });
    let kitty = Block::new(tr::KITTY.get(language), [Run::large(deal.variant().order().list_descending(deal.kitty()))]);
    let mut panel = Panel::new(deal.variant().local_name(language));
    panel.add_section(None, seats);
    panel.add_section(None, [render_board(deal.board(), language), kitty]);
    panel
}

/// Renders one seat's hand, and the board as far as `view` shows it.
pub fn render_poker_view(view: &SeatView, language: Language) -> Panel {
    let mut panel = Panel::new(view.variant.local_name(language));
    panel.add_section(None, [render_seat(view.variant, view.players, view.seat, &view.hand, language)]);
    panel.add_section(None, [render_board(&view.board, language)]);
    panel
}

fn render_seat(variant: Variant, player_count: usize, seat: usize, hand: &[Card], language: Language) -> Block {
    // The dealer is dealt to last. Dou Dizhu has no dealer.
    let is_dealer = seat.saturating_add(1) == player_count && variant != Variant::DouDizhu;
    let run = Run { can_overlap: true, ..Run::large(variant.order().list_descending(hand)) };
    Block::new(format_seat(seat, language), [run]).with_badge_if(is_dealer, tr::DEALER.get(language))
}

fn render_board(board: &[Card], language: Language) -> Block {
    let streets = [(tr::FLOP, 0..3), (tr::TURN, 3..4), (tr::RIVER, 4..5)];
    let runs = streets
        .into_iter()
        .filter_map(|(name, range)| Some(Run::large(board.get(range)?).with_caption(name.get(language))));
    Block::new(tr::BOARD.get(language), runs)
}
