#![doc = include_str!("../README.md")]
#![cfg_attr(not(test), no_std)]

extern crate alloc;

#[cfg(test)]
mod backend_tests;
mod batch;
mod byte_codec;
mod chacha;
mod commitment;
mod deal_range;
mod deck;
mod dice;
#[cfg(feature = "os-rng")]
mod entropy;
mod fallback_stream;
mod fisher_yates;
mod game;
mod generator;
mod group;
mod item_lookup;
mod key;
mod lanes;
mod out_of_items;
#[cfg(feature = "rayon")]
mod parallel;
mod rejection;
mod rounds;
mod seed;
#[cfg(feature = "serde")]
pub mod serde_shuffler;
mod shuffler;
mod shuffles;
mod unknown_name;
mod vectors;
mod word_source;
mod word_table;

pub use batch::Batch;
pub use byte_codec::ByteCodec;
pub use commitment::{Commitment, GuessableSeed, ParseCommitmentError, RevealError};
pub use deck::{Deck, InsertError};
#[cfg(feature = "os-rng")]
pub use entropy::EntropyError;
pub use fisher_yates::{partial_shuffle, shuffle};
pub use game::{Deals, Game};
pub use generator::Generator;
pub use key::{FORMAT_VERSION, hash_fields};
pub use lanes::LANES;
pub use out_of_items::OutOfItems;
#[cfg(feature = "rayon")]
pub use parallel::par_map_reduce;
pub use rand::rngs::ChaCha20Rng;
pub use rand::{Rng, SeedableRng};
pub use rand_pcg::Pcg64Dxsm;
pub use rounds::{Rounds, RoundsError};
pub use seed::{ParseSeedError, Seed};
pub use shuffler::Shuffler;
pub use shuffles::{FillError, Shuffles};
pub use unknown_name::UnknownName;
pub use vectors::detect_simd_level;
