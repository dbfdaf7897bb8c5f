//! Audits the deals of a log.

use std::sync::{Mutex, PoisonError, mpsc};

use deck_audit::{Alpha, Audit, Findings, Report, Verdict};
use deck_display::Language;

use crate::error::{LogError, Problem, Result};
use crate::input::Logs;
use crate::read::{Deal, ReadSummary, read_deals};
use crate::spec::{LogSpec, SlotSpec, Structure};
use crate::strength::Scorer;
use crate::translations as phrases;

/// The number of items that the reading thread passes to the testing thread at a time.
const BATCH_ITEMS: usize = 1 << 15;

/// The settings of [`audit_logs`].
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct AuditOptions {
    /// The significance level: the maximum probability of reporting a fair dealer as biased.
    pub alpha: Alpha,
    /// The language of the report.
    pub language: Language,
    /// Runs the tests on a second thread while the caller's thread reads. The report is the same.
    pub use_second_thread: bool,
}

/// The verdict on a log.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LogReport {
    /// The verdict and the result of each test.
    pub report: Report,
    /// The counts of the deals read and of the input skipped.
    pub summary: ReadSummary,
    /// Sentences that describe the spec and the skipped input.
    pub notes: Vec<String>,
}

/// Consecutive deals, stored field by field.
#[derive(Default)]
struct Batch {
    kinds: Vec<u16>,
    dice: Vec<u8>,
    dealers: Vec<Option<usize>>,
    names: String,
    /// The range in `names` of the player of each hand.
    players: Vec<std::ops::Range<usize>>,
}

impl Batch {
    fn push_deal(&mut self, deal: &Deal<'_>, spec: &LogSpec) {
        self.kinds.extend(deal.kinds);
        self.dice.extend(deal.dice);
        self.dealers.push(deal.dealer);
        for index in (0..spec.game.hands.len()).take_while(|_| spec.has_players) {
            let start = self.names.len();
            self.names += deal.player(index).unwrap_or_default();
            self.players.push(start..self.names.len());
        }
    }

    fn record_deals(&self, spec: &LogSpec, dealer_name: &str, scorer: &mut Scorer, audit: &mut Audit) {
        let deals = self.kinds.chunks(audit.layout().dealt()).zip(&self.dealers);
        for (index, (kinds, dealer)) in deals.enumerate() {
            let dice = &self.dice[index * spec.game.dice_count..][..spec.game.dice_count];
            let find_player = |hand_index: usize| {
                let range = self.players.get(index * spec.game.hands.len() + hand_index)?;
                Some(&self.names[range.clone()]).filter(|name| !name.is_empty())
            };
            let result = scorer.record_deal(audit, kinds, dice, find_player);
            let result =
                result.and_then(|()| dealer.map_or(Ok(()), |dealer| scorer.record_dealer(audit, dealer, dealer_name)));
            result.expect("read_deals validates each deal against the spec that the layout comes from");
        }
    }
}

/// Reads `logs` as `spec` describes them, and runs every test that applies.
///
/// # Errors
/// If the log is malformed, has under 30 deals, has a [second reading](LogSpec::ambiguity) with another verdict, or
/// fails tests that its hands would fail under a fair dealer too, because the bidding selected them.
pub fn audit_logs(logs: Logs<'_>, spec: &LogSpec, options: AuditOptions) -> Result<LogReport, LogError> {
    let language = options.language;
    let (findings, summary) = match &spec.structure {
        Structure::Tally(counts) => {
            let findings = Findings::from_counts(spec.game.to_layout(language).language(language), counts);
            (findings.map_err(|error| Problem::from_syntax("tally", error))?, ReadSummary::default())
        }
        _ => audit_deals(logs, spec, options)?,
    };
    let report = findings.report(options.alpha);
    if let Some(problem) = if report.verdict == Verdict::Biased { &spec.selection_bias } else { &spec.ambiguity } {
        return Err(problem.clone().into());
    }
    let notes = [spec.describe(language), summary.describe(language)].concat();
    Ok(LogReport { report, summary, notes })
}

fn audit_deals(logs: Logs<'_>, spec: &LogSpec, options: AuditOptions) -> Result<(Findings, ReadSummary)> {
    let mut scorer = Scorer::new(&spec.game);
    let mut layout = scorer.to_layout(options.language).language(options.language);
    if spec.slots.iter().any(SlotSpec::is_partial) {
        layout = layout.partial_deals();
    }
    let mut audit =
        Audit::new(if spec.is_out_of_order { layout.out_of_order() } else { layout }).map_err(Problem::from)?;
    let record_batch =
        |batch: Batch| batch.record_deals(spec, phrases::DEALER.get(options.language), &mut scorer, &mut audit);
    let read_batches = |consume_batch: &mut dyn FnMut(Batch)| {
        let mut batch = Batch::default();
        let summary = read_deals(logs, spec, |deal| {
            batch.push_deal(&deal, spec);
            if batch.kinds.len() + batch.names.len() >= BATCH_ITEMS {
                consume_batch(std::mem::take(&mut batch));
            }
        });
        consume_batch(batch);
        summary
    };
    // The reading thread runs the tests itself if no second thread is requested, or if it cannot start.
    let record_batch = Mutex::new(record_batch);
    let record_locked = |batch| record_batch.lock().unwrap_or_else(PoisonError::into_inner)(batch);
    let summary = std::thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(4);
        let record_batches = || receiver.into_iter().for_each(record_locked);
        if options.use_second_thread && std::thread::Builder::new().spawn_scoped(scope, record_batches).is_ok() {
            // Sending fails only after the testing thread has panicked, which the scope reports.
            read_batches(&mut |batch| drop(sender.send(batch)))
        } else {
            read_batches(&mut |batch| record_locked(batch))
        }
    })?;
    Ok((audit.finish().map_err(|error| Problem::TooFewDeals(error.deals))?, summary))
}
