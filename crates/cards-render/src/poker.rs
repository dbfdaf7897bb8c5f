//! Pictures of a ranked poker hand and of a showdown.

use cards_text::labels::{describe_low, format_pot_name, format_pot_winners, format_seat, list_results};
use deck_display::Language;
use poker_cards::{Card, CardSet, Order, RankReport, Showdown, ShowdownReport};

use crate::panel::{Block, Panel, Run};
use crate::translations as tr;

/// Renders the best five cards beside the unused ones. In hi-lo the low hand follows, or a note that there is none.
pub fn render_rank(&RankReport { hand, low, cards, .. }: &RankReport, language: Language) -> Panel {
    let mut panel = Panel::new(hand.rank().describe(language));
    if let Some(class) = hand.rank().class() {
        panel.add_note(tr::POKER_CLASS.format(language, &[&class]));
    }
    panel.add_section(None, [render_selection(hand.cards(), cards, language)]);
    if let Some(low) = low {
        let block = low.map(|low| render_selection(low.cards(), cards, language)).unwrap_or_default();
        panel.add_section(None, [block.with_note(describe_low(low, language))]);
    }
    panel
}

fn render_selection(selected: [Card; 5], cards: CardSet, language: Language) -> Block {
    let unused = Run::large(cards.iter().filter(|card| !selected.contains(card)));
    Block::new("", [Run::large(selected), unused.faded().with_caption(tr::POKER_UNUSED.get(language))])
}

/// Renders each seat's hole cards and result, the board and, if the bets are known, the pots.
pub fn render_showdown(report: &ShowdownReport, language: Language) -> Panel {
    let ShowdownReport { showdown, settlement, .. } = report;
    let render_cards = |cards: CardSet| Run { can_overlap: true, ..Run::large(Order::AceHigh.list_descending(cards)) };
    let seats = (0..showdown.seat_count()).map(|seat| {
        let mut label = format_seat(seat, language).to_string();
        if let Some(payout) = settlement.as_ref().and_then(|settlement| settlement.payouts.get(seat)) {
            label += &format!(" · {} {payout}", tr::POKER_PAYOUT.get(language));
        }
        annotate_seat(Block::new(label, showdown.hole_cards(seat).map(render_cards)), showdown, seat, language)
    });
    let pots = settlement.iter().flat_map(|settlement| &settlement.pots).enumerate().map(|(index, pot)| {
        let label = format!("{} · {}", format_pot_name(index, language), pot.amount);
        Block::new(label, []).with_note(format_pot_winners(pot, language))
    });
    let mut panel = Panel::new(showdown.rules().variant().local_name(language));
    panel.add_section(None, seats);
    panel.add_section(None, [Block::new(tr::BOARD.get(language), [render_cards(showdown.board())])]);
    panel.add_section(Some(tr::POTS.get(language)), pots);
    panel
}

/// Adds the description of the hand of `seat`, and its result badges, to `block`.
pub(crate) fn annotate_seat(mut block: Block, showdown: &Showdown, seat: usize, language: Language) -> Block {
    block.badges.extend(list_results(showdown, seat).map(|phrase| phrase.get(language)));
    match showdown.hand(seat).map(|hand| hand.rank().describe(language)) {
        Some(high) if showdown.rules().has_low() => {
            block.with_note(format_args!("{high} · {}", describe_low(showdown.low(seat), language)))
        }
        Some(high) => block.with_note(high),
        None if showdown.live_seats().contains(seat) => block,
        None => block.with_note(tr::POKER_FOLDED.get(language)),
    }
}
