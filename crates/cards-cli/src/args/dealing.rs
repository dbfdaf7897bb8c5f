//! `deck`, `shuffle` and each game's `deal`.

use clap::Args;
use cribbage_combos::Players;
use deck_core::Generator;
use mahjong_game::Wind;
use poker_cards::{Cards, Pack, Variant};

use crate::args::shared::{
    MahjongRulesArg, SeedArgs, ShortDeckArgs, create_enum_parser, parse_cribbage_players, parse_integer,
};

/// List a deck's cards in number order
#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  cards deck --deck 54 --numbers --lang zh\n  cards deck --format svg > deck.svg")]
pub struct DeckArgs {
    #[command(flatten)]
    pub shoe: ShoeArgs,
    /// Show each card's number, 0 to 53, beside its name
    #[arg(long)]
    pub numbers: bool,
}

/// Shuffle a deck
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  cards shuffle --deck 54
  cards shuffle --seed 7 --take 5 --count 3
  cards shuffle --deck jokers --copies 2 --format json")]
pub struct ShuffleArgs {
    #[command(flatten)]
    pub terms: ShuffleTermsArgs,
    /// Print the numbers 0 to 53 instead of names (JSON always has names)
    #[arg(long)]
    pub numbers: bool,
    #[command(flatten)]
    pub dealing: DealingArgs,
}

/// The arguments of a game's `deal` command, where `T` holds the game's terms.
#[derive(Debug, Args)]
pub struct DealArgs<T: Args> {
    #[command(flatten)]
    pub terms: T,
    /// Show only what this seat, numbered from 1, may see
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seat: Option<usize>,
    #[command(flatten)]
    pub dealing: DealingArgs,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Dealing")]
pub struct DealingArgs {
    #[command(flatten)]
    pub seed: SeedArgs,
    /// A player's contribution to the seed; repeat it for each player, in any order
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    pub mix: Vec<String>,
    #[command(flatten)]
    pub range: RangeArgs,
    /// The generator: pcg is faster but predictable, so use it only for simulations
    #[arg(long, default_value_t, value_parser = create_enum_parser::<Generator>(), ignore_case = true)]
    pub rng: Generator,
}

#[derive(Debug, Args)]
pub struct RangeArgs {
    /// The number of the first deal [default: 0]
    #[arg(long, value_name = "N", value_parser = parse_integer::<0>, allow_negative_numbers = true)]
    pub deal: Option<u64>,
    /// The number of deals
    #[arg(long, value_name = "N", value_parser = parse_integer::<1>, allow_negative_numbers = true)]
    pub count: Option<u64>,
}

#[derive(Debug, Args)]
pub struct ShoeArgs {
    /// standard or 52, jokers or 54, short or 36 (six up), 32 (seven up), 24 (nine up), or a list of cards
    #[arg(long, default_value = "standard", value_parser = parse_deck)]
    pub deck: Cards,
    /// The number of such decks
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    pub copies: usize,
}

#[derive(Debug, Args)]
pub struct ShuffleTermsArgs {
    #[command(flatten)]
    pub shoe: ShoeArgs,
    /// Take only the top K cards
    #[arg(long, value_name = "K", value_parser = parse_integer::<1>, allow_negative_numbers = true)]
    pub take: Option<u64>,
}

#[derive(Debug, Args)]
pub struct PokerTermsArgs {
    /// The game to deal
    #[arg(long, default_value_t, value_parser = create_enum_parser::<Variant>(), ignore_case = true)]
    pub game: Variant,
    /// The number of players [default: 2, or 3 for Dou Dizhu]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub players: Option<usize>,
    /// The size of an Omaha hand: 4, 5 or 6 [default: 4]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub hole_cards: Option<usize>,
    /// Also show each player's best hand, and the winners
    #[arg(long)]
    pub showdown: bool,
    #[command(flatten)]
    pub short_deck: ShortDeckArgs,
}

#[derive(Debug, Args)]
pub struct CribbageTermsArgs {
    /// The number of players: 2, 3 or 4
    #[arg(long, value_name = "N", default_value = "2")]
    #[arg(value_parser = parse_cribbage_players, allow_negative_numbers = true)]
    pub players: Players,
}

#[derive(Debug, Args)]
pub struct MahjongTermsArgs {
    #[command(flatten)]
    pub rules: MahjongRulesArg,
    /// The dealer's seat: east, south, west or north, or its index from 0
    #[arg(long, value_name = "SEAT", default_value = "east")]
    #[arg(value_parser = parse_dealer, allow_negative_numbers = true)]
    pub dealer: usize,
}

fn parse_deck(text: &str) -> Result<Cards, String> {
    text.parse().map(|pack: Pack| pack.cards().into()).or_else(|_| text.parse()).map_err(|error| {
        format!("expected standard, jokers, short, 54, 52, 36, 32, 24 or a list of cards; as a list, {error}")
    })
}

fn parse_dealer(text: &str) -> Result<usize, &'static str> {
    let wind_index = text.parse().ok().map(Wind::seat_index);
    text.parse().ok().or(wind_index).ok_or("expected east, south, west or north, or a seat's index from 0")
}
