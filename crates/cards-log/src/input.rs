//! The inputs of an audit as UTF-8 text, and the sample of them from which the spec is inferred.

use std::fmt;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{LogError, Problem, Result};

const SAMPLE_BYTES: usize = 4 << 20;
pub(crate) const MAX_RECORD_BYTES: u64 = 16 << 20;
pub(crate) const BUFFER_BYTES: usize = 1 << 16;

type Stream<'a> = Box<dyn Read + 'a>;

/// One or more logs in the same layout. The first 4 MiB are held in memory, and the remainder is read as a stream.
pub struct Logs<'a> {
    /// The name and bytes of each sampled input.
    sample: Vec<(String, Vec<u8>)>,
    /// The unread suffix of the last sampled input.
    suffix: Option<Stream<'a>>,
    unopened: Box<dyn Iterator<Item = (String, io::Result<Stream<'a>>)> + 'a>,
}

impl<'a> Logs<'a> {
    /// Reads the sample from `inputs`, which are pairs of a name for messages and a reader, and are consumed lazily.
    ///
    /// # Errors
    /// If an input in the sample cannot be opened or read.
    pub fn new<R: Read + 'a>(inputs: impl IntoIterator<Item = (String, io::Result<R>)> + 'a) -> Result<Self> {
        let unopened = Box::new(inputs.into_iter().map(|(name, reader)| (name, reader.map(decode_text))));
        let mut logs = Self { sample: Vec::new(), suffix: None, unopened };
        let mut remaining_bytes = SAMPLE_BYTES;
        while logs.suffix.is_none()
            && let Some((name, stream)) = logs.unopened.next()
        {
            let mut bytes = Vec::new();
            let stream = stream.and_then(|mut stream| {
                stream.by_ref().take(remaining_bytes as u64).read_to_end(&mut bytes).map(|_| stream)
            });
            let stream = stream.map_err(|error| LogError::from(error).in_file(&name))?;
            remaining_bytes -= bytes.len();
            logs.suffix = (remaining_bytes == 0).then_some(stream);
            logs.sample.push((name, bytes));
        }
        Ok(logs)
    }

    /// Reads the sample from one unnamed input.
    ///
    /// # Errors
    /// If `reader` fails.
    pub fn from_reader(reader: impl Read + 'a) -> Result<Self> {
        Self::new([(String::new(), Ok(reader))])
    }

    /// Returns the name and text of each sampled input. The last text may end inside a record.
    pub(crate) fn sample(&self) -> impl Iterator<Item = (&str, &str)> {
        self.sample.iter().map(|(name, bytes)| (&**name, bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid())))
    }

    pub(crate) fn is_sample_truncated(&self) -> bool {
        self.suffix.is_some()
    }

    /// Calls `visit` with the name and the whole text of each input.
    pub(crate) fn for_each_input(self, mut visit: impl FnMut(&str, &mut dyn Read) -> Result) -> Result {
        let Self { sample, mut suffix, unopened } = self;
        let sample_count = sample.len();
        let sampled = sample.into_iter().zip(1..).map(|((name, bytes), number)| {
            let suffix = suffix.take_if(|_| number == sample_count).unwrap_or_else(|| Box::new(io::empty()));
            (name, Ok(Box::new(Cursor::new(bytes).chain(suffix)) as Stream<'a>))
        });
        sampled.chain(unopened).try_for_each(|(name, stream)| {
            stream
                .map_err(LogError::from)
                .and_then(|mut stream| visit(&name, &mut stream))
                .map_err(|error| error.in_file(&name))
        })
    }
}

impl fmt::Debug for Logs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.sample().map(|(name, _)| name)).finish_non_exhaustive()
    }
}

/// Decodes UTF-8, or UTF-16 with a byte order mark. Other bytes become U+FFFD, which is an error only in a card.
fn decode_text<'a>(reader: impl Read + 'a) -> Stream<'a> {
    let mut builder = DecodeReaderBytesBuilder::new();
    let decoder = builder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).strip_bom(true).build(reader);
    Box::new(NewlineNormalizer { inner: decoder, previous_byte: 0 })
}

/// Converts CRLF and CR to LF, so that line numbers are consistent across parsers.
struct NewlineNormalizer<R> {
    inner: R,
    previous_byte: u8,
}

impl<R: Read> Read for NewlineNormalizer<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let read_count = self.inner.read(buffer)?;
            if read_count == 0 || self.previous_byte != b'\r' && !buffer[..read_count].contains(&b'\r') {
                return Ok(read_count);
            }
            let mut kept_count = 0;
            for index in 0..read_count {
                let byte = buffer[index];
                buffer[kept_count] = if byte == b'\r' { b'\n' } else { byte };
                kept_count += usize::from(std::mem::replace(&mut self.previous_byte, byte) != b'\r' || byte != b'\n');
            }
            if kept_count > 0 {
                return Ok(kept_count);
            }
        }
    }
}

pub(crate) fn count_newlines(text: &str) -> u64 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64
}

/// Calls `visit` with the number and trimmed text of each line.
pub(crate) fn for_each_line(input: &mut dyn Read, mut visit: impl FnMut(u64, &str) -> Result) -> Result {
    let mut reader = BufReader::with_capacity(BUFFER_BYTES, input);
    let mut text = String::new();
    for line in 1.. {
        text.clear();
        match reader.by_ref().take(MAX_RECORD_BYTES).read_line(&mut text)? as u64 {
            0 => break,
            MAX_RECORD_BYTES => return Err(Problem::TooLong.at_line(line)),
            _ => visit(line, text.trim())?,
        }
    }
    Ok(())
}
