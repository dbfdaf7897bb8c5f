//! Groups the columns of cards into hands, and completes the spec of a table.

use itertools::Itertools;

use crate::deck::Item;
use crate::error::{Problem, Reading};
use crate::formats::rows::Splitter;
use crate::formats::table::{CardColumn, HandColumns, SuitSource, TableSpec, has_separate_suits, list_card_columns};
use crate::game::{HandName, Role};
use crate::infer::boundaries::infer_boundaries;
use crate::infer::column::Column;
use crate::infer::metadata_columns::infer_metadata;
use crate::infer::suit_columns::find_suit_columns;
use crate::infer::table::Table;
use crate::names::{self, find_shared_hand, find_stem, is_keyword};
use crate::notation::{Notation, is_number};
use crate::options::{LogOptions, format_ranges};
use crate::record::Slot;
use crate::translations as phrases;

pub(super) struct TableReading {
    pub spec: TableSpec,
    pub notation: Notation,
    /// The number of cards in each row.
    pub card_count: usize,
    pub ambiguity: Option<Problem>,
    pub selection_bias: Option<Problem>,
}

impl Table<'_> {
    /// Returns the reading of the table, or `None` if `splitter` does not split it into columns of cards.
    pub(super) fn infer_reading(
        &self,
        splitter: &Splitter,
        options: &LogOptions,
    ) -> Result<Option<TableReading>, Problem> {
        let (mut columns, mut unclear_columns) = self.find_card_columns();
        let has_suit_columns = columns.is_empty() && self.notation == Notation::Cards;
        let mut rank_columns = if has_suit_columns { find_suit_columns(&self.columns) } else { Vec::new() };
        if let Some(selection) = &options.columns {
            columns = self.select_columns(selection)?;
            unclear_columns.clear();
            rank_columns.retain(|ranks| columns.iter().any(|column| column.index == ranks.index));
            // The name of a JSON object also selects those of its fields that hold no cards.
            if splitter.is_json() || !columns.iter().any(|column| column.is_mostly_readable()) {
                columns.retain(|column| column.is_mostly_readable());
            }
        }
        let plain_columns = columns.iter().map(|column| CardColumn { index: column.index, suit: SuitSource::Cell });
        let mut hands = self.group_hands(&plain_columns.chain(rank_columns).collect_vec());
        if options.columns.is_none() {
            self.check_blind_sample(&columns, hands.is_empty())?;
            self.remove_derived_hands(&mut hands);
        }
        let has_explicit_layout = options.columns.is_some() || options.format.is_some() || self.has_header();
        if hands.is_empty() || !has_explicit_layout && self.is_split_within_hands(&columns) {
            return Ok(None);
        }

        let card_indices = list_card_columns(&hands);
        let other_columns = self.columns.iter().filter(|column| !card_indices.contains(&column.index));
        let (empty_columns, mut unassigned_columns): (Vec<_>, Vec<_>) =
            other_columns.partition(|column| column.cells.is_empty() && options.columns.is_none());
        let card_columns = hands.iter().flat_map(|hand| &hand.columns);
        let card_count = card_columns.map(|column| self.columns[column.index].item_count.max(1)).sum();
        let has_single_cards = card_count == 1;
        let metadata = infer_metadata(self, &mut unassigned_columns, &hands, has_single_cards, options)?;
        let spec = TableSpec {
            splitter: splitter.clone(),
            width: self.columns.len(),
            names: self.names.to_vec(),
            hands,
            metadata,
            empty_columns: empty_columns.iter().map(|column| column.index).collect(),
            skipped_columns: unassigned_columns.iter().map(|column| column.index).collect(),
            has_single_cards,
            has_scattered_rows: false,
        };
        let ambiguity = find_column_ambiguity(&card_indices, &unclear_columns);
        let is_ordered_by_result = spec.metadata.seat.is_empty()
            && unassigned_columns.iter().any(|column| self.orders_rows(column, &spec.metadata.deal_number));
        let selection_bias = is_ordered_by_result
            .then_some(Problem::NotBlind("the result orders the rows of each deal, and no column gives the seat"));
        Ok(Some(TableReading { spec, notation: self.notation, card_count, ambiguity, selection_bias }))
    }

    /// Merges the single-card columns that share a stem or, without a header, that are adjacent.
    fn group_hands(&self, card_columns: &[CardColumn]) -> Vec<HandColumns> {
        // Beside `banker1`, `player1` is the first card of a hand and not the first seat.
        let is_bank =
            |column: &Column<'_>| is_keyword(&column.stem, "banker dealer house") && column.name.ends_with('1');
        let has_numbered_bank = card_columns.iter().any(|column| is_bank(&self.columns[column.index]));
        let names = card_columns.iter().map(|column| self.columns[column.index].name.to_ascii_lowercase());
        let is_two_seats = names.eq(["p1", "p2"]);
        let is_json_array = |column: &Column<'_>| column.name.rsplit_once('.').is_some_and(|(_, key)| is_number(key));
        let find_key = |column: &Column<'_>| match find_shared_hand(column.name) {
            Some((HandName::Phrase(phrases::WALL), _)) => Some("wall".into()),
            _ if column.item_count > 1 || is_two_seats || is_json_array(column) => None,
            _ if has_numbered_bank => Some(find_stem(column.name.trim_end_matches(char::is_numeric))),
            _ => Some(column.stem.clone()),
        };
        let mut hands: Vec<HandColumns> = Vec::new();
        let mut keys = Vec::new();
        for &card_column in card_columns {
            let column = &self.columns[card_column.index];
            let key = find_key(column);
            let hand_index = keys.iter().rposition(|other| key.is_some() && *other == key);
            match hand_index.map(|index| &mut hands[index]).filter(|hand| self.continues_hand(hand, column)) {
                Some(hand) => {
                    hand.columns.push(card_column);
                    if let (HandName::Text(name), Some(key)) = (&mut hand.slot.name, key.filter(|key| key.len() > 1)) {
                        *name = key;
                    }
                }
                None => {
                    hands.push(self.start_hand(card_column, &hands));
                    keys.push(key);
                }
            }
        }
        hands
    }

    fn continues_hand(&self, hand: &HandColumns, column: &Column<'_>) -> bool {
        let is_adjacent = hand.columns.last().is_some_and(|last| last.index + 1 == column.index);
        // Under a row of players' names, `Card 1,Card 2,Card 1,Card 2` is two hands.
        let restarts_series = column.has_stem_partner && self.columns[hand.columns[0].index].name == column.name;
        if self.has_header() { !restarts_series } else { is_adjacent }
    }

    fn start_hand(&self, card_column: CardColumn, earlier_hands: &[HandColumns]) -> HandColumns {
        let column = &self.columns[card_column.index];
        let has_same_name = |hand: &HandColumns| self.columns[hand.columns[0].index].name == column.name;
        let is_repeated = earlier_hands.iter().any(has_same_name);
        let shared_hand = find_shared_hand(column.name).filter(|_| !is_repeated);
        let boundaries = if shared_hand.is_none() { infer_boundaries(self.notation, &column.cells) } else { None };
        let is_list = boundaries.is_some() || column.name.starts_with("hands.");
        let is_named = column.name.contains(char::is_alphabetic) && !is_repeated && !is_list;
        let seat_name = if is_named { HandName::Text(column.name.into()) } else { HandName::Index(0) };
        let (name, role) = shared_hand.unwrap_or((seat_name, Role::Seat));
        HandColumns { slot: Slot { name, role }, columns: vec![card_column], boundaries }
    }

    /// Removes each hand that only repeats cards of the others, as a crib, a high card or a sorted copy does.
    fn remove_derived_hands(&self, hands: &mut Vec<HandColumns>) {
        let list_items = |hand: &HandColumns| self.list_row_items(hand.columns.iter().map(|column| column.index));
        if !self.has_header() || has_separate_suits(hands) || !(2..=64).contains(&hands.len()) {
            return;
        }
        let mut items = hands.iter().map(list_items).collect_vec();
        for index in (0..hands.len()).rev() {
            let rows = items.remove(index);
            let is_contained = |(row_index, cards): (usize, &Vec<Item>)| {
                let mut others = items.iter().map(|rows| &rows[row_index]);
                match self.notation {
                    // All the other hands together hold nearly every rank or tile by chance.
                    Notation::Ranks | Notation::Tiles => others.any(|other| contains_all(other, cards)),
                    _ => cards.iter().all(|card| others.clone().any(|other| other.contains(card))),
                }
            };
            let card_count: usize = rows.iter().map(Vec::len).sum();
            if card_count >= 20 && rows.iter().enumerate().all(is_contained) {
                hands.remove(index);
            } else {
                items.insert(index, rows);
            }
        }
    }

    /// Fails if the only cards were selected during play, or if the hands exclude their discards.
    fn check_blind_sample(&self, card_columns: &[&Column<'_>], has_no_hands: bool) -> Result<(), Problem> {
        let is_selected = |column: &Column<'_>| {
            let is_discard = self.notation == Notation::Cards && column.has_keyword(names::DISCARDS);
            has_no_hands && self.notation.is_named() || is_discard && self.count_collisions(column, card_columns).0 == 0
        };
        let mut played_columns =
            self.columns.iter().filter(|column| column.is_readable() && column.has_keyword(names::PLAY));
        match played_columns.any(is_selected) {
            true => Err(Problem::NotBlind("its columns hold cards that the play selected")),
            false => Ok(()),
        }
    }

    /// Returns whether the delimiter occurs within hands, as in `Ann As,Kd`, `As,Kd Qh,Jc` and `(As,Kd),(Qh,Jc)`.
    fn is_split_within_hands(&self, card_columns: &[&Column<'_>]) -> bool {
        let closes_bracket = |cell: &&str| cell.chars().find(|c| "()[]".contains(*c)).is_some_and(|c| ")]".contains(c));
        let item_counts = card_columns.iter().map(|column| column.item_count);
        self.columns.iter().any(|column| column.is_mixed)
            || card_columns.iter().any(|column| column.cells.iter().all(closes_bracket))
            || item_counts.array_windows().contains(&[1, 2, 1])
    }
}

fn contains_all(container: &[Item], items: &[Item]) -> bool {
    let count_copies = |list: &[Item], item| list.iter().filter(|&other| other == item).count();
    items.iter().all(|item| count_copies(container, item) >= count_copies(items, item))
}

fn find_column_ambiguity(card_indices: &[usize], unclear_columns: &[&Column<'_>]) -> Option<Problem> {
    let question = format!("column {} may or may not hold cards", unclear_columns.first()?.index + 1);
    let all_indices =
        card_indices.iter().copied().merge(unclear_columns.iter().map(|column| column.index)).collect_vec();
    let readings = [
        Reading::new(&["--columns", &format_ranges(card_indices)], "that column holds something else"),
        Reading::new(&["--columns", &format_ranges(&all_indices)], "that column holds cards from the same deck"),
    ];
    Some(Problem::from_readings(question, readings))
}
