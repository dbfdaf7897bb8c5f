//! Seeded property tests.

use cards_log::poker_cards::{Card, Language, Notation};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::harness::{audit_log, format_dealt, read_log, shuffle_cards};

const HEADERS: [&str; 4] = ["north", "east", "south", "west"];

fn format_card(card: Card, notation: usize) -> String {
    match notation {
        0 => card.to_string(),
        1 => card.to_string().replace('T', "10").to_uppercase(),
        2 => card.display(Notation::Glyph).to_string(),
        _ => card.name(Language::SimplifiedChinese).to_string(),
    }
}

/// Returns the header and the text of one deal.
fn format_deal(layout: usize, delimiter: &str, number: usize, hands: &[Vec<String>]) -> (String, String) {
    let cells = hands.iter().map(|hand| hand.join(" ")).collect_vec();
    let seats = || HEADERS.iter().zip(&cells);
    let join = |cells: Vec<String>| cells.join(delimiter);
    match layout {
        0 => (String::new(), join(cells.clone())),
        1 => (
            format!("id,{},pot\n", HEADERS[..hands.len()].join(",")).replace(',', delimiter),
            join([vec![number.to_string()], cells.clone(), vec![(number * 37 % 500).to_string()]].concat()),
        ),
        2 => {
            let names = HEADERS
                .iter()
                .zip(hands)
                .flat_map(|(seat, hand)| (1..=hand.len()).map(move |index| format!("{seat}{index}")));
            (join(names.collect()) + "\n", join(hands.concat()))
        }
        3 => (
            "deal,player,cards\n".replace(',', delimiter),
            seats()
                .map(|(seat, cell)| join(vec![number.to_string(), seat.to_string(), format!("\"{cell}\"")]))
                .join("\n"),
        ),
        4 => (
            "Club night\n\n".into(),
            format!("Deal {number}: {}", cells.iter().map(|cell| format!("[{cell}]")).join(" ")),
        ),
        5 => (
            String::new(),
            format!("Board {number}\n{}\n", seats().map(|(seat, cell)| format!("{seat}: {cell}")).join("\n")),
        ),
        6 => (String::new(), format!(r#"{{"id":{number},"hands":{}}}"#, serde_json::json!(hands))),
        _ => {
            let players = seats().map(|(seat, cell)| serde_json::json!({ "name": seat, "cards": cell })).collect_vec();
            (String::new(), format!("{:#}", serde_json::json!({ "players": players })))
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..<_>::default()
    })]

    #[test]
    fn fair_deals_in_random_layouts_are_read_back(
        (layout, notation) in (0..8_usize, 0..4_usize),
        (hand_count, hand_size, is_sorted) in (2..=4_usize, 2..=13_usize, any::<bool>()),
        delimiter in prop::sample::select(vec![",", ";", "\t", "|"]),
        newline in prop::sample::select(vec!["\n", "\r\n", "\r"]),
        seed in 0..1_000_000_usize,
    ) {
        let mut log = String::new();
        let mut expected = Vec::new();
        for number in 0..60 {
            let mut cards = shuffle_cards(seed + number);
            cards.chunks_mut(hand_size).filter(|_| is_sorted).for_each(<[Card]>::sort);
            let hands = cards.chunks(hand_size).take(hand_count);
            expected.push(hands.clone().map(format_dealt).join("|"));
            let hands = hands.map(|hand| hand.iter().map(|&card| format_card(card, notation)).collect()).collect_vec();
            let (header, text) = format_deal(layout, delimiter, number, &hands);
            log = format!("{}{text}\n", if number == 0 { &header } else { &log });
        }
        prop_assert_eq!(read_log(log.replace('\n', newline)), expected);
    }

    #[test]
    fn arbitrary_text_causes_no_panic_and_no_control_character_in_the_output(
        lines in prop::collection::vec(prop_oneof![r#"[0-3AKshmz ,;|"\[\]{}:.#é\x1b]{0,12}"#, r"\PC{0,6}"], 1..6),
        indices in prop::collection::vec(0..5_usize, 0..150),
    ) {
        let output = match audit_log(indices.iter().map(|index| &lines[index % lines.len()]).join("\n")) {
            Ok(result) => format!("{}{}", result.report, result.notes.concat()),
            Err(error) => error.to_string(),
        };
        prop_assert!(!output.contains('\x1b'), "{}", output);
    }
}
