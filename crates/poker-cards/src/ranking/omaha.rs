//! Omaha high hands: exactly two of four to six hole cards, with exactly three board cards.

use super::layout::OMAHA_ROW_LEN;
use super::strength::{CategoryOrder, keep_highest};
use super::tables;
use crate::card_set::CardSet;

/// The 2-combinations of six indices in colexicographic order, so that those of a shorter hand are a prefix.
#[rustfmt::skip]
const PAIRS: [[usize; 2]; 15] = [
    [0, 1], [0, 2], [1, 2], [0, 3], [1, 3], [2, 3],
    [0, 4], [1, 4], [2, 4], [3, 4],
    [0, 5], [1, 5], [2, 5], [3, 5], [4, 5],
];
/// The 3-combinations of five indices, in the same order.
const TRIPLES: [[usize; 3]; 10] =
    [[0, 1, 2], [0, 1, 3], [0, 2, 3], [1, 2, 3], [0, 1, 4], [0, 2, 4], [1, 2, 4], [0, 3, 4], [1, 3, 4], [2, 3, 4]];

/// Returns the 2-combinations of `hole_len` indices, for a `hole_len` of 2 to 6.
#[inline]
pub fn list_pairs(hole_len: usize) -> &'static [[usize; 2]] {
    &PAIRS[..hole_len * (hole_len - 1) / 2]
}

/// Returns the 3-combinations of `board_len` indices, for a `board_len` of 3 to 5.
#[inline]
pub fn list_triples(board_len: usize) -> &'static [[usize; 3]] {
    &TRIPLES[..board_len * (board_len - 1) * (board_len - 2) / 6]
}

/// The multiset number of each pair of ranks among the hole cards.
#[cfg(feature = "equity")]
#[derive(Clone, Copy, Debug)]
pub struct HoleRanks {
    pair_numbers: [u16; PAIRS.len()],
    pair_count: u8,
}

/// For each pair of hole ranks, by multiset number, the class index of its hand with three board ranks.
type Row = [i16; OMAHA_ROW_LEN];

/// The maximum of the rows of all triples on a board, which gives the best hand of each pair, ignoring flushes.
#[derive(Clone, Copy, Debug)]
pub struct BoardRanks(Row);

#[cfg(feature = "equity")]
impl HoleRanks {
    /// `hole` must have four to six cards and no joker.
    #[inline]
    pub fn new(hole: CardSet) -> Self {
        Self { pair_numbers: lookup_pair_numbers(hole), pair_count: list_pairs(hole.len()).len() as u8 }
    }

    /// Returns the strength of the best hand with `board`, ignoring flushes.
    #[inline]
    pub fn evaluate_unsuited(&self, board: &BoardRanks) -> u32 {
        let pair_numbers = &self.pair_numbers[..usize::from(self.pair_count)];
        find_max_strength(&[&board.0], pair_numbers)
    }
}

impl BoardRanks {
    /// Uses the first `len` of `ranks`.
    #[inline]
    pub fn new(ranks: [u8; 5], len: usize) -> Self {
        let rows = lookup_rows(ranks, len);
        // This loop is vectorized. The entries are signed because SSE2 has no unsigned 16-bit maximum.
        let mut classes = [0; OMAHA_ROW_LEN];
        for (pair_number, class) in classes.iter_mut().enumerate() {
            *class = rows.iter().fold(0, |max, row| row[pair_number].max(max));
        }
        Self(classes)
    }
}

/// Returns the table row of each triple among the first `len` of `ranks`. A short board repeats its first row.
#[inline(always)]
fn lookup_rows(ranks: [u8; 5], len: usize) -> [&'static Row; TRIPLES.len()] {
    let lookup_row =
        |[first, second, third]: [usize; 3]| tables::lookup_omaha_row(ranks[first], ranks[second], ranks[third]);
    let mut rows = [lookup_row(TRIPLES[0]); TRIPLES.len()];
    for (row, &triple) in rows.iter_mut().zip(&TRIPLES) {
        *row = lookup_row(triple);
    }
    if len < 5 {
        let first_row = rows[0];
        rows[list_triples(len).len()..].fill(first_row);
    }
    rows
}

#[inline(always)]
fn find_max_strength(rows: &[&Row], pair_numbers: &[u16]) -> u32 {
    let mut class_index = 0;
    for row in rows {
        let mut row_max = 0;
        for &number in pair_numbers {
            row_max = u32::from(row[usize::from(number)] as u16).max(row_max);
        }
        class_index = row_max.max(class_index);
    }
    tables::lookup_class_strength(class_index as usize)
}

/// A board with no joker, preprocessed for ranking any number of hands.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    ranks: BoardRanks,
    flush_draw: FlushDraw,
}

impl Board {
    #[inline]
    pub fn new(cards: CardSet, len: usize) -> Self {
        Self { ranks: BoardRanks::new(cards.first_ranks(), len), flush_draw: FlushDraw::new(cards) }
    }

    /// Returns the strength of `hole`, which must have four to six cards and no joker.
    #[inline]
    pub fn evaluate(&self, hole: CardSet) -> u32 {
        let rows = [&self.ranks.0];
        // The number of pairs is a constant in each arm, so that the loops unroll.
        let unsuited = match hole.len() {
            4 => find_max_strength(&rows, &lookup_pair_numbers::<6>(hole)),
            5 => find_max_strength(&rows, &lookup_pair_numbers::<10>(hole)),
            _ => find_max_strength(&rows, &lookup_pair_numbers::<15>(hole)),
        };
        unsuited.max(self.flush_draw.evaluate(hole))
    }
}

/// Returns the strength of `hole` with `board`, neither of which may have a joker.
#[inline]
pub fn evaluate_hand(hole: CardSet, board: CardSet) -> u32 {
    if hole.len() == 4 { evaluate_four_cards(hole, board) } else { Board::new(board, board.len()).evaluate(hole) }
}

/// Six pairs read so few entries of the board's rows that merging the rows first would take longer.
#[inline]
fn evaluate_four_cards(hole: CardSet, board: CardSet) -> u32 {
    let flush_draw = FlushDraw::new(board);
    let rows = lookup_rows(board.first_ranks(), board.len());
    find_max_strength(&rows, &lookup_pair_numbers::<6>(hole)).max(flush_draw.evaluate(hole))
}

/// Returns the multiset number of each of the first `PAIR_COUNT` pairs of ranks in `hole`.
#[inline(always)]
fn lookup_pair_numbers<const PAIR_COUNT: usize>(hole: CardSet) -> [u16; PAIR_COUNT] {
    let ranks = hole.first_ranks::<6>();
    let mut pair_numbers = [0; PAIR_COUNT];
    for (number, &[first, second]) in pair_numbers.iter_mut().zip(&PAIRS) {
        *number = tables::lookup_pair_number(ranks[first], ranks[second]).into();
    }
    pair_numbers
}

/// The suit with three or more board cards and its rank mask, or any suit and an empty mask.
#[derive(Clone, Copy, Debug)]
struct FlushDraw {
    suit: usize,
    mask: u16,
}

impl FlushDraw {
    #[inline]
    fn new(board: CardSet) -> Self {
        let mut draw = Self { suit: 0, mask: 0 };
        for (suit, mask) in board.suit_masks().into_iter().enumerate() {
            let has_three_cards = clear_lowest_bit(clear_lowest_bit(mask)) != 0;
            draw = core::hint::select_unpredictable(has_three_cards, Self { suit, mask }, draw);
        }
        draw
    }

    #[inline]
    fn evaluate(self, hole: CardSet) -> u32 {
        evaluate_flush(hole.suit_mask(self.suit), self.mask)
    }
}

/// Returns the strength of the best flush or straight flush in one suit, or 0. `board_mask` has 0 or 3 to 5 bits.
#[inline]
pub fn evaluate_flush(hole_mask: u16, board_mask: u16) -> u32 {
    if clear_lowest_bit(hole_mask).min(board_mask) == 0 {
        return 0;
    }
    let flush = tables::lookup_flush(CategoryOrder::Standard, keep_highest(2, hole_mask) | keep_highest(3, board_mask));
    let straights = (0..9).map(|lowest_rank| 0b11111 << lowest_rank).chain([0b1_0000_0000_1111]);
    straights
        .filter(|&straight| straight & !(hole_mask | board_mask) == 0 && (straight & hole_mask).count_ones() == 2)
        .fold(flush, |max, straight| max.max(tables::lookup_flush(CategoryOrder::Standard, straight)))
}

#[inline]
fn clear_lowest_bit(mask: u16) -> u16 {
    mask & mask.wrapping_sub(1)
}

/// Returns every combination of two of `hole` (4 to 6 cards) with three of `board` (3 to 5 cards).
pub fn enumerate_hands(hole: CardSet, board: CardSet) -> impl Iterator<Item = CardSet> {
    let [hole_cards, board_cards] = [hole, board].map(|cards| {
        let mut singletons = cards.iter().map(CardSet::of);
        [(); 6].map(|()| singletons.next().unwrap_or_default())
    });
    let pairs = list_pairs(hole.len());
    list_triples(board.len()).iter().flat_map(move |&[first, second, third]| {
        let triple = board_cards[first] | board_cards[second] | board_cards[third];
        pairs.iter().map(move |&[first, second]| triple | hole_cards[first] | hole_cards[second])
    })
}
