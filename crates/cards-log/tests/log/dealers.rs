//! Tables that name the dealer of each deal, and the card that the dealer turns up.

use cards_log::Verdict;
use cards_log::poker_cards::Card;
use itertools::Itertools;

use crate::harness::{audit_log, compute_rank_sum, create_log, format_dealt, read_log};

const PLAYERS: [&str; 4] = ["Ann", "Bob", "Cy", "Di"];

/// Deals four hands of three cards. If `is_rigged`, the seat at `dealer` receives the highest.
fn format_hands(cards: &[Card], dealer: usize, is_rigged: bool) -> Vec<String> {
    let mut hands = cards.chunks(3).take(4).collect_vec();
    if is_rigged {
        let best_seat = hands.iter().position_max_by_key(|hand| compute_rank_sum(hand)).unwrap();
        hands.swap(dealer, best_seat);
    }
    hands.into_iter().map(format_dealt).collect()
}

#[track_caller]
fn assert_dealer_is_tested(header: &str, format_deal: impl Fn(usize, &[String]) -> String) {
    let [fair, rigged] = [false, true].map(|is_rigged| {
        let log = create_log(header, |number, cards| format_deal(number, &format_hands(cards, number % 4, is_rigged)));
        audit_log(log).unwrap().report
    });
    assert_eq!(fair.verdict, Verdict::NoBiasFound, "{fair}");
    assert!(rigged.failures().iter().any(|test| test.name.starts_with("player-strength")), "{rigged}");
}

#[test]
fn a_dealer_column_identifies_a_seat_by_number_name_or_initial() {
    let seat_labels =
        [["0", "1", "2", "3"], ["1", "2", "3", "4"], ["N", "E", "S", "W"], ["North", "East", "South", "West"]];
    for labels in seat_labels {
        assert_dealer_is_tested("hand,dealer,north,east,south,west\n", |number, hands| {
            format!("{number},{},{}", labels[number % 4], hands.join(","))
        });
    }
}

#[test]
fn a_dealer_column_identifies_a_row_by_its_player() {
    assert_dealer_is_tested("deal,button,player,cards\n", |number, hands| {
        let dealer = PLAYERS[number % 4];
        PLAYERS.iter().zip(hands).map(|(player, hand)| format!("{number},{dealer},{player},{hand}")).join("\n")
    });
}

#[test]
fn a_score_in_the_dealer_column_cannot_fail_a_fair_dealer() {
    let log = create_log("first,second,dealer\n", |_, cards| {
        let score = compute_rank_sum(&cards[..2]) / 6;
        format!("{},{},{score}", format_dealt(&cards[..2]), format_dealt(&cards[2..4]))
    });
    assert_eq!(audit_log(log).unwrap().report.verdict, Verdict::NoBiasFound);
}

#[test]
fn a_trump_card_is_read_only_if_no_hand_holds_it() {
    for (trump_index, hand_count) in [(12, 3), (11, 2)] {
        let log = create_log("ann,bob,trump\n", |_, cards| {
            format!("{},{},{}", format_dealt(&cards[..6]), format_dealt(&cards[6..12]), cards[trump_index])
        });
        assert_eq!(read_log(log)[0].split('|').count(), hand_count);
    }
}
