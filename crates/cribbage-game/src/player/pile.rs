//! A pile of ranks that scores all 13 possible next cards at once, without branches.

use cribbage_combos::{Card, MAX_COUNT, Rank};
use fearless_simd::{prelude::*, u8x16};

pub(crate) const RANK_COUNT: usize = Rank::ALL.len();
/// One value for each rank, padded to fill a vector register.
pub(crate) type Lanes<T> = [T; 16];

pub(crate) const LANE_INDICES: Lanes<u8> = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// The value of each rank. A padding lane exceeds 31, so it never fits on a count.
const VALUES: Lanes<u8> = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 32, 32, 32];

/// Returns 0 for an ace, up to 12 for a king.
pub(crate) fn get_rank(card: Card) -> usize {
    usize::from(card.index() / 4)
}

/// The longest run that fits in 31 is ace to seven, so at most six earlier cards belong to a run.
const MAX_SUFFIX_LEN: usize = 6;
/// The mask of a suffix that repeats a rank or is longer than the pile. No card makes it a run.
const INVALID_SUFFIX: u16 = (1 << RANK_COUNT) - 1;
const LOW_BIT_OF_EACH_SUFFIX: u128 = (u128::MAX / 0xffff) >> (16 * (8 - MAX_SUFFIX_LEN));

/// For each mask of ranks, the index of a row that holds the length of the run that each further rank completes.
struct RunTable {
    row_indices: [u8; 1 << RANK_COUNT],
    rows: [Lanes<u8>; 256],
}

static RUNS: RunTable = {
    let mut table = RunTable { row_indices: [0; _], rows: [[0; _]; _] };
    let mut row_count = 1;
    let mut len = 3;
    while len <= MAX_SUFFIX_LEN + 1 {
        let mut first_rank = 0;
        while first_rank + len <= RANK_COUNT {
            let mut rank = first_rank;
            while rank < first_rank + len {
                let mask = (((1 << len) - 1) << first_rank) ^ (1 << rank);
                if table.row_indices[mask] == 0 {
                    table.row_indices[mask] = row_count;
                    row_count += 1;
                }
                table.rows[table.row_indices[mask] as usize][rank] = len as u8;
                rank += 1;
            }
            first_rank += 1;
        }
        len += 1;
    }
    table
};

/// The cards played since the count was last zero.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RankPile {
    /// 16-bit field `n` is the mask of the ranks of the last `n + 1` cards, or [`INVALID_SUFFIX`].
    suffixes: u128,
    pub(crate) count: u8,
    /// The rank of the last card, or [`RANK_COUNT`] if the pile is empty.
    pub(crate) last_rank: u8,
    /// The number of consecutive cards of `last_rank` at the end of the pile.
    repeat_count: u8,
}

impl RankPile {
    pub(crate) const EMPTY: Self = Self {
        suffixes: LOW_BIT_OF_EACH_SUFFIX * INVALID_SUFFIX as u128,
        count: 0,
        last_rank: RANK_COUNT as u8,
        repeat_count: 0,
    };

    /// Returns the pile with a card of `rank` on top. The count is not reset at 31.
    #[inline]
    pub(crate) fn with_card(&self, rank: usize) -> Self {
        let rank_bits = LOW_BIT_OF_EACH_SUFFIX << (rank % 16);
        let repeats = (self.suffixes >> (rank % 16)) & LOW_BIT_OF_EACH_SUFFIX;
        Self {
            suffixes: (self.suffixes | rank_bits | (repeats * u128::from(INVALID_SUFFIX))) << 16 | 1 << (rank % 16),
            count: self.count + VALUES[rank % 16],
            last_rank: rank as u8,
            repeat_count: u8::from(self.last_rank == rank as u8) * self.repeat_count + 1,
        }
    }

    /// The number of ranks that fit on the count. They are always the lowest ranks.
    #[inline]
    pub(crate) fn legal_rank_count(&self) -> usize {
        match MAX_COUNT - self.count {
            10.. => RANK_COUNT,
            remainder => remainder.into(),
        }
    }

    /// Returns the count after a next card of each rank.
    #[inline(always)]
    pub(crate) fn compute_next_counts<S: Simd>(&self, simd: S) -> u8x16<S> {
        u8x16::load_array(simd, VALUES) + self.count
    }

    /// Returns the points for 15, 31, pairs and runs of a next card of each rank. Only legal ranks are meaningful.
    #[inline(always)]
    pub(crate) fn score_ranks<S: Simd>(&self, simd: S) -> u8x16<S> {
        let zero = u8x16::splat(simd, 0);
        let pair_points = u8x16::splat(simd, self.repeat_count * (self.repeat_count + 1));
        let mut points = u8x16::load_array(simd, LANE_INDICES).simd_eq(self.last_rank).select(pair_points, zero);
        // A card cannot make both a pair and a run.
        for index in 1..MAX_SUFFIX_LEN {
            let mask = (self.suffixes >> (16 * index)) as u16 & INVALID_SUFFIX;
            points =
                points.max(u8x16::load_array_ref(simd, &RUNS.rows[usize::from(RUNS.row_indices[usize::from(mask)])]));
        }
        let counts = self.compute_next_counts(simd);
        (counts.simd_eq(15) | counts.simd_eq(MAX_COUNT)).select(points + 2, points)
    }
}
