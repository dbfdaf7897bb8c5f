//! Tests that compute one integer statistic of each deal, and compare its total with the exact distribution.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use deck_display::Phrase;

use super::test::{BuildResult, Deal, Tally, Test, TestDefinition};
use crate::layout::{Layout, ensure};
use crate::outcome::{Outcome, TestInfo};
use crate::stats::distribution::SumDistribution;
use crate::stats::probability::compute_hypergeometric;
use crate::translations as text;
use crate::view::View;
use crate::wording::describe_mean;

pub(super) const INVERSIONS: TestDefinition = TestDefinition {
    infos: &[TestInfo::new("inversions", text::INVERSIONS, text::INVERSIONS_DETECTS, text::INVERSIONS_CAUSES)],
    build: |layout, _| {
        let distribution = SumDistribution::from_shuffle_indices(layout.size, layout.dealt());
        build_test(text::INVERSIONS_FINDING, |view| view.inversion_count, distribution)
    },
};

pub(super) const DESCENTS: TestDefinition = TestDefinition {
    infos: &[TestInfo::new("descents", text::DESCENTS, text::DESCENTS_DETECTS, text::DESCENTS_CAUSES)],
    build: |layout, _| {
        ensure(layout.dealt() > 1 && !layout.has_sorted_hands(), text::NEEDS_ORDER)?;
        build_test(text::DESCENTS_FINDING, |view| count_descents(&view.order), compute_eulerian(layout.dealt()))
    },
};

pub(super) const RISING_SEQUENCES: TestDefinition = TestDefinition {
    infos: &[TestInfo::new("rising-sequences", text::RISING, text::RISING_DETECTS, text::RISING_CAUSES)],
    build: |layout, _| {
        ensure(layout.list_columns().len() > 1, text::NEEDS_ORDER)?;
        build_test(text::RISING_FINDING, count_inverse_descents, compute_eulerian(layout.dealt()))
    },
};

pub(super) const KEPT_PAIRS: TestDefinition = TestDefinition {
    infos: &[TestInfo::new("kept-pairs", text::KEPT_PAIRS, text::KEPT_PAIRS_DETECTS, text::KEPT_PAIRS_CAUSES)],
    build: |layout, _| {
        ensure(layout.dealt() > 1, text::NEEDS_TWO_CARDS)?;
        let count_successions = |view: &View| count_adjacent_pairs(&view.order, |item, next| item + 1 == next);
        build_test(text::KEPT_PAIRS_FINDING, count_successions, compute_matching(layout.size, layout.dealt() - 1))
    },
};

pub(super) const FIXED_POINTS: TestDefinition = TestDefinition {
    infos: &[TestInfo::new("fixed-points", text::FIXED_POINTS, text::FIXED_POINTS_DETECTS, text::FIXED_POINTS_CAUSES)],
    build: |layout, _| {
        ensure(layout.list_columns().len() > 1 || layout.dealt() == 1, text::NEEDS_ORDER)?;
        let count_fixed_points = |view: &View| {
            view.order.iter().zip(0..u16::MAX).filter(|&(&item, position)| item == position).count() as u64
        };
        build_test(text::FIXED_POINTS_FINDING, count_fixed_points, compute_matching(layout.size, layout.dealt()))
    },
};

pub(super) const PARITY: TestDefinition = TestDefinition {
    infos: &[TestInfo::new("parity", text::PARITY, text::PARITY_DETECTS, text::PARITY_CAUSES)],
    build: |layout, _| {
        ensure(layout.is_full_permutation(), text::NEEDS_FULL_PERMUTATION)?;
        build_test(text::PARITY_FINDING, |view| view.inversion_count % 2, SumDistribution::from_count(&[0.5, 0.5]))
    },
};

pub(super) const SHARED_CARDS: TestDefinition = TestDefinition {
    infos: &[TestInfo::new("shared-cards", text::SHARED_CARDS, text::SHARED_CARDS_DETECTS, text::SHARED_CARDS_CAUSES)],
    build: |layout, _| {
        ensure(!layout.deals_whole_deck(), text::NEEDS_UNDEALT_CARDS)?;
        let count_shared =
            |view: &View| view.order.iter().filter(|&&item| usize::from(item) < view.order.len()).count() as u64;
        let probabilities = compute_hypergeometric(layout.size, layout.dealt(), layout.dealt());
        build_test(text::SHARED_CARDS_FINDING, count_shared, SumDistribution::from_count(&probabilities))
    },
};

fn count_adjacent_pairs(order: &[u16], predicate: impl Fn(u16, u16) -> bool) -> u64 {
    order.iter().zip(&order[1..]).map(|(&item, &next)| u16::from(predicate(item, next))).sum::<u16>().into()
}

fn count_descents(order: &[u16]) -> u64 {
    count_adjacent_pairs(order, |item, next| item > next)
}

/// Counts the descents of the inverse permutation of the dealt items, which is the rising sequence count minus 1.
fn count_inverse_descents(view: &View) -> u64 {
    if view.order.len() == view.positions.len() {
        return count_descents(&view.positions);
    }
    let mut descent_count = 0;
    let mut previous_position = 0;
    for &position in &view.positions {
        let is_dealt = usize::from(position) < view.order.len();
        descent_count += u64::from(position < previous_position);
        previous_position = if is_dealt { position } else { previous_position };
    }
    descent_count
}

/// Returns the distribution of the descent count of `size` shuffled items, by the recurrence of the Eulerian numbers.
fn compute_eulerian(size: usize) -> SumDistribution {
    let mut probabilities = vec![0.0; size];
    probabilities[0] = 1.0;
    for n in 2..=size {
        for k in (0..n).rev() {
            let predecessor = if k == 0 { 0.0 } else { probabilities[k - 1] };
            probabilities[k] = ((k + 1) as f64 * probabilities[k] + (n - k) as f64 * predecessor) / n as f64;
        }
    }
    SumDistribution::from_count(&probabilities)
}

/// Returns the distribution of how many of `position_count` positions each hold one specified item, in a shuffle of
/// `deck_size` items. It uses inclusion-exclusion.
fn compute_matching(deck_size: usize, position_count: usize) -> SumDistribution {
    // Element `j` is the mean number of subsets of `j` matches.
    let list_binomial_moments = |deck_size: usize, position_count: usize| {
        (0..=position_count).scan(1.0, move |moment, j| {
            let next_moment = *moment * (position_count - j) as f64 / ((j + 1) * (deck_size - j).max(1)) as f64;
            Some(core::mem::replace(moment, next_moment))
        })
    };
    let compute_probability = |(match_count, moment): (usize, f64)| {
        let remaining_moments = list_binomial_moments(deck_size - match_count, position_count - match_count);
        moment * remaining_moments.zip([1.0, -1.0].iter().cycle()).map(|(moment, sign)| moment * sign).sum::<f64>()
    };
    let moments = list_binomial_moments(deck_size, position_count);
    SumDistribution::from_count(&moments.enumerate().map(compute_probability).collect::<Vec<_>>())
}

#[derive(Debug)]
struct StatisticTest {
    finding_template: Phrase,
    compute_statistic: fn(&View) -> u64,
    /// The distribution of the statistic in one deal.
    distribution: SumDistribution,
}

fn build_test(
    finding_template: Phrase,
    compute_statistic: fn(&View) -> u64,
    distribution: SumDistribution,
) -> BuildResult {
    Ok(Box::new(StatisticTest { finding_template, compute_statistic, distribution }))
}

impl Test for StatisticTest {
    fn counter_count(&self) -> usize {
        1
    }

    fn record(&self, deal: &Deal<'_>, tally: &mut Tally) {
        tally.counts[0] += (self.compute_statistic)(deal.view);
    }

    fn compute_outcomes(&self, layout: &Layout, tally: &mut Tally) -> Vec<Outcome> {
        let distribution = self.distribution.clone().repeat(tally.deal_count);
        let total = tally.counts[0];
        let mean_description = describe_mean(layout, total, distribution.compute_mean(), tally.deal_count);
        vec![Ok((
            distribution.compute_two_sided_p_value(total),
            layout.translate(self.finding_template, &[&mean_description]),
        ))]
    }
}
