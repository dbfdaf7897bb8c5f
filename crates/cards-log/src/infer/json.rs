//! Finds the records within a JSON log.

use itertools::Itertools;
use serde_json::Value;

use crate::formats::json::RecordPath;
use crate::names::{self, has_keyword};

/// A list with more elements than a table has seats is a list of deals.
const MAX_SEAT_COUNT: usize = 12;
/// `serde_json` rejects deeper values.
const MAX_DEPTH: usize = 128;

/// Parses the first JSON value, or as much of it as is valid. Also returns whether another value follows.
pub(super) fn parse_first_value(head: &str) -> Option<(Value, bool)> {
    let head = Some(head.trim_start()).filter(|head| head.starts_with(['[', '{']))?;
    let mut values = serde_json::Deserializer::from_str(head).into_iter::<Value>();
    match values.next()? {
        Ok(value) => {
            // In `[1, 2] | [3, 4]` the brackets only enclose the hands of a line.
            let suffix = &head[values.byte_offset()..];
            let is_last_on_line = suffix.lines().next().unwrap_or_default().trim_matches([' ', ',']).is_empty();
            (is_last_on_line || value.is_object()).then(|| (value, !suffix.trim().is_empty()))
        }
        // `head` ends within the value, or the value is malformed, which the reader will report with its line.
        Err(error) => {
            let line_start: usize = head.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
            let valid_prefix = &head[..head.floor_char_boundary(line_start + error.column())];
            Some((serde_json::from_str(&close_containers(valid_prefix)?).ok()?, false))
        }
    }
}

/// Truncates `prefix` at its last comma, and closes the containers that are open there.
fn close_containers(prefix: &str) -> Option<String> {
    let mut closing_brackets = String::new();
    let mut is_in_string = false;
    let mut last_comma = None;
    let mut chars = prefix.char_indices();
    while let Some((index, c)) = chars.next().filter(|_| closing_brackets.len() <= MAX_DEPTH) {
        match c {
            '\\' => _ = chars.next(),
            '"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            '[' => closing_brackets.push(']'),
            '{' => closing_brackets.push('}'),
            ']' | '}' => _ = closing_brackets.pop(),
            ',' => last_comma = Some((index, closing_brackets.clone())),
            _ => {}
        }
    }
    last_comma.map(|(end, closing_brackets)| prefix[..end].chars().chain(closing_brackets.chars().rev()).collect())
}

/// Finds the path to the list of deals within `value`, whose key is `key`, or `None` for an element of a list.
///
/// If `is_record` is true, `value` may itself be part of a deal, so only a list whose key denotes deals matches.
pub(super) fn find_record_path(value: &Value, key: Option<&str>, is_record: bool) -> Option<RecordPath> {
    let children = match value {
        Value::Array(elements) => elements.iter().collect_vec(),
        Value::Object(entries) => entries.values().collect(),
        _ => return None,
    };
    let is_long = children.len() > MAX_SEAT_COUNT;
    let contains_deals = match key {
        Some("deals" | "boards") => true,
        Some("hands" | "games" | "rounds") if is_long => true,
        _ if is_record => false,
        Some(key) => is_long || has_keyword(key, "games rounds"),
        None => is_long || value.is_array(),
    };
    let has_one_type = children.iter().map(|&child| std::mem::discriminant(child)).all_equal();
    let is_list = contains_deals && has_one_type && may_be_deal(children.first()?);
    let (step, subpath) = match value {
        Value::Object(entries) if !is_list => {
            let find_path = |(key, child): (&String, &Value)| {
                Some((child.to_string().len(), key.clone(), find_record_path(child, Some(key), is_record)?))
            };
            entries.iter().filter_map(find_path).max().map(|(_, key, subpath)| (Some(key), subpath))?
        }
        _ => (None, find_record_path(children.first()?, None, true).or(is_list.then(Vec::new))?),
    };
    Some([step].into_iter().chain(subpath).collect())
}

/// Distinguishes a deal from a single card, such as `"Ace of Spades"` or `{"rank": 1, "suit": "s"}`.
fn may_be_deal(value: &Value) -> bool {
    match value {
        Value::Object(entries) => !entries.keys().any(|key| has_keyword(key, names::SUIT)),
        Value::String(text) => text.len() > 20 || text.len() > 4 && text.contains([' ', ',']) && !text.contains(" of "),
        _ => value.is_array(),
    }
}
