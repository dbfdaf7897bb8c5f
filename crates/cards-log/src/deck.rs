//! The deck of an audit, with the names, ranks and suits of its items.

use std::fmt;

use deck_audit::{Grouping, Layout};
use deck_display::Language;
use deck_display::text::Escaped;
use itertools::Itertools;
use mahjong_tiles::Tile;
use poker_cards::{Card, Rank};

use crate::translations as phrases;

/// One kind of item in a deck.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Item {
    /// A playing card whose suit the log omits.
    Rank(Rank),
    /// A playing card.
    Card(Card),
    /// A mahjong tile. A red five is a different kind from a plain five.
    Tile(Tile),
    /// A numbered card.
    Number(u32),
    /// Any other label. It has no rank or suit.
    Label(String),
}

impl Item {
    pub(crate) fn rank(&self) -> Option<Rank> {
        match self {
            Self::Rank(rank) => Some(*rank),
            Self::Card(card) => card.rank(),
            _ => None,
        }
    }

    pub(crate) fn is_flower(&self) -> bool {
        matches!(self, Self::Tile(tile) if tile.is_flower())
    }

    fn describe(&self, language: Language) -> String {
        match self {
            Self::Card(card) => phrases::ITEM.format(language, &[&card.name(language)]).to_string(),
            Self::Tile(tile) => phrases::ITEM.format(language, &[&tile.name(language)]).to_string(),
            Self::Rank(_) | Self::Number(_) => phrases::NUMBERED_CARD.format(language, &[self]).to_string(),
            Self::Label(_) => self.to_string(),
        }
    }

    /// Returns the name of the group of items that pair with this one, such as `aces`.
    pub(crate) fn name_rank_group(&self, language: Language) -> Option<String> {
        Some(match (self, self.rank()) {
            (_, Some(rank)) if language != Language::English => rank.corner().into(),
            (_, Some(Rank::Six)) => "sixes".into(),
            (_, Some(rank)) => format!("{}s", rank.name()),
            (Self::Card(_), None) => phrases::JOKERS.get(language).into(),
            (Self::Tile(tile), _) if tile.is_flower() => phrases::FLOWERS.get(language).into(),
            (Self::Tile(tile), _) => Self::Tile(tile.plain()).describe(language),
            _ => return None,
        })
    }

    pub(crate) fn name_suit_group(&self, language: Language) -> Option<&'static str> {
        match self {
            Self::Card(card) => Some(card.suit().map_or(phrases::JOKERS.get(language), |suit| suit.name(language))),
            Self::Tile(tile) if tile.is_flower() => Some(phrases::FLOWERS.get(language)),
            Self::Tile(tile) => Some(tile.suit().map_or(phrases::HONOURS.get(language), |suit| suit.name(language))),
            _ => None,
        }
    }
}

/// Writes the canonical name, with control characters escaped.
impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rank(rank) => rank.letter().fmt(f),
            Self::Card(card) => card.fmt(f),
            Self::Tile(tile) => tile.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Label(label) => Escaped(label).fmt(f),
        }
    }
}

/// A deck: its kinds of item in ascending order, each with its number of copies. A kind is an index into that order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DeckSpec {
    pub(crate) items: Vec<Item>,
    pub(crate) copies: Vec<usize>,
}

/// Collects a deck from its items, one for each copy, in any order.
impl FromIterator<Item> for DeckSpec {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        let (copies, items) = items.into_iter().sorted().dedup_with_count().unzip();
        Self { items, copies }
    }
}

impl DeckSpec {
    /// Returns each kind of item with its number of copies.
    pub fn kinds(&self) -> impl ExactSizeIterator<Item = (&Item, usize)> + Clone {
        self.items.iter().zip(self.copies.iter().copied())
    }

    /// Returns each item once for each of its copies.
    pub fn iter(&self) -> impl Iterator<Item = &Item> {
        self.kinds().flat_map(|(item, copies)| std::iter::repeat_n(item, copies))
    }

    /// Returns the kinds of the plain and the red five of each suit that has a red five.
    pub(crate) fn list_fives(&self) -> impl Iterator<Item = (u16, u16)> {
        let find_kind = |tile| self.items.binary_search(&Item::Tile(tile)).ok().map(|kind| kind as u16);
        mahjong_tiles::Suit::ALL
            .map(Tile::red_five)
            .into_iter()
            .filter_map(move |red| find_kind(red.plain()).zip(find_kind(red)))
    }

    pub(crate) fn repeat(&self, pack_count: usize) -> Self {
        Self { items: self.items.clone(), copies: self.copies.iter().map(|copies| copies * pack_count).collect() }
    }

    /// Returns the number of items, counting every copy.
    pub fn size(&self) -> usize {
        self.copies.iter().sum()
    }

    /// Returns the kind of `item`. A red five is a plain five in a deck that has no red fives.
    pub fn find_kind(&self, item: &Item) -> Option<u16> {
        match (self.items.binary_search(item), item) {
            (Ok(kind), _) => Some(kind as u16),
            (Err(_), Item::Tile(tile)) if tile.is_red() => self.find_kind(&Item::Tile(tile.plain())),
            _ => None,
        }
    }

    /// Creates the layout of whole shuffles of this deck, with names in `language`.
    pub fn to_layout(&self, language: Language) -> Layout {
        let descriptions = self.items.iter().map(|item| item.describe(language));
        let mut layout = Layout::with_copies(self.copies.iter().copied()).names(&self.items).descriptions(descriptions);
        let ranks: Option<Vec<_>> = self.items.iter().map(|item| item.name_rank_group(language)).collect();
        let suits: Option<Vec<_>> = self.items.iter().map(|item| item.name_suit_group(language)).collect();
        for grouping in [ranks.map(Grouping::ranks), suits.map(Grouping::suits)].into_iter().flatten() {
            layout = layout.grouping(grouping);
        }
        layout
    }
}
