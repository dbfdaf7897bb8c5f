//! A first program that depends only on deck-audit. `cargo xtask install-check` runs it.

use deck_audit::{Alpha, Audit, Layout, Verdict};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut audit = Audit::new(Layout::distinct(5))?;
    (0..100).try_for_each(|_| audit.record(&[0, 1, 2, 3, 4]))?;
    assert_eq!(audit.report(Alpha::default())?.verdict, Verdict::Biased);
    Ok(())
}
