//! The serialized form of a [`DiscardReport`]. It names cards by rank alone if the suits are unknown.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use cribbage_combos::{CardNames, MAX_SCORE, Players, Role, Suits};
use serde::{Serialize, Serializer};

use super::discard::DiscardChoice;
use super::report::{DiscardReport, OpponentModel};

#[derive(Serialize)]
struct ReportFields<'a> {
    cards: CardNames,
    #[serde(skip_serializing_if = "Suits::is_known")]
    suits: Suits,
    players: Players,
    opponent: OpponentModel,
    #[serde(flatten)]
    roles: &'a BTreeMap<Role, Vec<DiscardChoice>>,
}

impl Serialize for DiscardReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { cards, suits, players, opponent, ref roles } = *self;
        ReportFields { cards: CardNames(cards, suits), suits, players, opponent, roles }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct ChoiceFields {
    discard: CardNames,
    keep: CardNames,
    points: u8,
    hand_mean: f64,
    hand_min: u8,
    hand_max: u8,
    crib_mean: f64,
    net: f64,
    cost: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pegging: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    win: Option<f64>,
    best_cuts: CardNames,
    /// The number of starters that give each score from 0.
    distribution: [u8; MAX_SCORE as usize + 1],
}

impl Serialize for DiscardChoice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { ref show, cost, pegging, win } = *self;
        let cuts = show.cuts();
        let fields = ChoiceFields {
            discard: CardNames(show.discard(), show.suits()),
            keep: CardNames(show.keep().cards(), show.suits()),
            points: show.points(),
            hand_mean: show.hand_mean(),
            hand_min: cuts.min(),
            hand_max: cuts.max(),
            crib_mean: show.crib_mean(),
            net: show.net(),
            cost,
            pegging,
            win,
            best_cuts: CardNames(cuts.best(), show.suits()),
            distribution: cuts.distribution(),
        };
        fields.serialize(serializer)
    }
}
