//! The order of choices. Values are rounded first, so that floating-point error does not rank equal choices.

use core::cmp::Ordering;

/// Orders `(win, net)` pairs lexicographically.
pub(crate) fn compare_values(left: (Option<f64>, f64), right: (Option<f64>, f64)) -> Ordering {
    left.0.unwrap_or(0.0).total_cmp(&right.0.unwrap_or(0.0)).then(left.1.total_cmp(&right.1))
}

/// Rounds `probability` to five decimal places.
pub(crate) fn round_probability(probability: f32) -> f64 {
    round_to_fraction(probability.clamp(0.0, 1.0), 1e5)
}

/// Rounds `net` to four decimal places.
pub(crate) fn round_net(net: f32) -> f64 {
    round_to_fraction(net, 1e4)
}

/// `f64::round` is not available without `std`.
fn round_to_fraction(value: f32, denominator: f64) -> f64 {
    let numerator = f64::from(value) * denominator;
    f64::from((numerator + 0.5f64.copysign(numerator)) as i32) / denominator
}
