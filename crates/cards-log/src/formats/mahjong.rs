//! Tenhou's XML and JSON records, and the mjai protocol.

use std::io::Read;

use mahjong_tiles::{Suit, Tile};
use serde::Deserialize;
use serde_json::Value;

use crate::collector::Collector;
use crate::deck::Item;
use crate::error::{Problem, Result};
use crate::formats::json::{RecordPath, for_each_record};
use crate::input::{MAX_RECORD_BYTES, count_newlines};
use crate::record::compute_hash;

/// A Tenhou record is one element with empty children. The limit prevents a stack overflow in the recursive parser.
const MAX_CONTAINER_ELEMENTS: usize = 100;

/// Adds the starting hands of one round, in seat order. `parse_tile` converts one tile's code.
fn add_hands<T: ToString>(
    collector: &mut Collector<'_>,
    hands: impl IntoIterator<Item: IntoIterator<Item = T>>,
    parse_tile: impl Fn(&T) -> Option<Tile>,
    names: &[String],
    dealer: u64,
) -> Result<(), Problem> {
    for (seat, codes) in (0..).zip(hands) {
        let mut codes = codes.into_iter().peekable();
        if codes.peek().is_none() {
            continue;
        }
        let slot_index = collector.find_seat_slot(seat)?;
        for code in codes {
            let tile = parse_tile(&code).ok_or_else(|| Problem::from_label(&code.to_string()))?;
            let label = collector.labels.intern_item(Item::Tile(tile))?;
            collector.record.hands[slot_index].labels.push(label);
        }
        collector.set_player(slot_index, names.get(seat as usize).map_or("", String::as_str));
        if seat == dealer {
            collector.record.dealer_slot = Some(slot_index);
        }
    }
    match collector.record.hands.iter().filter(|hand| !hand.labels.is_empty()).count() {
        3 => collector.declare_deck("sanma"),
        4 => collector.declare_deck("riichi"),
        _ => Ok(()),
    }
}

pub(crate) fn read_tenhou_xml(input: &mut dyn Read, collector: &mut Collector<'_>) -> Result {
    let mut text = String::new();
    if input.take(MAX_RECORD_BYTES).read_to_string(&mut text)? as u64 == MAX_RECORD_BYTES {
        return Err(Problem::TooLong.into());
    }
    let mut last_line = 1;
    // Concatenated records are separate documents.
    for game in text.split_inclusive("</mjloggm>").filter(|game| !game.trim().is_empty()) {
        last_line += count_newlines(game);
        read_tenhou_game(game.trim_start(), last_line - count_newlines(game.trim_start()), collector)?;
    }
    Ok(())
}

fn read_tenhou_game(text: &str, mut line: u64, collector: &mut Collector<'_>) -> Result {
    let is_container = |tag: &&str| !tag.starts_with(['/', '?']) && !tag.trim_end().ends_with("/>");
    if text.split('<').filter(is_container).count() > MAX_CONTAINER_ELEMENTS {
        return Err(Problem::from_syntax("XML", "expected empty elements inside mjloggm").at_line(line));
    }
    let document = roxmltree::Document::parse(text)
        .map_err(|error| Problem::from_syntax("XML", &error).at_line(line + u64::from(error.pos().row) - 1))?;
    let game_hash = compute_hash(text);
    let mut names = Vec::new();
    let mut offset = 0;
    for node in document.descendants() {
        let get_attribute = |name: &str| node.attribute(name).unwrap_or_default();
        if node.has_tag_name("UN") && names.is_empty() {
            let decode_name = |key| percent_encoding::percent_decode_str(get_attribute(key)).decode_utf8_lossy().into();
            names = ["n0", "n1", "n2", "n3"].map(decode_name).into();
        } else if node.has_tag_name("INIT") {
            line += count_newlines(&text[offset..node.range().start]);
            offset = node.range().start;
            collector.begin_deal(line, Some(compute_hash((game_hash, offset))))?;
            let hands = ["hai0", "hai1", "hai2", "hai3"].map(|key| get_attribute(key).split_terminator(','));
            let parse_tile = |id: &&str| Tile::from_index136(id.parse().ok()?, true);
            add_hands(collector, hands, parse_tile, &names, get_attribute("oya").parse().unwrap_or(0))?;
        }
    }
    Ok(())
}

#[derive(Deserialize)]
struct TenhouGame {
    #[serde(default)]
    name: Vec<String>,
    log: Vec<Vec<Value>>,
}

pub(crate) fn read_tenhou_json(input: &mut dyn Read, path: &RecordPath, collector: &mut Collector<'_>) -> Result {
    let parse_tile = |code: &&Value| match code.as_u64()? {
        code @ 51..=53 => Some(Tile::red_five(Suit::ALL[code as usize - 51])),
        code @ 11..=47 if code % 10 > 0 => Tile::from_index34((code / 10 * 9 + code % 10 - 10) as u8),
        _ => None,
    };
    for_each_record(input, path, |reader| {
        let line = reader.line;
        let game: TenhouGame = reader.parse_value()?;
        let game_hash = compute_hash((&game.name, &game.log));
        for (round_index, round) in game.log.iter().enumerate() {
            collector.begin_deal(line, Some(compute_hash((game_hash, round_index))))?;
            let hands = [4, 7, 10, 13].map(|index| round.get(index).and_then(Value::as_array).into_iter().flatten());
            let dealer = round.first().and_then(|counters| counters[0].as_u64()).unwrap_or(0) % 4;
            add_hands(collector, hands, parse_tile, &game.name, dealer)?;
        }
        Ok(())
    })
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct MjaiEvent {
    names: Option<Vec<String>>,
    tehais: Vec<Vec<String>>,
    #[serde(rename = "type")]
    kind: String,
    oya: u64,
}

pub(crate) fn read_mjai(input: &mut dyn Read, path: &RecordPath, collector: &mut Collector<'_>) -> Result {
    let mut names = Vec::new();
    // mjai has no game IDs, so a round is identified by a running hash of its game's players and rounds.
    let mut game_hash = None;
    for_each_record(input, path, |reader| {
        let line = reader.line;
        let event: MjaiEvent = reader.parse_value()?;
        if event.kind == "start_game" {
            names = event.names.unwrap_or_default();
            game_hash = (!names.is_empty()).then(|| compute_hash(&names));
        } else if event.kind == "start_kyoku" {
            game_hash = game_hash.map(|hash| compute_hash((hash, &event.tehais)));
            collector.begin_deal(line, game_hash)?;
            let hands = event.tehais.iter().map(|hand| hand.iter().filter(|&tile| tile != "?"));
            add_hands(collector, hands, |tile| tile.parse().ok(), &names, event.oya)?;
        }
        Ok(())
    })
}
