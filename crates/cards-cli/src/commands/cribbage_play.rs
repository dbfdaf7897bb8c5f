//! `cards cribbage play`.

use anyhow::{Context, Result, ensure};
use cards_text::TextStyle;
use cards_text::cribbage::{GameText, format_discard_summary, format_play_summary};
use cribbage_game::player::{advise_discard, advise_play, choose_action};
use cribbage_game::{Action, Game, Phase, Rules, SeatView};
use deck_display::text;

use crate::args::cribbage::PlayArgs;
use crate::args::output::Format;
use crate::error::Outcome;
use crate::input::lines::Lines;
use crate::input::seed::read_or_generate_seed;
use crate::input::source::Source;
use crate::output::writer::{Output, report_seed};
use crate::translations as tr;

/// The number of discards that a hint lists.
const HINT_LEN: usize = 3;

pub fn run(args: &PlayArgs, output: &mut Output) -> Result<Outcome> {
    ensure!(output.format == Format::Text, "cribbage play is interactive, and has only --format text");
    let (seed, is_generated) = read_or_generate_seed(&args.seed)?;
    if is_generated {
        report_seed(&seed)?;
    }
    let mut game = Game::new(Rules::default().with_target(args.target), seed);
    let human_seat = usize::from(game.rules().get_role(1, game.dealer()) == args.role);
    let get_view = |game: &Game, seat| game.seat_view(seat).expect("the seat is 0 or 1");
    // `Source::open` would print a notice, and wait for three bytes to detect a byte order mark.
    let mut lines = Lines::new(Source { name: "standard input".into(), reader: Box::new(std::io::stdin()) });

    output.write_raw(&format!("{}\n", output.style.format_phrase(tr::GAME_WELCOME, &[&args.target.points()])))?;
    output.write_raw(&GameText::new(&get_view(&game, human_seat), &output.style).format_deal())?;
    while let Some(seat) = game.turn() {
        let view = get_view(&game, seat);
        let action = if seat != human_seat {
            choose_action(&view)?.context("the computer has no legal action")?
        } else if let Some(action) = read_action(&view, &mut lines, output)? {
            action
        } else {
            output.write_raw(&GameText::new(&view, &output.style).format_exit())?;
            break;
        };
        let events = game.apply_action(seat, action)?;
        let human_view = get_view(&game, human_seat);
        for event in &events {
            output.write_raw(&GameText::new(&human_view, &output.style).format_event(event))?;
        }
    }
    Ok(Outcome::Success)
}

/// Prompts until the input names one legal action. Returns `None` if the player quits or the input ends.
fn read_action(view: &SeatView, lines: &mut Lines, output: &mut Output) -> Result<Option<Action>> {
    loop {
        output.write_raw(&GameText::new(view, &output.style).format_prompt())?;
        let line = lines.read_line()?;
        // A terminal echoes the end of each line, but not the end of the input.
        if line.is_none() || !output.style.is_interactive() {
            output.write_raw("\n")?;
        }
        let Some(line) = line else { return Ok(None) };
        let input = text::fold(line.text.unwrap_or("\u{fffd}")).trim().to_lowercase();
        let reply = match (input.as_str(), &view.match_actions(&input)[..]) {
            (_, &[action]) => return Ok(Some(action)),
            ("quit" | "exit" | "退出", _) => return Ok(None),
            ("hint" | "h" | "?" | "提示", _) => format_hint(view, &output.style)?,
            (_, actions) => GameText::new(view, &output.style).format_retry(actions.len()),
        };
        output.write_raw(&reply)?;
    }
}

fn format_hint(view: &SeatView, style: &TextStyle) -> Result<String> {
    Ok(if view.phase == Phase::Discard {
        format_discard_summary(&advise_discard(view)?[..HINT_LEN], style)
    } else {
        format_play_summary(&advise_play(&view.try_into()?)?, style)
    })
}
