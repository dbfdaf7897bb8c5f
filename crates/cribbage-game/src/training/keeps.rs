//! The tables that are indexed by the four cards kept.

use alloc::{vec, vec::Vec};
use core::{iter::zip, ops::AddAssign};

use cribbage_combos::deck_core::detect_simd_level;
use cribbage_combos::{Card, Deal, HandRanks, Role, SortedCards};
use fearless_simd::{dispatch, f32x16, prelude::*, u8x16};
use itertools::{Itertools, iproduct};

use super::self_play::{ROLES, SelfPlay};
use crate::player::belief;
use crate::player::model::{Model, PEGGING_BINS, get_keep_index};
use crate::player::node::{Node, OPPONENT, OWN};
use crate::player::objective::{Objective, compute_net};
use crate::player::pile::RANK_COUNT;
use crate::player::policy::Policy;
use crate::player::search::Search;

/// Returns the table of how often each four cards are kept when they are dealt. No rate is zero, so that no hand of a
/// real opponent is ruled out.
pub(super) fn estimate_keep_rates(player: &SelfPlay, deals: impl Iterator<Item = Deal>) -> Vec<u8> {
    let mut kept_counts = vec![0u64; 2 * HandRanks::COUNT];
    let mut dealt_counts = kept_counts.clone();
    for deal in deals {
        for ((role, choice), dealt) in zip(zip(ROLES, player.choose_discards(&deal)), deal.hands()) {
            kept_counts[get_keep_index(role, choice.keep().ranks())] += 1;
            for ranks in dealt.iter().filter_map(|card| card.rank()).array_combinations() {
                dealt_counts[get_keep_index(role, HandRanks(ranks))] += 1;
            }
        }
    }
    zip(kept_counts, dealt_counts).map(|(kept, dealt)| ((255 * kept + dealt / 2) / dealt.max(1)).max(1) as u8).collect()
}

/// Returns the table of each side's pegging points when a hand is played for the best net against `model`.
pub(super) fn compute_pegging_tails(model: &Model) -> Vec<u8> {
    let policy = Policy::from_bytes(model.policy);
    let mut table = Vec::new();
    for (role, hand) in iproduct!(Role::ALL, HandRanks::all().collect_vec()) {
        let remove_rank = |unseen: SortedCards, rank| {
            unseen.without(unseen.iter().find(|&card| Card::rank(card) == Some(rank)).expect("four cards of each rank"))
        };
        let rows = belief::compute_prior(model, role.other(), hand.0.into_iter().fold(SortedCards::PACK, remove_rank));
        let histogram = dispatch!(detect_simd_level(), simd => {
            let search = Search { simd, policy: &policy, opponent_role: role.other(), objective: &HistogramObjective };
            search.evaluate_deal(&Node::new(hand), &rows)
        });
        for bins in histogram.bins {
            let total: f32 = bins.iter().sum();
            table.extend(
                (1..PEGGING_BINS).map(|points| (255.0 * bins[points..].iter().sum::<f32>() / total + 0.5) as u8),
            );
        }
    }
    table
}

/// Maximizes net points, and records the distribution of each side's points.
struct HistogramObjective;

#[derive(Clone, Copy, Default)]
struct Histogram {
    net: f32,
    bins: [[f32; PEGGING_BINS]; 2],
}

impl Histogram {
    #[inline]
    fn add_outcome(&mut self, points: [u8; 2], weight: f32) {
        self.net += weight * compute_net(points);
        zip(&mut self.bins, points)
            .for_each(|(bins, points)| bins[usize::from(points).min(PEGGING_BINS - 1)] += weight);
    }
}

impl AddAssign for Histogram {
    fn add_assign(&mut self, other: Self) {
        self.net += other.net;
        zip(self.bins.as_flattened_mut(), other.bins.as_flattened()).for_each(|(bin, weight)| *bin += weight);
    }
}

impl Objective for HistogramObjective {
    type Value = Histogram;

    fn evaluate_leaf(&self, node: &Node, weight: f32) -> Histogram {
        let mut histogram = Histogram::default();
        histogram.add_outcome(node.points, weight);
        histogram
    }

    #[inline(always)]
    fn evaluate_ending<S: Simd>(&self, _node: &Node, totals: [u8x16<S>; 2], weights: f32x16<S>) -> Histogram {
        let mut histogram = Histogram::default();
        (0..RANK_COUNT)
            .for_each(|rank| histogram.add_outcome([totals[OWN][rank], totals[OPPONENT][rank]], weights[rank]));
        histogram
    }

    fn compute_priority(value: &Histogram) -> f32 {
        value.net
    }
}
