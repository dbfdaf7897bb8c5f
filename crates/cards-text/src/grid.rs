//! Columns aligned by display width, regardless of color codes or script.

use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

use crate::text::Text;

/// The side of its column that a cell touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// For words.
    Left,
    /// For numbers.
    Right,
}

/// A table without borders. Its columns align in a monospaced font, whatever color codes or script the cells have.
///
/// ```
/// use cards_text::{Align, Grid};
///
/// let mut grid = Grid::new(&[Align::Left, Align::Right]);
/// grid.add_row(&[&"黑桃A", &7]);
/// grid.add_row(&[&"\x1b[31mA♥\x1b[0m"]).extend_row([12, 3]);
/// assert_eq!(grid.to_text(), "黑桃A   7\n\x1b[31mA♥\x1b[0m     12  3\n");
/// ```
#[derive(Debug)]
pub struct Grid<'a> {
    aligns: &'a [Align],
    gap: usize,
    /// The text of all cells, so that a cell needs no allocation of its own.
    contents: Text,
    cells: Vec<Cell>,
    column_widths: Vec<usize>,
    next_column: usize,
}

#[derive(Debug)]
struct Cell {
    column: usize,
    end: usize,
    width: usize,
}

impl<'a> Grid<'a> {
    /// Creates a grid with two spaces between columns. Columns past the end of `aligns` use its last entry.
    pub fn new(aligns: &'a [Align]) -> Self {
        let contents = Text::new();
        let cells = Vec::with_capacity(32);
        Self { aligns, gap: 2, contents, cells, column_widths: Vec::with_capacity(8), next_column: 0 }
    }

    /// Creates a grid with one space between columns, as between the cards of a hand.
    pub fn tight(aligns: &'a [Align]) -> Self {
        Self { gap: 1, ..Self::new(aligns) }
    }

    /// Starts a row with `cells`.
    pub fn add_row(&mut self, cells: &[&dyn Display]) -> &mut Self {
        self.next_column = 0;
        self.extend_row(cells)
    }

    /// Adds cells to the last row.
    pub fn extend_row(&mut self, cells: impl IntoIterator<Item = impl Display>) -> &mut Self {
        for cell in cells {
            let start = self.contents.as_str().len();
            let column = self.next_column;
            write!(self.contents, "{cell}");
            let width = measure_width(&self.contents.as_str()[start..]);
            match self.column_widths.get_mut(column) {
                Some(max_width) => *max_width = width.max(*max_width),
                None => self.column_widths.push(width),
            }
            self.cells.push(Cell { column, end: self.contents.as_str().len(), width });
            self.next_column += 1;
        }
        self
    }

    /// Returns one line for each row, without trailing spaces.
    pub fn to_text(&self) -> String {
        let mut text = Text::new();
        self.write_to(&mut text);
        text.into()
    }

    pub(crate) fn write_to(&self, text: &mut Text) {
        let mut start = 0;
        for row in self.cells.chunk_by(|_, next| next.column > 0) {
            let mut pending_space_count = 0;
            for cell in row {
                let padding = self.column_widths[cell.column] - cell.width;
                let align = self.aligns.get(cell.column).or(self.aligns.last());
                let left_padding = if align == Some(&Align::Right) { padding } else { 0 };
                pending_space_count += left_padding;
                if cell.width > 0 {
                    (0..std::mem::take(&mut pending_space_count)).for_each(|_| text.push_str(" "));
                    text.push_str(&self.contents.as_str()[start..cell.end]);
                }
                pending_space_count += padding - left_padding + self.gap;
                start = cell.end;
            }
            text.push_str("\n");
        }
    }
}

/// Returns the number of terminal columns that `cell` occupies.
fn measure_width(cell: &str) -> usize {
    if cell.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return cell.len();
    }
    anstream::adapter::strip_str(cell).map(UnicodeWidthStr::width).sum()
}
