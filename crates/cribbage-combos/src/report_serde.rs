//! The serialized forms of the reports and of a transcript. They name cards by rank alone if the suits are unknown.

use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use crate::hand::CountAs;
use crate::item::{Item, Kind};
use crate::pegging::transcript::{Step, Transcript};
use crate::report::{CombosReport, ShowReport};
use crate::suits::{CardNames, Suits};

#[derive(Serialize)]
struct ItemFields {
    kind: Kind,
    cards: CardNames,
    points: u8,
}

fn convert_items(items: &[Item], suits: Suits) -> Vec<ItemFields> {
    let convert_item = |&Item { kind, cards, points }| ItemFields { kind, cards: CardNames(cards, suits), points };
    items.iter().map(convert_item).collect()
}

#[derive(Serialize)]
struct ShowFields {
    hand: CardNames,
    starter: Option<&'static str>,
    #[serde(skip_serializing_if = "Suits::is_known")]
    suits: Suits,
    crib: bool,
    total: u8,
    fifteens: u8,
    pairs: u8,
    runs: u8,
    flush: u8,
    nobs: u8,
    items: Vec<ItemFields>,
}

impl Serialize for ShowReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { ref show, suits } = *self;
        let fields = ShowFields {
            hand: CardNames(show.hand().cards(), suits),
            starter: show.starter().map(|starter| suits.name_card(starter)),
            suits,
            crib: show.count_as() == CountAs::Crib,
            total: show.total(),
            fifteens: show.points_for(Kind::Fifteen),
            pairs: show.points_for(Kind::Pair),
            runs: show.points_for(Kind::Run),
            flush: show.points_for(Kind::Flush),
            nobs: show.points_for(Kind::Nobs),
            items: convert_items(show.items(), suits),
        };
        fields.serialize(serializer)
    }
}

#[derive(Serialize)]
struct CombosFields<'a> {
    cards: CardNames,
    #[serde(skip_serializing_if = "Suits::is_known")]
    suits: Suits,
    #[serde(serialize_with = "serialize_combos")]
    combos: &'a CombosReport,
}

#[derive(Serialize)]
struct ComboFields {
    keep: CardNames,
    discard: CardNames,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<u8>,
}

impl Serialize for CombosReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        CombosFields { cards: CardNames(self.cards, self.suits), suits: self.suits, combos: self }.serialize(serializer)
    }
}

/// Serializes each combination as it is generated, because there may be millions.
fn serialize_combos<S: Serializer>(report: &CombosReport, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(report.combos.clone().map(|combo| ComboFields {
        keep: CardNames(combo.keep, report.suits),
        discard: CardNames(combo.discard, report.suits),
        points: combo.points(report.suits),
    }))
}

#[derive(Serialize)]
struct TranscriptFields {
    #[serde(skip_serializing_if = "Suits::is_known")]
    suits: Suits,
    plays: Vec<StepFields>,
}

#[derive(Serialize)]
struct StepFields {
    card: &'static str,
    count: u8,
    points: u8,
    items: Vec<ItemFields>,
    /// The further point that the player of this card scores if `go` follows it.
    go: u8,
}

/// Serializes as `cards cribbage peg --format json` prints it.
impl Serialize for Transcript {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let suits = self.suits();
        let convert_step = |Step { play, go }: &Step| StepFields {
            card: suits.name_card(play.card()),
            count: play.count(),
            points: play.points(),
            items: convert_items(play.items(), suits),
            go: go.map_or(0, |go| go.points),
        };
        TranscriptFields { suits, plays: self.steps().iter().map(convert_step).collect() }.serialize(serializer)
    }
}
