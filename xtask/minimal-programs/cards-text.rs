//! A minimal program that uses cards-text alone, run by `cargo xtask install-check`.

use cards_text::poker_cards::{Pack, Seed};
use cards_text::{Language, TextStyle, deal};

fn main() {
    let style = TextStyle::new(Language::English).with_interactive(true);
    assert_eq!(deal::format_cards(Pack::Standard.shuffles(Seed::from(7)).get(0), &style).lines().count(), 4);
}
