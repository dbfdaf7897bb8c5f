//! The options that `poker rank`, `poker showdown` and `poker equity` share.

use anyhow::{Context, Result};
use clap::Args;
use poker_cards::{CardSet, Rules};

use crate::args::shared::{Choice, ShortDeckArgs, create_choice_parser};

const GAMES: &[Choice<Rules>] = &[
    (Rules::Holdem, "holdem", "The best five of five to seven cards"),
    (Rules::Omaha, "omaha", "Exactly two of four to six hole cards, with three of the board"),
    (Rules::OmahaHiLo, "omaha-hi-lo", "Omaha in which the best eight-or-better low takes half of the pot"),
    (Rules::Short, "short", "Six to ace: A-6-7-8-9 is a straight, and a flush beats a full house"),
];

#[derive(Debug, Args)]
pub struct TableArgs {
    /// The game
    #[arg(long, default_value = "holdem", value_parser = create_choice_parser(GAMES), ignore_case = true)]
    game: Rules,
    #[command(flatten)]
    short_deck: ShortDeckArgs,
    /// The three to five shared cards, as one argument
    #[arg(long, value_name = "CARDS")]
    board: Option<String>,
}

impl TableArgs {
    pub fn rules(&self) -> Result<Rules> {
        self.short_deck.apply(self.game)
    }

    pub fn board(&self) -> Result<CardSet> {
        self.board.as_deref().unwrap_or_default().parse().context("--board")
    }
}
