//! The model of the other players' discards.

use poker_cards::Rank;

use super::skilled;
use crate::multiset::{self, PAIR_COUNT, RANK_COUNT};
use crate::players::{Players, Role};

/// How the other players discard: a weight for every discard, by number of players and by the role of the player who
/// makes it.
///
/// A discard of weight 60 is three times as likely as one of weight 20. Weights depend on ranks alone. To model
/// an opponent of your own, collect [`Observations`](crate::Observations).
///
/// ```
/// use cribbage_combos::{Opponent, Players, Rank, Role};
///
/// let weight = |ranks| Opponent::SKILLED.weight(Players::Two, Role::Pone, ranks).unwrap();
/// assert!(weight(&[Rank::Ten, Rank::King]) > 10 * weight(&[Rank::Five, Rank::Five]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Opponent {
    /// By role, then by the multiset index of the two ranks.
    pub(super) two_players: [[DiscardWeights; PAIR_COUNT]; 2],
    /// Weights by role, then by rank.
    pub(super) three_players: [[u8; RANK_COUNT]; 2],
    /// Weights by role, then by rank.
    pub(super) four_players: [[u8; RANK_COUNT]; 2],
}

/// A discard's weight, and for each rank the probability, in 256ths, that a given card of it is among the four kept.
pub(super) type DiscardWeights = (u8, [u8; RANK_COUNT]);

impl Opponent {
    /// The weight of the likeliest discard. The least likely has at least 1, so every crib is possible.
    pub const MAX_WEIGHT: u8 = 100;

    /// Makes every discard with equal probability.
    pub const UNIFORM: Self = Self {
        two_players: [[(Self::MAX_WEIGHT, [0; RANK_COUNT]); PAIR_COUNT]; 2],
        three_players: [[Self::MAX_WEIGHT; RANK_COUNT]; 2],
        four_players: [[Self::MAX_WEIGHT; RANK_COUNT]; 2],
    };

    /// Makes the discard with the best net against the same model. The weights come from repeated best response over
    /// every hand, starting from [`UNIFORM`](Self::UNIFORM).
    pub const SKILLED: Self = Self {
        two_players: skilled::TWO_PLAYERS,
        three_players: skilled::THREE_PLAYERS,
        four_players: skilled::FOUR_PLAYERS,
    };

    /// Returns the weight of `discard` for a player in `role`, from 1 to [`MAX_WEIGHT`](Self::MAX_WEIGHT). `None`
    /// if that is not the number of cards discarded at this table.
    pub fn weight(&self, players: Players, role: Role, discard: &[Rank]) -> Option<u8> {
        match (players, discard) {
            (Players::Two, &[first, second]) => Some(self.get_discard_weights(role, first as usize, second as usize).0),
            (Players::Three, &[rank]) => Some(self.three_players[role as usize][rank as usize]),
            (Players::Four, &[rank]) => Some(self.four_players[role as usize][rank as usize]),
            _ => None,
        }
    }

    /// In a game for two, the probability in 256ths that a player with this discard has kept a given card of `rank`.
    /// Seeing that card anywhere else makes the discard so much less likely. It is 0 where nothing is known.
    pub fn keeps(&self, role: Role, [first, second]: [Rank; 2], rank: Rank) -> u8 {
        self.get_discard_weights(role, first as usize, second as usize).1[rank as usize]
    }

    pub(super) fn get_discard_weights(&self, role: Role, first: usize, second: usize) -> &DiscardWeights {
        &self.two_players[role as usize][multiset::get_index(&[first.min(second), first.max(second)])]
    }
}

impl Default for Opponent {
    /// [`Opponent::SKILLED`].
    fn default() -> Self {
        Self::SKILLED
    }
}
