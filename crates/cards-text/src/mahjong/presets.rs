//! The table of mahjong presets.

use mahjong_tiles::{Preset, translations as tr};

use crate::grid::{Align, Grid};
use crate::style::TextStyle;

/// Formats each preset with its number of players, its number of tiles and its hand size.
pub fn format_presets(style: &TextStyle) -> String {
    let mut grid = Grid::new(&[Align::Left, Align::Right, Align::Right, Align::Right, Align::Left]);
    let headings = [tr::NAME_HEADING, tr::PLAYERS_HEADING, tr::TILES_HEADING, tr::HAND_HEADING, tr::GAME_HEADING];
    grid.extend_row(headings.map(|heading| style.format_label(heading)));
    for &preset in Preset::ALL {
        let rules = preset.rules();
        let name = preset.name(style.language());
        let is_default = preset == Preset::default();
        let game = if is_default { style.format_phrase(tr::DEFAULT_PRESET, &[&name]).to_string() } else { name.into() };
        grid.add_row(&[&preset, &rules.players(), &rules.tiles().len(), &rules.hand_len(), &game]);
    }
    grid.to_text()
}
