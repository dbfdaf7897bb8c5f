//! Logs whose hands the play, the bidding or the result selected.

use cards_log::{Problem, Verdict};
use itertools::Itertools;

use crate::harness::{audit_log, compute_rank_sum, create_log, find_problem, format_dealt, format_sorted};

#[test]
fn hands_after_the_discard_get_no_verdict() {
    for header in ["hand,discard\n", "hand,crib\n"] {
        let log = create_log(header, |_, cards| {
            cards[..6].iter().sorted().chunks(4).into_iter().map(|mut hand| hand.join(" ")).join(",")
        });
        assert!(matches!(find_problem(log), Problem::NotBlind(_)), "{header}");
    }
}

#[test]
fn hands_that_the_bidding_selected_get_no_verdict() {
    let log = create_log("landlord,farmer\n", |_, cards| {
        cards.chunks(17).take(2).sorted_by_key(|hand| compute_rank_sum(hand)).map(format_sorted).join(",")
    });
    assert!(matches!(find_problem(log), Problem::NotBlind(_)));
}

#[test]
fn captions_that_follow_from_the_cards_cannot_fail_a_fair_dealer() {
    let create_captioned_log = |captions: [&'static str; 2]| {
        create_log("", move |_, cards| {
            format!("{}: {}", captions[usize::from(compute_rank_sum(&cards[..2]) > 12)], format_dealt(&cards[..2]))
        })
    };
    assert_eq!(audit_log(create_captioned_log(["Pair", "Flush"])).unwrap().report.verdict, Verdict::NoBiasFound);
    assert!(matches!(find_problem(create_captioned_log(["Ann", "Won"])), Problem::NotBlind(_)));
}

#[test]
fn rows_in_order_of_finish_get_no_verdict() {
    let log = create_log("hand,place,cards\n", |number, cards| {
        let hands = cards.chunks(2).take(3).sorted_by_key(|hand| compute_rank_sum(hand)).rev();
        (1..).zip(hands).map(|(place, hand)| format!("{number},{place},{}", format_dealt(hand))).join("\n")
    });
    assert!(matches!(find_problem(log), Problem::NotBlind(_)));
}

#[test]
fn hands_that_a_history_shows_only_at_a_showdown_get_no_verdict() {
    let log = create_log("", |number, cards| {
        let opponent = if compute_rank_sum(&cards[2..4]) > 14 { cards[2..4].iter().join("") } else { "????".into() };
        format!("[{number}]\nactions = ['d dh p1 {}{}', 'd dh p2 {opponent}']", cards[0], cards[1])
    });
    assert!(matches!(find_problem(log), Problem::NotBlind(_)));
}
