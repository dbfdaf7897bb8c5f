//! A minimal program that uses cribbage-combos alone, run by `cargo xtask install-check`.

use cribbage_combos::{CountAs, Hand, Players, Seed, Table};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    assert!(Table::new(Players::Two).deals(Seed::from(7)).get(0).hands().all(|hand| hand.len() == 6));
    assert_eq!("5h 5c 5d Js".parse::<Hand>()?.score("5s".parse()?, CountAs::Hand)?, 29);
    Ok(())
}
