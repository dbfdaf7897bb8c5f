//! Logs that were dealt from a plain seed.

use cards_record::poker_cards::{Pack, Shoe, Variant};
use cards_record::{
    Dealer, Fault, Generator, LogError, SeatError, Seed, StoredHands, Terms, Verdict, Verifier, format_contributions,
};
use serde_json::{Value, json};

const CONTRIBUTIONS: [&str; 2] = ["south", "north"];

fn get_seed() -> Seed {
    "5eed".repeat(16).parse().unwrap()
}

fn verify(log: &str) -> Result<Verdict, LogError> {
    let contributions = CONTRIBUTIONS.map(String::from).into();
    Verifier::for_commitment(get_seed().commitment().unwrap(), &get_seed(), contributions, 0, None)
        .unwrap()
        .verify_log(log)
}

fn create_dealer(terms: Terms) -> Dealer {
    Dealer::new(terms, &get_seed(), Generator::ChaCha, CONTRIBUTIONS).unwrap()
}

fn make_showdown_record() -> String {
    create_dealer(Terms::poker(Variant::Holdem, 2, true)).deal(0).unwrap().to_json()
}

/// Users have stored logs like these. If one fails, fix the code; never regenerate the log.
#[test]
fn logs_of_every_released_format_verify_and_are_written_again_unchanged() {
    let paths: Vec<_> =
        std::fs::read_dir("tests/record/stored_logs").unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(paths.len() >= 10);
    for path in paths {
        let log = std::fs::read_to_string(&path).unwrap();
        let verdict = verify(&log).unwrap();
        assert!(verdict.is_valid(), "{path:?}: {:?}", verdict.fault);
        let mut dealer = create_dealer(verdict.terms.unwrap());
        for (number, line) in (0..).zip(log.lines()) {
            assert_eq!(dealer.deal(number).unwrap().to_json(), line, "{path:?}");
        }
    }
}

#[test]
fn a_description_may_be_reworded_but_no_result_may_change() {
    let record: Value = serde_json::from_str(&make_showdown_record()).unwrap();
    let verify_edit = |pointer: &str, value: Value| {
        let mut edited = record.clone();
        *edited.pointer_mut(pointer).unwrap() = value;
        match verify(&edited.to_string()).unwrap().fault {
            Some(Fault::RecordMismatch { difference, .. }) => Some(difference.path().to_owned()),
            other => other.map(|fault| fault.to_string()),
        }
    };
    assert_eq!(verify_edit("/showdown/hands/0/description", json!("一对")), None);
    assert_eq!(
        verify_edit("/showdown/hands/0/description", json!({ "winners": [1] })).unwrap(),
        ".showdown.hands[0].description"
    );
    assert_eq!(verify_edit("/showdown/hands/1/class", json!(1)).unwrap(), ".showdown.hands[1].class");
    assert_eq!(verify_edit("/showdown/winners", json!([7])).unwrap(), ".showdown.winners[0]");
    assert_eq!(verify_edit("/hands/1/0", json!("RJ")).unwrap(), ".hands[1][0]");
}

#[test]
fn a_repeated_key_is_an_error_at_any_depth() {
    for (key, inserted) in
        [("\"deal\"", "\"hands\":[],"), ("\"winners\"", "\"winners\":[7],"), ("\"class\"", "\"\\u0063lass\":1,")]
    {
        let error = verify(&make_showdown_record().replacen(key, &format!("{inserted}{key}"), 1)).unwrap_err();
        assert!(error.to_string().contains("occurs twice"), "{error}");
    }
}

#[test]
fn ignoring_an_unreadable_line_does_not_give_a_valid_verdict() {
    let mut verifier =
        Verifier::for_commitment(get_seed().commitment().unwrap(), &get_seed(), Vec::new(), 0, None).unwrap();
    assert!(matches!(verifier.check_line(1, "{"), Err(LogError::Json { line_number: 1, .. })));
    assert!(matches!(verifier.finish().unwrap().fault, Some(Fault::UnreadableLine { line_number: 1 })));
}

#[test]
fn contributions_that_differ_never_look_the_same() {
    let contributions = ["é", "e\u{301}", "东 1\u{200b}", "\u{f963}", "北"].map(String::from);
    assert_eq!(
        format_contributions(&contributions).to_string(),
        r#""\u{e9}", "e\u{301}", "东 1\u{200b}", "\u{f963}", "北""#
    );
}

#[test]
fn a_seat_record_holds_one_hand_and_no_secret() {
    let mut dealer = create_dealer(Terms::poker(Variant::DouDizhu, 3, false)).with_revealed_seed(&get_seed());
    let record = dealer.deal(4).unwrap();
    let hands = serde_json::to_value(&record).unwrap()["hands"].take();
    let seat_record = serde_json::to_value(record.seat_view(2).unwrap()).unwrap();
    assert_eq!(seat_record, json!({ "game": "doudizhu", "players": 3, "deal": 4, "seat": 2, "hand": hands[1] }));
    for seat in [0, 4] {
        assert_eq!(record.seat_view(seat), Err(SeatError::OutOfRange { seat, seat_count: 3 }));
    }
    for seat in 0..=4 {
        assert_eq!(record.terms().check_seat(seat), record.seat_view(seat).map(drop));
    }

    let all_hands: StoredHands = record.to_json().parse().unwrap();
    let one_hand: StoredHands = seat_record.to_string().parse().unwrap();
    assert_eq!(one_hand.hands, all_hands.hands[1..2]);
    assert_eq!(&one_hand.terms, record.terms());
    let shuffle = Terms::Shuffle { shoe: Shoe::from(Pack::Standard), take: None };
    assert_eq!(shuffle.check_seat(1), Err(SeatError::NoSeats));
    assert_eq!(create_dealer(shuffle).deal(0).unwrap().seat_view(1), Err(SeatError::NoSeats));
}
