//! `cards doudizhu`.

use anyhow::{Context, Result, ensure};
use cards_text::doudizhu::format_plays;
use doudizhu_game::{Hand, PlaysReport};

use crate::args::doudizhu::Command;
use crate::error::Outcome;
use crate::input::hands::{HandInput, answer_hands};
use crate::output::writer::Output;

pub fn run(command: &Command, output: &mut Output) -> Result<Outcome> {
    output.reject_pictures()?;
    let write_plays = |report: &_, output: &mut Output| output.write_without_picture(report, format_plays);
    match command {
        Command::Plays { hand, beat } => {
            let to_beat = beat.map(Hand::to_play).transpose().context("--beat")?;
            answer_hands(hand, output, write_plays, |input| {
                let hand = parse_hand(input)?;
                beat.iter().flat_map(|beat| beat.ranks()).try_fold(hand, Hand::with).context("the hand with --beat")?;
                Ok(PlaysReport::list(hand, to_beat))
            })
        }
        Command::Split { hand } => {
            answer_hands(hand, output, write_plays, |input| Ok(PlaysReport::split(parse_hand(input)?)?))
        }
    }
}

fn parse_hand(input: HandInput<'_>) -> Result<Hand> {
    let hand: Hand = input.text.parse()?;
    ensure!(!hand.is_empty(), "the hand is empty; give at least one card");
    Ok(hand)
}
