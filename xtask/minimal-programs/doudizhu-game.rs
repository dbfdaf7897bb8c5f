//! A minimal program that uses doudizhu-game alone, run by `cargo xtask install-check`.

use doudizhu_game::{Action, Game, Seed, Table, Variant};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(Table::new(Variant::DouDizhu, 3)?.deals(Seed::from(7)).get(0), 0)?;
    game.apply_action(0, Action::Bid(3))?;
    assert_eq!(game.landlord(), Some(0));
    Ok(())
}
