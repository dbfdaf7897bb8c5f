use poker_cards::equity::Breakdown;
use poker_cards::{CardSet, EquityError, Matchup, Method, Player, Rules, Seed};

use crate::common::{
    ALL_RULES, assert_close, assert_sample_converges, create_matchup, create_preflop, parse_cards, parse_players,
};
use crate::reference::Problem;

#[test]
fn known_equities_are_reproduced() {
    for line in include_str!("cases/equities.tsv").lines() {
        let [game, players, board, dead, shares] = line.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let matchup = create_matchup(Rules::of(game.parse().unwrap()).unwrap(), players, board, dead).unwrap();
        let expected: Vec<f64> = shares.split(',').map(|share| share.parse().unwrap()).collect();
        assert!(matchup.exact_is_quick(), "{line}");
        let equities = matchup.exact().unwrap();
        assert!(equities.exact);
        for (player, expected) in equities.players.iter().zip(&expected) {
            assert!((player.equity - expected).abs() < 1e-8, "{line}: {equities:?}");
        }
        assert_sample_converges(&matchup, 30_001, &expected, line);
    }
    for (players, expected) in [("AA|QQ@1,22", 0.822101), ("32|random", 0.332235), ("TT|AA:0.25,99", 0.694511)] {
        assert!((create_preflop(players).exact().unwrap().players[0].equity - expected).abs() < 1e-6, "{players}");
    }
}

/// Compares the exact result, with its breakdowns by hand and by category, and a sampled result with the reference.
fn assert_matches_reference(problem: &Problem) {
    let context = &format!("{problem:?}");
    let expected_players = problem.solve().unwrap();
    let matchup = Matchup::new(problem.rules, problem.players.clone(), problem.board, problem.dead).unwrap();
    let breakdown = Breakdown { by_hand: true, by_category: true, by_card: false };
    let analysis = matchup.analyze(&Method::Exact, breakdown).unwrap();
    assert_eq!(matchup.exact().unwrap(), analysis.equities, "{context}");

    for (player, expected) in expected_players.iter().enumerate() {
        let actual = analysis.equities.players[player];
        assert_close(actual.equity, expected.equity, context);
        assert_close(actual.win, expected.win, context);
        assert_close(actual.tie, expected.tie, context);
        assert_eq!(actual.std_error, 0.0);
        assert_eq!(actual.hi_lo.is_some(), problem.rules.has_low());
        if let Some(hi_lo) = actual.hi_lo {
            assert_close(hi_lo.scoop, expected.win, context);
            assert_close(hi_lo.high, expected.high, context);
            assert_close(hi_lo.low, expected.low, context);
        }

        let is_random_omaha = problem.rules.is_omaha() && problem.players[player] == Player::Random;
        assert_eq!(analysis.hands[player].len(), if is_random_omaha { 0 } else { expected.hands.len() }, "{context}");
        for hand in &analysis.hands[player] {
            let (probability, contribution) = expected.hands[&hand.cards];
            assert_close(hand.probability, probability, context);
            assert_close(hand.equity, contribution / probability, context);
        }
        assert_eq!(analysis.categories[player].len(), 9);
        for (category, probability) in &analysis.categories[player] {
            assert_close(*probability, expected.categories.get(category).copied().unwrap_or(0.0), context);
        }
    }
    let expected_equities: Vec<f64> = expected_players.iter().map(|expected| expected.equity).collect();
    assert_sample_converges(&matchup, 20_000, &expected_equities, context);
}

#[test]
fn ranges_and_random_players_match_the_reference() {
    let low_cards = "2h2s2c2d 3h3s3c3d 4h4s4c4d 5h5s5c5d 6h6s6c6d 7h7s7c7d 8h8s8c8d 9c9d";
    let high_cards = "KhKsKcKd QhQsQcQd JhJsJcJd ThTsTcTd 9s9c9d";
    for (rules, players, board, dead) in [
        (Rules::Holdem, "AhKh@30,AsKd,QQ@70|JTs,AhQh@5", "-", low_cards),
        (Rules::Holdem, "random|AKs@40,JJ", "Th Jh Qs", low_cards),
        (Rules::Holdem, "2*random", "Th Jh Qh 9s", &format!("{low_cards} Kc Ad")),
        (Rules::Holdem, "22+@35,A2s+,KQ@0.01%|AT+@60,TT+,65s", "Th Jh 2h 2c 7d", "Ac"),
        (Rules::Holdem, "AA,KK@0.001%|AhAs,AhKd,72s@3", "Th Jh 2h Ad", "-"),
        (Rules::Holdem, "random|AhKs|random", "Th Jh Qs 9h", &format!("{low_cards} Kc Ad")),
        (Rules::Holdem, "3*random", "Th Jh Qh 9h Kh", &format!("{low_cards} Kc Ad Ts Qc Jd")),
        (Rules::Holdem, "QQ+,AKs@25|87s|QQ+,AKs@25", "9h Th Qd 2h", "-"),
        (Rules::Holdem, "4*AA,KK@50,72s@0.01%", "9h Th 3d 2h 7c", "-"),
        (Rules::Holdem, "2*AA|2*KK+|2*QQ+", "2h 3h 4h 9s", "-"),
        (Rules::Short, "AhKh,77@30|9s8s,JdTd", "-", "6h 6s 6c Qs Qd Kc Jc Tc Ad Ac Js 8d"),
        (Rules::Short, "22+|A6s,98s", "7h 8h 7s", "-"),
        (Rules::Short, "22+,AK|A6s+,98", "7h 8h 7s 9h", "-"),
        (Rules::ShortTripsHigh, "random|TT,J9s@10", "Th 8h 7s", "Ah Ks Kd 6c 6d Qs Qc Qd As Ac Jd 9c"),
        (Rules::Omaha, "AhKhQsJs|random", "Th Jh Qh 9s", low_cards),
        (Rules::Omaha, "2*random", "Th Jh Qh Ts Js", &format!("{low_cards} Ac Kd Qd Kc Td")),
        (Rules::Omaha, "Ah2h3s4s|5h6h7d7c", "-", high_cards),
        (Rules::Omaha, "AhKhQsJsTd|random", "Th Jh Qh 9s", low_cards),
        (Rules::OmahaHiLo, "Ah2h3s4s|As2d7h7c", "-", high_cards),
        (Rules::OmahaHiLo, "Ah2h3s4s8c8d|random", "3h 5h 7c 9h 5s", &format!("{high_cards} 2c 4d 6d 7d 8s")),
        (Rules::OmahaHiLo, "2*random", "3h 5h 7h 9h 5s", &format!("{high_cards} 2c2d3c3d4c4d5c5d6c6d7c7d7s8c8d8s")),
    ] {
        let players = parse_players(rules, players);
        assert_matches_reference(&Problem { rules, players, board: parse_cards(board), dead: parse_cards(dead) });
    }
}

#[test]
fn known_hands_of_every_game_match_the_reference() {
    for rules in ALL_RULES {
        let mut shuffles = rules.pack().shuffles(Seed::from(2));
        for number in 0..36 {
            let hand_len = if rules.is_omaha() { 4 + number / 12 } else { 2 };
            let player_count = (2 + number % 9).min(45 / hand_len);
            let board_len = [0, 3, 4, 5][number % 4];
            let mut deck = shuffles.get(number as u64);
            let mut deal_cards = |len| CardSet::try_from(deck.split_off(..len).unwrap()).unwrap();
            let players = (0..player_count).map(|_| deal_cards(hand_len).into()).collect();
            let board = deal_cards(board_len);
            // Dead cards keep the number of boards small enough for the reference.
            let dead = &deck[..deck.len().saturating_sub(if board_len == 0 { 15 } else { 30 })];
            assert_matches_reference(&Problem { rules, players, board, dead: dead.try_into().unwrap() });
        }
    }
}

#[test]
fn cost_estimate_selects_quick_and_rejected_matchups() {
    for (players, is_quick) in
        [("10*TT+", true), ("22+,A2+|random", true), ("3*random", false), ("4*22+,AT+,KT+", false)]
    {
        let matchup = create_preflop(players);
        assert_eq!(matchup.exact_is_quick(), is_quick, "{players}");
        let trial_count = matchup.choose_method(Default::default(), &7.into()).trial_count();
        assert_eq!(trial_count, (!is_quick).then_some(1_000_000), "{players}");
    }
    for players in ["5*random", "10*random", "7*22+,A2+,K2+"] {
        assert_eq!(create_preflop(players).exact(), Err(EquityError::TooMuchWork), "{players}");
    }
    assert_eq!(create_matchup(Rules::Omaha, "3*random", "-", "-").unwrap().exact(), Err(EquityError::TooMuchWork));
    assert!(!create_matchup(Rules::OmahaHiLo, "AhKh2s3s4d5d|random", "-", "-").unwrap().exact_is_quick());
}
