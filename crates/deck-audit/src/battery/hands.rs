//! Tests the ranks and suits in each hand: sets, long suits, voids, and the share of each group.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::{Range, RangeInclusive};

use super::test::{BuildResult, Deal, Frame, Tally, Test, TestDefinition};
use crate::grouping::{Grouping, GroupingKind};
use crate::layout::{Layout, ensure};
use crate::outcome::{Outcome, TestInfo};
use crate::stats::distribution::SumDistribution;
use crate::stats::probability::{compute_hypergeometric, find_min_adjusted_p_value};
use crate::translations as text;
use crate::wording::describe_count;

/// A larger hand is assumed to be a stock or a wall, and is not tested.
const MAX_HAND_SIZE: usize = 27;

/// A grouping with more groups is not tested.
const MAX_GROUP_COUNT: usize = 64;

pub(crate) const HAND_SHARES: TestInfo =
    TestInfo::new("hand-shares", text::HAND_SHARES, text::HAND_SHARES_DETECTS, text::HAND_SHARES_CAUSES);

pub(super) const DEFINITION: TestDefinition = TestDefinition {
    infos: &[
        TestInfo::new("hand-sets", text::HAND_SETS, text::HAND_SETS_DETECTS, text::HAND_SETS_CAUSES),
        TestInfo::new("hand-suits", text::HAND_SUITS, text::HAND_SUITS_DETECTS, text::HAND_SUITS_CAUSES),
        HAND_SHARES,
    ],
    build: build_test,
};

/// One hand under one grouping.
#[derive(Debug)]
struct GroupedHand {
    name: String,
    positions: Range<usize>,
    grouping_index: usize,
    /// Its range of the tally: the item count of each group, then the number of groups longer than each length.
    counters: Range<usize>,
}

#[derive(Debug)]
struct HandTest {
    groupings: Vec<Grouping>,
    hands: Vec<GroupedHand>,
}

fn build_test(layout: &Layout, _: Frame) -> BuildResult {
    let spans: Vec<_> =
        layout.spans().filter(|(hand, _)| hand.size <= MAX_HAND_SIZE && hand.size < layout.size).collect();
    ensure(!spans.is_empty(), text::NEEDS_HANDS)?;
    let groupings = layout.groupings.iter().filter(|grouping| (2..=MAX_GROUP_COUNT).contains(&grouping.names.len()));
    let mut test = HandTest { groupings: groupings.cloned().collect(), hands: Vec::new() };
    for (grouping_index, grouping) in test.groupings.iter().enumerate() {
        for (hand, positions) in &spans {
            let counters = test.counter_count()..test.counter_count() + grouping.names.len() + hand.size + 1;
            test.hands.push(GroupedHand {
                name: hand.name.clone(),
                positions: positions.clone(),
                grouping_index,
                counters,
            });
        }
    }
    ensure(!test.hands.is_empty(), text::NEEDS_GROUPING)?;
    Ok(Box::new(test))
}

/// Returns the probability of each number of groups whose length, in a hand of `hand_size` items, is in `lengths`.
fn compute_pattern_probabilities(group_sizes: &[usize], hand_size: usize, lengths: &RangeInclusive<usize>) -> Vec<f64> {
    // The table is indexed by the number of items still to be drawn, then by the number of matching groups.
    let empty_table = vec![vec![0.0; group_sizes.len() + 1]; hand_size + 1];
    let mut table = empty_table.clone();
    table[hand_size][0] = 1.0;
    let mut population_size: usize = group_sizes.iter().sum();
    for &group_size in group_sizes {
        let mut next_table = empty_table.clone();
        for (draw_count, row) in table.iter().enumerate().take(population_size + 1) {
            for (length, probability) in
                compute_hypergeometric(population_size, group_size, draw_count).into_iter().enumerate()
            {
                let next_row = &mut next_table[draw_count - length][usize::from(lengths.contains(&length))..];
                next_row.iter_mut().zip(row).for_each(|(sum, prior)| *sum += prior * probability);
            }
        }
        table = next_table;
        population_size -= group_size;
    }
    table.swap_remove(0)
}

/// A range of group lengths, such as a triple, with the distribution of its total count.
struct Pattern {
    name: String,
    lengths: RangeInclusive<usize>,
    distribution: SumDistribution,
}

/// Lists the patterns of `grouping` whose count can vary in a hand of `hand_size` items.
fn list_patterns(layout: &Layout, grouping: &Grouping, hand_size: usize, deal_count: u64) -> Vec<Pattern> {
    let candidates = match grouping.kind {
        GroupingKind::Ranks => vec![(text::PAIR, 2..=2), (text::TRIPLE, 3..=3), (text::FOUR_OF_A_KIND, 4..=hand_size)],
        GroupingKind::Suits => {
            let long_suits = (2..=hand_size).map(|length| (text::LONG_SUIT, length..=hand_size));
            long_suits.chain([(text::VOID_SUIT, 0..=0)]).collect()
        }
    };
    let group_sizes = grouping.sum_by_group(&layout.copies);
    let create_pattern = |(phrase, lengths): (_, RangeInclusive<usize>)| {
        let probabilities = compute_pattern_probabilities(&group_sizes, hand_size, &lengths);
        let is_variable = probabilities.iter().all(|&probability| probability < 1.0 - 1e-7);
        is_variable.then(|| Pattern {
            name: layout.translate(phrase, &[lengths.start()]),
            lengths,
            distribution: SumDistribution::from_count(&probabilities).repeat(deal_count),
        })
    };
    candidates.into_iter().filter_map(create_pattern).collect()
}

/// Returns the p-value and the description of a hand that received `subject` `total` times.
fn compare_total(
    layout: &Layout,
    hand_name: &str,
    subject: &str,
    distribution: &SumDistribution,
    total: u64,
) -> (f64, String) {
    let count = describe_count(layout, total, distribution.compute_mean());
    (
        distribution.compute_two_sided_p_value(total),
        layout.translate(text::HAND_FINDING, &[&hand_name, &subject, &count]),
    )
}

/// Tests `totals`, which has the item count of each group of `grouping` in one hand over `deal_count` deals.
pub(crate) fn compare_group_shares(
    layout: &Layout,
    grouping: &Grouping,
    (hand_name, hand_size): (&str, usize),
    totals: &[u64],
    deal_count: u64,
) -> Vec<(f64, String)> {
    let groups = grouping.names.iter().zip(grouping.sum_by_group(&layout.copies)).zip(totals);
    let compare_group = |((group_name, group_size), &total): ((&String, usize), &u64)| {
        let distribution = SumDistribution::from_count(&compute_hypergeometric(layout.size, group_size, hand_size));
        compare_total(layout, hand_name, group_name, &distribution.repeat(deal_count), total)
    };
    groups.map(compare_group).collect()
}

impl Test for HandTest {
    fn counter_count(&self) -> usize {
        self.hands.last().map_or(0, |hand| hand.counters.end)
    }

    fn record(&self, deal: &Deal<'_>, tally: &mut Tally) {
        for hand in &self.hands {
            let grouping = &self.groupings[hand.grouping_index];
            let mut lengths = [0_u8; MAX_GROUP_COUNT];
            let (totals, longer_counts) = tally.counts[hand.counters.clone()].split_at_mut(grouping.names.len());
            for &kind in &deal.kinds[hand.positions.clone()] {
                let group = usize::from(grouping.group_indices[usize::from(kind)]) % MAX_GROUP_COUNT;
                totals[group] += 1;
                longer_counts[usize::from(lengths[group])] += 1;
                lengths[group] += 1;
            }
        }
    }

    fn compute_outcomes(&self, layout: &Layout, tally: &mut Tally) -> Vec<Outcome> {
        let [mut sets, mut suits, mut shares] = [const { Vec::new() }; 3];
        let mut pattern_cache = BTreeMap::new();
        for hand in &self.hands {
            let grouping = &self.groupings[hand.grouping_index];
            let hand_size = hand.positions.len();
            let (totals, longer_counts) = tally.counts[hand.counters.clone()].split_at(grouping.names.len());
            let group_count = totals.len() as u64 * tally.deal_count;
            let cache_entry = pattern_cache.entry((hand.grouping_index, hand_size));
            let candidates = if grouping.kind == GroupingKind::Ranks { &mut sets } else { &mut suits };
            for pattern in cache_entry.or_insert_with(|| list_patterns(layout, grouping, hand_size, tally.deal_count)) {
                let (min_length, max_length) = pattern.lengths.clone().into_inner();
                let long_enough_count = min_length.checked_sub(1).map_or(group_count, |length| longer_counts[length]);
                let total = long_enough_count - longer_counts[max_length];
                candidates.push(compare_total(layout, &hand.name, &pattern.name, &pattern.distribution, total));
            }
            shares.extend(compare_group_shares(layout, grouping, (&hand.name, hand_size), totals, tally.deal_count));
        }
        [sets, suits, shares]
            .map(|candidates| find_min_adjusted_p_value(candidates).ok_or(text::NEEDS_VARIATION))
            .into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pattern_probabilities_match_poker_hand_counts() {
        let count_hands = |group_sizes: &[usize], lengths, group_count: usize| {
            libm::round(compute_pattern_probabilities(group_sizes, 5, &lengths)[group_count] * 2_598_960.0)
        };
        assert_eq!(count_hands(&[4; 13], 2..=2, 2), 123_552.0);
        assert_eq!(count_hands(&[4; 13], 3..=3, 1), 54_912.0 + 3_744.0);
        assert_eq!(count_hands(&[4; 13], 4..=5, 1), 624.0);
        assert_eq!(count_hands(&[13; 4], 5..=5, 1), 5_148.0);
    }
}
