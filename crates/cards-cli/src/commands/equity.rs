//! `cards poker equity`.

use std::ops::ControlFlow;

use anyhow::{Context, Error, Result, anyhow};
use cards_render::equity::render_equity;
use cards_text::TextStyle;
use cards_text::equity::format_equity;
use deck_display::text::Quoted;
use poker_cards::equity::{Analysis, Breakdown, EquityError, EquityReport, Matchup, Method, Player};
use poker_cards::{CardSet, Rules};

use crate::args::equity::EquityArgs;
use crate::args::output::Format;
use crate::commands::threads::start_thread_pool;
use crate::error::Outcome;
use crate::input::hands::answer_hands;
use crate::input::seed::read_or_generate_seed;
use crate::output::progress::Progress;
use crate::output::writer::{Output, create_writer, report_seed};
use crate::translations as tr;

/// The resolution of the progress bar of an exact calculation, which does not count deals.
const EXACT_STEP_COUNT: u64 = 10_000;

pub fn run(args: &EquityArgs, output: &mut Output) -> Result<Outcome> {
    let rules = args.table.rules()?;
    let board = args.table.board()?;
    let dead: CardSet = args.dead.as_deref().unwrap_or_default().parse().context("--dead")?;
    let by_hand = args.by_hand || output.format.is_picture();
    let breakdown = Breakdown { by_hand, by_card: args.by_card, by_category: args.by_category };
    let (seed, is_generated) = read_or_generate_seed(&args.seed)?;
    let mut is_seed_unreported = is_generated && output.format != Format::Json;
    let sampled_method = args.trials.map(|trials| Method::Sample { trials, seed: seed.clone() });
    let given_method = sampled_method.or(args.exact.then_some(Method::Exact));
    let _pool = start_thread_pool()?;

    let words = Vec::from_iter((!args.players.is_empty()).then(|| args.players.join("|")));
    let format_text = |report: &_, style: &_| format_report(report, given_method.is_some(), style);
    answer_hands(&words, output, create_writer(format_text, render_equity), |input| {
        let players = parse_players(input.text, rules)?;
        let explain = |error| explain_error(error, &players);
        let mut matchup =
            Matchup::new(rules, players.iter().map(|(_, player)| player.clone()), board, dead).map_err(explain)?;
        if let Some(count) = args.hole_cards {
            matchup = matchup.with_hole_cards(count).context("--hole-cards")?;
        }
        let method = given_method.clone().unwrap_or_else(|| matchup.choose_method(breakdown, &seed));
        let analysis = analyze_with_progress_bar(&matchup, &method, breakdown).map_err(explain)?;

        let trial_count = method.trial_count();
        if trial_count.is_some() && std::mem::take(&mut is_seed_unreported) {
            report_seed(&seed)?;
        }
        // A seed that the user gave is never printed.
        let revealed_seed = (trial_count.is_some() && is_generated).then(|| seed.reveal());
        Ok(EquityReport { rules, players, board, dead, trial_count, revealed_seed, analysis })
    })
}

/// Parses players separated by `|`, and gives a single player a random opponent.
fn parse_players(line: &str, rules: Rules) -> Result<Vec<(String, Player)>> {
    let texts = line.split('|').map(str::trim).chain((!line.contains('|')).then_some("random"));
    let parse_player = |(number, text): (usize, &str)| {
        Ok((text.into(), Player::parse(text, rules).with_context(|| format!("player {number}"))?))
    };
    (1..).zip(texts).map(parse_player).collect()
}

fn analyze_with_progress_bar(
    matchup: &Matchup,
    method: &Method,
    breakdown: Breakdown,
) -> Result<Analysis, EquityError> {
    let (total, unit) = method.trial_count().map_or((EXACT_STEP_COUNT, "steps"), |count| (count, "trials"));
    let progress = Progress::new(Some(total), unit);
    matchup.analyze_with_progress(method, breakdown, |fraction| {
        progress.set_position((fraction * total as f64) as u64);
        ControlFlow::Continue(())
    })
}

/// Unless the user chose the method, the text of a sampled result says why it is not exact.
fn format_report(report: &EquityReport, is_method_given: bool, style: &TextStyle) -> String {
    let default_count = report.trial_count.filter(|_| !is_method_given);
    let note = default_count.map(|count| style.format_phrase(tr::EQUITY_SAMPLED_BY_DEFAULT, &[&count]).to_string());
    format_equity(report, note.as_deref(), style)
}

/// Adds the text of the players, or the name of the option, that caused `error`.
fn explain_error(error: EquityError, players: &[(String, Player)]) -> Error {
    let texts: Vec<&str> = players.iter().map(|(text, _)| text.as_str()).collect();
    match error {
        EquityError::EmptyRange(player) => anyhow!("{}: {error}", Quoted(texts[player])),
        EquityError::Incompatible | EquityError::NoDealFound => anyhow!("{}: {error}", Quoted(&texts.join(" "))),
        EquityError::BoardSize(_) => anyhow!("--board: {error}"),
        EquityError::NoNextCard(_) => anyhow!("--by-card: {error}"),
        EquityError::HandSize { .. } => {
            anyhow!("{error}; give each player as one argument or separate them with |, and give the game with --game")
        }
        EquityError::TooMuchWork => anyhow!("--exact: {error}; omit it to sample, or give --trials N"),
        _ => error.into(),
    }
}
