//! Decides which parts of a logged hand are tested as sets, and which in order.

use itertools::Itertools;

use crate::error::{Problem, Reading};
use crate::game::{HandSpec, Role};
use crate::infer::boundaries::MIN_LONG_HAND_SIZE;
use crate::infer::sorting::{Run, SortDetector};
use crate::options::format_ranges;

/// The parts in which a logged hand is tested.
pub(super) struct Order {
    pub runs: Vec<Run>,
    /// The parts to propose to the user, if bias and sorting both explain the order.
    pub proposed_runs: Option<Vec<Run>>,
}

impl Order {
    pub(super) fn from_whole_hand(hand: &HandSpec, is_sorted: bool) -> Self {
        Self { runs: vec![Run { size: hand.size, is_sorted: is_sorted && hand.size > 1 }], proposed_runs: None }
    }
}

/// Infers the order of `hand` from the kinds that it holds in `examples`.
pub(super) fn infer_order(
    hand: &HandSpec,
    examples: &[Vec<u16>],
    detector: &SortDetector,
    deck_size: usize,
    may_divide: bool,
) -> Result<Order, Problem> {
    // Duplicate deals add no evidence of an order.
    let examples = &examples.iter().unique().cloned().collect_vec();
    if examples.is_empty() {
        return Ok(Order::from_whole_hand(hand, false));
    }
    let runs = detector.find_runs(examples, hand.min_size);
    let is_divisible = may_divide && hand.role != Role::Board && hand.min_size == hand.size && runs.len() > 1;
    // Sorted hands may be followed by a drawn tile, or by a short kitty in the order dealt.
    let unsorted_size: usize = runs.iter().filter(|run| !run.is_sorted).map(|run| run.size).sum();
    let is_mostly_runs = 8 * unsorted_size <= hand.size;
    if is_divisible && is_mostly_runs && are_hands(&runs) {
        return Ok(Order { runs, proposed_runs: None });
    }
    // Sorting a whole deck would leave nothing to test, so its order is bias.
    let is_whole_deck = hand.size >= deck_size;
    if !is_whole_deck
        && (detector.is_sorted(examples) || is_divisible && is_mostly_runs && runs.len() == 2 && !runs[1].is_sorted)
    {
        return Ok(Order::from_whole_hand(hand, true));
    }

    let is_often_sorted = !is_whole_deck && detector.is_often_sorted(examples);
    let has_sorted_part = is_often_sorted || runs.iter().any(|run| run.is_sorted);
    let undivided = Order::from_whole_hand(hand, has_sorted_part && !is_whole_deck);
    // Sites sort the flop, but not the turn and the river.
    if !has_sorted_part || hand.role == Role::Board {
        Ok(undivided)
    } else if !is_divisible || is_often_sorted && runs.len() == 2 && runs[1].size == 1 {
        Ok(Order { proposed_runs: Some(undivided.runs.clone()), ..undivided })
    } else if is_mostly_runs && (4..=8).contains(&runs.len()) {
        Err(Problem::UnknownFormat("sorted hands whose sizes change from deal to deal need a separator, such as |"))
    } else {
        Ok(Order { runs: if is_whole_deck { runs.clone() } else { undivided.runs }, proposed_runs: Some(runs) })
    }
}

/// Returns whether `runs` are several sorted hands of one size, and perhaps a kitty.
///
/// In games of long hands, the first or the last may have the dealer's extra tile or the kitty.
fn are_hands(runs: &[Run]) -> bool {
    let [first, inner @ .., last] = runs else { return false };
    let size = inner.first().map_or(first.size.min(last.size), |run| run.size);
    let max_size = if size >= MIN_LONG_HAND_SIZE { size + 3 } else { size };
    let is_hand = |run: &Run| run.is_sorted && (size..=max_size).contains(&run.size);
    let is_kitty = !inner.is_empty() && last.size < size;
    is_hand(first) && inner.iter().all(|&run| run == Run { size, is_sorted: true }) && (is_hand(last) || is_kitty)
}

pub(super) fn create_order_ambiguity(runs: &[Run]) -> Problem {
    let sizes = runs.iter().map(|run| run.size).join(",");
    let sorted_hands = format_ranges(&runs.iter().positions(|run| run.is_sorted).collect_vec());
    let sorted_arguments = ["--hands", &sizes, "--sorted-hands", &sorted_hands];
    let readings = [
        Reading::new(&sorted_arguments, "those cards were sorted before they were logged"),
        Reading::new(&["--as-dealt"], "every card is logged in the order in which it was dealt"),
    ];
    Problem::from_readings("part of a hand is always in order, or the whole hand often is", readings)
}
