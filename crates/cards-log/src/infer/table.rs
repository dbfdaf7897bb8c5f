//! The sampled rows of a table, its header and its columns.

use std::collections::HashSet;

use itertools::Itertools;

use crate::deck::Item;
use crate::error::{Problem, Result};
use crate::formats::line::is_comment;
use crate::formats::rows::Splitter;
use crate::infer::column::Column;
use crate::names::{self, find_stem};
use crate::notation::{Notation, is_placeholder};
use crate::options::{Columns, Selector};

const MAX_CELLS: usize = 200_000;
const MAX_ROWS: usize = 10_000;
/// The leading rows, which may be titles, are not summarized.
const TITLE_ROW_COUNT: usize = 8;
const MAX_HEADER_INDEX: usize = 20;
/// The number of rows in which columns are compared with each other.
const COMPARED_ROW_COUNT: usize = 300;

pub(super) struct SampledRows {
    pub splitter: Splitter,
    pub rows: Vec<Vec<String>>,
    pub field_names: Vec<String>,
    /// The most common number of cells, and the number of rows that have it.
    pub width: usize,
    pub regular_count: usize,
}

impl SampledRows {
    pub(super) fn read(text: &str, splitter: Splitter) -> Result<Self> {
        let mut rows = Vec::<Vec<String>>::new();
        let mut field_names = Vec::new();
        let mut cell_count = 0;
        let result = splitter.for_each_row(&mut text.as_bytes(), &mut field_names, &[], &mut |row| {
            if !is_comment(row.get_cell(0)) {
                rows.push(row.cells.iter().map(|&cell| cell.into()).collect());
                cell_count += row.cells.len();
            }
            // The error only stops the parser.
            if rows.len() < MAX_ROWS && cell_count < MAX_CELLS { Ok(()) } else { Err(Problem::SparseSample.into()) }
        });
        // Any other error recurs when the log is read, if this is its splitter.
        if splitter.is_json() && rows.len() < TITLE_ROW_COUNT {
            result?;
        }
        let widths = rows.iter().map(|row| if splitter.is_json() { field_names.len() } else { row.len() }).counts();
        let (width, regular_count) =
            widths.into_iter().max_by_key(|&(width, count)| (count, width)).unwrap_or_default();
        Ok(Self { splitter, rows, field_names, width, regular_count })
    }
}

/// Sampled rows, read in one notation.
pub(super) struct Table<'a> {
    pub notation: Notation,
    /// The header's cells or the JSON fields. Empty if there is no header.
    pub names: &'a [String],
    pub columns: Vec<Column<'a>>,
    body: Vec<&'a [String]>,
}

impl<'a> Table<'a> {
    pub(super) fn new(sample: &'a SampledRows, notation: Notation) -> Self {
        let is_json = sample.splitter.is_json();
        let body = if is_json { sample.rows.iter().map(Vec::as_slice).collect() } else { select_body(sample) };
        let create_column = |index| Column::new(index, notation, body.iter().filter_map(|row| row.get(index)));
        let mut table = Self { notation, names: &[], columns: (0..sample.width).map(create_column).collect(), body };
        table.names = if is_json { &sample.field_names } else { table.find_header(&sample.rows).unwrap_or_default() };
        for (column, name) in table.columns.iter_mut().zip(table.names) {
            column.name = name;
            column.stem = find_stem(name);
        }
        for index in 1..sample.width.min(table.names.len()) {
            let [left, right] = &mut table.columns[index - 1..=index] else {
                unreachable!("the range has two columns")
            };
            right.has_stem_partner = left.stem == right.stem && left.name != right.name;
            left.has_stem_partner |= right.has_stem_partner;
        }
        table
    }

    pub(super) fn has_header(&self) -> bool {
        !self.names.is_empty()
    }

    /// Returns the last mostly non-empty row before the first row that contains cards.
    fn find_header(&self, rows: &'a [Vec<String>]) -> Option<&'a [String]> {
        let width = self.columns.len();
        let may_hold_cards = |column: &&Column<'_>| {
            column.is_mostly_readable() && (!self.notation.is_arbitrary() || column.has_repeats())
        };
        let card_columns = self.columns.iter().filter(may_hold_cards).collect_vec();
        let items: HashSet<&Item> = self.columns.iter().flat_map(|column| &column.items).collect();
        let has_names = |row: &[String]| card_columns.iter().all(|column| self.is_name(row, column, &items));
        // The other rows may end with a delimiter that the header lacks.
        let min_width = width - usize::from(self.columns.last()?.cells.is_empty());
        let titles = rows.iter().take(MAX_HEADER_INDEX).take_while(|row| row.len() < width || has_names(row));
        let is_mostly_filled = |row: &[String]| 2 * row.iter().filter(|cell| !is_placeholder(cell)).count() > width;
        let mut headers =
            titles.map(Vec::as_slice).filter(|row| row.len() >= min_width && is_mostly_filled(row) && has_names(row));
        if card_columns.is_empty() { headers.next() } else { headers.last() }
    }

    /// Returns whether the cell of `row` in `column` is a name and not a card. `items` is the set of the table's items.
    fn is_name(&self, row: &[String], column: &Column<'_>, items: &HashSet<&Item>) -> bool {
        let cell = &row[column.index];
        let Some(cell_items) = self.notation.parse_cell(cell) else { return true };
        if self.notation.is_arbitrary() {
            return !cell_items.iter().all(|item| items.contains(item));
        }
        // A seat's letter or number may parse as one card, where the column holds hands.
        let is_seat = cell_items.len() == 1 && cell.len() <= 3 && column.item_count > 2;
        // A deck that is never shuffled is a series too, but in every row.
        is_seat || is_in_series(cell, row) && self.body.get(self.body.len() / 2) != Some(&row)
    }

    pub(super) fn select_columns(&self, selection: &Columns) -> Result<Vec<&Column<'a>>, Problem> {
        let is_match = |selector: &Selector, column: &Column<'_>| selector.matches(column.index, column.name);
        match selection.0.iter().find(|selector| !self.columns.iter().any(|column| is_match(selector, column))) {
            Some(selector) => Err(Problem::NoSuchColumn(selector.to_string())),
            None => Ok(self.columns.iter().filter(|column| selection.contains(column.index, column.name)).collect()),
        }
    }

    /// Returns whether `column` holds a result that varies, but is the same in the first row of each deal.
    pub(super) fn orders_rows(&self, column: &Column<'_>, deal_number: &[usize]) -> bool {
        let deals = self.body.chunk_by(|a, b| deal_number.iter().all(|&index| a.get(index) == b.get(index)));
        // The body may start within a deal.
        let first_values = deals.skip(1).map(|rows| rows[0].get(column.index)).collect_vec();
        column.has_keyword(names::RESULTS)
            && column.distinct_count > 1
            && first_values.len() > 1
            && first_values.iter().all_equal()
    }

    /// Returns the items that each of the first rows has in the columns with `indices`.
    pub(super) fn list_row_items(&self, indices: impl IntoIterator<Item = usize> + Clone) -> Vec<Vec<Item>> {
        let parse_row = |row: &&[String]| {
            indices.clone().into_iter().filter_map(|index| self.notation.parse_cell(row.get(index)?)).concat()
        };
        self.body.iter().take(COMPARED_ROW_COUNT).map(parse_row).collect()
    }

    /// Counts the cards of `column` that `others` hold in the same row, which columns from one pack never do.
    ///
    /// Also counts those that `others` hold in the next row, which is the number to expect from separate packs.
    pub(super) fn count_collisions(&self, column: &Column<'_>, others: &[&Column<'_>]) -> (usize, usize) {
        let rows = self.list_row_items([column.index]);
        let other_rows =
            self.list_row_items(others.iter().map(|other| other.index).filter(|&index| index != column.index));
        let count_with_offset = |offset| {
            let row_pairs = rows.iter().zip(other_rows.iter().skip(offset));
            row_pairs.map(|(items, other_items)| items.iter().filter(|item| other_items.contains(item)).count()).sum()
        };
        (count_with_offset(0), count_with_offset(1))
    }
}

/// Returns the full-width rows after the titles, excluding the headers that concatenated files repeat.
fn select_body(sample: &SampledRows) -> Vec<&[String]> {
    let (leading_rows, rows) = sample.rows.split_at((sample.rows.len() / 4).min(TITLE_ROW_COUNT));
    let rows = rows.iter().filter(|row| row.len() == sample.width);
    let (repeated_rows, other_rows): (Vec<_>, Vec<_>) = rows.clone().partition(|row| leading_rows.contains(row));
    let has_repeated_header = sample.width > 2 && repeated_rows.len() < other_rows.len();
    if has_repeated_header { other_rows } else { rows.collect() }.into_iter().map(Vec::as_slice).collect()
}

/// Returns whether `cell` belongs to a series in `row`, such as `c1,c2` or `0,1,2`.
fn is_in_series(cell: &str, row: &[String]) -> bool {
    let prefix = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    let numbers: Vec<u64> = row.iter().filter_map(|other| other.strip_prefix(prefix)?.parse().ok()).collect();
    let min_len = if prefix.is_empty() { 3 } else { 2 };
    numbers.len() >= min_len && numbers[0] <= 1 && numbers.iter().copied().eq((numbers[0]..).take(numbers.len()))
}
