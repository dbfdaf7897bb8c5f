//! Compares the search with a slow reference that plays out each hand of the opponent's with [`Pegging`].

use cribbage_combos::deck_core::detect_simd_level;
use cribbage_combos::{Card, Hand, HandRanks, Pegging, Players, Rank, Role, Seed, SortedCards, Table};
use fearless_simd::{Level, dispatch};
use itertools::Itertools;

use super::belief;
use super::model::Model;
use super::node::{Node, OPPONENT, OWN};
use super::objective::{Objective, PlayValue, WinObjective};
use super::pile::{RankPile, get_rank};
use super::policy::Policy;
use super::search::{Search, WINNING_CARD_FACTOR};
use super::win_grid::WinGrid;

/// One hand that the opponent may hold. The advised player has seat [`OWN`].
#[derive(Clone)]
struct Sample {
    pegging: Pegging,
    weight: f32,
}

struct Reference<'a> {
    policy: &'a Policy,
    objective: &'a WinObjective,
}

impl Reference<'_> {
    /// Returns the value of `samples`, which the advised player cannot distinguish. `node` supplies the policy's
    /// features.
    fn evaluate(&self, node: &Node, samples: &[Sample]) -> PlayValue {
        let pegging = &samples[0].pegging;
        let points = [pegging.points()[OWN], pegging.points()[OPPONENT]];
        let needs = self.objective.needs();
        let mut total = PlayValue::default();
        if pegging.turn().is_none() || points[OWN] >= needs[OWN] || points[OPPONENT] >= needs[OPPONENT] {
            for sample in samples {
                let mut leaf = *node;
                leaf.points = points;
                leaf.opponent_ranks = sample.pegging.hands()[OPPONENT].ranks().0;
                total += self.objective.evaluate_leaf(&leaf, sample.weight);
            }
        } else if pegging.turn() == Some(OWN) {
            let values = pegging.legal_plays().iter().map(|card| self.evaluate_own_card(node, samples, card));
            total = values.max_by(|left, right| left.win.total_cmp(&right.win)).unwrap();
        } else {
            let children = samples.iter().flat_map(|sample| {
                let weights = self.weigh_cards(node, &sample.pegging);
                let total_weight: f32 = weights.iter().map(|(_, weight)| weight).sum();
                weights.into_iter().map(move |(card, weight)| {
                    (card, Sample { weight: sample.weight * weight / total_weight, ..sample.clone() })
                })
            });
            total = self.evaluate_children(node, OPPONENT, children);
        }
        total
    }

    fn evaluate_own_card(&self, node: &Node, samples: &[Sample], card: Card) -> PlayValue {
        self.evaluate_children(node, OWN, samples.iter().map(|sample| (card, sample.clone())))
    }

    /// Plays each card in its sample, groups the samples by what the advised player sees, and sums the groups.
    fn evaluate_children(&self, node: &Node, side: usize, children: impl Iterator<Item = (Card, Sample)>) -> PlayValue {
        let mut groups = std::collections::BTreeMap::<_, Vec<Sample>>::new();
        for (card, mut sample) in children {
            let ends_count = sample.pegging.play(side, card).unwrap().ends_count;
            groups.entry((get_rank(card), ends_count, sample.pegging.turn())).or_default().push(sample);
        }
        let mut total = PlayValue::default();
        for ((rank, ends_count, _), samples) in groups {
            let child = node.with_play(side, rank, 0);
            total += self.evaluate(&if ends_count { child.with_go() } else { child }, &samples);
        }
        total
    }

    fn weigh_cards(&self, node: &Node, pegging: &Pegging) -> Vec<(Card, f32)> {
        let role = if pegging.dealer() == OPPONENT { Role::Dealer } else { Role::Pone };
        let weigh = |card: Card| {
            if node.hand_lens[OPPONENT] == 1 {
                return 1.0;
            }
            let weights = dispatch!(detect_simd_level(), simd => {
                *self.policy.compute_weights(simd, node, role, node.pile.score_ranks(simd))
            });
            let points = pegging.points()[OPPONENT] + pegging.pile().clone().play(card).unwrap().points();
            weights[get_rank(card)] * if points >= self.objective.needs()[OPPONENT] { WINNING_CARD_FACTOR } else { 1.0 }
        };
        pegging.legal_plays().iter().map(|card| (card, weigh(card))).collect()
    }
}

#[test]
fn search_matches_the_reference_at_every_simd_level() {
    let model = &Model::TRAINED;
    let policy = &Policy::from_bytes(model.policy);
    let needs_cycle = [[60, 60], [9, 30], [30, 5], [4, 3], [12, 14]].into_iter().cycle();
    for (deal, needs) in Table::new(Players::Two).deals(Seed::from(1)).range(0..60).zip(needs_cycle) {
        // A pack of 13 cards keeps the reference fast. Every third pack has only low cards, for long runs and pairs.
        let max_rank = if deal.starter().index() % 3 == 0 { 6 } else { 12 };
        let cards = deal.stock().iter().copied().filter(|&card| get_rank(card) <= max_rank).take(13).collect_vec();
        let hand = Hand::try_from(&cards[..4]).unwrap();
        let unseen = SortedCards::new(&cards[4..]).unwrap();
        let starter = (SortedCards::PACK - unseen - hand.cards()).iter().next().unwrap();
        let objective = &WinObjective::new(needs, Rank::Five, WinGrid::new(model, Role::Pone, needs));

        let create_sample = |cards: [Card; 4]| {
            let opponent_hand = Hand::new(cards).unwrap();
            let weight = model.get_keep_rate(Role::Dealer, HandRanks(cards.map(|card| card.rank().unwrap())));
            Sample { pegging: Pegging::new(&[hand, opponent_hand], OPPONENT, starter).unwrap(), weight }
        };
        let samples = unseen.iter().array_combinations().map(create_sample).collect_vec();
        let total_weight: f32 = samples.iter().map(|sample| sample.weight).sum();

        let node = Node::new(hand.ranks());
        let rows = belief::compute_prior(model, Role::Dealer, unseen);
        let [probabilities, baseline_probabilities] = [detect_simd_level(), Level::baseline()].map(|level| {
            dispatch!(level, simd => {
                let search = Search { simd, policy, opponent_role: Role::Dealer, objective };
                let values = search.evaluate_ranks(&node, &rows);
                values.into_iter().map(|(rank, value)| (rank, value.win / belief::sum_rows(simd, &rows))).collect_vec()
            })
        });
        assert_eq!(probabilities, baseline_probabilities);
        for (rank, probability) in probabilities {
            let card = hand.cards().iter().find(|&card| get_rank(card) == rank).unwrap();
            let expected = Reference { policy, objective }.evaluate_own_card(&node, &samples, card).win / total_weight;
            assert!(
                (probability - expected).abs() < 1e-4,
                "{card} of {hand} at {needs:?}: expected {expected}, found {probability}"
            );
        }
    }
}

#[test]
fn rank_pile_scores_as_pile_does() {
    for deal in Table::new(Players::Two).deals(Seed::from(2)).range(0..3000) {
        let max_rank = 3 + get_rank(deal.starter());
        let mut pile = cribbage_combos::Pile::new();
        let mut rank_pile = RankPile::EMPTY;
        for &card in deal.stock().iter().filter(|&&card| get_rank(card) <= max_rank) {
            let result = pile.play(card);
            assert_eq!(result.is_ok(), get_rank(card) < rank_pile.legal_rank_count());
            if let Ok(play) = result {
                let points = dispatch!(detect_simd_level(), simd => *rank_pile.score_ranks(simd));
                assert_eq!(points[get_rank(card)], play.points(), "{card} on {:?}", pile.cards());
                rank_pile = if pile.count() == 0 { RankPile::EMPTY } else { rank_pile.with_card(get_rank(card)) };
            }
        }
    }
}
