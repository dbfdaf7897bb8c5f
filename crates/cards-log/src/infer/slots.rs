//! Determines the sizes that each of a log's hands may have, and which hands are a blind sample.

use std::collections::HashMap;

use itertools::Itertools;

use crate::error::Problem;
use crate::game::Role;
use crate::infer::boundaries::MIN_LONG_HAND_SIZE;
use crate::infer::sample::Sample;
use crate::notation::Notation;
use crate::options::Format;
use crate::record::{Record, RowGrouping};
use crate::spec::{LogSpec, SlotSpec, Structure};

/// The games whose number of seats varies, such as poker, deal at most this many cards to a seat.
pub(super) const MAX_POKER_HAND_SIZE: usize = 6;

/// Infers the spec of each slot. A rare size is treated as a data error, which the reader will report with its line.
pub(super) fn infer_slots(spec: &LogSpec, sample: &Sample) -> Result<Vec<SlotSpec>, Problem> {
    let mut slots = (0..sample.slots.len()).map(|index| infer_slot(spec, sample, index)).collect_vec();
    omit_showdown_hands(spec, sample, &mut slots);

    let mut seats = slots.iter().filter(|slot| slot.role == Role::Seat);
    if seats.clone().any(|slot| slot.is_unbounded) && seats.clone().all(|slot| slot.size == 0) {
        return Err(Problem::NotBlind("it shows each seat's cards only in some deals, as at a showdown"));
    }
    let has_stock = slots.iter().any(|slot| slot.role == Role::Stock);
    if !has_stock && sample.has_fixed_card_count() && seats.any(|slot| slot.size > slot.min_size + 1) {
        let reason = "the same number of cards divides differently in each deal, as after bidding for a kitty";
        return Err(Problem::NotBlind(reason));
    }
    if slots.iter().any(|slot| slot.is_optional || slot.is_unbounded) && has_other_events(spec, sample) {
        return Err(Problem::UnknownFormat("its lines mix deals with other events"));
    }
    Ok(slots)
}

fn infer_slot(spec: &LogSpec, sample: &Sample, index: usize) -> SlotSpec {
    let slot = &sample.slots[index];
    let is_poker = matches!(spec.format(), Format::HandHistory | Format::Phh);
    let has_row_per_seat = !matches!(spec.grouping, RowGrouping::Count(_));
    let counts_by_size = sample.iter_hands(index).map(|hand| hand.labels.len()).counts();
    let present_count: usize = counts_by_size.values().sum();
    let (rare_sizes, common_sizes): (HashMap<_, _>, HashMap<_, _>) =
        counts_by_size.iter().partition(|&(_, &count)| sample.is_rare(count));

    // One size is fixed, and so are two in long hands, where the dealer has an extra tile.
    let has_extra_tile =
        common_sizes.len() == 2 && common_sizes.keys().all(|&&size: &&usize| size >= MIN_LONG_HAND_SIZE);
    let has_fixed_size = common_sizes.len() == 1 || has_extra_tile;
    // A board ends with the betting, so each of its sizes is valid, however rare.
    let is_data_error = sample.is_rare(rare_sizes.values().copied().sum()) && !is_poker && slot.role != Role::Board;
    let is_bounded = counts_by_size.len() <= 1 || has_fixed_size && is_data_error;
    let sizes =
        counts_by_size.keys().filter(|size| !(has_fixed_size && is_data_error) || common_sizes.contains_key(size));
    let (min_size, size) = sizes.copied().minmax().into_option().unwrap_or_default();

    let has_explicit_seats = spec.structure.is_fixed() && spec.format() != Format::Pbn;
    let may_be_absent = has_explicit_seats || has_row_per_seat && size <= MAX_POKER_HAND_SIZE;
    let absent_count = sample.records.len() - present_count;
    SlotSpec {
        name: slot.name.clone(),
        role: slot.role,
        size: if sample.is_rare(present_count) && !may_be_absent { 0 } else { size },
        min_size,
        is_optional: absent_count > 0 && may_be_absent || !sample.is_rare(absent_count),
        is_unbounded: !is_bounded,
    }
}

/// Omits the seats that the log shows only if they were revealed during play.
fn omit_showdown_hands(spec: &LogSpec, sample: &Sample, slots: &mut [SlotSpec]) {
    let count_records =
        |is_match: &dyn Fn(&Record) -> bool| sample.records.iter().filter(|record| is_match(record)).count();
    let seat_indices = slots.iter().positions(|slot| slot.role == Role::Seat).collect_vec();
    // Every deal has at least two seats, so if some deals show one, the opponents in the others reached a showdown.
    let hides_opponents =
        !spec.structure.is_fixed() && !sample.is_rare(count_records(&|record| sample.count_seats(record) == 1));
    let hand_size = sample.records[0].hands.iter().map(|hand| hand.labels.len()).find(|&size| size > 0);
    for &index in &seat_indices {
        let slot = &mut slots[index];
        let hidden_count = count_records(&|record| record.hands.get(index).is_some_and(|hand| hand.is_hidden));
        let is_opponent = hides_opponents && slot.size > 1 && Some(slot.size) == hand_size;
        if slot.is_optional && slot.min_size > 0 && (is_opponent || !sample.is_rare(hidden_count)) {
            slot.size = 0;
            slot.is_unbounded = true;
        }
    }
}

/// Returns whether free text has so many other words or lines that its cards may be play as well as deals.
fn has_other_events(spec: &LogSpec, sample: &Sample) -> bool {
    let Structure::Text(text) = &spec.structure else { return false };
    let row_count: usize = sample.records.iter().map(|record| record.rows.len()).sum();
    2 * sample.skipped.lines > 3 * row_count as u64
        || !spec.notation.is_named() && text.has_suffix
        || spec.notation == Notation::Words && sample.skipped.lines > 0
}
