//! The complete description of how a log is read.

use std::io::Read;

use crate::collector::{Collector, Sink};
use crate::error::{Problem, Result};
use crate::formats::json::RecordPath;
use crate::formats::rows::Splitter;
use crate::formats::table::{TableSpec, read_table};
use crate::formats::text::{TextSpec, read_text};
use crate::formats::{mahjong, pbn, poker};
use crate::game::{GameSpec, HandName, Role};
use crate::notation::Notation;
use crate::options::Format;
use crate::record::{RowGrouping, Slot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Structure {
    Text(TextSpec),
    Table(Box<TableSpec>),
    /// The count of each kind of item.
    Tally(Vec<u64>),
    /// A format that defines its own structure, with the path to its records if it is JSON.
    Fixed(Format, RecordPath),
}

impl Structure {
    pub(crate) fn is_fixed(&self) -> bool {
        matches!(self, Self::Fixed(..))
    }

    pub(crate) fn as_table(&self) -> Option<&TableSpec> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    /// Passes each deal of `input` to `collector`.
    pub(crate) fn read_input(&self, input: &mut dyn Read, collector: &mut Collector<'_>) -> Result {
        collector.line = 1;
        let result = match self {
            Self::Text(spec) => read_text(input, spec, collector),
            Self::Table(spec) => read_table(input, spec, collector),
            Self::Fixed(Format::HandHistory, _) => poker::read_hand_histories(input, collector),
            Self::Fixed(Format::Phh, _) => poker::read_phh(input, collector),
            Self::Fixed(Format::Pbn, _) => pbn::read_pbn(input, collector),
            Self::Fixed(Format::TenhouXml, _) => mahjong::read_tenhou_xml(input, collector),
            Self::Fixed(Format::TenhouJson, path) => mahjong::read_tenhou_json(input, path, collector),
            Self::Fixed(Format::Mjai, path) => mahjong::read_mjai(input, path, collector),
            Self::Tally(_) | Self::Fixed(..) => Err(Problem::UnknownFormat("a tally holds counts, not deals").into()),
        };
        let result = result.and_then(|()| collector.end_deal());
        result.map_err(|error| error.or_at_line(collector.line))
    }
}

/// The positions that one of the log's hands fills in a deal. Several [`GameSpec::hands`] may divide them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SlotSpec {
    pub name: HandName,
    pub role: Role,
    /// The number of positions, which is 0 for an omitted hand.
    pub size: usize,
    pub min_size: usize,
    pub is_optional: bool,
    /// Whether any number of cards is accepted. Cards past `size` are counted, but not tested.
    pub is_unbounded: bool,
}

impl SlotSpec {
    /// Returns whether a deal may leave some of the positions empty.
    pub(crate) fn is_partial(&self) -> bool {
        self.size > 0 && (self.is_optional || self.is_unbounded || self.min_size < self.size)
    }
}

/// The format, hands and deck with which a log is parsed. [`infer_spec`](crate::infer_spec) creates it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogSpec {
    pub(crate) structure: Structure,
    pub(crate) notation: Notation,
    pub(crate) grouping: RowGrouping,
    pub(crate) keeps_repeats: bool,
    pub(crate) drops_flowers: bool,
    pub(crate) has_mixed_red_fives: bool,
    pub(crate) has_players: bool,
    pub(crate) is_out_of_order: bool,
    pub(crate) is_deck_declared: bool,
    pub(crate) slots: Vec<SlotSpec>,
    pub(crate) game: GameSpec,
    /// One pack, as a value of `--deck`.
    pub(crate) pack_name: Option<String>,
    pub(crate) pack_count: usize,
    pub(crate) ambiguity: Option<Problem>,
    /// A reason why the verdict "biased" would prove nothing about the dealer.
    pub(crate) selection_bias: Option<Problem>,
}

impl LogSpec {
    pub(crate) fn new(structure: Structure, notation: Notation) -> Self {
        Self {
            structure,
            notation,
            grouping: RowGrouping::SINGLE_ROWS,
            keeps_repeats: false,
            drops_flowers: false,
            has_mixed_red_fives: false,
            has_players: false,
            is_out_of_order: false,
            is_deck_declared: false,
            slots: Vec::new(),
            game: GameSpec::default(),
            pack_name: None,
            pack_count: 1,
            ambiguity: None,
            selection_bias: None,
        }
    }

    /// Returns the format of the log.
    pub fn format(&self) -> Format {
        match &self.structure {
            Structure::Text(_) => Format::Text,
            Structure::Table(table) => match table.splitter {
                Splitter::Words => Format::Columns,
                Splitter::Delimiter(_) => Format::Csv,
                Splitter::Json(_) => Format::Json,
            },
            Structure::Tally(_) => Format::Tally,
            Structure::Fixed(format, _) => *format,
        }
    }

    /// Returns the deck and the hands.
    pub fn game(&self) -> &GameSpec {
        &self.game
    }

    /// Returns the unresolved ambiguity, if the log has a second reading.
    ///
    /// The spec then follows the reading that is more favourable to the dealer. Bias under that reading is bias under
    /// both; otherwise [`audit_logs`](crate::audit_logs) returns this problem instead of a verdict.
    pub fn ambiguity(&self) -> Option<&Problem> {
        self.ambiguity.as_ref()
    }

    /// Records `ambiguity`, unless the spec already has one.
    pub(crate) fn add_ambiguity(&mut self, ambiguity: Option<Problem>) {
        self.ambiguity = self.ambiguity.take().or(ambiguity);
    }

    pub(crate) fn create_collector<'a>(&self, sink: Sink<'a>) -> Collector<'a> {
        let slots = self.slots.iter().map(|slot| Slot { name: slot.name.clone(), role: slot.role });
        let mut collector = Collector::new(self.notation, slots.collect(), sink);
        collector.grouping = self.grouping;
        collector.keeps_repeats = self.keeps_repeats;
        collector
    }
}
