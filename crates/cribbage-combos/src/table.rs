//! Dealing the hands, the crib's card and the starter.

use alloc::{format, string::String, vec::Vec};
use core::iter::zip;

use deck_core::{ByteCodec, Deals, Game, Rng, Rounds, Shuffler};
use poker_cards::Card;

use crate::card::CardError;
use crate::deal::{Deal, PACK_SIZE, get_starter_index};
use crate::players::Players;
use crate::sorted::SortedCards;

/// A number of players, ready to deal. Seat 0 is on the dealer's left, and the last seat is the dealer's.
///
/// ```
/// use cribbage_combos::{Players, Seed, Table};
///
/// let deal = Table::new(Players::Three).deals(Seed::from(7)).get(0);
/// assert!(deal.hands().all(|hand| hand.len() == 5 && hand.is_sorted()));
/// assert_eq!((deal.crib().len(), deal.stock().len()), (1, 35));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    players: Players,
    /// The fixed card, if any, of each slot of a deal, from the first hand to the starter.
    known_cards: Vec<Option<Card>>,
    /// The other cards, to be shuffled.
    deck: Vec<Card>,
    /// The destination slot of each card that is dealt from the top of the shuffled deck.
    slots: Vec<u8>,
    /// The initial value of a deal's cards, with each known card in its slot.
    template: [Card; PACK_SIZE],
}

impl Table {
    /// Creates a table with no known cards.
    pub fn new(players: Players) -> Self {
        Self::from_known_cards(players, alloc::vec![None; get_starter_index(players) + 1])
    }

    /// Returns a table at which `seat` always holds `cards`: some of its hand, or all of it. The rest is dealt from
    /// what is left of the pack, which is how to simulate what a player cannot see.
    ///
    /// ```
    /// use cribbage_combos::{Cards, Players, Seed, Table};
    ///
    /// let hand: Cards = "As 5c 7h 8h 9d Js".parse()?;
    /// let mut deals = Table::new(Players::Two).with_hand(0, &hand)?.deals(Seed::from(7));
    /// assert!(deals.range(0..100).all(|deal| deal.hand(0) == Some(&hand) && !hand.contains(&deal.starter())));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such seat, `cards` is longer than a hand, or a card is a joker or is already known.
    pub fn with_hand(mut self, seat: usize, cards: &[Card]) -> Result<Self, TableError> {
        let players = self.players;
        let mut hands = self.known_cards.chunks_exact_mut(players.cards_dealt());
        let hand = hands.nth(seat).ok_or(TableError::Seat { seat, players })?;
        if cards.len() > hand.len() {
            return Err(TableError::TooMany { cards: cards.len(), players });
        }
        let mut sorted = SortedCards::new(cards)?.iter();
        hand.fill_with(|| sorted.next());
        Ok(self.validate_and_rebuild()?)
    }

    /// Returns a table at which the starter is always `starter`.
    ///
    /// # Errors
    ///
    /// If it is a joker or is known to be in a hand.
    pub fn with_starter(mut self, starter: Card) -> Result<Self, CardError> {
        self.known_cards[get_starter_index(self.players)] = Some(starter);
        self.validate_and_rebuild()
    }

    /// The number of players.
    pub const fn players(&self) -> Players {
        self.players
    }

    /// The numbered deals of a seed or a shuffler.
    pub fn deals(&self, shuffler: impl Into<Shuffler>) -> Deals<Self> {
        Deals::new(self.clone(), shuffler)
    }

    /// One deal from any rand generator.
    pub fn deal<R: Rng + ?Sized>(&self, rng: &mut R) -> Deal {
        Game::deal(self, rng)
    }

    /// Checks that the known cards are distinct, and recomputes the fields that depend on them.
    fn validate_and_rebuild(self) -> Result<Self, CardError> {
        self.known_cards.iter().flatten().copied().try_fold(SortedCards::EMPTY, SortedCards::try_insert)?;
        Ok(Self::from_known_cards(self.players, self.known_cards))
    }

    fn from_known_cards(players: Players, known_cards: Vec<Option<Card>>) -> Self {
        let rounds =
            Rounds::one_at_a_time(players.count(), players.cards_dealt() as u8).expect("both counts are non-zero");
        let deck_indices =
            (0..players.count()).flat_map(|seat| rounds.places(seat)).chain(rounds.total()..known_cards.len());
        let mut unknown_slots: Vec<_> =
            zip(deck_indices, 0..).filter(|&(_, slot)| known_cards[usize::from(slot)].is_none()).collect();
        unknown_slots.sort_unstable();
        let slots = unknown_slots.into_iter().map(|(_, slot)| slot).collect();
        let deck =
            (SortedCards::PACK - SortedCards::from_valid(known_cards.iter().flatten().copied())).iter().collect();
        let template = core::array::from_fn(|slot| known_cards.get(slot).copied().flatten().unwrap_or(Card::ALL[slot]));
        Self { players, known_cards, deck, slots, template }
    }
}

impl Game for Table {
    type Item = Card;
    type Deal = Deal;

    fn purpose(&self) -> String {
        let mut purpose = format!("cribbage {}", self.players.count());
        for (seat, hand) in self.known_cards.chunks_exact(self.players.cards_dealt()).enumerate() {
            let cards = SortedCards::from_valid(hand.iter().flatten().copied());
            purpose.extend((!cards.is_empty()).then(|| format!(" seat {seat} {cards}")));
        }
        purpose.extend(self.known_cards[get_starter_index(self.players)].map(|starter| format!(" starter {starter}")));
        purpose
    }

    fn byte_codec(&self) -> Option<ByteCodec<Card>> {
        Some(Card::BYTE_CODEC)
    }

    fn deck(&self) -> &[Card] {
        &self.deck
    }

    #[inline]
    fn lay_out(&self, order: &[Card], _dice: &[u8]) -> Deal {
        let mut cards = self.template;
        let (dealt, stock) = order.split_at(self.slots.len());
        zip(&self.slots, dealt).for_each(|(&slot, &card)| cards[usize::from(slot)] = card);
        cards[PACK_SIZE - stock.len()..].copy_from_slice(stock);
        Deal::new(self.players, cards)
    }
}

/// The error of [`Table::with_hand`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// A card is a joker, or is known twice.
    #[error(transparent)]
    Card(#[from] CardError),
    /// The seat is not at the table.
    #[error("seat {seat} is out of range: the {} seats are numbered from 0", players.count())]
    Seat {
        /// The requested seat.
        seat: usize,
        /// The number of players.
        players: Players,
    },
    /// There are more cards than one seat is dealt.
    #[error(
        "too many known cards: expected at most {} for {} players, found {cards}",
        players.cards_dealt(),
        players.count()
    )]
    TooMany {
        /// The number of cards given.
        cards: usize,
        /// The number of players.
        players: Players,
    },
}
