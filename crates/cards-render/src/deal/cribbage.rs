//! Pictures of a deal of cribbage.

use cards_text::labels::get_cribbage_seat_name;
use cribbage_combos::{Deal, Players, SeatView};
use deck_display::Language;

use crate::panel::{Block, Panel, Run};
use crate::translations as tr;

/// Renders every hand, the starter, and any card that is dealt to the crib.
pub fn render_cribbage(deal: &Deal, language: Language) -> Panel {
    let starter = Block::new(tr::STARTER.get(language), [Run::large([deal.starter()])]);
    let mut panel = Panel::new(tr::CRIBBAGE.get(language));
    panel.add_section(
        None,
        deal.seats().map(|(seat, hand)| render_seat(deal.players(), seat, Run::large(hand), language)),
    );
    panel.add_section(None, [starter, Block::new(tr::CRIB.get(language), [Run::large(deal.crib())])]);
    panel
}

/// Renders one seat's hand.
pub fn render_cribbage_view(view: &SeatView, language: Language) -> Panel {
    let mut panel = Panel::new(tr::CRIBBAGE.get(language));
    panel.add_section(None, [render_seat(view.players, view.seat, Run::large(view.hand), language)]);
    panel
}

fn render_seat(players: Players, seat: usize, hand: Run, language: Language) -> Block {
    let name = get_cribbage_seat_name(players, seat);
    let label = if name == tr::DEALER { tr::SEAT } else { tr::NAMED_SEAT };
    Block::new(label.format(language, &[&seat.saturating_add(1), &name.get(language)]), [hand])
        .with_badge_if(name == tr::DEALER, name.get(language))
}
