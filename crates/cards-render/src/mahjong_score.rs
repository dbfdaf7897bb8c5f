//! The picture of a scored mahjong hand.

use deck_display::Language;
use mahjong_game::{WinReport, translations as text};

use crate::panel::{Block, Panel, Run};

/// Renders a hand in the groups that were scored, with its patterns, fu items and payments.
pub fn render_score(report: &WinReport, language: Language) -> Panel {
    let score = &report.score;
    let mut panel = Panel::new(score.describe(language));
    score.describe_payments(language).iter().for_each(|payment| panel.add_note(payment));

    let groups = report.groups.iter().map(|group| Run::large(group.iter()));
    let melds = report.melds.iter().map(|meld| {
        let caption = if meld.is_concealed() { text::CONCEALED_KONG } else { text::OPEN_MELD };
        Run::large(meld.tiles()).with_caption(caption.get(language))
    });
    panel.add_section(None, [Block::new("", groups.chain(melds))]);

    let source = if report.is_self_draw { text::DRAWN_WINNING_TILE } else { text::CLAIMED_WINNING_TILE };
    let winning_tile = [report.winning_tile];
    let labelled_tiles = [
        (source, winning_tile.as_slice()),
        (text::DORA_INDICATORS, &report.dora_indicators),
        (text::URA_INDICATORS, &report.ura_indicators),
    ];
    panel.add_section(None, labelled_tiles.map(|(label, tiles)| Block::new(label.get(language), [Run::small(tiles)])));

    let patterns = score.patterns().into_iter().map(|pattern| {
        Block::new(pattern.name(language), []).with_note(score.describe_value(pattern.value(), language))
    });
    panel.add_section(Some(text::PATTERNS_HEADING.get(language)), patterns);
    let fu_items = score.list_displayed_fu_items().into_iter().map(|item| {
        Block::new(item.source.name(language), [Run::small(item.tile)])
            .with_note(text::FU_COUNT.format(language, &[&item.fu]))
    });
    panel.add_section(Some(text::FU_HEADING.get(language)), fu_items);
    panel
}
