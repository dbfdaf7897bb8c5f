//! Detects whether a hand is sorted in every deal.

use deck_display::Language;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::deck::{DeckSpec, Item};

/// A run is classified as sorted if a fair shuffle would produce its order with a probability under 2^-20.
const MIN_EVIDENCE_BITS: f64 = 20.0;
/// Three items with one pair keep the pair together with a probability of 2/3, which is the highest of any hand.
const BITS_PER_ADJACENT_PAIR: f64 = 0.58;

const MAX_COMPARED_HANDS: usize = 400;

/// Consecutive positions of a line that are all sorted together, or all in the order dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run {
    pub size: usize,
    pub is_sorted: bool,
}

/// The group of each kind of item, such as its rank.
#[derive(Clone, PartialEq, Eq)]
struct Key(Vec<u16>);

impl Key {
    fn from_groups<T: PartialEq>(groups: impl Iterator<Item = T>) -> Self {
        let groups = groups.collect_vec();
        Self(groups.iter().map(|group| groups.iter().position(|other| other == group).unwrap_or(0) as u16).collect())
    }

    fn get_group(&self, kind: u16) -> u16 {
        self.0[usize::from(kind)]
    }
}

/// A property that every hand has if it was sorted in some way.
enum Order {
    /// The key never ascends, or never descends.
    Monotonic(Key),
    /// The groups follow some fixed order. Only adjacent items in the same group of `within` are compared.
    Consistent { key: Key, within: Key },
    /// Each group is contiguous, in an order that may vary, as when pairs or trumps come first.
    Contiguous(Key),
}

/// The evidence that hands have an order, and the penalty for fitting the order to them, both in bits.
struct Evidence {
    bits: f64,
    penalty: f64,
}

impl Order {
    /// Returns `None` if a hand lacks the property.
    fn measure_evidence<'a>(&self, hands: impl Iterator<Item = &'a [u16]>) -> Option<Evidence> {
        match self {
            Self::Monotonic(key) => measure_consistency(hands, |left, right| {
                let ordering = key.get_group(left).cmp(&key.get_group(right));
                (ordering.is_lt().into(), ordering.is_gt().into())
            }),
            Self::Consistent { key, within } => measure_consistency(hands, |left, right| {
                let is_compared = within.get_group(left) == within.get_group(right);
                if is_compared { (key.get_group(left), key.get_group(right)) } else { (0, 0) }
            }),
            Self::Contiguous(key) => measure_contiguity(hands, key),
        }
    }
}

/// Tests whether the edges between the groups of adjacent items form no cycle. An edge within one group is ignored.
fn measure_consistency<'a>(
    hands: impl Iterator<Item = &'a [u16]>,
    find_edge: impl Fn(u16, u16) -> (u16, u16),
) -> Option<Evidence> {
    let mut bits = 0.0;
    let mut edges = FxHashSet::default();
    let adjacent_pairs = hands.flat_map(|hand| hand.iter().copied().tuple_windows());
    for (from, to) in adjacent_pairs.map(|(left, right)| find_edge(left, right)).filter(|(from, to)| from != to) {
        if edges.insert((from, to)) && edges.contains(&(to, from)) {
            return None;
        }
        bits += 1.0;
    }
    let group_count = edges.iter().flat_map(|&(from, to)| [from, to]).unique().count();
    // Repeatedly removing the edges from source nodes empties the graph only if it is acyclic.
    while !edges.is_empty() {
        let targets: FxHashSet<u16> = edges.iter().map(|&(_, to)| to).collect();
        if edges.extract_if(|(from, _)| !targets.contains(from)).count() == 0 {
            return None;
        }
    }
    Some(Evidence { bits, penalty: (1..=group_count).map(|factor| (factor as f64).log2()).sum() })
}

fn measure_contiguity<'a>(hands: impl Iterator<Item = &'a [u16]>, key: &Key) -> Option<Evidence> {
    let mut pair_count = 0;
    let mut groups = Vec::new();
    for hand in hands {
        groups.clear();
        for group in hand.iter().map(|&kind| key.get_group(kind)).dedup() {
            if groups.contains(&group) {
                return None;
            }
            groups.push(group);
        }
        pair_count += if groups.len() > 1 { hand.len() - groups.len() } else { 0 };
    }
    Some(Evidence { bits: BITS_PER_ADJACENT_PAIR * pair_count as f64, penalty: 0.0 })
}

pub(super) struct SortDetector(Vec<Order>);

impl SortDetector {
    pub(super) fn new(deck: &DeckSpec) -> Self {
        let project_kinds = |project: fn(u16) -> u16| Key((0..deck.items.len() as u16).map(project).collect());
        let (kinds, ungrouped) = (project_kinds(|kind| kind), project_kinds(|_| 0));
        let ranks = Key::from_groups(deck.items.iter().map(|item| item.name_rank_group(Language::English)));
        let suits = Key::from_groups(deck.items.iter().map(|item| item.name_suit_group(Language::English)));
        // The lowest rank is the ace, the two or the three.
        let rank_keys = (0..3).map(|lowest| {
            let ranks = deck.items.iter().map(Item::rank);
            Key(ranks.map(|rank| rank.map_or(13, |rank| u16::from(rank.ace_low() + 13 - lowest) % 13)).collect())
        });
        // Numbered cards encode their rank or suit as a quotient or a remainder, and jokers have the highest numbers.
        let find_rank = |kind| if kind < 52 { kind % 13 } else { kind };
        let number_keys = [|kind| kind / 4, |kind| kind % 4, |kind| kind / 13, find_rank].map(project_kinds);
        let keys = if ranks == ungrouped { number_keys.into() } else { vec![ranks.clone(), suits.clone()] };

        let mut orders = rank_keys.chain([kinds.clone()]).map(Order::Monotonic).collect_vec();
        let create_consistent = |key: &Key| Order::Consistent { key: key.clone(), within: ungrouped.clone() };
        orders.extend(keys.iter().chain([&kinds]).map(create_consistent));
        orders.extend(keys.into_iter().map(Order::Contiguous));
        orders.push(Order::Consistent { key: ranks, within: suits });
        Self(orders)
    }

    /// Tests whole hands. A false positive only omits the tests of order, so this needs half the evidence of a run.
    pub(super) fn is_sorted(&self, hands: &[Vec<u16>]) -> bool {
        let mut evidence = self.0.iter().filter_map(|order| order.measure_evidence(hands.iter().map(Vec::as_slice)));
        evidence.any(|Evidence { bits, penalty }| 2.0 * bits - penalty >= MIN_EVIDENCE_BITS)
    }

    /// Returns whether many hands are sorted, as when one player or one of several programs sorts them.
    pub(super) fn is_often_sorted(&self, hands: &[Vec<u16>]) -> bool {
        let chunks = hands.chunks_exact((80 / hands[0].len()).max(6));
        if chunks.clone().filter(|chunk| self.is_sorted(chunk)).count() >= (chunks.len() / 5).max(2) {
            return true;
        }
        // Under a fair dealer, `hands` are in order as often as the same hands with their halves swapped.
        let hands = &hands[..hands.len().min(MAX_COMPARED_HANDS)];
        let controls =
            hands.iter().map(|hand| [&hand[hand.len() / 2..], &hand[..hand.len() / 2]].concat()).collect_vec();
        self.0.iter().filter(|order| !matches!(order, Order::Consistent { .. })).any(|order| {
            let is_in_order = |hand: &&Vec<u16>| order.measure_evidence([hand.as_slice()].into_iter()).is_some();
            let [count, control_count] =
                [hands, &controls].map(|hands| hands.iter().filter(is_in_order).count() as f64);
            count - control_count > (hands.len() as f64 / 8.0).max(4.0 * (count + control_count).sqrt())
        })
    }

    /// Divides the first `size` positions of `lines` into the longest runs that are sorted in all of them.
    pub(super) fn find_runs(&self, lines: &[Vec<u16>], size: usize) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        let mut start = 0;
        while start < size {
            let find_sorted_size = |order: &Order| {
                // Any two items are contiguous.
                let sizes = (2 + usize::from(matches!(order, Order::Contiguous(_)))..=size - start).collect_vec();
                let measure = |size: usize| order.measure_evidence(lines.iter().map(|line| &line[start..][..size]));
                // The shortest run rejects most orders after a few lines.
                measure(*sizes.first()?)?;
                let size = sizes[sizes.partition_point(|&size| measure(size).is_some()).checked_sub(1)?];
                measure(size).filter(|evidence| evidence.bits - evidence.penalty >= MIN_EVIDENCE_BITS).map(|_| size)
            };
            // The last order, ranks within suits, also holds from the end of one hand to the start of the next.
            let sorted_size = self.0.iter().rev().skip(1).filter_map(find_sorted_size).max();
            match (sorted_size, runs.last_mut()) {
                (None, Some(Run { size, is_sorted: false })) => *size += 1,
                _ => runs.push(Run { size: sorted_size.unwrap_or(1), is_sorted: sorted_size.is_some() }),
            }
            start += sorted_size.unwrap_or(1);
        }
        runs
    }
}
