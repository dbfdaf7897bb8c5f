//! Derives the skilled cribbage opponent by repeated best response.
//!
//! Each round deals every possible hand to each role for each number of players, takes the discard with the best net
//! against the last round's opponent, and counts the discards. The first opponent is uniform. The sums are integers and
//! each net is a few IEEE 754 operations on them, so the result is the same on every platform and any number of
//! threads.

use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result, ensure};
use clap::Args;
use cribbage_combos::{Adviser, Card, Observations, Opponent, Players, Rank, Role, Suit};
use indicatif::ProgressIterator;
use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use crate::process::get_workspace_root;

const WEIGHTS_FILE: &str = "crates/cribbage-combos/src/discard/skilled.rs";

const ROUND_COUNT: u32 = 8;

/// Every number of tied discards, 1 to 15, divides this, so a hand can be shared equally among them.
const SHARES_PER_HAND: u64 = 360_360;

/// An equivalence class of hands under permutation of the suits: a representative, and the size of the class.
struct HandClass {
    cards: Vec<Card>,
    hand_count: u64,
}

/// Derive the skilled cribbage opponent's weights and write them into cribbage-combos
#[derive(Debug, Args)]
pub struct WeightsArgs {
    /// Write nothing, and fail if the weights in the checkout are not the derived ones
    #[arg(long)]
    check: bool,
}

pub fn run(args: &WeightsArgs) -> Result<()> {
    let opponent = derive_opponent();
    let path = get_workspace_root().join(WEIGHTS_FILE);
    if args.check {
        ensure!(opponent == Opponent::SKILLED, "{WEIGHTS_FILE} is stale; run `cargo xtask cribbage-weights`");
        return Ok(());
    }
    fs::write(path, generate_source(&opponent)?).with_context(|| format!("cannot write {WEIGHTS_FILE}"))
}

fn derive_opponent() -> Opponent {
    let five_card_classes = list_classes(5);
    let six_card_classes = list_classes(6);
    let mut opponent = Opponent::UNIFORM;
    let mut observations = Observations::new();
    for round in (0..ROUND_COUNT).progress() {
        for (players, role) in iproduct!(Players::ALL, Role::ALL) {
            let classes = if players == Players::Two { &six_card_classes } else { &five_card_classes };
            // Pure best responses cycle. Each round has twice the weight of the last, which damps each update by
            // about half, so the weights converge.
            observations =
                observations.merge(observe_best_discards(&Adviser::new(players, role, &opponent), classes, 1 << round));
        }
        opponent = observations.opponent();
    }
    opponent
}

fn observe_best_discards(adviser: &Adviser, classes: &[HandClass], round_weight: u64) -> Observations {
    let observe = |classes: &[HandClass]| {
        let mut observations = Observations::new();
        for HandClass { cards, hand_count } in classes {
            let advice = adviser.advise(cards).expect("a class is a legal hand");
            let tied = advice.iter().take_while(|choice| choice.net() == advice.best().net());
            let share = round_weight * hand_count * SHARES_PER_HAND / tied.clone().count() as u64;
            for choice in tied {
                observations
                    .add(adviser.players(), adviser.role(), choice.keep(), choice.discard(), share)
                    .expect("advice is legal");
            }
        }
        observations
    };
    classes.par_chunks(4096).map(observe).reduce(Observations::new, Observations::merge)
}

/// Returns the classes of hands of `size` cards. In a representative, the suits' rank masks are in ascending order.
fn list_classes(size: usize) -> Vec<HandClass> {
    fn extend_classes(
        suit_masks: &mut Vec<u16>,
        remaining_count: u32,
        masks_by_size: &[Vec<u16>],
        classes: &mut Vec<HandClass>,
    ) {
        if suit_masks.len() == Suit::ALL.len() {
            return classes.push(HandClass::new(suit_masks));
        }
        let min_mask = suit_masks.last().copied().unwrap_or(0);
        let min_size = if suit_masks.len() + 1 == Suit::ALL.len() { remaining_count } else { 0 };
        for size in min_size..=remaining_count {
            let masks = &masks_by_size[size as usize];
            for &suit_mask in &masks[masks.partition_point(|&suit_mask| suit_mask < min_mask)..] {
                suit_masks.push(suit_mask);
                extend_classes(suit_masks, remaining_count - size, masks_by_size, classes);
                suit_masks.pop();
            }
        }
    }
    let list_masks = |size| (0..1 << 13).filter(|suit_mask: &u16| suit_mask.count_ones() == size).collect();
    let mut classes = Vec::new();
    extend_classes(&mut Vec::new(), size as u32, &(0..=size as u32).map(list_masks).collect_vec(), &mut classes);
    classes
}

impl HandClass {
    fn new(suit_masks: &[u16]) -> Self {
        let cards = Suit::ALL.into_iter().zip(suit_masks).flat_map(|(suit, suit_mask)| {
            Rank::ALL
                .into_iter()
                .filter(move |&rank| suit_mask >> rank as u8 & 1 == 1)
                .map(move |rank| Card::new(rank, suit))
        });
        // There are 24 permutations of the suits, and those that swap equal masks give the same hand.
        let symmetry_factors = suit_masks.iter().dedup_with_count().flat_map(|(equal_count, _)| 1..=equal_count as u64);
        Self { cards: cards.collect(), hand_count: 24 / symmetry_factors.product::<u64>() }
    }
}

fn generate_source(opponent: &Opponent) -> Result<String> {
    let mut text = String::from(
        "//! Generated by `cargo xtask cribbage-weights`; do not edit. Lists of thirteen run from ace to king.\n",
    );
    let format_list = |values: [u8; 13]| values.map(|value| format!("{value:3}")).join(", ");
    for (name, players) in ["TWO", "THREE", "FOUR"].into_iter().zip(Players::ALL) {
        let role_type = if players == Players::Two { "[(u8, [u8; 13]); 91]" } else { "[u8; 13]" };
        writeln!(text, "\npub(super) const {name}_PLAYERS: [{role_type}; 2] = [")?;
        for role in Role::ALL {
            let get_weight =
                |ranks: &[Rank]| opponent.weight(players, role, ranks).expect("the length matches players");
            writeln!(text, "    // As {role}.")?;
            if players != Players::Two {
                writeln!(text, "    [{}],", format_list(Rank::ALL.map(|rank| get_weight(&[rank]))))?;
                continue;
            }
            writeln!(text, "    [")?;
            for (high, low) in iproduct!(Rank::ALL, Rank::ALL).filter(|(high, low)| low <= high) {
                let keep_rates = format_list(Rank::ALL.map(|rank| opponent.keeps(role, [low, high], rank)));
                writeln!(text, "        ({:3}, [{keep_rates}]), // {low:?}, {high:?}", get_weight(&[low, high]))?;
            }
            writeln!(text, "    ],")?;
        }
        writeln!(text, "];")?;
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    #[test]
    fn generated_source_matches_the_committed_file() {
        let committed = std::fs::read_to_string(super::get_workspace_root().join(super::WEIGHTS_FILE)).unwrap();
        assert_eq!(super::generate_source(&super::Opponent::SKILLED).unwrap(), committed);
    }

    #[test]
    fn the_classes_cover_every_hand_once() {
        for (size, classes, hand_count) in [(5, 134_459, 2_598_960), (6, 962_988, 20_358_520)] {
            let actual = super::list_classes(size);
            assert_eq!((actual.len(), actual.iter().map(|class| class.hand_count).sum::<u64>()), (classes, hand_count));
        }
    }
}
