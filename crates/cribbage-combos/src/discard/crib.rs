//! The mean of a crib over every way to complete it, summed in integers.
//!
//! A completion is the cards that the other players discard, and a starter. Fifteens, pairs and runs depend on its
//! ranks alone, so their sum is a dot product of a table row with the weight of each multiset of ranks. Flush and nobs
//! have closed forms.

use alloc::vec::Vec;
use core::iter::zip;

use fearless_simd::Level;
use poker_cards::Card;

use super::dot;
use super::opponent::Opponent;
use super::sources::{CribSource, PairSource, TripleSource};
use super::unseen::{RankCounts, Unseen};
use crate::card::{self, JACK_RANK, SUIT_COUNT};
use crate::multiset::{self, PAIR_COUNT, RANK_COUNT, TRIPLE_COUNT};
use crate::players::{Players, Role};
use crate::sorted::SortedCards;
use crate::suits::Suits;
use crate::tables;

/// The crib of a two-player game.
#[derive(Clone, Debug)]
pub(super) struct TwoPlayerCrib {
    source: PairSource,
    /// The weight of each discard of the opponent's, in units of [`FIXED_POINT_ONE`].
    weights: ByDiscard,
    /// For each rank, the probability in 65,536ths that the opponent has kept a given card of it.
    keep_probabilities: [ByDiscard; RANK_COUNT],
    /// The transpose of `keep_probabilities`.
    keep_probabilities_by_discard: [[u16; LANE_COUNT]; PAIR_COUNT],
}

/// A value for each multiset of two ranks, padded to fill vectors.
type ByDiscard = [u16; PAIR_COUNT.next_multiple_of(LANE_COUNT)];

const LANE_COUNT: usize = 16;

/// A weight of 1 in fixed point.
const FIXED_POINT_ONE: u16 = 128;

// Three cards split into a discard and a starter in three ways, and at most 64 sets of three cards share their ranks.
const _: () = assert!(3 * Opponent::MAX_WEIGHT as u32 * FIXED_POINT_ONE as u32 <= u16::MAX as u32);
const _: () = assert!(64 * 3 * Opponent::MAX_WEIGHT as u32 <= i16::MAX as u32);

impl TwoPlayerCrib {
    pub(super) fn new(role: Role, opponent: &Opponent) -> Self {
        let mut weights = [0; _];
        let mut keep_probabilities = [[0; _]; RANK_COUNT];
        let mut keep_probabilities_by_discard = [[0; _]; _];
        for (discard, (weight, probabilities)) in opponent.two_players[role.other() as usize].into_iter().enumerate() {
            weights[discard] = u16::from(weight) * FIXED_POINT_ONE;
            for (rank, probability) in probabilities.into_iter().enumerate() {
                keep_probabilities[rank][discard] = u16::from(probability) << 8;
                keep_probabilities_by_discard[discard][rank] = keep_probabilities[rank][discard];
            }
        }
        Self { source: PairSource::new(role, opponent), weights, keep_probabilities, keep_probabilities_by_discard }
    }

    /// Returns the crib's mean as a function of the two cards discarded, the lower first.
    #[inline]
    pub(super) fn create_mean_function(&self, level: Level, unseen: &Unseen) -> impl Fn([Card; 2]) -> f64 {
        let weights = self.weigh_completions(unseen);
        let total: i32 = weights.iter().copied().map(i32::from).sum();
        let suit_points = SuitPoints::new(&self.source, unseen);
        move |discard| {
            let points = tables::get_points_by_triple(card::get_rank(discard[0]), card::get_rank(discard[1]));
            dot::sum_triple_points(level, &weights, points) as f64 / f64::from(total)
                + suit_points.compute_mean(&discard)
        }
    }

    /// Returns the total weight of the completions with each multiset of three ranks.
    fn weigh_completions(&self, unseen: &Unseen) -> [i16; TRIPLE_COUNT] {
        let mut weights = self.weights;
        for card in SortedCards::PACK - unseen.cards {
            zip(&mut weights, self.keep_probabilities[card::get_rank(card)])
                .for_each(|(weight, probability)| *weight = scale_by_complement(*weight, probability));
        }

        // Any of the three cards may be the starter, which the opponent has not kept either. Each iteration computes
        // every lowest rank at once; the next iteration overwrites the lanes above the middle rank.
        let mut completion_weights = [0; TRIPLE_COUNT + LANE_COUNT];
        let mut offset = 0;
        for high in 0..RANK_COUNT {
            for middle in 0..=high {
                let middle_offset = multiset::get_index(&[0, middle]);
                let high_offset = multiset::get_index(&[0, high]);
                let high_cut =
                    (get_lanes(&weights, middle_offset), get_lanes(&self.keep_probabilities[high], middle_offset));
                let middle_cut =
                    (get_lanes(&weights, high_offset), get_lanes(&self.keep_probabilities[middle], high_offset));
                let low_cut =
                    (weights[high_offset + middle], &self.keep_probabilities_by_discard[high_offset + middle]);
                for (low, weight) in completion_weights[offset..offset + LANE_COUNT].iter_mut().enumerate() {
                    *weight = scale_by_complement(high_cut.0[low], high_cut.1[low])
                        + scale_by_complement(middle_cut.0[low], middle_cut.1[low])
                        + scale_by_complement(low_cut.0, low_cut.1[low]);
                }
                offset += middle + 1;
            }
        }

        let mut totals = unseen.count_triples();
        for (total, weight) in zip(&mut totals, completion_weights) {
            let rounded_down = multiply_high(*total as u16 * (u16::MAX / FIXED_POINT_ONE + 1), weight) as i16;
            *total = rounded_down.max(1.min(*total));
        }
        totals
    }
}

#[inline]
fn get_lanes(values: &ByDiscard, start: usize) -> &[u16] {
    &values[start..start + LANE_COUNT]
}

/// Returns `weight` times the complement of `probability`, which is in 65,536ths.
#[inline]
fn scale_by_complement(weight: u16, probability: u16) -> u16 {
    weight - multiply_high(weight, probability)
}

#[inline]
fn multiply_high(left: u16, right: u16) -> u16 {
    ((u32::from(left) * u32::from(right)) >> 16) as u16
}

/// The crib of a game for three or four.
#[derive(Clone, Debug)]
pub(super) struct MultiplayerCrib {
    source: TripleSource,
    /// The weight of one completion with each multiset of four ranks.
    weights: Vec<u32>,
}

impl MultiplayerCrib {
    pub(super) fn new(players: Players, role: Role, opponent: &Opponent) -> Self {
        let source = TripleSource::new(players, role, opponent);
        Self { weights: multiset::iter_all().map(|ranks| source.weigh_completion(ranks)).collect(), source }
    }

    /// Returns the crib's mean as a function of the card discarded.
    #[inline]
    pub(super) fn create_mean_function(&self, level: Level, unseen: &Unseen) -> impl Fn([Card; 1]) -> f64 {
        let draw_counts = unseen.count_quads();
        let suit_points = SuitPoints::new(&self.source, unseen);
        move |discard| {
            let points = tables::get_points_by_quad(card::get_rank(discard[0]));
            dot::sum_quad_points(level, &self.weights, &draw_counts, points) as f64 / suit_points.total as f64
                + suit_points.compute_mean(&discard)
        }
    }
}

/// Flush and nobs, summed over all completions with the unconditioned weights of the discards.
struct SuitPoints {
    /// The weight of all completions.
    total: i64,
    /// By suit, the weighted flush points of a discard that is entirely of that suit.
    flush: [i64; SUIT_COUNT],
    /// By suit, the weighted nobs points of discarding that suit's jack.
    own_nobs: [i64; SUIT_COUNT],
    /// The weighted nobs points of jacks from other sources, which are the same for every discard.
    other_nobs: i64,
}

impl SuitPoints {
    #[inline]
    fn new<T: CribSource>(source: &T, unseen: &Unseen) -> Self {
        let all_weights = source.sum_weights(&unseen.rank_counts);
        let mut counts_without_jack = unseen.rank_counts;
        counts_without_jack[JACK_RANK] -= 1;
        let weights_without_jack = source.sum_weights(&counts_without_jack);
        let sum_over_starters = |suit: &RankCounts, totals_without_rank| {
            zip(suit, totals_without_rank).map(|(&count, weight): (_, i64)| i64::from(count) * weight).sum::<i64>()
        };

        let mut points = Self {
            total: all_weights.total * (unseen.size - T::CARD_COUNT),
            flush: [0; _],
            own_nobs: [0; _],
            other_nobs: 0,
        };
        if unseen.suits == Suits::Unknown {
            return points;
        }
        for (suit, cards) in unseen.rank_counts_by_suit.iter().enumerate() {
            points.flush[suit] = 5 * source.sum_weights(cards).total * (unseen.suit_sizes[suit] - T::CARD_COUNT);
            points.own_nobs[suit] = sum_over_starters(cards, all_weights.totals_without_rank);
            // Of the completions whose starter has this suit, subtract those in which its jack is the starter, and
            // those in which the jack is absent. The remainder have the jack in the crib.
            let jack_absent_weight = sum_over_starters(cards, weights_without_jack.totals_without_rank)
                - weights_without_jack.totals_without_rank[JACK_RANK];
            points.other_nobs += i64::from(cards[JACK_RANK])
                * (points.own_nobs[suit] - all_weights.totals_without_rank[JACK_RANK] - jack_absent_weight);
        }
        points
    }

    /// Returns the mean points for flush and nobs of a crib that contains `discard`.
    #[inline]
    fn compute_mean(&self, discard: &[Card]) -> f64 {
        let suit = card::get_suit(discard[0]);
        let flush = i64::from(discard.iter().all(|&card| card::get_suit(card) == suit)) * self.flush[suit];
        let nobs = discard
            .iter()
            .map(|&card| i64::from(card::get_rank(card) == JACK_RANK) * self.own_nobs[card::get_suit(card)]);
        (flush + nobs.sum::<i64>() + self.other_nobs) as f64 / self.total as f64
    }
}
