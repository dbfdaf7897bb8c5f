//! Advice on the discard that counts the pegging and the board as well as the show.

use alloc::vec::Vec;

use cribbage_combos::{Adviser, Card, Choice, Hand, Item, Opponent, Players, Rank, Role, SortedCards, Suits};

use super::distribution::Distribution;
use super::error::PositionError;
use super::model::Model;
use super::node::{OPPONENT, OWN};
use super::pile::{RANK_COUNT, get_rank};
use super::ranking::{compare_values, round_net, round_probability};
use super::scores::Scores;
use super::show::{self, SuitModel};
use super::win_grid::WinGrid;

/// One way to discard.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DiscardChoice {
    /// The cards kept and discarded, and their value in the show.
    pub show: Choice,
    /// The highest net of the show among all the discards, minus that of this one.
    pub cost: f64,
    /// The mean of the player's pegging points minus the opponent's, with the cards kept, if two play.
    pub pegging: Option<f64>,
    /// The win probability, to five decimal places, if scores were given.
    pub win: Option<f64>,
}

impl DiscardChoice {
    /// Returns whether this choice ranks equal to `best`, the first choice of the same advice.
    pub fn is_tied_with(&self, best: &Self) -> bool {
        if self.win.is_some() { (self.win, self.total_net()) == (best.win, best.total_net()) } else { self.cost == 0.0 }
    }

    /// The mean net points of the whole deal: those of the show plus those of the pegging.
    pub fn total_net(&self) -> f64 {
        self.show.net() + self.pegging.unwrap_or(0.0)
    }
}

/// Returns the mean net pegging points of a player in `role` of a two-player game who keeps `hand`.
pub(crate) fn estimate_pegging(model: &Model, role: Role, hand: Hand) -> f32 {
    // The mean of a non-negative integer is the sum of its tail probabilities.
    let means = model.get_pegging_tails(role, hand.ranks()).map(|tail| tail.iter().sum::<f32>());
    means[OWN] - means[OPPONENT]
}

/// Ranks the discards of a player in one role. The pegging and the win probability are available if two play.
///
/// ```
/// use cribbage_game::player::{DiscardAdviser, Scores};
/// use cribbage_game::{Cards, Opponent, Players, Role, Suits, Target};
///
/// let adviser = DiscardAdviser::new(Players::Two, Role::Dealer, &Opponent::SKILLED);
/// let dealt: Cards = "As 5c 7h 8h 9d Js".parse()?;
/// let choices = adviser.advise(&dealt, Suits::Known, Some(Scores::new(0, 0, Target::Standard)?))?;
/// assert_eq!(choices[0].show.discard().to_string(), "5c Js");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct DiscardAdviser {
    adviser: Adviser,
    opponent: Opponent,
}

impl DiscardAdviser {
    /// Creates an adviser for a player in `role`. `opponent` models the other players' discards to the crib.
    pub fn new(players: Players, role: Role, opponent: &Opponent) -> Self {
        Self { adviser: Adviser::new(players, role, opponent), opponent: opponent.clone() }
    }

    /// Returns every discard from `dealt`. With `scores`, they are ranked by `win`, and then by
    /// [`total_net`](DiscardChoice::total_net). Without, they are in the order of [`Adviser::advise`].
    ///
    /// # Errors
    ///
    /// If `dealt` is not a hand for this number of players, or `scores` are given and more than two play.
    pub fn advise(
        &self,
        dealt: &[Card],
        suits: Suits,
        scores: Option<Scores>,
    ) -> Result<Vec<DiscardChoice>, PositionError> {
        let model = &Model::TRAINED;
        let role = self.adviser.role();
        let advice = self.adviser.advise_with_suits(dealt, suits)?;
        let players = self.adviser.players();
        let create_choice = |show: &Choice| DiscardChoice {
            show: *show,
            cost: advice.cost(show),
            pegging: (players == Players::Two).then(|| round_net(estimate_pegging(model, role, show.keep()))),
            win: None,
        };
        let mut choices: Vec<_> = advice.iter().map(create_choice).collect();
        if let Some(scores) = scores {
            if players != Players::Two {
                return Err(PositionError::Players(players));
            }
            let estimator = WinEstimator::new(model, &self.opponent, role, advice.best().cuts().starters(), scores);
            choices
                .iter_mut()
                .for_each(|choice| choice.win = Some(round_probability(estimator.estimate_win(&choice.show))));
            choices.sort_by(|left, right| compare_values((right.win, right.total_net()), (left.win, left.total_net())));
        }
        Ok(choices)
    }
}

/// The parts of the win probability that do not depend on the discard.
///
/// Given the starter, the pegging of each side, the opponent's hand and the crib are treated as independent.
struct WinEstimator<'a> {
    model: &'a Model<'a>,
    role: Role,
    /// The starters without his heels, and those with.
    starter_groups: [StarterGroup; 2],
    unseen: SortedCards,
    /// The opponent's hand and weighted discards, by the rank of the starter.
    opponent_hands: [Distribution; RANK_COUNT],
    opponent_discards: [Vec<([Rank; 2], f32)>; RANK_COUNT],
}

/// Starters after which the players have the same needs.
struct StarterGroup {
    starters: Vec<Card>,
    needs: [u8; 2],
    grid: WinGrid,
}

impl<'a> WinEstimator<'a> {
    fn new(model: &'a Model<'a>, opponent: &Opponent, role: Role, unseen: SortedCards, scores: Scores) -> Self {
        let create_group = |heels_points: u8| {
            let has_points = |&starter: &Card| Item::heels(starter).map_or(0, |heels| heels.points) == heels_points;
            let mut needs = scores.needs;
            let dealer_need = &mut needs[if role == Role::Dealer { OWN } else { OPPONENT }];
            *dealer_need = dealer_need.saturating_sub(heels_points);
            StarterGroup {
                starters: unseen.iter().filter(has_points).collect(),
                needs,
                grid: WinGrid::new(model, role, needs),
            }
        };
        let weigh_discards = |starter_rank| {
            let starter = unseen.iter().find(|card| card.rank() == Some(starter_rank));
            show::weigh_discards(opponent, role.other(), starter.map_or(unseen, |starter| unseen.without(starter)))
        };
        Self {
            model,
            role,
            starter_groups: [0, 2].map(create_group),
            unseen,
            opponent_hands: show::estimate_opponent_hands(model, role.other(), unseen),
            opponent_discards: Rank::ALL.map(weigh_discards),
        }
    }

    fn estimate_win(&self, choice: &Choice) -> f32 {
        self.starter_groups.iter().map(|group| self.sum_wins(choice, group)).sum::<f32>() / self.unseen.len() as f32
    }

    /// Returns the sum of the win probability over the starters of `group`.
    fn sum_wins(&self, choice: &Choice, StarterGroup { starters, needs, grid }: &StarterGroup) -> f32 {
        if needs.contains(&0) {
            return f32::from(needs[OWN] == 0) * starters.len() as f32;
        }
        let tails = self.model.get_pegging_tails(self.role, choice.keep().ranks());
        let mut pegging = tails.map(|tail| Distribution::from_tail(&tail));
        let [own_out, opponent_out] = [OWN, OPPONENT].map(|side| pegging[side].truncate(needs[side]));
        let both_out = own_out * opponent_out;
        let race_losses =
            if both_out > 0.0 { both_out * (1.0 - self.model.get_race_probability(self.role, *needs)) } else { 0.0 };
        let grid = grid.convolve(&pegging);

        let cuts = choice.cuts();
        let thrown = choice.discard();
        let own_discard = show::convert_known_discard(thrown);
        let mut total = (own_out - race_losses) * starters.len() as f32;
        for same_rank in starters.chunk_by(|left, right| left.rank() == right.rank()) {
            let rank = get_rank(same_rank[0]);
            let crib = show::estimate_crib([own_discard.as_slice(), &self.opponent_discards[rank]], Rank::ALL[rank]);
            for &starter in same_rank {
                let hidden = self.unseen.without(starter);
                let suit_model =
                    SuitModel { suits: choice.suits(), starter, thrown, opponent_cards: SortedCards::EMPTY, hidden };
                let own_points = cuts.get(starter).expect("every unseen card is a possible starter");
                let opponent_hand = suit_model.add_opponent_points(self.opponent_hands[rank].clone());
                let crib = suit_model.add_crib_points(crib.clone());
                total += grid.compute_mean(&show::combine_gains(self.role, own_points, opponent_hand, &crib));
            }
        }
        total
    }
}
