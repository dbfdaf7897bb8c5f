//! `deck`, `shuffle` and each game's `deal`.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use cards_record::{Dealer, Terms};
use clap::Args;
use poker_cards::Shoe;

use crate::args::dealing::{DealArgs, DealingArgs, DeckArgs, RangeArgs, ShuffleArgs};
use crate::args::output::Format;
use crate::commands::terms::ToTerms;
use crate::error::Outcome;
use crate::input::seed::read_or_generate_seed;
use crate::output::deals;
use crate::output::writer::{Output, report_seed};

/// The part of each record to show.
#[derive(Clone, Copy)]
pub enum View {
    Whole,
    CardNumbers,
    Seat(usize),
}

pub fn run_deck(args: &DeckArgs, output: &mut Output) -> Result<Outcome> {
    deals::write_deck(&Shoe::from_cards(&args.shoe.deck, args.shoe.copies)?.cards(), args.numbers, output)?;
    Ok(Outcome::Success)
}

pub fn run_shuffle(args: &ShuffleArgs, output: &mut Output) -> Result<Outcome> {
    let view = if args.numbers { View::CardNumbers } else { View::Whole };
    deal_from_seed(args.terms.to_terms()?, &args.dealing, view, output)
}

pub fn run_deal(args: &DealArgs<impl Args + ToTerms>, output: &mut Output) -> Result<Outcome> {
    deal_from_seed(args.terms.to_terms()?, &args.dealing, args.seat.map_or(View::Whole, View::Seat), output)
}

fn deal_from_seed(terms: Terms, args: &DealingArgs, view: View, output: &mut Output) -> Result<Outcome> {
    let numbers = compute_range(&args.range)?;
    let (seed, is_generated) = read_or_generate_seed(&args.seed)?;
    let leaks_seed = args.mix.iter().any(|text| text.to_ascii_lowercase().contains(&seed.reveal()));
    ensure!(!leaks_seed, "a --mix contains the seed, and every record would print it");
    let mut dealer = Dealer::new(terms, &seed, args.rng, &args.mix)?;
    check_request(&dealer, &numbers, view, output)?;
    if is_generated {
        match (output.format, view) {
            (Format::Json, View::Whole | View::CardNumbers) => dealer = dealer.with_revealed_seed(&seed),
            _ => report_seed(&seed)?,
        }
    }
    write_deals(dealer, numbers, view, output)
}

/// Returns the deal numbers that `--deal` and `--count` select.
pub fn compute_range(args: &RangeArgs) -> Result<RangeInclusive<u64>> {
    let (first, count) = (args.deal.unwrap_or(0), args.count.unwrap_or(1));
    let last = first.checked_add(count - 1).with_context(|| {
        format!("{count} deals from deal {first} would exceed the last deal number, 2^64 - 1 ({})", u64::MAX)
    })?;
    Ok(first..=last)
}

/// Fails before anything is printed if the last deal, the seat or the size of the picture is out of range.
pub fn check_request(dealer: &Dealer, numbers: &RangeInclusive<u64>, view: View, output: &Output) -> Result<()> {
    output.check_answer_count(numbers.end() - numbers.start() + 1)?;
    dealer.check_number(*numbers.end())?;
    if let View::Seat(seat) = view {
        dealer.terms().check_seat(seat).context("--seat")?;
    }
    Ok(())
}

pub fn write_deals(
    mut dealer: Dealer,
    numbers: RangeInclusive<u64>,
    view: View,
    output: &mut Output,
) -> Result<Outcome> {
    let progress = output.create_progress(Some(numbers.end() - numbers.start() + 1), "deals");
    for (count, number) in (1..).zip(numbers) {
        let record = dealer.deal(number)?;
        match view {
            View::Whole => deals::write_record(&record, false, output)?,
            View::CardNumbers => deals::write_record(&record, true, output)?,
            View::Seat(seat) => deals::write_seat_record(&record.seat_view(seat)?, output)?,
        }
        progress.set_count(count);
    }
    Ok(Outcome::Success)
}
