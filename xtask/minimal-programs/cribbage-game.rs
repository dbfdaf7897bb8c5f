//! A minimal program that uses cribbage-game alone, run by `cargo xtask install-check`.

use cribbage_game::{Game, Rules, Seed};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(Rules::default(), Seed::from(7));
    while let Some(seat) = game.turn() {
        game.apply_action(seat, game.legal_actions(seat)[0])?;
    }
    assert!(game.scores().contains(&121));
    Ok(())
}
