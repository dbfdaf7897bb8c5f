//! The computer player's decisions in a game.

use alloc::vec::Vec;

use cribbage_combos::{Card, Hand, Opponent, Players, Suits};

use super::discard::{DiscardAdviser, DiscardChoice};
use super::error::PositionError;
use super::play::advise_play;
use super::position::PlayPosition;
use super::scores::Scores;
use crate::action::Action;
use crate::view::{Phase, SeatView};

/// Returns the action with the highest win probability for the seat of `view`, or `None` if it has no legal action.
///
/// # Errors
///
/// If the game has more than two players, or `view` is not one that a [`Game`](crate::Game) can produce.
pub fn choose_action(view: &SeatView) -> Result<Option<Action>, PositionError> {
    if view.legal_actions.is_empty() {
        return Ok(None);
    }
    Ok(if view.phase == Phase::Discard {
        advise_discard(view)?.first().map(|choice| Action::Discard(choice.show.discard()))
    } else {
        advise_play(&PlayPosition::try_from(view)?)?.first().map(|choice| Action::Play(choice.card))
    })
}

/// Ranks the discards of the seat of `view` by win probability.
///
/// # Errors
///
/// If the game has more than two players, or the seat has already discarded.
pub fn advise_discard(view: &SeatView) -> Result<Vec<DiscardChoice>, PositionError> {
    let scores = Scores::try_from(view)?;
    let dealt: Vec<Card> = view.hand.iter().collect();
    DiscardAdviser::new(Players::Two, view.role(), &Opponent::SKILLED).advise(&dealt, Suits::Known, Some(scores))
}

impl TryFrom<&SeatView> for Scores {
    type Error = PositionError;

    fn try_from(view: &SeatView) -> Result<Self, PositionError> {
        match (view.rules.players, view.seat, &view.scores[..]) {
            (Players::Two, 0, &[own, opponent]) | (Players::Two, 1, &[opponent, own]) => {
                Self::new(own, opponent, view.rules.target)
            }
            (Players::Two, ..) => Err(PositionError::SeatView),
            (players, ..) => Err(PositionError::Players(players)),
        }
    }
}

impl TryFrom<&SeatView> for PlayPosition {
    type Error = PositionError;

    fn try_from(view: &SeatView) -> Result<Self, PositionError> {
        let scores = Some(Scores::try_from(view)?);
        let own_plays = view.played.iter().filter(|played| played.seat == view.seat).map(|played| played.card);
        let hand = Hand::try_from(&own_plays.chain(view.hand).collect::<Vec<_>>()[..])?;
        let mut position = Self { thrown: view.discard, starter: view.starter, scores, ..Self::new(hand, view.role()) };
        for played in &view.played {
            position.played.push_card(played.card)?;
            if played.ends_count {
                position.played.push_go()?;
            }
        }
        Ok(position)
    }
}
