//! Formats a spec as sentences, and as the command-line options that reproduce it.

use deck_display::text::Escaped;
use deck_display::{Language, Phrase};
use itertools::Itertools;

use crate::formats::rows::Splitter;
use crate::formats::table::{TableSpec, list_card_columns};
use crate::game::{GameSpec, HandSpec, Role};
use crate::options::{Format, format_ranges};
use crate::record::RowGrouping;
use crate::spec::LogSpec;
use crate::translations as phrases;

/// The maximum number of columns to list by name. Longer lists use column numbers.
const MAX_NAMED_COLUMNS: usize = 12;

impl LogSpec {
    /// Returns the command-line arguments of `cards audit` that reproduce this reading.
    pub fn to_arguments(&self) -> Vec<String> {
        let mut options = vec![("--log-format", self.format().to_string())];
        if let Some(table) = self.structure.as_table() {
            match table.splitter {
                Splitter::Delimiter(b'\t') => options.push(("--delimiter", "tab".into())),
                Splitter::Delimiter(byte) => options.push(("--delimiter", char::from(byte).into())),
                _ => {}
            }
            options.push(("--columns", format_columns(table, &list_card_columns(&table.hands))));
            if self.grouping == RowGrouping::DealNumber {
                options.push(("--deal-column", format_columns(table, &table.metadata.deal_number)));
            }
            if self.has_players {
                options.push(("--player-column", format_columns(table, &table.metadata.players)));
            }
        }
        let is_tally = self.format() == Format::Tally;
        if let (RowGrouping::Count(count), false) = (self.grouping, is_tally || self.structure.is_fixed()) {
            options.push(("--rows-per-deal", count.to_string()));
        }
        options.extend(self.pack_name.clone().map(|name| ("--deck", name)));
        options.extend((self.pack_count > 1).then(|| ("--copies", self.pack_count.to_string())));
        let hands = &self.game.hands;
        if hands.iter().all(|hand| hand.min_size == hand.size) {
            let sizes = hands.iter().filter(|hand| hand.role != Role::Random).map(|hand| hand.size).join(",");
            options.push((if is_tally { "--hand-size" } else { "--hands" }, sizes));
        }
        let sorted_hands = hands.iter().positions(|hand| hand.is_sorted).collect_vec();
        options.push(("--sorted-hands", format_ranges(&sorted_hands)));

        let options = options.into_iter().filter(|(_, value)| !value.is_empty());
        let as_dealt = (sorted_hands.is_empty() && !is_tally).then(|| "--as-dealt".into());
        options.flat_map(|(name, value)| [name.into(), value]).chain(as_dealt).collect()
    }

    /// Describes this reading in `language`, as whole sentences.
    pub fn describe(&self, language: Language) -> Vec<String> {
        let format_list =
            |phrase: Phrase, list: String| (!list.is_empty()).then(|| phrase.format(language, &[&list]).to_string());
        let translate_if = |condition: bool, phrase: Phrase| condition.then(|| phrase.get(language).to_string());
        let GameSpec { deck, hands, .. } = &self.game;
        let [first_item, last_item] = [deck.items.first(), deck.items.last()].map(|item| item.iter().join(""));
        let mut hands = hands.iter().map(|hand| describe_hand(hand, language));
        let grouping = match self.grouping {
            RowGrouping::Count(1) => None,
            RowGrouping::Count(count) => format_list(phrases::GROUPED_BY_COUNT, count.to_string()),
            RowGrouping::DealNumber => translate_if(true, phrases::GROUPED_BY_NUMBER),
            RowGrouping::Blocks => translate_if(true, phrases::GROUPED_BY_BLOCK),
            RowGrouping::Seats => translate_if(true, phrases::GROUPED_BY_SEAT),
        };
        let skipped_columns = self.structure.as_table().map(|table| format_columns(table, &table.skipped_columns));
        let omitted_slots = self.slots.iter().filter(|slot| slot.size == 0 && slot.is_unbounded);
        let sentences = [
            format_list(phrases::FORMAT, self.format().to_string()),
            Some(
                phrases::DECK.format(language, &[&deck.size(), &deck.items.len(), &first_item, &last_item]).to_string(),
            ),
            format_list(phrases::HANDS, hands.join(phrases::LIST_SEPARATOR.get(language))),
            grouping,
            format_list(phrases::SKIPPED_COLUMNS, skipped_columns.unwrap_or_default()),
            format_list(phrases::OMITTED_HANDS, omitted_slots.map(|slot| slot.name.translate(language)).join(", ")),
            translate_if(self.drops_flowers, phrases::DROPPED_FLOWERS),
            translate_if(self.has_mixed_red_fives, phrases::MIXED_RED_FIVES),
            translate_if(self.is_out_of_order, phrases::OUT_OF_ORDER),
        ];
        sentences.into_iter().flatten().collect()
    }
}

fn describe_hand(hand: &HandSpec, language: Language) -> String {
    let sizes = [hand.min_size, hand.size].iter().dedup().join("-");
    let phrase = if hand.is_sorted { phrases::SORTED_HAND } else { phrases::DEALT_HAND };
    phrase.format(language, &[&hand.name.translate(language), &sizes]).to_string()
}

/// Formats `columns` by name if there are at most `MAX_NAMED_COLUMNS` and each name is a selector, else by number.
fn format_columns(table: &TableSpec, columns: &[usize]) -> String {
    let is_selector = |name: &&String| {
        let is_unique = table.names.iter().filter(|other| other == name).count() == 1;
        is_unique && name.contains(char::is_alphabetic) && !name.contains(',')
    };
    let names: Option<Vec<_>> = columns.iter().map(|&column| table.names.get(column).filter(is_selector)).collect();
    match names.filter(|names| names.len() <= MAX_NAMED_COLUMNS) {
        Some(names) => names.into_iter().map(|name| Escaped(name)).join(","),
        None => format_ranges(columns),
    }
}
