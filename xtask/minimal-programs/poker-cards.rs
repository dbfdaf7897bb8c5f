//! A minimal program that uses poker-cards alone, run by `cargo xtask install-check`.

use poker_cards::{Seed, Table};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let deal = Table::new("omaha".parse()?, 6)?.deals(Seed::from(7)).get(0);
    assert_eq!((deal.hands().len(), deal.board().len()), (6, 5));
    Ok(())
}
