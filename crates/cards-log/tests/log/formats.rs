//! The formats that define their own structure.

use cards_log::Problem;
use cards_log::mahjong_tiles::Tile;
use cards_log::poker_cards::Card;
use itertools::Itertools;

use crate::harness::{
    audit_log, compute_rank_sum, create_log, find_problem, format_dealt, format_holdings, read_log, shuffle_cards,
    shuffle_deck,
};

fn format_pbn_hand(hand: &[Card]) -> String {
    format_holdings(hand).join(".")
}

#[test]
fn a_pbn_deal_starts_at_its_letter_and_a_board_counts_once() {
    let log = create_log("% PBN 2.1\n", |board, cards| {
        let hands = cards.chunks(13).map(format_pbn_hand).join(" ");
        format!(
            "[Board \"{board}\"]\n[Dealer \"N\"]\n[Deal \"W:{hands}\"]\n\
             {{ note\n\n[Deal \"x\"] }}\n\n[Board \"#\"]\n[Deal \"#\"]\n"
        )
    });
    let deals = read_log([b"[Site \"K\xf6ln\"]\r\n", log.as_bytes(), b"\x1a"].concat());
    assert_eq!(deals.len(), 200);
    let west = deals[0].rsplit('|').next().unwrap().split(' ').map(|card| card.parse::<Card>().unwrap());
    assert_eq!(west.sorted().collect_vec(), shuffle_cards(0)[..13].iter().copied().sorted().collect_vec());
}

#[test]
fn equal_pbn_deals_under_different_board_numbers_are_biased() {
    let log = create_log("", |board, _| {
        format!(
            "[Board \"{board}\"]\n[Deal \"N:{}\"]\n",
            shuffle_cards(board % 190).chunks(13).map(format_pbn_hand).join(" ")
        )
    });
    assert_eq!(audit_log(log).unwrap().report.failures()[0].name, "repeated-deals");
}

#[test]
fn a_hand_history_gives_hole_cards_and_the_first_board_once() {
    let log = create_log("", |number, cards| {
        let (hole, flop) = (format_dealt(&cards[..2]), format_dealt(&cards[2..5]));
        let streets = format!(
            "*** FLOP *** [{flop}]\n*** FIRST TURN *** [{flop}] [{}]\n*** SECOND TURN *** [{flop}] [{}]\n",
            cards[5], cards[6]
        );
        let streets = if number % 2 == 0 { &streets } else { "" };
        format!(
            "PokerStars Hand #{number}: Hold'em\nDealt to Vil [x]\nDealt to A [s] [{hole}]\n\
             {streets}Vil [x]: shows [As Ks]"
        )
    });
    let deals = read_log(log.repeat(2));
    assert_eq!(deals.len(), 200);
    assert_eq!(deals[0], format!("{}|{}", format_dealt(&shuffle_cards(0)[..2]), format_dealt(&shuffle_cards(0)[2..6])));
    assert_eq!(deals[1], format!("{}|", format_dealt(&shuffle_cards(1)[..2])));
}

#[test]
fn phh_ignores_hidden_and_shown_cards() {
    let log = create_log("", |number, cards| {
        format!(
            "[{number}]\nactions = [\n'd dh p1 ????', 'd dh p2 {}{}', 'p1 cc', 'd db {}', 'p1 sm AsKs']",
            cards[0],
            cards[1],
            cards[2..5].iter().join("")
        )
    });
    assert_eq!(
        read_log(log)[3],
        format!("{}|{}", format_dealt(&shuffle_cards(3)[..2]), format_dealt(&shuffle_cards(3)[2..5]))
    );
}

#[test]
fn tenhou_and_mjai_records_give_the_same_starting_hands() {
    let walls = (0..40).map(|number| shuffle_deck(0..136_u8, number)).collect_vec();
    let to_tile = |id: u8| Tile::from_index136(id, true).unwrap();
    let list_hands = |wall: &[u8], format_id: &dyn Fn(u8) -> String| {
        wall.chunks(13).take(4).map(|hand| hand.iter().copied().map(format_id).join(",")).collect_vec()
    };
    let format_code =
        |id: u8| if to_tile(id).is_red() { 51 + id / 36 } else { id / 36 * 10 + id % 36 / 4 + 11 }.to_string();
    let mut xml_rounds = walls.iter().map(|wall| {
        let hands = list_hands(wall, &|id| id.to_string());
        format!(
            "<INIT oya=\"0\" {}/><T5/>",
            hands.iter().enumerate().map(|(seat, hand)| format!("hai{seat}=\"{hand}\"")).join(" ")
        )
    });
    let mut json_rounds = walls.iter().map(|wall| {
        format!("[[0,0,0],[25000],[45],[],[{}],[],[]]", list_hands(wall, &format_code).join("],[11],[60],["))
    });
    let mut events = walls.iter().map(|wall| {
        format!(
            r#"{{"type":"start_kyoku","tehais":[[{}]]}}"#,
            list_hands(wall, &|id| format!("\"{}\"", to_tile(id))).join("],[")
        )
    });
    let expected = walls
        .iter()
        .map(|wall| list_hands(wall, &|id| to_tile(id).to_string()).join("|").replace(',', " "))
        .collect_vec();
    assert_eq!(read_log(format!("<mjloggm>{}</mjloggm>", xml_rounds.join(""))), expected);
    assert_eq!(read_log(format!("{{\"log\":[{}]}}", json_rounds.join(","))), expected);
    assert_eq!(read_log(events.join("\n")), expected);
}

#[test]
fn other_formats_are_refused() {
    for log in ["pn|a,b|md|3S58JH7JAD257KC47T|pc|S2|\n", "<html><p>As Kd</p></html>\n", "PK\0\0"] {
        assert!(matches!(find_problem(log.repeat(40)), Problem::UnknownFormat(_)), "{log}");
    }
}

#[test]
fn a_pbn_dealer_is_tested_as_the_deal_rotates() {
    let log = create_log("", |board, cards| {
        let mut hands = cards.chunks(13).sorted_by_key(|hand| compute_rank_sum(hand)).rev().map(format_pbn_hand);
        let dealer = ["N", "E", "S", "W"][board % 4];
        format!("[Board \"{board}\"]\n[Dealer \"{dealer}\"]\n[Deal \"{dealer}:{}\"]\n", hands.join(" "))
    });
    assert_eq!(audit_log(log).unwrap().report.failures()[0].name, "player-strength");
}
