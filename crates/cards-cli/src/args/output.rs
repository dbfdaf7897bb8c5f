//! The global options that select the output's format, language and color.

use anstream::ColorChoice;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use deck_display::Language;
use itertools::Itertools;

#[derive(Debug, Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// The output format
    #[arg(long, global = true, default_value = "text", ignore_case = true)]
    pub format: Format,
    /// The language of text and pictures (zh means zh-Hans)
    #[arg(long, global = true, default_value = "en", value_parser = create_language_parser(), ignore_case = true)]
    pub lang: Language,
    /// When to use colour; auto follows the terminal and `NO_COLOR`
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", ignore_case = true)]
    color: clap::ColorChoice,
    /// Show each card or tile as one Unicode character
    #[arg(long, global = true)]
    pub glyphs: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// For a person; plain when piped
    Text,
    /// One object per line
    Json,
    /// One self-contained picture
    Svg,
    /// One self-contained page
    Html,
}

impl Format {
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Html)
    }
}

fn create_language_parser() -> impl TypedValueParser<Value = Language> {
    let tags = Language::ALL.map(|language| PossibleValue::new(language.tag()).aliases(language.tag_aliases()));
    PossibleValuesParser::new(tags).map(|tag| Language::from_tag(&tag).expect("clap checked the tag"))
}

/// Applies `--color` before the command line is parsed, so that it also reaches help and usage errors.
pub fn apply_color_option() {
    let args = std::env::args_os().map(|arg| arg.to_string_lossy().into_owned()).take_while(|arg| arg != "--");
    for (previous, arg) in args.tuple_windows() {
        let value = if previous == "--color" { Some(arg.as_str()) } else { arg.strip_prefix("--color=") };
        match value.and_then(|value| clap::ColorChoice::from_str(value, true).ok()) {
            Some(clap::ColorChoice::Always) => ColorChoice::Always.write_global(),
            Some(clap::ColorChoice::Never) => ColorChoice::Never.write_global(),
            Some(clap::ColorChoice::Auto) => ColorChoice::Auto.write_global(),
            None => {}
        }
    }
}
