//! The text of an analysed mahjong hand.

use itertools::Itertools;
use mahjong_tiles::analysis::{Discards, HandReport};
use mahjong_tiles::{Rules, Tile, translations as tr};

use crate::color::{GOOD, STRONG};
use crate::grid::{Align, Grid};
use crate::style::TextStyle;
use crate::text::Text;

/// Formats a hand with its wins, useful tiles or discards. `rules` are those of the analyzer that made `report`.
pub fn format_analysis(report: &HandReport, rules: &Rules, style: &TextStyle) -> String {
    let language = style.language();
    let colon = style.translate(tr::COLON);
    let mut text = Text::new();
    write!(text, "{}", style.format_tiles(&report.hand));
    report.melds.iter().for_each(|meld| write!(text, " [{}]", style.format_tiles(meld.tiles())));
    let status = style.paint(if report.shanten <= 0 { GOOD } else { STRONG }, report.format_status(language));
    write!(text, "\n{}", style.format_phrase(tr::STATUS_UNDER_RULES, &[&status, &rules.title(language)]));
    writeln!(text, "{}", report.format_void_clause(language));
    for win in &report.wins {
        let groups = win.groups.iter().map(|group| style.format_tiles(group)).format(", ");
        writeln!(text, "{}{colon}{groups}", style.format_phrase(tr::WINS_AS, &[&win.shape.name(language)]));
    }
    if let Some(useful) = &report.useful {
        let tiles =
            useful.iter().format_with(" ", |(tile, count), f| f(&format_args!("{}×{count}", style.format_tile(tile))));
        writeln!(text, "{}{colon}{tiles}", style.format_phrase(tr::USEFUL_TILES_LEFT, &[&useful.left()]));
    }
    if let Some(discards) = report.advised_discards() {
        create_discard_table(discards, style).write_to(&mut text);
    }
    text.into()
}

fn create_discard_table(discards: &Discards, style: &TextStyle) -> Grid<'static> {
    let mut grid = Grid::new(&[Align::Left, Align::Right, Align::Right, Align::Left]);
    let headings = [tr::DISCARD_HEADING, tr::SHANTEN_HEADING, tr::LEFT_HEADING, tr::USEFUL_TILES_HEADING];
    grid.extend_row(headings.map(|heading| style.format_label(heading)));
    let mut useful_tiles = Vec::with_capacity(Tile::KINDS.len());
    for discard in discards.iter() {
        useful_tiles.clear();
        useful_tiles.extend(discard.useful.iter().map(|(tile, _)| tile));
        let tile = style.format_tile(discard.tile);
        grid.add_row(&[&tile, &discard.shanten, &discard.useful.left(), &style.format_tiles(&useful_tiles)]);
    }
    grid
}
