//! `cards audit`.

use std::io::{self, Read};

use anyhow::{Result, anyhow};
use cards_log::{AuditOptions, Language, LogError, Logs, Problem, Verdict, audit_logs, infer_spec};
use itertools::Itertools;

use crate::args::audit::AuditArgs;
use crate::args::output::Format;
use crate::error::Outcome;
use crate::input::source::Source;
use crate::output::audit::{format_command, write_audit};
use crate::output::progress::Progress;
use crate::output::writer::Output;

pub fn run(args: AuditArgs, output: &mut Output) -> Result<Outcome> {
    let mut audit_options = AuditOptions::default();
    audit_options.alpha = args.alpha;
    audit_options.language = if output.format == Format::Json { Language::English } else { output.style.language() };
    audit_options.use_second_thread = true;

    let progress = Progress::new(None, "bytes");
    let paths = if args.files.is_empty() { vec!["-".into()] } else { args.files };
    let inputs = paths.iter().map(|path| {
        let source = Source::open(Some(path)).map_err(|error| io::Error::other(error.root_cause().to_string()));
        let name = if path.as_os_str() == "-" { String::new() } else { path.display().to_string() };
        (name, source.map(|source| ProgressReader { reader: source.reader, progress: &progress }))
    });
    let logs = Logs::new(inputs)?;
    let spec = infer_spec(&logs, &args.layout.into()).map_err(add_commands)?;
    let log = audit_logs(logs, &spec, audit_options).map_err(add_commands)?;
    drop(progress);
    write_audit(&log, &spec, output)?;
    Ok(if log.report.verdict == Verdict::Biased { Outcome::CheckFailed } else { Outcome::Success })
}

/// Appends a whole command for each reading of an ambiguous log.
fn add_commands(error: LogError) -> anyhow::Error {
    let Problem::Ambiguous { readings, .. } = &error.problem else { return error.into() };
    let arguments = std::env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned()).collect_vec();
    let mut commands = readings.iter().map(|reading| {
        format!("If {}:\n  cards {}", reading.assertion, format_command(arguments.iter().chain(&reading.arguments)))
    });
    anyhow!("the log is ambiguous: {error}.\n{}", commands.join("\n"))
}

struct ProgressReader<'a, R> {
    reader: R,
    progress: &'a Progress,
}

impl<R: Read> Read for ProgressReader<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.reader.read(buffer)?;
        self.progress.advance(length as u64);
        Ok(length)
    }
}
