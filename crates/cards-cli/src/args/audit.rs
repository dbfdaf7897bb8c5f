//! `cards audit`.

use std::path::PathBuf;

use cards_log::{Alpha, Columns, Format, LogOptions};
use clap::{ArgAction, Args};

use crate::args::shared::create_enum_parser;

/// Look for bias in logs of deals, from any dealer
#[derive(Debug, Args)]
#[command(
    args_override_self = true,
    after_help = "A log may be text, CSV, JSON, a tally, a poker hand history, PHH, PBN, a Tenhou record or mjai.

Examples:
  cards shuffle --count 10000 | cards audit
  cards audit monday.pbn tuesday.pbn
  cards audit --hands 17,17,17,3 doudizhu.txt
  cards audit --deck standard --columns 3-7 hands.csv"
)]
pub struct AuditArgs {
    /// The logs, all in one layout [default: standard input]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The greatest probability of calling a fair dealer biased, for all tests together
    #[arg(long, default_value_t, allow_negative_numbers = true)]
    pub alpha: Alpha,
    #[command(flatten)]
    pub layout: LayoutArgs,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Layout [default: what the log states]")]
pub struct LayoutArgs {
    /// The format of the logs
    #[arg(long, value_name = "FORMAT", value_parser = create_enum_parser::<Format>())]
    pub log_format: Option<Format>,
    /// The delimiter of a CSV log: one character, or "tab"
    #[arg(long, value_name = "CHAR", value_parser = parse_delimiter)]
    pub delimiter: Option<u8>,
    /// The columns or JSON fields that hold cards, by number or name, as in 3-7 or north,south
    #[arg(long, value_name = "LIST")]
    pub columns: Option<Columns>,
    /// The columns whose values identify a deal that has several lines
    #[arg(long, value_name = "LIST")]
    pub deal_column: Option<Columns>,
    /// The columns that name the players, one for each hand in a line
    #[arg(long, value_name = "LIST")]
    pub player_column: Option<Columns>,
    /// The number of lines in each deal
    #[arg(long, value_name = "N", value_parser = parse_count)]
    pub rows_per_deal: Option<usize>,
    /// Count a deal each time it appears, even under the same deal number
    #[arg(long)]
    pub keep_repeats: bool,
    /// A pack such as standard or 36, a mahjong preset, a number of cards, a range such as 1-69, or a list of cards
    #[arg(long)]
    pub deck: Option<String>,
    /// The number of such decks that are shuffled together
    #[arg(long, value_name = "N", value_parser = parse_count)]
    pub copies: Option<usize>,
    /// The size of each hand in a deal, as in 17,17,17,3
    #[arg(long, value_name = "SIZES", value_delimiter = ',', value_parser = parse_count, action = ArgAction::Set)]
    pub hands: Option<Vec<usize>>,
    /// Test each hand as a set, even if it does not look sorted
    #[arg(long, group = "order")]
    pub sorted: bool,
    /// Test these hands as sets, by number from 1, and the others as dealt
    #[arg(long, value_name = "LIST", group = "order")]
    pub sorted_hands: Option<Columns>,
    /// Test the order of each hand, even if it looks sorted
    #[arg(long, group = "order")]
    pub as_dealt: bool,
    /// For a tally, the number of cards in each hand that was counted
    #[arg(long, value_name = "N", value_parser = parse_count)]
    pub hand_size: Option<usize>,
}

impl From<LayoutArgs> for LogOptions {
    fn from(args: LayoutArgs) -> Self {
        let mut options = Self::default();
        options.format = args.log_format;
        options.delimiter = args.delimiter;
        options.columns = args.columns;
        options.deal_column = args.deal_column;
        options.player_column = args.player_column;
        options.rows_per_deal = args.rows_per_deal;
        options.keep_repeats = args.keep_repeats;
        options.deck = args.deck;
        options.copies = args.copies;
        options.hands = args.hands;
        options.sorted_hands =
            args.sorted_hands.or(args.sorted.then(Columns::all)).or(args.as_dealt.then(Columns::default));
        options.hand_size = args.hand_size;
        options
    }
}

fn parse_count(text: &str) -> Result<usize, &'static str> {
    let count = text.parse().ok().filter(|count| (1..=deck_audit::MAX_ITEMS).contains(count));
    count.ok_or("expected an integer from 1 to 1,024")
}

fn parse_delimiter(text: &str) -> Result<u8, &'static str> {
    match text.as_bytes() {
        b"tab" | b"\\t" => Ok(b'\t'),
        &[byte] => Ok(byte),
        _ => Err("expected one ASCII character, or \"tab\""),
    }
}
