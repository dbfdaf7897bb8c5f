//! Finds the columns that hold dealt cards.

use itertools::Itertools;

use crate::infer::column::{Column, is_counter};
use crate::infer::table::Table;
use crate::names;
use crate::notation::Notation;

/// If separate packs would give this many collisions on average, the probability of none is under 1 in 20,000.
const MIN_EXPECTED_COLLISIONS: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Cards,
    Unclear,
    Other,
}

type Columns<'t> = Vec<&'t Column<'t>>;

impl Table<'_> {
    /// Returns the columns that contain cards, and the ambiguous columns.
    pub(super) fn find_card_columns(&self) -> (Columns<'_>, Columns<'_>) {
        // Cards received in exchange for passed cards were selected by another player.
        let has_exchange = self.columns.iter().any(|column| column.has_keyword("passed"));
        let is_candidate = |column: &&Column<'_>| {
            column.may_hold_cards(self.notation) && !(has_exchange && column.has_keyword("received"))
        };
        let mut candidates = self.columns.iter().filter(is_candidate).collect_vec();
        let contents = if self.notation.is_named() {
            candidates.iter().map(|column| self.classify_named(column, &candidates)).collect_vec()
        } else {
            candidates.retain(|column| may_hold_unnamed_cards(column));
            self.classify_unnamed(&mut candidates)
        };
        let select_columns =
            |content| contents.iter().positions(|&other| other == content).map(|index| candidates[index]).collect();
        (select_columns(Content::Cards), select_columns(Content::Unclear))
    }

    /// Classifies `column` in a notation whose syntax alone identifies cards.
    fn classify_named(&self, column: &Column<'_>, candidates: &[&Column<'_>]) -> Content {
        if column.is_trump_card() {
            // A card that is turned up from the stock is in no hand, unlike one that a player declares.
            match self.count_collisions(column, candidates) {
                (0, MIN_EXPECTED_COLLISIONS..) => Content::Cards,
                _ => Content::Other,
            }
        } else if !column.has_stem_partner && self.holds_codes(column, candidates) {
            Content::Other
        } else if column.is_readable() || column.is_named_as_cards() {
            Content::Cards
        } else if !self.has_header() {
            Content::Unclear
        } else if column.is_mostly_readable() {
            Content::Cards
        } else {
            Content::Other
        }
    }

    /// Returns whether `column` holds codes that parse as cards, such as the initials `JD` or the room `2C`.
    fn holds_codes(&self, column: &Column<'_>, candidates: &[&Column<'_>]) -> bool {
        let has_metadata_name = column.is_named_as_metadata() || column.ends_with_keyword(names::PLAYER);
        if !column.has_few_values() {
            return has_metadata_name && !column.is_readable();
        }
        let others = candidates.iter().copied().filter(|other| other.index != column.index);
        let has_hands = candidates.iter().any(|other| other.is_named_as_cards())
            || others.clone().map(|other| other.item_count).sum::<usize>() > 3;
        // Few distinct values may be due to bias, but a code also collides with columns that are mutually disjoint.
        let collides_with_pack = || {
            let others = others.clone().filter(|other| !other.has_few_values()).collect_vec();
            let has_collisions = |column: &Column<'_>| self.count_collisions(column, &others).0 > 0;
            has_collisions(column) && !others.iter().take(8).any(|other| has_collisions(other))
        };
        match has_metadata_name {
            true => has_hands || !column.is_readable(),
            false => {
                has_hands && self.notation == Notation::Cards && !column.is_named_as_cards() && collides_with_pack()
            }
        }
    }

    /// Classifies columns of numbers or labels by comparing them with those that most clearly hold cards.
    fn classify_unnamed(&self, candidates: &mut Columns<'_>) -> Vec<Content> {
        if self.notation.is_arbitrary() {
            let columns = candidates.clone();
            candidates.retain(|column| column.is_named_as_cards() || self.shares_labels(column, &columns));
        }
        let core = self.find_core_columns(candidates);
        if core.is_empty() {
            return Vec::new();
        }
        let find_median = |measure: fn(&Column<'_>) -> u64| {
            core.iter().map(|column| measure(column)).sorted().nth((core.len() - 1) / 2).unwrap_or(0)
        };
        let number_limit = 2 * find_median(|column| column.list_numbers().into_iter().max().unwrap_or(0)) + 2;
        let has_many_values = find_median(|column| column.distinct_count as u64) > 20;
        let inner_core = core.get(1..core.len() - 1).unwrap_or_default();
        let is_one_pack = inner_core.is_empty() || self.count_collisions(core[core.len() / 2], inner_core).0 == 0;

        let classify = |column: &&Column<'_>| {
            let numbers = column.list_numbers();
            let is_out_of_range = 10 * numbers.iter().filter(|&&number| number > number_limit).count() > numbers.len();
            let position = core.iter().position(|other| other.index == column.index);
            match position {
                _ if column.is_named_as_cards() => Content::Cards,
                _ if is_out_of_range => Content::Other,
                // A flag or a seat number may precede or follow the cards of a table that has no header.
                Some(position) => {
                    let is_edge = position < 2 || position + 2 >= core.len();
                    let may_be_flag = is_edge && column.has_few_values() && has_many_values && is_one_pack;
                    let is_flag = may_be_flag && self.count_collisions(column, &core).0 >= 3;
                    if is_flag { Content::Other } else { Content::Cards }
                }
                None => match self.count_collisions(column, &core) {
                    (1.., _) if is_one_pack => Content::Other,
                    (0, MIN_EXPECTED_COLLISIONS..) => Content::Cards,
                    _ if !self.has_header() || column.item_count > 1 => Content::Cards,
                    (0, 0) => Content::Other,
                    _ => Content::Unclear,
                },
            }
        };
        candidates.iter().map(classify).collect()
    }

    /// Returns the columns that are named as cards, or else the lists and series, or else all of `candidates`.
    fn find_core_columns<'t>(&self, candidates: &Columns<'t>) -> Columns<'t> {
        let select_columns = |is_match: fn(&Column<'t>) -> bool| {
            Some(candidates.iter().copied().filter(|column| is_match(column)).collect_vec())
                .filter(|core| !core.is_empty())
        };
        // A single numeric column among others, with no card keyword in its name, is more likely a prize or a score.
        let is_single_candidate = candidates.len() == 1 && self.columns.len() > 1 && self.has_header();
        select_columns(Column::is_named_as_cards)
            .or_else(|| select_columns(|column| column.item_count > 1 || column.has_stem_partner))
            .unwrap_or_else(|| if is_single_candidate { Vec::new() } else { candidates.clone() })
    }

    /// Returns whether `column` contains lists of labels, or shares labels with other `columns`, unlike a name column.
    fn shares_labels(&self, column: &Column<'_>, columns: &[&Column<'_>]) -> bool {
        let others = columns.iter().filter(|other| other.index != column.index).take(8);
        let count_shared =
            |other: &&Column<'_>| column.items.iter().take(40).filter(|item| other.items.contains(item)).count();
        let is_list = column.item_count > 1 || self.columns.len() == 1;
        column.distinct_count > 1 && (is_list || others.map(count_shared).sum::<usize>() >= 10)
    }
}

/// Returns `false` if `column` is mostly unparsable, or if its name or its order identifies it as metadata.
fn may_hold_unnamed_cards(column: &Column<'_>) -> bool {
    let is_deal_number =
        column.is_single_value_named(names::DEAL) || column.item_count == 1 && is_counter(&column.list_numbers());
    column.is_mostly_readable() && !column.is_named_as_metadata() && !is_deal_number
}
