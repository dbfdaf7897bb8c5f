//! The language and colors of text, and the names of cards and tiles in it.

use std::borrow::Borrow;
use std::fmt::{self, Display};

use anstyle::{AnsiColor, Style};
use deck_display::{Language, Phrase};
use itertools::Itertools;
#[cfg(feature = "mahjong")]
use mahjong_tiles::{Family, Suit, Tile};
use poker_cards::{Card, Notation};

use crate::color::{FAINT, PLAIN};

const RED: Style = AnsiColor::Red.on_default();

/// The language, colors and notation of text. It caches the name of each card, so create it once and reuse it.
#[derive(Clone, Debug)]
pub struct TextStyle {
    language: Language,
    has_color: bool,
    uses_glyphs: bool,
    is_interactive: bool,
    /// The name of each card with its color, by index.
    card_names: [String; 54],
}

impl TextStyle {
    /// Creates a style without color, in which the names of cards and tiles can be parsed again.
    pub fn new(language: Language) -> Self {
        let card_names = [const { String::new() }; 54];
        Self { language, has_color: false, uses_glyphs: false, is_interactive: false, card_names }.update_card_names()
    }

    /// Sets whether the text has ANSI color codes.
    #[must_use]
    pub fn with_color(self, has_color: bool) -> Self {
        Self { has_color, ..self }.update_card_names()
    }

    /// Sets whether each card or tile is one Unicode character.
    #[must_use]
    pub fn with_glyphs(self, uses_glyphs: bool) -> Self {
        Self { uses_glyphs, ..self }.update_card_names()
    }

    /// Sets whether the text is for a person rather than a program. If so, suits are symbols and long lists wrap.
    #[must_use]
    pub fn with_interactive(self, is_interactive: bool) -> Self {
        Self { is_interactive, ..self }.update_card_names()
    }

    fn update_card_names(self) -> Self {
        let notation = match self.language {
            _ if self.uses_glyphs => Notation::Glyph,
            Language::English if !self.is_interactive => Notation::Plain,
            language => Notation::Local(language),
        };
        let name_card = |card: Card| self.paint(if card.is_red() { RED } else { PLAIN }, card.display(notation));
        Self { card_names: Card::ALL.map(|card| name_card(card).to_string()), ..self }
    }

    /// Returns the language.
    #[inline]
    pub fn language(&self) -> Language {
        self.language
    }

    /// Returns whether the text is for a person rather than a program.
    #[inline]
    pub fn is_interactive(&self) -> bool {
        self.is_interactive
    }

    /// Displays `text` in `style`, such as one from [`color`](crate::color), if color is on.
    pub fn paint<T: Display>(&self, style: Style, text: T) -> impl Display + use<T> {
        let has_color = self.has_color;
        fmt::from_fn(move |f| if has_color { write!(f, "{style}{text}{style:#}") } else { text.fmt(f) })
    }

    /// Returns `phrase` in the language of this style.
    #[inline]
    pub fn translate(&self, phrase: Phrase) -> &'static str {
        phrase.get(self.language)
    }

    /// Displays `phrase` in the language of this style, with `arguments` for its placeholders.
    #[inline]
    pub fn format_phrase<'a>(&self, phrase: Phrase, arguments: &'a [&'a dyn Display]) -> impl Display + use<'a> {
        phrase.format(self.language, arguments)
    }

    /// Displays `phrase` as a column title or a row's label.
    #[inline]
    pub fn format_label(&self, phrase: Phrase) -> impl Display + use<> {
        self.paint(FAINT, self.translate(phrase))
    }

    /// Returns the name of `card`, with its color.
    #[inline]
    pub fn format_card(&self, card: Card) -> &str {
        &self.card_names[usize::from(card.index())]
    }

    /// Displays `cards`, separated by spaces.
    pub fn format_cards(&self, cards: impl IntoIterator<Item: Borrow<Card>> + Clone) -> impl Display {
        fmt::from_fn(move |f| cards.clone().into_iter().map(|card| self.format_card(*card.borrow())).format(" ").fmt(f))
    }
}

#[cfg(feature = "mahjong")]
impl TextStyle {
    /// Displays the name of `tile`, with the color of its family.
    pub fn format_tile(&self, tile: Tile) -> impl Display + use<> {
        self.paint(get_family_style(tile.family()), tile.display(self.tile_notation()))
    }

    /// Displays `tiles` in the order given, with a color for each family and a space where the family changes.
    pub fn format_tiles(&self, tiles: &[Tile]) -> impl Display {
        fmt::from_fn(move |f| {
            let runs = tiles.chunk_by(|a, b| a.family() == b.family());
            runs.map(|run| self.paint(get_family_style(run[0].family()), self.tile_notation().list(run)))
                .format(" ")
                .fmt(f)
        })
    }

    fn tile_notation(&self) -> mahjong_tiles::Notation {
        if self.uses_glyphs { mahjong_tiles::Notation::Glyph } else { mahjong_tiles::Notation::Local(self.language) }
    }
}

#[cfg(feature = "mahjong")]
fn get_family_style(family: Family) -> Style {
    match family {
        Family::Suit(Suit::Characters) => RED,
        Family::Suit(Suit::Dots) => AnsiColor::Blue.on_default(),
        Family::Suit(Suit::Bamboo) => AnsiColor::Green.on_default(),
        Family::Honours => PLAIN,
        Family::Flowers => AnsiColor::Magenta.on_default(),
    }
}
