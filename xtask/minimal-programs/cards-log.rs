//! A first program that depends only on cards-log. `cargo xtask install-check` runs it.

use cards_log::{AuditOptions, LogOptions, Logs, Verdict, audit_logs, infer_spec};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let log = "0 1 2 3 4\n".repeat(100);
    let logs = Logs::from_reader(log.as_bytes())?;
    let spec = infer_spec(&logs, &LogOptions::default())?;
    assert_eq!(audit_logs(logs, &spec, AuditOptions::default())?.report.verdict, Verdict::Biased);
    Ok(())
}
