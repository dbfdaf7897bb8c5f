//! The rules of reading, on text and CSV logs.

use cards_log::mahjong_tiles::{Preset, Tile};
use cards_log::poker_cards::{Card, Language};
use cards_log::{Problem, Verdict};
use itertools::Itertools;

use crate::harness::{
    audit_log, compute_rank_sum, create_log, find_problem, format_dealt, format_holdings, format_sorted, list_numbers,
    read_log, shuffle_cards, shuffle_deck,
};

type FormatDeal = fn(usize, &[Card]) -> String;

#[test]
fn fair_deals_pass_with_the_expected_hands() {
    // An `s` marks a sorted hand.
    let cases: [(&str, FormatDeal, &str); 15] = [
        (
            "",
            |_, cards| {
                let hands = cards.chunks(13).map(|hand| hand.iter().sorted_by_key(|card| (card.suit(), card.rank())));
                hands.flatten().join(" ")
            },
            "13s 13s 13s 13s",
        ),
        (
            "",
            |number, _| {
                let sort_key = |&&card: &&u8| if card < 52 { card % 13 } else { card };
                let cards = shuffle_deck(0..54, number);
                cards.chunks(17).map(|hand| hand.iter().sorted_by_key(sort_key).join(" ")).join("|")
            },
            "17s 17s 17s 3s",
        ),
        (
            "c1,c2,hand_rank\n",
            |number, cards| format!("{},{},{}", cards[0].index(), cards[1].index(), number * 5 % 9),
            "2",
        ),
        ("", |_, cards| cards.chunks(13).map(format_sorted).join(" "), "13s 13s 13s 13s"),
        ("", |_, cards| cards[..9].chunks(3).map(|hand| format_sorted(&list_numbers(hand))).join(" | "), "3s 3s 3s"),
        (
            "",
            |_, cards| format_dealt(&cards[..5].iter().sorted_by_key(|card| card.index() * 3 % 53).collect_vec()),
            "5s",
        ),
        ("", |number, cards| format!("{number} {}", format_dealt(&list_numbers(&cards[..5]))), "5"),
        ("", |number, cards| format_dealt(&cards[..30 + number % 9]), "38"),
        ("", |_, cards| cards.chunks(13).map(format_sorted).join("\n") + "\n", "13s 13s 13s 13s"),
        (
            "c1,c2,c3,pot\n",
            |number, cards| format!("{},{}", list_numbers(&cards[..3]).iter().join(","), number % 7),
            "3",
        ),
        ("player,c1,c2\n", |number, cards| format!("{},{},{}", ["JD", "AS"][number % 2], cards[0], cards[1]), "2 2"),
        (
            "hand,name,cards\n",
            |number, cards| {
                (0..2 + number % 3)
                    .map(|seat| format!("{number},p{seat},{}", format_dealt(&cards[2 * seat..][..2])))
                    .join("\n")
            },
            "2 2 2 2",
        ),
        (
            "hole,board\n",
            |_, cards| {
                format!(
                    "{},{}",
                    format_dealt(&cards[..2]),
                    format_dealt(&cards[2..if compute_rank_sum(&cards[..2]) > 14 { 7 } else { 2 }])
                )
            },
            "2 5",
        ),
        (
            "hero,villain\n",
            |_, cards| {
                format!(
                    "{},{}",
                    format_dealt(&cards[..2]),
                    if compute_rank_sum(&cards[2..4]) > 14 { format_dealt(&cards[2..4]) } else { "??".into() }
                )
            },
            "2",
        ),
        (
            "suit1,rank1,suit2,rank2\n",
            |_, cards| {
                cards[..2].iter().map(|card| format!("{},{}", card.index() % 4 + 1, card.index() / 4 + 1)).join(",")
            },
            "2",
        ),
    ];
    for (index, (header, format_deal, expected)) in cases.into_iter().enumerate() {
        let report =
            audit_log(create_log(header, format_deal)).unwrap_or_else(|error| panic!("case {index}: {error}")).report;
        let hands = report
            .layout
            .spans()
            .map(|(hand, _)| format!("{}{}", hand.size(), if hand.is_sorted() { "s" } else { "" }))
            .join(" ");
        assert_eq!((report.verdict, report.deals, &*hands), (Verdict::NoBiasFound, 200, expected), "case {index}");
    }
}

#[test]
fn headers_and_labels_determine_the_hands() {
    // Each digit after `@` in a row is replaced by that card of the deal, and `%` by the deal number.
    let cases = [
        ("庄牌一,庄牌二,闲牌一,闲牌二\n", "@0,@1,@2,@3", "@0 @1|@2 @3"),
        ("player1,banker1,player2,banker2\n", "@0,@1,@2,@3", "@0 @2|@1 @3"),
        ("hand,high_card\n", "@0 @1 @2,@1", "@0 @1 @2"),
        ("ann,ben,crib\n", "@0 @1,@2 @3,@1 @2", "@0 @1|@2 @3"),
        ("venue,stakes,cards\n", "2C,5c/10c,@0 @1 @2 @3", "@0 @1 @2 @3"),
        ("1st card,2nd card,3rd card\n", "@0,@1,@2", "@0 @1 @2"),
        ("card_a,card_b,card_c,card_d\n", "@0,@1,@2,@3", "@0 @1 @2 @3"),
        ("", "%,JD,@0 @1 @2 @3", "@0 @1 @2 @3"),
        ("", "cards=@0 @1 @2 time=5s", "@0 @1 @2"),
        ("cards,passed,received\n", "@0 @1,@0,@2", "@0 @1"),
        ("cards,contract\n", "@0 @1,4H", "@0 @1"),
        ("| # | Ann | Ben |\n|---|---|---|\n", "| % | @0 | @1 |", "@0|@1"),
        (",Ann,,Ben,\nDeal,Card 1,Card 2,Card 1,Card 2\n", "%,@0,@1,@2,@3", "@0 @1|@2 @3"),
        ("", "Hand %\nHero: @0\nFlop: @1 @2 @3\nTurn: @1 @2 @3 @4", "@0|@1 @2 @3|@4"),
        ("dealt1,dealt2,copy1,copy2\n", "@0,@1,@1,@0", "@0 @1"),
        ("p1,p2\n", "@0,@1", "@0|@1"),
        ("", "card1=@0 card2=@1 card3=@2", "@0 @1 @2"),
        ("table,hand,cards\n", "A,%,@0 @1\nB,%,@2 @3\nC,%,@0 @2", "@0 @1"),
    ];
    let fill_template = |template: &str, number: usize, cards: &[Card]| {
        (0..5).fold(template.replace('%', &number.to_string()), |text, index| {
            text.replace(&format!("@{index}"), &cards[index].to_string())
        })
    };
    for (header, row, expected) in cases {
        let deals = read_log(create_log(header, |number, cards| fill_template(row, number, cards)));
        assert_eq!(deals[0], fill_template(expected, 0, &shuffle_cards(0)), "{header}");
    }
}

#[test]
fn labels_and_totals_in_text_are_not_cards() {
    let deals = read_log(create_log("", |number, cards| {
        format!("Game {number}: {}", list_numbers(&cards[..9]).iter().join(","))
    }));
    assert_eq!(deals[0], format_dealt(&list_numbers(&shuffle_cards(0)[..9])));
    let format_ranks = |cards: &[Card]| cards[..3].iter().map(|card| card.rank().unwrap().letter()).join(" ");
    let deals = read_log(create_log("", |_, cards| {
        format!("Player: {} ({})", format_ranks(cards), compute_rank_sum(&cards[..3]))
    }));
    assert_eq!(deals[0], format_ranks(&shuffle_cards(0)));
}

#[test]
fn a_bridge_hand_may_be_written_by_suit() {
    let cases =
        [("", "S:@0 H:@1 D:@2 C:@3"), ("", "S @0 H @1 D @2 C @3"), ("spades,hearts,diamonds,clubs\n", "@0,@1,@2,@3")];
    for (header, template) in cases {
        let deals = read_log(create_log(header, |_, cards| {
            let holdings =
                format_holdings(&cards[..13]).map(|holding| if holding.is_empty() { "-".into() } else { holding });
            (0..4).fold(template.into(), |text, index| text.replace(&format!("@{index}"), &holdings[index]))
        }));
        let cards = deals[0].split(' ').map(|card| card.parse::<Card>().unwrap()).collect_vec();
        assert_eq!(format_sorted(&cards), format_sorted(&shuffle_cards(0)[..13]), "{template}");
    }
}

#[test]
fn a_lottery_gives_its_winning_numbers_and_a_bonus_from_the_same_drum() {
    let deals = read_log(create_log("Winning Numbers,Bonus,Top Prize\n", |number, cards| {
        format!("{},{},{}", format_dealt(&list_numbers(&cards[..6])), cards[6].index(), 1000 * (number % 17))
    }));
    let numbers = list_numbers(&shuffle_cards(0));
    assert_eq!(deals[0], format!("{}|{}", format_dealt(&numbers[..6]), numbers[6]));
}

#[test]
fn a_lone_column_of_prizes_is_not_cards() {
    let log = create_log("day,prize\n", |number, _| format!("Mon,{}", 1000 * (number * 7 % 17)));
    let error = audit_log(log).unwrap_err();
    assert!(error.to_string().contains("no column is named as cards"), "{error}");
}

#[test]
fn seat_winds_are_not_tiles() {
    let create_wall_log = |template: &'static str| {
        create_log("", move |number, _| {
            let wall = shuffle_deck(Preset::Sichuan.rules().tiles().to_vec(), number);
            let format_seat = |(wind, hand): (char, &[Tile])| {
                template.replace('@', &format_dealt(hand)).replace('%', &wind.to_string())
            };
            "东南西北".chars().zip(wall.chunks(13)).map(format_seat).join(" ")
        })
    };
    assert_eq!(audit_log(create_wall_log("%:[@]")).unwrap().report.layout.dealt(), 52);
    let error = audit_log(create_wall_log("% @")).unwrap_err();
    assert!(error.to_string().contains("always holds a wind"), "{error}");
}

#[test]
fn a_compass_letter_names_the_first_seat() {
    let log = create_log("", |number, cards| {
        let hands = cards.chunks(13).cycle().skip(number % 4).take(4).map(format_dealt).join(" | ");
        format!("{}: {hands}", ["N", "E", "S", "W"][number % 4])
    });
    assert_eq!(read_log(log)[1], shuffle_cards(1).chunks(13).map(format_dealt).join("|"));
}

#[test]
fn a_repeated_header_is_not_a_deal() {
    let log = create_log("", |number, cards| {
        let header = if number % 20 == 0 { "year,month,day,n1,n2,n3\n" } else { "" };
        format!("{header}2024,{},{},{}", number / 28, number % 28, list_numbers(&cards[..3]).iter().join(","))
    });
    assert_eq!(read_log(log)[20], format_dealt(&list_numbers(&shuffle_cards(20)[..3])));
}

#[test]
fn a_header_in_another_order_is_refused() {
    let format_deal = |_, cards: &[Card]| format!("{},{}", format_dealt(&cards[..2]), format_dealt(&cards[2..4]));
    let files = ["hero,villain\n", "villain,hero\n"].map(|header| create_log(header, format_deal));
    let error = audit_log(files.concat()).unwrap_err();
    assert_eq!(error.line, Some(202), "{error}");
}

#[test]
fn a_hand_history_from_an_unknown_site_is_refused() {
    let log = create_log("", |_, cards| format!("Dealt to Kd [{}]\n*** SUMMARY ***", format_dealt(&cards[..2])));
    assert!(matches!(find_problem(log), Problem::UnknownFormat(_)));
}

#[test]
fn bias_is_not_taken_for_layout() {
    let cases: [(&str, FormatDeal); 7] = [
        ("time,hand,cards\n", |number, _| {
            format!("{number}:00,{},{}", number % 50, format_dealt(&shuffle_cards(number % 50)[..9]))
        }),
        ("house,player\n", |_, cards| format!("{},{}", cards[0].max(cards[1]), cards[0].min(cards[1]))),
        ("", |_, cards| cards[..10].iter().sorted().chunks(5).into_iter().map(|mut hand| hand.join(" ")).join(";")),
        ("", |_, _| format_dealt(&Card::ALL[..52])),
        ("", |_, cards| (0..52).cycle().skip(cards[0].index().into()).take(52).join(" ")),
        ("", |_, cards| format!("Ah {}", cards.iter().filter(|card| card.index() > 0).join(" "))),
        ("deal,cards\n", |number, _| format!("{number},{}", format_dealt(&shuffle_cards(number % 150)[..9]))),
    ];
    for (index, (header, format_deal)) in cases.into_iter().enumerate() {
        assert_eq!(
            audit_log(create_log(header, format_deal)).map(|result| result.report.verdict),
            Ok(Verdict::Biased),
            "case {index}"
        );
    }
}

#[test]
fn a_favoured_player_is_found_as_the_seats_rotate() {
    // `%` stands for the deal number, `$` for the player and `@` for the cards.
    for (header, template) in
        [("hand,player,cards\n", "%,$,@"), ("", "第%局 $ 手牌：@"), ("", "hand #% dealt [@] to $")]
    {
        let log = create_log(header, |number, cards| {
            let hands = cards.chunks(2).take(3).sorted_by_key(|hand| compute_rank_sum(hand));
            let template = template.replace('%', &number.to_string());
            let format_row = |(hand, name)| template.replace('$', name).replace('@', &format_dealt(hand));
            let mut rows = hands.zip(["Ann", "Bo", "Cy"]).map(format_row).collect_vec();
            rows.rotate_left(number % 3);
            rows.join("\n")
        });
        let report = audit_log(log).unwrap().report;
        assert_eq!(report.failures().iter().map(|test| &test.name).collect_vec(), ["player-strength"], "{template}");
    }
}

#[test]
fn an_ambiguous_log_gets_both_readings() {
    let cases: [(FormatDeal, [&str; 2]); 4] = [
        (
            |number, cards| if number % 3 == 0 { format_sorted(&cards[..7]) } else { format_dealt(&cards[..7]) },
            ["--hands 7 --sorted-hands 1", "--as-dealt"],
        ),
        (|_, cards| cards[..2].iter().sorted().join(" | "), ["--sorted", "--hands 1,1"]),
        (
            |_, cards| format!("{} {}", format_sorted(&cards[..10]), format_dealt(&cards[10..])),
            ["--hands 10,42 --sorted-hands 1", "--as-dealt"],
        ),
        (|_, cards| cards.chunks(13).map(format_sorted).join("\n"), ["--rows-per-deal 1", "--rows-per-deal 4"]),
    ];
    for (format_deal, expected) in cases {
        let problem = find_problem(create_log("", format_deal));
        let Problem::Ambiguous { readings, .. } = problem else { panic!("{problem}") };
        assert_eq!(readings.iter().map(|reading| reading.arguments.join(" ")).collect_vec(), expected);
    }
}

#[test]
fn damage_is_refused_with_its_line() {
    let cases = [
        ("1 2 3 4", Problem::HandSize { hand: "hand 1".into(), expected: 5, found: 4 }),
        ("1 2 3 4 4", Problem::Repeated { label: "4".into(), copies: 1 }),
        ("1 2 3 4 99", Problem::NotInDeck("99".into())),
        ("1 2 y 4 5", Problem::UnknownLabel("y".into())),
    ];
    for (line, (damage, expected)) in [1, 50, 600].into_iter().cartesian_product(cases) {
        let format_line =
            |number| if number == line { damage.into() } else { format_dealt(&shuffle_deck(0..52, number)[..5]) };
        let error = audit_log((1..=600).map(format_line).join("\r\n")).unwrap_err();
        assert_eq!((error.line, error.problem), (Some(line as u64), expected));
    }
}

#[test]
fn a_card_may_be_a_tuple_of_its_rank_and_suit() {
    for template in ["('@', '%')", "Card(rank='@', suit='%')"] {
        let format_card = |card: &Card| {
            let suit = card.suit().unwrap().name(Language::English);
            template.replace('@', card.rank().unwrap().name()).replace('%', suit)
        };
        let deals = read_log(create_log("", |_, cards| format!("[{}]", cards[..5].iter().map(format_card).join(", "))));
        assert_eq!(deals[0], format_dealt(&shuffle_cards(0)[..5]), "{template}");
    }
}

#[test]
fn the_rows_of_one_deal_need_not_be_adjacent() {
    let format_row = |(seat, number): (usize, usize)| {
        format!("{number},{seat},{}", format_dealt(&shuffle_cards(number)[2 * seat..][..2]))
    };
    let rows = (0..3).cartesian_product(0..200).map(format_row).join("\n");
    let expected = (0..200).map(|number| shuffle_cards(number).chunks(2).take(3).map(format_dealt).join("|"));
    assert_eq!(read_log(format!("hand,seat,cards\n{rows}")), expected.collect_vec());
}
