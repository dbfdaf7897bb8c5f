//! Estimates the number of packs that are shuffled together, from how often a deal holds two equal items.

use deck_audit::MAX_ITEMS;
use itertools::Itertools;

use crate::deck::{DeckSpec, Item};
use crate::error::{Problem, Reading};
use crate::infer::known_decks::ItemCounts;
use crate::infer::sample::Sample;
use crate::notation::Notation;
use crate::record::Record;

/// More packs than this are indistinguishable from drawing with replacement.
const MAX_PACK_COUNT: usize = 20;
/// The maximum z-score at which a count is consistent with its expected value.
const MAX_Z: f64 = 4.0;
/// If fewer deals have too many copies of an item, they are data errors, which the reader reports with their lines.
const MIN_EXCESS_DEALS: usize = 3;

pub(super) struct PackCount {
    pub count: usize,
    pub ambiguity: Option<Problem>,
}

impl From<usize> for PackCount {
    fn from(count: usize) -> Self {
        Self { count, ambiguity: None }
    }
}

fn count_pairs(count: usize) -> f64 {
    (count * count.saturating_sub(1) / 2) as f64
}

/// Returns the number of copies of `pack` that `deals` come from. Equal items in a deal are adjacent.
pub(super) fn count_packs(
    notation: Notation,
    pack: &DeckSpec,
    counts: &ItemCounts<'_>,
    deals: &[Vec<&Item>],
) -> Result<PackCount, Problem> {
    let groups = deals.iter().flat_map(|deal| deal.chunk_by(|a, b| a == b)).filter(|group| group.len() > 1);
    let pair_count: f64 = groups.clone().map(|group| count_pairs(group.len())).sum();
    let count_required =
        |group: &[&Item]| Some(group.len().div_ceil(pack.copies[usize::from(pack.find_kind(group[0])?)]));
    let required_counts = groups.filter_map(count_required).filter(|&count| count > 1).collect_vec();
    let has_excess = |deal: &&Vec<&Item>| deal.chunk_by(|a, b| a == b).any(|group| count_required(group) > Some(1));
    let excess_deal_count = deals.iter().filter(has_excess).take(MIN_EXCESS_DEALS).count();

    let comparison_count: f64 = deals.iter().map(|deal| count_pairs(deal.len())).sum();
    let compute_expected_pairs = |pack_count: usize| {
        let equal_pair_count: f64 = pack.copies.iter().map(|copies| count_pairs(copies * pack_count)).sum();
        comparison_count * equal_pair_count / count_pairs(pack.size() * pack_count)
    };
    let compute_z = |expected: f64| (pair_count - expected) / expected.max(1.0).sqrt();
    let min_count = required_counts.iter().copied().max().unwrap_or(1);
    let max_count = (MAX_ITEMS / pack.size().max(1)).min(MAX_PACK_COUNT).max(min_count);
    let measure_error = |&pack_count: &usize| (pair_count - compute_expected_pairs(pack_count)).abs();
    let count = (min_count..=max_count).min_by(|a, b| measure_error(a).total_cmp(&measure_error(b))).unwrap_or(1);

    if required_counts.is_empty() && notation == Notation::Ranks && compute_z(compute_expected_pairs(1)) > MAX_Z - 0.5 {
        let readings = [
            Reading::new(&["--copies", &count.to_string()], "the shoe holds that many packs"),
            Reading::new(&["--copies", "1"], "each deal comes from one pack"),
        ];
        let ambiguity = Problem::from_readings("ranks repeat more often than one pack allows", readings);
        return Ok(PackCount { count, ambiguity: Some(ambiguity) });
    }
    let is_nearer_one_pack = 2.0 * pair_count < compute_expected_pairs(1) + compute_expected_pairs(2);
    if notation == Notation::Tiles || excess_deal_count < MIN_EXCESS_DEALS || is_nearer_one_pack {
        return Ok(1.into());
    }
    // A deal that is longer than a pack is a shoe, and most such deals contain every copy of some card.
    let is_shoe = notation.is_named() && deals.iter().all(|deal| deal.len() > 2 * pack.size());
    if is_shoe && required_counts.iter().filter(|&&count| count == min_count).count() >= deals.len() {
        return Ok(min_count.into());
    }

    // Drawing with replacement at the observed frequencies gives the most pairs that bias alone explains.
    let total = counts.values().sum::<u64>() as f64;
    let match_probability: f64 = counts.values().map(|&count| (count as f64 / total).powi(2)).sum();
    let z = compute_z(compute_expected_pairs(count));
    let fits_model = if notation.is_named() {
        z.abs() < MAX_Z || z > 0.0 && count == max_count && compute_z(comparison_count * match_probability) < MAX_Z
    } else {
        // Unnamed labels that differ in frequency may have unequal copy counts, or may not be cards at all.
        let kind_count = counts.len() as f64;
        let chi_square = total * (kind_count * match_probability - 1.0);
        z.abs() < MAX_Z && chi_square < kind_count + MAX_Z * (2.0 * kind_count).sqrt()
    };
    if fits_model { Ok(count.into()) } else { Err(Problem::UnknownCopies) }
}

/// Returns whether one slot, or the first or last card, causes every repeat, so that the others are from one pack.
pub(super) fn has_single_repeat_source(sample: &Sample) -> bool {
    // With this many pairs of cards, two packs show a repeat with a probability above 0.99.
    const MIN_PAIR_COUNT: f64 = 500.0;
    let is_one_pack = |select_labels: &dyn Fn(&Record) -> Vec<u16>| {
        let deals = sample.records.iter().map(select_labels);
        let pair_counts = deals.map(|labels| labels.iter().all_unique().then(|| count_pairs(labels.len())));
        pair_counts.sum::<Option<f64>>() >= Some(MIN_PAIR_COUNT)
    };
    let omit_slot = |record: &Record, omitted_index: usize| {
        let other_slots = (0..sample.slots.len()).filter(|&index| index != omitted_index);
        other_slots.flat_map(|index| record.get_hand(index)).copied().collect()
    };
    (0..sample.slots.len()).any(|index| is_one_pack(&|record| omit_slot(record, index)))
        || is_one_pack(&|record| record.labels().skip(1).collect())
        || is_one_pack(&|record| record.labels().take(record.count_cards().saturating_sub(1)).collect())
}
