//! A minimal program that uses cards-render alone, run by `cargo xtask install-check`.

use cards_render::poker_cards::{Pack, Seed};
use cards_render::{Document, Language, deal};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut document = Document::new(Language::English);
    document.push(deal::render_cards(Pack::Jokers.shuffles(Seed::from(7)).get(0), Language::English))?;
    assert!(document.to_html().contains("54 cards"));
    Ok(())
}
