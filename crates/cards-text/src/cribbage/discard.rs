//! The tables of discard advice.

use cribbage_game::player::{DiscardChoice, DiscardReport};
use itertools::Itertools;

use super::cells::{format_best_mark, format_cards, format_mean, get_card_name, write_suits_note};
use crate::color::STRONG;
use crate::grid::{Align, Grid};
use crate::labels::{describe_opponents, format_percent, get_role_heading};
use crate::style::TextStyle;
use crate::text::Text;
use crate::translations as tr;

/// Formats a table of the discards for each role, and the best starters for the first of them.
pub fn format_discards(report: &DiscardReport, style: &TextStyle) -> String {
    let opponents = describe_opponents(report, style.language());
    let mut text = Text::new();
    for (separator, (&role, choices)) in ["", "\n"].into_iter().zip(&report.roles) {
        let title = style.paint(STRONG, style.translate(get_role_heading(role)));
        writeln!(text, "{separator}{}", style.format_phrase(tr::CRIB_ADVICE_HEADING, &[&title, &opponents]));
        let Some(best) = choices.first() else { continue };
        create_table(choices, best, style).write_to(&mut text);
        let cuts = best.show.cuts();
        let keep = format_cards(best.show.keep().cards(), report.suits, style);
        let best_cuts = cuts.best().iter().map(|card| get_card_name(card, report.suits, style)).dedup().join(" ");
        writeln!(text, "{}", style.format_phrase(tr::BEST_CUTS_LINE, &[&keep, &best_cuts, &cuts.max()]));
    }
    write_suits_note(report.suits, style, &mut text);
    text.into()
}

fn create_table(choices: &[DiscardChoice], best: &DiscardChoice, style: &TextStyle) -> Grid<'static> {
    let mut titles = vec![tr::CRIBBAGE_DISCARD, tr::CRIBBAGE_KEEP, tr::CRIBBAGE_POINTS_COLUMN];
    titles.extend([tr::HAND_MIN_COLUMN, tr::HAND_MAX_COLUMN, tr::CRIBBAGE_HAND, tr::CRIB, tr::NET_COLUMN]);
    titles.extend(best.win.is_none().then_some(tr::NET_COST_COLUMN));
    titles.extend(best.pegging.map(|_| tr::PEGGING_COLUMN));
    titles.extend(best.win.map(|_| tr::WIN_PROBABILITY_COLUMN));
    let mut grid = Grid::new(&[Align::Left, Align::Left, Align::Right]);
    grid.extend_row(titles.into_iter().map(|title| style.format_label(title)));
    for choice in choices {
        let show = &choice.show;
        let cuts = show.cuts();
        let [discard, keep] =
            [show.discard(), show.keep().cards()].map(|cards| format_cards(cards, show.suits(), style));
        grid.add_row(&[&discard, &keep, &show.points(), &cuts.min(), &cuts.max()]);
        grid.extend_row([show.hand_mean(), show.crib_mean(), show.net()].map(format_mean));
        let pegging = choice.pegging.map(format_mean);
        match (choice.win, choice.is_tied_with(best).then(|| format_best_mark(style))) {
            (Some(win), best_mark) => grid.extend_row(pegging).extend_row([format_percent(win)]).extend_row(best_mark),
            (None, Some(best_mark)) => grid.extend_row([best_mark]).extend_row(pegging),
            (None, None) => grid.extend_row([format_mean(choice.cost)]).extend_row(pegging),
        };
    }
    grid
}

/// Formats the main columns of `choices`, which fit in 80 terminal columns in every language.
pub fn format_discard_summary(choices: &[DiscardChoice], style: &TextStyle) -> String {
    let mut grid = Grid::new(&[Align::Left, Align::Right]);
    let titles = [tr::CRIBBAGE_DISCARD, tr::CRIBBAGE_HAND, tr::CRIB, tr::PEGGING_COLUMN, tr::WIN_PROBABILITY_COLUMN];
    grid.extend_row(titles.map(|title| style.format_label(title)));
    for DiscardChoice { show, pegging, win, .. } in choices {
        let means = [show.hand_mean(), show.crib_mean()].into_iter().chain(*pegging).map(format_mean);
        grid.add_row(&[&format_cards(show.discard(), show.suits(), style)]);
        grid.extend_row(means).extend_row(win.map(format_percent));
    }
    grid.to_text()
}
