//! Distributions of the parts of the show that the advised player cannot see: the crib and the opponent's hand.

use alloc::vec::Vec;

use cribbage_combos::{Card, HandRanks, Opponent, Players, Rank, Role, SortedCards, Suits};
use itertools::Itertools;

use super::belief::count_ranks;
use super::distribution::{BIN_COUNT, Distribution};
use super::model::Model;
use super::pile::{RANK_COUNT, get_rank};

/// The approximate share of kept hands that are flushes.
const FLUSH_RATE: f32 = 0.05;

/// Returns each pair of ranks that a player in `role` may discard from `unseen`, with its weight.
pub(crate) fn weigh_discards(opponent: &Opponent, role: Role, unseen: SortedCards) -> Vec<([Rank; 2], f32)> {
    let rank_counts = count_ranks(unseen);
    let seen_ranks: Vec<Rank> = (SortedCards::PACK - unseen).iter().filter_map(Card::rank).collect();
    let pairs = (0..RANK_COUNT).flat_map(|high| (0..=high).map(move |low| [low, high]));
    let weigh = |[low, high]: [usize; 2]| {
        let ranks = [Rank::ALL[low], Rank::ALL[high]];
        let draw_count =
            rank_counts[low] * if low == high { (rank_counts[low] - 1.0) / 2.0 } else { rank_counts[high] };
        let weight = opponent.weight(Players::Two, role, &ranks).expect("two players discard two cards");
        // A card that is seen elsewhere was not kept with this discard.
        let not_kept = seen_ranks.iter().map(|&rank| 1.0 - f32::from(opponent.keeps(role, ranks, rank)) / 256.0);
        (ranks, draw_count * f32::from(weight) * not_kept.product::<f32>())
    };
    pairs.map(weigh).collect()
}

/// Returns the distribution of the crib's fifteens, pairs and runs, given the weighted discards of both players.
pub(crate) fn estimate_crib(discards: [&[([Rank; 2], f32)]; 2], starter: Rank) -> Distribution {
    Distribution::from_weights(discards[0].iter().flat_map(|&(own, own_weight)| {
        discards[1].iter().map(move |&(other, weight)| {
            (HandRanks([own[0], own[1], other[0], other[1]]).scores()[starter as usize], own_weight * weight)
        })
    }))
}

/// Returns, for each rank of starter, the distribution of the fifteens, pairs and runs of an opponent in `role`.
pub(crate) fn estimate_opponent_hands(model: &Model, role: Role, unseen: SortedCards) -> [Distribution; RANK_COUNT] {
    let unseen_counts = count_ranks(unseen);
    let mut bins = [[0.0; BIN_COUNT]; RANK_COUNT];
    for hand in HandRanks::all() {
        let mut rank_counts = unseen_counts;
        let mut weight = model.get_keep_rate(role, hand);
        for rank in hand.0.map(|rank| rank as usize) {
            // The factors of one rank multiply to a binomial coefficient.
            weight *= rank_counts[rank].max(0.0) / (unseen_counts[rank] - rank_counts[rank] + 1.0);
            rank_counts[rank] -= 1.0;
        }
        for (starter, &points) in hand.scores().iter().enumerate() {
            bins[starter][usize::from(points)] += weight * rank_counts[starter].max(0.0);
        }
    }
    bins.map(|weights| Distribution::from_weights((0..).zip(weights)))
}

/// What the advised player knows of the flushes and nobs that they cannot see.
pub(crate) struct SuitModel {
    pub(crate) suits: Suits,
    pub(crate) starter: Card,
    /// The advised player's discard, or an empty set if it is unknown.
    pub(crate) thrown: SortedCards,
    /// The cards that the opponent has played.
    pub(crate) opponent_cards: SortedCards,
    /// The cards whose location is unknown.
    pub(crate) hidden: SortedCards,
}

impl SuitModel {
    /// Adds nobs and a flush to the distribution of the crib.
    pub(crate) fn add_crib_points(&self, crib: Distribution) -> Distribution {
        if self.suits == Suits::Unknown {
            return crib;
        }
        let is_starter_suit = |card: &Card| card.suit() == self.starter.suit();
        let mut flush_probability = 0.0;
        if self.thrown.iter().filter(is_starter_suit).count() == 2 {
            let suit_len = self.hidden.iter().filter(is_starter_suit).count() as f32;
            let hidden_len = self.hidden.len() as f32;
            flush_probability = suit_len * (suit_len - 1.0) / (hidden_len * (hidden_len - 1.0));
        }
        crib.with_bonus(1, self.compute_nobs_probability(self.thrown)).with_bonus(5, flush_probability)
    }

    /// Adds nobs and a flush to the distribution of the opponent's hand.
    pub(crate) fn add_opponent_points(&self, hand: Distribution) -> Distribution {
        if self.suits == Suits::Unknown {
            return hand;
        }
        // By Bayes' rule: these are the probabilities that the first n cards of a hand without a flush share a suit.
        const SAME_SUIT_PROBABILITIES: [f32; 5] = [1.0, 1.0, 0.227, 0.042, 0.0];
        let mut flush_probability = 0.0;
        if self.opponent_cards.iter().map(Card::suit).all_equal() {
            flush_probability =
                FLUSH_RATE / (FLUSH_RATE + (1.0 - FLUSH_RATE) * SAME_SUIT_PROBABILITIES[self.opponent_cards.len()]);
        }
        hand.with_bonus(1, self.compute_nobs_probability(self.opponent_cards)).with_bonus(4, flush_probability)
    }

    /// Returns the probability that four cards which include `known_cards` hold the jack of the starter's suit.
    fn compute_nobs_probability(&self, known_cards: SortedCards) -> f32 {
        match self.starter.suit().map(|suit| Card::new(Rank::Jack, suit)) {
            Some(jack) if known_cards.contains(jack) => 1.0,
            Some(jack) if self.hidden.contains(jack) => (4 - known_cards.len()) as f32 / self.hidden.len() as f32,
            _ => 0.0,
        }
    }
}

/// Returns the ranks of a known discard in the form of [`weigh_discards`], or `None` if it is not two cards.
pub(crate) fn convert_known_discard(thrown: SortedCards) -> Option<([Rank; 2], f32)> {
    Some((thrown.iter().map(|card| Rank::ALL[get_rank(card)]).collect_array()?, 1.0))
}

/// Returns the gains of the advised player and the opponent in the show. The crib goes to the dealer.
pub(crate) fn combine_gains(
    role: Role,
    own_points: u8,
    opponent_hand: Distribution,
    crib: &Distribution,
) -> [Distribution; 2] {
    match role {
        Role::Dealer => [crib.convolve([(own_points.into(), 1.0)]), opponent_hand],
        Role::Pone => [Distribution::from_constant(own_points), crib.convolve(opponent_hand.iter())],
    }
}
