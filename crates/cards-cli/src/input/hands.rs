//! Hands to analyse: one from the arguments, or those on each line of standard input.

use anyhow::Result;
use cards_record::{StoredHands, Terms};
use deck_display::text;

use crate::error::Outcome;
use crate::input::lines::Lines;
use crate::input::source::Source;
use crate::output::writer::Output;

/// One hand, not yet parsed.
#[derive(Clone, Copy)]
pub struct HandInput<'a> {
    pub text: &'a str,
    /// The terms that the hand was dealt under, if it came from a JSON deal.
    pub terms: Option<&'a Terms>,
}

/// Computes and writes the answer for the hand in `words` or, if there are none, for each hand on standard input.
///
/// A JSON deal stands for its hands in order. A bad line is reported in its position, and the others are answered.
pub fn answer_hands<T>(
    words: &[String],
    output: &mut Output,
    write_answer: impl Fn(&T, &mut Output) -> Result<()>,
    mut compute_answer: impl FnMut(HandInput<'_>) -> Result<T>,
) -> Result<Outcome> {
    if !words.is_empty() {
        write_answer(&compute_answer(HandInput { text: &words.join(" "), terms: None })?, output)?;
        return Ok(Outcome::Success);
    }
    let mut lines = Lines::new(Source::open(None)?);
    let progress = output.create_progress(None, "lines");
    let mut outcome = Outcome::Success;
    while let Some(line) = lines.read_line()? {
        let mut write_result = |result: Result<T>| match result {
            Ok(answer) => write_answer(&answer, output),
            Err(error) => {
                outcome = Outcome::BadInput;
                output.write_line_error(line.number, &error)
            }
        };
        match line.text {
            Err(error) => write_result(Err(error.into()))?,
            Ok(json) if is_json_object(json) => match json.parse() {
                Ok(StoredHands { terms, hands, .. }) => {
                    for text in &hands {
                        write_result(compute_answer(HandInput { text, terms: Some(&terms) }))?;
                    }
                }
                Err(error) => write_result(Err(error.into()))?,
            },
            Ok(line) => {
                let text = line.split_once('#').map_or(line, |(hand, _comment)| hand);
                // A spreadsheet saves an empty row as a line of commas.
                if !text.chars().all(text::is_separator) {
                    write_result(compute_answer(HandInput { text, terms: None }))?;
                }
            }
        }
        progress.set_count(line.number);
        // The writer of the input may wait for this answer before it sends the next hand.
        if !lines.has_buffered_line() {
            output.flush()?;
        }
    }
    Ok(outcome)
}

/// A hand may be in braces too, but it has no keys.
fn is_json_object(line: &str) -> bool {
    line.trim_start().starts_with('{') && line.contains("\":")
}
