//! An audit's report.

use anyhow::Result;
use cards_log::{LogReport, LogSpec};
use cards_render::audit::{render_heat_map, render_page};
use cards_text::audit::format_report;
use deck_audit::Report;
use deck_display::text::Escaped;
use itertools::Itertools;
use serde::Serialize;

use crate::args::output::Format;
use crate::output::writer::Output;
use crate::translations as tr;

#[derive(Serialize)]
struct HandAnswer {
    name: String,
    size: usize,
    sorted: bool,
}

#[derive(Serialize)]
struct AuditAnswer<'a> {
    #[serde(flatten)]
    report: &'a Report,
    never_seen: Vec<String>,
    notes: Vec<String>,
    /// Each item once for each of its copies.
    deck: Vec<String>,
    hands: Vec<HandAnswer>,
    /// The arguments that repeat this reading of the log.
    options: Vec<String>,
}

/// Joins `arguments` with spaces, quoting those that a POSIX shell would interpret.
pub fn format_command<'a>(arguments: impl IntoIterator<Item = &'a String>) -> String {
    let is_plain = |text: &str| !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "-_,./=".contains(c));
    let quote =
        |text: &String| if is_plain(text) { text.clone() } else { format!("'{}'", text.replace('\'', r"'\''")) };
    Escaped(&arguments.into_iter().map(quote).join(" ")).to_string()
}

pub fn write_audit(log: &LogReport, spec: &LogSpec, output: &mut Output) -> Result<()> {
    let report = &log.report;
    let options = spec.to_arguments();
    let options_note = tr::REPEAT_OPTIONS.format(report.language(), &[&format_command(&options)]).to_string();
    let notes = [&log.notes[..], &[options_note]].concat();
    let hands = report.layout.spans().map(|(hand, _)| HandAnswer {
        name: hand.name().into(),
        size: hand.size(),
        sorted: hand.is_sorted(),
    });
    match output.format {
        Format::Svg => output.write_raw(&render_heat_map(report)),
        Format::Html => output.write_raw(&render_page(report, &notes.join("\n"))),
        _ => {
            let answer = AuditAnswer {
                report,
                never_seen: log.summary.never_seen().iter().map(ToString::to_string).collect(),
                notes: [&notes[..], &report.notes()].concat(),
                deck: spec.game().deck.iter().map(ToString::to_string).collect(),
                hands: hands.collect(),
                options,
            };
            output.write_without_picture(&answer, |_, style| format_report(report, &notes, style))
        }
    }
}
