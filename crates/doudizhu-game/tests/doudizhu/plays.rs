//! Parsing, classifying, comparing, listing and splitting.

use std::collections::{BTreeMap, HashMap};

use doudizhu_game::{Hand, HandError, Kind, NotAPlay, Play, Rank};
use proptest::prelude::*;

fn parse_hand(text: &str) -> Hand {
    text.parse().unwrap()
}

fn parse_play(text: &str) -> Play {
    parse_hand(text).to_play().unwrap()
}

#[test]
fn the_pack_has_27471_plays_each_with_one_reading() {
    let plays = Hand::PACK.list_plays(None);
    let mut counts = BTreeMap::new();
    for &play in &plays {
        *counts.entry(play.kind()).or_insert(0) += 1;
        assert_eq!(play.cards().to_play(), Ok(play));
    }
    let expected = [15, 13, 13, 182, 156, 36, 52, 45, 21_822, 2_939, 1_326, 858, 13, 1];
    assert_eq!(counts, Kind::ALL.iter().copied().zip(expected).collect());
    assert_eq!(plays.iter().map(|&play| (play.cards(), play)).collect::<HashMap<_, _>>().len(), 27_471);
    assert!(plays.is_sorted_by_key(|play| (play.kind(), play.length(), play.rank())));
}

#[test]
fn counts_of_plays_and_turns_match_the_cases() {
    for line in include_str!("cases.tsv").lines() {
        let (actual, expected) = match line.split('\t').collect::<Vec<_>>()[..] {
            ["plays", hand, count] => (parse_hand(hand).list_plays(None), count),
            ["plays", hand, to_beat, count] => (parse_hand(hand).list_plays(Some(parse_play(to_beat))), count),
            ["split", hand, turn_count] => (parse_hand(hand).split().unwrap(), turn_count),
            _ => panic!("invalid case: {line}"),
        };
        assert_eq!(actual.len().to_string(), expected, "{line}");
    }
}

#[test]
fn illegal_combinations_are_rejected() {
    for text in ["", "34", "JQKA2", "3344", "AAA222", "33334444", "333444BR", "3333BR", "3334445556667777"] {
        assert_eq!(parse_hand(text).to_play(), Err(NotAPlay(parse_hand(text))), "{text}");
    }
    assert_eq!(parse_play("333444555666").kind(), Kind::Airplane);
    assert_eq!(parse_play("QQQKKKAAA222").kind(), Kind::AirplaneWithSolos);
}

#[test]
fn only_the_body_counts_in_a_comparison() {
    for (higher, lower) in
        [("3444", "3332"), ("3333", "222234"), ("4444", "3333"), ("BR", "2222"), ("QQQKKKAAA48T", "555666777222")]
    {
        assert!(parse_play(higher).beats(parse_play(lower)), "{higher} > {lower}");
        assert!(!parse_play(lower).beats(parse_play(higher)), "{lower} < {higher}");
    }
    for (a, b) in [("456789", "34567"), ("44", "3"), ("444456", "3"), ("5", "5")] {
        assert!(!parse_play(a).beats(parse_play(b)), "{a} does not follow {b}");
    }
}

#[test]
fn ranks_and_cards_parse_in_every_form() {
    for text in [
        "3TTJBR",
        "3 10 10 j BJ RJ",
        "31010J小王大王",
        "3s Th Td Jc BJ RJ",
        "３－Ｔ－Ｔ－Ｊ－Ｂ－Ｒ",
        "[黑桃3, t, t, J, B, R]",
    ] {
        assert_eq!(parse_hand(text).to_string(), "3TTJBR", "{text}");
    }
    assert_eq!("33333".parse::<Hand>(), Err(HandError::TooManyCopies(Rank::Three)));
    assert_eq!("B BJ".parse::<Hand>(), Err(HandError::TooManyCopies(Rank::BlackJoker)));
    assert_eq!("34BJRJ".parse::<Hand>(), Err(HandError::AmbiguousJoker("34BJRJ".into())));
    assert_eq!("3 41".parse::<Hand>(), Err(HandError::InvalidWord("41".into())));
    assert!(matches!("3s 4h 3s".parse::<Hand>(), Err(HandError::Duplicate(_))));
}

#[test]
fn a_split_keeps_bombs_and_has_a_size_limit() {
    assert_eq!(parse_hand("34BR").split().unwrap().last(), Some(&parse_play("BR")));
    assert_eq!(parse_hand("333344").split().unwrap(), [parse_play("333344")]);
    assert_eq!(parse_hand("33335").split().unwrap(), [parse_play("5"), parse_play("3333")]);
    assert_eq!(Hand::PACK.split().unwrap_err().to_string(), "cannot split 54 cards: a player holds at most 20");
}

fn generate_hand() -> impl Strategy<Value = Hand> {
    // A window of the pack makes airplanes and bombs common.
    (0..30_usize, 25..54_usize).prop_flat_map(|(start, len)| {
        let ranks: Vec<Rank> = Hand::PACK.ranks().skip(start).take(len).collect();
        proptest::sample::subsequence(ranks, 1..=20).prop_map(|ranks| Hand::from_ranks(ranks).unwrap())
    })
}

proptest! {
    #[test]
    fn listed_plays_are_those_of_the_pack_that_the_hand_holds(
        hand in generate_hand(),
        other in generate_hand(),
        index: prop::sample::Index,
    ) {
        let mut expected = Hand::PACK.list_plays(None);
        expected.retain(|play| Rank::ALL.iter().all(|&rank| play.cards().count(rank) <= hand.count(rank)));
        prop_assert_eq!(&hand.list_plays(None), &expected);
        let to_beat = *index.get(&other.list_plays(None));
        expected.retain(|play| play.beats(to_beat));
        prop_assert_eq!(hand.list_plays(Some(to_beat)), expected);
    }

    #[test]
    fn a_split_uses_every_card_once(hand in generate_hand()) {
        let plays = hand.split().unwrap();
        let remainder = plays.iter().try_fold(hand, |remainder, play| remainder.checked_sub(play.cards()));
        prop_assert_eq!(remainder, Some(Hand::default()));
    }

    #[test]
    fn parsed_text_round_trips(text in "[2-9TJQKABRshcd10 ,小大王-]{0,24}|\\PC{0,12}") {
        if let Ok(hand) = text.parse::<Hand>() {
            prop_assert_eq!(hand.to_string().parse(), Ok(hand));
        }
    }
}
