//! Standard output, in the selected format.

use std::io::{self, IsTerminal, StdoutLock, Write};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, anyhow, ensure};
use cards_render::{Document, Language, Panel, RenderError};
use cards_text::TextStyle;
use cards_text::color::FAINT;
use deck_core::Seed;
use serde::Serialize;

use crate::args::output::{Format, OutputArgs};
use crate::error::{Outcome, WRITE_ERROR, is_broken_pipe, print_error, print_notice, sanitize_message};
use crate::output::progress::Progress;

/// Output is written in chunks of about the size of a pipe's buffer.
const CHUNK_LEN: usize = 1 << 16;

pub struct Output {
    pub format: Format,
    pub style: TextStyle,
    stdout: AutoStream<StdoutLock<'static>>,
    buffer: Vec<u8>,
    /// The panels so far. They are written at the end, because a picture starts with its size and its faces.
    document: Option<Document>,
    /// Whether the previous answer's text had several lines; `None` before the first answer.
    was_multiline: Option<bool>,
}

impl Output {
    pub fn new(args: &OutputArgs) -> Self {
        let stdout = io::stdout();
        let has_color = AutoStream::choice(&stdout) != ColorChoice::Never;
        let style = TextStyle::new(args.lang)
            .with_color(has_color)
            .with_glyphs(args.glyphs)
            .with_interactive(has_color || stdout.is_terminal());
        // Without color no escape codes are written, so the stream need not scan for them.
        let stdout =
            AutoStream::new(stdout.lock(), if has_color { ColorChoice::Always } else { ColorChoice::AlwaysAnsi });
        let document = args.format.is_picture().then(|| Document::new(style.language()));
        Self { format: args.format, style, stdout, buffer: Vec::new(), document, was_multiline: None }
    }

    /// Writes one answer through the function for the selected format. The answer itself serializes as the JSON.
    pub fn write<T: Serialize, P: Into<Result<Panel, RenderError>>>(
        &mut self,
        answer: &T,
        format_text: impl FnOnce(&T, &TextStyle) -> String,
        render_panel: impl FnOnce(&T, Language) -> P,
    ) -> Result<()> {
        match &mut self.document {
            Some(document) => {
                let panel = render_panel(answer, self.style.language()).into();
                panel.and_then(|panel| document.push(panel)).map_err(explain_render_error)
            }
            None => self.write_without_picture(answer, format_text),
        }
    }

    /// Writes one answer that has no picture. Call [`reject_pictures`](Self::reject_pictures) before computing it.
    pub fn write_without_picture<T: Serialize>(
        &mut self,
        answer: &T,
        format_text: impl FnOnce(&T, &TextStyle) -> String,
    ) -> Result<()> {
        self.reject_pictures()?;
        if self.format == Format::Json {
            self.append_json(answer)?;
        } else {
            let text = format_text(answer, &self.style);
            // A blank line separates answers of several lines.
            let is_multiline = text.trim_end_matches('\n').contains('\n');
            if self.was_multiline.replace(is_multiline).is_some_and(|was_multiline| was_multiline || is_multiline) {
                self.buffer.push(b'\n');
            }
            self.buffer.extend_from_slice(text.as_bytes());
        }
        if self.buffer.len() >= CHUNK_LEN { self.flush() } else { Ok(()) }
    }

    /// Writes and flushes text that is already in its final form, such as a whole page or a prompt.
    pub fn write_raw(&mut self, text: &str) -> Result<()> {
        self.document = None;
        self.buffer.extend_from_slice(text.as_bytes());
        self.flush()
    }

    /// Reports a line of input that has no answer, in its position among the answers.
    pub fn write_line_error(&mut self, line_number: u64, error: &anyhow::Error) -> Result<()> {
        let message = sanitize_message(format_args!("{error:#}"));
        if self.format == Format::Json {
            self.append_json(&serde_json::json!({ "line": line_number, "error": message }))?;
        }
        self.flush()?;
        print_error(format_args!("line {line_number}: {message}"));
        Ok(())
    }

    pub fn reject_pictures(&self) -> Result<()> {
        ensure!(self.document.is_none(), "this command has no picture; use --format text or --format json");
        Ok(())
    }

    /// Rejects more answers than one picture holds, before any is computed.
    pub fn check_answer_count(&self, answer_count: u64) -> Result<()> {
        self.document.iter().try_for_each(|_| Document::check_size(answer_count, 0)).map_err(explain_render_error)
    }

    /// Creates the progress bar for work that prints as it goes. It stays hidden if the answers go to the terminal.
    pub fn create_progress(&self, total: Option<u64>, unit: &'static str) -> Progress {
        if self.stdout.is_terminal() { Progress::hidden() } else { Progress::new(total, unit) }
    }

    pub fn flush(&mut self) -> Result<()> {
        let result = self.stdout.write_all(&self.buffer);
        self.buffer.clear();
        result.and_then(|()| self.stdout.flush()).context(WRITE_ERROR)
    }

    /// Writes the buffered answers, even after an error. A broken pipe does not change an outcome already reached.
    pub fn finish(mut self, result: Result<Outcome>) -> Result<Outcome> {
        if let Some(document) = self.document.take().filter(|_| result.is_ok()) {
            self.buffer = if self.format == Format::Html { document.to_html() } else { document.to_svg() }.into();
        }
        match self.flush() {
            Err(error) if result.is_ok() && !is_broken_pipe(&error) => Err(error),
            _ => result,
        }
    }

    fn append_json(&mut self, value: &impl Serialize) -> Result<()> {
        serde_json::to_writer(&mut self.buffer, value)?;
        self.buffer.push(b'\n');
        Ok(())
    }
}

/// Returns a function that [writes](Output::write) each answer through these two functions.
pub fn create_writer<T: Serialize, P: Into<Result<Panel, RenderError>>>(
    format_text: impl Fn(&T, &TextStyle) -> String,
    render_panel: impl Fn(&T, Language) -> P,
) -> impl Fn(&T, &mut Output) -> Result<()> {
    move |answer, output| output.write(answer, &format_text, &render_panel)
}

/// Prints a seed that the command generated on standard error. Without it the deals cannot be replayed.
pub fn report_seed(seed: &Seed) -> Result<()> {
    // Not wrapped as an `io::Error`, because a broken pipe here must not end the command with success.
    print_notice(format_args!("{FAINT}seed {}{FAINT:#}", seed.reveal()))
        .map_err(|error| anyhow!("cannot write the generated seed to standard error: {error}"))
}

fn explain_render_error(error: RenderError) -> anyhow::Error {
    match error {
        RenderError::UnknownSuits => anyhow!("{error}; add them, or use --format text or --format json"),
        _ => anyhow!("{error}; --format text and --format json have none"),
    }
}
