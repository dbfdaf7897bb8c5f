//! A minimal program that uses mahjong-tiles alone, run by `cargo xtask install-check`.

use mahjong_tiles::{Preset, Seed, Table};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let deal = Table::new(Preset::Riichi, 0)?.deals(Seed::from(7)).get(0);
    assert!(deal.hands().map(<[_]>::len).eq([14, 13, 13, 13]));
    Ok(())
}
