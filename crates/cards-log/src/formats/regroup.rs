//! Groups rows by deal in a table where they are not contiguous, such as one that is sorted by seat.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::error::{Problem, Result};
use crate::formats::rows::Row;

/// The maximum total size of the buffered rows, in bytes.
const MAX_BYTES: usize = 256 << 20;

#[derive(Default)]
pub(crate) struct RowBuffer {
    /// The line and the cells of each row of each deal, in order of the deals' first rows.
    deals: Vec<Vec<(u64, Vec<Box<str>>)>>,
    indices_by_key: FxHashMap<u64, usize>,
    byte_count: usize,
}

impl RowBuffer {
    pub(crate) fn add_row(&mut self, deal_key: u64, row: &Row<'_>) -> Result {
        self.byte_count += row.cells.iter().map(|cell| cell.len() + 48).sum::<usize>();
        if self.byte_count > MAX_BYTES {
            let message = "its deals are scattered over more rows than fit in 256 MiB; sort the rows by deal number";
            return Err(Problem::UnknownFormat(message).at_line(row.line));
        }
        let index = *self.indices_by_key.entry(deal_key).or_insert(self.deals.len());
        self.deals.resize_with(self.indices_by_key.len(), Vec::new);
        self.deals[index].push((row.line, row.cells.iter().map(|&cell| cell.into()).collect()));
        Ok(())
    }

    pub(crate) fn for_each_row(self, field_names: &[String], mut visit: impl FnMut(&Row<'_>) -> Result) -> Result {
        self.deals.into_iter().flatten().try_for_each(|(line, cells)| {
            visit(&Row { line, block: 0, cells: &cells.iter().map(AsRef::as_ref).collect_vec(), field_names })
        })
    }
}
