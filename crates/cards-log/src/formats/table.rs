//! Reads deals from rows of cells, according to the role of each column.

use std::io::Read;

use itertools::Itertools;
use poker_cards::Suit;

use crate::collector::{Caption, Collector, MIN_IDENTIFYING_CARDS};
use crate::error::{Problem, Result};
use crate::formats::line::is_comment;
use crate::formats::regroup::RowBuffer;
use crate::formats::rows::{Row, Splitter};
use crate::game::{HandName, Role};
use crate::names::is_keyword;
use crate::notation::{is_hidden, is_placeholder};
use crate::record::{RowGrouping, RowKeys, Slot, compute_hash};
use crate::tokens::Boundaries;

/// The source of the suit for the cards in a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SuitSource {
    Cell,
    Column(usize),
    Header(Suit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CardColumn {
    pub index: usize,
    pub suit: SuitSource,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HandColumns {
    pub slot: Slot,
    pub columns: Vec<CardColumn>,
    /// The separators between hands, if a cell contains several.
    pub boundaries: Option<Boundaries>,
}

/// The columns that describe a row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MetadataColumns {
    pub deal_number: Vec<usize>,
    /// Whether the header states that rows with one deal number are one deal.
    pub is_deal_number_explicit: bool,
    /// The part of the deal number that is the same at every table that plays one board.
    pub board_number: Vec<usize>,
    /// The date or session columns. Equal deals with one deal number are distinct if these differ.
    pub session: Vec<usize>,
    /// The time columns. They distinguish deals as `session` does, but may differ between the rows of one deal.
    pub time: Vec<usize>,
    pub players: Vec<usize>,
    pub seat: Vec<usize>,
    /// The street or event columns, whose value may mark the row as the board.
    pub street: Vec<usize>,
    pub dice: Vec<usize>,
    pub dealer: Vec<usize>,
    /// The number of the first seat in the dealer's column, which is 0 or 1.
    pub first_seat_number: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TableSpec {
    pub splitter: Splitter,
    pub width: usize,
    /// The header's cells or the JSON fields. Empty if there is no header.
    pub names: Vec<String>,
    pub hands: Vec<HandColumns>,
    pub metadata: MetadataColumns,
    /// The columns that are empty throughout the sample. Cards in them are an error.
    pub empty_columns: Vec<usize>,
    pub skipped_columns: Vec<usize>,
    /// Whether each row holds one card, so that several rows make one hand.
    pub has_single_cards: bool,
    /// Whether the rows of one deal are not contiguous.
    pub has_scattered_rows: bool,
}

/// Lists every column that holds cards, ranks or suits, in ascending order.
pub(crate) fn list_card_columns(hands: &[HandColumns]) -> Vec<usize> {
    let list_indices = |column: &CardColumn| match column.suit {
        SuitSource::Column(suit_index) => vec![column.index, suit_index],
        SuitSource::Cell | SuitSource::Header(_) => vec![column.index],
    };
    hands.iter().flat_map(|hand| &hand.columns).flat_map(list_indices).sorted().collect()
}

/// Returns whether the cells of `hands` contain only ranks.
pub(crate) fn has_separate_suits(hands: &[HandColumns]) -> bool {
    hands.iter().any(|hand| hand.columns[0].suit != SuitSource::Cell)
}

pub(crate) fn read_table(input: &mut dyn Read, spec: &TableSpec, collector: &mut Collector<'_>) -> Result {
    let plain_hands = spec.hands.iter().filter(|hand| hand.boundaries.is_none() && !has_separate_suits(&spec.hands));
    let list_columns = plain_hands.flat_map(|hand| &hand.columns).map(|column| column.index).collect_vec();
    let mut reader = TableReader {
        spec,
        collector,
        card_columns: list_card_columns(&spec.hands),
        has_one_seat: spec.hands.iter().filter(|hand| hand.slot.role == Role::Seat).count() == 1,
        is_past_title: false,
        row_hashes: Vec::new(),
        seat_slots: Vec::new(),
    };
    let mut names = spec.names.clone();
    let mut buffer = RowBuffer::default();
    spec.splitter.for_each_row(input, &mut names, &list_columns, &mut |row| {
        if !reader.check_row(&row)? {
            Ok(())
        } else if spec.has_scattered_rows {
            buffer.add_row(reader.create_keys(&row).deal_number, &row)
        } else {
            reader.read_row(&row)
        }
    })?;
    buffer.for_each_row(&names, |row| reader.read_row(row))
}

struct TableReader<'a, 'c> {
    spec: &'a TableSpec,
    collector: &'a mut Collector<'c>,
    card_columns: Vec<usize>,
    has_one_seat: bool,
    is_past_title: bool,
    /// The hash of each row of the current deal.
    row_hashes: Vec<u64>,
    /// The slot of each seat in the current row.
    seat_slots: Vec<usize>,
}

impl TableReader<'_, '_> {
    /// Returns whether `row` is part of a deal. Any other row except the header is counted as skipped.
    fn check_row(&mut self, row: &Row<'_>) -> Result<bool> {
        if self.spec.splitter.is_json() {
            return Ok(true);
        }
        let is_header = self.check_header(row)?;
        let is_deal = !is_header && self.is_deal_row(row);
        if is_header || is_deal {
            self.is_past_title = true;
        } else {
            self.collector.skip_line(row.line);
        }
        Ok(is_deal)
    }

    fn read_row(&mut self, row: &Row<'_>) -> Result {
        self.collector.begin_row(row.line, self.create_keys(row))?;
        if self.register_row(row) {
            self.collector.skipped.repeated_deals += 1;
            return Ok(());
        }
        self.add_hands(row)?;
        self.add_metadata(row);
        Ok(self.check_unread_columns(row)?)
    }

    /// Returns whether `row` is the header, and fails if it is the header in another order.
    fn check_header(&self, row: &Row<'_>) -> Result<bool> {
        let names = &self.spec.names;
        if row.cells.iter().map(|cell| cell.trim_start_matches('\u{feff}')).eq(names) {
            return Ok(true);
        }
        // A header such as `0,1,2` has the same cells as a deal, so only a word identifies one.
        let has_word = names.iter().find(|name| name.len() > 3).is_some_and(|name| row.cells.contains(&name.as_str()));
        if has_word && row.cells.iter().copied().sorted().eq(names.iter().sorted()) {
            let problem = Problem::from_syntax("header", "the columns are in another order than in the first header");
            return Err(problem.at_line(row.line));
        }
        Ok(false)
    }

    /// Returns whether `row` is a deal, even a malformed one, and not a title, comment or footer.
    fn is_deal_row(&self, row: &Row<'_>) -> bool {
        let first_cell = row.get_cell(0);
        if is_comment(first_cell) || first_cell == "#" || is_total(first_cell) {
            return false;
        }
        let has_full_width = row.cells.len() == self.spec.width;
        let is_mostly_filled =
            has_full_width && 2 * row.cells.iter().filter(|cell| !cell.is_empty()).count() > row.cells.len();
        if self.is_past_title && (is_mostly_filled || has_full_width && row.cells.last() != Some(&"")) {
            return true;
        }
        let notation = self.collector.labels.notation;
        let has_suit_columns = has_separate_suits(&self.spec.hands);
        let is_readable = |cell: &&str| notation.parse_cell(cell).is_some() || is_hidden(cell);
        let card_cells = row.select_cells(&self.card_columns).filter(|cell| !is_placeholder(cell));
        let readable_count = card_cells.clone().filter(|cell| has_suit_columns && has_full_width || is_readable(cell));
        let readable_count = readable_count.count();
        // The numbers in a title such as `Season 2024` are not cards.
        let is_short = 2 * row.cells.len() <= self.spec.width && readable_count < row.cells.len().max(3);
        let is_title = is_short && !notation.is_named();
        !is_title && readable_count > 0 && (is_mostly_filled || 2 * readable_count > card_cells.count())
    }

    fn create_keys(&self, row: &Row<'_>) -> RowKeys {
        let metadata = &self.spec.metadata;
        let hash_cells = |columns: &[usize]| row.select_cells(columns).fold(0, |hash, cell| compute_hash((hash, cell)));
        let has_number = row.find_cell(&metadata.deal_number).is_some();
        // A spreadsheet may state the deal number in the first row of each deal only.
        let previous_number = self.collector.record.rows.last().map_or(0, |keys| keys.deal_number);
        let deal_number = if has_number { hash_cells(&metadata.deal_number) } else { previous_number };
        let board_number =
            if metadata.board_number.is_empty() { deal_number } else { hash_cells(&metadata.board_number) };
        RowKeys {
            deal_number,
            identity: has_number
                .then(|| compute_hash((board_number, hash_cells(&metadata.session), hash_cells(&metadata.time)))),
            block: row.block + self.collector.skipped.lines,
            seat: row.find_cell(&metadata.seat).or(row.find_cell(&metadata.players)).map(compute_hash),
        }
    }

    /// Records the row, and returns whether it repeats a row of the current deal, as for a board at a second table.
    fn register_row(&mut self, row: &Row<'_>) -> bool {
        let Collector { grouping, keeps_repeats, ref record, .. } = *self.collector;
        if grouping != RowGrouping::DealNumber || keeps_repeats || self.spec.has_single_cards {
            return false;
        }
        let cells = row.select_cells(&self.card_columns);
        let seat = row.find_cell(&self.spec.metadata.seat);
        let hash = cells.clone().fold(compute_hash(seat), |hash, cell| compute_hash((hash, cell)));
        self.row_hashes.truncate(record.rows.len() - 1);
        let is_repeat = self.row_hashes.contains(&hash);
        self.row_hashes.push(hash);
        let notation = self.collector.labels.notation;
        is_repeat && cells.filter_map(|cell| notation.parse_cell(cell)).flatten().count() >= MIN_IDENTIFYING_CARDS
    }

    fn add_hands(&mut self, row: &Row<'_>) -> Result {
        let spec = self.spec;
        let seat = row.find_cell(&spec.metadata.seat);
        let player = row.find_cell(&spec.metadata.players);
        let caption = row.find_cell(&spec.metadata.street).or(seat).or(player.filter(|_| spec.names.is_empty()));
        let caption = match caption.filter(|_| spec.hands.len() == 1) {
            Some(text) => self.collector.interpret_caption(text)?,
            None => Caption::Seat,
        };
        let is_grouped = self.collector.grouping != RowGrouping::SINGLE_ROWS;
        let row_index = self.collector.record.rows.len() as u64;
        let row_key = if spec.has_single_cards { compute_hash(seat.or(player)) } else { row_index };

        self.seat_slots.clear();
        for (hand_index, hand) in spec.hands.iter().enumerate() {
            let Slot { ref name, role } = hand.slot;
            let seat_key = compute_hash((row_key, hand_index));
            let collector = &mut *self.collector;
            let slot_index = match (caption, role, seat.filter(|_| is_grouped && self.has_one_seat)) {
                (Caption::Play, ..) => {
                    collector.skip_played_hand();
                    continue;
                }
                (Caption::Shared(slot_index), ..) => slot_index,
                (_, Role::Seat, Some(seat)) => collector.find_slot(&HandName::Text(seat.into()), role)?,
                (_, Role::Seat, _) if is_grouped || name.is_index() => collector.find_seat_slot(seat_key)?,
                _ => collector.find_slot(name, role)?,
            };
            let logged_hand = &mut collector.record.hands[slot_index];
            if role != Role::Seat && !logged_hand.labels.is_empty() {
                // Each seat's row may repeat the board.
                continue;
            }
            // A player who has a row but no cards did not show them.
            let is_player_row = role == Role::Seat && is_grouped && player.is_some();
            logged_hand.is_hidden |= is_player_row && row.get_cell(hand.columns[0].index).is_empty();
            self.seat_slots.extend((collector.slots[slot_index].role == Role::Seat).then_some(slot_index));
            self.add_cells(row, hand, slot_index, seat_key)?;
        }
        Ok(())
    }

    fn add_cells(&mut self, row: &Row<'_>, hand: &HandColumns, mut slot_index: usize, seat_key: u64) -> Result {
        let collector = &mut *self.collector;
        for column in &hand.columns {
            let cell = row.get_cell(column.index);
            match (column.suit, hand.boundaries) {
                (SuitSource::Cell, None) => collector.add_cards(slot_index, cell)?,
                (SuitSource::Cell, Some(boundaries)) => {
                    for (index, (gap, word)) in collector.labels.notation.split_words(cell).enumerate() {
                        if index > 0 && boundaries.is_boundary(gap) {
                            slot_index = collector.find_seat_slot(compute_hash((seat_key, index)))?;
                            self.seat_slots.push(slot_index);
                        }
                        collector.add_cards(slot_index, word)?;
                    }
                }
                _ if is_placeholder(cell) => {}
                (SuitSource::Column(suit_index), _) => {
                    collector.add_cards(slot_index, &format!("{cell} of {}", row.get_cell(suit_index)))?;
                }
                (SuitSource::Header(suit), _) => {
                    let holding = format!("{}:{}", suit.letter(), cell.replace([' ', ',', '|'], ""));
                    collector.add_cards(slot_index, &holding.to_ascii_uppercase())?;
                }
            }
        }
        Ok(())
    }

    fn add_metadata(&mut self, row: &Row<'_>) {
        let metadata = &self.spec.metadata;
        let players = row.select_cells(&metadata.players).flat_map(|cell| cell.split('|'));
        if players.clone().count() == self.seat_slots.len() {
            self.seat_slots.iter().zip(players).for_each(|(&index, player)| self.collector.set_player(index, player));
        }
        if self.collector.record.rows.len() == 1 {
            let digits = row.select_cells(&metadata.dice).flat_map(str::bytes).filter(u8::is_ascii_digit);
            self.collector.record.dice.extend(digits.map(|digit| digit - b'0'));
        }
        if let Some(slot_index) = row.find_cell(&metadata.dealer).and_then(|dealer| self.find_dealer_slot(dealer)) {
            self.collector.record.dealer_slot = Some(slot_index);
        }
    }

    /// Returns the slot in the current row that `dealer` identifies by its player, its name, its initial or its number.
    fn find_dealer_slot(&self, dealer: &str) -> Option<usize> {
        let Collector { record, slots, .. } = &*self.collector;
        let is_named = |&index: &usize| {
            let name = if let HandName::Text(name) = &slots[index].name { name.as_str() } else { "" };
            let initial = name.get(..1).filter(|_| is_keyword(name, "north east south west")).unwrap_or_default();
            [&record.hands[index].player, name, initial].iter().any(|text| text.eq_ignore_ascii_case(dealer))
        };
        let find_slot_by_number = || {
            let seat = dealer.parse::<usize>().ok()?.checked_sub(self.spec.metadata.first_seat_number)?;
            self.seat_slots.get(seat).copied().filter(|_| self.seat_slots.len() > 1)
        };
        self.seat_slots.iter().copied().find(is_named).or_else(find_slot_by_number)
    }

    /// Fails if a column that was empty or absent in the sample holds cards.
    fn check_unread_columns(&self, row: &Row<'_>) -> Result<(), Problem> {
        let notation = self.collector.labels.notation;
        // Any new JSON field would parse as numbers or labels.
        let is_detectable = notation.is_named() || !self.spec.splitter.is_json();
        let mut columns = self.spec.empty_columns.iter().copied().chain(self.spec.width..row.cells.len());
        let contains_cards = |cell: &str| is_detectable && !cell.is_empty() && notation.parse_cell(cell).is_some();
        let Some(column) = columns.find(|&column| contains_cards(row.get_cell(column))) else { return Ok(()) };
        let name = row.field_names.get(column).or(self.spec.names.get(column));
        Err(Problem::UnexpectedColumn(name.cloned().unwrap_or_else(|| (column + 1).to_string())))
    }
}

/// Returns whether `cell` starts the footer of a spreadsheet.
fn is_total(cell: &str) -> bool {
    let word = cell.split([' ', ':', '：']).next().unwrap_or_default();
    ["total", "totals", "sum", "average", "合计", "总计", "合計", "總計"]
        .iter()
        .any(|text| word.eq_ignore_ascii_case(text))
}
