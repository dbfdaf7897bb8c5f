//! Collects the hands that a format's parser finds into one record for each deal.

use deck_audit::MAX_ITEMS;
use rustc_hash::FxHashSet;

use crate::deck::Item;
use crate::error::{Problem, Result};
use crate::game::{HandName, Role};
use crate::labels::LabelTable;
use crate::names::{PLAY, QUANTITIES, find_shared_hand, has_keyword};
use crate::notation::Notation;
use crate::record::{LoggedHand, Record, RowGrouping, RowKeys, Slot, compute_hash};
use crate::word_cache::WordCache;

/// A repeated deal is recognized among at least this many of the latest deals.
const IDENTITY_WINDOW: usize = 400_000;
/// Equal deals with fewer cards can be a coincidence, so they are never counted as one deal.
pub(crate) const MIN_IDENTIFYING_CARDS: usize = 5;
const FLOP_SIZE: usize = 3;

/// The counts of skipped input, for the report.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SkipCounts {
    pub lines: u64,
    pub first_line: u64,
    pub repeated_deals: u64,
    pub played_hands: u64,
    /// The number of deals whose only hands were skipped as play.
    pub played_deals: u64,
    /// The number of hands that a poker history lists without their cards.
    pub hidden_hands: u64,
}

/// The classification of a hand by the caption that precedes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caption {
    Seat,
    /// The hand belongs to no seat, and goes in the slot with this index.
    Shared(usize),
    Play,
}

/// A callback that receives each record, the item of each label, and the slots.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(&Record, &[Item], &[Slot]) -> Result;

pub(crate) struct Collector<'a> {
    pub labels: LabelTable,
    pub grouping: RowGrouping,
    pub keeps_repeats: bool,
    pub slots: Vec<Slot>,
    pub record: Record,
    pub skipped: SkipCounts,
    /// The default line number for errors that have none.
    pub line: u64,
    pub row_count: u64,
    /// The deck that the format states, as a value of `--deck`.
    pub declared_deck: Option<&'static str>,
    captions: WordCache<Caption>,
    /// The key of each seat in the current deal, in order of appearance.
    seat_keys: Vec<u64>,
    seat_slots: Vec<usize>,
    /// The current and the previous generation of deal identities.
    identities: [FxHashSet<u64>; 2],
    sink: Sink<'a>,
}

impl<'a> Collector<'a> {
    pub(crate) fn new(notation: Notation, slots: Vec<Slot>, sink: Sink<'a>) -> Self {
        Self {
            labels: LabelTable::new(notation),
            grouping: RowGrouping::SINGLE_ROWS,
            keeps_repeats: false,
            record: Record { hands: vec![LoggedHand::default(); slots.len()], ..Record::default() },
            slots,
            skipped: SkipCounts::default(),
            line: 1,
            row_count: 0,
            declared_deck: None,
            captions: WordCache::default(),
            seat_keys: Vec::new(),
            seat_slots: Vec::new(),
            identities: Default::default(),
            sink,
        }
    }

    /// Returns the index of a slot, which is created if it is new.
    pub(crate) fn find_slot(&mut self, name: &HandName, role: Role) -> Result<usize, Problem> {
        if let Some(index) = self.slots.iter().position(|slot| slot.role == role && slot.name == *name) {
            return Ok(index);
        }
        self.slots.push(Slot { name: name.clone(), role });
        self.record.hands.push(LoggedHand::default());
        if self.slots.len() > MAX_ITEMS { Err(Problem::from_item_limit("hands")) } else { Ok(self.slots.len() - 1) }
    }

    /// Returns the slot of the seat with `key` in the current deal. Seats are numbered in order of appearance.
    pub(crate) fn find_seat_slot(&mut self, key: u64) -> Result<usize, Problem> {
        let seat = self.seat_keys.iter().position(|&other| other == key).unwrap_or(self.seat_keys.len());
        if seat == self.seat_keys.len() {
            self.seat_keys.push(key);
        }
        if seat == self.seat_slots.len() {
            let slot_index = self.find_slot(&HandName::Index(seat), Role::Seat)?;
            self.seat_slots.push(slot_index);
        }
        Ok(self.seat_slots[seat])
    }

    pub(crate) fn interpret_caption(&mut self, text: &str) -> Result<Caption, Problem> {
        if let Some(&caption) = self.captions.get(text) {
            return Ok(caption);
        }
        // A word in camel case, such as RiverRat, is a player's name.
        let is_camel_case = text.chars().skip(1).any(char::is_uppercase) && text.contains(char::is_lowercase);
        let caption = match find_shared_hand(text) {
            _ if is_camel_case => Caption::Seat,
            Some((name, role)) => Caption::Shared(self.find_slot(&name, role)?),
            None if has_keyword(text, PLAY) || has_keyword(text, QUANTITIES) => Caption::Play,
            None => Caption::Seat,
        };
        self.captions.insert(text, caption);
        Ok(caption)
    }

    /// Parses `text`, which must contain only cards, into the hand at `slot_index` of the current deal.
    #[inline]
    pub(crate) fn add_cards(&mut self, slot_index: usize, text: &str) -> Result<(), Problem> {
        self.labels.read_hand(text, &mut self.record.hands[slot_index])
    }

    pub(crate) fn set_player(&mut self, slot_index: usize, player: &str) {
        player.clone_into(&mut self.record.hands[slot_index].player);
    }

    /// Records the `deck` of the current deal, and fails if an earlier deal had a different one.
    pub(crate) fn declare_deck(&mut self, deck: &'static str) -> Result<(), Problem> {
        match self.declared_deck.replace(deck) {
            Some(previous) if previous != deck => Err(Problem::GameChange { from: previous.into(), to: deck.into() }),
            _ => Ok(()),
        }
    }

    pub(crate) fn skip_played_hand(&mut self) {
        self.skipped.played_hands += 1;
        self.record.has_played_hand = true;
    }

    pub(crate) fn skip_line(&mut self, line: u64) {
        if self.skipped.lines == 0 {
            self.skipped.first_line = line;
        }
        self.skipped.lines += 1;
    }

    /// Starts a row at `line`. Ends the current deal first, unless `keys` show that the row continues it.
    pub(crate) fn begin_row(&mut self, line: u64, keys: RowKeys) -> Result {
        if !self.grouping.continues_deal(&self.record.rows, &keys) {
            self.end_deal()?;
            self.record.line = line;
        }
        self.line = line;
        self.row_count += 1;
        self.record.rows.push(keys);
        Ok(())
    }

    /// Starts a deal at `line`, in a format that has explicit deal boundaries.
    pub(crate) fn begin_deal(&mut self, line: u64, identity: Option<u64>) -> Result {
        self.begin_row(line, RowKeys { identity, ..RowKeys::default() })
    }

    /// Passes the current deal to the sink, unless it has no cards or repeats an earlier deal.
    pub(crate) fn end_deal(&mut self) -> Result {
        let Some(&RowKeys { identity, .. }) = self.record.rows.first() else { return Ok(()) };
        self.remove_restated_streets();
        let card_count = self.record.count_cards();
        let hands = self.record.hands.iter().filter(|hand| !hand.labels.is_empty());
        let identity = identity.filter(|_| card_count >= MIN_IDENTIFYING_CARDS && !self.keeps_repeats);
        let identity = identity.map(|identity| hands.fold(identity, |hash, hand| compute_hash((hash, &hand.labels))));
        if card_count > MAX_ITEMS {
            return Err(Problem::from_item_limit("cards in one deal").at_line(self.record.line));
        } else if card_count == 0 {
            self.skip_line(self.record.line);
            self.skipped.played_deals += u64::from(self.record.has_played_hand);
        } else if !identity.is_some_and(|identity| self.register_identity(identity)) {
            (self.sink)(&self.record, &self.labels.items, &self.slots)?;
        }
        self.record.clear();
        self.seat_keys.clear();
        Ok(())
    }

    /// Records `identity`, and returns whether an earlier deal had it.
    pub(crate) fn register_identity(&mut self, identity: u64) -> bool {
        let [current, previous] = &mut self.identities;
        if current.len() == IDENTITY_WINDOW {
            std::mem::swap(current, previous);
            current.clear();
        }
        let is_repeat = !self.keeps_repeats && (previous.contains(&identity) || !current.insert(identity));
        self.skipped.repeated_deals += u64::from(is_repeat);
        is_repeat
    }

    /// Removes the earlier streets from a street that restates them, as in `Flop: a b c` and `Turn: a b c d`.
    fn remove_restated_streets(&mut self) {
        let list_boards = || self.slots.iter().enumerate().filter(|(_, slot)| slot.role == Role::Board);
        let mut board = Vec::new();
        for (index, _) in list_boards().filter(|_| list_boards().nth(1).is_some()) {
            let labels = &mut self.record.hands[index].labels;
            if board.len() >= FLOP_SIZE && labels.starts_with(&board) {
                labels.drain(..board.len());
            }
            board.extend_from_slice(labels);
        }
    }
}
