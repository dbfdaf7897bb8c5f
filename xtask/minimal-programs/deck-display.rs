//! A minimal program that uses deck-display alone, run by `cargo xtask install-check`.

fn main() {
    assert!(deck_display::text::words("[As, Kd]").eq(["As", "Kd"]));
}
