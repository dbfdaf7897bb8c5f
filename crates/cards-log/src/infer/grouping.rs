//! Determines which consecutive rows form one deal, and which deals are repeats.
//!
//! The file must state the grouping, by a deal number, a blank line or a cycle of seats. The cards only confirm it:
//! rows that were dealt from one deck share fewer cards than rows from separate shuffles.

use itertools::Itertools;

use crate::error::{Problem, Reading, Result};
use crate::game::Role;
use crate::infer::sample::Sample;
use crate::input::Logs;
use crate::notation::Notation;
use crate::options::LogOptions;
use crate::record::{Record, RowGrouping, RowKeys};
use crate::spec::{LogSpec, Structure};

/// The z-score that confirms a stated grouping, and the one that suffices if its rows share no card at all.
const CONFIRMING_Z: f64 = 3.0;
const DISJOINT_Z: f64 = 1.4;
/// The z-score above which consecutive deals are flagged as one shuffle. The false positive rate is 1 in 10,000.
const LINKED_Z: f64 = 3.7;
const MAX_ROWS_PER_DEAL: usize = 200;
/// The minimum number of distinct values in a deal identifier. A table number, for example, has fewer.
const MIN_IDENTITY_COUNT: usize = 12;

/// Sets `spec.grouping` and `spec.keeps_repeats`, and returns the sample that is read with them.
pub(super) fn group_rows(logs: &Logs<'_>, spec: &mut LogSpec, options: &LogOptions) -> Result<Sample> {
    spec.keeps_repeats = options.keep_repeats || !spec.structure.is_fixed();
    let mut sample = Sample::read(logs, spec)?;
    if spec.structure.is_fixed() {
        return Ok(sample);
    }
    if let Structure::Table(table) = &mut spec.structure
        && !table.metadata.deal_number.is_empty()
        && options.rows_per_deal.is_none()
        && has_scattered_rows(&sample, spec.notation)
    {
        table.has_scattered_rows = true;
        sample = Sample::read(logs, spec)?;
    }
    let is_explicit = spec.structure.as_table().is_some_and(|table| table.metadata.is_deal_number_explicit);
    spec.grouping = options.rows_per_deal.map_or_else(|| infer_grouping(&sample, is_explicit), RowGrouping::Count);
    if spec.grouping != RowGrouping::SINGLE_ROWS {
        sample = Sample::read(logs, spec)?;
    }
    let identities = sample.records.iter().filter_map(|record| record.rows[0].identity).collect_vec();
    let identity_count = identities.iter().unique().count();
    spec.keeps_repeats = options.keep_repeats || identity_count < MIN_IDENTITY_COUNT;
    if !spec.keeps_repeats && (identity_count < identities.len() || spec.grouping == RowGrouping::DealNumber) {
        sample = Sample::read(logs, spec)?;
    }
    let linkage = Overlaps::new(&sample, &sample.records).find_linkage();
    spec.is_out_of_order = linkage.is_some();
    spec.add_ambiguity(linkage.filter(|_| options.rows_per_deal.is_none()));
    Ok(sample)
}

/// Returns whether non-adjacent rows with one deal number come from one shuffle, and not from a counter reset.
fn has_scattered_rows(sample: &Sample, notation: Notation) -> bool {
    let get_number = |index: usize| sample.records[index].rows[0].deal_number;
    let order = (0..sample.records.len()).sorted_by_key(|&index| get_number(index)).collect_vec();
    let is_non_adjacent = |position: usize| {
        get_number(order[position]) == get_number(order[position + 1]) && order[position] + 1 < order[position + 1]
    };
    let overlaps = Overlaps::new(sample, order.iter().map(|&index| &sample.records[index]));
    let has_copies = matches!(notation, Notation::Tiles | Notation::Ranks);
    overlaps.compute_z(is_non_adjacent) > LINKED_Z && (has_copies || overlaps.are_disjoint(is_non_adjacent))
}

/// Selects the grouping with the highest z-score for the rows of `sample`. An explicit deal number needs no test.
fn infer_grouping(sample: &Sample, is_deal_number_explicit: bool) -> RowGrouping {
    let keys = sample.records.iter().map(|record| record.rows[0]).collect_vec();
    let overlaps = Overlaps::new(sample, &sample.records);
    // A row that holds only the board is not a deal, so some grouping must apply.
    let board_row_count = sample.records.iter().filter(|record| list_seat_labels(sample, record).is_empty()).count();
    let has_board_rows = !sample.is_rare(board_row_count) && !sample.is_rare(keys.len() - board_row_count);
    let score_grouping = |grouping: RowGrouping| {
        let is_joined = list_joins(grouping, &keys);
        let joined_count = is_joined.iter().filter(|&&is_joined| is_joined).count();
        let deal_count = keys.len() - joined_count;
        if joined_count == 0 || deal_count < 3 || joined_count > MAX_ROWS_PER_DEAL * deal_count {
            return None;
        } else if grouping == RowGrouping::DealNumber && is_deal_number_explicit {
            return Some((f64::INFINITY, grouping));
        }
        let z = overlaps.compute_z(|index| is_joined[index]);
        let is_disjoint = overlaps.are_disjoint(|index| is_joined[index]);
        (z > CONFIRMING_Z || is_disjoint && (z > DISJOINT_Z || has_board_rows)).then_some((z, grouping))
    };
    let scores =
        [RowGrouping::Seats, RowGrouping::Blocks, RowGrouping::DealNumber].into_iter().filter_map(score_grouping);
    scores.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(RowGrouping::SINGLE_ROWS, |(_, grouping)| grouping)
}

/// Returns, for each row but the last, whether `grouping` puts the next row in the same deal.
fn list_joins(grouping: RowGrouping, keys: &[RowKeys]) -> Vec<bool> {
    let mut deal_start = 0;
    let is_joined = |index| {
        let continues_deal = grouping.continues_deal(&keys[deal_start..index], &keys[index]);
        deal_start = if continues_deal { deal_start } else { index };
        continues_deal
    };
    (1..keys.len()).map(is_joined).collect()
}

fn list_seat_labels(sample: &Sample, record: &Record) -> Vec<usize> {
    let seats = record.hands.iter().zip(&sample.slots).filter(|(_, slot)| slot.role == Role::Seat);
    seats.flat_map(|(hand, _)| &hand.labels).map(|&label| label.into()).collect()
}

/// The number of cards that a record shares with the next, and the number expected from separate shuffles.
struct Overlap {
    observed: f64,
    expected: f64,
}

struct Overlaps(Vec<Overlap>);

impl Overlaps {
    fn new<'a>(sample: &Sample, records: impl IntoIterator<Item = &'a Record>) -> Self {
        let records = records.into_iter().map(|record| list_seat_labels(sample, record)).collect_vec();
        let count_labels = |labels: &mut dyn Iterator<Item = &usize>| {
            let mut counts = vec![0.0; sample.items.len()];
            labels.for_each(|&label| counts[label] += 1.0);
            counts
        };
        let counts = count_labels(&mut records.iter().flatten());
        let count_pairs = |count: f64| count * (count - 1.0);
        let equal_pair_count: f64 = counts.iter().copied().map(count_pairs).sum();
        let match_probability = equal_pair_count / count_pairs(counts.iter().sum()).max(1.0);
        let overlaps = records.iter().tuple_windows().map(|(labels, next_labels)| {
            let counts = count_labels(&mut labels.iter());
            let observed = next_labels.iter().map(|&label| counts[label]).sum();
            Overlap { observed, expected: (labels.len() * next_labels.len()) as f64 * match_probability }
        });
        Self(overlaps.collect())
    }

    fn are_disjoint(&self, is_joined: impl Fn(usize) -> bool) -> bool {
        self.0.iter().enumerate().all(|(index, overlap)| !is_joined(index) || overlap.observed == 0.0)
    }

    /// Returns the z-score of the deficit in shared cards, over the records for which `is_joined` is true.
    fn compute_z(&self, is_joined: impl Fn(usize) -> bool) -> f64 {
        let overlaps = (0..self.0.len()).filter(|&index| is_joined(index)).map(|index| &self.0[index]);
        let count = overlaps.clone().count().max(1) as f64;
        let expected: f64 = overlaps.clone().map(|overlap| overlap.expected).sum();
        let deficits = overlaps.map(|overlap| overlap.expected - overlap.observed);
        let deficit: f64 = deficits.clone().sum();
        let sample_variance = deficits.map(|deficit| deficit * deficit).sum::<f64>() - deficit * deficit / count;
        // Disjoint rows have no sample variance. Rare overlaps are Poisson, and those of long rows vary less.
        let min_variance = if expected < count { expected } else { expected / 4.0 };
        deficit / sample_variance.max(min_variance).max(1.0).sqrt()
    }

    /// Returns an ambiguity if consecutive deals share so few cards that they may come from one shuffle.
    fn find_linkage(&self) -> Option<Problem> {
        if self.compute_z(|_| true) < LINKED_Z {
            return None;
        }
        let scores = (2..=54).rev().map(|period| (self.compute_z(|index| (index + 1) % period > 0), period));
        let (_, period) = scores.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let readings = [
            Reading::new(&["--rows-per-deal", "1"], "each line is tested alone, and seats are not compared"),
            Reading::new(&["--rows-per-deal", &period.to_string()], "every deal has exactly that many lines"),
        ];
        let question =
            "consecutive lines share too few cards to come from separate shuffles, and no column numbers the deals";
        Some(Problem::from_readings(question, readings))
    }
}
