//! `cards cribbage`.

use clap::{Args, Subcommand};
use cribbage_combos::{Card, Players, Role};
use cribbage_game::Target;
use cribbage_game::player::{OpponentModel, PositionError, Scores};
use deck_display::text;

use crate::args::dealing::{CribbageTermsArgs, DealArgs};
use crate::args::shared::{
    Choice, SeedArgs, create_choice_parser, create_enum_parser, parse_cribbage_players, parse_integer,
};

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Deal the hands and cut the starter
    #[command(after_help = "Examples:
  cards cribbage deal
  cards cribbage deal --players 3 --seed 7 --count 10 --format json")]
    Deal(DealArgs<CribbageTermsArgs>),
    Combos(CombosArgs),
    Score(ScoreArgs),
    Discard(DiscardArgs),
    Peg(PegArgs),
    Hint(HintArgs),
    Play(PlayArgs),
}

/// List every way to keep some cards and discard the rest
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  cards cribbage combos As 5c 7h 8h 9d Js
  cards cribbage combos 2c 3c 4c 5c 6c --keep 3 --format json")]
pub struct CombosArgs {
    /// The cards to choose from [default: a hand from each line of standard input]
    pub cards: Vec<String>,
    /// The number of cards to keep; four are also scored, before the cut
    #[arg(long, value_name = "K", default_value_t = 4)]
    #[arg(value_parser = parse_integer::<1>, allow_negative_numbers = true)]
    pub keep: u64,
}

/// Count a hand or a crib aloud
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  cards cribbage score 5h 5c 5d Js 5s
  cards cribbage score 555J
  cards cribbage score 2h 4h 8h Qh --starter Kh --crib
  cards cribbage score --format json < hands.txt")]
pub struct ScoreArgs {
    /// Four cards, or five with the starter last [default: a hand from each line of standard input]
    pub cards: Vec<String>,
    /// The card that was cut; without it, four cards are counted alone
    #[arg(long, value_name = "CARD")]
    pub starter: Option<String>,
    /// Count as the crib, whose flush must include the starter
    #[arg(long)]
    pub crib: bool,
}

/// Rank the discards from the cards dealt
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  cards cribbage discard As 5c 7h 8h 9d Js
  cards cribbage discard 4h 5c 6d Jc Ks --players 4 --as pone
  cards cribbage discard As 5c 7h 8h 9d Js --as dealer --scores 113,117

Hand and Crib are means over every cut. Net is Hand plus your own crib, or minus theirs. Pegging is the mean of your \
points in the play minus theirs. The order is by Net or, with --scores, by the chance of winning the game.")]
pub struct DiscardArgs {
    /// The six cards dealt, or five when 3 or 4 play [default: a hand from each line of standard input]
    pub cards: Vec<String>,
    /// Advise only the dealer (or the dealer's partner), or only pone (anyone else) [default: both]
    #[arg(long = "as", value_name = "ROLE", value_parser = create_enum_parser::<Role>(), ignore_case = true)]
    pub role: Option<Role>,
    /// The number of players: 2, 3 or 4 [default: 2 for six cards, 3 for five]
    #[arg(long, value_name = "N", value_parser = parse_cribbage_players, allow_negative_numbers = true)]
    pub players: Option<Players>,
    /// How the other players discard
    #[arg(long, default_value = "skilled", value_parser = create_choice_parser(OPPONENT_MODELS), ignore_case = true)]
    pub opponent: OpponentModel,
    #[command(flatten)]
    pub board: BoardArgs,
}

const OPPONENT_MODELS: &[Choice<OpponentModel>] = &[
    (OpponentModel::Skilled, "skilled", "For the best net: good cards to their own crib, and poor cards to yours"),
    (OpponentModel::Uniform, "uniform", "At random"),
];

/// Score cards in the order that they were played
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  cards cribbage peg 4h 6c 5d 5s
  cards cribbage peg Tc Jd Qh go 7s 8s

Write `go` where nobody can play. It starts a new count, as does reaching 31.")]
pub struct PegArgs {
    /// The cards in order of play [default: a play from each line of standard input]
    pub cards: Vec<String>,
}

/// Rank the cards that you can play next, in a game for two
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  cards cribbage hint 4h 5c 6d Js --as pone
  cards cribbage hint 5h 9c Jd Kh --as dealer --played Ts --thrown '2c 3d' --starter 7s --scores 110,115

Net is the mean of your points minus theirs in the rest of the play.")]
pub struct HintArgs {
    /// The four cards that you kept, including any already played [default: a hand from each line of standard input]
    pub cards: Vec<String>,
    /// Your role; pone leads
    #[arg(long = "as", value_name = "ROLE", value_parser = create_enum_parser::<Role>(), ignore_case = true)]
    pub role: Role,
    /// Both players' cards so far, in order, with `go` where nobody could play
    #[arg(long, value_name = "CARDS", num_args = 1..)]
    pub played: Vec<String>,
    /// The two cards that you discarded to the crib
    #[arg(long, value_name = "CARDS", num_args = 1..=2)]
    pub thrown: Vec<String>,
    /// The card that was cut
    #[arg(long, value_name = "CARD")]
    pub starter: Option<Card>,
    #[command(flatten)]
    pub board: BoardArgs,
}

#[derive(Debug, Args)]
pub struct BoardArgs {
    /// Both current scores in a game for two; the choices are then ranked by the chance of winning
    #[arg(long, value_name = "MINE,THEIRS", value_parser = parse_scores, allow_hyphen_values = true)]
    scores: Option<[u8; 2]>,
    /// The score that wins: 121 or 61
    #[arg(long, value_name = "N", default_value = "121", value_parser = parse_target, requires = "scores")]
    target: Target,
}

impl BoardArgs {
    pub fn scores(&self) -> Result<Option<Scores>, PositionError> {
        self.scores.map(|[own_score, opponent_score]| Scores::new(own_score, opponent_score, self.target)).transpose()
    }
}

/// Play a game against the computer
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  cards cribbage play
  cards cribbage play --seed 7 --target 61 --lang zh")]
pub struct PlayArgs {
    #[command(flatten)]
    pub seed: SeedArgs,
    /// Your role in the first deal
    #[arg(long = "as", value_name = "ROLE", default_value = "pone")]
    #[arg(value_parser = create_enum_parser::<Role>(), ignore_case = true)]
    pub role: Role,
    /// The score that wins: 121 or 61
    #[arg(long, value_name = "N", default_value = "121", value_parser = parse_target)]
    pub target: Target,
}

fn parse_scores(text: &str) -> Result<[u8; 2], &'static str> {
    let scores: Option<Vec<u8>> = text::words(&text::fold(text)).map(|word| word.parse().ok()).collect();
    scores.and_then(|scores| scores.try_into().ok()).ok_or("expected two scores from 0 to 120, as in 98,105")
}

fn parse_target(text: &str) -> Result<Target, &'static str> {
    text.parse::<u8>().ok().and_then(|points| points.try_into().ok()).ok_or("expected 121 or 61")
}
