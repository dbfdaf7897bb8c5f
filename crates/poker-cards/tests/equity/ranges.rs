use poker_cards::equity::{Breakdown, HandGrid};
use poker_cards::{Method, ParsePlayerError, Player, Range, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::common::{ALL_RULES, create_matchup, parse_cards};

fn parse_range(text: &str) -> Range {
    text.parse().unwrap()
}

#[test]
fn each_form_expands_to_its_hands() {
    for (text, expected) in [
        ("QQ+", "AA,KK,QQ"),
        ("99-66", "99,88,77,66"),
        ("66 – 88", "88,77,66"),
        ("A5s-A2s", "A5s,A4s,A3s,A2s"),
        ("T9o-87o", "T9o,98o,87o"),
        ("K9-K7s", "K9s,K8s,K7s"),
        ("T9o-87", "T9o,98o,87o"),
        ("aq+", "AKs,AKo,AQs,AQo"),
        ("AKs+", "AKs"),
        ("T8s+", "T9s,T8s"),
        ("5xs", "54s,53s,52s"),
        ("4Xo+", "43o,42o"),
        ("3x", "32s,32o"),
        ("2%", "AA,KK,QQ,JJ"),
        ("0.01 %", "AA"),
        ("1%:0.5, AKs", "AA@50,AKs,KK@50"),
        ("10A 1010", "ATs,ATo,TT"),
        ("AhKh, Q♠ Q♦ @ 12.5%", "AhKh,QsQd@12.5"),
        ("ＱＱ＋、ＡＫｓ＠５０。", "AA,AKs@50,KK,QQ"),
        ("KK+,AK,AKs,KK", "AA,AKs,AKo,KK"),
        ("KK+,KK@50", "AA,KK@50"),
        ("KK@50,KK+", "AA,KK@50"),
        ("QQ+@20,KK@0,QQ@30", "AA@20,QQ@30"),
        ("AA@1,KK@0.5%", "AA@1,KK@0.5%"),
        ("AA:0.25,KK:1,QQ:.07,JJ:0, 99:30%,88:1e-3", "AA@25,KK,QQ@7,99@30,88@0.1%"),
        ("AsKs: 0.5,AhKh : 1.0\r\nAd-Kd：0.125", "AhKh,AsKs@50,AdKd@12.5"),
        ("KK,[40]76s,65s[/40]", "KK,76s@40,65s@40"),
        ("[12.5] KK+ [/12.5], [75]AKs[/75.0][0.5%]22[/0.5%] QQ", "AA@12.5,AKs@75,KK@12.5,QQ,22@0.5%"),
        ("[99],[AKs]", "AKs,99"),
        ("AA,KK,...", "AA,KK"),
    ] {
        assert_eq!(parse_range(text).to_string(), expected, "{text}");
    }
    let texts = ["AA", "AKs", "AKo", "AK", "22+", "random@5", "Ax+", "Axs", "15%", "100%", "??:0.5", "...."];
    assert_eq!(texts.map(|text| parse_range(text).len()), [6, 4, 12, 16, 78, 1326, 192, 48, 200, 1326, 1326, 1326]);
}

#[test]
fn a_player_is_cards_or_random_or_a_range() {
    for text in ["AhTd", "ah, 10D.", "[A♥️, ♦10]", "红桃A、方块10", "🂱🃊", "Ａｈ　Ｔｄ", "Ah-0d"] {
        assert_eq!(Player::parse(text, Rules::Holdem), Ok(Player::Cards(parse_cards("Ah Td"))), "{text}");
    }
    for text in [" Random ", "??", "?? ??", "....", "？？", "[.. ..]"] {
        assert_eq!(ALL_RULES.map(|rules| Player::parse(text, rules)), [const { Ok(Player::Random) }; 5], "{text}");
    }
    assert_eq!(Player::parse("AhKh,QsQd", Rules::Omaha), Ok(Player::Cards(parse_cards("AhKhQsQd"))));
    assert_eq!(Player::parse("AhKh,QsQd", Rules::Holdem), Ok(Player::Range(parse_range("QsQd,AhKh"))));
    assert_eq!(Player::parse("AhKh,AhQh", Rules::Holdem), Ok(Player::Range(parse_range("AhQh,AhKh"))));
    assert_eq!(Player::parse("22+,Axs", Rules::Short), Ok(Player::Range(parse_range("66+,A6s+"))));
}

#[test]
fn ambiguous_text_is_rejected_with_valid_alternatives() {
    for (text, expected) in [
        ("AA@0.5", ["AA:0.5", "AA@0.5%"]),
        ("KK, QQ+ @ .25", ["QQ+:.25", "QQ+@.25%"]),
        ("76s+", ["76s", "AKs-76s"]),
        ("KQo+", ["KQo", "AKo-KQo"]),
        ("23+", ["32", "AK-32"]),
        ("AA:0,75", ["AA:0.75", "AA:0, 75"]),
        ("AA 50%", ["AA@50%", "AA,50%"]),
    ] {
        let result = text.parse::<Range>();
        let Err(ParsePlayerError::Ambiguous { alternatives, .. }) = result else { panic!("{text}: {result:?}") };
        let alternatives = alternatives.map(|(form, _)| form);
        assert_eq!(alternatives, expected);
        assert_eq!(alternatives.map(|form| form.parse::<Range>().err()), [None, None], "{text}");
    }
}

#[test]
fn errors_quote_the_invalid_term() {
    for (rules, text, expected) in [
        (Rules::Holdem, "QQ+,AYs", "\"AYs\" is not a hand or a range"),
        (Rules::Holdem, "AAs", "\"AAs\" is not"),
        (Rules::Holdem, "2x", "\"2x\" is not"),
        (Rules::Holdem, "xA", "\"xA\" is not"),
        (Rules::Holdem, "QQ,Ah", "\"Ah\" is not"),
        (Rules::Holdem, "Ah??", "\"Ah??\" is not"),
        (Rules::Holdem, "AA ... TT", "\"...\" is not"),
        (Rules::Holdem, "AhKh+", "\"AhKh+\" is not"),
        (Rules::Holdem, "A5s-K2s", "\"A5s-K2s\" is not a span"),
        (Rules::Holdem, "A5s-A2o", "\"A5s-A2o\" is not a span"),
        (Rules::Holdem, "AA-AQ", "\"AA-AQ\" is not a span"),
        (Rules::Holdem, "99-76s", "\"99-76s\" is not a span"),
        (Rules::Holdem, "QQ@101", "the weight in \"QQ@101\""),
        (Rules::Holdem, "QQ:50", "the weight in \"QQ:50\""),
        (Rules::Holdem, "QQ@-1", "the weight in \"QQ@-1\""),
        (Rules::Holdem, "QQ@nan", "the weight in \"QQ@nan\""),
        (Rules::Holdem, "QQ:inf", "the weight in \"QQ:inf\""),
        (Rules::Holdem, "[140]QQ[/140]", "the weight in \"[140]\""),
        (Rules::Holdem, "[0.4]QQ[/0.4]", "write \"[40]\" for a fraction, or \"[0.4%]\""),
        (Rules::Holdem, "[75]QQ,JJ", "\"[75]\" is not valid in a weighted group"),
        (Rules::Holdem, "QQ[/75]", "\"[/75]\" is not valid in a weighted group"),
        (Rules::Holdem, "[75]QQ[/50]", "\"[/50]\" is not valid in a weighted group"),
        (Rules::Holdem, "[75]QQ,[50]JJ[/50][/75]", "\"[75]\" is not valid in a weighted group"),
        (Rules::Holdem, "[75]QQ@50[/75]", "\"QQ@50\" is not valid in a weighted group"),
        (Rules::Holdem, "0%", "the percentage of hands in \"0%\""),
        (Rules::Holdem, "101%", "the percentage of hands in \"101%\""),
        (Rules::Holdem, "QQ@0", "\"QQ@0\" holds no hand"),
        (Rules::Holdem, " ", "holds no hand"),
        (Rules::Holdem, "Ah Ah", "Ah appears twice"),
        (Rules::Holdem, "QQ,AhBJ", "\"AhBJ\" is not in the standard deck"),
        (Rules::Short, "AA,55", "\"55\" is not in the short deck"),
        (Rules::OmahaHiLo, "AA", "\"AA\" is not an Omaha hand"),
    ] {
        let message = Player::parse(text, rules).unwrap_err().to_string();
        assert!(message.contains(expected), "{text}: {message}");
    }
}

#[test]
fn percentages_select_hands_by_equity_against_a_random_hand() {
    for rules in [Rules::Holdem, Rules::Short, Rules::ShortTripsHigh] {
        let matchup = create_matchup(rules, "2*random", "-", "-").unwrap();
        let analysis = matchup.analyze(&Method::Exact, Breakdown { by_hand: true, ..Breakdown::default() }).unwrap();
        let grid = HandGrid::new(&analysis.hands[0]);
        let mut cells: Vec<_> = grid.rows().as_flattened().iter().filter(|cell| cell.hand_count > 0).collect();
        cells.sort_by(|a, b| b.equity.partial_cmp(&a.equity).unwrap());

        let mut names = String::new();
        let mut hand_count = 0;
        for cell in cells {
            names.extend([&cell.name, ","]);
            hand_count += cell.hand_count;
            let percentage = format!("{}%", 100.0 * hand_count as f64 / analysis.hands[0].len() as f64);
            assert_eq!(
                Player::parse(&percentage, rules).unwrap(),
                parse_range(&names).into(),
                "{rules:?} {percentage}"
            );
        }
    }
}

#[cfg(feature = "serde")]
#[test]
fn ranges_of_version_0_1_deserialize_with_the_same_weights() {
    let range: Range = serde_json::from_str(r#""AA@0.5,AKs@0.000001,KK@1,QhQs@0.25,76s""#).unwrap();
    assert_eq!(range.weight(parse_cards("AhAs")), 0.005);
    let json = serde_json::to_string(&range).unwrap();
    assert_eq!(json, r#""AA@0.5%,AKs@0.000001%,KK@1,QhQs@0.25%,76s""#);
    assert_eq!(serde_json::from_str::<Range>(&json).unwrap(), range);
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn errors_never_panic_or_contain_control_characters(
        text in r"(?s).{0,20}|[AKT2-50-1sohdx+@:,. ♠%?/\[\]\x1b-]{0,14}"
    ) {
        for error in ALL_RULES.into_iter().filter_map(|rules| Player::parse(&text, rules).err()) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }

    #[test]
    fn display_round_trips(
        text in concat!(
            r"(([AKQ][2-9][so]?\+?|[AK][hs][Q2][cd]|77\+?|99-44)",
            r"(@[1-9][0-9]?(\.[0-9]{1,3})?|:0\.0{0,4}[1-9]{1,3})?,){1,8}",
        )
    ) {
        prop_assert_eq!(parse_range(&parse_range(&text).to_string()), parse_range(&text));
    }
}
