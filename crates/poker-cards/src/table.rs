//! Dealing a table: the mapping from a shuffled deck to hands, board, burned cards, kitty and stock.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::iter::zip;
use core::ops::Range;

use deck_core::{ByteCodec, Deals, Game, Rng, Shuffler};

use crate::card::Card;
use crate::card_set::CardSet;
use crate::cards::Cards;
use crate::deal::Deal;
use crate::deal_layout::DealLayout;
use crate::permutation::TopPermutation;
use crate::table_error::{PlayersError, TableError};
use crate::variant::{Street, Variant};

/// A game and a number of players, ready to deal.
///
/// ```
/// use poker_cards::{Seed, Table, Variant};
///
/// let deal = Table::new(Variant::Omaha, 6)?.deals(Seed::from(7)).get(0);
/// assert!(deal.hands().all(|hand| hand.len() == 4));
/// assert_eq!((deal.board().len(), deal.burned().len(), deal.stock().len()), (5, 3, 20));
/// # Ok::<(), poker_cards::PlayersError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub(crate) layout: DealLayout,
    /// The known cards of each seat, followed by those of the board.
    known_cards: Vec<Cards>,
    /// The pack without the known cards.
    deck: Cards,
    /// A deal's cards, with each known card in its slot.
    pub(crate) template: [Card; Card::ALL.len()],
    /// The slot of each card from the top of the shuffled deck. The remaining cards are the kitty and the stock.
    pub(crate) slots: Vec<u8>,
    /// The same mapping as one SIMD shuffle, if the table has no known cards and deals few enough.
    permutation: Option<TopPermutation>,
}

impl Table {
    /// Creates a table of `players`, with hands of the game's default length.
    ///
    /// # Errors
    ///
    /// If `players` is outside [`Variant::players`].
    pub fn new(variant: Variant, players: usize) -> Result<Self, PlayersError> {
        let layout = DealLayout::from_valid_hand_len(variant, players, variant.hand_len())?;
        Ok(Self::build(layout, vec![Cards::default(); players + 1]).expect("a table with no known cards is valid"))
    }

    /// Deals `count` cards to each player, as in five-card and six-card Omaha.
    ///
    /// ```
    /// use poker_cards::{Seed, Table, Variant};
    ///
    /// let table = Table::new(Variant::OmahaHiLo, 6)?.with_hole_cards(5)?;
    /// assert_eq!(table.deals(Seed::from(7)).get(0).hand_len(), 5);
    /// # Ok::<(), poker_cards::TableError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `count` is outside [`Variant::hand_lens`], the pack is too small, or a known hand is longer than `count`.
    pub fn with_hole_cards(self, count: usize) -> Result<Self, TableError> {
        Self::build(DealLayout::new(self.variant(), self.players(), count)?, self.known_cards)
    }

    /// Fixes the first cards of `seat`, or its whole hand, in every deal. The other cards are dealt from the rest of
    /// the pack, which simulates what a player cannot see. A second call for the same seat replaces the first.
    ///
    /// ```
    /// use poker_cards::{Cards, Seed, Table, Variant};
    ///
    /// let hand: Cards = "Ks Ah".parse()?;
    /// let mut deals = Table::new(Variant::Holdem, 6)?.with_hand(0, &hand)?.deals(Seed::from(7));
    /// assert!(deals.range(0..100).all(|deal| deal.hand(0) == Some(&hand)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `seat` is out of range, `cards` is longer than a hand, or a card is repeated or is not in the pack.
    pub fn with_hand(mut self, seat: usize, cards: &[Card]) -> Result<Self, TableError> {
        if seat >= self.players() {
            return Err(TableError::Seat { seat, player_count: self.players() });
        }
        self.known_cards[seat] = cards.into();
        Self::build(self.layout, self.known_cards)
    }

    /// Fixes the first cards of the board, such as the flop, in every deal.
    ///
    /// # Errors
    ///
    /// If `cards` is longer than the game's board, or a card is repeated or is not in the pack.
    pub fn with_board(mut self, cards: &[Card]) -> Result<Self, TableError> {
        self.known_cards[self.layout.player_count()] = cards.into();
        Self::build(self.layout, self.known_cards)
    }

    /// Returns the game.
    pub fn variant(&self) -> Variant {
        self.layout.variant
    }

    /// Returns the number of players.
    pub fn players(&self) -> usize {
        self.layout.player_count()
    }

    /// Returns the number of cards in each hand.
    pub fn hand_len(&self) -> usize {
        self.layout.hand_len()
    }

    /// Returns the numbered deals of a seed or a shuffler.
    pub fn deals(&self, shuffler: impl Into<Shuffler>) -> Deals<Self> {
        Deals::new(self.clone(), shuffler)
    }

    /// Makes one deal from any rand generator.
    pub fn deal<R: Rng + ?Sized>(&self, rng: &mut R) -> Deal {
        Game::deal(self, rng)
    }

    fn build(layout: DealLayout, known_cards: Vec<Cards>) -> Result<Self, TableError> {
        let mut template = Card::ALL;
        let mut slots = compute_dealing_order(layout);
        for (seat, cards) in known_cards.iter().enumerate() {
            let known_slots = find_known_slots(layout, seat, cards.len())?;
            slots.retain(|&slot| !known_slots.contains(&slot.into()));
            template[known_slots].copy_from_slice(cards);
        }
        let deck = layout.subtract_from_pack(known_cards.iter().flat_map(|cards| cards.iter().copied()))?.into();
        let has_known_cards = known_cards.iter().any(|cards| !cards.is_empty());
        let permutation = if has_known_cards { None } else { TopPermutation::new(&slots) };
        Ok(Self { layout, known_cards, deck, template, slots, permutation })
    }

    /// The scalar path. It is not inlined, so that the SIMD path builds its deal without a temporary copy.
    #[inline(never)]
    fn scatter_cards(&self, order: &[Card]) -> Deal {
        let mut cards = self.template;
        let (dealt, undealt) = order.split_at(self.slots.len());
        cards[self.layout.burned_slots().end..][..undealt.len()].copy_from_slice(undealt);
        zip(&self.slots, dealt).for_each(|(&slot, &card)| cards[usize::from(slot)] = card);
        Deal { cards, layout: self.layout }
    }
}

/// Returns the slots of the hands, the burned cards and the board, in the order in which a dealer fills them.
fn compute_dealing_order(layout: DealLayout) -> Vec<u8> {
    let hand_len = layout.hand_len();
    let mut slots: Vec<usize> =
        (0..hand_len).flat_map(|round| layout.all_hand_slots().skip(round).step_by(hand_len)).collect();
    for (burned_slot, streets) in zip(layout.burned_slots(), Street::ALL.windows(2)) {
        slots.push(burned_slot);
        slots.extend(layout.board_slots().take(streets[1].board_len()).skip(streets[0].board_len()));
    }
    slots.into_iter().map(|slot| slot as u8).collect()
}

/// Returns the first `card_count` slots of the hand of `seat`, or of the board if `seat` is past the last one.
fn find_known_slots(layout: DealLayout, seat: usize, card_count: usize) -> Result<Range<usize>, TableError> {
    let (slots, error) = match layout.hand_slots(seat) {
        Some(slots) => (slots, TableError::HandOverflow { seat, card_count, hand_len: layout.hand_len() }),
        None => (layout.board_slots(), TableError::BoardOverflow { variant: layout.variant, card_count }),
    };
    if card_count <= slots.len() { Ok(slots.start..slots.start + card_count) } else { Err(error) }
}

impl Game for Table {
    type Item = Card;
    type Deal = Deal;

    fn purpose(&self) -> String {
        let mut purpose = format!("poker {} {}", self.variant(), self.players());
        if self.hand_len() != self.variant().hand_len() {
            purpose += &format!(" hole-cards {}", self.hand_len());
        }
        for (seat, cards) in self.known_cards.iter().enumerate().filter(|(_, cards)| !cards.is_empty()) {
            let cards = CardSet::from_cards_unchecked(cards);
            purpose += &if seat < self.players() { format!(" seat {seat} {cards}") } else { format!(" board {cards}") };
        }
        purpose
    }

    fn deck(&self) -> &[Card] {
        &self.deck
    }

    fn byte_codec(&self) -> Option<ByteCodec<Card>> {
        Some(Card::BYTE_CODEC)
    }

    #[inline]
    fn lay_out(&self, order: &[Card], _dice: &[u8]) -> Deal {
        match (&self.permutation, order.try_into()) {
            (Some(permutation), Ok(order)) => {
                Deal { cards: permutation.apply(deck_core::detect_simd_level(), order), layout: self.layout }
            }
            _ => self.scatter_cards(order),
        }
    }
}

#[cfg(test)]
mod tests {
    use deck_core::Seed;

    use super::*;
    use crate::pack::Pack;
    use crate::simd_level::list_supported_levels;

    #[test]
    fn the_permutation_matches_the_scalar_path_at_every_simd_level() {
        let mut shuffles = Pack::Standard.shuffles(Seed::from(1));
        for (variant, max_player_count) in [(Variant::Holdem, 12), (Variant::Omaha, 6), (Variant::Draw, 6)] {
            for player_count in 1..=max_player_count {
                let table = Table::new(variant, player_count).unwrap();
                let order = shuffles.get(player_count as u64);
                for level in list_supported_levels() {
                    let cards = table.permutation.unwrap().apply(level, order.try_into().unwrap());
                    assert_eq!(cards, table.scatter_cards(order).cards, "{variant} {player_count} at {level:?}");
                }
            }
        }
    }
}
