//! Poker-site hand histories and Poker Hand History (PHH) files.

use std::io::Read;

use serde::Deserialize;

use crate::collector::Collector;
use crate::error::{Problem, Result};
use crate::game::{HandName, Role};
use crate::input::{MAX_RECORD_BYTES, count_newlines, for_each_line};
use crate::record::compute_hash;
use crate::translations as phrases;

/// Returns the hand number, if `line` starts a hand history.
pub(crate) fn parse_hand_number(line: &str) -> Option<&str> {
    let (title, suffix) = line.trim_start_matches('\u{feff}').split_once(" #")?;
    let is_title =
        ["PokerStars ", "Poker Hand", "Ignition Hand", "Bovada Hand"].iter().any(|site| title.starts_with(site));
    suffix.split([':', ' ']).next().filter(|_| is_title && (title.ends_with("Hand") || title.ends_with("Game")))
}

fn add_hole_cards(collector: &mut Collector<'_>, key: u64, player: &str, cards: &str) -> Result {
    let slot_index = collector.find_seat_slot(key)?;
    collector.set_player(slot_index, player);
    Ok(collector.add_cards(slot_index, cards)?)
}

/// Adds a street. A board without hole cards is skipped, since it depends on cards that the log does not show.
fn add_street(collector: &mut Collector<'_>, cards: &str) -> Result {
    if collector.record.labels().next().is_none() {
        return Ok(());
    }
    let slot_index = collector.find_slot(&HandName::Phrase(phrases::BOARD), Role::Board)?;
    Ok(collector.add_cards(slot_index, cards)?)
}

pub(crate) fn read_hand_histories(input: &mut dyn Read, collector: &mut Collector<'_>) -> Result {
    let mut is_in_hand = false;
    let mut is_before_play = false;
    for_each_line(input, |line, text| {
        if let Some(number) = parse_hand_number(text) {
            is_in_hand = !collector.register_identity(compute_hash(number));
            is_before_play = true;
            if is_in_hand {
                collector.begin_deal(line, None)?;
                let is_short = [" 6+ ", "ShortDeck", "Short Deck"].iter().any(|name| text.contains(name));
                collector.declare_deck(if is_short { "short" } else { "standard" })?;
            }
            return Ok(());
        }
        collector.line = line;
        collector.skipped.hidden_hands += u64::from(text.starts_with("Dealt to ") && !text.ends_with(']'));
        let bracketed = text.strip_suffix(']').and_then(|text| text.rsplit_once('['));
        if let Some((street, _)) = text.strip_prefix("*** ").and_then(|text| text.split_once(" ***")) {
            is_before_play &= matches!(street, "HOLE CARDS" | "DEALING HANDS" | "3rd STREET" | "PRE-FLOP");
            let is_street = matches!(street.trim_start_matches("FIRST "), "FLOP" | "TURN" | "RIVER");
            // Stud also has a river, but no board.
            if is_in_hand && is_street && text.contains('[') {
                add_street(collector, bracketed.map_or(text, |(_, cards)| cards))?;
            }
        } else if let Some((prefix, cards)) = bracketed.filter(|_| is_in_hand && is_before_play) {
            let position = prefix.trim_end().strip_suffix(": Card dealt to a spot");
            // Ignition names only the hero. In `Dealt to Vil [x]` the brackets belong to the name.
            let player = position.map(|position| if position.contains("[ME]") { "[ME]" } else { "" });
            if let Some(player) = player.or_else(|| prefix.strip_prefix("Dealt to ").filter(|_| cards.contains(' '))) {
                add_hole_cards(collector, line, player.trim(), cards)?;
            }
        }
        Ok(())
    })
}

#[derive(Deserialize)]
struct PhhHand {
    #[serde(default)]
    variant: String,
    actions: Vec<String>,
    #[serde(default)]
    players: Vec<String>,
    hand: Option<toml::Value>,
}

/// Parses one TOML table at a time, so that memory use does not grow with the file.
pub(crate) fn read_phh(input: &mut dyn Read, collector: &mut Collector<'_>) -> Result {
    let mut table = String::new();
    let mut first_line = 1;
    for_each_line(input, |line, text| {
        let name = text.strip_prefix('[').and_then(|text| text.split_once(']')).map(|(name, _)| name);
        if name.is_some_and(|name| name.parse::<u64>().is_ok()) {
            read_phh_hand(&std::mem::take(&mut table), std::mem::replace(&mut first_line, line), collector)?;
        } else {
            table += text;
        }
        table.push('\n');
        if table.len() as u64 > MAX_RECORD_BYTES { Err(Problem::TooLong.at_line(first_line)) } else { Ok(()) }
    })?;
    read_phh_hand(&table, first_line, collector)
}

fn read_phh_hand(table: &str, first_line: u64, collector: &mut Collector<'_>) -> Result {
    if table.lines().all(|line| line.is_empty() || line.starts_with('#')) {
        return Ok(());
    }
    let find_line = |offset: usize| first_line + count_newlines(&table[..table.floor_char_boundary(offset)]);
    let hand: PhhHand = toml::from_str(table).map_err(|error| {
        Problem::from_syntax("PHH", error.message()).at_line(find_line(error.span().map_or(0, |span| span.start)))
    })?;
    let identity = hand.hand.map(|number| compute_hash((number.to_string(), &hand.players)));
    collector.begin_deal(find_line(table.find("actions").unwrap_or(0)), identity)?;
    collector.declare_deck(if hand.variant == "NS" { "short" } else { "standard" })?;
    let mut is_before_play = true;
    for action in &hand.actions {
        match action.split_whitespace().take(4).collect::<Vec<_>>()[..] {
            ["d", "dh", _, cards] if cards.contains('?') => collector.skipped.hidden_hands += 1,
            ["d", "dh", seat, cards] if is_before_play => {
                let index = seat.trim_start_matches('p').parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                let player = index.and_then(|index| hand.players.get(index));
                add_hole_cards(collector, compute_hash(seat), player.map_or("", String::as_str), cards)?;
            }
            ["d", "db", cards, ..] if !cards.contains('?') => add_street(collector, cards)?,
            [] | ["d" | "#", ..] => {}
            _ => is_before_play = false,
        }
    }
    Ok(())
}
