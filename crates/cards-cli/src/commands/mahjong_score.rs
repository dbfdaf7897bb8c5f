//! `cards mahjong score`.

use anyhow::{Context, Result, anyhow, ensure};
use cards_render::mahjong_score::render_score;
use cards_text::mahjong::format_score;
use clap::parser::ValueSource;
use clap::{Args, FromArgMatches};
use mahjong_game::{Error, HandMeld, MeldKind, Preset, Scorer, Situation, Tiles, WinReport, WinningHand};
use mahjong_tiles::{Analyzer, DeclaredMeld, Meld, ParsedHand};

use crate::args::mahjong_score::{ScoreArgs, WinOptions};
use crate::error::Outcome;
use crate::input::hands::answer_hands;
use crate::input::rules::load_rules;
use crate::output::writer::{Output, create_writer};

pub fn run(args: &ScoreArgs, output: &mut Output) -> Result<Outcome> {
    let scorer = Scorer::from_tile_rules(&load_rules(args.options.rules.as_deref())?)?;
    let line_parser = clap::Command::new("").no_binary_name(true).disable_help_flag(true);
    let mut line_parser = WinOptions::augment_args(line_parser);
    answer_hands(&args.hand, output, create_writer(format_score, render_score), |input| {
        let Some(options_start) = input.text.find("--") else { return score_hand(input.text, &args.options, scorer) };
        let (hand_text, options_text) = input.text.split_at(options_start);
        let options = override_options(&args.options, options_text, &mut line_parser)?;
        // A line can name a preset, but not a file.
        let line_scorer = match &options.rules {
            Some(name) if options.rules != args.options.rules => Scorer::new(name.to_string_lossy().parse()?)?,
            _ => scorer,
        };
        score_hand(hand_text, &options, line_scorer)
    })
}

/// Returns `defaults`, with the options that `options_text` gives replaced.
fn override_options(defaults: &WinOptions, options_text: &str, parser: &mut clap::Command) -> Result<WinOptions> {
    let mut matches = parser.try_get_matches_from_mut(options_text.split_whitespace()).map_err(|error| {
        anyhow!("{}", error.to_string().lines().next().unwrap_or_default().trim_start_matches("error: "))
    })?;
    for id in parser.get_arguments().map(|argument| argument.get_id().as_str()) {
        if matches.value_source(id) == Some(ValueSource::DefaultValue) {
            matches.try_clear_id(id)?;
        }
    }
    let mut options = defaults.clone();
    options.update_from_arg_matches_mut(&mut matches)?;
    Ok(options)
}

fn score_hand(hand_text: &str, options: &WinOptions, scorer: Scorer) -> Result<WinReport> {
    let WinOptions { riichi, mcr, sichuan, .. } = options;
    let scorer = apply_rule_options(scorer, options)?;
    let ParsedHand { concealed: tiles, melds, .. } = hand_text.parse()?;
    let melds = collect_melds(&melds, options)?;
    let winning_tile = options.win.context("the winning tile is missing; name it with --win TILE")?;
    let [dora, ura] = [&riichi.dora, &riichi.ura].map(|lists| lists.iter().cloned().flatten().collect::<Tiles>());
    let situation = Situation {
        is_self_draw: options.self_draw,
        seat: options.seat,
        round: options.round,
        is_last_tile: options.last_tile,
        is_after_kong: options.after_kong,
        is_robbing_kong: options.robbing_kong,
        is_first_turn: options.first_turn,
        is_fourth_tile: mcr.fourth_tile,
        flower_count: mcr.flowers,
        is_riichi: riichi.riichi,
        is_double_riichi: riichi.double_riichi,
        is_ippatsu: riichi.ippatsu,
        dora_indicators: &dora,
        ura_indicators: &ura,
        honba_count: riichi.honba,
        stick_count: riichi.sticks,
        north_count: riichi.norths,
        void_suit: sichuan.void,
        earlier_winner_count: sichuan.earlier_winners,
    };
    WinningHand::new(&tiles, &melds, winning_tile)
        .and_then(|hand| WinReport::new(scorer, &hand, &situation))
        .map_err(|error| explain_error(error, scorer.preset(), &tiles, &melds))
}

fn apply_rule_options(mut scorer: Scorer, WinOptions { riichi, sichuan, .. }: &WinOptions) -> Result<Scorer> {
    if let Scorer::Riichi(rules) = &mut scorer {
        *rules = rules.with_rule_set(riichi.rule_set.unwrap_or_default());
        rules.has_open_tanyao = !riichi.no_open_tanyao;
    } else {
        ensure!(riichi.rule_set.is_none(), "--rule-set needs --rules riichi or sanma");
        ensure!(!riichi.no_open_tanyao, "--no-open-tanyao needs --rules riichi or sanma");
    }
    ensure!(sichuan.cap.is_none() || matches!(scorer, Scorer::Sichuan(_)), "--cap needs --rules sichuan");
    Ok(sichuan.cap.map_or(scorer, Scorer::Sichuan))
}

fn collect_melds(bracketed_melds: &[DeclaredMeld], options: &WinOptions) -> Result<Vec<HandMeld>> {
    let mut melds = Vec::new();
    for meld in bracketed_melds {
        let is_kong = meld.meld().kind() == MeldKind::Kong;
        ensure!(!is_kong, "the kong {meld} could be open or concealed; give it with --melds or --concealed-kong");
        melds.push(HandMeld::open(meld.tiles())?);
    }
    let parse_lists = |lists: &[String]| DeclaredMeld::parse_list(&lists.join(" "));
    for meld in parse_lists(&options.melds).context("--melds")? {
        melds.push(HandMeld::open(meld.tiles())?);
    }
    for meld in parse_lists(&options.concealed_kong).context("--concealed-kong")? {
        melds.push(HandMeld::concealed_kong(meld.tiles())?);
    }
    Ok(melds)
}

/// Adds the rules in force to `error`, and the shanten of a hand that is not complete.
fn explain_error(error: Error, preset: Preset, tiles: &Tiles, melds: &[HandMeld]) -> anyhow::Error {
    let compute_shanten = || {
        let melds: Vec<Meld> = melds.iter().map(|meld| meld.meld()).collect();
        Some(Analyzer::from(preset).hand(tiles).ok()?.with_melds(&melds).ok()?.shanten())
    };
    let detail = match error {
        Error::Incomplete => compute_shanten().map(|shanten| format!(": its shanten is {shanten}")),
        Error::TileCount { found: 13, .. } => {
            compute_shanten().map(|shanten| format!(", with the winning tile among them; its shanten is {shanten}"))
        }
        _ => None,
    };
    anyhow!("{error}{} (--rules {preset})", detail.unwrap_or_default())
}
