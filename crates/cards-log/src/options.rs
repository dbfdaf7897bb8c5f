//! The options that override inference.

use std::ops::RangeInclusive;
use std::str::FromStr;

use deck_audit::MAX_ITEMS;
use deck_display::text::Quoted;
use itertools::Itertools;

use crate::error::Problem;

/// The format of a log. It parses from and prints as its name in kebab case, such as `tenhou-xml`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray
)]
#[strum(serialize_all = "kebab-case")]
#[strum(parse_err_ty = deck_core::UnknownName, parse_err_fn = deck_core::UnknownName::among::<Self>)]
#[non_exhaustive]
pub enum Format {
    /// Lines of cards with any text around them.
    Text,
    /// Columns that are separated by spaces.
    Columns,
    /// Columns that are separated by a comma, semicolon, tab or vertical bar.
    Csv,
    /// JSON records, in any indentation.
    Json,
    /// A label and a count on each line.
    Tally,
    /// The hand histories of poker sites.
    HandHistory,
    /// Poker Hand History files.
    Phh,
    /// Portable Bridge Notation.
    Pbn,
    /// Tenhou's `mjlog` records.
    TenhouXml,
    /// The JSON records of Tenhou's viewer.
    TenhouJson,
    /// The mjai protocol, with one event on each line.
    Mjai,
}

/// Overrides for [`infer_spec`](crate::infer_spec). The default infers everything from the log.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LogOptions {
    /// The format.
    pub format: Option<Format>,
    /// The delimiter of a CSV log.
    pub delimiter: Option<u8>,
    /// The columns or JSON fields that hold cards.
    pub columns: Option<Columns>,
    /// The columns whose values together identify a deal.
    pub deal_column: Option<Columns>,
    /// The columns that name players.
    pub player_column: Option<Columns>,
    /// The number of lines in each deal.
    pub rows_per_deal: Option<usize>,
    /// Disables deduplication, so that a repeated deal is counted even under the same deal number.
    pub keep_repeats: bool,
    /// The deck: a pack, a mahjong preset, a number of cards, a range of numbers, or a list of cards.
    pub deck: Option<String>,
    /// The number of such decks that are shuffled together.
    pub copies: Option<usize>,
    /// The size of each hand in a deal.
    pub hands: Option<Vec<usize>>,
    /// The hands that were rearranged before they were logged. All others are in the order dealt.
    pub sorted_hands: Option<Columns>,
    /// For a tally, the number of cards in each hand that was counted.
    pub hand_size: Option<usize>,
}

impl LogOptions {
    pub(crate) fn validate(&self) -> Result<(), Problem> {
        let counts = [self.copies, self.rows_per_deal, self.hand_size].into_iter().flatten();
        let is_valid = counts.chain(self.hands.iter().flatten().copied()).all(|count| (1..=MAX_ITEMS).contains(&count));
        let message = "copies, rows_per_deal, hands and hand_size must be from 1 to 1,024";
        if is_valid { Ok(()) } else { Err(Problem::from_syntax("option", message)) }
    }
}

/// A selection of columns or hands by 1-based number, range or name, as in `2-53`, `3-` or `north,south`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns(pub(crate) Vec<Selector>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Selector {
    Numbers(RangeInclusive<usize>),
    Name(String),
}

impl Selector {
    /// Tests the column with `index` and `name`. A name selector matches any whole segments of a JSON path.
    pub(crate) fn matches(&self, index: usize, name: &str) -> bool {
        match self {
            Self::Numbers(numbers) => numbers.contains(&(index + 1)),
            Self::Name(selected) => {
                format!(".{name}.").to_lowercase().contains(&format!(".{selected}.").to_lowercase())
            }
        }
    }
}

impl std::fmt::Display for Selector {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Numbers(numbers) => numbers.start().fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

impl Columns {
    /// Selects everything. [`default`](Self::default) selects nothing.
    pub fn all() -> Self {
        Self(vec![Selector::Numbers(1..=usize::MAX)])
    }

    pub(crate) fn contains(&self, index: usize, name: &str) -> bool {
        self.0.iter().any(|selector| selector.matches(index, name))
    }
}

/// Formats ascending 0-based `indices` as 1-based ranges, as in `1,3-5`.
pub(crate) fn format_ranges(indices: &[usize]) -> String {
    let format_range = |run: &[usize]| [run[0] + 1, run[run.len() - 1] + 1].iter().dedup().join("-");
    indices.chunk_by(|a, b| a + 1 == *b).map(format_range).join(",")
}

/// The error for text that does not parse as [`Columns`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a column; write numbers from 1, ascending ranges or names, as in 2-53 or 3,5,7-", Quoted(.0))]
pub struct ParseColumnsError(String);

impl FromStr for Columns {
    type Err = ParseColumnsError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse_selector = |text: &str| {
            if text.contains(|c: char| !c.is_ascii_digit() && c != '-') {
                return Some(Selector::Name(text.into()));
            }
            let (first, last) = text.split_once('-').unwrap_or((text, text));
            let numbers = first.parse().ok()?..=if last.is_empty() { usize::MAX } else { last.parse().ok()? };
            (*numbers.start() > 0 && !numbers.is_empty()).then_some(Selector::Numbers(numbers))
        };
        let selectors = text.split(',').map(|text| parse_selector(text.trim()).ok_or(ParseColumnsError(text.into())));
        selectors.collect::<Result<_, _>>().map(Self)
    }
}
