//! The text of the cards played, and of advice on the next card.

use cribbage_combos::{Step, Transcript};
use cribbage_game::player::{PlayChoice, PlayReport};
use itertools::Itertools;

use super::cells::{format_best_mark, format_mean, get_card_name};
use crate::grid::{Align, Grid};
use crate::labels::format_percent;
use crate::style::TextStyle;
use crate::translations as tr;

/// Formats one row for each card and each go, with the count and the points.
pub fn format_transcript(transcript: &Transcript, style: &TextStyle) -> String {
    let mut grid = Grid::new(&[Align::Left, Align::Right, Align::Right, Align::Left]);
    let titles = [tr::PEG_CARD_COLUMN, tr::PEG_COUNT_COLUMN, tr::CRIBBAGE_POINTS_COLUMN, tr::PEG_ITEMS_COLUMN];
    grid.extend_row(titles.map(|title| style.format_label(title)));
    let separator = style.translate(tr::PEG_ITEM_SEPARATOR);
    for Step { play, go } in transcript.steps() {
        let card = get_card_name(play.card(), transcript.suits(), style);
        let items = play.items().iter().map(|item| item.describe(style.language())).format(separator);
        grid.add_row(&[&card, &play.count(), &play.points(), &items]);
        if let Some(go) = go {
            grid.add_row(&[&style.translate(tr::PEG_GO), &"", &go.points]);
            grid.extend_row([style.format_phrase(tr::PEG_GO_POINT, &[&card])]);
        }
    }
    grid.to_text()
}

/// Formats the current count, and the value of each legal card.
pub fn format_plays(report: &PlayReport, style: &TextStyle) -> String {
    let count_line = style.format_phrase(tr::RUNNING_COUNT, &[&report.count]).to_string();
    format!("{count_line}\n{}", format_play_summary(&report.plays, style))
}

/// Formats `choices` without the count. If there are none, the text advises a go.
pub fn format_play_summary(choices: &[PlayChoice], style: &TextStyle) -> String {
    let Some(best) = choices.first() else { return format!("{}\n", style.translate(tr::MUST_SAY_GO)) };
    let mut grid = Grid::new(&[Align::Left, Align::Right]);
    let titles = [tr::PEG_CARD_COLUMN, tr::NET_COLUMN].into_iter().chain(best.win.map(|_| tr::WIN_PROBABILITY_COLUMN));
    grid.extend_row(titles.map(|title| style.format_label(title)));
    for choice in choices {
        grid.add_row(&[&style.format_card(choice.card), &format_mean(choice.net)]);
        grid.extend_row(choice.win.map(format_percent));
        grid.extend_row(choice.is_tied_with(best).then(|| format_best_mark(style)));
    }
    grid.to_text()
}
