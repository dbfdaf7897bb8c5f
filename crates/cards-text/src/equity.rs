//! The text of poker equity.

use std::fmt::Display;

use poker_cards::equity::{Analysis, EquityReport, HandEquity, Player};
use poker_cards::{CardSet, Order};

use crate::color::{FAINT, PLAIN, STRONG};
use crate::grid::{Align, Grid};
use crate::labels::{describe_method, format_percent, format_player};
use crate::style::TextStyle;
use crate::text::Text;
use crate::translations as tr;

const LABEL_AND_NUMBERS: &[Align] = &[Align::Left, Align::Right];

/// Formats each player's equity, the method, and a table for each breakdown that `report` has.
///
/// `method_note` replaces the default description of the method, which is [`describe_method`].
pub fn format_equity(report: &EquityReport, method_note: Option<&str>, style: &TextStyle) -> String {
    let format_label = |(input, player): &(String, Player)| match player {
        Player::Cards(cards) => format_set(*cards, style).to_string(),
        _ => format_player(input, player, style.language()),
    };
    let labels: Vec<String> = report.players.iter().map(format_label).collect();
    let mut text = Text::new();
    create_summary_table(report, &labels, style).write_to(&mut text);
    for (label, cards) in [(tr::BOARD, report.board), (tr::EQUITY_DEAD_CARDS, report.dead)] {
        if !cards.is_empty() {
            writeln!(text, "{} {}", style.format_label(label), format_set(cards, style));
        }
    }
    let method = describe_method(report.trial_count, style.language());
    writeln!(text, "{}", style.paint(FAINT, method_note.unwrap_or(&method)));

    let analysis = &report.analysis;
    let ranges = labels.iter().zip(&analysis.hands).filter(|(_, hands)| hands.len() > 1);
    let hand_tables = ranges.map(|(label, hands)| create_hand_table(label, hands, analysis.equities.exact, style));
    let card_tables = create_card_tables(analysis, &labels, style).into_iter().flatten();
    for table in card_tables.chain(create_category_table(analysis, &labels, style)).chain(hand_tables) {
        writeln!(text);
        table.write_to(&mut text);
    }
    text.into()
}

fn create_summary_table(report: &EquityReport, labels: &[String], style: &TextStyle) -> Grid<'static> {
    let equities = &report.analysis.equities;
    let mut titles = vec![tr::EQUITY_PLAYER, tr::EQUITY];
    if report.rules.has_low() {
        titles.extend([tr::EQUITY_SCOOP, tr::EQUITY_HIGH, tr::EQUITY_LOW]);
    } else {
        titles.extend([tr::EQUITY_WIN, tr::EQUITY_TIE]);
    }
    titles.extend((!equities.exact).then_some(tr::EQUITY_STD_ERROR));
    let mut table = Grid::new(LABEL_AND_NUMBERS);
    table.extend_row(titles.into_iter().map(|title| style.format_label(title)));
    let max_equity = equities.players.iter().map(|player| player.equity).fold(0.0, f64::max);
    for (label, player) in labels.iter().zip(&equities.players) {
        let emphasis = if max_equity - player.equity < 1e-9 { STRONG } else { PLAIN };
        table.add_row(&[label, &style.paint(emphasis, format_percent(player.equity))]);
        match player.hi_lo {
            Some(hi_lo) => table.extend_row([hi_lo.scoop, hi_lo.high, hi_lo.low].map(format_percent)),
            None => table.extend_row([player.win, player.tie].map(format_percent)),
        };
        table.extend_row((!equities.exact).then(|| format_std_error(player.std_error)));
    }
    table
}

/// Returns the table of outs and that of the equities after each next card, if `analysis` has next cards.
fn create_card_tables(analysis: &Analysis, labels: &[String], style: &TextStyle) -> Option<[Grid<'static>; 2]> {
    if analysis.next_cards.is_empty() {
        return None;
    }
    let mut outs_table = Grid::new(&[Align::Left, Align::Right, Align::Left]);
    outs_table.add_row(&[&style.format_label(tr::EQUITY_PLAYER), &style.format_label(tr::EQUITY_OUTS)]);
    for (label, &outs) in labels.iter().zip(&analysis.outs) {
        outs_table.add_row(&[label, &outs.len(), &format_set(outs, style)]);
    }
    let mut card_table = Grid::new(LABEL_AND_NUMBERS);
    card_table.add_row(&[&style.format_label(tr::EQUITY_NEXT_CARD)]).extend_row(labels);
    for next in &analysis.next_cards {
        let equities = next.players.iter().map(|player| format_percent(player.equity));
        card_table.add_row(&[&style.format_card(next.card)]).extend_row(equities);
    }
    Some([outs_table, card_table])
}

fn create_category_table(analysis: &Analysis, labels: &[String], style: &TextStyle) -> Option<Grid<'static>> {
    let first_categories = analysis.categories.first()?;
    let mut table = Grid::new(LABEL_AND_NUMBERS);
    table.add_row(&[&style.format_label(tr::EQUITY_BY_CATEGORY)]).extend_row(labels);
    for (index, (category, _)) in first_categories.iter().enumerate().rev() {
        let entries = analysis.categories.iter().map_while(|categories| categories.get(index));
        table.add_row(&[&category.local_name(style.language())]);
        table.extend_row(entries.map(|&(_, probability)| format_percent(probability)));
    }
    Some(table)
}

fn create_hand_table(label: &str, hands: &[HandEquity], is_exact: bool, style: &TextStyle) -> Grid<'static> {
    let mut table = Grid::new(LABEL_AND_NUMBERS);
    let titles = [tr::EQUITY_WEIGHT, tr::EQUITY].into_iter().chain((!is_exact).then_some(tr::EQUITY_STD_ERROR));
    table.add_row(&[&label]).extend_row(titles.map(|title| style.format_label(title)));
    for hand in hands {
        table.add_row(&[&format_set(hand.cards, style)]).extend_row([hand.weight, hand.equity].map(format_percent));
        table.extend_row((!is_exact).then(|| format_std_error(hand.std_error)));
    }
    table
}

fn format_set(cards: CardSet, style: &TextStyle) -> impl Display {
    style.format_cards(Order::AceHigh.list_descending(cards))
}

fn format_std_error(std_error: f64) -> String {
    format!("{:.3}%", 100.0 * std_error)
}
