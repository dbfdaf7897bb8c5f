//! The tables that are indexed by the points that each player needs.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use itertools::iproduct;

use crate::player::model::{MAX_NEED, PEGGING_BINS};

pub(super) const PONE: usize = 0;
pub(super) const DEALER: usize = 1;

/// The points of one deal, in the order in which they are scored.
#[derive(Default)]
pub(super) struct DealRecord {
    /// The totals of pone and dealer after each score.
    pub(super) scores: Vec<[u8; 2]>,
    /// The entries of `scores` that belong to the play.
    pub(super) pegging_range: Range<usize>,
}

impl DealRecord {
    pub(super) fn add_points(&mut self, seat: usize, points: u8) {
        if points > 0 {
            let mut totals = self.totals();
            totals[seat] += points;
            self.scores.push(totals);
        }
    }

    fn totals(&self) -> [u8; 2] {
        self.scores.last().copied().unwrap_or_default()
    }
}

/// Returns whether pone is the first to reach their entry of `needs`, or `None` if neither player reaches it.
fn is_pone_first(scores: &[[u8; 2]], needs: [usize; 2]) -> Option<bool> {
    let has_reached = |totals: &[u8; 2], seat: usize| usize::from(totals[seat]) >= needs[seat];
    scores
        .iter()
        .find(|totals| has_reached(totals, PONE) || has_reached(totals, DEALER))
        .map(|totals| has_reached(totals, PONE))
}

/// Returns the table of pone's win probability, by dynamic programming with `records` as the possible deals.
pub(super) fn compute_win_probabilities(records: &[DealRecord]) -> Vec<u8> {
    let mut probabilities = vec![[0.0f64; MAX_NEED + 1]; MAX_NEED + 1];
    let mut all_needs: Vec<[usize; 2]> = iproduct!(1..=MAX_NEED, 1..=MAX_NEED).map(Into::into).collect();
    // Every deal scores at least one point, so each entry depends only on entries with a smaller sum.
    all_needs.sort_by_key(|needs| needs[PONE] + needs[DEALER]);
    for needs in all_needs {
        let evaluate = |record: &DealRecord| {
            match [PONE, DEALER].map(|seat| needs[seat].saturating_sub(record.totals()[seat].into())) {
                [0, _] | [_, 0] => f64::from(is_pone_first(&record.scores, needs) == Some(true)),
                // The players swap roles for the next deal.
                [pone_need, dealer_need] => 1.0 - probabilities[dealer_need][pone_need],
            }
        };
        probabilities[needs[PONE]][needs[DEALER]] = records.iter().map(evaluate).sum::<f64>() / records.len() as f64;
    }
    probabilities[1..]
        .iter()
        .flat_map(|row| &row[1..])
        .flat_map(|probability| ((65535.0 * probability + 0.5) as u16).to_le_bytes())
        .collect()
}

/// Returns the table of pone's probability of pegging out first, among the deals in which both players peg their needs.
pub(super) fn compute_race_probabilities(records: &[DealRecord]) -> Vec<u8> {
    let estimate = |needs: [usize; 2]| {
        // Laplace's rule of succession covers the needs that no deal reaches.
        let mut win_count = 1;
        let mut race_count = 2;
        for DealRecord { scores, pegging_range } in records {
            let heels = scores[..pegging_range.start].last().map_or(0, |totals| totals[DEALER]);
            let needs = [needs[PONE], needs[DEALER] + usize::from(heels)];
            let scores = &scores[pegging_range.clone()];
            if scores
                .last()
                .is_some_and(|totals| [PONE, DEALER].iter().all(|&seat| usize::from(totals[seat]) >= needs[seat]))
            {
                win_count += usize::from(is_pone_first(scores, needs) == Some(true));
                race_count += 1;
            }
        }
        ((255 * win_count + race_count / 2) / race_count) as u8
    };
    iproduct!(1..PEGGING_BINS, 1..PEGGING_BINS).map(|needs| estimate(needs.into())).collect()
}
