//! Labels of cribbage.

use cribbage_combos::{CountAs, Item, Players, Role};
use cribbage_game::player::{DiscardReport, OpponentModel};
use deck_display::{Language, Phrase};

use crate::translations as tr;

/// Returns the name of `seat`, from 0, relative to the dealer, who has the last seat.
pub fn get_cribbage_seat_name(players: Players, seat: usize) -> Phrase {
    let names: &[Phrase] = match players {
        Players::Two => &[tr::PONE],
        Players::Three => &[tr::LEFT_SEAT, tr::RIGHT_SEAT],
        Players::Four => &[tr::LEFT_SEAT, tr::PARTNER_SEAT, tr::RIGHT_SEAT],
    };
    names.get(seat).copied().unwrap_or(tr::DEALER)
}

/// Returns the text of a number of points, such as `2 points`.
pub fn format_points(points: u8, language: Language) -> String {
    tr::CRIBBAGE_POINTS.format_count(tr::CRIBBAGE_POINTS_ONE, language, points.into()).to_string()
}

/// Returns the text of a scoring combination with its points, such as `a pair for 2`.
pub fn format_item(item: Item, language: Language) -> String {
    tr::ITEM_POINTS.format(language, &[&item.describe(language), &item.points]).to_string()
}

/// Returns the label of four cards that are counted as a hand or as the crib.
pub fn get_show_label(count_as: CountAs) -> Phrase {
    if count_as == CountAs::Crib { tr::CRIB } else { tr::CRIBBAGE_HAND }
}

/// Returns the heading of the discard advice for `role`.
pub fn get_role_heading(role: Role) -> Phrase {
    if role == Role::Dealer { tr::AS_CRIB_DEALER } else { tr::AS_CRIB_PONE }
}

/// Returns the number of players and the opponent model of `report`, such as `2 players, skilled opponent`.
pub fn describe_opponents(report: &DiscardReport, language: Language) -> String {
    let phrase = match report.opponent {
        OpponentModel::Skilled => tr::SKILLED_TABLE,
        OpponentModel::Uniform => tr::UNIFORM_TABLE,
    };
    phrase.format(language, &[&report.players.count()]).to_string()
}
