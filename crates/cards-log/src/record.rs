//! One parsed deal, before it is validated against a deck.

use std::hash::{BuildHasher, Hash};

use deck_audit::MAX_ITEMS;
use rustc_hash::FxBuildHasher;

use crate::game::{HandName, Role};

pub(crate) fn compute_hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

/// The identity of a hand across the deals of a log, such as the second seat or the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    pub name: HandName,
    pub role: Role,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct LoggedHand {
    pub labels: Vec<u16>,
    pub player: String,
    /// Whether the log marks some cards of the hand as hidden.
    pub is_hidden: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    pub input_index: usize,
    pub line: u64,
    /// The hand in each slot.
    pub hands: Vec<LoggedHand>,
    pub dice: Vec<u8>,
    pub dealer_slot: Option<usize>,
    pub rows: Vec<RowKeys>,
    /// Whether cards were skipped because their caption marks them as selected during play.
    pub has_played_hand: bool,
}

impl Record {
    pub(crate) fn labels(&self) -> impl Iterator<Item = u16> + Clone {
        self.hands.iter().flat_map(|hand| hand.labels.iter().copied())
    }

    pub(crate) fn count_cards(&self) -> usize {
        self.hands.iter().map(|hand| hand.labels.len()).sum()
    }

    pub(crate) fn get_hand(&self, slot_index: usize) -> &[u16] {
        self.hands.get(slot_index).map_or(&[], |hand| &hand.labels)
    }

    /// Clears the record, and keeps its allocations.
    pub(crate) fn clear(&mut self) {
        for hand in &mut self.hands {
            hand.labels.clear();
            hand.player.clear();
            hand.is_hidden = false;
        }
        self.dice.clear();
        self.dealer_slot = None;
        self.rows.clear();
        self.has_played_hand = false;
    }
}

/// The keys that assign a row to a deal. Text values are hashed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RowKeys {
    pub deal_number: u64,
    /// The deduplication key, which is equal for all tables that played one board.
    pub identity: Option<u64>,
    /// The number of blank or skipped lines before the row.
    pub block: u64,
    /// The row's seat or player.
    pub seat: Option<u64>,
}

/// The rule by which consecutive rows form one deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RowGrouping {
    Count(usize),
    DealNumber,
    /// Blank lines or titles separate the deals.
    Blocks,
    /// A deal ends before the first repeated seat or player.
    Seats,
}

impl RowGrouping {
    pub(crate) const SINGLE_ROWS: Self = Self::Count(1);

    pub(crate) fn continues_deal(self, rows: &[RowKeys], next: &RowKeys) -> bool {
        rows.last().is_some_and(|last| match self {
            _ if rows.len() > MAX_ITEMS => false,
            Self::Count(count) => rows.len() < count,
            Self::DealNumber => last.deal_number == next.deal_number,
            Self::Blocks => last.block == next.block,
            Self::Seats => rows.iter().all(|row| row.seat != next.seat),
        })
    }
}
