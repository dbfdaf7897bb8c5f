use itertools::Itertools;
use serde_json::Value;

use crate::harness::{assert_refused, parse_lines, run_cards, run_text, run_with_args};

/// Returns the JSON report of an audit that must exit with `expected_code`.
#[track_caller]
fn run_audit(options: &str, log: &str, expected_code: i32) -> Value {
    let result = run_cards(&format!("audit --format json {options}"), log);
    assert_eq!(result.code, expected_code, "{}\nfor {}", result.stderr, log.lines().take(3).join("\n"));
    serde_json::from_str(&result.stdout).unwrap()
}

fn list_strings(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect()
}

fn list_p_values(report: &Value) -> Vec<Value> {
    report["tests"].as_array().unwrap().iter().map(|test| test["p_value"].clone()).collect()
}

/// Formats each of 200 deals of `command` with `format_deal`.
fn create_log(command: &str, format_deal: impl Fn(&Value) -> String) -> String {
    parse_lines(&run_text(&format!("{command} --seed 1 --count 200 --format json"))).iter().map(format_deal).join("\n")
}

#[test]
fn the_json_of_every_dealing_command_is_a_log() {
    let shuffles = [
        "",
        "--take 1",
        "--take 5 --copies 6",
        "--deck jokers --copies 2",
        "--deck 32 --take 7 --numbers",
        "--deck 24",
        "--deck As,As,Kd,7c,2h --take 3",
    ];
    let games = [
        "holdem",
        "omaha",
        "omaha --hole-cards 5",
        "omaha-hi-lo --hole-cards 6 --showdown",
        "short",
        "draw",
        "doudizhu",
        "holdem --seat 2",
    ];
    let presets = ["sichuan", "mcr", "riichi", "sanma", "taiwan", "mcr --seat 1"];
    let commands = (shuffles.iter().map(|options| format!("shuffle {options}")))
        .chain(games.map(|game| format!("poker deal --game {game}")))
        .chain(presets.map(|rules| format!("mahjong deal --rules {rules}")))
        .chain(["cribbage deal --players 3".into()]);
    for command in commands {
        let report = run_audit("", &create_log(&command, Value::to_string), 0);
        let has_test = |name: &str| report["tests"].as_array().unwrap().iter().any(|test| test["name"] == name);
        assert_eq!(report["deals"], 200, "{command}");
        assert_eq!(has_test("dice"), command.starts_with("mahjong"), "{command}");
        assert_eq!(has_test("seat-strength"), command.contains("deal") && !command.contains("--seat"), "{command}");
    }
}

#[test]
fn piped_shuffles_get_the_same_p_values_in_every_notation() {
    let audit_shuffles =
        |options: &str| list_p_values(&run_audit("", &run_text(&format!("shuffle --seed 1 --count 200 {options}")), 0));
    let expected = audit_shuffles("");
    for options in ["--numbers", "--lang zh", "--glyphs", "--format json"] {
        assert_eq!(audit_shuffles(options), expected, "{options}");
    }
}

#[test]
fn the_printed_options_repeat_the_reading() {
    let log = create_log("poker deal --game doudizhu", |deal| {
        let hands = deal["hands"]
            .as_array()
            .unwrap()
            .iter()
            .map(|hand| list_strings(hand).into_iter().sorted().join(" "))
            .join(";");
        format!("{};{hands};{}", deal["deal"], list_strings(&deal["kitty"]).join(" "))
    });
    let log = format!("deal;ann;bo;cy;kitty\n{log}");
    let report = run_audit("", &log, 0);
    let options = list_strings(&report["options"]).join(" ");
    let expected = "--log-format csv --delimiter ; --columns ann,bo,cy,kitty --rows-per-deal 1 \
        --deck jokers --hands 17,17,17,3 --sorted-hands 1-3";
    assert_eq!(options, expected);
    assert_eq!(run_audit(&options, &log, 0), report);
    assert_eq!(run_audit("--as-dealt", &log, 1)["verdict"], "biased");
    assert_eq!(run_audit("--sorted --columns kitty", &log, 0)["hands"][0]["sorted"], true);
}

#[test]
fn an_ambiguous_log_gets_a_command_for_each_reading() {
    let log = create_log("shuffle", |deal| {
        list_strings(&deal["cards"]).iter().filter(|&&card| card != "As").take(9).join(" ")
    });
    let result = run_cards("audit", &log);
    assert_eq!(result.code, 2);
    assert!(result.stderr.contains("never shows As"), "{}", result.stderr);
    assert!(result.stderr.contains("\n  cards audit --deck 'Ah Ac Ad 2h "), "{}", result.stderr);
    assert!(result.stderr.contains("\n  cards audit --deck standard"), "{}", result.stderr);
    assert_eq!(list_strings(&run_audit("--deck standard", &log, 1)["never_seen"]), ["As"]);
}

#[test]
fn several_files_are_one_log_and_an_error_names_its_file() {
    let directory = tempfile::tempdir().unwrap();
    let paths = ["1", "2"].map(|seed| {
        let path = directory.path().join(format!("{seed}.txt"));
        std::fs::write(&path, run_text(&format!("shuffle --seed {seed} --count 20 --take 5"))).unwrap();
        path.display().to_string()
    });
    assert!(run_with_args(&["audit", &paths[0], &paths[1]], "").stdout.starts_with("No bias found in 40 deals"));
    std::fs::write(&paths[1], run_text("shuffle --seed 2 --count 20 --take 5") + "As Kd Xy 2c 3c").unwrap();
    let message = run_with_args(&["audit", &paths[0], &paths[1]], "").stderr;
    assert!(message.contains("2.txt: line 21: \"Xy\" is not a card"), "{message}");
}

#[test]
fn the_report_is_translated() {
    let report = run_cards("audit --lang zh", run_text("poker deal --seed 1 --count 50 --format json")).stdout;
    assert!(report.contains("牌组：共52张"), "{report}");
    assert!(report.contains("公共牌（5张，按发牌顺序）"), "{report}");
}

#[test]
fn bad_input_is_refused() {
    assert_refused("audit", "at least 30 deals");
    assert_refused("audit no-such-file", "no-such-file");
    assert_refused("audit --alpha 1", "below 1");
    assert_refused("audit --hands 5,0", "from 1 to 1,024");
    assert_refused("audit --columns 5-2", "5-2");
    assert_refused("audit --sorted --as-dealt", "cannot be used with");
    let log = run_text("shuffle --seed 1 --count 40 --take 5");
    for (options, suffix, expected) in [
        ("", "As Ks Qs Js Xy", "line 41: \"Xy\" is not a card"),
        ("", "As Ks Qs Js As", "line 41: the deal holds \"As\" too often"),
        ("--deck short", "", "is not in the deck"),
        ("--deck tarot", "", "standard, jokers, short"),
        ("--hands 2,2", "", "adds up to 4"),
    ] {
        let result = run_cards(&format!("audit {options}"), format!("{log}{suffix}"));
        assert_eq!(result.code, 2, "{options} {suffix}");
        assert!(result.stderr.contains(expected), "{}", result.stderr);
    }
}
