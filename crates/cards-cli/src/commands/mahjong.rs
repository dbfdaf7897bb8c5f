//! `cards mahjong`.

use std::rc::Rc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use cards_record::Terms;
use itertools::Itertools;
use mahjong_tiles::analysis::Analyzer;
use mahjong_tiles::{DeclaredMeld, ParsedHand, Rules};

use crate::args::mahjong::{AnalyzeArgs, Command, RulesArgs};
use crate::commands::{dealing, mahjong_score};
use crate::error::Outcome;
use crate::input::hands::answer_hands;
use crate::input::rules::load_rules;
use crate::output::mahjong::{Analysis, write_analysis, write_presets, write_rules};
use crate::output::writer::Output;

pub fn run(command: &Command, output: &mut Output) -> Result<Outcome> {
    match command {
        Command::Deal(args) => dealing::run_deal(args, output),
        Command::Rules(args) => run_rules(args, output),
        Command::Analyze(args) => run_analyze(args, output),
        Command::Score(args) => mahjong_score::run(args, output),
    }
}

fn run_rules(args: &RulesArgs, output: &mut Output) -> Result<Outcome> {
    output.reject_pictures()?;
    match args.rules.as_deref() {
        None => write_presets(output)?,
        name_or_path => write_rules(&load_rules(name_or_path)?, output)?,
    }
    Ok(Outcome::Success)
}

fn run_analyze(args: &AnalyzeArgs, output: &mut Output) -> Result<Outcome> {
    let given_analyzer = create_analyzer(&load_rules(args.rules.rules.as_deref())?)?;
    let melds: Vec<_> =
        args.melds.iter().map(|text| DeclaredMeld::parse_list(text)).flatten_ok().try_collect().context("--melds")?;
    let seen = args.seen.iter().cloned().flatten().collect_vec();
    if args.void.is_some() && !given_analyzer.rules().spec().void_suit {
        bail!("the {} have no --void suit; use --rules sichuan", given_analyzer.rules());
    }
    // Consecutive deals on standard input usually have the same rules, so the last analyzer is cached.
    let mut deal_analyzer = Rc::clone(&given_analyzer);
    answer_hands(&args.hand, output, write_analysis, |input| {
        let analyzer = match input.terms {
            None => &given_analyzer,
            Some(Terms::Mahjong { rules, .. }) => {
                if **rules != *deal_analyzer.rules() {
                    ensure!(args.rules.rules.is_none(), "the deal uses the {rules}, which contradict --rules");
                    deal_analyzer = create_analyzer(rules)?;
                }
                &deal_analyzer
            }
            Some(_) => bail!("the deal is not a mahjong deal"),
        };
        let mut hand: ParsedHand = input.text.parse()?;
        hand.melds.extend_from_slice(&melds);
        let report = analyzer.analyze(&hand, &seen, args.void).map_err(|error| {
            let presets = error.suggest_presets(&hand, &seen, args.void).iter().join(" or ");
            let advice = if presets.is_empty() { presets } else { format!("; try --rules {presets}") };
            anyhow!("under the {}, {error}{advice}", analyzer.rules())
        })?;
        Ok(Analysis { analyzer: Rc::clone(analyzer), report })
    })
}

fn create_analyzer(rules: &Rules) -> Result<Rc<Analyzer>> {
    Analyzer::new(rules).map(Rc::new).with_context(|| format!("cannot analyse hands under the {rules}"))
}
