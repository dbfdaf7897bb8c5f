//! Tests of the styles, and of values whose public fields a caller has made inconsistent.

use cards_text::cribbage::{GameText, format_discards, format_play_summary};
use cards_text::cribbage_game::player::{DiscardReporter, OpponentModel};
use cards_text::cribbage_game::{Game, Role};
use cards_text::deck_audit::{Alpha, Findings, Layout};
use cards_text::doudizhu_game::{Hand, PlaysReport};
use cards_text::mahjong_tiles::Preset;
use cards_text::poker_cards::equity::{Breakdown, EquityReport, Matchup, Method, Player};
use cards_text::poker_cards::{Card, CardSet, RankReport, Rules, Seed, ShowdownReport};
use cards_text::{Language, TextStyle, audit, deal, doudizhu, equity, poker};

fn create_style() -> TextStyle {
    TextStyle::new(Language::English)
}

fn parse_set(text: &str) -> CardSet {
    text.parse().unwrap()
}

#[test]
fn style_selects_the_notation_and_the_color() {
    let cards = ["Ah", "Ts"].map(|name| name.parse::<Card>().unwrap());
    for (style, expected) in [
        (create_style(), "Ah Ts\n"),
        (create_style().with_interactive(true), "A♥ 10♠\n"),
        (create_style().with_glyphs(true), "🂱 🂪\n"),
        (create_style().with_color(true), "\x1b[31mAh\x1b[0m Ts\n"),
        (TextStyle::new(Language::TraditionalChinese), "紅桃A 黑桃10\n"),
    ] {
        assert_eq!(deal::format_cards(&cards, &style), expected);
    }
}

#[test]
fn only_interactive_lists_wrap() {
    assert_eq!(deal::format_cards(&Card::ALL, &create_style()).lines().count(), 1);
    assert_eq!(deal::format_cards(&Card::ALL, &create_style().with_interactive(true)).lines().count(), 5);
}

#[test]
fn description_of_a_rank_is_a_comment_unless_interactive() {
    let report = RankReport::new(Rules::Holdem, parse_set("As Ks Qs Js Ts"), CardSet::EMPTY).unwrap();
    assert!(poker::format_rank(&report, &create_style()).starts_with("As Ks Qs Js Ts  # "));
    assert!(!poker::format_rank(&report, &create_style().with_interactive(true)).contains('#'));
}

#[test]
fn empty_lists_are_formatted() {
    let style = create_style();
    assert_eq!(deal::format_cards(&[], &style), "\n");
    let [hand, rocket] = ["3", "BR"].map(|text| text.parse::<Hand>().unwrap());
    let empty_report = PlaysReport::list(hand, rocket.to_play().ok());
    assert_eq!(doudizhu::format_plays(&empty_report, &style), "3  0 plays\n");
    assert_eq!(format_play_summary(&[], &style), "You have no card that fits: say go.\n");

    let mut reporter = DiscardReporter::new(OpponentModel::Uniform, Some(Role::Pone), None);
    let mut report = reporter.create_report(&"As 5c 7h 8h 9d Js".parse().unwrap(), None).unwrap();
    report.roles.values_mut().for_each(Vec::clear);
    assert_eq!(format_discards(&report, &style), "As pone, to their crib (2 players, uniform opponent)\n");
}

#[test]
fn settlement_ignores_surplus_bets() {
    let hands = ["As Ad", "Ks Kd"].map(|hand| Some(parse_set(hand)));
    let showdown = Rules::Holdem.showdown_with_folds(hands, parse_set("2c 7d 9h Jc 3s")).unwrap();
    let mut report = ShowdownReport::new(showdown, Some(&[10, 10])).unwrap();
    let expected = poker::format_showdown(&report, &create_style());
    report.bets.push(10);
    assert_eq!(poker::format_showdown(&report, &create_style()), expected);
}

#[test]
fn equity_omits_missing_categories() {
    let players = ["AhKh", "QsQd"].map(|text| (text.to_string(), Player::Cards(parse_set(text))));
    let board = parse_set("Jh 7h 2c 3s");
    let matchup = Matchup::new(Rules::Holdem, players.clone().map(|(_, player)| player), board, CardSet::EMPTY);
    let breakdown = Breakdown { by_category: true, ..Breakdown::default() };
    let mut analysis = matchup.unwrap().analyze(&Method::Exact, breakdown).unwrap();
    analysis.categories[1].clear();
    let report = EquityReport {
        rules: Rules::Holdem,
        players: players.into(),
        board,
        dead: CardSet::EMPTY,
        trial_count: None,
        revealed_seed: None,
        analysis,
    };
    let text = equity::format_equity(&report, None, &create_style());
    let flush_row = text.lines().find(|line| line.to_lowercase().starts_with("flush")).unwrap();
    assert_eq!(flush_row.matches('%').count(), 1);
}

#[test]
fn seat_views_with_missing_seats_are_formatted() {
    let style = create_style();
    let mut mahjong_view = Preset::Sichuan.rules().deals(Seed::from(7)).get(0).seat_view(0).unwrap();
    mahjong_view.dealer = usize::MAX;
    mahjong_view.flowers.clear();
    assert!(deal::format_mahjong_view(&mahjong_view, &style).starts_with("Dice"));

    let mut cribbage_view = Game::new(Default::default(), Seed::from(7)).seat_view(0).unwrap();
    cribbage_view.seat = usize::MAX;
    cribbage_view.deal_number = u64::MAX;
    cribbage_view.scores = vec![u8::MAX];
    let game_text = GameText::new(&cribbage_view, &style);
    assert!(game_text.format_deal().contains("Computer  255"));
    assert_eq!(game_text.format_exit(), "You left the game at 0 to 255.\n");
}

#[test]
fn audit_escapes_names_and_notes() {
    let layout = Layout::with_copies([1, 1]).names(["\x1b[2J", "\x1b[H"]).top(1);
    let report = Findings::from_counts(layout, &[90, 10]).unwrap().report(Alpha::default());
    let text = audit::format_report(&report, &["Read \x1b[1m.".into()], &create_style());
    assert!(text.contains(r"Read \u{1b}[1m."), "{text}");
    assert!(!text.contains('\x1b'), "{text:?}");
}
