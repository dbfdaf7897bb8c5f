//! Probability distributions of points.

use core::iter::zip;

/// The number of bins. The last bin also holds every higher total, which takes a hand and crib of 47 points or more.
pub(crate) const BIN_COUNT: usize = 48;

/// The probability of each number of points.
#[derive(Clone, Debug)]
pub(crate) struct Distribution(pub(crate) [f32; BIN_COUNT]);

impl Distribution {
    /// Creates the distribution that always gives `points`.
    pub(crate) fn from_constant(points: u8) -> Self {
        Self::from_weights([(points, 1.0)])
    }

    /// Creates a distribution that is proportional to the weights of `(points, weight)` pairs.
    #[inline]
    pub(crate) fn from_weights(weights: impl IntoIterator<Item = (u8, f32)>) -> Self {
        let mut bins = [0.0; BIN_COUNT];
        weights.into_iter().for_each(|(points, weight)| bins[usize::from(points).min(BIN_COUNT - 1)] += weight);
        let total: f32 = bins.iter().sum();
        Self(bins.map(|weight| weight / total))
    }

    /// Creates a distribution from the probability of at least `n` points for `n` from 1.
    pub(crate) fn from_tail(tail: &[f32]) -> Self {
        let get_tail = |points: usize| points.checked_sub(1).map_or(1.0, |index| *tail.get(index).unwrap_or(&0.0));
        Self(core::array::from_fn(|points| get_tail(points) - get_tail(points + 1)))
    }

    /// Iterates over the points that have a non-zero probability, each with its probability.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, f32)> {
        self.0.iter().copied().enumerate().filter(|&(_, probability)| probability > 0.0)
    }

    /// Returns the distribution of the sum with an independent variable that has these `(points, probability)` pairs.
    #[inline]
    pub(crate) fn convolve(&self, other: impl IntoIterator<Item = (usize, f32)>) -> Self {
        let mut bins = [0.0; 2 * BIN_COUNT];
        for (points, probability) in other {
            zip(&mut bins[points..], &self.0).for_each(|(bin, own_probability)| *bin += probability * own_probability);
        }
        bins[BIN_COUNT - 1] = bins[BIN_COUNT - 1..].iter().sum();
        Self(core::array::from_fn(|points| bins[points]))
    }

    /// Returns the distribution after a bonus of `points` that occurs with `probability`.
    #[inline]
    pub(crate) fn with_bonus(self, points: usize, probability: f32) -> Self {
        if probability > 0.0 { self.convolve([(0, 1.0 - probability), (points, probability)]) } else { self }
    }

    /// Sets the probability of `limit` or more points to zero, and returns the probability that was removed.
    pub(crate) fn truncate(&mut self, limit: u8) -> f32 {
        self.0.iter_mut().skip(limit.into()).map(core::mem::take).sum()
    }
}
