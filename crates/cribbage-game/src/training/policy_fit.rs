//! Fits the opponent's policy to observed decisions.
//!
//! The method is the minorization-maximization algorithm for generalized Bradley-Terry models (Hunter, 2004), applied
//! to products of features (Coulom, 2007).

use alloc::{vec, vec::Vec};
use core::iter::zip;

use cribbage_combos::Role;
use cribbage_combos::deck_core::detect_simd_level;
use fearless_simd::dispatch;

use crate::player::node::Node;
use crate::player::policy::{FEATURE_COUNT, ROW_COUNT, get_feature_rows};

const ITERATION_COUNT: usize = 60;
/// The number of virtual wins and of virtual losses of each factor against a factor of 1, which regularizes rare ones.
const PRIOR_COUNT: f64 = 2.0;

/// The index of each feature's factor in the flattened policy.
type Features = [usize; FEATURE_COUNT];

/// One choice among two or more legal cards.
pub(super) struct Decision {
    candidates: Vec<Features>,
    chosen: Features,
}

impl Decision {
    /// Records that a player who held `held_ranks` played `chosen_rank`. Returns `None` if no other card was legal.
    pub(super) fn new(node: &Node, role: Role, held_ranks: &[usize], chosen_rank: usize) -> Option<Self> {
        let legal_ranks = held_ranks.iter().copied().filter(|&rank| rank < node.pile.legal_rank_count());
        legal_ranks.clone().nth(1)?;
        let rows = get_feature_rows(node, role);
        let points = dispatch!(detect_simd_level(), simd => *node.pile.score_ranks(simd));
        let get_features = |rank: usize| {
            let lanes = [rank, rank, rank, points[rank].into()];
            core::array::from_fn(|feature| 16 * rows[feature] + lanes[feature])
        };
        Some(Self { candidates: legal_ranks.map(get_features).collect(), chosen: get_features(chosen_rank) })
    }
}

/// Returns the bytes of the policy with the highest posterior probability. Without decisions it is uniform.
pub(super) fn fit_policy(decisions: &[Decision]) -> Vec<u8> {
    let mut factors = vec![1.0; 16 * ROW_COUNT];
    let mut win_counts = vec![PRIOR_COUNT; factors.len()];
    decisions.iter().flat_map(|decision| decision.chosen).for_each(|index| win_counts[index] += 1.0);

    // Every card has exactly one factor of each feature, so all factors of a feature can be updated together.
    for feature in (0..FEATURE_COUNT).rev().cycle().take(ITERATION_COUNT * FEATURE_COUNT) {
        let compute_weight = |features: &Features| features.iter().map(|&index| factors[index]).product::<f64>();
        let mut expected_counts = vec![0.0; factors.len()];
        for Decision { candidates, .. } in decisions {
            let total_weight: f64 = candidates.iter().map(compute_weight).sum();
            candidates
                .iter()
                .for_each(|features| expected_counts[features[feature]] += compute_weight(features) / total_weight);
        }
        for ((factor, win_count), expected_count) in zip(zip(&mut factors, &win_counts), expected_counts) {
            if expected_count > 0.0 {
                *factor *= win_count / (expected_count + 2.0 * PRIOR_COUNT * *factor / (*factor + 1.0));
            }
        }
    }
    factors.into_iter().flat_map(|factor| (factor as f32).to_le_bytes()).collect()
}
