//! The text of Dou Dizhu plays.

use doudizhu_game::PlaysReport;
use itertools::Itertools;

use crate::color::{FAINT, STRONG};
use crate::grid::{Align, Grid};
use crate::style::TextStyle;
use crate::text::Text;
use crate::translations as tr;

/// The maximum number of columns that the plays on one line occupy.
const LINE_WIDTH: usize = 72;

/// Formats the hand, the number of plays, and the plays grouped by kind.
pub fn format_plays(PlaysReport { hand, plays, is_split, .. }: &PlaysReport, style: &TextStyle) -> String {
    let [plural, singular] =
        if *is_split { [tr::TURN_COUNT, tr::TURN_COUNT_ONE] } else { [tr::PLAY_COUNT, tr::PLAY_COUNT_ONE] };
    let count_label = plural.format_count(singular, style.language(), plays.len());
    let mut grid = Grid::new(&[Align::Left]);
    for plays in plays.chunk_by(|a, b| a.kind() == b.kind()) {
        let mut label = plays.first().map(|play| play.kind().name(style.language()));
        let max_width = plays.iter().map(|play| play.cards().len() + 1).max().unwrap_or(1);
        for line in plays.chunks(LINE_WIDTH / max_width) {
            grid.add_row(&[&style.paint(FAINT, label.take().unwrap_or_default()), &line.iter().format(" ")]);
        }
    }
    let mut text = Text::new();
    writeln!(text, "{hand}  {}", style.paint(STRONG, count_label));
    grid.write_to(&mut text);
    text.into()
}
