//! A text buffer whose writes cannot fail.

use std::fmt::{self, Write};

/// The initial capacity in bytes, which most answers fit in.
const INITIAL_CAPACITY: usize = 512;

/// A target for `write!` and `writeln!` that returns no `Result`.
#[derive(Debug)]
pub struct Text(String);

impl Text {
    #[inline]
    pub fn new() -> Self {
        Self(String::with_capacity(INITIAL_CAPACITY))
    }

    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        self.0.write_fmt(arguments).expect("writing to a String cannot fail");
    }

    #[inline]
    pub fn push_str(&mut self, text: &str) {
        self.0.push_str(text);
    }

    #[inline]
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<Text> for String {
    #[inline]
    fn from(text: Text) -> Self {
        text.0
    }
}
