//! Determines whether a log is a table or free text, and which delimiter and notation it uses.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::error::{Problem, Result};
use crate::formats::rows::Splitter;
use crate::formats::table::has_separate_suits;
use crate::formats::text::TextSpec;
use crate::infer::column::Column;
use crate::infer::format::get_head;
use crate::infer::hand_columns::TableReading;
use crate::infer::json::{find_record_path, parse_first_value};
use crate::infer::notation::{has_phrases, list_notations};
use crate::infer::table::{SampledRows, Table};
use crate::infer::text::infer_text;
use crate::names::{self, has_keyword};
use crate::notation::{Notation, is_number};
use crate::options::{Columns, Format, LogOptions, Selector};
use crate::spec::{LogSpec, Structure};

/// The fields of this workspace's deal records that hold dealt cards.
const RECORD_FIELDS: [&str; 11] =
    ["cards", "hand", "hands", "board", "burned", "kitty", "crib", "starter", "stock", "wall", "dead_wall"];

/// Determines the structure of `text`. If it contains this workspace's deal records, fills in `options` from them.
pub(super) fn infer_structure(text: &str, format: Option<Format>, options: &mut LogOptions) -> Result<LogSpec> {
    match format {
        Some(format @ (Format::HandHistory | Format::Phh | Format::Pbn)) => {
            Ok(LogSpec::new(Structure::Fixed(format, Vec::new()), Notation::Cards))
        }
        Some(format @ (Format::TenhouXml | Format::TenhouJson | Format::Mjai)) => {
            let path = if text.trim_start().starts_with('[') { vec![None] } else { Vec::new() };
            Ok(LogSpec::new(Structure::Fixed(format, path), Notation::Tiles))
        }
        Some(Format::Tally) => Err(Problem::from_syntax("tally", "expected a label and a count on each line").into()),
        Some(Format::Json) => infer_json(text, options),
        None | Some(Format::Text | Format::Columns | Format::Csv) => infer_lines(text, options),
    }
}

fn infer_json(text: &str, options: &mut LogOptions) -> Result<LogSpec> {
    let (value, has_more_values) = parse_first_value(get_head(text)).unwrap_or_default();
    let is_record = has_more_values && text.len() > 20 * value.to_string().len();
    let sample =
        SampledRows::read(text, Splitter::Json(find_record_path(&value, None, is_record).unwrap_or_default()))?;
    apply_record_terms(&sample, options);
    let reading = infer_table(&sample, &list_notations(get_head(text)), options)?;
    let problem = Problem::UnknownFormat("no JSON field holds dealt cards; name the fields with --columns");
    Ok(reading.ok_or(problem)?.into())
}

/// Selects the dealt cards of this workspace's records, and the deck of a shuffle that shows only its top cards.
fn apply_record_terms(sample: &SampledRows, options: &mut LogOptions) {
    let names = &sample.field_names;
    let get_field = |name: &str| sample.rows.first()?.get(names.iter().position(|other| other == name)?);
    if !["format", "game", "deal"].into_iter().all(|name| get_field(name).is_some()) {
        return;
    }
    let indices = names.iter().positions(|name| RECORD_FIELDS.contains(&name.split('.').next().unwrap_or_default()));
    options.columns.get_or_insert(Columns(indices.map(|index| Selector::Numbers(index + 1..=index + 1)).collect()));
    if options.deck.is_none() && get_field("game").is_some_and(|game| game == "shuffle") {
        options.deck = get_field("deck").map(|deck| deck.replace('|', " "));
        options.copies = options.copies.or_else(|| get_field("copies")?.parse().ok());
    }
}

/// Reads `text` as the first table that has columns of cards, and otherwise as free text.
fn infer_lines(text: &str, options: &LogOptions) -> Result<LogSpec> {
    let head = get_head(text);
    let notations = list_notations(head);
    let (text_spec, text_notation) = infer_text(head, &notations);
    let has_explicit_layout = options.columns.is_some() || options.format.is_some();
    let mut first_problem = None;
    for sample in
        sample_tables(text, options)?.iter().filter(|sample| has_explicit_layout || is_regular(sample, text_notation))
    {
        match infer_table(sample, &notations, options) {
            Ok(Some(reading)) => {
                let is_delimited = sample.splitter != Splitter::Words;
                if is_delimited || has_explicit_layout || prefers_columns(&reading, &text_spec, text_notation, head) {
                    return Ok(reading.into());
                }
            }
            Err(problem) if !has_explicit_layout => return Err(problem.into()),
            result => first_problem = first_problem.or(result.err()),
        }
    }
    if has_explicit_layout && options.format != Some(Format::Text) {
        return Err(first_problem.unwrap_or(Problem::UnknownFormat("the selected columns do not hold cards")).into());
    }
    Ok(LogSpec::new(Structure::Text(text_spec), text_notation))
}

/// Splits `text` with each splitter that `options` allow, and returns the samples with the most likely first.
fn sample_tables(text: &str, options: &LogOptions) -> Result<Vec<SampledRows>> {
    let allows_format = |format| options.format.is_none_or(|explicit_format| explicit_format == format);
    let mut delimiters = options.delimiter.map_or(b",;\t|".to_vec(), |delimiter| vec![delimiter]);
    delimiters.retain(|delimiter| allows_format(Format::Csv) && get_head(text).as_bytes().contains(delimiter));
    let samples = delimiters.into_iter().map(|delimiter| SampledRows::read(text, Splitter::Delimiter(delimiter)));
    let mut samples: Vec<_> = samples.try_collect()?;
    // The delimiter that also splits the header has one more regular row. One within the cells has more columns.
    samples.sort_by_key(|sample| (Reverse(sample.regular_count), sample.width));
    if allows_format(Format::Columns) {
        samples.push(SampledRows::read(text, Splitter::Words)?);
    }
    Ok(samples)
}

/// Returns whether at least 90% of the rows, excluding titles, have the same cell count, and that count exceeds 1.
fn is_regular(sample: &SampledRows, notation: Notation) -> bool {
    let SampledRows { rows, width, regular_count, .. } = sample;
    let is_title =
        |row: &&Vec<String>| row.len() == 1 || 2 * row.len() < *width && notation.parse_cell(&row.join(" ")).is_none();
    let title_count = rows.iter().filter(is_title).count().min(rows.len() * 3 / 5);
    *width > 1 && 10 * regular_count >= 9 * (rows.len() - title_count)
}

/// Parses `sample` with each of `notations`, and returns the reading with the most cards per row.
fn infer_table(
    sample: &SampledRows,
    notations: &[Notation],
    options: &LogOptions,
) -> Result<Option<TableReading>, Problem> {
    let mut readings = Vec::new();
    let mut last_problem = None;
    for &notation in notations {
        let notation =
            if notation == Notation::Words && has_phrases(&sample.rows) { Notation::Phrases } else { notation };
        let table = Table::new(sample, notation);
        // In `Deal 1: 7,12,30` the delimiter occurs within a hand, so the first cell is not a label.
        if let (Notation::Numbers, None, [first, others @ ..]) = (notation, &options.columns, &table.columns[..])
            && !table.has_header()
            && first.is_mixed
            && others.iter().all(Column::is_readable)
        {
            break;
        }
        match table.infer_reading(&sample.splitter, options) {
            Ok(reading) => readings.extend(reading),
            Err(problem) => last_problem = Some(problem),
        }
        // Read as free text, any column of numbers would be cards.
        let has_named_numbers = table.has_header() && table.columns.iter().any(Column::is_readable);
        if notation == Notation::Numbers && has_named_numbers && sample.splitter != Splitter::Words {
            last_problem
                .get_or_insert(Problem::UnknownFormat("no column is named as cards; select them with --columns"));
        }
    }
    // Columns that the header names as ranks and suits would also parse as ranks alone, or as numbers.
    let compute_priority = |reading: &TableReading| (has_separate_suits(&reading.spec.hands), reading.card_count);
    match (readings.into_iter().rev().max_by_key(compute_priority), last_problem) {
        (None, Some(problem)) => Err(problem),
        (reading, _) => Ok(reading),
    }
}

/// Chooses between reading space-separated words by column, and by their separators and captions.
fn prefers_columns(reading: &TableReading, text: &TextSpec, text_notation: Notation, head: &str) -> bool {
    let TableReading { spec: table, notation, ambiguity, .. } = reading;
    let caption_count = if text.has_prefix { head.matches(": ").count() } else { 0 };
    let line_count = head.lines().count();
    let has_separators = text.line.boundaries.is_some() || 2 * caption_count > 3 * line_count;
    // A title such as `Board 1` is not a header.
    let has_header = !table.names.is_empty() && !table.names.iter().any(|name| is_number(name));
    let is_known_column_name =
        |name: &String| has_keyword(name, names::CARDS) || has_keyword(name, names::PLAYER) || name.ends_with('1');
    if ambiguity.is_some()
        || has_header && (table.names.iter().any(is_known_column_name) || !has_separators && !text.has_prefix)
    {
        return true;
    }
    // Only column indices distinguish numbered cards from other numbers. If all are cards, the text parser is faster.
    let is_plain_list = table.names.is_empty()
        && table.hands[0].columns.len() == table.width
        && !text.has_prefix
        && !text.line.has_leading_caption;
    let is_text_of_numbers =
        *notation == Notation::Numbers && (caption_count > 20 || is_plain_list && text_notation == *notation);
    !notation.is_named() && !has_separators && !is_text_of_numbers
}

impl From<TableReading> for LogSpec {
    fn from(TableReading { spec, notation, ambiguity, selection_bias, .. }: TableReading) -> Self {
        Self { ambiguity, selection_bias, ..Self::new(Structure::Table(Box::new(spec)), notation) }
    }
}
