//! Options and value parsers that several commands share.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Result, ensure};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use cribbage_combos::Players;
use poker_cards::Rules;
use strum::VariantArray;

/// The seed is a string here, because clap would quote a value that it failed to parse.
#[derive(Args)]
pub struct SeedArgs {
    /// 64 hex digits, or a number or phrase; the same seed gives the same deals
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// Read the seed from a file, such as one from `cards seed --out`; unlike --seed, it stays out of the process list
    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    pub seed_file: Option<PathBuf>,
}

impl fmt::Debug for SeedArgs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SeedArgs").finish_non_exhaustive()
    }
}

#[derive(Debug, Args)]
pub struct MahjongRulesArg {
    /// sichuan, mcr, hongkong, riichi, sanma, taiwan, or a TOML file like those that `cards mahjong rules` prints
    /// [default: sichuan]
    #[arg(long, value_name = "NAME|FILE")]
    pub rules: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct ShortDeckArgs {
    /// In the short deck, rank three of a kind above a straight, as some rooms do
    #[arg(long)]
    pub trips_beat_straight: bool,
}

impl ShortDeckArgs {
    /// Applies these options to a game's default ranking.
    pub fn apply(&self, rules: Rules) -> Result<Rules> {
        ensure!(!self.trips_beat_straight || rules == Rules::Short, "--trips-beat-straight needs --game short");
        Ok(if self.trips_beat_straight { Rules::ShortTripsHigh } else { rules })
    }
}

/// Returns a parser for the variant names of a library's enum, which then appear in help, errors and completions.
pub fn create_enum_parser<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Copy + Into<&'static str> + FromStr<Err: Into<Box<dyn std::error::Error + Send + Sync>>>,
    T: Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&variant| variant.into())).try_map(|name| name.parse::<T>())
}

/// A value of an option, with its name and its help.
pub type Choice<T> = (T, &'static str, &'static str);

/// As [`create_enum_parser`], for values that each have a line of help.
pub fn create_choice_parser<T: Copy + Send + Sync>(choices: &'static [Choice<T>]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&(_, name, help)| PossibleValue::new(name).help(help))).map(|text| {
        choices.iter().find(|(_, name, _)| name.eq_ignore_ascii_case(&text)).expect("clap checked the name").0
    })
}

/// Parses an integer from `MIN` to `u64::MAX`. The error names both limits.
pub fn parse_integer<const MIN: u64>(text: &str) -> Result<u64, String> {
    let number = text.parse().ok().filter(|&number| number >= MIN);
    number.ok_or_else(|| format!("expected an integer from {MIN} to 2^64 - 1 ({})", u64::MAX))
}

pub fn parse_cribbage_players(text: &str) -> Result<Players, &'static str> {
    let count = text.parse::<usize>().ok();
    count.and_then(|count| count.try_into().ok()).ok_or("cribbage is for 2, 3 or 4 players")
}
