//! Advice on which card to play.

use alloc::{vec, vec::Vec};

use cribbage_combos::deck_core::detect_simd_level;
use cribbage_combos::{Card, CountAs, Opponent, Rank, SortedCards, Suits};
use fearless_simd::dispatch;

use super::belief;
use super::distribution::Distribution;
use super::error::PositionError;
use super::model::Model;
use super::objective::{NetObjective, Objective, PlayValue, WinObjective};
use super::pile::{RANK_COUNT, get_rank};
use super::policy::Policy;
use super::position::{PlayPosition, Replay};
use super::ranking::{compare_values, round_net, round_probability};
use super::scores::Scores;
use super::search::Search;
use super::show::{self, SuitModel};
use super::win_grid::WinGrid;

/// One legal card, and the result to expect from playing it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PlayChoice {
    /// The card.
    pub card: Card,
    /// The mean of the player's pegging points minus the opponent's, from this card to the end of the play.
    pub net: f64,
    /// The win probability, to five decimal places, if the position has scores.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub win: Option<f64>,
}

impl PlayChoice {
    /// Returns whether this choice ranks equal to `best`, the first choice of the same advice.
    pub fn is_tied_with(&self, best: &Self) -> bool {
        (self.win, self.net) == (best.win, best.net)
    }
}

/// Ranks the legal cards of `position` by `win`, and then by `net`. The list is empty if the player must say go.
///
/// ```
/// use cribbage_game::player::{PlayPosition, Scores, advise_play};
/// use cribbage_game::{Role, Target};
///
/// let mut position = PlayPosition::new("5h 9c Jd Kh".parse()?, Role::Dealer);
/// position.played = "Ts".parse()?;
/// position.scores = Some(Scores::new(119, 100, Target::Standard)?);
/// let best = advise_play(&position)?[0];
/// assert_eq!((best.card, best.win), ("5h".parse()?, Some(1.0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the position cannot occur in a two-player game, or it is the opponent's turn.
pub fn advise_play(position: &PlayPosition) -> Result<Vec<PlayChoice>, PositionError> {
    let create_choice = |(card, PlayValue { win, net })| PlayChoice {
        card,
        net: round_net(net),
        win: position.scores.map(|_| round_probability(win)),
    };
    let mut choices: Vec<PlayChoice> =
        evaluate_cards(&Model::TRAINED, position)?.into_iter().map(create_choice).collect();
    choices.sort_by(|left, right| compare_values((right.win, right.net), (left.win, left.net)));
    Ok(choices)
}

/// Returns each legal card of `position` in ascending order, with its mean value.
pub(crate) fn evaluate_cards(model: &Model, position: &PlayPosition) -> Result<Vec<(Card, PlayValue)>, PositionError> {
    let unseen = position.find_unseen_cards()?;
    let replay = Replay::new(position)?;
    let legal_cards = position.played.pile().playable(replay.held);
    if legal_cards.is_empty() {
        return Ok(Vec::new());
    }
    let mut evaluation = Evaluation {
        model,
        policy: Policy::from_bytes(model.policy),
        position,
        replay,
        values: Default::default(),
        total_weight: 0.0,
    };
    match (position.scores, position.starter) {
        (None, _) => evaluation.add_search(&NetObjective, unseen, 1.0),
        (Some(scores), Some(starter)) => evaluation.add_starters(scores, &[starter], unseen)?,
        (Some(scores), None) => {
            // Starters of one rank that give the same hand score share a search.
            let get_key = |&starter: &Card| (starter.rank(), position.hand.score(starter, CountAs::Hand).ok());
            let mut starters: Vec<Card> = (unseen - position.opponent_cards()).iter().collect();
            starters.sort_by_key(get_key);
            for group in starters.chunk_by(|left, right| get_key(left) == get_key(right)) {
                evaluation.add_starters(scores, group, unseen)?;
            }
        }
    }

    let compute_mean = |card| {
        let PlayValue { win, net } = evaluation.values[get_rank(card)];
        (card, PlayValue { win: win / evaluation.total_weight, net: net / evaluation.total_weight })
    };
    Ok(legal_cards.iter().map(compute_mean).collect())
}

/// The sum of one or more searches of a position.
struct Evaluation<'a> {
    model: &'a Model<'a>,
    policy: Policy,
    position: &'a PlayPosition,
    replay: Replay,
    /// The weighted value of playing each rank.
    values: [PlayValue; RANK_COUNT],
    total_weight: f32,
}

impl Evaluation<'_> {
    fn add_search(&mut self, objective: &impl Objective<Value = PlayValue>, unseen: SortedCards, weight: f32) {
        let opponent_role = self.position.role.other();
        let prior = belief::compute_prior(self.model, opponent_role, unseen);
        let (rank_values, total_weight) = dispatch!(detect_simd_level(), simd => {
            let rows = self.replay.infer_opponent_hand(simd, prior, &self.policy, opponent_role);
            let search = Search { simd, policy: &self.policy, opponent_role, objective };
            (search.evaluate_ranks(&self.replay.node, &rows), belief::sum_rows(simd, &rows))
        });
        for (rank, PlayValue { win, net }) in rank_values {
            self.values[rank] += PlayValue { win: weight * win, net: weight * net };
        }
        self.total_weight += weight * total_weight;
    }

    /// Searches for the win probability with the first of `starters`, which represents them all.
    fn add_starters(&mut self, scores: Scores, starters: &[Card], unseen: SortedCards) -> Result<(), PositionError> {
        let PlayPosition { hand, role, thrown, .. } = *self.position;
        let starter = starters[0];
        let starter_rank = Rank::ALL[get_rank(starter)];
        let unseen = unseen.without(starter);
        let opponent_cards = self.position.opponent_cards();
        let hidden = unseen - opponent_cards;

        let own_discards = match show::convert_known_discard(thrown) {
            Some(discard) => vec![discard],
            None => show::weigh_discards(&Opponent::SKILLED, role, hidden),
        };
        let opponent_discards = show::weigh_discards(&Opponent::SKILLED, role.other(), hidden);
        let suit_model = SuitModel { suits: Suits::Known, starter, thrown, opponent_cards, hidden };
        let crib = suit_model.add_crib_points(show::estimate_crib([&own_discards, &opponent_discards], starter_rank));
        // The search adds the fifteens, pairs and runs of each hand that the opponent may hold.
        let opponent_hand = suit_model.add_opponent_points(Distribution::from_constant(0));
        let gains = show::combine_gains(role, hand.score(starter, CountAs::Hand)?, opponent_hand, &crib);

        let grid = WinGrid::new(self.model, role, scores.needs).convolve(&gains);
        self.add_search(&WinObjective::new(scores.needs, starter_rank, grid), unseen, starters.len() as f32);
        Ok(())
    }
}
