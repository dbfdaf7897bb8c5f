//! Tallies, which hold counts in place of deals.

use cards_log::poker_cards::Card;
use cards_log::{Problem, Verdict};
use itertools::Itertools;

use crate::harness::{audit_log, find_problem, shuffle_cards};

#[test]
fn a_tally_is_tested_as_counts() {
    for (ace_count, expected) in [("1,010", Verdict::NoBiasFound), ("1,300", Verdict::Biased)] {
        let lines = "23456789TJQK".chars().zip(994..).map(|(rank, count)| format!("{rank}: {count} (7.7%)"));
        assert_eq!(audit_log(format!("A: {ace_count}\n{}", lines.format("\n"))).unwrap().report.verdict, expected);
    }
}

#[test]
fn a_tally_counts_every_line() {
    let format_ranks = |ranks: &str| ranks.chars().map(|rank| format!("{rank} 400次\n")).join("");
    let cards = "A23456789TJQK".chars().cartesian_product(["Hearts", "Clubs", "Spades", "Diamonds"]);
    let cases = [
        (cards.map(|(rank, suit)| format!("{rank},{suit},10\n")).join(""), 520),
        (format_ranks("A23456789TJQK") + "小王 100次\n大王 100次\n", 5400),
        (
            "Number\tTimes drawn\tDays since\n".to_owned()
                + &(1..=40).map(|number| format!("{number}\t{}\t{}\n", 19 + number % 2 * 2, number * 7 % 9)).join(""),
            800,
        ),
        (format_ranks("A23456789") + "10 1600次\n", 5200),
        (
            "number,count,age\n".to_owned()
                + &(1..=40).map(|number| format!("{number},20,{}\n", number * 7 % 9)).join(""),
            800,
        ),
    ];
    for (log, expected) in cases {
        let report = audit_log(log).unwrap_or_else(|error| panic!("{expected}: {error}")).report;
        assert_eq!(report.deals, expected);
    }
}

#[test]
fn every_form_of_a_tally_of_cards_gives_its_counts() {
    // `@` stands for a card and `%` for its count.
    let cases = [
        ("", "@ x%", "\n", ""),
        ("", "  % @", "\n", ""),
        ("[", r#"{"card": "@", "count": %}"#, ", ", "]"),
        ("Counter({", "'@': %", ", ", "})"),
        ("day,card,count\n", "Mon,@,0\nTue,@,%", "\n", ""),
    ];
    for (prefix, template, separator, suffix) in cases {
        let format_entry =
            |(card, count): (&Card, u32)| template.replace('@', &card.to_string()).replace('%', &count.to_string());
        let counts = [900].into_iter().chain([40, 41].into_iter().cycle());
        let entries = Card::ALL[..52].iter().zip(counts).map(format_entry).join(separator);
        let report = audit_log(format!("{prefix}{entries}{suffix}")).unwrap().report;
        assert_eq!((report.verdict, report.deals), (Verdict::Biased, 2965), "{template}");
    }
}

#[test]
fn two_numbers_on_each_line_may_be_a_tally_or_deals() {
    let log = (0..52).map(|card| format!("{card}: {}", 40 + card * 7 % 11)).join("\n");
    assert!(matches!(find_problem(log), Problem::Ambiguous { .. }));
}

#[test]
fn an_error_in_a_json_tally_names_the_line_of_the_file() {
    let mut labels = shuffle_cards(0).iter().map(ToString::to_string).collect_vec();
    labels[30] = "Zq".into();
    let entries = labels.iter().map(|label| format!("\"{label}\": 100")).collect_vec();
    let records = labels.iter().map(|label| format!("{{\n\"card\": \"{label}\",\n\"count\": 100\n}}")).join(",\n");
    let logs = [
        (format!("{{{}}}", entries.join(", ")), 1),
        (format!("{{\n{}\n}}", entries.join(",\n")), 32),
        (format!("[\n{records}\n]"), 122),
    ];
    for (log, expected_line) in logs {
        assert_eq!(audit_log(log).unwrap_err().to_string(), format!("line {expected_line}: \"Zq\" is not a card"));
    }
}
