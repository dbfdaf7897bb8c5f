//! The text of an audit's report.

use deck_audit::{Report, Verdict, translations as tr};
use deck_display::text::Escaped;
use itertools::Itertools;

use crate::color::{BAD, FAINT, GOOD, STRONG};
use crate::grid::{Align, Grid};
use crate::labels::{format_p_value, format_sentence, list_main_failures};
use crate::style::TextStyle;
use crate::text::Text;
use crate::translations::SKIPPED_TESTS;

/// Formats the verdict, the main failures and a table of the tests. The language is that of `report`.
///
/// `notes` describe how the deals were read, one on each line, and [`Report::notes`] follow them. Control characters
/// in notes and in the names of cards and players are escaped.
pub fn format_report(report: &Report, notes: &[String], style: &TextStyle) -> String {
    let mut text = Text::new();
    write_summary(report, style, &mut text);
    let report_notes = report.notes();
    let lines = notes.iter().chain(&report_notes).flat_map(|note| note.split('\n'));
    writeln!(text, "\n{}\n", lines.map(Escaped).format("\n"));
    write_tests(report, style, &mut text);
    text.into()
}

fn write_summary(report: &Report, style: &TextStyle, text: &mut Text) {
    let language = report.language();
    let is_biased = report.verdict == Verdict::Biased;
    let label = report.verdict.label(language);
    let painted_label = style.paint(if is_biased { BAD } else { GOOD }, label).to_string();
    writeln!(text, "{}", report.headline().replacen(label, &painted_label, 1));
    if !is_biased {
        writeln!(text, "{}\n{}", report.blind_spot(), tr::UNPREDICTABILITY_NOTE.get(language));
    }
    for test in list_main_failures(report) {
        let title = style.paint(STRONG, Escaped(&test.title));
        writeln!(text, "\n{}", format_sentence(title, Escaped(&test.finding), language));
        writeln!(text, "  {}", format_sentence(tr::LIKELY_CAUSES.get(language), test.likely_causes, language));
    }
}

fn write_tests(report: &Report, style: &TextStyle, text: &mut Text) {
    let language = report.language();
    let mut grid = Grid::new(&[Align::Left, Align::Right, Align::Left]);
    grid.extend_row([tr::TEST, tr::P_VALUE].map(|title| style.paint(FAINT, title.get(language))));
    for test in &report.tests {
        grid.add_row(&[&Escaped(&test.title), &format_p_value(test.p_value)]);
        grid.extend_row(test.failed.then(|| style.paint(BAD, tr::FAILED.get(language))));
    }
    grid.write_to(text);
    writeln!(text, "\n{}", tr::THRESHOLD_NOTE.format(language, &[&format_p_value(report.threshold)]));
    for reason in report.skipped.iter().map(|test| test.reason).unique() {
        let mut titles = report.skipped.iter().filter(|test| test.reason == reason).map(|test| Escaped(&test.title));
        let titles = titles.join(tr::LIST_SEPARATOR.get(language));
        writeln!(text, "{}", style.paint(FAINT, SKIPPED_TESTS.format(language, &[&reason, &titles])));
    }
}
