//! Decks, deals and seat views.

use anyhow::Result;
use cards_record::{Dealt, Record, SeatRecord, SeatView, Terms};
use cards_render::deal as render;
use cards_text::color::STRONG;
use cards_text::{TextStyle, deal as text};
use poker_cards::Card;
use serde::Serialize;

use crate::output::writer::Output;

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
struct DeckJson<'a> {
    cards: &'a [Card],
    numbers: Option<Vec<u8>>,
}

pub fn write_deck(cards: &[Card], shows_numbers: bool, output: &mut Output) -> Result<()> {
    let json = DeckJson { cards, numbers: shows_numbers.then(|| cards.iter().map(|card| card.index()).collect()) };
    let format_cards = if shows_numbers { text::format_numbered_cards } else { text::format_cards };
    let render_cards = if shows_numbers { render::render_numbered_cards } else { render::render_cards };
    output.write(&json, |_, style| format_cards(cards, style), |_, language| render_cards(cards, language))
}

pub fn write_record(record: &Record<'_>, shows_numbers: bool, output: &mut Output) -> Result<()> {
    let format_text = |record: &Record<'_>, style: &TextStyle| {
        let body = match record.dealt() {
            // A shuffle on one line has no title, so that another command can read it.
            Dealt::Shuffle(cards) if shows_numbers => return text::format_card_numbers(cards),
            Dealt::Shuffle(cards) if text::fits_one_line(cards, style) => return text::format_cards(cards, style),
            Dealt::Shuffle(cards) => text::format_cards(cards, style),
            Dealt::Poker(deal, showdown) => text::format_poker(deal, showdown.as_ref(), style),
            Dealt::Cribbage(deal) => text::format_cribbage(deal, style),
            Dealt::Mahjong(deal) => text::format_mahjong(deal, style),
        };
        add_title(&body, record.terms(), record.number(), style)
    };
    output.write(record, format_text, |record, language| {
        let panel = match record.dealt() {
            Dealt::Shuffle(cards) if shows_numbers => render::render_numbered_cards(cards, language),
            Dealt::Shuffle(cards) => render::render_cards(cards, language),
            Dealt::Poker(deal, showdown) => render::render_poker(deal, showdown.as_ref(), language),
            Dealt::Cribbage(deal) => render::render_cribbage(deal, language),
            Dealt::Mahjong(deal) => render::render_mahjong(deal, language),
        };
        panel.with_title(record.terms().describe_deal(record.number(), language))
    })
}

pub fn write_seat_record(record: &SeatRecord<'_>, output: &mut Output) -> Result<()> {
    let format_text = |record: &SeatRecord<'_>, style: &TextStyle| {
        let body = match &record.view {
            SeatView::Poker(view) => text::format_poker_view(view, style),
            SeatView::Cribbage(view) => text::format_cribbage_view(view, style),
            SeatView::Mahjong(view) => text::format_mahjong_view(view, style),
        };
        add_title(&body, record.terms, record.number, style)
    };
    output.write(record, format_text, |record, language| {
        let panel = match &record.view {
            SeatView::Poker(view) => render::render_poker_view(view, language),
            SeatView::Cribbage(view) => render::render_cribbage_view(view, language),
            SeatView::Mahjong(view) => render::render_mahjong_view(view, language),
        };
        panel.with_title(record.terms.describe_deal(record.number, language))
    })
}

fn add_title(body: &str, terms: &Terms, number: u64, style: &TextStyle) -> String {
    format!("{}\n{body}", style.paint(STRONG, terms.describe_deal(number, style.language())))
}
