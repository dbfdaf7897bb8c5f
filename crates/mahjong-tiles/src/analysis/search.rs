//! The distance to melds and a pair under arbitrary copy limits, for the cases that have no table.
//!
//! The main tables assume four copies of each tile, so they give a lower bound. A group is searched by dynamic
//! programming only if a limit in it could change the result.

use core::array;

use crate::analysis::counts::{GROUP_COUNT, HONOUR_GROUP, KindCounts, KindSet, iter_bits};
use crate::analysis::distance::Distance;
use crate::analysis::format::{LANE_BITS, LANE_MASK, MAX_HAND_LEN, MAX_MELD_COUNT, UNREACHABLE};
use crate::analysis::patterns::{Groups, HalfTable, Halves};

/// The distance to each subgoal, indexed by `[pair_count][meld_count]`.
type SubgoalDistances = [[Distance; MAX_MELD_COUNT + 1]; 2];

/// A hand's tiles, and the maximum count of each kind in the concealed part of a winning hand.
#[derive(Clone, Copy)]
pub struct LimitedHand<'a> {
    pub held: KindCounts,
    pub limits: KindCounts,
    /// The kinds whose limit is less than the tables assume.
    pub limited_kinds: KindSet,
    pub tables: &'a [HalfTable; GROUP_COUNT],
}

impl LimitedHand<'_> {
    /// Returns the kinds whose limit a shortest sequence of draws might exceed. If there are none, `bound` is exact,
    /// because such a sequence has only useful kinds and has length `bound.draw_count`.
    pub fn find_constrained_kinds(&self, bound: Distance) -> KindSet {
        let may_exceed_limit = |&kind: &usize| self.held.get(kind) + bound.draw_count > self.limits.get(kind);
        iter_bits(bound.useful_kinds & self.limited_kinds).filter(may_exceed_limit).map(|kind| 1 << kind).sum()
    }

    /// Returns whether a sequence of `draw_count` draws to `meld_count` melds and a pair may exceed the limit of
    /// `kind`. If one does, adding those copies to the hand reduces the distance by their number, which a lookup tests.
    fn may_exceed_limit(&self, kind: usize, draw_count: u8, meld_count: usize) -> bool {
        let added_count = self.limits.get(kind) + 1 - self.held.get(kind);
        let mut extended = self.held;
        extended.increment(kind, added_count);
        if usize::from(extended.sum()) > MAX_HAND_LEN {
            return true;
        }
        let groups = Halves::from_counts(&extended).look_up(self.tables);
        groups.compute_distance::<false>(meld_count).draw_count + added_count == draw_count
    }

    /// Returns the exact distance to `meld_count` melds and a pair. `groups` must be the lookup of `self.held`.
    pub fn compute_distance(&self, groups: &Groups, meld_count: usize) -> Distance {
        let mut bound = groups.compute_distance::<true>(meld_count);
        let constrained_kinds = self.find_constrained_kinds(bound);
        if !iter_bits(constrained_kinds).any(|kind| self.may_exceed_limit(kind, bound.draw_count, meld_count)) {
            return bound;
        }
        let mut distances: [_; GROUP_COUNT] =
            array::from_fn(|group| groups.0[group].load_entry().load_profile(group).unpack());
        let mut searched_kinds = 0;
        while let Some(kind) = iter_bits(self.find_constrained_kinds(bound) & !searched_kinds).next() {
            let group = kind / 9;
            searched_kinds |= LANE_MASK << (9 * group);
            distances[group] = search_group(&self.held.extract_group(group), &self.limits.extract_group(group), group);
            let [m, p, s, z] = &distances;
            bound = join_subgoal(&join_groups(m, p, meld_count), &join_groups(s, z, meld_count), meld_count, 1);
        }
        bound
    }
}

/// Returns the distances of the union of two groups, for the subgoals of up to `max_meld_count` melds.
fn join_groups(first: &SubgoalDistances, second: &SubgoalDistances, max_meld_count: usize) -> SubgoalDistances {
    array::from_fn(|pair_count| {
        array::from_fn(|meld_count| match meld_count <= max_meld_count {
            true => join_subgoal(first, second, meld_count, pair_count),
            false => Distance::UNREACHABLE,
        })
    })
}

/// Returns the minimum distance over all partitions of one subgoal between two groups.
fn join_subgoal(first: &SubgoalDistances, second: &SubgoalDistances, meld_count: usize, pair_count: usize) -> Distance {
    let mut min_distance = Distance::UNREACHABLE;
    for first_pairs in 0..=pair_count {
        for first_melds in 0..=meld_count {
            min_distance = min_distance
                .or(first[first_pairs][first_melds].and(second[pair_count - first_pairs][meld_count - first_melds]));
        }
    }
    min_distance
}

/// A packed [`Distance`] for each meld count: the draw count above nine bits of useful ranks. Rows vectorize.
type PackedRow = [i16; 8];
/// Indexed by the chows that end at the next rank, the chows that continue past it, and the pair count.
type SearchState = [[[PackedRow; 2]; 3]; 3];

const PACKED_UNREACHABLE: i16 = (UNREACHABLE as i16) << LANE_BITS;
const UNREACHABLE_ROW: PackedRow = [PACKED_UNREACHABLE; 8];

/// Computes the distance to every subgoal of one group, by dynamic programming over its ranks.
///
/// At most two chows start at each rank, because three identical chows have the same tiles as three pungs.
fn search_group(held: &[u8; 9], limits: &[u8; 9], group: usize) -> SubgoalDistances {
    let mut state: SearchState = [[[UNREACHABLE_ROW; 2]; 3]; 3];
    state[0][0][0][0] = 0;
    for rank in 0..9 {
        let mut next_state = [[[UNREACHABLE_ROW; 2]; 3]; 3];
        let costs = RankCosts::new(rank, held[rank], limits[rank]);
        costs.advance_state::<0>(&state, &mut next_state);
        if group != HONOUR_GROUP && rank < 7 {
            costs.advance_state::<1>(&state, &mut next_state);
            costs.advance_state::<2>(&state, &mut next_state);
        }
        state = next_state;
    }
    state[0][0].map(|row| {
        array::from_fn(|meld_count| Distance {
            draw_count: (row[meld_count] >> LANE_BITS) as u8,
            useful_kinds: (row[meld_count] as u64 & LANE_MASK) << (9 * group),
        })
    })
}

/// The packed cost of using 0 to 4 copies of one rank.
struct RankCosts([i16; 5]);

impl RankCosts {
    fn new(rank: usize, held_count: u8, limit: u8) -> Self {
        Self(array::from_fn(|copy_count| match (copy_count as u8).saturating_sub(held_count) {
            _ if copy_count > limit.into() => PACKED_UNREACHABLE,
            0 => 0,
            draw_count => i16::from(draw_count) << LANE_BITS | 1 << rank,
        }))
    }

    /// Applies the transitions that start `NEW_CHOWS` chows at this rank, with an optional pung or pair. A chow counts
    /// as a meld at its first rank.
    #[inline(always)]
    fn advance_state<const NEW_CHOWS: usize>(&self, state: &SearchState, next_state: &mut SearchState) {
        for continuing_chows in 0..3 {
            let mut min_rows = [UNREACHABLE_ROW; 2];
            for (ending_chows, rows) in state.iter().enumerate() {
                let chow_count = ending_chows + continuing_chows + NEW_CHOWS;
                let [without_pair, with_pair] = &rows[continuing_chows];
                self.relax_row(chow_count, without_pair, 0, &mut min_rows[0]);
                self.relax_row(chow_count, with_pair, 0, &mut min_rows[1]);
                self.relax_row(chow_count + 2, without_pair, 0, &mut min_rows[1]);
                self.relax_row(chow_count + 3, without_pair, 1, &mut min_rows[0]);
                self.relax_row(chow_count + 3, with_pair, 1, &mut min_rows[1]);
            }
            next_state[continuing_chows][NEW_CHOWS] =
                [shift_row(&min_rows[0], NEW_CHOWS), shift_row(&min_rows[1], NEW_CHOWS)];
        }
    }

    /// Merges `source` into `min_row`, adding the cost of `copy_count` copies and `pung_count` melds.
    #[inline(always)]
    fn relax_row(&self, copy_count: usize, source: &PackedRow, pung_count: usize, min_row: &mut PackedRow) {
        let Some(&cost) = self.0.get(copy_count) else { return };
        let source = shift_row(source, pung_count);
        for lane in 0..8 {
            let (old, new) = (min_row[lane], source[lane] + cost);
            let union_if_tied = if (old ^ new) >> LANE_BITS == 0 { old | new } else { 0 };
            min_row[lane] = old.min(new) | union_if_tied;
        }
    }
}

/// Adds `meld_count` to the meld count of every lane.
#[inline(always)]
fn shift_row(row: &PackedRow, meld_count: usize) -> PackedRow {
    let mut shifted = UNREACHABLE_ROW;
    shifted[meld_count..].copy_from_slice(&row[..8 - meld_count]);
    shifted
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::analysis::format::Layout;
    use crate::analysis::melded::MeldSet;
    use crate::meld::{Meld, MeldKind};
    use crate::tile::Tile;

    /// The build script's distance transform and this file's search are independent algorithms.
    #[test]
    fn every_meld_table_entry_equals_the_search() {
        let tables = [HalfTable::new(Layout::Suit); GROUP_COUNT];
        let list_melds = |kind| Tile::KINDS[..9].iter().filter_map(move |&tile| Meld::new(kind, tile));
        let single_melds = [MeldKind::Kong, MeldKind::Chow].into_iter().flat_map(list_melds).map(|meld| vec![meld]);
        let pung_sets = (1..=3).flat_map(|count| list_melds(MeldKind::Pung).combinations(count));
        for melds in single_melds.chain(pung_sets) {
            let meld_set = MeldSet::new(&melds);
            let limits = KindCounts::from_kinds(LANE_MASK, 4).subtract(&meld_set.counts);
            let mut checked_count = 0;
            // Each element is a pattern and the lowest rank that may be added to it.
            let mut stack = vec![(KindCounts::ZERO, 0)];
            while let Some((held, min_rank)) = stack.pop() {
                let groups = Halves::from_counts(&held).look_up(&tables);
                let Some(meld_tables) = meld_set.select_tables(&groups) else { continue };
                let actual = meld_tables.load_entry(0, groups.0[0]).load_profile(0).unpack();
                let expected = search_group(&held.extract_group(0), &limits.extract_group(0), 0);
                for (actual, expected) in actual.iter().zip(&expected) {
                    let lanes = ..=MAX_MELD_COUNT - melds.len();
                    assert_eq!(actual[lanes], expected[lanes], "{:?} beside {melds:?}", held.extract_group(0));
                }
                checked_count += 1;
                for rank in (min_rank..9).filter(|&rank| held.get(rank) < limits.get(rank)) {
                    stack.push((held.add(&KindCounts::from_kinds(1 << rank, 1)), rank));
                }
            }
            assert!(checked_count > 500, "only {checked_count} patterns are tabulated for {melds:?}");
        }
    }
}
