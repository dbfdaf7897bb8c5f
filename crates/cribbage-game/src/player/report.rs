//! Everything that a front end shows about the advice on one discard or one card.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use cribbage_combos::{Opponent, ParsedCards, Players, Role, SortedCards, Suits};

use super::discard::{DiscardAdviser, DiscardChoice};
use super::error::PositionError;
use super::play::{PlayChoice, advise_play};
use super::position::PlayPosition;
use super::scores::Scores;

/// The name of a built-in [`Opponent`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
pub enum OpponentModel {
    /// [`Opponent::SKILLED`].
    Skilled,
    /// [`Opponent::UNIFORM`].
    Uniform,
}

impl OpponentModel {
    /// Returns the weights of this model.
    pub const fn opponent(self) -> &'static Opponent {
        match self {
            Self::Skilled => &Opponent::SKILLED,
            Self::Uniform => &Opponent::UNIFORM,
        }
    }
}

/// The ranked discards from one hand, for one role or both.
///
/// With the feature `serde`, it serializes as `cards cribbage discard --format json` prints it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DiscardReport {
    /// The cards dealt.
    pub cards: SortedCards,
    /// Whether their suits are real.
    pub suits: Suits,
    /// The number of players.
    pub players: Players,
    /// The model of the other players' discards.
    pub opponent: OpponentModel,
    /// The discards for each role, in the order of [`DiscardAdviser::advise`].
    pub roles: BTreeMap<Role, Vec<DiscardChoice>>,
}

/// Creates a [`DiscardReport`] for each of many hands, and caches the advisers that they need.
///
/// ```
/// use cribbage_game::player::{DiscardReporter, OpponentModel};
/// use cribbage_game::{Players, Role};
///
/// let mut reporter = DiscardReporter::new(OpponentModel::Skilled, None, None);
/// let report = reporter.create_report(&"A 5 7 8 9 J".parse()?, None)?;
/// assert_eq!(report.players, Players::Two);
/// assert_eq!(report.roles.len(), 2);
/// assert_eq!(report.roles[&Role::Pone].len(), 15);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct DiscardReporter {
    opponent: OpponentModel,
    role: Option<Role>,
    scores: Option<Scores>,
    advisers: BTreeMap<(Players, Role), DiscardAdviser>,
}

impl DiscardReporter {
    /// Creates a reporter that advises `role`, or both roles for `None`. `scores` rank by win probability.
    pub fn new(opponent: OpponentModel, role: Option<Role>, scores: Option<Scores>) -> Self {
        Self { opponent, role, scores, advisers: BTreeMap::new() }
    }

    /// Ranks the discards from the cards `dealt` in a game for `players`. The default is two players for six cards,
    /// and three for five.
    ///
    /// # Errors
    ///
    /// If no number of players is dealt that many cards, or those of [`DiscardAdviser::advise`].
    pub fn create_report(
        &mut self,
        dealt: &ParsedCards,
        players: Option<Players>,
    ) -> Result<DiscardReport, PositionError> {
        let cards = SortedCards::new(&dealt.cards)?;
        let players = players.or(Players::from_hand_len(cards.len())).ok_or(PositionError::DealtLength(cards.len()))?;
        let Self { opponent, role: requested_role, scores, ref mut advisers } = *self;
        let mut roles = BTreeMap::new();
        for role in Role::ALL.into_iter().filter(|&role| requested_role.is_none_or(|requested| requested == role)) {
            let create_adviser = || DiscardAdviser::new(players, role, opponent.opponent());
            let adviser = advisers.entry((players, role)).or_insert_with(create_adviser);
            roles.insert(role, adviser.advise(&dealt.cards, dealt.suits, scores)?);
        }
        Ok(DiscardReport { cards, suits: dealt.suits, players, opponent, roles })
    }
}

/// The ranked cards that a player can play next.
///
/// With the feature `serde`, it serializes as `cards cribbage hint --format json` prints it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PlayReport {
    /// What the player knows.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub position: PlayPosition,
    /// The current count.
    pub count: u8,
    /// The legal cards, in the order of [`advise_play`]. The list is empty if the player must say go.
    pub plays: Vec<PlayChoice>,
}

impl PlayReport {
    /// Ranks the legal cards of `position`.
    ///
    /// # Errors
    ///
    /// Those of [`advise_play`].
    pub fn new(position: PlayPosition) -> Result<Self, PositionError> {
        Ok(Self { plays: advise_play(&position)?, count: position.played.pile().count(), position })
    }
}
