//! The tables that self-play produces. `cargo xtask cribbage-train` regenerates the files in `tables/`.

use cribbage_combos::{HandRanks, Role};

use crate::rules::Target;

/// The number of bins in a distribution of pegging points. The last bin also holds every higher total.
pub(crate) const PEGGING_BINS: usize = 16;
/// The most points that a player can need.
pub(crate) const MAX_NEED: usize = Target::Standard.points() as usize;

/// The trained tables as bytes, which need no decoding at start-up. Values wider than a byte are little-endian.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Model<'a> {
    /// By role and [`HandRanks::index`]: the probability in 255ths that four given cards are kept when they are dealt.
    pub(crate) keep_rates: &'a [u8],
    /// The `f32` weights of [`Policy`](super::policy::Policy).
    pub(crate) policy: &'a [u8],
    /// By role, [`HandRanks::index`], side and `n` from 1: the probability in 255ths that the side pegs at least `n`.
    pub(crate) pegging_tails: &'a [u8],
    /// By the needs of pone and dealer, from 1: the `u16` probability in 65,535ths that pone wins, before a deal.
    pub(crate) win_probabilities: &'a [u8],
    /// By the needs of pone and dealer, from 1: the probability in 255ths that pone is first, if both peg out.
    pub(crate) race_probabilities: &'a [u8],
}

impl Model<'_> {
    pub(crate) const TRAINED: Model<'static> = Model {
        keep_rates: include_bytes!("../../tables/keep_rates.bin"),
        policy: include_bytes!("../../tables/policy.bin"),
        pegging_tails: include_bytes!("../../tables/pegging_tails.bin"),
        win_probabilities: include_bytes!("../../tables/win_probabilities.bin"),
        race_probabilities: include_bytes!("../../tables/race_probabilities.bin"),
    };

    #[inline]
    pub(crate) fn get_keep_rate(&self, role: Role, hand: HandRanks) -> f32 {
        self.keep_rates[get_keep_index(role, hand)].into()
    }

    /// Returns, for the holder of `hand` and then the opponent, the probability of pegging at least `n` for `n` from 1.
    pub(crate) fn get_pegging_tails(&self, role: Role, hand: HandRanks) -> [[f32; PEGGING_BINS - 1]; 2] {
        let tails = &self.pegging_tails.as_chunks::<{ PEGGING_BINS - 1 }>().0[2 * get_keep_index(role, hand)..];
        [tails[0], tails[1]].map(|tail| tail.map(|probability| f32::from(probability) / 255.0))
    }

    /// Returns the probability that the player in `role` wins, before a deal. `needs` starts with theirs.
    #[inline]
    pub(crate) fn get_win_probability(&self, role: Role, needs: [u8; 2]) -> f32 {
        let bytes = self.win_probabilities.as_chunks().0[get_needs_index(role, needs, MAX_NEED)];
        convert_pone_probability(role, f32::from(u16::from_le_bytes(bytes)) / 65535.0)
    }

    /// Returns the probability that the player in `role` pegs out first, given that both players peg their `needs`.
    pub(crate) fn get_race_probability(&self, role: Role, needs: [u8; 2]) -> f32 {
        let byte = self.race_probabilities[get_needs_index(role, needs, PEGGING_BINS - 1)];
        convert_pone_probability(role, f32::from(byte) / 255.0)
    }
}

#[inline]
pub(crate) fn get_keep_index(role: Role, hand: HandRanks) -> usize {
    role as usize * HandRanks::COUNT + hand.index()
}

#[inline]
fn get_needs_index(role: Role, [own_need, opponent_need]: [u8; 2], row_len: usize) -> usize {
    let [pone_need, dealer_need] =
        if role == Role::Pone { [own_need, opponent_need] } else { [opponent_need, own_need] };
    usize::from(pone_need - 1) * row_len + usize::from(dealer_need - 1)
}

#[inline]
fn convert_pone_probability(role: Role, pone_probability: f32) -> f32 {
    if role == Role::Pone { pone_probability } else { 1.0 - pone_probability }
}
