//! A minimal program that uses cards-record alone, run by `cargo xtask install-check`.

use cards_record::poker_cards::Variant;
use cards_record::{Announcement, Seed, Terms, Verifier};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let house_seed = Seed::from_bytes([1; 32]);
    let player_seed = Seed::from_bytes([2; 32]);
    let terms = Terms::poker(Variant::Holdem, 2, true);
    let announcement = Announcement::new(terms, 1, house_seed.commitment()?, [(1, player_seed.commitment()?)])?;
    let log = announcement.open(&house_seed, &[player_seed])?.deal(0)?.to_json();
    assert!(Verifier::for_announcement(&announcement, &house_seed)?.verify_log(&log)?.is_valid());
    Ok(())
}
