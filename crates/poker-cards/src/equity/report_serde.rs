//! The serialized form of an [`EquityReport`], which groups the breakdowns by player and lists cards from the ace down.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use super::player::Player;
use super::report::EquityReport;
use super::results::{Equity, HandEquity, HiLoChances, NextCard};
use crate::card::Card;
use crate::card_set::CardSet;
use crate::order::Order;
use crate::ranking::rules::Rules;

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
struct ReportFields<'a> {
    game: Rules,
    board: Vec<Card>,
    dead: Vec<Card>,
    exact: bool,
    #[serialize_always]
    trials: Option<u64>,
    seed: Option<&'a str>,
    players: Vec<PlayerFields<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    next: Vec<NextCardFields>,
}

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
struct PlayerFields<'a> {
    player: &'a str,
    #[serialize_always]
    cards: Option<Vec<Card>>,
    equity: f64,
    win: f64,
    tie: f64,
    std_error: f64,
    #[serde(flatten)]
    hi_lo: Option<HiLoChances>,
    hands: Option<Vec<HandFields>>,
    outs: Option<Vec<Card>>,
    categories: Option<BTreeMap<&'static str, f64>>,
}

#[derive(Serialize)]
struct HandFields {
    cards: Vec<Card>,
    equity: f64,
    probability: f64,
    std_error: f64,
    weight: f64,
}

#[derive(Serialize)]
struct NextCardFields {
    card: Card,
    equities: Vec<f64>,
}

impl Serialize for EquityReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = ReportFields {
            game: self.rules,
            board: list_cards(self.board),
            dead: list_cards(self.dead),
            exact: self.analysis.equities.exact,
            trials: self.trial_count,
            seed: self.revealed_seed.as_deref(),
            players: (0..).map_while(|index| PlayerFields::new(self, index)).collect(),
            next: self.analysis.next_cards.iter().map(Into::into).collect(),
        };
        fields.serialize(serializer)
    }
}

impl<'a> PlayerFields<'a> {
    /// Returns `None` if `report` has no player at `index`.
    fn new(EquityReport { players, analysis, .. }: &'a EquityReport, index: usize) -> Option<Self> {
        let (text, player) = players.get(index)?;
        let Equity { equity, win, tie, std_error, hi_lo } = *analysis.equities.players.get(index)?;
        let cards = if let Player::Cards(cards) = player { Some(list_cards(*cards)) } else { None };
        let hands = analysis.hands.get(index).map(|hands| hands.iter().map(Into::into).collect());
        let outs = analysis.outs.get(index).copied().map(list_cards);
        let categories = analysis.categories.get(index).map(|categories| {
            categories.iter().map(|&(category, probability)| (category.as_str(), probability)).collect()
        });
        Some(Self { player: text, cards, equity, win, tie, std_error, hi_lo, hands, outs, categories })
    }
}

impl From<&HandEquity> for HandFields {
    fn from(&HandEquity { cards, weight, probability, equity, std_error }: &HandEquity) -> Self {
        Self { cards: list_cards(cards), equity, probability, std_error, weight }
    }
}

impl From<&NextCard> for NextCardFields {
    fn from(next: &NextCard) -> Self {
        Self { card: next.card, equities: next.players.iter().map(|player| player.equity).collect() }
    }
}

fn list_cards(cards: CardSet) -> Vec<Card> {
    Order::AceHigh.list_descending(cards)
}
