//! `cargo xtask poker-sweep`: ranks every seven-card hand with each evaluator, and checks the category totals.

use anyhow::{Result, ensure};
use poker_cards::{Card, CardSet, Category, Hand, HandRank, Rules};
use rayon::prelude::*;

/// The number of hands in each of [`Category::ALL`].
type CategoryCounts = [u64; Category::ALL.len()];

/// The published totals for 52 cards.
const STANDARD_COUNTS: CategoryCounts =
    [23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848, 41_584, 0];
/// The totals of a brute-force count for 36 cards.
const SHORT_COUNTS: CategoryCounts =
    [233_100, 2_316_600, 3_157_056, 607_200, 1_169_940, 175_560, 633_024, 44_640, 10_560, 0];

pub fn run() -> Result<()> {
    for (rules, expected) in [
        (Rules::Holdem, STANDARD_COUNTS),
        (Rules::Short, SHORT_COUNTS),
        (Rules::ShortTripsHigh, compute_trips_high_counts()),
    ] {
        let counts = count_all_hands(rules)?;
        println!("{rules:?}: the evaluators agree on all {} hands", counts.iter().sum::<u64>());
        Category::ALL.iter().zip(counts).for_each(|(category, count)| println!("  {category:16}{count:>10}"));
        ensure!(counts == expected, "{rules:?}: expected the counts {expected:?}, found {counts:?}");
    }
    Ok(())
}

/// Moves the short-deck hands that contain both a straight and three of a kind to the latter category.
fn compute_trips_high_counts() -> CategoryCounts {
    // 6 straights × 5 tripled ranks × 4 suit triples × the suits of the other four cards, minus the 3 flushes.
    let overlap_count = 6 * 5 * 4 * (4 * 4 * 4 * 4 - 3);
    let mut counts = SHORT_COUNTS;
    counts[Category::Straight as usize] -= overlap_count;
    counts[Category::ThreeOfAKind as usize] += overlap_count;
    counts
}

/// Partitions the hands by their first three cards, and counts the partitions in parallel.
fn count_all_hands(rules: Rules) -> Result<CategoryCounts> {
    let deck: Vec<Card> = rules.pack().cards().iter().collect();
    let mut prefixes = Vec::new();
    for_each_combination(Hand::EMPTY, &deck, 3, &mut |prefix, remaining| prefixes.push((prefix, remaining)));
    let add_counts = |a: CategoryCounts, b: CategoryCounts| Ok(std::array::from_fn(|index| a[index] + b[index]));
    let partial_counts = prefixes.into_par_iter().map(|(prefix, remaining)| count_hands(rules, prefix, remaining));
    partial_counts.try_reduce(CategoryCounts::default, add_counts)
}

/// Counts the hands that consist of `prefix` and four of `remaining`.
fn count_hands(rules: Rules, prefix: Hand, remaining: &[Card]) -> Result<CategoryCounts> {
    let mut hands = Vec::new();
    for_each_combination(prefix, remaining, 4, &mut |hand, _| hands.push(hand));
    let sets: Vec<CardSet> = hands.iter().map(|hand| hand.cards()).collect();
    let mut batch_ranks = Vec::new();
    rules.rank_all(&sets, CardSet::EMPTY, &mut batch_ranks)?;
    let mut counts = CategoryCounts::default();
    for (hand, batch_rank) in hands.into_iter().zip(batch_ranks) {
        let rank = rules.rank(hand.cards(), CardSet::EMPTY)?;
        ensure!(rank == batch_rank, "{hand:?}: `rank` returned {rank:?}, but `rank_all` returned {batch_rank:?}");
        if rules == Rules::Holdem {
            let mut cards = hand.cards().iter();
            let cards: [Card; 7] = std::array::from_fn(|_| cards.next().expect("the hand has seven cards"));
            let other_ranks = [hand.rank()?, HandRank::of(&cards)?, HandRank::of_distinct(&cards)];
            ensure!(other_ranks == [rank; 3], "{hand:?}: expected {rank:?} from every call, found {other_ranks:?}");
        }
        counts[rank.category() as usize] += 1;
    }
    Ok(counts)
}

/// Calls `visit` with `hand` plus each combination of `count` of `cards`, and with the cards after the last one chosen.
fn for_each_combination<'a>(hand: Hand, mut cards: &'a [Card], count: usize, visit: &mut impl FnMut(Hand, &'a [Card])) {
    if count == 0 {
        return visit(hand, cards);
    }
    while let Some(&card) = cards.split_off_first() {
        for_each_combination(hand.with(card).expect("a deck has no duplicates"), cards, count - 1, visit);
    }
}
