//! Converts each record to the kinds of the spec's deck, and rejects a record that does not fit the spec.

use deck_audit::UNSEEN;
use deck_core::{Pcg64Dxsm, Rng, SeedableRng, shuffle};
use deck_display::Language;
use itertools::Itertools;
use poker_cards::{Card, Suit};

use crate::deck::Item;
use crate::error::Problem;
use crate::game::Role;
use crate::notation::Notation;
use crate::record::{Record, Slot};
use crate::spec::LogSpec;

/// Marks a label that is read but not tested: a flower that the player replaced.
const DROPPED: u16 = UNSEEN - 1;
const NOT_IN_DECK: u16 = UNSEEN - 2;
/// After this many attempts, hand classes are assumed not to fit in one pack.
const MAX_SUIT_ATTEMPTS: usize = 10_000;

pub(crate) struct Assembler<'a> {
    spec: &'a LogSpec,
    kinds_by_label: Vec<u16>,
    rng: Pcg64Dxsm,
    /// The kinds of the most recently assembled deal.
    pub kinds: Vec<u16>,
    /// The total number of cards that exceeded the size of their slot.
    pub untested_count: u64,
}

impl<'a> Assembler<'a> {
    pub(crate) fn new(spec: &'a LogSpec) -> Self {
        let rng = Pcg64Dxsm::seed_from_u64(1);
        Self { spec, kinds_by_label: Vec::new(), rng, kinds: Vec::new(), untested_count: 0 }
    }

    pub(crate) fn assemble_deal(&mut self, record: &Record, items: &[Item], slots: &[Slot]) -> Result<(), Problem> {
        let spec = self.spec;
        let find_kind = |item: &Item| match item {
            _ if spec.drops_flowers && item.is_flower() => DROPPED,
            _ => spec.game.deck.find_kind(item).unwrap_or(NOT_IN_DECK),
        };
        self.kinds_by_label.extend(items[self.kinds_by_label.len()..].iter().map(find_kind));
        self.kinds.clear();
        for (slot_index, hand) in record.hands.iter().enumerate() {
            let start = self.kinds.len();
            self.append_kinds(&hand.labels, items)?;
            let found = self.kinds.len() - start;
            let expected = spec.slots.get(slot_index).map_or(0, |slot| slot.size);
            if !self.is_valid_size(slot_index, found) {
                let hand = slots[slot_index].name.translate(Language::English);
                return Err(Problem::HandSize { hand, expected, found });
            }
            if found > expected && spec.game.hands.iter().any(|hand| hand.is_sorted) {
                // A prefix of a sorted hand would not be a random sample of it.
                shuffle(&mut self.kinds[start..], &mut self.rng);
            }
            self.untested_count += found.saturating_sub(expected) as u64;
            self.kinds.resize(start + expected, UNSEEN);
        }
        if spec.notation == Notation::HandClasses {
            self.assign_suits();
        }
        if spec.has_mixed_red_fives {
            self.normalize_red_fives();
        }
        let dice_count = spec.game.dice_count;
        let has_valid_dice = record.dice.len() == dice_count && record.dice.iter().all(|die| (1..=6).contains(die));
        if has_valid_dice { Ok(()) } else { Err(Problem::Dice(dice_count)) }
    }

    fn append_kinds(&mut self, labels: &[u16], items: &[Item]) -> Result<(), Problem> {
        for label in labels.iter().map(|&label| usize::from(label)) {
            match self.kinds_by_label[label] {
                NOT_IN_DECK => return Err(Problem::NotInDeck(items[label].to_string())),
                DROPPED => {}
                kind => self.kinds.push(kind),
            }
        }
        Ok(())
    }

    fn is_valid_size(&self, slot_index: usize, size: usize) -> bool {
        let slots = &self.spec.slots;
        match slots.get(slot_index) {
            Some(slot) if size == 0 => slot.is_optional,
            Some(slot) => slot.is_unbounded || (slot.min_size..=slot.size).contains(&size),
            // If the number of seats varies, a later deal may have more than any in the sample.
            None => size == 0 || slots.iter().any(|slot| slot.role == Role::Seat && slot.is_optional && slot.size > 0),
        }
    }

    /// Resamples the red fives at the rate of a set that has them. A red five that is kept stays at its logged index.
    fn normalize_red_fives(&mut self) {
        for (plain, red) in self.spec.game.deck.list_fives() {
            let positions = self.kinds.iter().positions(|&kind| kind == plain || kind == red).collect_vec();
            let logged_position = self.kinds.iter().position(|&kind| kind == red);
            positions.iter().for_each(|&position| self.kinds[position] = plain);
            if let Some(&position) = positions.get(self.rng.next_u32() as usize % 4) {
                self.kinds[logged_position.unwrap_or(position)] = red;
            }
        }
    }

    /// Assigns uniformly random suits to hand classes, by rejection sampling until no card repeats.
    fn assign_suits(&mut self) {
        let deck = &self.spec.game.deck;
        let replace_suit = |kind: u16, suits: [Suit; 4]| match deck.items.get(usize::from(kind))? {
            Item::Card(card) => deck.find_kind(&Item::Card(Card::new(card.rank()?, suits[card.suit()? as usize]))),
            _ => None,
        };
        for _ in 0..MAX_SUIT_ATTEMPTS {
            for hand in self.kinds.chunks_mut(2) {
                let mut suits = Suit::ALL;
                shuffle(&mut suits, &mut self.rng);
                hand.iter_mut().for_each(|kind| *kind = replace_suit(*kind, suits).unwrap_or(*kind));
            }
            if self.kinds.iter().filter(|&&kind| kind != UNSEEN).all_unique() {
                break;
            }
        }
    }
}
