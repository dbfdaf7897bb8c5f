//! The win probability, as a function of the points that each side gains in the rest of a deal.

use alloc::{boxed::Box, vec, vec::Vec};
use core::{array, iter::zip};

use cribbage_combos::Role;

use super::distribution::{BIN_COUNT, Distribution};
use super::model::Model;
use super::node::{OPPONENT, OWN};

/// The number of rows and of columns. A gain of more than 63 points in one deal is treated as 63.
pub(crate) const GRID_SIZE: usize = 64;

/// The advised player's win probability, by their own gain and then the opponent's.
#[derive(Clone, Debug)]
pub(crate) struct WinGrid(pub(crate) Box<[[f32; GRID_SIZE]; GRID_SIZE]>);

impl WinGrid {
    /// Creates the grid for a deal in which nobody pegs out. Pone shows first, so pone wins if both gains are enough.
    pub(crate) fn new(model: &Model, role: Role, needs: [u8; 2]) -> Self {
        Self::from_rows(|own_gain| {
            array::from_fn(|opponent_gain| {
                match [needs[OWN].saturating_sub(own_gain as u8), needs[OPPONENT].saturating_sub(opponent_gain as u8)] {
                    [0, 0] => f32::from(role == Role::Pone),
                    [0, _] => 1.0,
                    [_, 0] => 0.0,
                    next_needs => model.get_win_probability(role.other(), next_needs),
                }
            })
        })
    }

    fn from_rows(create_row: impl FnMut(usize) -> [f32; GRID_SIZE]) -> Self {
        let rows: Vec<_> = (0..GRID_SIZE).map(create_row).collect();
        Self(rows.try_into().expect("there are GRID_SIZE rows"))
    }

    /// Returns the grid that is averaged over further independent gains of each side.
    pub(crate) fn convolve(&self, gains: &[Distribution; 2]) -> Self {
        let [own_gains, opponent_gains] = gains.each_ref().map(|gain| gain.iter().collect::<Vec<_>>());
        let mut padded_row = vec![0.0; GRID_SIZE + BIN_COUNT];
        Self::from_rows(|own_gain| {
            let row = sum_weighted_rows(&own_gains, |points| &self.0[(own_gain + points).min(GRID_SIZE - 1)]);
            padded_row[..GRID_SIZE].copy_from_slice(&row);
            padded_row[GRID_SIZE..].fill(row[GRID_SIZE - 1]);
            sum_weighted_rows(&opponent_gains, |points| &padded_row[points..])
        })
    }

    /// Returns the win probability if the gains of the sides are independent and have these distributions.
    pub(crate) fn compute_mean(&self, gains: &[Distribution; 2]) -> f32 {
        let mut row = [0.0; BIN_COUNT];
        gains[OWN].iter().for_each(|(points, probability)| add_scaled(&mut row, &self.0[points], probability));
        zip(row, gains[OPPONENT].0).map(|(win_probability, probability)| win_probability * probability).sum()
    }
}

#[inline]
fn sum_weighted_rows<'a>(weights: &[(usize, f32)], get_row: impl Fn(usize) -> &'a [f32]) -> [f32; GRID_SIZE] {
    let mut sums = [0.0; GRID_SIZE];
    weights.iter().for_each(|&(points, weight)| add_scaled(&mut sums, get_row(points), weight));
    sums
}

#[inline]
fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32], scale: f32) {
    zip(sums, &row[..N]).for_each(|(sum, value)| *sum += scale * value);
}
