//! Finds the columns of ranks whose suit is in another column or in the header.

use poker_cards::Suit;

use crate::formats::table::{CardColumn, SuitSource};
use crate::infer::column::Column;
use crate::names::{self, SUIT_NAMES};

/// Lists the columns of one suit each, as in `spades,hearts`, or else the pairs such as `rank1,suit1` and `S1,C1`.
pub(super) fn find_suit_columns(mut columns: &[Column<'_>]) -> Vec<CardColumn> {
    let mut card_columns: Vec<_> = columns.iter().filter_map(find_header_suit).collect();
    if card_columns.len() >= Suit::ALL.len() {
        return card_columns;
    }
    card_columns.clear();
    while let [left, right, ..] = columns {
        let pair = pair_columns(left, right).or_else(|| pair_columns(right, left));
        card_columns.extend(pair);
        columns = &columns[if pair.is_some() { 2 } else { 1 }..];
    }
    card_columns
}

fn find_header_suit(column: &Column<'_>) -> Option<CardColumn> {
    let (suit, _) = SUIT_NAMES.into_iter().find(|&(_, keywords)| column.has_keyword(keywords))?;
    // A column of suit lengths has no honours.
    let has_honours = column.cells.iter().any(|cell| cell.contains(['A', 'K', 'Q']));
    has_honours.then_some(CardColumn { index: column.index, suit: SuitSource::Header(suit) })
}

fn pair_columns(rank: &Column<'_>, suit: &Column<'_>) -> Option<CardColumn> {
    let is_named = suit.has_keyword(names::SUIT) && rank.has_keyword(names::RANK) && rank.stem == suit.stem;
    let is_abbreviated = suit.stem == "s" && suit.distinct_count == Suit::ALL.len() && matches!(&*rank.stem, "c" | "r");
    (is_named || is_abbreviated).then_some(CardColumn { index: rank.index, suit: SuitSource::Column(suit.index) })
}
