//! `cards mahjong score`.

use std::num::ParseIntError;
use std::path::PathBuf;

use clap::Args;
use mahjong_game::riichi::RuleSet;
use mahjong_game::{Suit, Tile, Tiles, Wind, sichuan};

use crate::args::shared::create_enum_parser;

/// Score a winning hand: its patterns, and who pays what
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  cards mahjong score 1122m3344557777p --win 2m --self-draw
  cards mahjong score --rules riichi 234m456p23467888s --win 2s --riichi --dora 7s
  cards mahjong score --rules mcr '123m456p789s11z [777z]' --win 4p --lang zh
  cards mahjong score --rules riichi --format json < wins.txt

On standard input, options after a hand apply to that line alone: 234m456p23467888s --win 2s --riichi")]
pub struct ScoreArgs {
    /// The concealed tiles, with the winning tile among them [default: one hand from each line of standard input]
    pub hand: Vec<String>,
    #[command(flatten)]
    pub options: WinOptions,
}

#[derive(Clone, Debug, Args)]
pub struct WinOptions {
    /// The winning tile; required here, or on each line of standard input
    #[arg(long, value_name = "TILE")]
    pub win: Option<Tile>,
    /// sichuan, mcr, riichi, sanma, or a rules file of one of them [default: sichuan]
    #[arg(long, value_name = "NAME|FILE")]
    pub rules: Option<PathBuf>,
    /// An open chow, pung or kong; repeatable
    #[arg(long, value_name = "TILES")]
    pub melds: Vec<String>,
    /// A concealed kong; repeatable
    #[arg(long, value_name = "TILES")]
    pub concealed_kong: Vec<String>,
    /// The winner drew the winning tile instead of claiming it
    #[arg(long)]
    pub self_draw: bool,
    /// The winner's seat; east deals
    #[arg(long, value_name = "WIND", default_value = "south")]
    pub seat: Wind,
    /// The round wind
    #[arg(long, value_name = "WIND", default_value = "east")]
    pub round: Wind,
    /// The winning tile is the last draw or the last discard
    #[arg(long)]
    pub last_tile: bool,
    /// The winning tile is the replacement for a kong or, under Sichuan rules, the discard after one
    #[arg(long)]
    pub after_kong: bool,
    /// The winning tile was being added to another player's pung
    #[arg(long)]
    pub robbing_kong: bool,
    /// The winner has not yet discarded, and nobody has declared a meld
    #[arg(long)]
    pub first_turn: bool,
    #[command(flatten)]
    pub riichi: RiichiOptions,
    #[command(flatten)]
    pub mcr: McrOptions,
    #[command(flatten)]
    pub sichuan: SichuanOptions,
}

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Riichi and sanma")]
pub struct RiichiOptions {
    /// The winner declared riichi
    #[arg(long)]
    pub riichi: bool,
    /// The winner declared riichi on the first discard
    #[arg(long)]
    pub double_riichi: bool,
    /// The win came within one uninterrupted turn of the riichi
    #[arg(long)]
    pub ippatsu: bool,
    /// The dora indicators; repeatable
    #[arg(long, value_name = "TILES")]
    pub dora: Vec<Tiles>,
    /// The ura-dora indicators; repeatable
    #[arg(long, value_name = "TILES")]
    pub ura: Vec<Tiles>,
    /// The number of honba counters
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub honba: u16,
    /// The number of riichi sticks that the winner collects
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub sticks: u16,
    /// The number of norths set aside, in sanma
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub norths: u8,
    /// The rule set whose options apply [default: tenhou]
    #[arg(long, value_name = "NAME", value_parser = create_enum_parser::<RuleSet>())]
    pub rule_set: Option<RuleSet>,
    /// Tanyao counts only in a closed hand
    #[arg(long)]
    pub no_open_tanyao: bool,
}

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "MCR")]
pub struct McrOptions {
    /// The other three copies of the winning tile are visible
    #[arg(long)]
    pub fourth_tile: bool,
    /// The number of flowers set aside
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub flowers: u8,
}

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Sichuan")]
pub struct SichuanOptions {
    /// The highest number of fan that is paid for [default: 3]
    #[arg(long, value_name = "N|none", value_parser = parse_cap)]
    pub cap: Option<sichuan::Rules>,
    /// The winner's void suit: m, p or s [default: any suit that the hand lacks]
    #[arg(long, value_name = "SUIT")]
    pub void: Option<Suit>,
    /// The number of players who have already won, and do not pay for a self-draw
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub earlier_winners: u8,
}

fn parse_cap(text: &str) -> Result<sichuan::Rules, ParseIntError> {
    Ok(sichuan::Rules::with_fan_cap(if text == "none" { None } else { Some(text.parse()?) }))
}
