//! Splits CSV, aligned columns and JSON records into rows of cells.

use std::io::Read;

use itertools::Itertools;

use crate::error::{Problem, Result};
use crate::formats::json::{RecordPath, for_each_record};
use crate::formats::json_fields::FieldTree;
use crate::input::{BUFFER_BYTES, MAX_RECORD_BYTES, count_newlines, for_each_line};
use crate::notation::Notation;

const MAX_COLUMNS: usize = 4096;
const TOO_MANY_COLUMNS: Problem = Problem::TooMany { subject: "columns", limit: MAX_COLUMNS };

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Splitter {
    Delimiter(u8),
    Words,
    Json(RecordPath),
}

pub(crate) struct Row<'a> {
    pub line: u64,
    /// Increases at each blank line or JSON container.
    pub block: u64,
    pub cells: &'a [&'a str],
    /// The name of each JSON field so far, by column.
    pub field_names: &'a [String],
}

impl<'a> Row<'a> {
    pub(crate) fn get_cell(&self, column: usize) -> &'a str {
        self.cells.get(column).copied().unwrap_or_default()
    }

    pub(crate) fn select_cells(&self, columns: &[usize]) -> impl Iterator<Item = &'a str> + Clone {
        columns.iter().map(|&column| self.get_cell(column))
    }

    /// Returns the first of the cells in `columns` that is not empty.
    pub(crate) fn find_cell(&self, columns: &[usize]) -> Option<&'a str> {
        self.select_cells(columns).find(|cell| !cell.is_empty())
    }
}

type Visit<'a> = &'a mut dyn FnMut(Row<'_>) -> Result;

impl Splitter {
    pub(crate) fn is_json(&self) -> bool {
        matches!(self, Self::Json(_))
    }

    /// Visits each row that is not blank.
    ///
    /// For JSON, `field_names` grows with each new field, and `list_columns` are known to hold only lists of cards.
    pub(crate) fn for_each_row(
        &self,
        input: &mut dyn Read,
        field_names: &mut Vec<String>,
        list_columns: &[usize],
        visit: Visit<'_>,
    ) -> Result {
        match self {
            Self::Delimiter(delimiter) => split_csv(input, *delimiter, visit),
            Self::Words => split_words(input, visit),
            Self::Json(path) => {
                let mut tree = FieldTree::new(field_names, list_columns);
                for_each_record(input, path, |reader| {
                    let (line, block) = (reader.line, reader.block);
                    tree.read_record(reader)?;
                    let cells = tree.cells.iter().map(String::as_str).collect_vec();
                    visit(Row { line, block, cells: &cells, field_names: tree.names })
                })
            }
        }
    }
}

fn split_words(input: &mut dyn Read, visit: Visit<'_>) -> Result {
    let mut block = 0;
    let mut width = 0;
    for_each_line(input, |line, text| {
        let mut cells = Vec::with_capacity(width);
        cells.extend(Notation::Numbers.split_words(text).map(|(_, word)| word).take(MAX_COLUMNS + 1));
        width = cells.len();
        match width {
            0 => block += 1,
            1..=MAX_COLUMNS => visit(Row { line, block, cells: &cells, field_names: &[] })?,
            _ => return Err(TOO_MANY_COLUMNS.at_line(line)),
        }
        Ok(())
    })
}

fn split_csv(input: &mut dyn Read, delimiter: u8, visit: Visit<'_>) -> Result {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).buffer_capacity(BUFFER_BYTES);
    // With a final newline, the reader's position is always on the line after a record.
    let mut reader = builder.from_reader(input.chain(&b"\n"[..]).take(MAX_RECORD_BYTES));
    let mut record = csv::StringRecord::new();
    let mut block = 0;
    let mut next_line = 1;
    while reader.read_record(&mut record).map_err(|error| Problem::from_syntax("CSV", error).at_line(next_line))? {
        if reader.get_ref().limit() == 0 {
            return Err(Problem::TooLong.at_line(next_line));
        } else if record.len() > MAX_COLUMNS {
            return Err(TOO_MANY_COLUMNS.at_line(next_line));
        }
        reader.get_mut().set_limit(MAX_RECORD_BYTES);
        let newline_count = count_newlines(record.as_slice());
        let line = (reader.position().line() - 1).saturating_sub(newline_count).max(next_line);
        if newline_count > 0 && has_unclosed_quote(&record, delimiter) {
            return Err(Problem::from_syntax("CSV", "a quote is not closed").at_line(line));
        }
        let cells = record.iter().map(str::trim_ascii).collect_vec();
        let is_blank = cells.iter().all(|cell| cell.is_empty());
        block += u64::from(is_blank || line > next_line);
        next_line = reader.position().line();
        if !is_blank {
            visit(Row { line, block, cells: &cells, field_names: &[] })?;
        }
    }
    Ok(())
}

/// Returns whether a cell of `record` appears to contain the following rows, or the remainder of the file.
fn has_unclosed_quote(record: &csv::StringRecord, delimiter: u8) -> bool {
    let is_row = |text: &str| text.split(char::from(delimiter)).count() >= record.len().max(3);
    record.iter().any(|cell| cell.lines().skip(1).any(is_row) || cell.ends_with('\n') && cell.len() > 200)
}
