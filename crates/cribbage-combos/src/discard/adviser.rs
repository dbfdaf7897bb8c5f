//! Evaluation of each discard from a dealt hand.

use arrayvec::ArrayVec;
use fearless_simd::Level;
use poker_cards::Card;

use super::advice::{Advice, Choice};
use super::crib::{MultiplayerCrib, TwoPlayerCrib};
use super::error::DiscardError;
use super::opponent::Opponent;
use super::unseen::Unseen;
use crate::cuts::Cuts;
use crate::hand::{CountAs, Hand};
use crate::players::{Players, Role};
use crate::sorted::SortedCards;
use crate::suits::Suits;

/// Ranks the discards of a player in one role at one table. Create it once, and reuse it for any number of hands.
///
/// ```
/// use cribbage_combos::{Adviser, Cards, Opponent, Players, Role};
///
/// let dealt: Cards = "As 5c 7h 8h 9d Js".parse()?;
/// let advice = Adviser::new(Players::Two, Role::Dealer, &Opponent::SKILLED).advise(&dealt)?;
/// assert_eq!(advice.best().discard().to_string(), "5c Js");
/// assert_eq!(advice.len(), 15);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Adviser {
    players: Players,
    role: Role,
    crib: CribModel,
    level: Level,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "advisers are few and long-lived")]
enum CribModel {
    TwoPlayer(TwoPlayerCrib),
    Multiplayer(MultiplayerCrib),
}

impl Adviser {
    /// Creates an adviser for a player in `role`. `opponent` models every other player, including a partner.
    pub fn new(players: Players, role: Role, opponent: &Opponent) -> Self {
        let crib = match players {
            Players::Two => CribModel::TwoPlayer(TwoPlayerCrib::new(role, opponent)),
            Players::Three | Players::Four => CribModel::Multiplayer(MultiplayerCrib::new(players, role, opponent)),
        };
        Self { players, role, crib, level: deck_core::detect_simd_level() }
    }

    /// The number of players.
    pub const fn players(&self) -> Players {
        self.players
    }

    /// The role of the player advised.
    pub const fn role(&self) -> Role {
        self.role
    }

    /// Returns every discard from the cards `dealt`, best first.
    ///
    /// # Errors
    ///
    /// If a card is a joker or appears twice, or `dealt` has the wrong length for the number of players.
    pub fn advise(&self, dealt: &[Card]) -> Result<Advice, DiscardError> {
        self.advise_with_suits(dealt, Suits::Known)
    }

    /// As [`advise`](Self::advise), but no flush or nobs counts in the hand or the crib if `suits` are unknown.
    ///
    /// # Errors
    ///
    /// As for [`advise`](Self::advise).
    pub fn advise_with_suits(&self, dealt: &[Card], suits: Suits) -> Result<Advice, DiscardError> {
        let held = SortedCards::new(dealt)?;
        if dealt.len() != self.players.cards_dealt() {
            return Err(DiscardError::Size { players: self.players, cards: dealt.len() });
        }
        let unseen = Unseen::from_held(held, suits);
        let sorted: ArrayVec<Card, 6> = held.iter().collect();
        let mut choices = ArrayVec::new();
        // Discarding the highest cards first lists the hands kept in lexicographic order.
        match &self.crib {
            CribModel::TwoPlayer(crib) => {
                let crib_mean = crib.create_mean_function(self.level, &unseen);
                for low in (0..sorted.len()).rev() {
                    for high in (low + 1..sorted.len()).rev() {
                        choices.push(self.evaluate_discard(held, [sorted[low], sorted[high]], &unseen, &crib_mean));
                    }
                }
            }
            CribModel::Multiplayer(crib) => {
                let crib_mean = crib.create_mean_function(self.level, &unseen);
                choices
                    .extend(sorted.iter().rev().map(|&card| self.evaluate_discard(held, [card], &unseen, &crib_mean)));
            }
        }
        Ok(Advice::from_unsorted(&choices))
    }

    #[inline]
    fn evaluate_discard<const N: usize>(
        &self,
        held: SortedCards,
        discard: [Card; N],
        unseen: &Unseen,
        crib_mean: impl Fn([Card; N]) -> f64,
    ) -> Choice {
        let mut cards = (held - SortedCards::from_valid(discard)).iter();
        let keep = Hand::from_valid(core::array::from_fn(|_| cards.next().expect("four cards are kept")));
        let hand_mean = Cuts::new(keep, CountAs::Hand, unseen.cards).with_suits(unseen.suits).mean();
        let crib_mean = crib_mean(discard);
        let net = match self.role {
            Role::Dealer => hand_mean + crib_mean,
            Role::Pone => hand_mean - crib_mean,
        };
        Choice { keep, unseen: unseen.cards, suits: unseen.suits, hand_mean, crib_mean, net }
    }
}
