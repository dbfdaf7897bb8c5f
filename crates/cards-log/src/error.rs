//! The errors that prevent a verdict on a log.

use std::fmt;

use deck_audit::{LayoutError, MAX_ITEMS};
use deck_display::text::{Escaped, Quoted};

/// The error for a log that is unreadable, malformed, ambiguous or too short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct LogError {
    /// The name of the input that caused the error, if the error is specific to a named input.
    pub file: Option<String>,
    /// The 1-based number of the line that caused the error, if the error is specific to a line.
    pub line: Option<u64>,
    /// The cause of the error.
    pub problem: Problem,
}

impl fmt::Display for LogError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.file.iter().try_for_each(|file| write!(f, "{}: ", Escaped(file)))?;
        self.line.iter().try_for_each(|line| write!(f, "line {line}: "))?;
        self.problem.fmt(f)
    }
}

/// One interpretation of an ambiguous log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The command-line arguments that select this reading.
    pub arguments: Vec<String>,
    /// The assertion about the log that the user makes by selecting this reading.
    pub assertion: &'static str,
}

impl Reading {
    pub(crate) fn new(arguments: &[&str], assertion: &'static str) -> Self {
        Self { arguments: arguments.iter().map(|&argument| argument.into()).collect(), assertion }
    }
}

/// The cause of a [`LogError`]. Messages name the fields of [`LogOptions`](crate::LogOptions) as command-line options.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Problem {
    #[error("cannot read the log: {}", Escaped(.0))]
    Io(String),
    #[error("an audit needs at least 30 deals, and the log has {0}")]
    TooFewDeals(u64),
    #[error("the layout is inferred from at most 4 MiB, which is the limit, and the first 4 MiB hold under 30 deals")]
    SparseSample,
    #[error("unsupported log format: {0}")]
    UnknownFormat(&'static str),
    #[error("invalid {format}: {}", Escaped(.message))]
    Syntax { format: &'static str, message: String },
    #[error("the text is not UTF-8 or UTF-16; save the log as UTF-8")]
    Encoding,
    #[error("{} is not a card", Quoted(.0))]
    UnknownLabel(String),
    #[error("{} is not in the deck; if it belongs there, give the whole deck with --deck", Quoted(.0))]
    NotInDeck(String),
    #[error("the deal holds {} too often: the deck has {copies}; check that the log is undamaged, that every column \
             read holds dealt cards (--columns), and that its lines form one deal (--rows-per-deal)", Quoted(.label))]
    Repeated { label: String, copies: usize },
    #[error(
        "cards repeat within a deal, but the log does not fit a number of equal packs; select the columns that \
             come from one deck with --columns"
    )]
    UnknownCopies,
    #[error("the deck changes here: {} is dealt only {side} this line; audit each part separately", Quoted(.label))]
    DeckChange { label: String, side: &'static str },
    #[error("the deck changes here from {from} to {to}; audit each part separately")]
    GameChange { from: String, to: String },
    #[error("expected {expected} cards in {hand}, as in the other deals, found {found}")]
    HandSize { hand: String, expected: usize, found: usize },
    #[error("expected {0} dice, each from 1 to 6")]
    Dice(usize),
    #[error("the log has more {subject} than the limit of {limit}; select the columns that hold cards with --columns")]
    TooMany { subject: &'static str, limit: usize },
    #[error("a line or record is longer than the limit of 16 MiB")]
    TooLong,
    #[error("the log is not a blind sample: {0}; log every hand as it was dealt, before any bid or play")]
    NotBlind(&'static str),
    #[error("{question}")]
    Ambiguous { question: String, readings: Vec<Reading> },
    #[error("{} is not a deck; give standard, jokers, short, a mahjong preset, a number of cards, a range such as \
             1-69, or a list of the cards", Quoted(.0))]
    UnknownDeck(String),
    #[error("column {} reads as cards, but was not selected; select the columns with --columns", Quoted(.0))]
    UnexpectedColumn(String),
    #[error("there is no column or field {}", Quoted(.0))]
    NoSuchColumn(String),
    #[error("--hands adds up to {declared} cards, but a deal has {found}")]
    Hands { declared: usize, found: usize },
    #[error(transparent)]
    Layout(#[from] LayoutError),
}

impl Problem {
    pub(crate) fn at_line(self, line: u64) -> LogError {
        LogError { file: None, line: Some(line), problem: self }
    }

    pub(crate) fn from_syntax(format: &'static str, message: impl ToString) -> Self {
        Self::Syntax { format, message: message.to_string() }
    }

    /// Creates the error for a count of `subject` that exceeds `MAX_ITEMS`.
    pub(crate) fn from_item_limit(subject: &'static str) -> Self {
        Self::TooMany { subject, limit: MAX_ITEMS }
    }

    pub(crate) fn from_label(label: &str) -> Self {
        if label.contains(char::REPLACEMENT_CHARACTER) { Self::Encoding } else { Self::UnknownLabel(label.into()) }
    }

    pub(crate) fn from_readings(question: impl Into<String>, readings: [Reading; 2]) -> Self {
        Self::Ambiguous { question: question.into(), readings: readings.into() }
    }
}

impl LogError {
    /// Sets `line`, unless the error already has a line number.
    pub(crate) fn or_at_line(self, line: u64) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }

    pub(crate) fn in_file(self, name: &str) -> Self {
        Self { file: self.file.or_else(|| (!name.is_empty()).then(|| name.into())), ..self }
    }
}

impl From<Problem> for LogError {
    fn from(problem: Problem) -> Self {
        Self { file: None, line: None, problem }
    }
}

impl From<std::io::Error> for LogError {
    fn from(error: std::io::Error) -> Self {
        Problem::Io(error.to_string()).into()
    }
}

pub(crate) type Result<T = (), E = LogError> = std::result::Result<T, E>;
