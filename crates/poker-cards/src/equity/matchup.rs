//! The public entry point of an equity calculation.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::ControlFlow;

use deck_core::Seed;

use super::error::EquityError;
use super::exact::ExactSolver;
use super::outs::find_outs;
use super::player::Player;
use super::results::{Analysis, Breakdown, Equities, NextCard};
use super::sample::{RangeSampler, run_trials};
use super::scenario::Scenario;
use super::tasks::ProgressCallback;
use crate::card_set::CardSet;
use crate::order::Order;
use crate::ranking::rules::Rules;

// Limits on the estimated time of an exact calculation, in seconds on one core.
const QUICK_SECONDS: f64 = 2.0;
/// Higher than [`QUICK_SECONDS`], because a breakdown divides the trials and so makes sampling less precise.
const QUICK_BREAKDOWN_SECONDS: f64 = 8.0;
const MAX_SECONDS: f64 = 3600.0;

/// The algorithm of an equity calculation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Method {
    /// Counts every deal.
    Exact,
    /// Evaluates independent random deals. A seed gives the same result on any processor and any number of threads.
    Sample {
        /// The number of deals.
        trials: u64,
        /// The seed of the deals.
        seed: Seed,
    },
}

impl Method {
    /// The number of trials that gives a standard error of at most 0.05%.
    pub const DEFAULT_TRIAL_COUNT: u64 = 1_000_000;

    /// Returns the number of trials, or `None` for an exact calculation.
    pub const fn trial_count(&self) -> Option<u64> {
        match self {
            Self::Exact => None,
            Self::Sample { trials, .. } => Some(*trials),
        }
    }
}

/// Two to ten players, a board and dead cards that can all be dealt together.
///
/// The probability of each assignment of disjoint hands to the players is proportional to the product of their weights.
///
/// ```
/// use poker_cards::{CardSet, Matchup, Player, Rules};
///
/// let players = [Player::Cards("Ah Kh".parse()?), Player::Range("QQ".parse()?)];
/// let flop = Matchup::new(Rules::Holdem, players, "Jh 7h 2c".parse()?, CardSet::EMPTY)?;
/// assert_eq!(format!("{:.3}", flop.exact()?.players[0].equity), "0.532");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Matchup {
    scenario: Scenario,
    range_sampler: RangeSampler,
}

impl Matchup {
    /// Validates the players, the board and the dead cards. `board` and `dead` may be empty.
    ///
    /// In Omaha, the known hands determine the number of hole cards. It is 4 if every player is random.
    ///
    /// # Errors
    ///
    /// If a card occurs twice or is outside the pack, a hand or the board has an invalid size, there are not 2 to 10
    /// players, or the ranges cannot be dealt together.
    pub fn new(
        rules: Rules,
        players: impl IntoIterator<Item = impl Into<Player>>,
        board: CardSet,
        dead: CardSet,
    ) -> Result<Self, EquityError> {
        let players: Vec<Player> = players.into_iter().map(Into::into).collect();
        let scenario = Scenario::new(rules, &players, board, dead)?;
        Ok(Self { range_sampler: RangeSampler::new(&scenario.seats)?, scenario })
    }

    /// Sets the number of hole cards, which is needed for five- or six-card Omaha in which every player is random.
    ///
    /// # Errors
    ///
    /// If the game or a known hand has a different number of hole cards, or the deck has too few cards.
    pub fn with_hole_cards(self, count: usize) -> Result<Self, EquityError> {
        Ok(Self { scenario: self.scenario.with_hole_card_count(count)?, ..self })
    }

    /// Returns whether [`exact`](Self::exact) takes about two seconds or less on one core.
    ///
    /// The estimate comes from an operation count, so it is the same on every machine.
    pub fn exact_is_quick(&self) -> bool {
        self.exact_is_quick_with(Breakdown::default())
    }

    /// As [`exact_is_quick`](Self::exact_is_quick), for [`analyze`](Self::analyze). A breakdown may take eight seconds.
    pub fn exact_is_quick_with(&self, breakdown: Breakdown) -> bool {
        let max_seconds = if breakdown == Breakdown::default() { QUICK_SECONDS } else { QUICK_BREAKDOWN_SECONDS };
        self.create_solver(breakdown, max_seconds).is_some()
    }

    /// Returns the exact method if it [is quick](Self::exact_is_quick_with) for `breakdown`, and otherwise a sample of
    /// [`Method::DEFAULT_TRIAL_COUNT`] deals from `seed`.
    pub fn choose_method(&self, breakdown: Breakdown, seed: &Seed) -> Method {
        if self.exact_is_quick_with(breakdown) {
            Method::Exact
        } else {
            Method::Sample { trials: Method::DEFAULT_TRIAL_COUNT, seed: seed.clone() }
        }
    }

    /// Computes the equities over every possible deal.
    ///
    /// # Errors
    ///
    /// If that would take more than about an hour on one core.
    pub fn exact(&self) -> Result<Equities, EquityError> {
        self.run(&Method::Exact, |_| ControlFlow::Continue(()))
    }

    /// Estimates the equities from `trials` random deals, as [`Method::Sample`] describes.
    ///
    /// # Errors
    ///
    /// If `trials` is 0.
    pub fn sample(&self, trials: u64, seed: &Seed) -> Result<Equities, EquityError> {
        self.run(&Method::Sample { trials, seed: seed.clone() }, |_| ControlFlow::Continue(()))
    }

    /// Runs `method` and reports its progress. With the feature `rayon`, every method uses the current thread pool.
    ///
    /// `progress` is called many times a second with the completed fraction, and cancels by returning `Break`.
    ///
    /// # Errors
    ///
    /// Those of [`exact`](Self::exact) or [`sample`](Self::sample), or [`EquityError::Cancelled`].
    pub fn run(
        &self,
        method: &Method,
        progress: impl Fn(f64) -> ControlFlow<()> + Sync,
    ) -> Result<Equities, EquityError> {
        Ok(self.analyze_with_progress(method, Breakdown::default(), progress)?.equities)
    }

    /// Computes the equities and the parts of an [`Analysis`] that `breakdown` selects.
    ///
    /// A sampled breakdown by card runs the trials a second time, divided equally among the next cards.
    ///
    /// ```
    /// use poker_cards::equity::{Breakdown, Matchup, Method};
    /// use poker_cards::{CardSet, Rules};
    ///
    /// let hands: [CardSet; 2] = ["Ah Kh".parse()?, "Qs Qd".parse()?];
    /// let turn = Matchup::new(Rules::Holdem, hands, "Jh 7h 2c 3s".parse()?, CardSet::EMPTY)?;
    /// let analysis = turn.analyze(&Method::Exact, Breakdown { by_card: true, ..Breakdown::default() })?;
    /// assert_eq!(analysis.outs[0].len(), 15); // nine hearts, three aces and three kings
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`exact`](Self::exact) or [`sample`](Self::sample), or [`EquityError::NoNextCard`].
    pub fn analyze(&self, method: &Method, breakdown: Breakdown) -> Result<Analysis, EquityError> {
        self.analyze_with_progress(method, breakdown, |_| ControlFlow::Continue(()))
    }

    /// As [`analyze`](Self::analyze), with the `progress` callback of [`run`](Self::run).
    ///
    /// # Errors
    ///
    /// Those of [`analyze`](Self::analyze), or [`EquityError::Cancelled`].
    pub fn analyze_with_progress(
        &self,
        method: &Method,
        breakdown: Breakdown,
        progress: impl Fn(f64) -> ControlFlow<()> + Sync,
    ) -> Result<Analysis, EquityError> {
        self.compute_analysis(method, breakdown, &progress)
    }

    fn compute_analysis(
        &self,
        method: &Method,
        breakdown: Breakdown,
        progress: ProgressCallback<'_>,
    ) -> Result<Analysis, EquityError> {
        if breakdown.by_card && !matches!(self.scenario.runout_len(), 1 | 2) {
            return Err(EquityError::NoNextCard(self.scenario.board.len()));
        }
        let report_overall = |fraction: f64| progress(if breakdown.by_card { fraction / 2.0 } else { fraction });
        let mut analysis = match method {
            Method::Exact => {
                self.create_solver(breakdown, MAX_SECONDS).ok_or(EquityError::TooMuchWork)?.run(&report_overall)?
            }
            Method::Sample { trials, seed } => {
                run_trials(&self.scenario, &self.range_sampler, breakdown, *trials, seed, &report_overall)?
            }
        };
        if breakdown.by_card {
            analysis.next_cards = self.compute_next_cards(method, &|fraction| progress((1.0 + fraction) / 2.0))?;
            analysis.outs = find_outs(&self.scenario, &analysis.equities.players, &analysis.next_cards);
        }
        Ok(analysis)
    }

    /// Returns the solver of the scenario, if it and those of the next cards take at most `max_seconds` together.
    fn create_solver(&self, breakdown: Breakdown, max_seconds: f64) -> Option<ExactSolver<'_>> {
        let solver = ExactSolver::new(&self.scenario, breakdown, max_seconds)?;
        if breakdown.by_card
            && self.scenario.runout_len() > 0
            && let Some((_, first_scenario)) = self.scenario.iter_next_cards().next()
        {
            let max_card_seconds = (max_seconds - solver.estimated_seconds()) / self.scenario.unseen.len() as f64;
            ExactSolver::new(&first_scenario, Breakdown::default(), max_card_seconds)?;
        }
        Some(solver)
    }

    fn compute_next_cards(
        &self,
        method: &Method,
        progress: ProgressCallback<'_>,
    ) -> Result<Vec<NextCard>, EquityError> {
        let card_count = self.scenario.unseen.len();
        let mut next_cards = Vec::new();
        for (index, (card, scenario)) in self.scenario.iter_next_cards().enumerate() {
            let report_card = |fraction: f64| progress((index as f64 + fraction) / card_count as f64);
            let result = match method {
                Method::Exact => ExactSolver::new(&scenario, Breakdown::default(), MAX_SECONDS)
                    .map_or(Err(EquityError::TooMuchWork), |solver| solver.run(&report_card)),
                Method::Sample { trials, seed } => RangeSampler::new(&scenario.seats).and_then(|sampler| {
                    let trial_count = trials.div_ceil(card_count as u64);
                    run_trials(&scenario, &sampler, Breakdown::default(), trial_count, seed, &report_card)
                }),
            };
            match result {
                Ok(analysis) => next_cards.push(NextCard { card, players: analysis.equities.players }),
                // Some player holds the card in every deal, so it cannot be dealt to the board.
                Err(EquityError::Incompatible | EquityError::NoDealFound) => {}
                Err(error) => return Err(error),
            }
        }
        next_cards.sort_by_key(|next| Reverse((Order::AceHigh.strength(next.card), next.card)));
        Ok(next_cards)
    }
}
