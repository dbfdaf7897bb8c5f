//! A list of panels, rendered as one SVG picture or one HTML page.

use deck_display::Language;
use deck_display::svg::Sprites;
use maud::Markup;

use crate::panel::Panel;
use crate::piece::Piece;
use crate::{page, sheet, translations as tr};

/// A value cannot be rendered, or a document would exceed a size limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    /// More than [`Document::MAX_PANEL_COUNT`] panels.
    #[error("too many deals or hands for one picture or page: the limit is 1,000 ({})", Document::MAX_PANEL_COUNT)]
    PanelCount,
    /// More than [`Document::MAX_PIECE_COUNT`] cards or tiles.
    #[error("too many cards or tiles for one picture or page: the limit is a million ({})", Document::MAX_PIECE_COUNT)]
    PieceCount,
    /// Cribbage cards were given as ranks alone.
    #[error("a picture needs suits")]
    UnknownSuits,
}

/// Lets generic code accept both the `render_` functions that can fail and those that cannot.
impl From<Panel> for Result<Panel, RenderError> {
    fn from(panel: Panel) -> Self {
        Ok(panel)
    }
}

/// The panels of one picture or page. The output is self-contained: it has no script and loads nothing.
#[derive(Clone, Debug)]
pub struct Document {
    language: Language,
    panels: Vec<Panel>,
    piece_count: u64,
}

impl Document {
    /// The maximum number of panels in a document.
    pub const MAX_PANEL_COUNT: u64 = 1000;
    /// The maximum number of cards and tiles in a document. A thousand of the largest decks would take gigabytes.
    pub const MAX_PIECE_COUNT: u64 = 1_000_000;

    /// Creates an empty document whose text alternatives are in `language`.
    pub fn new(language: Language) -> Self {
        Self { language, panels: Vec::new(), piece_count: 0 }
    }

    /// Checks the size of a document before its panels are built.
    ///
    /// # Errors
    ///
    /// Returns the limit that `panel_count` or `piece_count` exceeds.
    pub fn check_size(panel_count: u64, piece_count: u64) -> Result<(), RenderError> {
        if panel_count > Self::MAX_PANEL_COUNT {
            return Err(RenderError::PanelCount);
        }
        if piece_count > Self::MAX_PIECE_COUNT {
            return Err(RenderError::PieceCount);
        }
        Ok(())
    }

    /// Appends `panel`.
    ///
    /// # Errors
    ///
    /// Returns the limit that the document would exceed, and leaves the document unchanged.
    pub fn push(&mut self, panel: Panel) -> Result<(), RenderError> {
        let piece_count = self.piece_count + panel.pieces().count() as u64;
        Self::check_size(self.panels.len() as u64 + 1, piece_count)?;
        self.piece_count = piece_count;
        self.panels.push(panel);
        Ok(())
    }

    /// Renders an SVG picture, which can be saved as a file or placed inline in a page.
    pub fn to_svg(&self) -> String {
        self.render(sheet::render_sheet)
    }

    /// Renders an HTML page that adapts to the screen's width and color scheme.
    pub fn to_html(&self) -> String {
        self.render(page::render_page)
    }

    fn render(&self, render_panels: fn(&str, &[Panel], &Sprites<Piece>, Language) -> Markup) -> String {
        let placeholder = [Panel::new(tr::NO_HANDS.get(self.language))];
        let panels = if self.panels.is_empty() { &placeholder } else { &self.panels[..] };
        let title = match panels.len() - 1 {
            0 => panels[0].title.clone(),
            other_count => tr::AND_MORE.format(self.language, &[&panels[0].title, &other_count]).to_string(),
        };
        let sprites = Sprites::new(panels.iter().flat_map(Panel::pieces), self.language);
        render_panels(&title, panels, &sprites, self.language).into_string() + "\n"
    }
}
