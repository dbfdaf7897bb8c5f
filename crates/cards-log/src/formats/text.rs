//! Reads deals from lines of text, in which separators and captions divide the cards into hands.

use std::borrow::Cow;
use std::io::Read;

use itertools::Itertools;

use crate::collector::{Caption, Collector};
use crate::error::{Problem, Result};
use crate::formats::line::{Line, LineParser, LineSpec, Run, Word};
use crate::input::for_each_line;
use crate::names::is_keyword;
use crate::notation::is_number;
use crate::record::{RowKeys, compute_hash};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TextSpec {
    pub line: LineSpec,
    /// Whether lines have other words before their first card.
    pub has_prefix: bool,
    /// Whether lines have other words after their first card.
    pub has_suffix: bool,
}

pub(crate) fn read_text(input: &mut dyn Read, spec: &TextSpec, collector: &mut Collector<'_>) -> Result {
    let mut parser = LineParser::new(spec.line);
    let mut block = 0;
    let mut title_identity = None;
    for_each_line(input, |line_number, text| {
        collector.line = line_number;
        let line = parser.parse_line(text, &mut collector.labels)?;
        if !check_deal_line(&line, spec, collector.row_count == 0)? {
            block += 1;
            title_identity = find_identity(&line.words).or(title_identity);
            if !text.is_empty() {
                collector.skip_line(line_number);
            }
            return Ok(());
        }
        let (prefix, _) = line.split_at_first_card();
        let (title, caption) = find_recipient(&line).map_or_else(|| split_caption(prefix), |name| (prefix, name));
        let keys = RowKeys {
            deal_number: hash_words(title),
            identity: find_identity(title).or(title_identity.take()),
            block,
            seat: Some(hash_words(if caption.is_empty() { prefix } else { caption })),
        };
        collector.begin_row(line_number, keys)?;
        add_runs(&line, collector)
    })
}

/// Returns whether `line` is a deal and not a title. Fails if it is a deal with a word where `spec` allows none.
fn check_deal_line(line: &Line<'_>, spec: &TextSpec, is_before_first_deal: bool) -> Result<bool, Problem> {
    let (prefix, suffix) = line.split_at_first_card();
    let unexpected_prefix = prefix.get(usize::from(spec.line.has_leading_caption)).filter(|_| !spec.has_prefix);
    let Some(word) = unexpected_prefix.or(suffix.first().filter(|_| !spec.has_suffix)) else {
        return Ok(!line.runs.is_empty());
    };
    let resembles_card = |word: &Word<'_>| word.text.len() <= 3 && word.text.starts_with(char::is_alphanumeric);
    let is_mostly_words = line.labels.len() < line.words.len();
    let is_title = is_mostly_words && (is_before_first_deal || !line.words.iter().all(resembles_card));
    if is_title { Ok(false) } else { Err(Problem::from_label(word.text)) }
}

fn add_runs(line: &Line<'_>, collector: &mut Collector<'_>) -> Result {
    let row_key = collector.row_count;
    let first_seat = find_first_seat(line);
    if let Some(first_seat) = first_seat {
        // Seats are numbered in order of appearance, so North's run is registered first.
        for seat in 0..4 {
            collector.find_seat_slot(compute_hash((row_key, (seat + 4 - first_seat) % 4)))?;
        }
    }
    let mut caption = Caption::Seat;
    let mut hand_index = 0;
    for (run_index, run) in line.runs.iter().enumerate() {
        let labels = &line.labels[run.labels.clone()];
        let name: Cow<'_, str> =
            match find_recipient(line).unwrap_or_else(|| split_caption(&line.words[run.words.clone()]).1) {
                _ if first_seat.is_some() => "".into(),
                [word] => word.text.into(),
                words => words.iter().map(|word| word.text).join(" ").into(),
            };
        // A single card without a caption continues the board, as in `Board: Qs 2d 8h / 3s`.
        if !name.is_empty() {
            caption = collector.interpret_caption(&name)?;
        } else if labels.len() > 1 {
            caption = Caption::Seat;
        }
        hand_index += usize::from(run_index > 0 && !continues_hand(line, run_index));
        // With one card on each line, the lines that name one player are one hand.
        let seat_key = if line.labels.len() == 1 { compute_hash(&name) } else { compute_hash((row_key, hand_index)) };
        let slot_index = match caption {
            Caption::Seat => collector.find_seat_slot(seat_key)?,
            Caption::Shared(slot_index) => slot_index,
            Caption::Play => {
                collector.skip_played_hand();
                continue;
            }
        };
        collector.set_player(slot_index, &name);
        let hand = &mut collector.record.hands[slot_index];
        hand.labels.extend(labels);
        hand.is_hidden |= run.is_hidden;
    }
    Ok(())
}

/// Returns whether a run and the one before are single cards of one hand, as in `card1=As card2=Kd`.
fn continues_hand(line: &Line<'_>, run_index: usize) -> bool {
    let find_card_stem = |run: &Run| {
        let run = Some(run).filter(|run| run.labels.len() == 1)?;
        let mut stems = line.words[run.words.clone()].iter().map(|word| word.text.trim_end_matches(char::is_numeric));
        let stem = stems.rfind(|stem| !stem.is_empty())?;
        is_keyword(stem, "c card tile ball hole rank value suit").then_some(stem)
    };
    find_card_stem(&line.runs[run_index]).is_some_and(|stem| find_card_stem(&line.runs[run_index - 1]) == Some(stem))
}

/// Returns the seat of the first hand in a bridge deal that is written as in PBN: `E:h1 h2 h3 h4`.
fn find_first_seat(line: &Line<'_>) -> Option<usize> {
    let ([.., letter], []) = line.split_at_first_card() else { return None };
    let is_bridge_deal = line.runs.len() == 4 && line.labels.len() == 52;
    ["N", "E", "S", "W"].iter().position(|&seat| is_bridge_deal && seat == letter.text)
}

/// Returns the name at the end of a line such as `dealt As Kd to Ann`.
fn find_recipient<'w, 'a>(line: &'w Line<'a>) -> Option<&'w [Word<'a>]> {
    let (preposition, name) = line.split_at_first_card().1.split_first()?;
    (line.runs.len() == 1 && matches!(preposition.text, "to" | "给" | "給") && matches!(name.len(), 1..=3))
        .then_some(name)
}

/// Splits `words` into a title and the caption of the hand after them, such as `Ann` or `Seat 3`.
fn split_caption<'w, 'a>(words: &'w [Word<'a>]) -> (&'w [Word<'a>], &'w [Word<'a>]) {
    let end = words.iter().rposition(|word| !word.class.is_filler).map_or(0, |index| index + 1);
    let caption_len = match &words[..end] {
        [.., last] if last.text.contains(char::is_alphabetic) => 1,
        [.., key, _] if key.class.precedes_seat_number => 2,
        _ => return (words, &[]),
    };
    words[..end].split_at(end - caption_len)
}

/// Hashes `words` up to their deal number, if they have one, as in `Board 3` or `12.`.
fn find_identity(words: &[Word<'_>]) -> Option<u64> {
    let follows_key = |index: usize| index == 0 || words[index - 1].class.precedes_deal_number;
    let index = (0..words.len()).rfind(|&index| follows_key(index) && is_number(words[index].text))?;
    Some(hash_words(&words[..=index]))
}

fn hash_words(words: &[Word<'_>]) -> u64 {
    words.iter().fold(0, |hash, word| compute_hash((hash, word.text)))
}
