//! The model of how the opponent chooses a card.
//!
//! Each legal card is played with a probability proportional to its weight (Luce's choice rule). The weight is a
//! product of one factor for each feature. Features depend on public information only, so one vector of weights serves
//! for every hand that the opponent may hold.

use core::array;

use cribbage_combos::{MAX_COUNT, Role};
use fearless_simd::{f32x16, prelude::*, u8x16};

use super::belief::select_lanes_below;
use super::node::{Node, OPPONENT, OWN};
use super::pile::{Lanes, RANK_COUNT};

pub(crate) const FEATURE_COUNT: usize = 4;

// Each feature selects a row of factors. The lane is the card's rank, or its points for the last feature.
const COUNT_ROWS: usize = 0;
const LAST_RANK_ROWS: usize = COUNT_ROWS + 2 * MAX_COUNT as usize;
const STAGE_ROWS: usize = LAST_RANK_ROWS + RANK_COUNT + 1;
const POINTS_ROWS: usize = STAGE_ROWS + 2 * STAGE_COUNT;
pub(crate) const ROW_COUNT: usize = POINTS_ROWS + STAGE_COUNT;
/// Two roles, times three hand lengths that leave a choice.
const STAGE_COUNT: usize = 6;

#[derive(Clone, Debug)]
pub(crate) struct Policy {
    pub(crate) factors: [Lanes<f32>; ROW_COUNT],
}

impl Policy {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        let rows = bytes.as_chunks().0.as_chunks::<16>().0;
        Self { factors: array::from_fn(|row| rows[row].map(f32::from_le_bytes)) }
    }

    /// Returns the weight of each rank for an opponent in `role` who holds two or more cards. Illegal ranks get 0.
    #[inline(always)]
    pub(crate) fn compute_weights<S: Simd>(&self, simd: S, node: &Node, role: Role, points: u8x16<S>) -> f32x16<S> {
        let [count_row, last_rank_row, stage_row, points_row] = get_feature_rows(node, role);
        let mut weights = [0.0; 16];
        for rank in 0..RANK_COUNT {
            weights[rank] = self.factors[points_row][usize::from(points[rank] % 16)];
        }
        let mut weights = f32x16::load_array(simd, weights);
        for row in [count_row, last_rank_row, stage_row] {
            weights *= f32x16::load_array_ref(simd, &self.factors[row]);
        }
        select_lanes_below(simd, node.pile.legal_rank_count()).select(weights, f32x16::splat(simd, 0.0))
    }
}

/// Returns the row of each feature, for an opponent in `role` who is to play at `node`.
#[inline]
pub(crate) fn get_feature_rows(node: &Node, role: Role) -> [usize; FEATURE_COUNT] {
    let stage = 2 * usize::from(node.hand_lens[OPPONENT] - 2) + role as usize;
    let is_reply_unlikely = node.hand_lens[OWN] == 0 || (node.pile.count > 0 && node.last_side() == OPPONENT);
    [
        COUNT_ROWS + 2 * usize::from(node.pile.count) + usize::from(is_reply_unlikely),
        LAST_RANK_ROWS + usize::from(node.pile.last_rank),
        STAGE_ROWS + 2 * stage + usize::from(node.pile.count == 0),
        POINTS_ROWS + stage,
    ]
}
