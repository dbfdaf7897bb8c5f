//! Labels of an audit's report.

use std::fmt::Display;

use deck_audit::{Report, TestResult, translations as tr};
use deck_display::Language;

const MAX_EXPLAINED_FAILURE_COUNT: usize = 3;

/// Formats `p_value` with three decimals or, below 0.001, with one significant digit.
pub fn format_p_value(p_value: f64) -> String {
    if p_value >= 0.001 { format!("{p_value:.3}") } else { format!("{p_value:.0e}") }
}

/// Returns the sentence `label: value.` with the punctuation of `language`.
pub fn format_sentence(label: impl Display, value: impl Display, language: Language) -> String {
    tr::SENTENCE.format(language, &[&tr::LABELLED_VALUE.format(language, &[&label, &value])]).to_string()
}

/// Returns the three most significant failures, which a summary explains. One flaw usually fails many tests.
pub fn list_main_failures(report: &Report) -> impl Iterator<Item = &TestResult> {
    report.failures().into_iter().take(MAX_EXPLAINED_FAILURE_COUNT)
}
