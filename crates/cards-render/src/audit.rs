//! Renders an audit as a page, or its heat map as a picture. The language is that of the report.

use cards_text::labels::{format_p_value, format_sentence, list_main_failures};
use deck_audit::{Report, Verdict, translations as audit_text};
use deck_display::Phrase;
use maud::{Markup, PreEscaped, html};

use crate::page;
use crate::panel::sanitize_text;
use crate::translations as text;

fn format_title(report: &Report, template: Phrase) -> String {
    let verdict = report.verdict.label(report.language()).to_lowercase();
    template.format(report.language(), &[&report.deals, &verdict]).to_string()
}

/// Renders the heat map as an SVG picture.
pub fn render_heat_map(report: &Report) -> String {
    report.positions.heat_map(&format_title(report, text::AUDIT_MAP_TITLE)) + "\n"
}

/// Renders the verdict, the heat map and the tests as an HTML page.
///
/// `assumptions` is plain text that describes how the deals were read, and may be empty. The page already includes
/// [`Report::notes`].
pub fn render_page(report: &Report, assumptions: &str) -> String {
    let language = report.language();
    let content = html! {
        article {
            (render_summary(report))
            @for line in report.notes().iter().map(String::as_str).chain(assumptions.lines()) {
                @if !line.is_empty() { p { (sanitize_text(line)) } }
            }
        }
        article {
            h1 { (text::AUDIT_MAP_HEADING.get(language)) }
            p { (text::AUDIT_MAP_EXPLANATION.get(language)) }
            (PreEscaped(render_heat_map(report)))
        }
        article {
            h1 { (text::AUDIT_TESTS_HEADING.get(language)) }
            p { (audit_text::THRESHOLD_NOTE.format(language, &[&format_p_value(report.threshold)])) }
            (render_test_table(report))
        }
    };
    page::wrap_content(&format_title(report, text::AUDIT_PAGE_TITLE), &content, language).into_string() + "\n"
}

fn render_summary(report: &Report) -> Markup {
    let language = report.language();
    let create_sentence = |label: &str, value: &str| sanitize_text(format_sentence(label, value, language));
    html! {
        h1.bad[report.verdict == Verdict::Biased] { (report.headline()) }
        @if report.verdict == Verdict::NoBiasFound {
            p { (report.blind_spot()) }
            p { (audit_text::UNPREDICTABILITY_NOTE.get(language)) }
        }
        @for test in list_main_failures(report) {
            p {
                strong { (create_sentence(&test.title, &test.finding)) }
                small { (create_sentence(audit_text::LIKELY_CAUSES.get(language), test.likely_causes)) }
            }
        }
    }
}

/// Lists the failed tests, then the passed tests, then the skipped tests.
fn render_test_table(report: &Report) -> Markup {
    let language = report.language();
    let passed_tests = report.tests.iter().filter(|test| !test.failed);
    html! {
        table {
            tr {
                @for heading in [audit_text::TEST, audit_text::P_VALUE, audit_text::RESULT] {
                    th { (heading.get(language)) }
                }
            }
            @for test in report.failures() {
                tr {
                    td { (sanitize_text(&test.title)) small { (sanitize_text(&test.finding)) } }
                    td { (format_p_value(test.p_value)) }
                    td.bad { b { (audit_text::FAILED.get(language)) } }
                }
            }
            @for test in passed_tests {
                tr {
                    td { (sanitize_text(&test.title)) small { (test.detects) } }
                    td { (format_p_value(test.p_value)) }
                    td { (audit_text::PASSED.get(language)) }
                }
            }
            @for test in &report.skipped {
                tr {
                    td { (sanitize_text(&test.title)) small { (test.reason) } }
                    td {}
                    td { (audit_text::SKIPPED.get(language).to_lowercase()) }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use deck_audit::{Alpha, Findings, Language, Layout};

    use super::*;

    fn create_report(language: Language, counts: [u64; 2]) -> Report {
        let layout = Layout::with_copies([1, 1]).names(["<i>", "\u{1b}"]).top(1).language(language);
        Findings::from_counts(layout, &counts).unwrap().report(Alpha::default())
    }

    #[test]
    fn page_is_in_the_language_of_the_report() {
        let page = render_page(&create_report(Language::TraditionalChinese, [50, 50]), "");
        for expected in ["<html lang=\"zh-Hant\">", "未發現偏差", "<td>通過</td>", "偏離公平值的標準差數"]
        {
            assert!(page.contains(expected), "{expected} is missing");
        }
    }

    #[test]
    fn names_and_assumptions_are_escaped() {
        let page = render_page(&create_report(Language::English, [90, 10]), "<script>");
        assert!(page.contains("Biased: 100 deals failed 2 of 2 tests"));
        for forbidden in ["<i>", "<script>", "\u{1b}"] {
            assert!(!page.contains(forbidden), "{forbidden:?} is not escaped");
        }
    }
}
