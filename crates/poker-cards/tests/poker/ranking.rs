//! The ranking of high hands.

use std::collections::BTreeMap;

use poker_cards::{Card, CardSet, Cards, Category, Hand, HandRank, Language, Pack, Rank, RankError, Rules, Seed};

use crate::common::{ALL_RULES, parse_rows, parse_set};
use crate::reference::{self, for_each_combination};

fn rank_text(rules: Rules, cards: &str) -> HandRank {
    rules.rank(parse_set(cards), CardSet::EMPTY).unwrap()
}

fn rank_distinct(cards: &[Card]) -> HandRank {
    let seven_card_rank = cards.first_chunk::<7>().map(HandRank::of_distinct);
    let rank_six_cards = || cards.first_chunk::<6>().map(HandRank::of_distinct);
    seven_card_rank.or_else(rank_six_cards).or_else(|| cards.first_chunk::<5>().map(HandRank::of_distinct)).unwrap()
}

#[test]
fn five_card_frequencies_match_the_known_counts() {
    let one_joker = Pack::Standard.cards() | Card::RED_JOKER.into();
    for (name, rules, pack) in [
        ("5-of-52", Rules::Holdem, Pack::Standard.cards()),
        ("5-of-53-wild", Rules::Holdem, one_joker),
        ("5-of-54-wild", Rules::Holdem, Pack::Jokers.cards()),
        ("5-of-36", Rules::Short, Pack::Short.cards()),
        ("5-of-36", Rules::ShortTripsHigh, Pack::Short.cards()),
    ] {
        let mut hands = Vec::new();
        let mut ranks = Vec::new();
        let mut counts = [0; 10];
        for_each_combination(pack, 5, &mut |hand| hands.push(hand));
        rules.rank_all(&hands, CardSet::EMPTY, &mut ranks).unwrap();
        for (&hand, &rank) in hands.iter().zip(&ranks) {
            assert_eq!(rules.rank(hand, CardSet::EMPTY), Ok(rank), "{hand}");
            counts[rank.category() as usize] += 1;
        }
        let counts: BTreeMap<_, _> = Category::ALL.map(Category::as_str).into_iter().zip(counts).collect();
        let expected = parse_rows(include_str!("cases/frequencies.tsv")).filter(|[deck, _, _]| *deck == name);
        assert_eq!(counts, expected.map(|[_, category, count]| (category, count.parse().unwrap())).collect(), "{name}");
    }
}

#[test]
fn classes_match_the_standard_numbering() {
    for [cards, category, class] in parse_rows(include_str!("cases/ranks.tsv")) {
        let rank = HandRank::of(&cards.parse::<Cards>().unwrap()).unwrap();
        assert_eq!((rank.category().as_str(), rank.class()), (category, class.parse().ok()), "{cards}");
        assert_eq!(Hand::from(parse_set(cards)).rank(), Ok(rank), "{cards}");
    }
    assert_eq!(rank_text(Rules::Holdem, "5c 6h 7d 9c 4d Tc RJ").class(), Some(1604));
    assert_eq!(rank_text(Rules::Holdem, "As Ah Ad BJ RJ").class(), None);
    assert_eq!(rank_text(Rules::Short, "As Ks Qs Js Ts").class(), None);
}

/// Checks the ranks, the order and the best five cards of `hand_count` random hands from `pack` that contain `jokers`.
fn assert_matches_reference(rules: Rules, pack: CardSet, jokers: &[Card], hand_count: u64) {
    let mut shuffles = pack.shuffles(Seed::from(hand_count));
    let mut results = Vec::new();
    for number in 0..hand_count {
        let hole_len = rules.variant().hand_lens().cycle().nth(number as usize / 3 % 3).unwrap();
        let mut cards = shuffles.get(number)[..hole_len + 3 + number as usize % 3].to_vec();
        cards[..jokers.len()].copy_from_slice(jokers);
        poker_cards::shuffle(&mut cards, &mut Seed::from(number).rng());
        let [hole, board] = [&cards[..hole_len], &cards[hole_len..]].map(|part| CardSet::try_from(part).unwrap());

        let best = rules.best(hole, board).unwrap();
        let value = reference::find_best(rules, hole, board);
        let rank = best.rank();
        let best_cards = CardSet::from_cards(best.cards()).unwrap();
        assert_eq!((rank.ranks().map(Rank::ace_high), rank.category().as_str()), (value.1, value.2), "{cards:?}");
        assert!(best_cards.is_subset(hole | board), "{cards:?}");
        assert_eq!(reference::find_best(rules, best_cards & hole, best_cards & board), value, "{cards:?}");
        if rules == Rules::Holdem {
            let incremental = cards.iter().try_fold(Hand::EMPTY, |hand, &card| hand.with(card)).unwrap();
            assert_eq!(
                [HandRank::of(&cards), Ok(rank_distinct(&cards)), incremental.rank()],
                [Ok(rank); 3],
                "{cards:?}"
            );
        }
        results.push((value, rank));
    }
    results.sort_unstable();
    assert!(results.windows(2).all(|pair| pair[0].0.cmp(&pair[1].0) == pair[0].1.cmp(&pair[1].1)), "{rules:?}");
}

/// Returns the whole pack, a subset in which flushes are frequent, and one in which equal ranks are frequent.
fn list_test_packs(rules: Rules) -> [CardSet; 3] {
    let pack = rules.pack().cards();
    let two_suits = poker_cards::Suit::ALL[..2].iter().fold(CardSet::EMPTY, |all, &suit| all | CardSet::of_suit(suit));
    let few_ranks = [Rank::Ace, Rank::Six, Rank::Seven, Rank::Eight, Rank::Nine].map(CardSet::of_rank);
    [pack, pack & two_suits, few_ranks.into_iter().fold(CardSet::EMPTY, CardSet::union)]
}

#[test]
fn natural_hands_match_the_reference() {
    // The high hand of hi-lo is that of Omaha.
    for rules in ALL_RULES.into_iter().filter(|rules| !rules.has_low()) {
        list_test_packs(rules).into_iter().for_each(|pack| assert_matches_reference(rules, pack, &[], 2000));
    }
}

#[test]
fn hands_with_jokers_match_the_reference() {
    for rules in [Rules::Holdem, Rules::Omaha] {
        for pack in list_test_packs(rules) {
            assert_matches_reference(rules, pack, &[Card::RED_JOKER], 300);
            assert_matches_reference(rules, pack, &[Card::BLACK_JOKER, Card::RED_JOKER], 27);
        }
    }
}

#[test]
fn descriptions_and_best_cards_are_as_expected() {
    for (rules, cards, description, best) in [
        (Rules::Holdem, "Ts Js Qs Ks As 2c", "Royal flush", "As Ks Qs Js Ts"),
        (Rules::Holdem, "As 2s 3s 4s 5s 6d", "Straight flush, five high", "5s 4s 3s 2s As"),
        (Rules::Holdem, "As Ah Ad BJ RJ", "Five of a kind, aces", "Ah As Ad BJ RJ"),
        (Rules::Holdem, "6s 6h 6d 6c 2d 2c 9h", "Four of a kind, sixes", "6h 6s 6c 6d 9h"),
        (Rules::Holdem, "4c 4s Ks Kh BJ", "Full house, kings over fours", "Kh Ks BJ 4s 4c"),
        (Rules::Holdem, "Ah Qh 9h 5h RJ Kd", "Flush, ace high", "Ah RJ Qh 9h 5h"),
        (Rules::Short, "As 6d 7c 8h 9s", "Straight, nine high", "9s 8h 7c 6d As"),
        (Rules::Short, "7d 7h 6d 7c 8h 9s Ts", "Straight, ten high", "Ts 9s 8h 7h 6d"),
        (Rules::ShortTripsHigh, "7d 7h 6d 7c 8h 9s Ts", "Three of a kind, sevens", "7h 7c 7d Ts 9s"),
        (Rules::Holdem, "2c 2d 6s 6h Js Jh 3d", "Two pair, jacks and sixes", "Jh Js 6h 6s 3d"),
        (Rules::Holdem, "2c 2d 6s 9h Js", "Pair of twos", "2c 2d Js 9h 6s"),
        (Rules::Holdem, "Qc Kd As 2h 3s", "High card, ace", "As Kd Qc 3s 2h"),
    ] {
        let hand = rules.best(parse_set(cards), CardSet::EMPTY).unwrap();
        assert_eq!([hand.rank().to_string(), Cards::from(&hand.cards()[..]).to_string()], [description, best]);
    }
}

#[test]
fn descriptions_are_translated() {
    for (cards, simplified, traditional) in [
        ("Ts Js Qs Ks As", "皇家同花顺", "皇家同花順"),
        ("4c 4s Ks Kh Kd", "葫芦，三条K带一对4", "葫蘆，三條K帶一對4"),
        ("Ts 9s 8h 7h 6d", "顺子，10最大", "順子，10最大"),
        ("6s 6h Js Jh 3d", "两对，J和6", "兩對，J和6"),
        ("2c 2d 6s 9h Js", "一对2", "一對2"),
        ("Qc Kd As 2h 3s", "高牌A", "高牌A"),
    ] {
        let rank = rank_text(Rules::Holdem, cards);
        assert_eq!(rank.describe(Language::SimplifiedChinese).to_string(), simplified);
        assert_eq!(rank.describe(Language::TraditionalChinese).to_string(), traditional);
    }
}

#[test]
fn invalid_hands_are_named() {
    for (rules, hole, board, message) in [
        (Rules::Holdem, "As Kd", "As 2c 3c", "As appears twice"),
        (Rules::Holdem, "As Kd Qd Jd", "", "found 4 in \"As Jd Qd Kd\""),
        (Rules::Holdem, "As Ks Qs Js 9s 8s 7s 2d", "", "found 8"),
        (Rules::Holdem, "As Ks Qs Js 9s 8s BJ RJ", "", "found 8"),
        (Rules::Holdem, "As Kd Qd", "2c 3c", "expected 3 to 5 cards, found 2"),
        (Rules::Omaha, "As Kd Qd", "2c 3c 4c", "4 to 6 hole cards"),
        (Rules::Omaha, "As Kd Qd Jd", "", "with a board"),
        (Rules::Short, "As Kd Qd Jd 5c", "", "5c is not in the short deck"),
        (Rules::Short, "As Kd", "Qd Jd BJ", "BJ is not in the short deck"),
    ] {
        let error = rules.rank(parse_set(hole), parse_set(board)).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
        assert_eq!(rules.rank_all(&[parse_set(hole); 100], parse_set(board), &mut Vec::new()), Err(error));
    }
    for text in ["As As Kd Qd 2c", "As As Kd Qd 2c 3c", "As As Ks Qs 2s 3s"] {
        assert_eq!(HandRank::of(&text.parse::<Cards>().unwrap()).unwrap_err().to_string(), "As appears twice");
    }
    for len in (0..5).chain(8..=54) {
        let cards = CardSet::try_from(&Card::ALL[..len]).unwrap();
        assert_eq!(HandRank::of(&Card::ALL[..len]), Err(RankError::HandSize(cards)));
        assert_eq!(Hand::from(cards).rank(), Err(RankError::HandSize(cards)));
    }
}

#[test]
fn a_duplicate_is_found_at_every_pair_of_indices() {
    let distinct: Cards = "As Kd 9c 7h 5s 3d 2c".parse().unwrap();
    for len in 5..=7 {
        for (source, target) in (0..len).flat_map(|target| (0..target).map(move |source| (source, target))) {
            let mut cards = distinct[..len].to_vec();
            cards[target] = cards[source];
            assert_eq!(HandRank::of(&cards), Err(poker_cards::DuplicateCard(cards[source]).into()));
        }
    }
}

#[test]
fn duplicates_are_rejected_and_never_panic_in_the_unchecked_call() {
    for (first, second) in Card::ALL.into_iter().flat_map(|first| Card::ALL.map(|second| (first, second))) {
        for (first_count, second_count) in [(3, 2), (4, 3), (5, 1), (7, 0), (200, 61)] {
            let cards = [vec![first; first_count], vec![second; second_count]].concat();
            assert!(matches!(HandRank::of(&cards), Err(RankError::Duplicate(_))), "{cards:?}");
            assert!(!rank_distinct(&cards).to_string().is_empty());
        }
    }
}
