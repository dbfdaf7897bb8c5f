//! `seed`, `announce`, `accept`, `deal` and `verify`.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use cards_record::{Announcement, AnnouncementError, SeedFile, Verifier};
use deck_core::Seed;

use crate::args::fair_play::{
    AcceptArgs, AnnounceArgs, AnnouncedDealArgs, AnnouncedGame, DealCommand, NewSeedArgs, VerifyArgs,
};
use crate::commands::dealing::{View, check_request, compute_range, write_deals};
use crate::commands::terms::ToTerms;
use crate::error::{Outcome, print_notice};
use crate::input::lines::Lines;
use crate::input::seed::{read_seed, read_seed_file};
use crate::input::source::Source;
use crate::output::fair_play::{write_acceptance, write_new_seed, write_verdict};
use crate::output::progress::Progress;
use crate::output::secret_file::{create_secret_file, lock_secret_file, replace_secret_file, restrict_stdout};
use crate::output::writer::Output;

pub fn run_seed(args: &NewSeedArgs, output: &mut Output) -> Result<Outcome> {
    output.reject_pictures()?;
    let seed_file = SeedFile::new(Seed::random()?)?;
    if let Some(path) = &args.out {
        ensure!(path != Path::new("-"), "--out needs a file; to print the seed, omit the option");
        create_secret_file(path, seed_file.reveal_text())
            .with_context(|| format!("cannot create {}", path.display()))?;
    } else if let Err(error) = restrict_stdout() {
        // Some file systems have no permissions.
        print_notice(format_args!("warning: other users may be able to read the seed: {error}"))?;
    }
    write_new_seed(&seed_file, args.out.is_none(), output)?;
    Ok(Outcome::Success)
}

pub fn run_announce(args: &AnnounceArgs, output: &mut Output) -> Result<Outcome> {
    output.reject_pictures()?;
    let terms = match &args.game {
        AnnouncedGame::Shuffle(args) => args.to_terms(),
        AnnouncedGame::Poker(DealCommand::Deal(args)) => args.to_terms(),
        AnnouncedGame::Cribbage(DealCommand::Deal(args)) => args.to_terms(),
        AnnouncedGame::Mahjong(DealCommand::Deal(args)) => args.to_terms(),
    }?;
    let seed_file = read_seed_file(&args.seed_file)?;
    if let Some(id) = seed_file.accepted_id() {
        bail!(AnnouncementError::AlreadyAccepted(id));
    }
    let announcement = Announcement::new(terms, args.count, seed_file.seed().commitment()?, args.player.clone())?;
    output.write_raw(&(serde_json::to_string(&announcement)? + "\n"))?;
    Ok(Outcome::Success)
}

pub fn run_accept(args: &AcceptArgs, output: &mut Output) -> Result<Outcome> {
    output.reject_pictures()?;
    let announcement = read_announcement(&args.announcement)?;
    let name = args.seed_file.display();
    // The target of a symbolic link is replaced, and not the link.
    let path = args.seed_file.canonicalize().with_context(|| format!("cannot open {name}"))?;
    ensure!(path.is_file(), "--seed-file must be a regular file, because the announcement's id is stored in it");
    let _lock = lock_secret_file(&path).with_context(|| format!("cannot lock {name}"))?;
    let mut seed_file = read_seed_file(&path)?;
    let is_stored = seed_file.accepted_id().is_some();
    let seat = announcement.accept(&mut seed_file)?;
    if !is_stored {
        replace_secret_file(&path, seed_file.reveal_text())
            .with_context(|| format!("cannot store the announcement's id in {name}, so the seed was not revealed"))?;
    }
    write_acceptance(&announcement, seat, seed_file.seed(), output)?;
    Ok(Outcome::Success)
}

pub fn run_deal(args: &AnnouncedDealArgs, output: &mut Output) -> Result<Outcome> {
    let announcement = read_announcement(&args.announcement)?;
    let player_seeds: Vec<Seed> =
        args.reveal.iter().map(|text| text.parse()).collect::<Result<_, _>>().context("--reveal")?;
    let dealer = announcement.open(read_seed_file(&args.seed_file)?.seed(), &player_seeds)?;
    let has_range = args.range.deal.is_some() || args.range.count.is_some();
    let numbers = if has_range { compute_range(&args.range)? } else { 0..=announcement.deal_count() - 1 };
    let view = args.seat.map_or(View::Whole, View::Seat);
    check_request(&dealer, &numbers, view, output)?;
    write_deals(dealer, numbers, view, output)
}

pub fn run_verify(args: &VerifyArgs, output: &mut Output) -> Result<Outcome> {
    output.reject_pictures()?;
    let announcement = args.announcement.as_deref().map(read_announcement).transpose()?;
    let seed = read_seed(&args.seed)?.context("give the house's revealed seed with --seed or --seed-file")?;
    let mut verifier = match &announcement {
        Some(announcement) => Verifier::for_announcement(announcement, &seed)?,
        None => {
            let commitment = args.commitment.as_deref().unwrap_or_default().parse()?;
            let first_deal = *compute_range(&args.range)?.start();
            Verifier::for_commitment(commitment, &seed, args.mix.clone(), first_deal, args.range.count)?
        }
    };
    let mut lines = Lines::new(Source::open(args.file.as_deref())?);
    let progress = Progress::new(None, "lines");
    while let Some(line) = lines.read_line()? {
        if verifier.check_line(line.number, line.text.with_context(|| format!("line {}", line.number))?)?.is_break() {
            break;
        }
        progress.set_count(line.number);
    }
    drop(progress);
    let verdict = verifier.finish()?;
    write_verdict(&verdict, output)?;
    Ok(if verdict.is_valid() { Outcome::Success } else { Outcome::CheckFailed })
}

fn read_announcement(path: &Path) -> Result<Announcement> {
    Source::open(Some(path))?.parse(str::parse::<Announcement>)
}
