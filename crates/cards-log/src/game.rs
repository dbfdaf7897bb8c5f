//! The structure of a deal, for both the games of this workspace and logs.

use deck_audit::{Hand, Layout};
use deck_core::{Game, Seed};
use deck_display::text::Escaped;
use deck_display::{Language, Phrase};
use mahjong_tiles::Tile;
use poker_cards::Card;

use crate::deck::{DeckSpec, Item};
use crate::translations as phrases;

/// The role of a hand, which specifies the players who use it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// One player. Seats are compared with each other on the strength of their hands.
    Seat,
    /// Every player, as with a poker board or a cribbage starter.
    Board,
    /// No player at the time of the deal, as with a kitty, a stock or a wall.
    Stock,
    /// An opponent whom the log does not show. The scorer deals this hand at random, to compare a lone seat with it.
    Random,
}

/// The name of a hand in the report.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HandName {
    /// The hand at this 0-based index.
    Index(usize),
    /// A name from [`translations`](crate::translations).
    Phrase(Phrase),
    /// The name that the log uses.
    Text(String),
}

impl HandName {
    pub(crate) fn is_index(&self) -> bool {
        matches!(self, Self::Index(_))
    }

    /// Returns the name in `language`, with control characters escaped.
    pub fn translate(&self, language: Language) -> String {
        match self {
            Self::Index(index) => phrases::SEAT.format(language, &[&index.saturating_add(1)]).to_string(),
            Self::Phrase(phrase) => phrase.get(language).into(),
            Self::Text(text) => Escaped(text).to_string(),
        }
    }
}

/// One hand of a deal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HandSpec {
    /// The name of the hand in the report.
    pub name: HandName,
    /// The role of the hand.
    pub role: Role,
    /// The maximum number of items in the hand.
    pub size: usize,
    /// The minimum number of items in the hand, among the deals that show it.
    pub min_size: usize,
    /// Whether some deals do not show the hand, as with an empty seat.
    pub is_optional: bool,
    /// Whether the hand was rearranged, and is therefore tested as a set.
    pub is_sorted: bool,
}

impl HandSpec {
    pub(crate) fn new(name: HandName, role: Role, size: usize) -> Self {
        Self { name, role, size, min_size: size, is_optional: false, is_sorted: false }
    }
}

/// The deck, hands and dice of a game. A deal lists the kind of each item, hand after hand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameSpec {
    /// The deck.
    pub deck: DeckSpec,
    /// The hands, in the order in which a deal lists them.
    pub hands: Vec<HandSpec>,
    /// The number of dice in each deal.
    pub dice_count: usize,
    /// Whether the dealer's seat changes from deal to deal, so that the dealer is tested as a player.
    pub has_moving_dealer: bool,
}

impl GameSpec {
    /// Describes the deals of a poker table: the hands, then the board, burned cards, kitty and stock.
    pub fn from_poker(table: &poker_cards::Table) -> Self {
        let deal = table.deals(Seed::from(0)).get(0);
        let shared_hands = [
            (phrases::BOARD, Role::Board, deal.board().len()),
            (phrases::BURNED, Role::Stock, deal.burned().len()),
            (phrases::KITTY, Role::Stock, deal.kitty().len()),
            (phrases::STOCK, Role::Stock, deal.stock().len()),
        ];
        let deck = Game::deck(table).iter().copied().map(Item::Card).collect();
        Self::from_parts(deck, deal.hands().map(<[Card]>::len), &shared_hands)
    }

    /// Describes the deals of a cribbage table: the sorted hands, then the crib, starter and stock.
    pub fn from_cribbage(table: &cribbage_combos::Table) -> Self {
        let deal = table.deals(Seed::from(0)).get(0);
        let shared_hands = [
            (phrases::CRIB, Role::Stock, deal.crib().len()),
            (phrases::STARTER, Role::Board, 1),
            (phrases::STOCK, Role::Stock, deal.stock().len()),
        ];
        let deck = Game::deck(table).iter().copied().map(Item::Card).collect();
        let mut game = Self::from_parts(deck, deal.hands().map(<[Card]>::len), &shared_hands);
        game.hands.iter_mut().for_each(|hand| hand.is_sorted = hand.role == Role::Seat);
        game
    }

    /// Describes the deals of a mahjong table: the hands, then the live and dead walls as one hand.
    ///
    /// Flowers are excluded, because players replace them. Their positions do not bias the order of the other tiles.
    pub fn from_mahjong(table: &mahjong_tiles::Table) -> Self {
        let deal = table.deals(Seed::from(0)).get(0);
        let tiles = table.rules().tiles().iter().copied().filter(|tile| !tile.is_flower());
        let deck: DeckSpec = tiles.map(Item::Tile).collect();
        let wall_size = deck.size().saturating_sub(deal.hands().map(<[Tile]>::len).sum());
        let game = Self::from_parts(deck, deal.hands().map(<[Tile]>::len), &[(phrases::WALL, Role::Stock, wall_size)]);
        Self { dice_count: deal.dice().len(), ..game }
    }

    fn from_parts(deck: DeckSpec, seat_sizes: impl Iterator<Item = usize>, shared: &[(Phrase, Role, usize)]) -> Self {
        let seats = seat_sizes.enumerate().map(|(index, size)| HandSpec::new(HandName::Index(index), Role::Seat, size));
        let shared = shared.iter().map(|&(name, role, size)| HandSpec::new(HandName::Phrase(name), role, size));
        Self { deck, hands: seats.chain(shared).filter(|hand| hand.size > 0).collect(), ..Self::default() }
    }

    /// Replaces the contents of `kinds` with `deal`, in the order of [`from_poker`](Self::from_poker).
    pub fn encode_poker(&self, deal: &poker_cards::Deal, kinds: &mut Vec<u16>) {
        let cards = deal.hands().chain([deal.board(), deal.burned(), deal.kitty(), deal.stock()]).flatten();
        self.encode_items(cards.copied().map(Item::Card), kinds);
    }

    /// Replaces the contents of `kinds` with `deal`, in the order of [`from_cribbage`](Self::from_cribbage).
    pub fn encode_cribbage(&self, deal: &cribbage_combos::Deal, kinds: &mut Vec<u16>) {
        let starter = [deal.starter()];
        let cards = deal.hands().chain([deal.crib(), &starter, deal.stock()]).flatten();
        self.encode_items(cards.copied().map(Item::Card), kinds);
    }

    /// Replaces the contents of `kinds` with `deal`, in the order of [`from_mahjong`](Self::from_mahjong).
    pub fn encode_mahjong(&self, deal: &mahjong_tiles::Deal, kinds: &mut Vec<u16>) {
        let tiles = deal.hands().chain([deal.wall().live(), deal.wall().dead()]).flatten();
        self.encode_items(tiles.copied().map(Item::Tile), kinds);
    }

    fn encode_items(&self, items: impl Iterator<Item = Item>, kinds: &mut Vec<u16>) {
        kinds.clear();
        kinds.extend(items.filter_map(|item| self.deck.find_kind(&item)));
    }

    /// Creates the layout of this game, with names in `language`. [`Scorer`](crate::Scorer) adds the strength tests.
    pub fn to_layout(&self, language: Language) -> Layout {
        let hands = self.hands.iter().map(|hand| {
            let create_hand = if hand.is_sorted { Hand::sorted } else { Hand::dealt };
            create_hand(hand.name.translate(language), hand.size)
        });
        self.deck.to_layout(language).hands(hands).dice(self.dice_count)
    }
}
