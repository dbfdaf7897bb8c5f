//! `cards poker`.

use anyhow::{Context, Result, ensure};
use cards_record::Terms;
use cards_render::poker::{render_rank, render_showdown};
use cards_text::poker::{format_rank, format_showdown};
use deck_display::text::{self, Quoted};
use poker_cards::{CardSet, RankReport, ShowdownReport};

use crate::args::poker::{Command, RankArgs, ShowdownArgs};
use crate::commands::{dealing, equity};
use crate::error::Outcome;
use crate::input::hands::answer_hands;
use crate::output::writer::{Output, create_writer};

pub fn run(command: &Command, output: &mut Output) -> Result<Outcome> {
    match command {
        Command::Deal(args) => dealing::run_deal(args, output),
        Command::Rank(args) => run_rank(args, output),
        Command::Showdown(args) => run_showdown(args, output),
        Command::Equity(args) => equity::run(args, output),
    }
}

fn run_rank(args: &RankArgs, output: &mut Output) -> Result<Outcome> {
    let rules = args.table.rules()?;
    let board = args.table.board()?;
    rules.check_board(board).context("--board")?;
    answer_hands(&args.cards, output, create_writer(format_rank, render_rank), |hand| {
        if let Some(&Terms::Poker { variant, .. }) = hand.terms {
            ensure!(rules.applies_to(variant), "the deal is of {variant}, but --game is {}", rules.variant());
        }
        Ok(RankReport::new(rules, hand.text.parse()?, board)?)
    })
}

fn run_showdown(args: &ShowdownArgs, output: &mut Output) -> Result<Outcome> {
    let rules = args.table.rules()?;
    let board = args.table.board()?;
    let bets = args.bets.as_deref().map(parse_bets).transpose().context("--bets")?;
    let words = Vec::from_iter((!args.hands.is_empty()).then(|| args.hands.join("|")));
    answer_hands(&words, output, create_writer(format_showdown, render_showdown), |line| {
        ensure!(line.terms.is_none(), "a JSON deal is not a list of seats; use `poker deal --showdown`");
        let seats = text::fold(line.text);
        let seats: Vec<&str> =
            if seats.contains('|') { seats.split('|').collect() } else { text::words(&seats).collect() };
        let hands = (1..).zip(seats).map(|(number, seat)| parse_seat(seat).with_context(|| format!("seat {number}")));
        let showdown = rules.showdown_with_folds(hands.collect::<Result<Vec<_>>>()?, board)?;
        ShowdownReport::new(showdown, bets.as_deref()).context("--bets")
    })
}

/// Parses a seat's hole cards, or returns `None` if the seat has folded.
fn parse_seat(seat: &str) -> Result<Option<CardSet>> {
    let is_folded = ["fold", "folded", "弃牌", "棄牌"].iter().any(|word| seat.trim().eq_ignore_ascii_case(word));
    Ok((!is_folded).then(|| seat.parse()).transpose()?)
}

fn parse_bets(list: &str) -> Result<Vec<u64>> {
    let format_error = |bet: &str| format!("invalid bet {}: expected an integer from 0 to {}", Quoted(bet), u64::MAX);
    text::words(&text::fold(list)).map(|bet| bet.parse().ok().with_context(|| format_error(bet))).collect()
}
