//! Deals and tallies the trials.

use alloc::vec;
use alloc::vec::Vec;

use deck_core::{Generator, LANES, Pcg64Dxsm, Seed, SeedableRng, Shuffler, Shuffles};
use fearless_simd::dispatch;

use super::ranges::RangeSampler;
use super::rejection::{RangeHands, WordBuffer};
use super::showdown::{BatchWinners, Lanes, find_winners};
use crate::card_set::CardSet;
use crate::equity::error::EquityError;
use crate::equity::hands::get_bit_indices;
use crate::equity::outcome::OutcomeTable;
use crate::equity::results::{Analysis, Breakdown};
use crate::equity::scenario::{Scenario, Seat};
use crate::equity::tally::Tally;
use crate::equity::tasks::{ProgressCallback, run_tasks};

/// Adjacent lanes increment different counters, so that equal outcomes do not form a store-to-load dependency chain.
type OutcomeCounters = [u32; 4];

/// Runs `trial_count` trials. It ignores `breakdown.by_card`.
pub fn run_trials(
    scenario: &Scenario,
    range_sampler: &RangeSampler,
    breakdown: Breakdown,
    trial_count: u64,
    seed: &Seed,
    progress: ProgressCallback<'_>,
) -> Result<Analysis, EquityError> {
    let deck = 0..scenario.count_cards_after_ranges() as u8;
    let shuffles = Shuffler::new(seed).with_generator(Generator::Pcg).shuffles("poker equity", deck);
    let deal_len = scenario.runout_len() + scenario.count_random_seats() * scenario.hole_card_count;
    let shuffles = shuffles.top(deal_len).expect("the scenario has enough cards");

    // Each task deals the ranges from its own generator, so the task size is part of the meaning of a seed.
    let task_size = range_sampler.trials_per_task();
    let task_count = trial_count.div_ceil(task_size);
    let mut parent_rng = seed.rng();
    let tasks = (0..task_count).map(|task| (task * task_size, Pcg64Dxsm::from_rng(&mut parent_rng)));
    let run_task = |(first_trial, rng): &(u64, Pcg64Dxsm), tally: &mut Tally| {
        let mut batch = TrialBatch::new(scenario, range_sampler, shuffles.clone(), rng.clone());
        batch.tally_trials(*first_trial, task_size.min(trial_count - first_trial), tally);
    };
    let tally = run_tasks(&Tally::new(scenario, breakdown), tasks, task_count as f64, progress, run_task)?;
    let seats_by_player: Vec<_> = (0..scenario.seats.len()).map(|player| player..player + 1).collect();
    tally.summarize(scenario, breakdown, false, &seats_by_player).ok_or(EquityError::NoTrials)
}

/// The state of one task, with the cards of its current batch.
struct TrialBatch<'a> {
    scenario: &'a Scenario,
    range_sampler: &'a RangeSampler,
    shuffles: Shuffles<u8>,
    word_buffer: WordBuffer,
    /// The unseen cards, padded so that indexing by a byte needs no bounds check.
    deck: [CardSet; 256],
    /// For each bit of a [`CardSet`], the index of that card in `deck`.
    deck_indices: [u8; 64],
    /// The deck indices of the cards for the runout and the random hands.
    shuffled_rows: Vec<Lanes<u8>>,
    /// The deck indices of the cards that the ranges hold.
    range_rows: Vec<Lanes<u8>>,
    range_hands: Vec<RangeHands>,
    trial_weights: Lanes<f64>,
    holes: Vec<Lanes<CardSet>>,
    boards: Lanes<CardSet>,
}

impl<'a> TrialBatch<'a> {
    fn new(scenario: &'a Scenario, range_sampler: &'a RangeSampler, shuffles: Shuffles<u8>, rng: Pcg64Dxsm) -> Self {
        let mut deck = [CardSet::EMPTY; 256];
        let mut deck_indices = [0; 64];
        for (index, card) in scenario.unseen.iter().map(CardSet::of).enumerate() {
            deck[index] = card;
            deck_indices[card.0.trailing_zeros() as usize] = index as u8;
        }
        Self {
            deck,
            deck_indices,
            shuffled_rows: vec![[0; LANES]; shuffles.deal_len()],
            range_rows: vec![[0; LANES]; 2 * range_sampler.players().len()],
            range_hands: vec![RangeHands::default(); LANES],
            trial_weights: [1.0; LANES],
            holes: scenario.seats.iter().map(|seat| [seat.known_cards().unwrap_or_default(); LANES]).collect(),
            boards: [scenario.board; LANES],
            word_buffer: WordBuffer::new(rng),
            scenario,
            range_sampler,
            shuffles,
        }
    }

    /// Adds `trial_count` trials to `tally`. `first_trial` must be a multiple of [`LANES`].
    fn tally_trials(&mut self, first_trial: u64, trial_count: u64, tally: &mut Tally) {
        let level = deck_core::detect_simd_level();
        let mut counters: OutcomeTable<OutcomeCounters> = OutcomeTable::new(self.holes.len());
        let mut winners = BatchWinners::new();
        for offset in (0..trial_count).step_by(LANES) {
            let lane_count = (trial_count - offset).min(LANES as u64) as usize;
            let batch = self.shuffles.batch(first_trial + offset).expect("a pack is small enough for batches");
            self.shuffled_rows.copy_from_slice(batch.rows());
            if !self.range_rows.is_empty() {
                self.deal_ranges(lane_count);
                dispatch!(level, _simd => skip_range_cards(&mut self.shuffled_rows, &mut self.range_rows));
            }
            self.deal_shuffled_cards();
            find_winners(level, self.scenario.rules, &self.holes, &self.boards, &mut winners);

            self.count_outcomes(&winners, lane_count, &mut counters);
            if self.range_sampler.has_weighted_trials() {
                self.tally_excess_weights(&winners, lane_count, tally);
            }
            if tally.has_hands() || tally.has_categories() {
                self.tally_breakdowns(&winners, lane_count, tally);
            }
        }
        for (outcome, counts) in counters.iter_nonzero() {
            let count = f64::from(counts.iter().sum::<u32>());
            tally.add_outcome(outcome, count, count);
        }
    }

    fn deal_ranges(&mut self, lane_count: usize) {
        let deals = &mut self.range_hands[..lane_count];
        self.range_sampler.sample(&mut self.word_buffer, deals, &mut self.trial_weights);
        let row_pairs = self.range_rows.as_chunks_mut().0;
        for (range_index, (&player, [first_row, second_row])) in
            self.range_sampler.players().iter().zip(row_pairs).enumerate()
        {
            for (lane, (hole, hands)) in self.holes[player].iter_mut().zip(&*deals).enumerate() {
                *hole = hands[range_index];
                [first_row[lane], second_row[lane]] = get_bit_indices(*hole).map(|bit| self.deck_indices[bit]);
            }
        }
    }

    fn deal_shuffled_cards(&mut self) {
        let (runout_rows, hand_rows) = self.shuffled_rows.split_at(self.scenario.runout_len());
        gather_cards(&mut self.boards, self.scenario.board, runout_rows, &self.deck);
        let random_seats =
            self.scenario.seats.iter().zip(&mut self.holes).filter(|(seat, _)| matches!(seat, Seat::Random));
        for ((_, holes), rows) in random_seats.zip(hand_rows.chunks(self.scenario.hole_card_count)) {
            gather_cards(holes, CardSet::EMPTY, rows, &self.deck);
        }
    }

    fn count_outcomes(&self, winners: &BatchWinners, lane_count: usize, counters: &mut OutcomeTable<OutcomeCounters>) {
        if self.scenario.rules.has_low() {
            for lane in 0..lane_count {
                let outcome = winners.get_outcome(lane);
                let row = counters.get_or_insert_row(outcome.low);
                counters.get_mut(row, outcome.high)[lane % 4] += 1;
            }
        } else {
            let cells = &mut counters.cells[..];
            for chunk in winners.high[..lane_count].chunks(4) {
                chunk.iter().enumerate().for_each(|(lane, &high)| cells[high as usize][lane] += 1);
            }
        }
    }

    /// Adds the part of each trial's weight that exceeds the 1 of [`count_outcomes`](Self::count_outcomes).
    fn tally_excess_weights(&self, winners: &BatchWinners, lane_count: usize, tally: &mut Tally) {
        for (lane, &weight) in self.trial_weights[..lane_count].iter().enumerate().filter(|(_, weight)| **weight > 1.0)
        {
            tally.add_outcome(winners.get_outcome(lane), weight - 1.0, weight * weight - 1.0);
        }
    }

    fn tally_breakdowns(&self, winners: &BatchWinners, lane_count: usize, tally: &mut Tally) {
        for (player, holes) in self.holes.iter().enumerate() {
            for (lane, (&hole, &weight)) in holes[..lane_count].iter().zip(&self.trial_weights).enumerate() {
                if tally.has_hands() {
                    tally.get_hand_mut(player, hole).add_trial(weight, winners.get_outcome(lane).compute_share(player));
                }
                if tally.has_categories() {
                    let rank = self.scenario.rules.rank(hole, self.boards[lane]).expect("a trial has valid cards");
                    tally.categories[player][rank.category() as usize] += weight;
                }
            }
        }
    }
}

/// Converts indices into the cards that the ranges leave into indices into the whole deck.
///
/// It selects the cards of `range_rows` in ascending order, and increments every index that is not below each one.
#[inline(always)]
fn skip_range_cards(rows: &mut [Lanes<u8>], mut range_rows: &mut [Lanes<u8>]) {
    while let Some(&mut mut lowest) = range_rows.split_off_first_mut() {
        for other in range_rows.iter_mut() {
            for (low, high) in lowest.iter_mut().zip(other) {
                (*low, *high) = (u8::min(*low, *high), u8::max(*low, *high));
            }
        }
        for row in rows.iter_mut() {
            for (index, &range_index) in row.iter_mut().zip(&lowest) {
                *index += u8::from(*index >= range_index);
            }
        }
    }
}

/// Sets each lane of `sets` to the union of `known` and the cards of that lane in `rows`.
#[inline]
fn gather_cards(sets: &mut Lanes<CardSet>, known: CardSet, rows: &[Lanes<u8>], deck: &[CardSet; 256]) {
    #[inline(always)]
    fn gather_rows<const N: usize>(
        sets: &mut Lanes<CardSet>,
        known: CardSet,
        rows: &[Lanes<u8>],
        deck: &[CardSet; 256],
    ) {
        for (lane, set) in sets.iter_mut().enumerate() {
            *set = rows[..N].iter().fold(known, |set, row| set | deck[usize::from(row[lane])]);
        }
    }
    match rows.len() {
        0 => {}
        1 => gather_rows::<1>(sets, known, rows, deck),
        2 => gather_rows::<2>(sets, known, rows, deck),
        4 => gather_rows::<4>(sets, known, rows, deck),
        5 => gather_rows::<5>(sets, known, rows, deck),
        _ => gather_rows::<6>(sets, known, rows, deck),
    }
}
