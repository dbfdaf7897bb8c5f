//! The styles that [`TextStyle::paint`](crate::TextStyle::paint) applies. Each is legible on a light and on a dark
//! background.

use anstyle::AnsiColor;
pub use anstyle::Style;

/// For ordinary text.
pub const PLAIN: Style = Style::new();
/// For headings, totals and the best choice.
pub const STRONG: Style = Style::new().bold();
/// For column titles and remarks.
pub const FAINT: Style = Style::new().dimmed();
/// For a win or a passed check.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// For an error or a failed check.
pub const BAD: Style = AnsiColor::Red.on_default().bold();
