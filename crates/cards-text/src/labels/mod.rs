//! The wording that text and pictures share. A label has no color, and is shorter than a line.

#[cfg(feature = "audit")]
mod audit;
#[cfg(feature = "cribbage")]
mod cribbage;
mod numbers;
#[cfg(feature = "poker")]
mod poker;

#[cfg(feature = "audit")]
pub use self::audit::{format_p_value, format_sentence, list_main_failures};
#[cfg(feature = "cribbage")]
pub use self::cribbage::{
    describe_opponents, format_item, format_points, get_cribbage_seat_name, get_role_heading, get_show_label,
};
pub use self::numbers::{format_percent, format_seat};
#[cfg(feature = "poker")]
pub use self::poker::{
    describe_low, describe_method, format_player, format_pot_name, format_pot_winners, list_results,
};
