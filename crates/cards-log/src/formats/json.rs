//! Streams a JSON log.

use std::borrow::Cow;
use std::io::Read;

use serde::de::{DeserializeOwned, IgnoredAny};

use crate::error::{Problem, Result};
use crate::input::{BUFFER_BYTES, MAX_RECORD_BYTES, count_newlines};

/// The steps from a top-level value to the records. A step is a key, or `None` for every element or entry.
pub(crate) type RecordPath = Vec<Option<String>>;

/// Traverses containers incrementally, and parses the values in them with `serde_json` from a string buffer.
///
/// A log may be one array of any length, and the stream parser of `serde_json` is slow and does not report lines.
pub(crate) struct JsonReader<'a> {
    input: &'a mut dyn Read,
    buffer: String,
    start: usize,
    pub line: u64,
    /// The number of containers that were entered on the path to the records.
    pub block: u64,
}

/// Calls `visit` at the start of each record, which it must consume.
pub(crate) fn for_each_record(
    input: &mut dyn Read,
    path: &RecordPath,
    mut visit: impl FnMut(&mut JsonReader<'_>) -> Result,
) -> Result {
    let mut reader = JsonReader { input, buffer: String::new(), start: 0, line: 1, block: 0 };
    while reader.peek_token()?.is_some() {
        reader.follow_path(path, &mut visit)?;
        reader.consume_token(b',')?;
    }
    Ok(())
}

impl JsonReader<'_> {
    /// Skips whitespace, and returns the next byte.
    #[inline]
    pub(crate) fn peek_token(&mut self) -> Result<Option<u8>> {
        while self.start < self.buffer.len() || self.fill_buffer()? {
            match self.buffer.as_bytes()[self.start] {
                b'\n' => self.line += 1,
                b' ' | b'\t' => {}
                byte => return Ok(Some(byte)),
            }
            self.start += 1;
        }
        Ok(None)
    }

    /// Calls `visit` with the 1-based number of each child of the next container. `visit` must consume the child.
    pub(crate) fn for_each_child(&mut self, mut visit: impl FnMut(&mut Self, usize) -> Result) -> Result {
        let closing_token = if self.peek_token()? == Some(b'[') { b']' } else { b'}' };
        self.start += 1;
        let mut number = 0;
        while !self.consume_token(closing_token)? {
            number += 1;
            visit(self, number)?;
            if self.peek_token()? != Some(closing_token) {
                self.expect_token(b',')?;
            }
        }
        Ok(())
    }

    /// Consumes the key of an entry, and returns the result of calling `visit` with it.
    pub(crate) fn read_key<T>(&mut self, visit: impl FnOnce(&str) -> T) -> Result<T> {
        if self.peek_token()? != Some(b'"') {
            self.expect_token(b'"')?;
        }
        let result = visit(&self.read_scalar()?);
        self.expect_token(b':').map(|()| result)
    }

    /// Returns the text of the next string or number, or no text for `true`, `false` and `null`.
    pub(crate) fn read_scalar(&mut self) -> Result<Cow<'_, str>> {
        let (_, text) = self.parse_with_text::<IgnoredAny>()?;
        Ok(match text.as_bytes() {
            [b'"', ..] if text.contains('\\') => {
                serde_json::from_str::<String>(text).map_err(|error| Problem::from_syntax("JSON", error))?.into()
            }
            [b'"', ..] => text[1..text.len() - 1].into(),
            [b't' | b'f' | b'n', ..] => "".into(),
            _ => text.into(),
        })
    }

    /// Consumes the next array and returns its contents unparsed, if it has no containers or escapes.
    pub(crate) fn read_flat_array(&mut self) -> Option<&str> {
        let contents = self.buffer[self.start..].strip_prefix('[')?;
        let length = memchr::memchr3(b']', b'[', b'{', contents.as_bytes())?;
        let contents = contents[..=length].strip_suffix(']').filter(|contents| !contents.contains('\\'))?;
        self.line += count_newlines(contents);
        self.start += length + 2;
        Some(contents)
    }

    pub(crate) fn parse_value<T: DeserializeOwned>(&mut self) -> Result<T> {
        Ok(self.parse_with_text()?.0)
    }

    fn parse_with_text<T: DeserializeOwned>(&mut self) -> Result<(T, &str)> {
        self.peek_token()?;
        loop {
            let text = &self.buffer[self.start..];
            let mut deserializer = serde_json::Deserializer::from_str(text);
            let result = T::deserialize(&mut deserializer);
            let length = deserializer.into_iter::<IgnoredAny>().byte_offset();
            // A number at the end of the buffer may continue in the input.
            let may_continue = length == text.len() || result.as_ref().is_err_and(serde_json::Error::is_eof);
            if may_continue && self.fill_buffer()? {
                continue;
            }
            let value = result.map_err(|error| {
                let message = error.to_string();
                let cause = message.split(" at line ").next().unwrap_or_default();
                Problem::from_syntax("JSON", cause).at_line(self.line + error.line().saturating_sub(1) as u64)
            })?;
            let text = &self.buffer[self.start..][..length];
            self.line += if text.starts_with(['[', '{']) { count_newlines(text) } else { 0 };
            self.start += length;
            return Ok((value, text));
        }
    }

    fn follow_path(&mut self, path: &[Option<String>], visit: &mut dyn FnMut(&mut Self) -> Result) -> Result {
        let (step, subpath, is_object) = match (self.peek_token()?, path) {
            (_, []) => return visit(self),
            (Some(token @ (b'[' | b'{')), [step, subpath @ ..]) => (step.as_deref(), subpath, token == b'{'),
            _ => return self.parse_value::<IgnoredAny>().map(drop),
        };
        self.block += 1;
        self.for_each_child(|reader, _| {
            let has_key = is_object && reader.read_key(|key| step == Some(key))?;
            match has_key || step.is_none() {
                true => reader.follow_path(subpath, visit),
                false => reader.parse_value::<IgnoredAny>().map(drop),
            }
        })
    }

    /// Consumes the next token if it is `token`, and returns whether it was.
    fn consume_token(&mut self, token: u8) -> Result<bool> {
        let is_match = self.peek_token()? == Some(token);
        self.start += usize::from(is_match);
        Ok(is_match)
    }

    fn expect_token(&mut self, token: u8) -> Result {
        let create_problem = || Problem::from_syntax("JSON", format_args!("expected `{}`", char::from(token)));
        if self.consume_token(token)? { Ok(()) } else { Err(create_problem().at_line(self.line)) }
    }

    /// Discards the consumed text and reads more. Returns `false` at the end of the input.
    fn fill_buffer(&mut self) -> Result<bool> {
        let mut bytes = std::mem::take(&mut self.buffer).into_bytes();
        bytes.drain(..std::mem::take(&mut self.start));
        if bytes.len() as u64 >= MAX_RECORD_BYTES {
            return Err(Problem::TooLong.at_line(self.line));
        }
        let has_more = self.input.take(bytes.len().max(BUFFER_BYTES) as u64).read_to_end(&mut bytes)? > 0;
        // The input is UTF-8, so at most three more bytes complete its last character.
        while bytes.last().is_some_and(|byte| !byte.is_ascii()) && str::from_utf8(&bytes).is_err() {
            if self.input.take(1).read_to_end(&mut bytes)? == 0 {
                break;
            }
        }
        self.buffer = String::from_utf8(bytes).map_err(|_| Problem::Encoding)?;
        Ok(has_more)
    }
}
