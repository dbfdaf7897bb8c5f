//! The first deals of a log, parsed with the spec that has been inferred so far.

use deck_audit::MIN_DEALS;
use itertools::Itertools;

use crate::collector::{Collector, SkipCounts};
use crate::deck::Item;
use crate::error::{Problem, Result};
use crate::game::Role;
use crate::input::Logs;
use crate::record::{LoggedHand, Record, Slot};
use crate::spec::LogSpec;

const MAX_DEALS: usize = 20_000;
/// The maximum total size of the records, where a card has size 1 and a hand has size 4.
const MAX_SIZE: usize = 400_000;

pub(super) struct Sample {
    pub records: Vec<Record>,
    /// The item of each label.
    pub items: Vec<Item>,
    pub slots: Vec<Slot>,
    pub skipped: SkipCounts,
    pub input_names: Vec<String>,
    pub declared_deck: Option<&'static str>,
}

impl Sample {
    pub(super) fn read(logs: &Logs<'_>, spec: &LogSpec) -> Result<Self> {
        let mut records = Vec::new();
        let mut size = 0;
        let mut is_full = false;
        let mut sink = |record: &Record, _: &[Item], _: &[Slot]| {
            records.push(record.clone());
            size += record.count_cards() + 4 * record.hands.len();
            is_full = records.len() == MAX_DEALS || size >= MAX_SIZE;
            // The error only stops the parser.
            if is_full { Err(Problem::SparseSample.into()) } else { Ok(()) }
        };
        let mut collector = spec.create_collector(&mut sink);
        let mut result = logs.sample().enumerate().try_for_each(|(index, (name, text))| {
            collector.record.input_index = index;
            spec.structure.read_input(&mut text.as_bytes(), &mut collector).map_err(|error| error.in_file(name))
        });
        let input_names = logs.sample().map(|(name, _)| name.into()).collect();
        let Collector { labels, slots, skipped, declared_deck, .. } = collector;
        if is_full || logs.is_sample_truncated() {
            // The last deal may be incomplete. Any error not caused by the truncation recurs when the log is read.
            records.pop();
            result = result.or_else(|error| if records.len() < MIN_DEALS as usize { Err(error) } else { Ok(()) });
        }
        result.map(|()| Self { records, items: labels.items, slots, skipped, input_names, declared_deck })
    }

    /// Returns whether `deal_count` is low enough to indicate malformed deals, and not a feature of the layout.
    pub(super) fn is_rare(&self, deal_count: usize) -> bool {
        deal_count <= (self.records.len() / 50).max(2)
    }

    /// Returns the hand at `slot_index` of each deal that shows it.
    pub(super) fn iter_hands(&self, slot_index: usize) -> impl Iterator<Item = &LoggedHand> {
        let hands = self.records.iter().filter_map(move |record| record.hands.get(slot_index));
        hands.filter(|hand| !hand.labels.is_empty())
    }

    /// Returns the number of seats whose cards `record` shows.
    pub(super) fn count_seats(&self, record: &Record) -> usize {
        let hands = record.hands.iter().zip(&self.slots);
        hands.filter(|(hand, slot)| slot.role == Role::Seat && !hand.labels.is_empty()).count()
    }

    pub(super) fn has_fixed_card_count(&self) -> bool {
        self.records.iter().map(Record::count_cards).all_equal()
    }

    /// Removes the flowers unless they were dealt like other tiles, and returns whether it did.
    pub(super) fn drop_replaced_flowers(&mut self) -> bool {
        let is_replaced = self.items.iter().any(Item::is_flower) && !self.has_fixed_card_count();
        for hand in self.records.iter_mut().filter(|_| is_replaced).flat_map(|record| &mut record.hands) {
            hand.labels.retain(|&label| !self.items[usize::from(label)].is_flower());
        }
        is_replaced
    }

    pub(super) fn find_dice_count(&self) -> usize {
        self.records.iter().map(|record| record.dice.len()).sorted().nth(self.records.len() / 2).unwrap_or(0)
    }

    /// Returns whether the lines were sorted, so that all deals with the same first card are adjacent.
    pub(super) fn has_sorted_lines(&self) -> bool {
        // This many repeats are unlikely to all be adjacent in a random order.
        const MIN_REPEAT_COUNT: usize = 5;
        let first_labels = self.records.iter().filter_map(|record| record.labels().next()).dedup().collect_vec();
        let has_repeats = first_labels.len() + MIN_REPEAT_COUNT <= self.records.len();
        has_repeats && first_labels.len() > 1 && first_labels.iter().all_unique()
    }
}
