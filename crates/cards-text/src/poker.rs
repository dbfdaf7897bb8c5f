//! The text of a ranked poker hand, of a showdown and of its pots.

use itertools::izip;
use poker_cards::{BestLow, RankReport, Settlement, Showdown, ShowdownReport};

use crate::color::{FAINT, GOOD, STRONG};
use crate::grid::{Align, Grid};
use crate::labels::{describe_low, format_pot_name, format_pot_winners, format_seat, list_results};
use crate::style::TextStyle;
use crate::text::Text;
use crate::translations as tr;

/// Formats the best five cards and their description, and in hi-lo the low hand, on one line.
///
/// Unless `style` is interactive, the description is a `#` comment, so that the line can be parsed as a hand.
pub fn format_rank(report: &RankReport, style: &TextStyle) -> String {
    let comment_marker = if style.is_interactive() { "" } else { "# " };
    let rank = report.hand.rank();
    let description = style.paint(STRONG, rank.describe(style.language()));
    let mut text = Text::new();
    write!(text, "{}  {comment_marker}{description}", style.format_cards(report.hand.cards()));
    if let Some(class) = rank.class() {
        write!(text, "{}", style.paint(FAINT, style.format_phrase(tr::POKER_CLASS_SUFFIX, &[&class])));
    }
    if let Some(low) = report.low {
        low.iter().for_each(|low| write!(text, "  {}", style.format_cards(low.cards())));
        write!(text, "  {}", style.paint(STRONG, describe_low(low, style.language())));
    }
    writeln!(text);
    text.into()
}

/// Formats each seat's best hand and result and, if the bets are known, the pots and the payouts.
pub fn format_showdown(report: &ShowdownReport, style: &TextStyle) -> String {
    let mut text = format_hands(&report.showdown, style);
    text.extend(report.settlement.as_ref().map(|settlement| format_settlement(settlement, &report.bets, style)));
    text
}

pub(crate) fn format_hands(showdown: &Showdown, style: &TextStyle) -> String {
    let language = style.language();
    let mut grid = Grid::new(&[Align::Left]);
    for seat in 0..showdown.seat_count() {
        grid.add_row(&[&style.paint(FAINT, format_seat(seat, language))]);
        match (showdown.hand(seat), showdown.hole_cards(seat)) {
            (Some(hand), _) => {
                grid.extend_row([style.format_cards(hand.cards())]).extend_row([hand.rank().describe(language)])
            }
            (None, Some(hole)) => grid.extend_row([style.format_cards(hole)]),
            (None, None) => grid.extend_row([style.format_label(tr::POKER_FOLDED)]),
        };
        if showdown.rules().has_low() && showdown.hand(seat).is_some() {
            let low = showdown.low(seat);
            grid.extend_row([style.format_cards(low.into_iter().flat_map(BestLow::cards))]);
            grid.extend_row([describe_low(low, language)]);
        }
        let results = list_results(showdown, seat);
        grid.extend_row(results.map(|result| style.paint(GOOD, style.translate(result).to_lowercase())));
    }
    let mut text = Text::new();
    writeln!(text, "{}", style.paint(STRONG, style.translate(tr::SHOWDOWN)));
    grid.write_to(&mut text);
    text.into()
}

/// Formats each pot with its winners, and then each seat's bet and payout.
fn format_settlement(settlement: &Settlement, bets: &[u64], style: &TextStyle) -> String {
    let language = style.language();
    let mut pots = Grid::new(&[Align::Left, Align::Right, Align::Left]);
    for (index, pot) in settlement.pots.iter().enumerate() {
        let name = style.paint(FAINT, format_pot_name(index, language));
        pots.add_row(&[&name, &pot.amount, &format_pot_winners(pot, language)]);
    }
    let mut seats = Grid::new(&[Align::Left, Align::Right]);
    let titles = [tr::POKER_BET, tr::POKER_UNCALLED, tr::POKER_PAYOUT];
    seats.add_row(&[&""]).extend_row(titles.map(|title| style.format_label(title)));
    for (seat, bet, refund, payout) in izip!(0.., bets, &settlement.refunds, &settlement.payouts) {
        seats.add_row(&[&style.paint(FAINT, format_seat(seat, language)), bet, refund, &style.paint(STRONG, payout)]);
    }
    let mut text = Text::new();
    writeln!(text, "{}", style.paint(STRONG, style.translate(tr::POTS)));
    pots.write_to(&mut text);
    seats.write_to(&mut text);
    text.into()
}
