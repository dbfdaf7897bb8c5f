//! Flattens each JSON record into a row of cells.
//!
//! A column is named by its path, such as `hands.1`. Its cell joins the scalars of one array with `|`.

use std::fmt::Display;

use deck_display::text::Quoted;
use rustc_hash::FxHashMap;

use crate::error::{Problem, Result};
use crate::formats::json::JsonReader;
use crate::input::MAX_RECORD_BYTES;

const MAX_FIELD_COUNT: usize = 8192;
/// The maximum length of a field's path, in bytes. This also bounds the recursion depth.
const MAX_PATH_LEN: usize = 512;
const ROOT: usize = 0;

/// A node in the tree of the field paths seen so far.
#[derive(Default)]
struct Field {
    path: String,
    /// The column index, which is assigned at the field's first scalar.
    column: Option<usize>,
    is_card_list: bool,
    entries: FxHashMap<Box<str>, usize>,
    elements: FxHashMap<usize, usize>,
    /// The number of the last record that had this key.
    record_number: u64,
}

pub(crate) struct FieldTree<'a> {
    fields: Vec<Field>,
    list_columns: &'a [usize],
    record_number: u64,
    record_len: usize,
    /// The path of each column.
    pub names: &'a mut Vec<String>,
    pub cells: Vec<String>,
}

impl<'a> FieldTree<'a> {
    /// An array in one of `list_columns` is copied to its cell as JSON text, since the parser of cards validates it.
    pub(crate) fn new(names: &'a mut Vec<String>, list_columns: &'a [usize]) -> Self {
        let cells = vec![String::new(); names.len()];
        Self { fields: vec![Field::default()], list_columns, record_number: 0, record_len: 0, names, cells }
    }

    /// Replaces the cells with those of the next record.
    pub(crate) fn read_record(&mut self, reader: &mut JsonReader<'_>) -> Result {
        self.record_number += 1;
        self.record_len = 0;
        self.cells.iter_mut().for_each(String::clear);
        self.read_value(reader, ROOT).map_err(|error| error.or_at_line(reader.line))
    }

    fn read_value(&mut self, reader: &mut JsonReader<'_>, field: usize) -> Result {
        let token = reader.peek_token()?;
        if self.fields[field].is_card_list
            && let Some(list) = reader.read_flat_array()
        {
            return self.append_text(field, list);
        }
        match token {
            Some(b'{') => reader.for_each_child(|reader, _| {
                let child = reader.read_key(|key| self.find_entry(field, key))??;
                self.read_value(reader, child)
            }),
            Some(b'[') => reader.for_each_child(|reader, number| {
                let is_container = matches!(reader.peek_token()?, Some(b'[' | b'{'));
                let child = if is_container { self.find_element(field, number)? } else { field };
                self.read_value(reader, child)
            }),
            _ => self.append_text(field, &reader.read_scalar()?),
        }
    }

    fn find_entry(&mut self, parent: usize, key: &str) -> Result<usize, Problem> {
        let Some(&child) = self.fields[parent].entries.get(key) else {
            let child = self.create_child(parent, key)?;
            self.fields[parent].entries.insert(key.into(), child);
            return Ok(child);
        };
        if std::mem::replace(&mut self.fields[child].record_number, self.record_number) == self.record_number {
            return Err(Problem::from_syntax(
                "JSON",
                format_args!("the key {} occurs twice in one object", Quoted(key)),
            ));
        }
        Ok(child)
    }

    fn find_element(&mut self, parent: usize, number: usize) -> Result<usize, Problem> {
        if let Some(&child) = self.fields[parent].elements.get(&number) {
            return Ok(child);
        }
        let child = self.create_child(parent, number)?;
        self.fields[parent].elements.insert(number, child);
        Ok(child)
    }

    fn create_child(&mut self, parent: usize, key: impl Display) -> Result<usize, Problem> {
        let path = if parent == ROOT { key.to_string() } else { format!("{}.{key}", self.fields[parent].path) };
        if self.fields.len() == MAX_FIELD_COUNT || path.len() > MAX_PATH_LEN {
            let message = "the records exceed the limit of 8,192 different fields, or of 512 bytes in a field's path";
            return Err(Problem::from_syntax("JSON", message));
        }
        self.fields.push(Field { path, record_number: self.record_number, ..Field::default() });
        Ok(self.fields.len() - 1)
    }

    fn create_column(&mut self, field: usize) -> usize {
        let field = &mut self.fields[field];
        let column = self.names.iter().position(|name| *name == field.path).unwrap_or(self.names.len());
        if column == self.names.len() {
            self.names.push(field.path.clone());
            self.cells.push(String::new());
        }
        field.is_card_list = self.list_columns.contains(&column);
        *field.column.insert(column)
    }

    fn append_text(&mut self, field: usize, text: &str) -> Result {
        self.record_len += text.len();
        if self.record_len as u64 > MAX_RECORD_BYTES {
            return Err(Problem::TooLong.into());
        } else if !text.is_empty() {
            let column = self.fields[field].column.unwrap_or_else(|| self.create_column(field));
            let cell = &mut self.cells[column];
            cell.extend((!cell.is_empty()).then_some('|'));
            cell.push_str(text);
        }
        Ok(())
    }
}
