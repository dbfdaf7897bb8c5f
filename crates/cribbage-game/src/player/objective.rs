//! What the search maximizes.

use core::ops::AddAssign;

use cribbage_combos::{HandRanks, Rank};
use fearless_simd::{f32x16, i8x16, prelude::*, u8x16};

use super::node::{Node, OPPONENT, OWN};
use super::pile::RANK_COUNT;
use super::win_grid::{GRID_SIZE, WinGrid};

/// A payoff for each way in which the play can end. Values are sums that are weighted by likelihood, not means.
pub(crate) trait Objective {
    type Value: Copy + Default + AddAssign;

    /// The points with which each side pegs out, which ends the play early.
    fn needs(&self) -> [u8; 2] {
        [u8::MAX; 2]
    }

    /// Returns `weight` times the payoff of a play that ends at `node`.
    fn evaluate_leaf(&self, node: &Node, weight: f32) -> Self::Value;

    /// Returns the payoff summed over the ranks of the opponent's last card, given each rank's weight and the final
    /// `totals` of each side. At most one side pegs out.
    fn evaluate_ending<S: Simd>(&self, node: &Node, totals: [u8x16<S>; 2], weights: f32x16<S>) -> Self::Value;

    /// Returns the key by which the advised player chooses among the values of their cards.
    fn compute_priority(value: &Self::Value) -> f32;
}

/// The weighted win probability, and the weighted net pegging points.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PlayValue {
    pub(crate) win: f32,
    pub(crate) net: f32,
}

impl AddAssign for PlayValue {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.win += other.win;
        self.net += other.net;
    }
}

#[inline]
pub(crate) fn compute_net(points: [u8; 2]) -> f32 {
    f32::from(points[OWN]) - f32::from(points[OPPONENT])
}

/// Returns the weighted sum of the net points of an ending.
#[inline(always)]
fn sum_ending_net<S: Simd>(totals: [u8x16<S>; 2], weights: f32x16<S>) -> f32 {
    let (low, high) = (totals[OWN] - totals[OPPONENT]).bitcast::<i8x16<S>>().widen();
    let (low, high) = low.combine(high).widen();
    (low.combine(high).to_float::<f32x16<S>>() * weights).reduce_sum()
}

/// Maximizes the advised player's pegging points minus the opponent's.
pub(crate) struct NetObjective;

impl Objective for NetObjective {
    type Value = PlayValue;

    #[inline]
    fn evaluate_leaf(&self, node: &Node, weight: f32) -> PlayValue {
        PlayValue { win: 0.0, net: weight * compute_net(node.points) }
    }

    #[inline(always)]
    fn evaluate_ending<S: Simd>(&self, _node: &Node, totals: [u8x16<S>; 2], weights: f32x16<S>) -> PlayValue {
        PlayValue { win: 0.0, net: sum_ending_net(totals, weights) }
    }

    #[inline]
    fn compute_priority(value: &PlayValue) -> f32 {
        value.net
    }
}

/// Maximizes the win probability.
pub(crate) struct WinObjective {
    needs: [u8; 2],
    starter: Rank,
    /// The win probability by the advised player's pegging, and by the opponent's pegging plus the rank points of
    /// their hand. The last column is for an opponent who pegs out.
    grid: WinGrid,
}

const PEGGED_OUT_COLUMN: u8 = GRID_SIZE as u8 - 1;

impl WinObjective {
    /// `grid` must already account for every other point of the show.
    pub(crate) fn new(needs: [u8; 2], starter: Rank, mut grid: WinGrid) -> Self {
        for (own_points, row) in (0..).zip(&mut *grid.0) {
            row[usize::from(PEGGED_OUT_COLUMN)] = 0.0;
            if own_points >= needs[OWN] {
                row.fill(1.0);
            }
        }
        Self { needs, starter, grid }
    }

    /// Returns the rank points of the opponent's hand, for each rank of its last card.
    #[inline]
    fn score_opponent_hand(&self, node: &Node) -> &'static [u8; 16] {
        let [_, first, second, third] = node.opponent_ranks;
        HandRanks([first, second, third, self.starter]).padded_scores()
    }

    #[inline]
    fn get_probability(&self, row: u8, column: u8) -> f32 {
        self.grid.0[usize::from(row) % GRID_SIZE][usize::from(column) % GRID_SIZE]
    }
}

impl Objective for WinObjective {
    type Value = PlayValue;

    #[inline]
    fn needs(&self) -> [u8; 2] {
        self.needs
    }

    #[inline]
    fn evaluate_leaf(&self, node: &Node, weight: f32) -> PlayValue {
        let hand_points = self.score_opponent_hand(node)[node.opponent_ranks[0] as usize];
        let has_pegged_out = node.points[OPPONENT] >= self.needs[OPPONENT];
        let column = (node.points[OPPONENT] + hand_points).min(PEGGED_OUT_COLUMN - 1);
        let probability =
            self.get_probability(node.points[OWN], if has_pegged_out { PEGGED_OUT_COLUMN } else { column });
        PlayValue { win: weight * probability, net: weight * compute_net(node.points) }
    }

    #[inline(always)]
    fn evaluate_ending<S: Simd>(&self, node: &Node, totals: [u8x16<S>; 2], weights: f32x16<S>) -> PlayValue {
        let simd = weights.token();
        let hand_points = u8x16::load_array_ref(simd, self.score_opponent_hand(node));
        let has_pegged_out = totals[OPPONENT].simd_ge(self.needs[OPPONENT]);
        let columns = (totals[OPPONENT] + hand_points).min(PEGGED_OUT_COLUMN - 1);
        let columns = has_pegged_out.select(u8x16::splat(simd, PEGGED_OUT_COLUMN), columns);
        let mut probabilities = [0.0; 16];
        for rank in 0..RANK_COUNT {
            probabilities[rank] = self.get_probability(totals[OWN][rank], columns[rank]);
        }
        let win = (f32x16::load_array(simd, probabilities) * weights).reduce_sum();
        PlayValue { win, net: sum_ending_net(totals, weights) }
    }

    /// The net points break ties, as when the game is already certain to be won.
    #[inline]
    fn compute_priority(value: &PlayValue) -> f32 {
        value.win + 1e-5 * value.net
    }
}
