//! Detects the formats that have a distinctive signature.

use crate::error::Problem;
use crate::formats::poker::parse_hand_number;
use crate::infer::json::parse_first_value;
use crate::options::Format;

/// Returns the first 128 KiB of `text`, from which the format and the notation are detected.
pub(super) fn get_head(text: &str) -> &str {
    &text[..text.floor_char_boundary(128 << 10)]
}

/// Returns `None` for text, columns, CSV and tallies, which can be distinguished only by parsing their cards.
pub(super) fn detect_format(text: &str) -> Result<Option<Format>, Problem> {
    let head = get_head(text);
    let has_line = |is_match: fn(&str) -> bool| head.lines().map(str::trim_start).any(is_match);
    let json = parse_first_value(head).map(|(value, _)| value);
    let first_round = json.as_ref().map(|value| &value.get(0).unwrap_or(value)["log"][0]);
    let reject_format = |format| Err(Problem::UnknownFormat(format));
    Ok(Some(match first_round {
        Some(round) if round[0].is_array() && round[1][0].is_number() && round[4].is_array() => Format::TenhouJson,
        Some(_) if head.contains("\"start_kyoku\"") => Format::Mjai,
        // The first table of a PHH file, `[1]`, is also JSON.
        _ if has_line(|line| line.starts_with("actions")) && head.contains("d dh ") => Format::Phh,
        Some(_) => Format::Json,
        _ if head.contains("<mjloggm") => Format::TenhouXml,
        _ if has_line(|line| parse_hand_number(line).is_some()) => Format::HandHistory,
        _ if has_line(|line| line.starts_with('[') && line.contains("[Deal \"")) => Format::Pbn,
        _ if head.contains('\0') => return reject_format("binary data, or UTF-16 without a byte order mark"),
        _ if head.trim_start().starts_with('<') && head.contains("</") => return reject_format("XML or HTML"),
        _ if head.lines().take(4).any(|line| matches!(line, "[" | "{") || line.starts_with("[{\"")) => {
            return reject_format("invalid JSON, or JSON after other text");
        }
        _ if head.contains("*** SUMMARY ***") => return reject_format("a hand history from an unknown site"),
        _ if head.contains("|md|") => return reject_format("LIN; export the boards as PBN"),
        _ => return Ok(None),
    }))
}
