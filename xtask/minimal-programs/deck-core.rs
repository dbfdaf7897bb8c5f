//! A first program that depends only on deck-core. `cargo xtask install-check` runs it.

use deck_core::{Deck, Rounds, Seed, Shuffler};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut deck = Deck::from(Shuffler::new(&Seed::from(7)).shuffles("bridge", 0..52).get(0));
    let hands = deck.deal(&Rounds::one_at_a_time(4, 13)?)?;
    assert!(hands.iter().all(|hand| hand.len() == 13));
    assert!(deck.is_empty());
    Ok(())
}
