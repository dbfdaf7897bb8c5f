//! Pictures of cribbage answers.

use cards_text::labels::{describe_opponents, format_item, format_points, get_role_heading, get_show_label};
use cribbage_combos::{CombosReport, Item, Role, ShowReport, Suits};
use cribbage_game::player::{DiscardChoice, DiscardReport, PlayReport};
use deck_display::Language;
use itertools::Itertools;

use crate::chart::Chart;
use crate::document::{Document, RenderError};
use crate::panel::{Block, Panel, Run};
use crate::translations as tr;

/// Renders each combination, and marks those with the most points.
///
/// # Errors
///
/// Returns an error if the suits are unknown, or the combinations exceed the size of a document.
pub fn render_combos(report: &CombosReport, language: Language) -> Result<Panel, RenderError> {
    let CombosReport { cards, suits, ref combos, .. } = *report;
    check_suits(suits)?;
    Document::check_size(1, (cards.len() as u64).saturating_mul(combos.total()))?;
    let max_points = combos.find_max_points(suits);
    let blocks = combos.clone().map(|combo| {
        let points = combo.points(suits);
        let label = points.map(|points| format_points(points, language)).unwrap_or_default();
        Block::new(label, [Run::small(combo.keep), Run::small(combo.discard).faded()])
            .with_badge_if(points.is_some() && points == max_points, tr::CRIBBAGE_BEST.get(language))
    });
    let mut panel = Panel::new(tr::COMBOS_TITLE.format_count(tr::COMBOS_TITLE_ONE, language, combos.total() as usize));
    panel.add_section(None, [Block::new("", [Run::large(cards)])]);
    panel.add_section(Some(tr::COMBOS_HEADING.get(language)), blocks);
    Ok(panel)
}

/// Renders each item of a show with its cards.
///
/// # Errors
///
/// Returns an error if the suits are unknown.
pub fn render_show(ShowReport { show, suits }: &ShowReport, language: Language) -> Result<Panel, RenderError> {
    check_suits(*suits)?;
    let label = get_show_label(show.count_as()).get(language);
    let runs = [
        Run::large(show.hand().cards()).with_caption(label),
        Run::large(show.starter()).with_caption(tr::STARTER.get(language)),
    ];
    let blocks = show.calls().map(|call| {
        let mut item_label = format_item(call.item(), language);
        item_label.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        Block::new(item_label, [Run::small(call.item().cards)])
            .with_note(tr::SHOW_SUBTOTAL.format(language, &[&call.total()]))
    });
    let mut panel = Panel::new(tr::SHOW_TITLE.format(language, &[&label, &format_points(show.total(), language)]));
    if show.starter().is_none() {
        panel.add_note(tr::SHOW_WITHOUT_STARTER.get(language));
    }
    if let Some(heels) = show.starter().and_then(Item::heels) {
        panel.add_note(tr::HEELS_NOTE.format(language, &[&heels.points]));
    }
    panel.add_section(None, [Block::new("", runs)]);
    panel.add_section(Some(tr::SHOW_HEADING.get(language)), blocks);
    Ok(panel)
}

/// Renders the discards for each role.
///
/// # Errors
///
/// Returns an error if the suits are unknown.
pub fn render_discards(report: &DiscardReport, language: Language) -> Result<Panel, RenderError> {
    check_suits(report.suits)?;
    let mut panel = Panel::new(tr::CRIB_ADVICE_TITLE.get(language));
    panel.add_note(tr::CRIB_ADVICE_NOTE.get(language));
    panel.add_note(describe_opponents(report, language));
    panel.add_section(None, [Block::new("", [Run::large(report.cards)])]);
    for (&role, choices) in &report.roles {
        let max_frequency = choices.iter().flat_map(|choice| choice.show.cuts().distribution()).fold(1, u8::max);
        let blocks = choices.iter().map(|choice| {
            create_discard_block(choice, role, max_frequency, language)
                .with_badge_if(choice.is_tied_with(&choices[0]), tr::CRIBBAGE_BEST.get(language))
        });
        panel.add_section(Some(get_role_heading(role).get(language)), blocks);
    }
    Ok(panel)
}

fn create_discard_block(choice: &DiscardChoice, role: Role, max_frequency: u8, language: Language) -> Block {
    let DiscardChoice { show, pegging, win, .. } = choice;
    let runs = [
        Run::small(show.keep().cards()).with_caption(tr::CRIBBAGE_KEEP.get(language)),
        Run::small(show.discard()).faded().with_caption(tr::CRIBBAGE_DISCARD.get(language)),
    ];
    let cuts = show.cuts();
    let frequencies = cuts.distribution().to_vec();
    let bars = frequencies.iter().enumerate().filter(|&(_, &count)| count > 0);
    let bars = bars.map(|(score, count)| tr::CUT_COUNT.format(language, &[count, &score]).to_string()).join(", ");
    let description = tr::CUTS_BY_SCORE.format(language, &[&bars]).to_string();

    let value = format_value(*win, show.net(), language);
    let label = match (pegging, win) {
        (Some(pegging), None) => tr::PEGGING_LABEL.format(language, &[&value, &format!("{pegging:+.2}")]).to_string(),
        _ => value,
    };
    let sign = if role == Role::Dealer { '+' } else { '−' };
    let [hand_mean, crib_mean] = [show.hand_mean(), show.crib_mean()].map(|mean| format!("{mean:.2}"));
    Block { chart: Some(Chart { description, frequencies, max_frequency }), ..Block::new(label, runs) }
        .with_note(tr::CRIB_ADVICE_MEANS.format(language, &[&hand_mean, &cuts.min(), &cuts.max(), &sign, &crib_mean]))
}

/// Renders the cards of the current count, and the value of each legal card.
pub fn render_plays(PlayReport { position, plays: choices, .. }: &PlayReport, language: Language) -> Panel {
    let mut panel = Panel::new(tr::PLAY_ADVICE_TITLE.get(language));
    if choices.is_empty() {
        panel.add_note(tr::MUST_SAY_GO.get(language));
    }
    let pile = position.played.pile();
    let runs = [
        Run::large(pile.cards()).with_caption(tr::RUNNING_COUNT.format(language, &[&pile.count()])),
        Run::large(position.hand.cards() - pile.played()).with_caption(tr::CRIBBAGE_HAND.get(language)),
    ];
    let blocks = choices.iter().map(|choice| {
        Block::new(format_value(choice.win, choice.net, language), [Run::small([choice.card])])
            .with_badge_if(choice.is_tied_with(&choices[0]), tr::CRIBBAGE_BEST.get(language))
    });
    panel.add_section(None, [Block::new("", runs)]);
    panel.add_section(None, blocks);
    panel
}

/// Rejects ranks alone, whose faces would show placeholder suits.
fn check_suits(suits: Suits) -> Result<(), RenderError> {
    if suits.is_known() { Ok(()) } else { Err(RenderError::UnknownSuits) }
}

/// Returns the text of the value by which a choice is ranked: `win` if it is known, and otherwise `net`.
fn format_value(win: Option<f64>, net: f64, language: Language) -> String {
    match win {
        Some(win) => tr::WIN_PROBABILITY_LABEL.format(language, &[&format!("{:.1}", 100.0 * win)]).to_string(),
        None => tr::NET_LABEL.format(language, &[&format!("{net:.2}")]).to_string(),
    }
}
