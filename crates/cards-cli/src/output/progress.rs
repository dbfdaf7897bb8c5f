//! A progress bar for work that takes more than a second.

use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const DISPLAY_DELAY: Duration = Duration::from_secs(1);

/// Draws on standard error, if that is a terminal, and clears itself when dropped. Threads may share one.
#[derive(Debug)]
pub struct Progress {
    bar: ProgressBar,
    unit: &'static str,
    display_once: Once,
}

impl Progress {
    /// Creates a bar toward `total` of `unit`, or a counter if the total is unknown.
    pub fn new(total: Option<u64>, unit: &'static str) -> Self {
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        Self { bar, unit, display_once: Once::new() }
    }

    /// Creates a bar that is never drawn.
    pub fn hidden() -> Self {
        let progress = Self::new(None, "");
        progress.display_once.call_once(|| ());
        progress
    }

    /// Sets the position. This reads the clock, so a tight loop should use [`set_count`](Self::set_count).
    pub fn set_position(&self, position: u64) {
        self.bar.set_position(position);
        if self.bar.elapsed() >= DISPLAY_DELAY {
            self.display_once.call_once(|| self.start_drawing());
        }
    }

    pub fn advance(&self, count: u64) {
        self.set_position(self.bar.position() + count);
    }

    /// Sets the position on every 256th value of a `count` that increases by one.
    #[inline]
    pub fn set_count(&self, count: u64) {
        if count.is_multiple_of(256) {
            self.set_position(count);
        }
    }

    fn start_drawing(&self) {
        let template = match self.bar.length() {
            Some(_) => "{bar:30} {percent:>3}% of {human_len} {msg}, {eta} left",
            None => "{spinner} {human_pos} {msg}",
        };
        self.bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        self.bar.set_message(self.unit);
        self.bar.set_draw_target(ProgressDrawTarget::stderr());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
