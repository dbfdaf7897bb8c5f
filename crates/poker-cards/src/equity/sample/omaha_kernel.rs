//! Evaluates one Omaha hand in each 16-bit SIMD lane, without tables and for any number of hole cards.
//!
//! Instead of trying 60 to 150 combinations, the kernel builds one candidate for each way in which a category can use
//! exactly two hole cards and three board cards. A candidate's kickers can be wrong, for example by forming a pair,
//! but only if the same cards also make a higher category, whose candidate then wins.

use fearless_simd::prelude::*;

use crate::ranking::kernel::{SuitMasks, clear_lowest_bit, join_halves};
use crate::ranking::strength::{Category, CategoryOrder};

/// The ranks that occur at least once, twice and three times.
#[derive(Clone, Copy)]
struct RankMasks<S: Simd> {
    singles: S::u16s,
    pairs: S::u16s,
    trips: S::u16s,
}

impl<S: Simd> RankMasks<S> {
    #[inline(always)]
    fn new(SuitMasks([a, b, c, d]): SuitMasks<S>) -> Self {
        Self {
            singles: a | b | c | d,
            pairs: (a & b) | (c & d) | ((a | b) & (c | d)),
            trips: (a & b & (c | d)) | (c & d & (a | b)),
        }
    }
}

/// A vector of five-card boards with no joker.
#[derive(Clone, Copy)]
pub struct OmahaKernel<S: Simd> {
    simd: S,
    ranks: RankMasks<S>,
    /// For each suit, all ones if the board has three or more cards of it.
    is_flush_suit: [S::u16s; 4],
    /// The board's ranks in that suit, or 0.
    flush_ranks: S::u16s,
}

impl<S: Simd> OmahaKernel<S> {
    #[inline(always)]
    pub fn new(simd: S, board: SuitMasks<S>) -> Self {
        let zero = S::u16s::splat(simd, 0);
        let mut is_flush_suit = [zero; 4];
        let mut flush_ranks = zero;
        for (is_flush, mask) in is_flush_suit.iter_mut().zip(board.0) {
            *is_flush = clear_lowest_bit::<S>(clear_lowest_bit::<S>(mask)).simd_eq(zero).select(zero, !zero);
            flush_ranks |= *is_flush & mask;
        }
        Self { simd, ranks: RankMasks::new(board), is_flush_suit, flush_ranks }
    }

    /// Returns the strengths of the high hands, in the format of [`CategoryOrder::Standard`].
    #[inline(always)]
    pub fn evaluate_high(&self, hole_cards: SuitMasks<S>) -> [S::u32s; 2] {
        let hole = RankMasks::new(hole_cards);
        let mut best = self.evaluate_up_to_two_pair(hole);
        self.add_trips_and_quads(hole, &mut best);

        let straight = find_straight(self.simd, hole.singles, self.ranks.singles);
        best.add_unpaired(Category::Straight, straight, straight);
        let [a, b, c, d] = hole_cards.0;
        let [is_a, is_b, is_c, is_d] = self.is_flush_suit;
        let suited = (a & is_a) | (b & is_b) | (c & is_c) | (d & is_d);
        let flush = keep_highest::<S, 2>(suited) | keep_highest::<S, 3>(self.flush_ranks);
        best.add_unpaired(Category::Flush, clear_lowest_bit::<S>(suited), flush);
        let straight_flush = find_straight(self.simd, suited, self.flush_ranks);
        best.add_unpaired(Category::StraightFlush, straight_flush, straight_flush);
        join_halves::<S>(best.high_half, best.kickers)
    }

    #[inline(always)]
    fn evaluate_up_to_two_pair(&self, hole: RankMasks<S>) -> BestCandidate<S> {
        let board = self.ranks;
        let two_hole_kickers = keep_highest::<S, 2>(hole.singles);
        let three_board_kickers = keep_highest::<S, 3>(board.singles);
        let zero = S::u16s::splat(self.simd, 0);
        let mut best = BestCandidate { zero, high_half: zero, kickers: two_hole_kickers | three_board_kickers };

        // A pair is in the hole, on the board, or split between them.
        let pocket_pair = keep_highest::<S, 1>(hole.pairs);
        let board_pair = keep_highest::<S, 1>(board.pairs);
        let shared_ranks = hole.singles & board.singles;
        let split_pair = keep_highest::<S, 1>(shared_ranks);
        let board_pair_kicker = keep_highest::<S, 1>(board.singles ^ board_pair);
        let split_pair_kicker = keep_highest::<S, 1>(hole.singles ^ split_pair);
        best.add(Category::Pair, pocket_pair, pocket_pair, three_board_kickers);
        best.add(Category::Pair, board_pair, board_pair, board_pair_kicker | two_hole_kickers);
        let kickers = split_pair_kicker | keep_highest::<S, 2>(board.singles ^ split_pair);
        best.add(Category::Pair, split_pair, split_pair, kickers);

        best.add(Category::TwoPair, pocket_pair.min(board_pair), pocket_pair | board_pair, board_pair_kicker);
        best.add(Category::TwoPair, split_pair.min(board_pair), split_pair | board_pair, split_pair_kicker);
        let second_split_pair = keep_highest::<S, 1>(shared_ranks ^ split_pair);
        let split_pairs = split_pair | second_split_pair;
        best.add(Category::TwoPair, second_split_pair, split_pairs, keep_highest::<S, 1>(board.singles ^ split_pairs));
        best
    }

    #[inline(always)]
    fn add_trips_and_quads(&self, hole: RankMasks<S>, best: &mut BestCandidate<S>) {
        let board = self.ranks;
        // Three of a kind has two, one or none of its cards in the hole. The other two cards come from the other side.
        let trips = keep_highest::<S, 1>(hole.pairs & board.singles);
        best.add_trips(trips, board.pairs, keep_highest::<S, 2>(board.singles ^ trips));
        let trips = keep_highest::<S, 1>(hole.singles & board.pairs);
        let kickers = keep_highest::<S, 1>(hole.singles ^ trips) | keep_highest::<S, 1>(board.singles ^ trips);
        best.add_trips(trips, hole.singles & board.singles, kickers);
        best.add_trips(board.trips, hole.pairs, keep_highest::<S, 2>(hole.singles));

        let quads = keep_highest::<S, 1>((hole.pairs & board.pairs) | (hole.singles & board.trips));
        let kicker_source = (quads & board.trips).simd_eq(best.zero).select(board.singles, hole.singles);
        best.add(Category::FourOfAKind, quads, quads, keep_highest::<S, 1>(kicker_source ^ quads));
    }

    /// Returns a number that is greater for a better eight-or-better low, and 0 if there is no low.
    ///
    /// The usable sets of ranks form a matroid, so taking the lowest usable rank five times is optimal.
    #[inline(always)]
    pub fn evaluate_low(&self, hole_cards: SuitMasks<S>) -> S::u16s {
        let hole = add_low_ace::<S>(RankMasks::new(hole_cards).singles) & 0xff;
        let board = add_low_ace::<S>(self.ranks.singles) & 0xff;
        let usable = keep_lowest::<S, 2>(hole & !board) | keep_lowest::<S, 3>(board & !hole) | (hole & board);
        let low = keep_lowest::<S, 5>(usable);
        low.simd_eq(keep_lowest::<S, 4>(usable)).select(S::u16s::splat(self.simd, 0), !low)
    }
}

/// The two halves of the greatest strength so far. Only candidates that a higher one beats can tie on `high_half`.
struct BestCandidate<S: Simd> {
    zero: S::u16s,
    high_half: S::u16s,
    kickers: S::u16s,
}

impl<S: Simd> BestCandidate<S> {
    /// Adds a candidate in the lanes where `condition` is not 0.
    #[inline(always)]
    fn add(&mut self, category: Category, condition: S::u16s, sets: S::u16s, kickers: S::u16s) {
        let candidate = condition.simd_eq(self.zero).select(self.zero, sets | CategoryOrder::Standard.level(category));
        let high_half = self.high_half.max(candidate);
        self.kickers = high_half.simd_eq(self.high_half).select(self.kickers, kickers);
        self.high_half = high_half;
    }

    #[inline(always)]
    fn add_unpaired(&mut self, category: Category, condition: S::u16s, ranks: S::u16s) {
        self.add(category, condition, self.zero, ranks);
    }

    /// Adds three of a kind with `kickers`, and a full house with the best other rank of `pairs`.
    #[inline(always)]
    fn add_trips(&mut self, trips: S::u16s, pairs: S::u16s, kickers: S::u16s) {
        let pair = keep_highest::<S, 1>(pairs & !trips);
        self.add(Category::ThreeOfAKind, trips, trips, kickers);
        self.add(Category::FullHouse, trips.min(pair), trips, pair);
    }
}

/// Returns the top rank of the best straight with exactly two ranks of `hole` and three of `board`, or 0.
#[inline(always)]
fn find_straight<S: Simd>(simd: S, hole: S::u16s, board: S::u16s) -> S::u16s {
    let hole = add_low_ace::<S>(hole);
    let board = add_low_ace::<S>(board);
    // `runs[n]` has the top rank of each run of the current length that uses exactly `n` hole cards.
    let mut runs = [board, hole, S::u16s::splat(simd, 0)];
    for _ in 1..5 {
        let [none, one, two] = [runs[0] << 1, runs[1] << 1, runs[2] << 1];
        runs = [none & board, (one & board) | (none & hole), (two & board) | (one & hole)];
    }
    keep_highest::<S, 1>(runs[2] >> 1)
}

/// Shifts the ranks up by one bit, and copies the ace into bit 0.
#[inline(always)]
fn add_low_ace<S: Simd>(ranks: S::u16s) -> S::u16s {
    (ranks << 1) | (ranks >> 12)
}

#[inline(always)]
fn keep_highest<S: Simd, const COUNT: usize>(mask: S::u16s) -> S::u16s {
    let mut remaining = mask;
    for _ in 0..COUNT {
        let mut lower_bits = remaining >> 1;
        for shift in [1, 2, 4, 8] {
            lower_bits |= lower_bits >> shift;
        }
        remaining &= lower_bits;
    }
    mask ^ remaining
}

#[inline(always)]
fn keep_lowest<S: Simd, const COUNT: usize>(mask: S::u16s) -> S::u16s {
    let mut remaining = mask;
    for _ in 0..COUNT {
        remaining = clear_lowest_bit::<S>(remaining);
    }
    mask ^ remaining
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use deck_core::Seed;
    use fearless_simd::dispatch;

    use super::*;
    use crate::card_set::CardSet;
    use crate::ranking::rules::Rules;

    #[inline(always)]
    fn evaluate_all<S: Simd>(simd: S, holes: &[CardSet], boards: &[CardSet]) -> Vec<u32> {
        let mut strengths = Vec::new();
        for (holes, boards) in holes.chunks(S::u16s::LEN).zip(boards.chunks(S::u16s::LEN)) {
            let kernel = OmahaKernel::new(simd, SuitMasks::load(simd, boards));
            for half in kernel.evaluate_high(SuitMasks::load(simd, holes)) {
                strengths.extend(half.as_slice());
            }
        }
        strengths
    }

    #[test]
    fn high_strengths_equal_those_of_the_table_evaluator() {
        // The decks with few ranks or few suits make full houses, quads and straight flushes frequent.
        let decks = [0x1fff_1fff_1fff_1fff, 0x1007_1007_1007_1007, 0x105f_105f_105f_105f, 0x1fff_1fff].map(CardSet);
        for (deck, hole_len) in decks.into_iter().flat_map(|deck| [4, 5, 6].map(|hole_len| (deck, hole_len))) {
            let mut shuffles = deck.shuffles(Seed::from(1));
            let deal_cards = |number| {
                let (board, stock) = shuffles.get(number).split_at(5);
                (CardSet::from_cards_unchecked(&stock[..hole_len]), CardSet::from_cards_unchecked(board))
            };
            let (holes, boards): (Vec<_>, Vec<_>) = (0..1 << 15).map(deal_cards).unzip();
            let strengths = dispatch!(deck_core::detect_simd_level(), simd => evaluate_all(simd, &holes, &boards));
            assert_eq!(strengths.len(), holes.len());
            for ((&hole, &board), strength) in holes.iter().zip(&boards).zip(strengths) {
                assert_eq!(strength, Rules::Omaha.rank(hole, board).unwrap().0, "{hole} on {board}");
            }
        }
    }
}
