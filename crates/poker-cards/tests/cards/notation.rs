//! Parsing and formatting of cards.

use poker_cards::{Card, CardIndexError, CardSet, Cards, Language, Notation, ParseCardError, Variant};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn every_notation_parses_to_the_same_cards() {
    for text in [
        "Ah Td BJ RJ",
        "ahtdbjrj",
        "Ah-Td-BJ-RJ",
        "AH-0D - BJ–RJ",
        "Ａｈ－１０ｄ－小王－大王",
        "AH0DBJRJ",
        "AH 10D Joker1 JOKER2",
        "  Ah,Td;  bj\trj.",
        "['Ah', 'Td', 'BJ', 'RJ']",
        "“A♥ 10♦ BJ RJ”。",
        "A♡T♢joker1joker2",
        "A♥\u{fe0f} 10♦\u{fe0e} 🃏\u{fe0f} 🂿",
        "♥A♦10 BJ RJ",
        "HA D10 BJ RJ",
        "🂱🃊🃏🂿",
        "红桃A、方块10、小王、大王。",
        "紅桃Ａ方塊１０小王大王",
        "（Ａｈ，ｔＤ\u{3000}ＢＪ\u{a0}ＲＪ）",
    ] {
        assert_eq!(text.parse::<Cards>().map(|cards| cards.to_string()).as_deref(), Ok("Ah Td BJ RJ"), "{text}");
    }
}

#[test]
fn errors_quote_the_unparsed_text() {
    for (text, expected) in [
        ("As 1s", "1s"),
        ("AsKx", "Kx"),
        ("As 11h", "11h"),
        ("A s", "A"),
        ("AKs", "AKs"),
        ("Joker", "Joker"),
        ("🂡🂬", "🂬"),
        ("🃟", "🃟"),
        ("As Ｋｘ", "Ｋｘ"),
        ("As.Kd", ".Kd"),
        ("A-s", "A-s"),
        ("As-Kx", "Kx"),
        ("20c", "20c"),
        ("C0", "C0"),
        ("㏊", "㏊"),
        ("²s", "²s"),
    ] {
        assert!(
            matches!(text.parse::<Cards>(), Err(ParseCardError::Unknown { text, .. }) if text == expected),
            "{text}"
        );
    }
    assert!("5h stop".parse::<Cards>().unwrap_err().to_string().starts_with("\"op\" in \"stop\" is not a card"));
    assert_eq!("As Kd".parse::<Card>().unwrap_err().to_string(), "expected one card, but \"As Kd\" holds 2");
    assert_eq!("As A♠".parse::<CardSet>().unwrap_err().to_string(), "As appears twice");
    assert!("stud".parse::<Variant>().unwrap_err().to_string().contains("holdem, omaha"));
}

#[test]
fn indices_map_to_names() {
    let format_names =
        |index: u8| Card::try_from(index).map(|card| format!("{card:?} {}", card.name(Language::English)));
    assert_eq!(format_names(0).unwrap(), "Ah ace of hearts");
    assert_eq!(format_names(46).unwrap(), "Qc queen of clubs");
    assert_eq!(format_names(53).unwrap(), "RJ red joker");
    assert_eq!(format_names(54), Err(CardIndexError(54)));
    assert_eq!(String::from_iter("Js Qs Ks".parse::<Cards>().unwrap().into_iter().map(Card::glyph)), "🂫🂭🂮");
}

fn generate_notation() -> impl Strategy<Value = Notation> {
    let local = [Language::English, Language::SimplifiedChinese, Language::TraditionalChinese].map(Notation::Local);
    prop::sample::select([&local[..], &[Notation::Plain, Notation::Glyph]].concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn formatted_cards_round_trip(
        cards in prop::collection::vec(prop::sample::select(&Card::ALL[..]), 0..20),
        notation in generate_notation(),
        separator in "| |, |、|-",
    ) {
        let names: Vec<String> = cards.iter().map(|card| card.display(notation).to_string()).collect();
        prop_assert_eq!(names.join(&separator).parse(), Ok(Cards(cards)));
    }

    #[test]
    fn arbitrary_text_parses_or_gives_a_printable_error(
        text in "[ATK0-9hsdBJ♠♡黑桃王 ,.\u{fe0f}\u{1b}Ａ🂡]{0,8}|.{0,20}"
    ) {
        match text.parse::<Cards>() {
            Ok(cards) => prop_assert_eq!(cards.to_string().parse(), Ok(cards)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
