//! Pictures of poker equity.

use cards_text::labels::{describe_method, format_percent, format_player};
use deck_display::Language;
use maud::html;
use poker_cards::equity::{Equity, EquityReport, HandEquity, HandGrid, Player};
use poker_cards::{Category, Order};

use crate::panel::{Block, Figure, Panel, Run, sanitize_text};
use crate::translations as tr;

/// The side of a grid cell in pixels, including a gap of 1.
const CELL_SIZE: u32 = 36;
const CATEGORY_ROW_HEIGHT: u32 = 20;
const CELL_TEXT_COLOR: &str = "#14181c";

/// Renders each player's equity and the breakdowns that `report` has: the outs, a 13 by 13 grid for each range, and
/// a bar chart of the final categories.
pub fn render_equity(report: &EquityReport, language: Language) -> Panel {
    let EquityReport { players, analysis, .. } = report;
    let mut panel = Panel::new(tr::EQUITY.get(language));
    panel.add_note(describe_method(report.trial_count, language));
    let shared_cards = [(tr::BOARD, report.board), (tr::EQUITY_DEAD_CARDS, report.dead)];
    let shared_blocks = shared_cards
        .map(|(label, cards)| Block::new(label.get(language), [Run::large(Order::AceHigh.list_descending(cards))]));
    panel.add_section(None, shared_blocks);

    let labels: Vec<String> =
        players.iter().map(|(text, player)| sanitize_text(format_player(text, player, language))).collect();
    let summaries = labels.iter().zip(players).zip(&analysis.equities.players).map(|((label, (_, player)), equity)| {
        let cards = if let Player::Cards(cards) = player { Order::AceHigh.list_descending(*cards) } else { Vec::new() };
        Block::new(label, [Run::large(cards)]).with_note(summarize_equity(equity, language))
    });
    panel.add_section(None, summaries);

    let outs = labels.iter().zip(&analysis.outs).filter(|(_, outs)| !outs.is_empty()).map(|(label, &outs)| {
        let count = tr::CARD_COUNT.format_count(tr::CARD_COUNT_ONE, language, outs.len());
        Block::new(label, [Run::small(Order::AceHigh.list_descending(outs))]).with_note(count)
    });
    panel.add_section(Some(tr::EQUITY_OUTS.get(language)), outs);

    let create_figure_block = |label: &String, figure| Block { figure: Some(figure), ..Block::new(label, []) };
    let ranges = labels.iter().zip(&analysis.hands).filter(|(_, hands)| hands.len() > 1);
    let grids = ranges.map(|(label, hands)| create_figure_block(label, draw_grid(hands, language)));
    panel.add_section(Some(tr::EQUITY_BY_HAND.get(language)), grids);

    let categories = labels.iter().zip(&analysis.categories);
    let charts =
        categories.map(|(label, categories)| create_figure_block(label, draw_categories(categories, language)));
    panel.add_section(Some(tr::EQUITY_BY_CATEGORY.get(language)), charts);
    panel
}

fn summarize_equity(equity: &Equity, language: Language) -> String {
    let [share, win, tie] = [equity.equity, equity.win, equity.tie].map(format_percent);
    match equity.hi_lo {
        None => tr::EQUITY_SUMMARY.format(language, &[&share, &win, &tie]).to_string(),
        Some(hi_lo) => {
            let [scoop, high, low] = [hi_lo.scoop, hi_lo.high, hi_lo.low].map(format_percent);
            tr::EQUITY_HI_LO_SUMMARY.format(language, &[&share, &scoop, &high, &low]).to_string()
        }
    }
}

fn draw_grid(hands: &[HandEquity], language: Language) -> Figure {
    let grid = HandGrid::new(hands);
    let width = 13 * CELL_SIZE;
    let side = CELL_SIZE - 1;
    let center = CELL_SIZE / 2;
    let has_partial_class = grid.rows().as_flattened().iter().any(|cell| cell.equity.is_some() && cell.weight < 1.0);
    let markup = html! {
        g font-size="11" text-anchor="middle" {
            @for (index, cell) in (0..).zip(grid.rows().as_flattened()) {
                g transform={ "translate(" (index % 13 * CELL_SIZE) " " (index / 13 * CELL_SIZE) ")" }
                    fill=(if cell.equity.is_some() { CELL_TEXT_COLOR } else { "currentColor" }) {
                    @if let Some(equity) = cell.equity {
                        rect width=(side) height=(side) rx="3" fill=(compute_cell_color(equity)) {}
                        text x=(center) y="14" font-weight="600" { (cell.name) }
                        text x=(center) y="27" { (format!("{:.1}", 100.0 * equity)) }
                        @if cell.weight < 1.0 {
                            rect x="2" y="31" width=(format!("{:.1}", (31.0 * cell.weight).max(1.0))) height="2" {}
                        }
                    } @else {
                        rect width=(side) height=(side) rx="3" opacity="0.1" {}
                        text x=(center) y="21" opacity="0.6" { (cell.name) }
                    }
                }
            }
        }
        @if has_partial_class {
            text y=(width + 15) font-size="13" fill="currentColor" { (tr::EQUITY_GRID_LEGEND.get(language)) }
        }
    };
    Figure { width, height: width + if has_partial_class { 20 } else { 0 }, markup }
}

/// Interpolates from orange at 0 through white at 0.5 to blue at 1, which color-blind readers can distinguish.
fn compute_cell_color(equity: f64) -> String {
    let end_color = if equity < 0.5 { [240.0, 128.0, 56.0] } else { [72.0, 152.0, 232.0] };
    let saturation = (2.0 * equity - 1.0).abs();
    let [red, green, blue] = end_color.map(|channel: f64| (250.0 + (channel - 250.0) * saturation) as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Draws one horizontal bar for each category, with the strongest at the top.
fn draw_categories(categories: &[(Category, f64)], language: Language) -> Figure {
    let markup = html! {
        g font-size="13" fill="currentColor" {
            @for (row, &(category, probability)) in (0..).zip(categories.iter().rev()) {
                @let top = row * CATEGORY_ROW_HEIGHT;
                text y=(top + 14) { (category.local_name(language)) }
                text x="170" y=(top + 14) text-anchor="end" { (format_percent(probability)) }
                rect x="178" y=(top + 3) width=(format!("{:.1}", 130.0 * probability)) height="13" {}
            }
        }
    };
    Figure { width: 310, height: categories.len() as u32 * CATEGORY_ROW_HEIGHT, markup }
}
