//! The inference of the deck.

use cards_log::poker_cards::{Card, Pack};
use cards_log::{LogOptions, Problem, Verdict};
use itertools::Itertools;

use crate::harness::{
    audit_log, audit_with_options, create_log, find_problem, format_dealt, list_numbers, shuffle_deck,
};

#[test]
fn a_deck_that_changes_is_refused_unless_it_is_declared() {
    let log = (0..400)
        .map(|number| format_dealt(&shuffle_deck(1..if number < 200 { 41 } else { 60 }, number)[..5]))
        .join("\n");
    let error = audit_log(&log).unwrap_err();
    assert!(matches!(error.problem, Problem::DeckChange { .. }), "{error}");
    assert!((201..=205).contains(&error.line.unwrap()), "{error}");
    let mut options = LogOptions::default();
    options.deck = Some("1-59".into());
    assert_eq!(audit_with_options(log, &options).unwrap().report.verdict, Verdict::Biased);
}

#[test]
fn the_number_of_packs_is_estimated() {
    for pack_count in [1, 2, 6] {
        let log = (0..200)
            .map(|number| format_dealt(&shuffle_deck(Card::ALL[..52].repeat(pack_count), number)[..40 * pack_count]))
            .join("\n");
        assert_eq!(audit_log(log).unwrap().report.layout.size(), 52 * pack_count);
    }
}

#[test]
fn bias_in_a_shoe_is_not_taken_for_an_unknown_deck() {
    let log = (0..1000).map(|number| {
        let mut cards = shuffle_deck(Card::ALL[..52].repeat(8), number);
        cards[..4].iter_mut().filter(|card| card.index() < 16).for_each(|card| *card = Card::ALL[0]);
        format_dealt(&cards[..4])
    });
    assert_eq!(audit_log(log.collect_vec().join("\n")).unwrap().report.verdict, Verdict::Biased);
}

#[test]
fn a_hand_that_causes_every_repeat_cannot_fail_the_dealer() {
    let log = create_log("", |number, cards| format!("{} lag {}s", format_dealt(&cards[..5]), 2 + number % 8));
    assert_eq!(find_problem(log), Problem::UnknownCopies);
}

#[test]
fn a_last_number_that_causes_every_repeat_cannot_fail_the_dealer() {
    let log =
        create_log("", |number, cards| format!("{} {}", format_dealt(&list_numbers(&cards[..5])), number * 7 % 13));
    assert_eq!(find_problem(log), Problem::UnknownCopies);
}

#[test]
fn games_that_alternate_are_refused_at_a_change() {
    let log = create_log("", |number, _| {
        let pack = if number / 25 % 2 == 0 { Pack::Standard } else { Pack::Short };
        format_dealt(&shuffle_deck(pack.cards(), number)[..7])
    });
    assert_eq!(find_problem(log), Problem::GameChange { from: "standard".into(), to: "short".into() });
}

#[test]
fn a_hand_history_states_its_deck() {
    let create_history = |game: &'static str| {
        create_log("", move |number, _| {
            let hand = format_dealt(&shuffle_deck(Pack::Short.cards(), number)[..2]);
            format!("PokerStars Hand #{number}: {game} No Limit\nDealt to Ann [{hand}]")
        })
    };
    assert_eq!(audit_log(create_history("6+ Hold'em")).unwrap().report.layout.size(), 36);
    assert!(matches!(find_problem(create_history("Hold'em")), Problem::Ambiguous { .. }));
}

#[test]
fn three_and_four_player_mahjong_are_not_mixed() {
    let rounds = (0..40).map(|number| {
        let wall = shuffle_deck(36..136, number);
        let hands = wall.chunks(13).take(if number == 20 { 3 } else { 4 }).enumerate();
        format!("<INIT {}/>\n", hands.map(|(seat, hand)| format!("hai{seat}=\"{}\"", hand.iter().join(","))).join(" "))
    });
    let error = audit_log(format!("<mjloggm>{}</mjloggm>", rounds.format(""))).unwrap_err();
    assert_eq!(error.to_string(), "line 21: the deck changes here from riichi to sanma; audit each part separately");
}

#[test]
fn blackjack_values_have_four_ranks_of_tens() {
    let log =
        create_log("", |_, cards| cards[..5].iter().map(|card| (card.rank().unwrap().ace_low() + 1).min(10)).join(" "));
    let report = audit_log(log).unwrap().report;
    assert_eq!((report.verdict, report.layout.size()), (Verdict::NoBiasFound, 52));
}

#[test]
fn single_labels_of_unknown_frequency_cannot_fail_the_dealer() {
    let log =
        create_log("", |number, _| shuffle_deck(["fox", "owl"].repeat(9).into_iter().chain(["elk"]), number)[0].into());
    assert!(find_problem(log).to_string().contains("unequal copies"));
}

#[test]
fn one_deal_with_several_repeats_is_an_error_and_not_a_second_pack() {
    let mut lines =
        (0..34).map(|number| format_dealt(&shuffle_deck(Pack::Standard.cards(), number)[..6])).collect_vec();
    lines[20] = "As As Kd Kd Qh Qh".into();
    assert_eq!(audit_log(lines.join("\n")).unwrap_err().line, Some(21));
}
