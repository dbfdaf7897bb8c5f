//! Infers a spec from the sample of a log: first its structure, then its deals, its deck and its hands.

mod boundaries;
mod card_columns;
mod column;
mod deck;
mod format;
mod grouping;
mod hand_columns;
mod hands;
mod json;
mod known_decks;
mod metadata_columns;
mod notation;
mod order;
mod packs;
mod sample;
mod selection_bias;
mod slots;
mod sorting;
mod structure;
mod suit_columns;
mod table;
mod tally;
mod text;

use deck_audit::MIN_DEALS;
use itertools::Itertools;

use crate::error::{LogError, Problem, Result};
use crate::input::Logs;
use crate::options::{Format, LogOptions};
use crate::spec::LogSpec;

/// Infers the spec of `logs` from their sample. `options` override the inferred values.
///
/// # Errors
/// If the format is unknown, the sample is malformed or is not blind, or `options` do not fit the log.
pub fn infer_spec(logs: &Logs<'_>, options: &LogOptions) -> Result<LogSpec, LogError> {
    options.validate()?;
    let text = logs.sample().map(|(_, text)| text).join("\n");
    let reject_deal_count = |deal_count| {
        Err(if logs.is_sample_truncated() { Problem::SparseSample } else { Problem::TooFewDeals(deal_count) }.into())
    };
    let format = options.format.map_or_else(|| format::detect_format(&text), |format| Ok(Some(format)))?;
    let is_one_unfinished_line = format.is_none() && logs.is_sample_truncated() && !text.contains('\n');
    if text.trim().is_empty() || is_one_unfinished_line {
        return reject_deal_count(0);
    }
    let may_be_tally = matches!((options.format, format), (None, None | Some(Format::Json)) | (Some(Format::Tally), _));
    if may_be_tally && let Some(spec) = tally::infer_tally(logs, options)? {
        return Ok(spec);
    }

    let mut options = options.clone();
    let mut spec = structure::infer_structure(&text, format, &mut options)?;
    let mut sample = grouping::group_rows(logs, &mut spec, &options)?;
    if sample.records.len() < MIN_DEALS as usize && sample.skipped.played_deals >= MIN_DEALS {
        return Err(Problem::NotBlind("its lines are captioned as play, as wins and showdowns are").into());
    } else if sample.records.len() < MIN_DEALS as usize {
        return reject_deal_count(sample.records.len() as u64);
    }
    spec.drops_flowers = sample.drop_replaced_flowers();
    spec.slots = slots::infer_slots(&spec, &sample)?;
    spec.is_out_of_order |= sample.has_sorted_lines();
    spec.game.dice_count = sample.find_dice_count();
    deck::infer_deck(&mut spec, &sample, &options)?;
    hands::infer_hands(&mut spec, &sample, &options)?;
    Ok(spec)
}
