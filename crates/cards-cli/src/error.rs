//! Exit codes and error messages. Every message passes through here, so none can control the terminal or leak a seed.

use std::fmt::Display;
use std::io::{self, Write};

use cards_text::color::BAD;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use deck_display::text::Escaped;
use itertools::Itertools;

pub const WRITE_ERROR: &str = "cannot write the output";
const REDACTED: &str = "<hidden: may be a seed>";

/// The exit code of a command. Any error exits with `BadInput`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Success = 0,
    /// An audit found bias, or a log is not valid.
    CheckFailed = 1,
    BadInput = 2,
}

/// Prints the error that ended a command. A pipe that the reader closed, as `head` does, is not an error.
pub fn report_error(error: &anyhow::Error) -> Outcome {
    if is_broken_pipe(error) {
        return Outcome::Success;
    }
    print_error(format_args!("{error:#}"));
    Outcome::BadInput
}

pub fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Prints the error of a command line that did not parse, or the help that it requested.
pub fn report_usage_error(mut error: clap::Error) -> Outcome {
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        return match error.print() {
            Ok(()) if error.use_stderr() => Outcome::BadInput,
            Ok(()) => Outcome::Success,
            Err(cause) => report_error(&anyhow::Error::new(cause).context(WRITE_ERROR)),
        };
    }
    if let Some(ContextValue::String(argument)) = error.get(ContextKind::InvalidArg)
        && error.kind() == ErrorKind::UnknownArgument
        && list_arguments_after_seed().any(|word| word.starts_with(argument))
    {
        let suggestion = "quote a seed phrase, and write --seed=PHRASE if it starts with a hyphen";
        error.insert(ContextKind::InvalidArg, ContextValue::String(REDACTED.into()));
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![suggestion.into()]));
    }
    print_error(error.render().to_string().trim_start_matches("error: ").trim_end());
    Outcome::BadInput
}

/// Returns the arguments that would be part of a seed phrase if its quotes were omitted.
fn list_arguments_after_seed() -> impl Iterator<Item = String> {
    let args = std::env::args_os().map(|arg| arg.to_string_lossy().into_owned());
    args.skip_while(|arg| arg != "--seed" && !arg.starts_with("--seed="))
        .skip(1)
        .take_while(|arg| !arg.starts_with("--"))
}

/// Prints an error on standard error. A failure to do so cannot be reported anywhere, and the exit code remains.
pub fn print_error(message: impl Display) {
    let _ = print_notice(format_args!("{BAD}error:{BAD:#} {}", sanitize_message(message)));
}

/// Prints a line of trusted text on standard error.
pub fn print_notice(line: impl Display) -> io::Result<()> {
    anstream::stderr().write_all(format!("{line}\n").as_bytes())
}

/// Escapes control characters, and redacts long runs of hex digits, which may be a seed passed to the wrong option.
pub fn sanitize_message(message: impl Display) -> String {
    let message = message.to_string();
    let escaped = message.split('\n').map(Escaped).join("\n");
    let runs = escaped.chars().chunk_by(char::is_ascii_hexdigit);
    let redacted_runs = runs.into_iter().map(|(is_hex, run)| match String::from_iter(run) {
        run if is_hex && run.len() >= 32 => REDACTED.into(),
        run => run,
    });
    redacted_runs.collect()
}
