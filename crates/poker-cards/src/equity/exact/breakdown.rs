//! The breakdowns of one job by hand and by category.

use alloc::vec;
use alloc::vec::Vec;

use super::flush_boards::FlushBoards;
use super::group::Group;
use super::plan::Plan;
use super::runouts::{Runout, Runouts, subtract_weight};
use super::splits::{Split, Splits, visit_deals};
use crate::equity::limits::MAX_PLAYERS;
use crate::equity::outcome::Winners;
use crate::equity::scenario::Scenario;
use crate::equity::tally::Tally;
use crate::ranking::hand_rank::HandRank;
use crate::ranking::rules::Rules;

/// The size of a pot that 1 to 10 winners can divide into integers, so that sums and differences of shares are exact.
const POT_UNITS: f64 = 2520.0;

/// Each seat's share in [`POT_UNITS`], summed over boards.
type Shares = [f64; MAX_PLAYERS];

/// Adds each deal's shares to the hands of that deal. The game has two hole cards and no low.
///
/// The shares of a deal are those without flushes, plus one correction for its split in each suit.
pub fn tally_hands(
    plan: &Plan<'_>,
    groups: &[&Group],
    splits: &Splits,
    runouts: &Runouts,
    flush_boards: &mut FlushBoards<'_>,
    tally: &mut Tally,
) {
    let mut counts_by_winners = vec![0.0; 1 << groups.len()];
    for (runout, board_count) in runouts.entries.iter().zip(runouts.board_counts()) {
        counts_by_winners[usize::from(runout.winners)] += board_count;
    }
    let board_count: f64 = counts_by_winners.iter().sum();
    let unsuited_shares = drain_into_shares(&mut counts_by_winners);

    let compute_correction = |(split, _): &(Split, f64)| {
        count_flush_changes(plan.scenario.rules, split, runouts, flush_boards, &mut counts_by_winners);
        drain_into_shares(&mut counts_by_winners)
    };
    let corrections: Vec<Shares> = splits.entries().iter().map(compute_correction).collect();
    let entry_indices: Vec<_> =
        plan.flush_suits.iter().map(|&suit| (suit, splits.list_entry_indices(plan, groups, suit))).collect();

    visit_deals(groups, splits.multiplicity(), |deal| {
        let mut shares = unsuited_shares;
        for index in entry_indices.iter().filter_map(|(suit, indices)| indices[deal.split_codes[*suit]]) {
            shares.iter_mut().zip(&corrections[index]).for_each(|(share, correction)| *share += correction);
        }
        for (seat, (&hand, share)) in deal.hands.iter().zip(shares).take(groups.len()).enumerate() {
            let sums = tally.get_hand_mut(seat, hand);
            sums.weight += deal.weight * board_count;
            sums.share += deal.weight * (share / POT_UNITS);
        }
    });
}

/// Reassigns the count of each board that a flush of `split` wins: from the unsuited winner set to the actual one.
fn count_flush_changes(
    rules: Rules,
    split: &Split,
    runouts: &Runouts,
    flush_boards: &mut FlushBoards<'_>,
    counts: &mut [f64],
) {
    let entries = &runouts.entries[..];
    flush_boards.visit(
        runouts.stock,
        split,
        #[inline(always)]
        move |boards| {
            let flush = boards.find_leaders(rules);
            let mut moved_count = 0.0;
            for (index, board_count) in boards.iter_runouts() {
                let runout = &entries[index];
                if flush.strength > runout.strength {
                    counts[usize::from(runout.winners)] -= board_count;
                    moved_count += board_count;
                }
            }
            counts[usize::from(flush.winners)] += moved_count;
        },
    );
}

/// Converts board counts, indexed by [`Winners`], into shares, and resets the counts to 0.
fn drain_into_shares(counts: &mut [f64]) -> Shares {
    let mut shares = Shares::default();
    for (winners, count) in (0..=Winners::MAX).zip(counts).skip(1).filter(|(_, count)| **count != 0.0) {
        let share = core::mem::take(count) * POT_UNITS / f64::from(winners.count_ones());
        (0..MAX_PLAYERS).filter(|seat| winners >> seat & 1 == 1).for_each(|seat| shares[seat] += share);
    }
    shares
}

/// Adds the weight of every deal and board of the job to each seat's final category.
pub fn tally_categories(
    scenario: &Scenario,
    groups: &[&Group],
    splits: &Splits,
    runouts: &Runouts,
    flush_boards: &mut FlushBoards<'_>,
    tally: &mut Tally,
) {
    // Evaluated alone, a seat is the leader of every runout, so each entry has that seat's own strength.
    let evaluate_seat = |group: &&Group| runouts.evaluate_unsuited(scenario, &[group], Vec::new());
    let mut entries_by_seat: Vec<Vec<Runout>> = groups.iter().map(evaluate_seat).collect();

    for &(ref split, split_weight) in splits.entries() {
        flush_boards.visit(runouts.stock, split, |boards| {
            let strengths = boards.hole_masks.iter().map(|&mask| boards.evaluate(mask, scenario.rules));
            for (seat, flush_strength) in strengths.enumerate().filter(|&(_, strength)| strength > 0) {
                let entries = &mut entries_by_seat[seat][..];
                let mut flush_count = 0.0;
                for (index, board_count) in boards.iter_runouts() {
                    if flush_strength > entries[index].strength {
                        entries[index].flush_weight += split_weight * board_count;
                        flush_count += board_count;
                    }
                }
                tally.categories[seat][HandRank(flush_strength).category() as usize] += split_weight * flush_count;
            }
        });
    }

    for (entries, weights) in entries_by_seat.iter().zip(&mut tally.categories) {
        for (entry, board_count) in entries.iter().zip(runouts.board_counts()).filter(|(_, count)| **count > 0.0) {
            weights[HandRank(entry.strength).category() as usize] +=
                subtract_weight(splits.total_weight() * board_count, entry.flush_weight);
        }
    }
}
