//! The name and a summary of the sampled cells of one column.

use itertools::Itertools;

use crate::deck::Item;
use crate::names::{self, Keywords, ends_with_keyword, find_shared_hand, has_keyword};
use crate::notation::{Notation, is_hidden, is_number, is_placeholder};

const MAX_CELLS: usize = 400;
const MAX_ITEMS: usize = 4000;
/// The maximum number of distinct values in a column of codes, such as rooms, stakes or initials.
const MAX_CODE_COUNT: usize = 10;

#[derive(Default)]
pub(super) struct Column<'a> {
    pub index: usize,
    /// Empty if the table has no header.
    pub name: &'a str,
    /// The name without its card number.
    pub stem: String,
    /// Whether an adjacent column has a different name with the same stem, as `c1` and `c2` do.
    pub has_stem_partner: bool,
    /// The first `MAX_CELLS` cells that are neither empty nor hidden.
    pub cells: Vec<&'a str>,
    pub distinct_count: usize,
    /// The items parsed from cells that contain only cards, up to about `MAX_ITEMS`.
    pub items: Vec<Item>,
    /// The fraction of the parsed cells that contain only cards.
    pub readable_fraction: f64,
    /// The upper quartile of the number of items in those cells.
    pub item_count: usize,
    /// Whether most cells mix cards with other words.
    pub is_mixed: bool,
}

impl<'a> Column<'a> {
    pub(super) fn new(index: usize, notation: Notation, cells: impl Iterator<Item = &'a String>) -> Self {
        let is_blank = |cell: &str| is_placeholder(cell) || notation.split_words(cell).all(|(_, word)| is_hidden(word));
        let cells = cells.map(String::as_str).filter(|cell| !is_blank(cell)).take(MAX_CELLS).collect_vec();
        let has_card = |cell| notation.split_words(cell).any(|(_, word)| notation.parse_word(word).is_some());
        let mut items = Vec::new();
        let mut sizes = Vec::new();
        let (mut parsed_count, mut mixed_count) = (0, 0);
        while let Some(cell) = cells.get(parsed_count).filter(|_| items.len() < MAX_ITEMS) {
            parsed_count += 1;
            match notation.parse_cell(cell) {
                Some(cell_items) => {
                    sizes.push(cell_items.len());
                    items.extend(cell_items);
                }
                None => mixed_count += usize::from(has_card(cell)),
            }
        }
        Self {
            index,
            distinct_count: cells.iter().unique().count(),
            readable_fraction: sizes.len() as f64 / parsed_count.max(1) as f64,
            item_count: sizes.iter().copied().sorted().nth(sizes.len() * 3 / 4).unwrap_or(0),
            // Any date or amount has digits that parse as ranks.
            is_mixed: 2 * mixed_count > parsed_count && notation != Notation::Ranks,
            cells,
            items,
            ..Self::default()
        }
    }

    pub(super) fn has_keyword(&self, keywords: Keywords) -> bool {
        has_keyword(self.name, keywords)
    }

    pub(super) fn ends_with_keyword(&self, keywords: Keywords) -> bool {
        ends_with_keyword(self.name, keywords)
    }

    pub(super) fn is_named_as_cards(&self) -> bool {
        let is_abbreviated = self.has_stem_partner && matches!(&*self.stem, "c" | "n");
        let is_number_list = self.item_count > 1 && self.has_keyword(names::LOTTERY_NUMBERS);
        // One number under `hand_rank` describes the hand.
        let describes_hand = self.item_count == 1
            && !self.has_stem_partner
            && self.has_keyword("hand")
            && !self.ends_with_keyword(names::CARDS);
        let names_cards = self.has_keyword(names::CARDS) && !describes_hand || find_shared_hand(self.name).is_some();
        (is_abbreviated || is_number_list || names_cards) && !self.ends_with_keyword(names::METADATA)
    }

    /// Returns whether each cell has one item and the name ends with one of `keywords`, as in `hand` but not `hand1`.
    pub(super) fn is_single_value_named(&self, keywords: Keywords) -> bool {
        self.item_count == 1 && !self.has_stem_partner && self.ends_with_keyword(keywords)
    }

    pub(super) fn is_named_as_metadata(&self) -> bool {
        self.ends_with_keyword(names::METADATA) || self.is_single_value_named(names::IDENTIFIER)
    }

    pub(super) fn is_mostly_readable(&self) -> bool {
        self.readable_fraction >= 0.5
    }

    /// Returns whether at least 90% of the cells parse as cards, which allows for a few typos.
    pub(super) fn is_readable(&self) -> bool {
        self.readable_fraction >= 0.9
    }

    pub(super) fn has_few_values(&self) -> bool {
        self.distinct_count <= MAX_CODE_COUNT
    }

    /// Returns whether values repeat, unlike those of an identifier.
    pub(super) fn has_repeats(&self) -> bool {
        self.item_count > 1 || 10 * self.distinct_count < 9 * self.cells.len()
    }

    pub(super) fn is_integer(&self) -> bool {
        self.cells.iter().all(|cell| is_number(cell))
    }

    pub(super) fn list_numbers(&self) -> Vec<u64> {
        let get_number = |item: &Item| if let Item::Number(number) = *item { Some(number.into()) } else { None };
        self.items.iter().filter_map(get_number).collect()
    }

    /// Rejects a column that parses as cards by coincidence: seat winds as tiles, and scores as ranks or pairs.
    pub(super) fn may_hold_cards(&self, notation: Notation) -> bool {
        let has_letter = |cell: &&str| cell.contains(char::is_alphabetic);
        let has_valid_values = match notation {
            Notation::Cards | Notation::Numbers => true,
            Notation::Tiles => self.items.iter().any(|item| matches!(item, Item::Tile(tile) if !tile.is_honour())),
            Notation::Ranks | Notation::HandClasses => {
                let is_card = |cell: &&str| has_letter(cell) && notation.parse_cell(cell).is_some();
                self.distinct_count > 4 && self.cells.iter().any(is_card)
            }
            Notation::Words | Notation::Phrases => self.cells.iter().any(|cell| has_letter(cell) || !cell.is_ascii()),
        };
        // A lottery's winning numbers are the whole draw.
        let is_draw = notation == Notation::Numbers && self.has_keyword(names::LOTTERY_NUMBERS);
        let is_turned_card = notation == Notation::Cards && self.is_trump_card();
        has_valid_values
            && self.readable_fraction > 0.02
            && (is_draw || is_turned_card || !self.has_keyword(names::PLAY))
    }

    pub(super) fn is_trump_card(&self) -> bool {
        self.item_count == 1 && self.is_readable() && self.has_keyword("trump")
    }
}

/// Returns whether `numbers` ascend or descend, apart from a few restarts.
pub(super) fn is_counter(numbers: &[u64]) -> bool {
    let steps = numbers.iter().dedup().tuple_windows().map(|(previous, next)| previous < next).collect_vec();
    let ascending_count = steps.iter().filter(|&&ascends| ascends).count();
    let restart_count = ascending_count.min(steps.len() - ascending_count);
    steps.len() >= 8 && 12 * restart_count <= steps.len()
}
