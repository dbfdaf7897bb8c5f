//! Finds the columns that hold deal numbers, players, seats, dealers and dice.

use itertools::Itertools;

use crate::error::Problem;
use crate::formats::table::{HandColumns, MetadataColumns, list_card_columns};
use crate::game::Role;
use crate::infer::column::Column;
use crate::infer::table::Table;
use crate::names::{self, Keywords};
use crate::notation::Notation;
use crate::options::{Columns, LogOptions};

/// The maximum number of distinct values in a seat column: ten seats, plus the streets that it may also name.
const MAX_SEAT_VALUES: usize = 14;
/// The names that state a deal's own number, unlike `game` or `round`.
const BOARD_NUMBER: Keywords = "deal board 副";
const HAND_NUMBER: Keywords = "hand 局";

/// Assigns metadata roles to some of `unassigned_columns`, which contain no dealt cards, and removes those from it.
pub(super) fn infer_metadata(
    table: &Table<'_>,
    unassigned_columns: &mut Vec<&Column<'_>>,
    hands: &[HandColumns],
    has_single_cards: bool,
    options: &LogOptions,
) -> Result<MetadataColumns, Problem> {
    // A skipped copy of a hand is not a deal number, even if its column is named `hand`.
    let contains_hand =
        |column: &Column<'_>| table.notation == Notation::Cards && column.item_count > 1 && column.is_readable();
    let columns =
        unassigned_columns.iter().copied().filter(|column| !column.cells.is_empty() && !contains_hand(column));
    let candidates = Candidates { columns: columns.collect(), has_header: table.has_header() };
    let seat_count = hands.iter().filter(|hand| hand.slot.role == Role::Seat).count();

    let mut metadata = MetadataColumns::default();
    let deal_columns = match &options.deal_column {
        Some(selection) => table.select_columns(selection)?,
        None => candidates.find_deal_number(&mut metadata),
    };
    metadata.is_deal_number_explicit |= options.deal_column.is_some();
    let select_players = |selection: &Columns| table.select_columns(selection);
    let player_columns = options.player_column.as_ref().map(select_players).transpose()?;
    let player_columns = player_columns.unwrap_or_else(|| candidates.find_players(hands, seat_count));
    let mut seat_columns = candidates.find_named(names::SEAT);
    seat_columns.retain(|column| {
        let is_card_position = has_single_cards && column.is_integer() && column.has_keyword("position pos");
        seat_count == 1 && column.distinct_count <= MAX_SEAT_VALUES && !is_card_position
    });
    let mut dice_columns = candidates.find_named(names::DICE);
    let is_die_or_separator = |c: char| matches!(c, '1'..='6') || !c.is_alphanumeric();
    dice_columns.retain(|column| column.cells.iter().all(|cell| cell.chars().all(is_die_or_separator)));

    let mut dealer_columns = candidates.find_named(names::DEALER);
    // If the dealer has a hand of its own, as in blackjack, a dealer column describes that hand.
    let has_dealer_hand = list_card_columns(hands).iter().any(|&index| table.columns[index].has_keyword(names::DEALER));
    dealer_columns.retain(|column| column.distinct_count > 1 && !has_dealer_hand);
    metadata.first_seat_number = usize::from(!dealer_columns.iter().any(|column| column.cells.contains(&"0")));

    // Each column is assigned the first of these roles that it matches.
    let mut assign_columns = |columns: Vec<&Column<'_>>| {
        let is_assigned = |other: &mut &Column<'_>| columns.iter().any(|column| column.index == other.index);
        unassigned_columns.extract_if(.., is_assigned).map(|column| column.index).collect_vec()
    };
    metadata.deal_number = assign_columns(deal_columns);
    metadata.players = assign_columns(player_columns);
    metadata.street = assign_columns(candidates.find_named(names::STREET));
    metadata.seat = assign_columns(seat_columns);
    metadata.dice = assign_columns(dice_columns);
    metadata.dealer = assign_columns(dealer_columns);
    metadata.session = assign_columns(candidates.find_named(names::SESSION));
    // Several tables play one board at different times, but one table deals a hand once.
    if metadata.board_number.is_empty() && candidates.find_named("table room 桌").is_empty() {
        metadata.time = assign_columns(candidates.find_named("time timestamp ts 时间 時間"));
    }
    Ok(metadata)
}

struct Candidates<'t> {
    columns: Vec<&'t Column<'t>>,
    has_header: bool,
}

impl<'t> Candidates<'t> {
    fn filter(&self, is_match: impl Fn(&Column<'_>) -> bool) -> Vec<&'t Column<'t>> {
        self.columns.iter().copied().filter(|column| is_match(column)).collect()
    }

    /// Finds the columns whose name ends with one of `keywords` or is its identifier, as in `player` and `player_id`.
    fn find_named(&self, keywords: Keywords) -> Vec<&'t Column<'t>> {
        self.filter(|column| {
            let is_identifier = column.has_keyword(keywords) && column.ends_with_keyword(names::IDENTIFIER);
            (column.ends_with_keyword(keywords) || is_identifier) && !column.has_keyword(names::PLAY)
        })
    }

    /// Returns the columns of the deal number, and records in `metadata` how they identify a deal.
    fn find_deal_number(&self, metadata: &mut MetadataColumns) -> Vec<&'t Column<'t>> {
        let mut columns = self.find_named(names::DEAL);
        // After a game number column, a hand number with few distinct values is a seat index.
        let first_index = columns.first().map(|column| column.index);
        columns.retain(|column| {
            Some(column.index) == first_index || !column.has_keyword("hand") || column.distinct_count > 6
        });
        let find_position =
            |keywords| columns.iter().position(|column| column.has_keyword(keywords) && column.distinct_count > 2);
        if let Some(position) = find_position(BOARD_NUMBER).or_else(|| find_position(HAND_NUMBER)) {
            let column = columns[position];
            metadata.is_deal_number_explicit = column.distinct_count > 4;
            metadata.board_number.extend(column.has_keyword("board").then_some(column.index));
            // A round or a hand that follows the deal's own number is a street or a seat, but a honba is a new deal.
            columns.retain(|other| other.index <= column.index || other.has_keyword("honba"));
        } else if columns.is_empty() {
            columns = self.filter(|column| match self.has_header {
                true => column.ends_with_keyword(names::IDENTIFIER) && !column.has_keyword(names::PLAYER),
                false => column.distinct_count > 2 && column.cells.iter().all(|cell| cell.contains(char::is_numeric)),
            });
            columns.truncate(1);
        }
        // Tables number their hands independently. Equal hands under one number still count once.
        if let (&[column], &[table_column]) = (&columns[..], &self.find_named("table 桌")[..])
            && !column.has_keyword(BOARD_NUMBER)
        {
            metadata.board_number = vec![column.index];
            columns.push(table_column);
        }
        columns
    }

    fn find_players(&self, hands: &[HandColumns], seat_count: usize) -> Vec<&'t Column<'t>> {
        if !self.has_header {
            let card_indices = list_card_columns(hands);
            let precedes_cards = |column: &Column<'_>| card_indices.contains(&(column.index + 1));
            return self.filter(|column| precedes_cards(column) && !column.is_integer() && column.has_repeats());
        }
        let mut columns = self.find_named(names::PLAYER);
        // In a row with several hands, a small integer is the player count.
        columns.retain(|column| seat_count == 1 || !column.is_integer() || !column.has_few_values());
        if columns.len() > seat_count && seat_count > 0 {
            let is_seat_column = |column: &Column<'_>| seat_count == 1 || column.has_keyword("player seat p 玩家");
            columns.retain(|column| is_seat_column(column) && !column.ends_with_keyword(names::IDENTIFIER));
            columns.truncate(seat_count);
        }
        columns
    }
}
