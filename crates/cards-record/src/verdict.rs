//! The results of verifying a log.

use std::fmt::{self, Write};

use deck_display::Language;
use itertools::Itertools;
use serde::{Serialize, Serializer};

use crate::announcement::Announcement;
use crate::announcement_error::AnnouncementError;
use crate::id::AnnouncementId;
use crate::json::Difference;
use crate::terms::{Terms, TermsError};

/// The result of verifying a log that could be read.
///
/// It serializes as one JSON object. That omits the message of the `fault`, which may quote a seed from the log.
#[derive(Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// The announcement that the log was checked against, if any.
    pub announcement: Option<Announcement>,
    /// The announced terms or, without an announcement, those of the first record.
    pub terms: Option<Terms>,
    /// The contributions that the deals were replayed with.
    pub contributions: Vec<String>,
    /// The number that the first deal must have.
    pub first_deal: u64,
    /// The number of records that matched their replay.
    pub matched_count: u64,
    /// The reason that the log is not valid, if it is not.
    pub fault: Option<Fault>,
}

impl Verdict {
    /// Returns whether the log holds exactly the expected deals.
    pub fn is_valid(&self) -> bool {
        self.fault.is_none()
    }

    /// Returns the number of the last deal that matched.
    pub fn last_deal(&self) -> Option<u64> {
        self.matched_count.checked_sub(1).map(|offset| self.first_deal + offset)
    }
}

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
struct VerdictFields<'a> {
    valid: bool,
    id: Option<AnnouncementId>,
    #[serde(flatten)]
    terms: Option<&'a Terms>,
    description: Option<String>,
    mix: &'a [String],
    first_deal: u64,
    #[serialize_always]
    last_deal: Option<u64>,
    deals: u64,
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = VerdictFields {
            valid: self.is_valid(),
            id: self.announcement.as_ref().map(Announcement::id),
            terms: self.terms.as_ref(),
            description: self.terms.as_ref().map(|terms| terms.describe(Language::English)),
            mix: &self.contributions,
            first_deal: self.first_deal,
            last_deal: self.last_deal(),
            deals: self.matched_count,
        };
        fields.serialize(serializer)
    }
}

/// The reason that a log is not valid. Line numbers start at 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant and fields")]
pub enum Fault {
    #[error("the seed is not the one that was committed to")]
    SeedMismatch,
    #[error("the log was dealt with PCG, which is predictable and gives the house a second set of deals")]
    PredictableGenerator,
    #[error("line {line_number} cannot have been dealt: {error}")]
    InvalidTerms { line_number: u64, error: TermsError },
    #[error("the log's contributions do not include the announcement's id, so it is not a log of this announcement")]
    OtherAnnouncement,
    #[error("the log has a contribution that is neither the announcement's id nor a seed of 64 hex digits")]
    InvalidContribution,
    #[error("the seeds do not fit the announcement: {0}")]
    InvalidSeeds(AnnouncementError),
    #[error(
        "line {line_number}: expected the contributions [{}] but found [{}]",
        format_contributions(expected),
        format_contributions(actual)
    )]
    ContributionMismatch { line_number: u64, expected: Vec<String>, actual: Vec<String> },
    #[error("line {line_number} cannot be read")]
    UnreadableLine { line_number: u64 },
    #[error("line {line_number}: the log names another seed")]
    OtherSeed { line_number: u64 },
    #[error("deal {deal} (line {line_number}) differs from its replay: {difference}")]
    RecordMismatch { line_number: u64, deal: u64, difference: Difference },
    #[error("line {line_number}: the log continues after the {expected_count} deals expected")]
    SurplusDeal { line_number: u64, expected_count: u64 },
    #[error("the log ends after {actual_count} of the {expected_count} deals expected")]
    MissingDeals { actual_count: u64, expected_count: u64 },
}

/// A log cannot be read, so it has no verdict. Line numbers start at 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant and fields")]
pub enum LogError {
    #[error("the log is empty; expected the JSON records of a dealing command")]
    Empty,
    #[error("line {line_number} is not a complete JSON record, as --format json writes: {error}")]
    Json { line_number: u64, error: serde_json::Error },
    #[error("line {line_number} is not a deal record: expected the keys `format` and `game`")]
    NotARecord { line_number: u64 },
    #[error("line {line_number} is in format {format}, and this release reads format {}", deck_core::FORMAT_VERSION)]
    UnsupportedFormat { line_number: u64, format: u64 },
    #[error("line {line_number}: {error}")]
    UnknownGame { line_number: u64, error: TermsError },
}

/// Displays `contributions` in quotes and in full, so that two that differ never look the same.
///
/// Only printable ASCII and CJK unified ideographs are shown as themselves. Other characters are escaped, because they
/// may be invisible or have a second Unicode form, as `é` has.
pub fn format_contributions(contributions: &[String]) -> impl fmt::Display {
    let quote = |text: &str| {
        let mut quoted = String::from('"');
        for c in text.chars() {
            match c {
                '\'' | '\u{4e00}'..='\u{9fff}' => quoted.push(c),
                _ => write!(quoted, "{}", c.escape_default()).expect("writing to a String cannot fail"),
            }
        }
        quoted + "\""
    };
    contributions.iter().map(|text| quote(text)).join(", ")
}
