//! Reads deals by following a spec strictly.

use deck_audit::UNSEEN;
use deck_display::Language;
use itertools::Itertools;

use crate::appearances::Appearances;
use crate::assembler::Assembler;
use crate::collector::SkipCounts;
use crate::deck::Item;
use crate::error::{LogError, Problem, Result};
use crate::input::Logs;
use crate::record::{LoggedHand, Record, Slot};
use crate::spec::LogSpec;
use crate::translations as phrases;

/// One deal of a log.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Deal<'a> {
    /// The 1-based number of the deal's first line.
    pub line: u64,
    /// The kind of each item in the spec's deck, hand after hand. A position that the log does not show is [`UNSEEN`].
    pub kinds: &'a [u16],
    /// The dice.
    pub dice: &'a [u8],
    /// The index of the dealer's hand, in a game whose dealer moves.
    pub dealer: Option<usize>,
    hands: &'a [LoggedHand],
    /// The slot of each hand of the game. Empty if the log names no players.
    player_slots: &'a [usize],
}

impl<'a> Deal<'a> {
    /// Returns the name of the player who holds the hand at `hand_index`, if the log states it.
    pub fn player(&self, hand_index: usize) -> Option<&'a str> {
        Some(&*self.hands[*self.player_slots.get(hand_index)?].player).filter(|player| !player.is_empty())
    }
}

/// The counts of the deals that [`read_deals`] read and of the input that it skipped.
#[derive(Clone, Debug, Default)]
pub struct ReadSummary {
    deal_count: u64,
    never_seen: Vec<Item>,
    skipped: SkipCounts,
    untested_count: u64,
}

impl ReadSummary {
    /// Returns the number of deals read.
    pub fn deal_count(&self) -> u64 {
        self.deal_count
    }

    /// Returns the items of the deck that no deal showed.
    pub fn never_seen(&self) -> &[Item] {
        &self.never_seen
    }

    /// Describes the skipped input in `language`, as whole sentences.
    pub fn describe(&self, language: Language) -> Vec<String> {
        let SkipCounts { lines, first_line, repeated_deals, played_hands, .. } = self.skipped;
        let counts = [
            (phrases::SKIPPED_LINES, lines),
            (phrases::REPEATED_DEALS, repeated_deals),
            (phrases::PLAYED_HANDS, played_hands),
            (phrases::UNTESTED_CARDS, self.untested_count),
        ];
        let notes = counts.into_iter().filter(|&(_, count)| count > 0);
        let notes = notes.map(|(phrase, count)| phrase.format(language, &[&count, &first_line]).to_string());
        let never_seen = Some(self.never_seen.iter().join(" ")).filter(|list| !list.is_empty());
        notes.chain(never_seen.map(|list| phrases::NEVER_SEEN.format(language, &[&list]).to_string())).collect()
    }
}

/// Calls `visit` with each deal of `logs`. It follows `spec` strictly, and its memory use is bounded.
///
/// # Errors
/// If an input cannot be read, a deal does not fit `spec`, or the deck changes part-way.
pub fn read_deals(logs: Logs<'_>, spec: &LogSpec, mut visit: impl FnMut(Deal<'_>)) -> Result<ReadSummary, LogError> {
    let tested_slots = spec.slots.iter().positions(|slot| slot.size > 0).collect_vec();
    let slot_sizes = tested_slots.iter().map(|&index| spec.slots[index].size);
    let has_hand_per_slot = slot_sizes.eq(spec.game.hands.iter().map(|hand| hand.size));
    let player_slots = if has_hand_per_slot && spec.has_players { &tested_slots[..] } else { &[] };
    let find_dealer = |record: &Record| {
        // Unless the log names the dealer, it is the seat with the extra tile.
        let has_extra_tile = |index: usize| record.hands[index].labels.len() == spec.slots[index].min_size + 1;
        tested_slots.iter().position(|&index| record.dealer_slot.map_or(has_extra_tile(index), |slot| slot == index))
    };

    let mut assembler = Assembler::new(spec);
    let mut appearances = Appearances::new(&spec.game.deck);
    let mut sink = |record: &Record, items: &[Item], slots: &[Slot]| {
        let line = record.line;
        assembler.assemble_deal(record, items, slots).map_err(|problem| problem.at_line(line))?;
        let kinds = &assembler.kinds;
        if kinds.iter().any(|&kind| kind != UNSEEN) {
            appearances.add_deal(kinds, record.input_index, line).map_err(|problem| problem.at_line(line))?;
            let dealer = if spec.game.has_moving_dealer && has_hand_per_slot { find_dealer(record) } else { None };
            visit(Deal { line, kinds, dice: &record.dice, dealer, hands: &record.hands, player_slots });
        }
        Ok(())
    };
    let mut collector = spec.create_collector(&mut sink);
    let mut input_names = Vec::new();
    logs.for_each_input(|name, input| {
        collector.record.input_index = input_names.len();
        input_names.push(name.to_owned());
        let previous_count = collector.row_count + collector.skipped.repeated_deals;
        spec.structure.read_input(input, &mut collector)?;
        // An input in another format would otherwise be skipped as one long title.
        if collector.row_count + collector.skipped.repeated_deals == previous_count {
            return Err(Problem::UnknownFormat("this input has no deals in the format of the others").into());
        }
        Ok(())
    })?;

    let skipped = collector.skipped;
    let may_change_deck = !spec.is_deck_declared && !spec.is_out_of_order;
    if let Some((location, problem)) = appearances.find_deck_change().filter(|_| may_change_deck) {
        return Err(problem.at_line(location.line).in_file(&input_names[location.input_index]));
    }
    Ok(ReadSummary {
        deal_count: appearances.deal_count,
        never_seen: appearances.list_unseen_items(),
        skipped,
        untested_count: assembler.untested_count,
    })
}
