//! Divides the slots into the hands of the game, and determines the order and role of each.

use itertools::Itertools;

use crate::error::{Problem, Reading};
use crate::formats::rows::Splitter;
use crate::game::{HandName, HandSpec, Role};
use crate::infer::boundaries::MIN_LONG_HAND_SIZE;
use crate::infer::order::{Order, create_order_ambiguity, infer_order};
use crate::infer::sample::Sample;
use crate::infer::selection_bias::find_selection_bias;
use crate::infer::slots::MAX_POKER_HAND_SIZE;
use crate::infer::sorting::{Run, SortDetector};
use crate::names::{OUTCOMES, has_keyword};
use crate::notation::Notation;
use crate::options::LogOptions;
use crate::spec::{LogSpec, SlotSpec};
use crate::translations as phrases;

/// The maximum number of deals that are examined to detect sorted hands.
const MAX_EXAMPLE_COUNT: usize = 1500;

/// A hand, and the kinds that it holds in the first deals that show it.
type Examples = (HandSpec, Vec<Vec<u16>>);

pub(super) fn infer_hands(spec: &mut LogSpec, sample: &Sample, options: &LogOptions) -> Result<(), Problem> {
    shorten_stock(spec);
    let detector = SortDetector::new(&spec.game.deck);
    let mut proposed_runs = Vec::new();
    let mut is_ambiguous = false;
    for (index, (hand, examples)) in list_examples(spec, sample, options)?.into_iter().enumerate() {
        let explicit_order = options.sorted_hands.as_ref().map(|sorted_hands| sorted_hands.contains(index, ""));
        let order = match (spec.notation == Notation::HandClasses).then_some(true).or(explicit_order) {
            Some(is_sorted) => Order::from_whole_hand(&hand, is_sorted),
            None => infer_order(&hand, &examples, &detector, spec.game.deck.size(), options.hands.is_none())?,
        };
        is_ambiguous |= order.proposed_runs.is_some();
        proposed_runs.extend(order.proposed_runs.unwrap_or_else(|| order.runs.clone()));
        spec.game.hands.extend(order.runs.iter().map(|&Run { size, is_sorted }| match order.runs.len() {
            1 => HandSpec { is_sorted, ..hand.clone() },
            _ => HandSpec { name: HandName::Index(0), size, min_size: size, is_sorted, ..hand },
        }));
    }
    spec.add_ambiguity(is_ambiguous.then(|| create_order_ambiguity(&proposed_runs)));
    spec.add_ambiguity(
        find_single_card_ambiguity(spec).filter(|_| options.sorted_hands.is_none() && options.hands.is_none()),
    );
    assign_roles(&mut spec.game.hands);
    spec.selection_bias = find_selection_bias(spec, sample, options).or(spec.selection_bias.take());

    spec.has_players = has_players(spec, sample, options);
    add_random_opponent(spec);
    spec.game.has_moving_dealer = has_moving_dealer(spec, sample);
    Ok(())
}

/// Returns whether the extra tile moves between seats, or the log names a varying dealer in nearly every deal.
fn has_moving_dealer(spec: &LogSpec, sample: &Sample) -> bool {
    let extra_tile_count = spec.game.hands.iter().filter(|hand| hand.min_size + 1 == hand.size).count();
    let dealer_slots = sample.records.iter().filter_map(|record| record.dealer_slot).collect_vec();
    // A column that only sometimes identifies a seat may be the dealer's score, which depends on the cards.
    let has_explicit_dealers =
        sample.is_rare(sample.records.len() - dealer_slots.len()) && !dealer_slots.iter().all_equal();
    spec.notation == Notation::Tiles && extra_tile_count > 1 || has_explicit_dealers
}

/// Shrinks the stock to fit the deck when seats vary in size. The last cards of the stock are then not tested.
fn shorten_stock(spec: &mut LogSpec) {
    let excess = spec.slots.iter().map(|slot| slot.size).sum::<usize>().saturating_sub(spec.game.deck.size());
    if let Some(stock) =
        spec.slots.iter_mut().rfind(|slot| slot.role == Role::Stock && (1..slot.size).contains(&excess))
    {
        stock.size -= excess;
        stock.min_size = stock.min_size.min(stock.size);
        stock.is_unbounded = true;
    }
}

/// Lists a hand for each tested slot or, if `options.hands` specifies other sizes, for each of those.
fn list_examples(spec: &LogSpec, sample: &Sample, options: &LogOptions) -> Result<Vec<Examples>, Problem> {
    let kinds_by_label = sample.items.iter().map(|item| spec.game.deck.find_kind(item)).collect_vec();
    let to_kinds = |labels: &[u16]| labels.iter().filter_map(|&label| kinds_by_label[usize::from(label)]).collect_vec();
    let records = sample.records.iter().take(MAX_EXAMPLE_COUNT);
    let slots = spec.slots.iter().enumerate().filter(|(_, slot)| slot.size > 0);
    let slot_sizes = slots.clone().map(|(_, slot)| slot.size).collect_vec();
    let Some(sizes) = options.hands.as_ref().filter(|&sizes| *sizes != slot_sizes) else {
        let create_hand = |(index, slot): (usize, &SlotSpec)| {
            let name = match sample.iter_hands(index).map(|hand| &hand.player).all_equal_value() {
                Ok(player) if slot.name.is_index() && !player.is_empty() => HandName::Text(player.clone()),
                _ => slot.name.clone(),
            };
            let SlotSpec { role, size, min_size, is_optional, .. } = *slot;
            let examples = records.clone().map(|record| to_kinds(record.get_hand(index)));
            let examples = examples.filter(|kinds| (min_size..=size).contains(&kinds.len())).collect();
            (HandSpec { name, role, size, min_size, is_optional, is_sorted: false }, examples)
        };
        return Ok(slots.map(create_hand).collect());
    };

    let (declared, found) = (sizes.iter().sum(), slot_sizes.iter().sum());
    if declared != found {
        return Err(Problem::Hands { declared, found });
    }
    let lines =
        records.map(|record| slots.clone().map(|(index, _)| to_kinds(record.get_hand(index))).concat()).collect_vec();
    let mut end = 0;
    let create_hand = |&size: &usize| {
        end += size;
        let examples = lines.iter().filter_map(|line| Some(line.get(end - size..end)?.to_vec()));
        (HandSpec::new(HandName::Index(0), Role::Seat, size), examples.collect())
    };
    Ok(sizes.iter().map(create_hand).collect())
}

/// Returns an ambiguity for lines such as `Qc | 3d`, if the first card is always the higher or always the lower.
fn find_single_card_ambiguity(spec: &LogSpec) -> Option<Problem> {
    let table = spec.structure.as_table().filter(|table| table.names.is_empty())?;
    let is_sorted_pair = matches!(spec.game.hands[..], [HandSpec { size: 2, is_sorted: true, .. }]);
    let readings = [
        Reading::new(&["--sorted"], "they are one hand, which was sorted before it was logged"),
        Reading::new(&["--hands", "1,1"], "each is the hand of one seat"),
    ];
    (is_sorted_pair && table.splitter == Splitter::Delimiter(b'|') && table.hands[0].columns.len() == 2)
        .then(|| Problem::from_readings("the two cards that | separates are always in order", readings))
}

/// Numbers the unnamed hands, and keeps as seats those whose size is the most common. The others are shared.
fn assign_roles(hands: &mut [HandSpec]) {
    let sizes = hands.iter().filter(|hand| hand.role == Role::Seat).map(|hand| hand.min_size).collect_vec();
    let is_similar_size = |a: usize, b: usize| a == b || a.abs_diff(b) == 1 && a >= MIN_LONG_HAND_SIZE;
    let count_similar_sizes = |size: usize| sizes.iter().filter(|&&other| is_similar_size(size, other)).count();
    // Single cards after longer hands are the turn and the river, however many there are.
    let seat_size = sizes.iter().copied().rev().max_by_key(|&size| (size > 1, count_similar_sizes(size))).unwrap_or(0);
    for (index, hand) in hands.iter_mut().enumerate() {
        if hand.name.is_index() {
            hand.name = HandName::Index(index);
        }
        if hand.role == Role::Seat && !is_similar_size(hand.min_size, seat_size) {
            hand.role = if seat_size <= MAX_POKER_HAND_SIZE && hand.size <= 5 { Role::Board } else { Role::Stock };
        }
    }
}

/// Returns whether the names of players change from deal to deal in some slot.
fn has_players(spec: &LogSpec, sample: &Sample, options: &LogOptions) -> bool {
    let has_header = spec.structure.as_table().is_some_and(|table| !table.names.is_empty());
    let has_explicit_players = spec.structure.is_fixed() || has_header || options.player_column.is_some();
    let hands = sample.records.iter().take(MAX_EXAMPLE_COUNT).flat_map(|record| &record.hands);
    // Captions such as `pair` and `flush` depend on the cards, so treating them as players would report false bias.
    let outcome_count = hands.map(|hand| &hand.player).unique().filter(|name| has_keyword(name, OUTCOMES)).count();
    let has_several_players = |index| !sample.iter_hands(index).map(|hand| &hand.player).all_equal();
    (has_explicit_players || outcome_count < 2) && (0..spec.slots.len()).any(has_several_players)
}

/// Adds a hand that the scorer deals at random, if the log shows only one seat and its player varies.
fn add_random_opponent(spec: &mut LogSpec) {
    let hands = &spec.game.hands;
    let Ok(seat) = hands.iter().filter(|hand| hand.role == Role::Seat).exactly_one() else { return };
    let size = seat.min_size;
    if spec.has_players && hands.iter().map(|hand| hand.size).sum::<usize>() + size <= spec.game.deck.size() {
        let (name, role) = (HandName::Phrase(phrases::RANDOM_HAND), Role::Random);
        spec.game.hands.push(HandSpec { is_optional: true, ..HandSpec::new(name.clone(), role, size) });
        spec.slots.push(SlotSpec { name, role, size, min_size: size, is_optional: true, is_unbounded: false });
    }
}
