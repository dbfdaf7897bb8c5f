//! `cards cribbage`.

use anyhow::{Context, Result, anyhow, bail, ensure};
use cards_record::Terms;
use cards_render::cribbage::{render_combos, render_discards, render_plays, render_show};
use cards_text::cribbage::{format_combos, format_discards, format_plays, format_show, format_transcript};
use cribbage_combos::{
    CombosReport, CountAs, HandError, ParsedCards, PlayError, ShowReport, SortedCards, Transcript, TranscriptError,
};
use cribbage_game::player::{DiscardReporter, PlayPosition, PlayReport};

use crate::args::cribbage::{CombosArgs, Command, DiscardArgs, HintArgs, PegArgs, ScoreArgs};
use crate::commands::{cribbage_play, dealing};
use crate::error::Outcome;
use crate::input::hands::{HandInput, answer_hands};
use crate::output::writer::{Output, create_writer};

const MAX_COMBO_COUNT: u64 = 1_000_000;

pub fn run(command: &Command, output: &mut Output) -> Result<Outcome> {
    match command {
        Command::Deal(args) => dealing::run_deal(args, output),
        Command::Combos(args) => run_combos(args, output),
        Command::Score(args) => run_score(args, output),
        Command::Discard(args) => run_discard(args, output),
        Command::Peg(args) => run_peg(args, output),
        Command::Hint(args) => run_hint(args, output),
        Command::Play(args) => cribbage_play::run(args, output),
    }
}

fn run_combos(args: &CombosArgs, output: &mut Output) -> Result<Outcome> {
    let keep = usize::try_from(args.keep)?;
    answer_hands(&args.cards, output, create_writer(format_combos, render_combos), |input| {
        let report = CombosReport::new(&input.text.parse()?, keep)?;
        let combo_count = report.combos.total();
        ensure!(
            combo_count <= MAX_COMBO_COUNT,
            "keeping {keep} of {} cards makes {combo_count} combinations; the limit is a million (1000000)",
            report.cards.len()
        );
        Ok(report)
    })
}

fn run_score(args: &ScoreArgs, output: &mut Output) -> Result<Outcome> {
    let count_as = if args.crib { CountAs::Crib } else { CountAs::Hand };
    if let Some(starter) = &args.starter {
        let card_count = starter.parse::<ParsedCards>().context("invalid --starter")?.cards.len();
        ensure!(card_count == 1, "invalid --starter: expected 1 card, found {card_count}");
    }
    answer_hands(&args.cards, output, create_writer(format_show, render_show), |input| {
        let text = reject_deal(input)?;
        let cards = if let Some(starter) = &args.starter { parse_with_starter(text, starter)? } else { text.parse()? };
        ShowReport::new(&cards, count_as).map_err(|error| match error {
            HandError::ShowSize(6) => anyhow!("{error}; to choose from six, use `cards cribbage discard`"),
            error => error.into(),
        })
    })
}

/// Returns four cards and then `starter`. They are parsed together, so that all have suits or none does.
fn parse_with_starter(hand: &str, starter: &str) -> Result<ParsedCards> {
    let mut parsed: ParsedCards = format!("{starter} {hand}").parse()?;
    ensure!(parsed.cards.len() == 5, "with --starter a hand is 4 cards, not {}", parsed.cards.len() - 1);
    parsed.cards.rotate_left(1);
    Ok(parsed)
}

fn run_discard(args: &DiscardArgs, output: &mut Output) -> Result<Outcome> {
    let mut reporter = DiscardReporter::new(args.opponent, args.role, args.board.scores()?);
    answer_hands(&args.cards, output, create_writer(format_discards, render_discards), |input| {
        let dealt = input.text.parse()?;
        let players = match (input.terms, args.players) {
            (Some(&Terms::Cribbage { players }), Some(option)) if players != option => {
                bail!("--players is {}, but the deal is for {} players", option.count(), players.count())
            }
            (Some(&Terms::Cribbage { players }), _) => Some(players),
            _ => args.players,
        };
        Ok(reporter.create_report(&dealt, players)?)
    })
}

fn run_peg(args: &PegArgs, output: &mut Output) -> Result<Outcome> {
    output.reject_pictures()?;
    let write_transcript = |steps: &_, output: &mut Output| output.write_without_picture(steps, format_transcript);
    answer_hands(&args.cards, output, write_transcript, |input| {
        let transcript = parse_transcript(reject_deal(input)?)?;
        ensure!(!transcript.steps().is_empty(), "no card was played; give at least one");
        Ok(transcript)
    })
}

fn run_hint(args: &HintArgs, output: &mut Output) -> Result<Outcome> {
    let played = parse_transcript(&args.played.join(" ")).context("invalid --played")?;
    let thrown = parse_suited_cards(&args.thrown.join(" ")).context("invalid --thrown")?;
    let scores = args.board.scores()?;
    answer_hands(&args.cards, output, create_writer(format_plays, render_plays), |input| {
        let mut position = PlayPosition::new(parse_suited_cards(reject_deal(input)?)?.try_into()?, args.role);
        position.played = played.clone();
        position.thrown = thrown;
        position.starter = args.starter;
        position.scores = scores;
        Ok(PlayReport::new(position)?)
    })
}

fn parse_suited_cards(text: &str) -> Result<SortedCards> {
    let ParsedCards { cards, suits } = text.parse()?;
    ensure!(suits.is_known(), "hint needs suits, which distinguish your cards from the opponent's");
    Ok(SortedCards::new(&cards)?)
}

fn parse_transcript(text: &str) -> Result<Transcript> {
    text.parse().map_err(|error| match error {
        TranscriptError::Play(PlayError::Past31 { .. }) | TranscriptError::RankPast31 { .. } => {
            anyhow!("{error}; write `go` before it to start a new count")
        }
        error => error.into(),
    })
}

/// Rejects a hand from a cribbage deal, whose five cards would be misread as four and a starter, or as a play.
fn reject_deal(input: HandInput<'_>) -> Result<&str> {
    let is_deal = matches!(input.terms, Some(Terms::Cribbage { .. }));
    ensure!(!is_deal, "the hands of a deal have not discarded yet; use `cards cribbage discard` or `combos`");
    Ok(input.text)
}
