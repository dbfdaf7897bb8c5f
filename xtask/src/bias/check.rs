//! `cargo xtask bias-check`: audits every dealing path, and verifies that the audit detects flawed dealers.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use deck_audit::{Alpha, Audit, MIN_DEALS, Report, Verdict};
use deck_core::{Generator, Seed, par_map_reduce};
use indicatif::ProgressBar;
use itertools::{Itertools, iproduct};
use rayon::prelude::*;
use serde::Serialize;
use strum::VariantArray;

use super::flaws::{FLAWS, Flaw};
use super::game_paths::list_game_paths;
use super::path::{DealMode, DealRequest, DealingPath};
use super::progress::create_progress_bar;
use super::shuffle_paths::list_shuffle_paths;

/// The probability that a run with a new seed fails any path, if all paths are fair.
const TOTAL_ALPHA: f64 = 0.001;

/// A longer audit is divided among threads.
const MAX_DEALS_PER_TASK: u64 = 1 << 15;

/// Audit every dealing path, and check that the audit detects flawed dealers
#[derive(Debug, Args)]
pub struct CheckArgs {
    /// Run only the rows whose names contain this text, such as mahjong or flaw/
    #[arg(default_value = "", hide_default_value = true)]
    filter: String,
    /// The number of deals in each audit; flaws that need over four times as many are skipped
    #[arg(long = "deals", value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(MIN_DEALS..1 << 48))]
    deal_count: u64,
    /// A number, a phrase or 64 hex digits
    #[arg(long, default_value = "1")]
    seed: Seed,
    /// Print one JSON object for each audit
    #[arg(long)]
    json: bool,
    /// Also write the card-by-position heat map of each audit to this directory
    #[arg(long = "heat-maps", value_name = "DIR")]
    heat_map_directory: Option<PathBuf>,
}

/// The generator and the mode of one audit of a dealing path.
#[derive(Clone, Copy, PartialEq, Serialize)]
struct DealConfig {
    #[serde(rename = "rng", serialize_with = "serialize_generator")]
    generator: Generator,
    #[serde(rename = "way")]
    mode: DealMode,
}

fn serialize_generator<S: serde::Serializer>(generator: &Generator, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(generator)
}

fn list_configs(modes: &[DealMode]) -> impl Iterator<Item = DealConfig> {
    iproduct!(Generator::VARIANTS, modes).map(|(&generator, &mode)| DealConfig { generator, mode })
}

enum Job<'a> {
    Fair { path: &'a DealingPath, config: DealConfig, deal_count: u64 },
    Flawed(&'a Flaw),
}

#[derive(Serialize)]
struct JobResult {
    name: String,
    /// `None` for a flawed dealer.
    #[serde(flatten)]
    config: Option<DealConfig>,
    /// Whether the report has the expected verdict.
    #[serde(rename = "ok")]
    is_expected: bool,
    #[serde(flatten)]
    report: Report,
}

impl JobResult {
    fn format_label(&self) -> String {
        match self.config {
            Some(DealConfig { generator, mode }) => format!("{} {generator} {mode}", self.name),
            None => self.name.clone(),
        }
    }

    fn write_heat_map(&self, output_directory: &Path) -> Result<()> {
        let label = self.format_label();
        let title = format!("{label}, {} deals: {}", self.report.deals, self.report.verdict);
        let path = output_directory.join(label.replace(|c: char| !c.is_alphanumeric(), "-") + ".svg");
        fs::write(&path, self.report.positions.heat_map(&title)).with_context(|| format!("cannot write {path:?}"))
    }
}

impl Job<'_> {
    fn name(&self) -> String {
        match self {
            Self::Fair { path, .. } => path.name.clone(),
            Self::Flawed(flaw) => format!("flaw/{}", flaw.name),
        }
    }

    fn deal_count(&self) -> u64 {
        match *self {
            Self::Fair { deal_count, .. } | Self::Flawed(&Flaw { deal_count, .. }) => deal_count,
        }
    }

    fn run(&self, seed: &Seed, alpha: Alpha, progress_bar: &ProgressBar) -> Result<JobResult> {
        let name = self.name();
        match *self {
            Self::Fair { path, config, deal_count } => {
                let report = audit_path(path, seed, config, deal_count, progress_bar)?.report(alpha)?;
                let is_expected = report.verdict == Verdict::NoBiasFound && report.deals == deal_count;
                Ok(JobResult { name, config: Some(config), is_expected, report })
            }
            Self::Flawed(flaw) => {
                let report = flaw.start_audit(seed, 0)?.report_after(flaw.deal_count)?;
                progress_bar.inc(flaw.deal_count);
                Ok(JobResult { name, config: None, is_expected: flaw.is_detected(&report), report })
            }
        }
    }
}

fn audit_path(
    path: &DealingPath,
    seed: &Seed,
    config: DealConfig,
    deal_count: u64,
    progress_bar: &ProgressBar,
) -> Result<Audit> {
    let DealConfig { generator, mode } = config;
    let empty_audit = Audit::new(path.layout.clone())?;
    let audit_part = |deal_numbers: RangeInclusive<u64>| {
        let mut audit = empty_audit.part(*deal_numbers.start());
        let mut scorer = path.scorer.clone();
        let mut first_error = Ok(());
        (path.generate_deals)(
            &DealRequest { seed, purpose: &path.name, generator, mode, deal_numbers },
            &mut |kinds, dice| {
                if first_error.is_ok() {
                    first_error = match &mut scorer {
                        Some(scorer) => scorer.record_deal(&mut audit, kinds, dice, |_| None),
                        None => audit.record_with_dice(kinds, dice),
                    };
                }
            },
        );
        progress_bar.inc(audit.deals());
        first_error
            .map(|()| audit)
            .with_context(|| format!("{} {generator} {mode} produced an invalid deal", path.name))
    };
    par_map_reduce(0..deal_count, MAX_DEALS_PER_TASK, audit_part, |earlier, later| {
        let mut audit = earlier?;
        audit.merge(later?)?;
        Ok(audit)
    })
}

pub fn run(args: &CheckArgs) -> Result<()> {
    let paths = list_shuffle_paths().into_iter().chain(list_game_paths()?).collect_vec();
    let mut jobs = Vec::new();
    for path in &paths {
        let deal_count = ((args.deal_count as f64 * path.sample_multiplier) as u64).max(MIN_DEALS);
        jobs.extend(list_configs(path.modes).map(|config| Job::Fair { path, config, deal_count }));
    }
    let alpha = Alpha::new(TOTAL_ALPHA / jobs.len() as f64)?;
    jobs.extend(FLAWS.iter().filter(|flaw| flaw.deal_count <= 4 * args.deal_count).map(Job::Flawed));
    jobs.retain(|job| job.name().contains(&args.filter));
    ensure!(
        !jobs.is_empty(),
        "no row name contains {:?} at {} deals; omit the filter to run all rows",
        args.filter,
        args.deal_count
    );
    if let Some(directory) = &args.heat_map_directory {
        fs::create_dir_all(directory).with_context(|| format!("cannot create directory {directory:?}"))?;
    }

    let progress_bar = create_progress_bar(jobs.iter().map(Job::deal_count).sum(), "deals");
    let results: Result<Vec<_>> =
        jobs.par_iter().with_max_len(1).map(|job| job.run(&args.seed, alpha, &progress_bar)).collect();
    progress_bar.finish_and_clear();
    let results = results?;

    if let Some(directory) = &args.heat_map_directory {
        results.iter().try_for_each(|result| result.write_heat_map(directory))?;
    }
    if args.json {
        results.iter().try_for_each(|result| serde_json::to_string(result).map(|line| println!("{line}")))?;
    } else {
        print_table(&results, alpha);
    }
    let failures = results.iter().filter(|result| !result.is_expected).collect_vec();
    failures.iter().for_each(|result| eprintln!("{}: {}", result.format_label(), result.report));
    ensure!(failures.is_empty(), "{} of {} audits had an unexpected result", failures.len(), results.len());
    Ok(())
}

fn print_table(results: &[JobResult], alpha: Alpha) {
    let configs = list_configs(DealMode::VARIANTS).collect_vec();
    println!("{:46}{}", "", configs.iter().map(|config| format!("{:>9}", config.generator.to_string())).join(""));
    println!(
        "{:25}{:>10}  {:9}{}",
        "",
        "deals",
        "result",
        configs.iter().map(|config| format!("{:>9}", config.mode)).join("")
    );
    for row in results.chunk_by(|a, b| a.name == b.name) {
        let format_p_value = |&config: &DealConfig| match row.iter().find(|result| result.config == Some(config)) {
            Some(result) if result.report.p_value < 0.001 => format!("{:>9.0e}", result.report.p_value),
            Some(result) => format!("{:>9.3}", result.report.p_value),
            None => format!("{:>9}", "-"),
        };
        let JobResult { name, config, report, .. } = &row[0];
        let is_expected = row.iter().all(|result| result.is_expected);
        let (status, detail) = match config {
            Some(_) => (if is_expected { "passed" } else { "BIASED" }, configs.iter().map(format_p_value).join("")),
            None => (
                if is_expected { "detected" } else { "WRONG" },
                report.failures().first().map_or("no test failed".into(), |test| format!("by {}", test.name)),
            ),
        };
        println!("{name:25}{:>10}  {status:9}{detail}", report.deals);
    }
    println!("\nEach figure is the p-value of all tests of one audit, which fails below {:.1e}.", alpha.get());
    println!("A dash marks a mode that the path does not have.");
}
