//! A minimal program that uses mahjong-game alone, run by `cargo xtask install-check`.

use mahjong_game::sichuan::{Game, Rules};
use mahjong_game::{Preset, Scorer, Seed, Situation, Tiles, WinningHand};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let tiles: Tiles = "234m456p23467888s".parse()?;
    let hand = WinningHand::new(&tiles, &[], "2s".parse()?)?;
    let score = Scorer::new(Preset::Riichi)?.score(&hand, &Situation { is_riichi: true, ..Situation::default() })?;
    assert_eq!(score.total(), 3_900);

    let mut game = Game::new(Rules::default(), &Preset::Sichuan.rules().deals(Seed::from(7)).get(0))?;
    while let Some(seat) = game.acting_seats().next() {
        game.apply_action(seat, game.legal_actions(seat)[0])?;
    }
    assert!(game.result().is_some());
    Ok(())
}
