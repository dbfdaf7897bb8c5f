//! `cards mahjong`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use mahjong_tiles::{Suit, Tiles};

use crate::args::dealing::{DealArgs, MahjongTermsArgs};
use crate::args::mahjong_score::ScoreArgs;
use crate::args::shared::MahjongRulesArg;

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Build and break the wall, and deal the hands
    #[command(after_help = "Examples:
  cards mahjong deal
  cards mahjong deal --rules mcr --dealer south --lang zh
  cards mahjong deal --rules club.toml --seed 7 --count 100 --format json")]
    Deal(DealArgs<MahjongTermsArgs>),
    Rules(RulesArgs),
    #[command(alias = "analyse")]
    Analyze(AnalyzeArgs),
    Score(ScoreArgs),
}

/// List the preset rules, or print one as a file to edit
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  cards mahjong rules
  cards mahjong rules riichi > club.toml
  cards mahjong deal --rules club.toml")]
pub struct RulesArgs {
    /// A preset, or a rules file to check and print in full
    #[arg(value_name = "NAME|FILE")]
    pub rules: Option<PathBuf>,
}

/// Find a hand's shanten, its useful tiles or best discards, and how it wins
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  cards mahjong analyze 1123456m23789p55s
  cards mahjong analyze --rules riichi 123m456p789s1122z --seen 1z
  cards mahjong analyze --rules mcr 147m258p369s东 --melds 中中中
  cards mahjong analyze --rules riichi '35m234p567s77z [4444m]'
  cards mahjong deal --rules mcr --format json | cards mahjong analyze
  cards mahjong analyze --rules taiwan --format json < hands.txt

Shanten is the number of draws from a ready hand: 0 is ready, and -1 is complete.")]
pub struct AnalyzeArgs {
    /// The concealed tiles, and any declared melds in brackets
    /// [default: a hand or a JSON deal from each line of standard input]
    pub hand: Vec<String>,
    #[command(flatten)]
    pub rules: MahjongRulesArg,
    /// The suit that the hand must win without, under Sichuan rules: m, p or s [default: the best one]
    #[arg(long, value_name = "SUIT")]
    pub void: Option<Suit>,
    /// Declared melds, such as 555p or '123m 7777z'; a space ends a meld; repeatable
    #[arg(long, value_name = "TILES")]
    pub melds: Vec<String>,
    /// Other visible tiles: discards, indicators and other players' melds; repeatable
    #[arg(long, value_name = "TILES")]
    pub seen: Vec<Tiles>,
}
