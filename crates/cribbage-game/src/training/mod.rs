//! Training of the computer player by self-play. `cargo xtask cribbage-train` runs it.
//!
//! Training starts from an opponent model that keeps and plays cards at random. Each round computes the player's best
//! response to the current model, lets that player play itself, and refits the model to what it did. No other player's
//! games are used. The arithmetic is sequential and uses only exactly rounded operations, so the tables are the same on
//! every platform.

mod board;
mod keeps;
mod policy_fit;
mod self_play;

use alloc::{format, vec, vec::Vec};

use cribbage_combos::{HandRanks, Players, Seed, Shuffler, Table};

use self::policy_fit::Decision;
use self::self_play::SelfPlay;
use crate::player::model::Model;

/// The amount of self-play. The default produces the committed tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrainingOptions {
    /// The number of times that the opponent model is refitted.
    pub round_count: usize,
    /// The number of deals whose discards are counted in each round.
    pub discard_deal_count: u64,
    /// The number of deals that are played in each round.
    pub play_deal_count: u64,
    /// The number of deals from which the win probabilities are computed.
    pub board_deal_count: u64,
}

impl Default for TrainingOptions {
    fn default() -> Self {
        Self { round_count: 5, discard_deal_count: 1_000_000, play_deal_count: 10_000, board_deal_count: 40_000 }
    }
}

/// Trains the player, and returns the name and contents of each file of the crate's `tables` directory.
///
/// `on_round_end` is called after each round, to report progress.
pub fn train_tables(options: &TrainingOptions, mut on_round_end: impl FnMut()) -> [(&'static str, Vec<u8>); 5] {
    let generate_deals = |purpose: &str, deal_count: u64| {
        let shuffler = Shuffler::new(&Seed::from(121)).with_contributions([purpose]);
        Table::new(Players::Two).deals(shuffler).into_range(0..deal_count)
    };
    let mut tables = PlayTables {
        keep_rates: vec![1; 2 * HandRanks::COUNT],
        policy: policy_fit::fit_policy(&[]),
        pegging_tails: Vec::new(),
    };
    tables.pegging_tails = keeps::compute_pegging_tails(&tables.as_model());

    let mut decisions: Vec<Decision> = Vec::new();
    for round in 0..options.round_count {
        let deals = generate_deals(&format!("discard {round}"), options.discard_deal_count);
        tables.keep_rates = keeps::estimate_keep_rates(&SelfPlay::new(tables.as_model()), deals);

        // Pure best responses can cycle, so the newer half of the earlier decisions stays in the sample.
        decisions.drain(..decisions.len() / 2);
        let player = SelfPlay::new(tables.as_model());
        for deal in generate_deals(&format!("play {round}"), options.play_deal_count) {
            decisions.extend(player.play_deal(&deal).decisions);
        }
        tables.policy = policy_fit::fit_policy(&decisions);
        tables.pegging_tails = keeps::compute_pegging_tails(&tables.as_model());
        on_round_end();
    }

    let player = SelfPlay::new(tables.as_model());
    let records: Vec<_> =
        generate_deals("board", options.board_deal_count).map(|deal| player.play_deal(&deal).record).collect();
    [
        ("keep_rates.bin", tables.keep_rates),
        ("policy.bin", tables.policy),
        ("pegging_tails.bin", tables.pegging_tails),
        ("win_probabilities.bin", board::compute_win_probabilities(&records)),
        ("race_probabilities.bin", board::compute_race_probabilities(&records)),
    ]
}

/// The tables that play without scores needs.
struct PlayTables {
    keep_rates: Vec<u8>,
    policy: Vec<u8>,
    pegging_tails: Vec<u8>,
}

impl PlayTables {
    fn as_model(&self) -> Model<'_> {
        let Self { keep_rates, policy, pegging_tails } = self;
        Model { keep_rates, policy, pegging_tails, win_probabilities: &[], race_probabilities: &[] }
    }
}
