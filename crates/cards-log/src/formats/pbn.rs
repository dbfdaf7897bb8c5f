//! Portable Bridge Notation (PBN).

use std::collections::HashMap;
use std::io::Read;

use crate::collector::Collector;
use crate::error::{Problem, Result};
use crate::game::{HandName, Role};
use crate::input::for_each_line;
use crate::record::compute_hash;
use crate::translations as phrases;

const TAG_NAMES: [&str; 8] = ["North", "East", "South", "West", "Deal", "Dealer", "Board", "Date"];

/// The line and value of each tag in one record.
type Tags = HashMap<&'static str, (u64, String)>;

pub(crate) fn read_pbn(input: &mut dyn Read, collector: &mut Collector<'_>) -> Result {
    let mut tags = Tags::new();
    let mut previous_tags = Tags::new();
    let mut comment_line = None;
    for_each_line(input, |line, mut text| {
        if text.is_empty() && comment_line.is_none() {
            end_record(&mut tags, &mut previous_tags, collector)?;
        }
        loop {
            if comment_line.is_some() {
                let Some((_, suffix)) = text.split_once('}') else { return Ok(()) };
                (comment_line, text) = (None, suffix);
            }
            let Some(index) = text.find(['[', '{', ';', '%']) else { return Ok(()) };
            let (marker, suffix) = text[index..].split_at(1);
            text = suffix;
            match (marker, suffix.splitn(3, '"').collect::<Vec<_>>().as_slice()) {
                ("{", _) => comment_line = Some(line),
                ("[", &[name, value, suffix]) => {
                    text = suffix;
                    let Some(name) = TAG_NAMES.into_iter().find(|&known| known == name.trim()) else { continue };
                    if tags.contains_key(name) {
                        end_record(&mut tags, &mut previous_tags, collector)?;
                    }
                    let inherited = previous_tags.get(name).filter(|_| value == "#").map(|(_, value)| value.as_str());
                    tags.insert(name, (line, inherited.unwrap_or(value).into()));
                }
                ("[", _) if suffix.starts_with("Deal ") => {
                    return Err(Problem::from_syntax("PBN", "unclosed Deal tag").at_line(line));
                }
                _ => return Ok(()),
            }
        }
    })?;
    match comment_line {
        Some(line) => Err(Problem::from_syntax("PBN", "unclosed comment").at_line(line)),
        None => end_record(&mut tags, &mut previous_tags, collector),
    }
}

fn end_record(tags: &mut Tags, previous_tags: &mut Tags, collector: &mut Collector<'_>) -> Result {
    let get_value =
        |name| tags.get(name).map(|(_, value)| value.trim()).filter(|value| !matches!(*value, "" | "?" | "-"));
    if let Some(deal) = get_value("Deal") {
        let line = tags["Deal"].0;
        collector.begin_deal(line, get_value("Board").map(|board| compute_hash((board, get_value("Date")))))?;
        let (letter, hands) = deal.split_once(':').unwrap_or_default();
        let parse_seat = |letter: &str| ["N", "E", "S", "W"].iter().position(|seat| seat.eq_ignore_ascii_case(letter));
        collector.declare_deck("standard")?;
        collector.record.dealer_slot = get_value("Dealer").and_then(parse_seat);
        let Some(first_seat) = parse_seat(letter).filter(|_| hands.split_whitespace().count() <= 4) else {
            return Err(Problem::from_syntax("PBN", "a Deal is N, E, S or W, a colon and four hands").at_line(line));
        };
        for (seat, name) in [phrases::NORTH, phrases::EAST, phrases::SOUTH, phrases::WEST].into_iter().enumerate() {
            let slot_index = collector.find_slot(&HandName::Phrase(name), Role::Seat)?;
            let hand = hands.split_whitespace().nth((seat + 4 - first_seat) % 4).filter(|&hand| hand != "?");
            collector.add_cards(slot_index, &hand.unwrap_or_default().to_ascii_uppercase())?;
            collector.set_player(slot_index, get_value(TAG_NAMES[seat]).unwrap_or_default());
        }
    }
    previous_tags.extend(tags.drain());
    Ok(())
}
