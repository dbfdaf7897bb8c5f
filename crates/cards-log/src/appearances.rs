//! Counts the appearances of each kind of item, to find repeated cards, missing cards and a change of deck.

use deck_audit::UNSEEN;
use itertools::Itertools;

use crate::deck::{DeckSpec, Item};
use crate::error::Problem;

/// A change of deck is reported if its probability under one deck is below e^-21, which is about 10^-9.
const MAX_CHANGE_LOG_PROBABILITY: f64 = -21.0;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Location {
    /// The 1-based number of the deal.
    deal_number: u64,
    pub input_index: usize,
    pub line: u64,
}

#[derive(Clone, Copy, Default)]
struct KindHistory {
    deal_count: u64,
    copies_in_last_deal: usize,
    first: Location,
    last: Location,
}

pub(crate) struct Appearances<'a> {
    deck: &'a DeckSpec,
    histories: Vec<KindHistory>,
    pub deal_count: u64,
}

impl<'a> Appearances<'a> {
    pub(crate) fn new(deck: &'a DeckSpec) -> Self {
        Self { deck, histories: vec![KindHistory::default(); deck.items.len()], deal_count: 0 }
    }

    /// Counts one deal, and fails if `kinds` has more copies of a kind than the deck does.
    pub(crate) fn add_deal(&mut self, kinds: &[u16], input_index: usize, line: u64) -> Result<(), Problem> {
        self.deal_count += 1;
        let location = Location { deal_number: self.deal_count, input_index, line };
        for kind in kinds.iter().filter(|&&kind| kind != UNSEEN).map(|&kind| usize::from(kind)) {
            let history = &mut self.histories[kind];
            if history.deal_count == 0 {
                history.first = location;
            }
            let is_first_copy = history.last.deal_number != location.deal_number;
            history.last = location;
            history.deal_count += u64::from(is_first_copy);
            history.copies_in_last_deal = if is_first_copy { 1 } else { history.copies_in_last_deal + 1 };
            let copies = self.deck.copies[kind];
            if history.copies_in_last_deal > copies {
                return Err(Problem::Repeated { label: self.deck.items[kind].to_string(), copies });
            }
        }
        Ok(())
    }

    pub(crate) fn list_unseen_items(&self) -> Vec<Item> {
        let kinds = self.histories.iter().positions(|history| history.deal_count == 0);
        kinds.map(|kind| self.deck.items[kind].clone()).collect()
    }

    /// Finds the deal before or after which the absence of some kinds is statistically significant.
    pub(crate) fn find_deck_change(&self) -> Option<(Location, Problem)> {
        let mut min_log_probability = MAX_CHANGE_LOG_PROBABILITY;
        let mut change = None;
        for side in ["from", "up to"] {
            let seen_kinds = self.histories.iter().enumerate().filter(|(_, history)| history.deal_count > 0);
            let spans = seen_kinds.map(|(kind, history)| match side {
                "from" => (self.deal_count + 1 - history.first.deal_number, history.first, kind),
                _ => (history.last.deal_number, history.last, kind),
            });
            // Each step adds one kind to the set of those that appear only within `span` deals.
            let mut appearance_count = 0;
            for (kind_count, (span, location, kind)) in (1..).zip(spans.sorted()) {
                appearance_count += self.histories[kind].deal_count;
                let log_subset_count = f64::from(kind_count) * (self.histories.len() as f64).ln();
                let log_share = (span as f64 / self.deal_count as f64).ln();
                let log_probability = log_subset_count + appearance_count as f64 * log_share;
                if log_probability < min_log_probability {
                    min_log_probability = log_probability;
                    change = Some((location, Problem::DeckChange { label: self.deck.items[kind].to_string(), side }));
                }
            }
        }
        change
    }
}
