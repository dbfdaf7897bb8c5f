//! Replays a log record by record, in constant memory.

use std::ops::ControlFlow;

use deck_core::{Commitment, FORMAT_VERSION, Generator, GuessableSeed, Seed};
use serde::Deserialize;
use serde_json::Value;

use crate::announcement::Announcement;
use crate::dealer::Dealer;
use crate::json::{self, Difference, Object};
use crate::stored_terms::read_terms;
use crate::terms::TermsError;
use crate::verdict::{Fault, LogError, Verdict};

/// Compared first, because a difference in one of these explains why all the cards differ.
const HEADER_KEYS: [&str; 12] =
    ["game", "format", "rng", "deal", "deck", "copies", "take", "players", "hole_cards", "ranking", "rules", "dealer"];

/// Checks a log against the house's revealed seed.
#[derive(Debug)]
pub struct Verifier {
    seed: Seed,
    expected_count: Option<u64>,
    /// Created from the first record.
    dealer: Option<Dealer>,
    has_records: bool,
    verdict: Verdict,
}

/// Why checking a record stopped.
enum Failure {
    Invalid(Fault),
    Unreadable(LogError),
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Invalid(fault)
    }
}

impl From<LogError> for Failure {
    fn from(error: LogError) -> Self {
        Self::Unreadable(error)
    }
}

impl Verifier {
    /// Expects exactly the announced deals. The players' seeds are taken from the log, and must fit the commitments.
    ///
    /// # Errors
    ///
    /// Returns an error if `house_seed` came from a number or phrase.
    pub fn for_announcement(announcement: &Announcement, house_seed: &Seed) -> Result<Self, GuessableSeed> {
        let count = Some(announcement.deal_count());
        let mut verifier = Self::for_commitment(announcement.house_commitment(), house_seed, Vec::new(), 0, count)?;
        verifier.verdict.terms = Some(announcement.terms().clone());
        verifier.verdict.announcement = Some(announcement.clone());
        Ok(verifier)
    }

    /// Expects consecutive deals from `first_deal`, under the terms of the first record.
    ///
    /// A valid verdict shows only that the log replays: the house may have chosen the terms, and when to stop, after
    /// it saw the `contributions`. [`for_announcement`](Self::for_announcement) leaves it no such choice.
    ///
    /// # Errors
    ///
    /// Returns an error if `seed` came from a number or phrase.
    pub fn for_commitment(
        commitment: Commitment,
        seed: &Seed,
        contributions: Vec<String>,
        first_deal: u64,
        expected_count: Option<u64>,
    ) -> Result<Self, GuessableSeed> {
        let fault = (seed.commitment()? != commitment).then_some(Fault::SeedMismatch);
        let verdict = Verdict { announcement: None, terms: None, contributions, first_deal, matched_count: 0, fault };
        Ok(Self { seed: seed.clone(), expected_count, dealer: None, has_records: false, verdict })
    }

    /// Checks a whole log, which has one record on each line.
    ///
    /// # Errors
    ///
    /// Returns an error if the log is empty or a line is not a record.
    pub fn verify_log(mut self, log: &str) -> Result<Verdict, LogError> {
        for (line_number, line) in (1..).zip(log.lines()) {
            if self.check_line(line_number, line)?.is_break() {
                break;
            }
        }
        self.finish()
    }

    /// Checks the next line, and breaks once the log is known to be invalid. Blank lines and `#` comments are skipped.
    ///
    /// # Errors
    ///
    /// Returns an error if `line` is not a record. The log then has no verdict.
    pub fn check_line(&mut self, line_number: u64, line: &str) -> Result<ControlFlow<()>, LogError> {
        // Concatenating two files leaves the second one's byte-order mark at the start of a line.
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() || line.starts_with('#') {
            return Ok(ControlFlow::Continue(()));
        }
        self.has_records = true;
        if self.verdict.is_valid() {
            match self.check_record(line_number, line) {
                Ok(()) => return Ok(ControlFlow::Continue(())),
                Err(Failure::Invalid(fault)) => self.verdict.fault = Some(fault),
                Err(Failure::Unreadable(error)) => {
                    self.verdict.fault = Some(Fault::UnreadableLine { line_number });
                    return Err(error);
                }
            }
        }
        Ok(ControlFlow::Break(()))
    }

    /// Returns the verdict on the lines checked.
    ///
    /// # Errors
    ///
    /// Returns an error if there was no record.
    pub fn finish(mut self) -> Result<Verdict, LogError> {
        if !self.has_records {
            return Err(LogError::Empty);
        }
        let actual_count = self.verdict.matched_count;
        if let Some(expected_count) = self.expected_count.filter(|&count| count != actual_count) {
            self.verdict.fault.get_or_insert(Fault::MissingDeals { actual_count, expected_count });
        }
        Ok(self.verdict)
    }

    fn check_record(&mut self, line_number: u64, line: &str) -> Result<(), Failure> {
        let dealer = match &mut self.dealer {
            Some(dealer) => dealer,
            None => {
                let dealer = self.create_dealer(line_number, &parse_record(line_number, line)?)?;
                self.dealer.insert(dealer)
            }
        };
        let Verdict { first_deal, matched_count, .. } = self.verdict;
        let deal = first_deal.checked_add(matched_count).filter(|_| self.expected_count != Some(matched_count));
        let Some(record) = deal.and_then(|deal| dealer.deal(deal).ok()) else {
            return Err(Fault::SurplusDeal { line_number, expected_count: matched_count }.into());
        };
        // A log that was not reformatted needs no parsing.
        if record.to_json() != line {
            let (deal, expected) = (record.number(), json::to_object(&record));
            self.compare_records(line_number, deal, expected, parse_record(line_number, line)?)?;
        }
        self.verdict.matched_count += 1;
        Ok(())
    }

    fn create_dealer(&mut self, line_number: u64, record: &Object) -> Result<Dealer, Failure> {
        if record.get("rng").is_some_and(|rng| *rng == *Generator::Pcg.to_string()) {
            return Err(Fault::PredictableGenerator.into());
        }
        if let Some(announcement) = &self.verdict.announcement {
            self.verdict.contributions = self.read_contributions(record);
            return Ok(open_announcement(announcement, &self.seed, &self.verdict.contributions)?);
        }
        let to_failure = |error| match error {
            TermsError::UnknownGame(_) => Failure::from(LogError::UnknownGame { line_number, error }),
            _ => Fault::InvalidTerms { line_number, error }.into(),
        };
        let terms = read_terms(record).map_err(to_failure)?;
        let dealer = Dealer::new(terms.clone(), &self.seed, Generator::ChaCha, &self.verdict.contributions);
        let dealer = dealer.map_err(to_failure)?;
        self.verdict.terms = Some(terms);
        Ok(dealer)
    }

    fn compare_records(
        &self,
        line_number: u64,
        deal: u64,
        mut expected: Object,
        mut actual: Object,
    ) -> Result<(), Fault> {
        // A command that generated its own seed reported it in each record.
        let reported_seed = actual.remove("seed").map(|seed| seed.as_str().and_then(|text| text.parse::<Seed>().ok()));
        if reported_seed.is_some_and(|seed| seed.as_ref() != Some(&self.seed)) {
            return Err(Fault::OtherSeed { line_number });
        }
        let [expected_mix, actual_mix] = [&expected, &actual].map(|record| self.read_contributions(record));
        if expected_mix != actual_mix {
            return Err(Fault::ContributionMismatch { line_number, expected: expected_mix, actual: actual_mix });
        }
        for record in [&mut expected, &mut actual] {
            if !expected_mix.is_empty() {
                record.remove("mix");
            }
            record.get_mut("showdown").into_iter().for_each(remove_descriptions);
        }
        let difference = Difference::find_in_objects(&expected, &actual, &HEADER_KEYS);
        difference.map_or(Ok(()), |difference| Err(Fault::RecordMismatch { line_number, deal, difference }))
    }

    /// Returns a record's contributions, sorted. Those of an announced game are hex, so their case is ignored.
    fn read_contributions(&self, record: &Object) -> Vec<String> {
        let mut contributions =
            record.get("mix").and_then(|mix| Vec::<String>::deserialize(mix).ok()).unwrap_or_default();
        if self.verdict.announcement.is_some() {
            contributions.iter_mut().for_each(|text| text.make_ascii_lowercase());
        }
        contributions.sort_unstable();
        contributions
    }
}

fn parse_record(line_number: u64, line: &str) -> Result<Object, LogError> {
    let record = json::parse_object(line).map_err(|error| LogError::Json { line_number, error })?;
    match record.get("format").and_then(Value::as_u64).filter(|_| record.contains_key("game")) {
        None => Err(LogError::NotARecord { line_number }),
        Some(format) if format != u64::from(FORMAT_VERSION) => Err(LogError::UnsupportedFormat { line_number, format }),
        Some(_) => Ok(record),
    }
}

fn open_announcement(
    announcement: &Announcement,
    house_seed: &Seed,
    contributions: &[String],
) -> Result<Dealer, Fault> {
    let id = announcement.id().to_string();
    if !contributions.contains(&id) {
        return Err(Fault::OtherAnnouncement);
    }
    let seeds =
        contributions.iter().filter(|&text| *text != id).map(|text| hex::FromHex::from_hex(text).map(Seed::from_bytes));
    let seeds: Vec<Seed> = seeds.collect::<Result<_, _>>().map_err(|_| Fault::InvalidContribution)?;
    announcement.open(house_seed, &seeds).map_err(Fault::InvalidSeeds)
}

/// Removes the prose from a showdown, so that rewording or translating a description invalidates no log.
fn remove_descriptions(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(remove_descriptions),
        Value::Object(object) => {
            object.retain(|key, item| key != "description" || !item.is_string());
            object.values_mut().for_each(remove_descriptions);
        }
        _ => {}
    }
}
