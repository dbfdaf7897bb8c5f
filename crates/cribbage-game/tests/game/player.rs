use cribbage_game::cribbage_combos::{Adviser, CardError};
use cribbage_game::player::{
    DiscardAdviser, DiscardChoice, PlayPosition, PositionError, Scores, advise_play, choose_action,
};
use cribbage_game::{Card, Cards, Opponent, Players, Role, Rules, SortedCards, Suits, Target};
use itertools::Itertools;
use proptest::prelude::*;

use crate::{advance_game, create_config};

fn parse_card(text: &str) -> Card {
    text.parse().unwrap()
}

fn create_position(hand: &str, role: Role, played: &str) -> PlayPosition {
    let mut position = PlayPosition::new(hand.parse().unwrap(), role);
    position.played = played.parse().unwrap();
    position
}

fn create_scores(own_score: u8, opponent_score: u8) -> Option<Scores> {
    Some(Scores::new(own_score, opponent_score, Target::Standard).unwrap())
}

fn advise_discard(dealt: &str, role: Role, scores: Option<Scores>) -> Vec<DiscardChoice> {
    DiscardAdviser::new(Players::Two, role, &Opponent::SKILLED)
        .advise(&dealt.parse::<Cards>().unwrap(), Suits::Known, scores)
        .unwrap()
}

proptest! {
    #![proptest_config(create_config(300))]

    #[test]
    fn player_chooses_a_legal_action_in_every_position(seed: u64, action_count in 0..140usize) {
        let game = advance_game(Rules::default(), seed, action_count);
        for view in [0, 1].map(|seat| game.seat_view(seat).unwrap()) {
            match choose_action(&view)? {
                Some(action) => prop_assert!(view.legal_actions.contains(&action)),
                None => prop_assert_eq!(view.legal_actions, []),
            }
        }
    }

    #[test]
    fn any_position_gives_finite_advice_or_an_error(
        cards in Just(SortedCards::PACK.iter().collect_vec()).prop_shuffle(),
        order in Just((0..10).collect_vec()).prop_shuffle(),
        played_len in 2..9usize,
        is_dealer: bool,
        scores in (100..121u8, 100..121u8),
    ) {
        let mut position = PlayPosition::new(cards[..4].try_into()?, if is_dealer { Role::Dealer } else { Role::Pone });
        position.scores = create_scores(scores.0, scores.1);
        for &index in &order[..played_len] {
            if position.played.push_card(cards[index]).is_err() && position.played.push_go().is_err() {
                break;
            }
        }
        for choice in advise_play(&position).into_iter().flatten() {
            prop_assert!(choice.net.is_finite());
            prop_assert!((0.0..=1.0).contains(&choice.win.unwrap()));
        }
    }
}

#[test]
fn card_that_pegs_out_comes_first() {
    let mut position = create_position("4h 9c Jd Kh", Role::Dealer, "Js");
    position.starter = Some(parse_card("2d"));
    position.scores = create_scores(119, 115);
    let best = advise_play(&position).unwrap()[0];
    assert_eq!((best.card, best.win), (parse_card("Jd"), Some(1.0)));
    position.scores = create_scores(113, 115);
    assert!(advise_play(&position).unwrap().is_sorted_by(|left, right| left.win >= right.win));
}

#[test]
fn forced_ending_has_its_exact_net() {
    // The opponent has no cards left. The nine makes fifteen, and is the last card.
    let choices = advise_play(&create_position("Kh Qh Jh 9c", Role::Dealer, "Ts Kh Td go Qh Tc Jh go 6s")).unwrap();
    assert_eq!(choices.iter().map(|choice| (choice.card, choice.net)).collect_vec(), [(parse_card("9c"), 3.0)]);
}

#[test]
fn advice_is_empty_when_no_card_fits() {
    assert_eq!(advise_play(&create_position("Kd Qh 9h 8d", Role::Dealer, "Ks Kd Qs")), Ok(Vec::new()));
}

#[test]
fn player_continues_after_the_opponents_go() {
    let choices = advise_play(&create_position("Kd 9h 2c Ad", Role::Pone, "Kd Ts 9h")).unwrap();
    assert_eq!(choices.iter().map(|choice| choice.card).sorted().collect_vec(), ["Ad", "2c"].map(parse_card));
}

#[test]
fn impossible_positions_are_rejected() {
    let ace = parse_card("Ad");
    for (role, played, expected) in [
        (Role::Pone, "Ts", PositionError::SkippedTurn { card: ace, count: 0 }),
        (Role::Pone, "Kd", PositionError::OpponentTurn { count: 10 }),
        (Role::Dealer, "Kd", PositionError::OpponentTurn { count: 0 }),
        (Role::Pone, "Kd Ts 9h go", PositionError::SkippedTurn { card: ace, count: 29 }),
        (Role::Pone, "Kd Ts 9h 2c As", PositionError::PlayableAtGo(parse_card("As"))),
        (Role::Dealer, "3s Ad 3h 2c 3c 9h 4d go Kd 7s", PositionError::ExtraOpponentCard(parse_card("7s"))),
        (Role::Dealer, "7", PositionError::UnknownSuits),
    ] {
        assert_eq!(advise_play(&create_position("Kd 9h 2c Ad", role, played)), Err(expected), "{played}");
    }
    let mut position = create_position("Kd 9h 2c Ad", Role::Dealer, "Ts");
    position.starter = Some(parse_card("Ts"));
    assert_eq!(advise_play(&position), Err(CardError::Repeated(parse_card("Ts")).into()));
    position.thrown = SortedCards::new(&[parse_card("5s")]).unwrap();
    assert_eq!(advise_play(&position), Err(PositionError::ThrownLength(1)));
    assert_eq!(Scores::new(3, 61, Target::Short), Err(PositionError::Score { score: 61, target: 61 }));
    let view = advance_game(Rules::new(Players::Three), 1, 0).seat_view(0).unwrap();
    assert_eq!(choose_action(&view), Err(PositionError::Players(Players::Three)));
}

#[test]
fn discards_without_scores_keep_the_order_of_the_show() {
    let dealt = "As 5c 7h 8h 9d Js";
    let expected = Adviser::new(Players::Two, Role::Pone, &Opponent::SKILLED).advise(&dealt.parse::<Cards>().unwrap());
    assert_eq!(
        advise_discard(dealt, Role::Pone, None).iter().map(|choice| choice.show).collect_vec(),
        expected.unwrap()[..]
    );
}

#[test]
fn discard_keeps_low_cards_when_only_pegging_can_win() {
    let dealt = "As 4c 5h 5d Jc Qs";
    let get_best_keep = |scores| advise_discard(dealt, Role::Dealer, scores)[0].show.keep().cards();
    assert!(get_best_keep(create_scores(0, 0)).contains(parse_card("Jc")));
    assert!(get_best_keep(create_scores(117, 117)).contains(parse_card("As")));
}

/// Over many hands, the estimate for the best discard must agree with the first dealer's known win rate of 56%.
#[test]
fn discard_probabilities_are_calibrated() {
    const HAND_COUNT: u64 = 300;
    for (seat, role, expected) in [(0, Role::Pone, 0.44), (1, Role::Dealer, 0.56)] {
        let estimate_win = |seed| {
            let hand = advance_game(Rules::default(), seed, 0).seat_view(seat).unwrap().hand;
            advise_discard(&hand.to_string(), role, create_scores(0, 0))[0].win.unwrap()
        };
        let mean = (0..HAND_COUNT).map(estimate_win).sum::<f64>() / HAND_COUNT as f64;
        assert!((mean - expected).abs() < 0.015, "expected {expected} as {role}, found {mean}");
    }
}
