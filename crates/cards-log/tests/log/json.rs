//! JSON logs.

use cards_log::poker_cards::Card;
use cards_log::{AuditOptions, LogOptions, Logs, audit_logs, infer_spec};
use itertools::Itertools;

use crate::harness::{audit_log, create_log, format_dealt, read_log, shuffle_cards, shuffle_deck};

#[test]
fn json_sessions_hold_their_deals() {
    let format_deal = |number| format!("{{\"cards\": \"{}\"}}", format_dealt(&shuffle_cards(number)[..5]));
    let sessions = [0..20, 20..40].map(|numbers| format!("{{\"hands\": [{}]}}", numbers.map(format_deal).join(",")));
    assert_eq!(read_log(format!("[{}]", sessions.join(","))).len(), 40);
}

#[test]
fn a_json_list_of_cards_reads_the_same_with_escapes_and_indentation() {
    let expected = (0..200).map(|number| format_dealt(&shuffle_cards(number)[..5])).collect_vec();
    let log = create_log("", |number, cards| {
        let list = serde_json::json!(cards[..5].iter().map(Card::to_string).collect_vec());
        let list = match number % 3 {
            0 => list.to_string(),
            1 => format!("{list:#}"),
            _ => list.to_string().replace('s', "\\u2660"),
        };
        format!("{{\"名字\": \"{}\", \"cards\": {list}}}", "张".repeat(200))
    });
    assert_eq!(read_log(&log), expected);
    let error = audit_log(log + r#"{"cards": ["As"], "cards": ["Kd"]}"#).unwrap_err();
    assert!(error.to_string().contains("\"cards\" occurs twice"), "{error}");
}

#[test]
fn a_log_longer_than_the_sample_gets_the_same_report_on_two_threads() {
    let padding = "x".repeat(2000);
    let records =
        (0..2500).map(|number| format!("{{\"note\": \"{padding}\",\n\"cards\": {:?}}}", shuffle_deck(0..52, number)));
    let log = format!("{{\"deals\": [{}]}}", records.format(",\n"));
    let reports = [false, true].map(|use_second_thread| {
        let mut options = AuditOptions::default();
        options.use_second_thread = use_second_thread;
        let logs = Logs::from_reader(log.as_bytes()).unwrap();
        let spec = infer_spec(&logs, &LogOptions::default()).unwrap();
        audit_logs(logs, &spec, options).unwrap().report
    });
    assert_eq!(reports[0].deals, 2500);
    assert_eq!(reports[0], reports[1]);
}

#[test]
fn arrays_of_one_card_are_separate_hands() {
    let log = create_log("", |_, cards| format!(r#"{{"hands": [["{}"], ["{}"]]}}"#, cards[0], cards[1]));
    assert_eq!(read_log(log)[0], shuffle_cards(0)[..2].iter().join("|"));
}

#[test]
fn a_damaged_record_is_refused_with_its_line() {
    let cases = [
        (r#"{"id": 1 "cards": ["As", "Kd"]}"#, "expected `,`"),
        (r#"{"id" 1, "cards": ["As", "Kd"]}"#, "expected `:`"),
        (r#"{id: 1, "cards": ["As", "Kd"]}"#, "expected `\"`"),
        (r#"{"id": one, "cards": ["As", "Kd"]}"#, "expected value"),
        (r#"{"id": 1, "cards": ["As", "Kx"]}"#, "\"Kx\" is not a card"),
        (&"[".repeat(100_000), "512 bytes"),
    ];
    for (damage, expected) in cases {
        let log = create_log("", |number, cards| match number {
            150 => damage.into(),
            _ => format!(r#"{{"id": {number}, "cards": ["{}", "{}"]}}"#, cards[0], cards[1]),
        });
        let error = audit_log(log).unwrap_err();
        assert_eq!(error.line, Some(151), "{error}");
        assert!(error.to_string().contains(expected), "{error}");
    }
}

#[test]
fn an_array_that_is_not_valid_json_is_refused_as_such() {
    let records = (0..50).map(|number| format!(r#"{{"pot":1,"cards":"{}"}}"#, format_dealt(&shuffle_cards(number))));
    let array = format!("[{}]", records.format(","));
    for log in [format!("```json\n{array}\n```"), format!("// Monday\n{array}"), array.replacen(":1", ":NaN", 1)] {
        let message = audit_log(log).unwrap_err().to_string();
        assert!(message.contains("invalid JSON"), "{message}");
    }
}
