//! Recognizes a tally, which has a label and a count on each line, and reads it whole.

use std::collections::BTreeMap;

use itertools::Itertools;
use poker_cards::{Card, Suit};

use crate::deck::{DeckSpec, Item};
use crate::error::{Problem, Reading, Result};
use crate::formats::tally::{Entry, Syntax, TallyLine, name_hand_class, name_suit, parse_entries, split_lines};
use crate::game::{HandName, HandSpec, Role};
use crate::infer::deck::choose_deck;
use crate::input::Logs;
use crate::names::{COUNT, has_keyword};
use crate::notation::Notation;
use crate::options::{Format, LogOptions};
use crate::spec::{LogSpec, Structure};
use crate::translations as phrases;

/// The candidate notations, least specific first. [`Notation::Words`] denotes the four suits.
const NOTATIONS: [Notation; 6] =
    [Notation::Numbers, Notation::Ranks, Notation::Words, Notation::HandClasses, Notation::Tiles, Notation::Cards];
const MAX_TITLE_LINES: usize = 3;
const MAX_FIELD_COUNT: usize = 4;
/// The size of a mahjong set. More lines of two numbers than this are deals, unless a header marks them as counts.
const MAX_INFERRED_ENTRIES: usize = 144;

/// Returns the spec of `logs`, with its counts, if the first input is a tally.
pub(super) fn infer_tally(logs: &Logs<'_>, options: &LogOptions) -> Result<Option<LogSpec>> {
    let Some(lines) = logs.sample().next().and_then(|(_, text)| split_lines(text)) else { return Ok(None) };
    let is_count_name =
        |field: &String| has_keyword(field, COUNT) && !field.eq_ignore_ascii_case("time") || field.contains('%');
    let header = lines.iter().take(MAX_TITLE_LINES).rfind(|line| line.fields.iter().any(is_count_name));
    // A column of consecutive numbers is a deal number, unless the header or `options.format` marks the log as a tally.
    let has_few_fields = lines.iter().skip(MAX_TITLE_LINES).all(|line| line.fields.len() <= MAX_FIELD_COUNT);
    let is_explicit_tally = options.format == Some(Format::Tally) || header.is_some() && has_few_fields;
    let has_count_header =
        header.is_some_and(|header| header.fields.iter().any(|field| has_keyword(field, "count 次数 次數")));
    let syntaxes = NOTATIONS.into_iter().cartesian_product([1, 0]);
    let syntaxes = syntaxes.map(|(notation, label_index)| Syntax {
        notation,
        label_index,
        has_repeats: is_explicit_tally && has_count_header,
    });
    let candidates = syntaxes.filter_map(|syntax| Some((syntax, parse_entries(syntax, &lines)?.len())));
    let Some((syntax, entry_count)) = candidates.max_by_key(|&(_, entry_count)| entry_count) else { return Ok(None) };
    if syntax.notation == Notation::Numbers && !is_explicit_tally {
        let has_only_pairs = entry_count == lines.len() && lines.iter().all(|line| line.fields.len() == 2);
        let readings = [
            Reading::new(&["--log-format", "tally"], "each line is a card and its count"),
            Reading::new(&["--log-format", "text"], "each line is a deal"),
        ];
        let ambiguity = Problem::from_readings("each line has two numbers, one of which never recurs", readings);
        return if has_only_pairs && entry_count <= MAX_INFERRED_ENTRIES { Err(ambiguity.into()) } else { Ok(None) };
    }

    let mut counts = BTreeMap::new();
    for (name, text) in logs.sample() {
        add_counts(text, syntax, header, options, &mut counts).map_err(|error| error.in_file(name))?;
    }
    if logs.is_sample_truncated() {
        return Err(Problem::from_syntax("tally", "the files together exceed the limit of 4 MiB").into());
    }
    Ok(Some(create_spec(syntax.notation, &counts, options)?))
}

fn add_counts(
    text: &str,
    syntax: Syntax,
    header: Option<&TallyLine>,
    options: &LogOptions,
    counts: &mut BTreeMap<Item, u64>,
) -> Result {
    const MAX_COUNT: u64 = 1 << 40;
    let lines = split_lines(text).unwrap_or_default();
    let entries = parse_entries(syntax, &lines);
    let entries = entries.ok_or(Problem::UnknownFormat("a tally cannot be combined with another format"))?;
    let field = find_count_field(&entries, header, options)?;
    let mut neighbours = entries.iter().map(|entry| entry.line_index).tuple_windows();
    if let Some((index, _)) = neighbours.find(|&(index, next_index)| index + 1 < next_index) {
        let TallyLine { number, fields, .. } = &lines[index + 1];
        // A JSON record starts with the key of its label.
        let label = fields.iter().find(|field| !has_keyword(field, "card tile label rank")).unwrap_or(&fields[0]);
        return Err(Problem::from_label(label).at_line(*number));
    }
    for entry in entries {
        let count = entry.get_integer(field).filter(|&count| count < MAX_COUNT);
        let line = lines[entry.line_index].number;
        let count = count.ok_or_else(|| Problem::from_syntax("tally", "expected a whole count").at_line(line))?;
        *counts.entry(entry.item).or_default() += count;
    }
    Ok(())
}

/// Selects the count field: the one that `options` or `header` names, or the only non-constant, non-sequential one.
fn find_count_field(entries: &[Entry], header: Option<&TallyLine>, options: &LogOptions) -> Result<usize, Problem> {
    let width = entries[0].integers.len().max(entries[1].integers.len());
    let names = header.map_or(Vec::new(), |header| header.list_names(width));
    let get_name = |field: usize| names.get(field).copied().unwrap_or_default();
    let list_values = |field: usize| entries.iter().filter_map(move |entry| entry.get_integer(field));
    let is_named_as_count =
        |&field: &usize| has_keyword(get_name(field), COUNT) && !has_keyword(get_name(field), "expected 期望");
    let is_constant_or_sequential = |field: usize| {
        // Hand classes have three expected counts, and other labels one.
        let is_expected_count = list_values(field).unique().count() <= if entries.len() > 100 { 3 } else { 1 };
        is_expected_count || list_values(field).tuple_windows().all(|(a, b)| a.checked_add(1) == Some(b))
    };
    let mut fields = (0..width).filter(|&field| 2 * list_values(field).count() > entries.len()).collect_vec();
    if let Some(columns) = &options.columns {
        fields.retain(|&field| columns.contains(field, get_name(field)));
    } else if fields.iter().any(is_named_as_count) {
        fields.retain(is_named_as_count);
    }
    if fields.len() > 1 && options.columns.is_none() {
        fields.retain(|&field| !is_constant_or_sequential(field));
    }
    let problem = Problem::from_syntax("tally", "expected one column of whole counts; select it with --columns");
    fields.into_iter().exactly_one().map_err(|_| problem)
}

fn create_spec(notation: Notation, counts: &BTreeMap<Item, u64>, options: &LogOptions) -> Result<LogSpec, Problem> {
    let mut spec = LogSpec::new(Structure::Tally(Vec::new()), notation);
    match notation {
        Notation::Words => spec.game.deck = Suit::ALL.into_iter().map(name_suit).collect::<DeckSpec>().repeat(13),
        Notation::HandClasses => {
            let hands = Card::ALL[..52].iter().copied().array_combinations();
            spec.game.deck = hands.filter_map(name_hand_class).collect();
            let message = "some hand classes are not listed; list all 169, with 0 for those never dealt";
            spec.selection_bias =
                (counts.len() < spec.game.deck.items.len()).then(|| Problem::from_syntax("tally", message));
        }
        // A listed label is in the deck, however low its count.
        _ => choose_deck(
            &mut spec,
            counts.iter().map(|(item, &count)| (item, count.max(3))).collect(),
            &[],
            None,
            options,
        )?,
    }
    let items = &spec.game.deck.items;
    if let Some(item) = counts.keys().find(|item| !items.contains(item)) {
        return Err(Problem::NotInDeck(item.to_string()));
    }
    spec.structure = Structure::Tally(items.iter().map(|item| counts.get(item).copied().unwrap_or(0)).collect());
    let hand_size = options.hand_size.filter(|_| notation != Notation::HandClasses).unwrap_or(1);
    spec.game.hands.push(HandSpec::new(HandName::Phrase(phrases::COUNTED_HAND), Role::Seat, hand_size));
    Ok(spec)
}
