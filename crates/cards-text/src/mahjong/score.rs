//! The text of a scored mahjong hand.

use itertools::Itertools;
use mahjong_game::{Language, Tiles, WinReport, translations as tr};

use crate::color::{BAD, FAINT, STRONG};
use crate::grid::{Align, Grid};
use crate::style::TextStyle;
use crate::text::Text;

/// Formats a hand in the groups that were scored, with its patterns, fu items and payments.
pub fn format_score(report: &WinReport, style: &TextStyle) -> String {
    let language = style.language();
    let score = &report.score;
    let mut grid = Grid::new(&[Align::Left, Align::Left, Align::Right]);
    for pattern in score.patterns() {
        grid.add_row(&[&"", &pattern.name(language), &score.describe_value(pattern.value(), language)]);
    }
    for item in score.list_displayed_fu_items() {
        let tile = item.tile.map(|tile| format!(" {}", style.format_tile(tile))).unwrap_or_default();
        let label = format!("{}{tile}", style.paint(FAINT, item.source.name(language)));
        grid.add_row(&[&"", &label, &style.paint(FAINT, style.format_phrase(tr::FU_COUNT, &[&item.fu]))]);
    }
    let mut text = Text::new();
    write_hand(report, style, &mut text);
    grid.write_to(&mut text);
    writeln!(text, "{}", style.paint(if score.is_valid() { STRONG } else { BAD }, score.describe(language)));
    score.describe_payments(language).iter().for_each(|payment| writeln!(text, "  {payment}"));
    text.into()
}

/// Writes the groups, the melds, the winning tile and the name of the rules on one line.
fn write_hand(report: &WinReport, style: &TextStyle, text: &mut Text) {
    // Chinese tile names are separated by one space within a group.
    let gap = if style.language() == Language::English { " " } else { "  " };
    write!(text, "{}", report.groups.iter().map(|group| style.format_tiles(group)).format(gap));
    for meld in &report.melds {
        write!(text, "{gap}[{}]", style.format_tiles(&meld.tiles().collect::<Tiles>()));
        if meld.is_concealed() {
            write!(text, " {}", style.format_label(tr::CONCEALED_KONG));
        }
    }
    let source = if report.is_self_draw { tr::DRAWN_WINNING_TILE } else { tr::CLAIMED_WINNING_TILE };
    let rules_name = style.paint(FAINT, report.rules.name(style.language()));
    writeln!(text, "  {} {}  {rules_name}", style.format_label(source), style.format_tile(report.winning_tile));
}
