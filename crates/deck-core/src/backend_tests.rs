//! Compares the kernels with scalar code, on every instruction level of this machine and on emulated 512-bit vectors.

use fearless_simd::Level;
use rand::Rng;

use crate::batch::Batch;
use crate::byte_codec::ByteCodec;
use crate::fisher_yates::shuffle_prefix;
use crate::generator::Generator;
use crate::group::{Group, MAX_SMALL_DECK_LEN};
use crate::item_lookup::ItemLookup;
use crate::key::Key;
use crate::lanes::{LANES, align_to_batch};
use crate::seed::Seed;
use crate::vectors::{Backend, detect_simd_level};
use crate::word_source::WordSource;
use crate::word_table::WordTable;

fn list_backends() -> Vec<Backend> {
    let best_level = detect_simd_level();
    let mut levels = vec![Level::fallback(), best_level];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best_level.as_sse2().map(Level::Sse2));
        levels.extend(best_level.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best_level.as_avx512().and(best_level.as_avx2()).map(Level::Avx2));
    }
    let backends = levels.into_iter().map(Backend::Native);
    #[cfg(target_arch = "x86_64")]
    let backends = backends.chain([Backend::Emulated512]);
    backends.collect()
}

/// The bytes differ from each other, so that a kernel that reads the key in the wrong order fails.
fn create_key() -> Key {
    Key(core::array::from_fn(|index| 7 * index as u8 + 1))
}

fn create_word_table(generator: Generator, deck_len: usize, deal_len: usize, backend: Backend) -> WordTable {
    WordTable::new(generator, create_key(), Group::iter_for_prefix(deck_len, deal_len).count(), backend)
}

/// Checks the rows of the batch that contains `deal`, and its deals from each lookup method, against scalar swaps.
#[track_caller]
fn assert_batch_matches_scalar(
    deck_len: usize,
    deal_len: usize,
    deal: u64,
    create_words: impl Fn(Backend) -> WordTable,
) {
    let identity_deck: Vec<u8> = (0..deck_len).map(|index| index as u8).collect();
    let mut scalar_words = create_words(Backend::detect());
    let shuffle_lane = |lane| {
        let mut order = identity_deck.clone();
        shuffle_prefix(&mut order, deal_len, &mut scalar_words.create_word_source(align_to_batch(deal) + lane));
        order.into_iter().take(deal_len)
    };
    let expected_indices: Vec<u8> = (0..LANES as u64).flat_map(shuffle_lane).collect();
    let permuted_deck: Vec<u8> = identity_deck.iter().map(|index| index.wrapping_mul(37).wrapping_add(200)).collect();

    for backend in list_backends() {
        let context = format!("{backend:?}, {deal_len} of {deck_len}");
        let mut batch = Batch::new(deck_len, deal_len, backend);
        batch.seek_to_deal(deal, &mut create_words(backend));
        let indices: Vec<u8> = (0..LANES).flat_map(|lane| batch.rows().iter().map(move |row| row[lane])).collect();
        assert_eq!(indices, expected_indices, "{context}");
        if deck_len == 0 {
            continue;
        }
        let codec = Some(ByteCodec::IDENTITY);
        for (deck, codec) in [(&identity_deck, codec), (&permuted_deck, codec), (&permuted_deck, None)] {
            let mut items = vec![0; LANES * deal_len];
            ItemLookup::new(deck, codec, backend).write_deals(&batch, &mut items);
            let expected_items: Vec<u8> = expected_indices.iter().map(|&index| deck[usize::from(index)]).collect();
            assert_eq!(items, expected_items, "{context}, codec: {}", codec.is_some());
        }
    }
}

#[track_caller]
fn assert_generated_batch_matches_scalar(generator: Generator, deck_len: usize, deal_len: usize, deal: u64) {
    let create_words = |backend| create_word_table(generator, deck_len, deal_len, backend);
    assert_batch_matches_scalar(deck_len, deal_len, deal, create_words);
}

#[test]
fn chacha_kernel_matches_rand_word_for_word() {
    // The second range crosses the carry into the high half of the block counter.
    let deal_ranges = [0..=199, (8 << 32) - 100..=(8 << 32) + 100, u64::MAX - 199..=u64::MAX];
    for backend in list_backends() {
        for stream_count in [1, 2, 3, 6, 17, 35] {
            let mut words = WordTable::new(Generator::ChaCha, create_key(), stream_count, backend);
            // Ascending numbers load whole batches, and descending numbers load single blocks.
            let deals = deal_ranges.iter().cloned().flatten();
            for deal in deals.clone().chain(deals.rev()) {
                let mut source = words.create_word_source(deal);
                for stream in 0..stream_count as u64 {
                    let mut expected = create_key().create_chacha_stream(stream);
                    expected.set_word_pos(2 * u128::from(deal));
                    assert_eq!(source.read_first_word(), expected.next_u64(), "{backend:?}, stream {stream}, {deal}");
                }
            }
        }
    }
}

#[test]
fn batch_matches_scalar_for_every_deck_len() {
    for deck_len in 0..=MAX_SMALL_DECK_LEN {
        assert_generated_batch_matches_scalar(Generator::Pcg, deck_len, deck_len, deck_len as u64 * 1000);
    }
}

#[test]
fn batch_matches_scalar_for_every_deal_len() {
    for deal_len in 0..=74 {
        assert_generated_batch_matches_scalar(Generator::ChaCha, 74, deal_len, u64::MAX);
    }
}

#[test]
fn batch_matches_scalar_when_a_word_is_rejected() {
    for (deck_len, deal_len) in [(52, 4), (64, 64), (256, 10)] {
        for (group, stream) in Group::iter_for_prefix(deck_len, deal_len).zip(0..2) {
            let mut rng = create_key().create_chacha_stream(stream);
            for deal in (0..).filter(|_| !group.rejection_test.is_word_accepted(rng.next_u64())).take(3) {
                assert_generated_batch_matches_scalar(Generator::ChaCha, deck_len, deal_len, deal);
            }
        }
    }
}

/// Random words almost never carry through every limb or lie on the boundary between two indices. The words just above
/// a boundary also have the smallest remainders, so many of them are rejected.
#[test]
fn batch_matches_scalar_for_words_at_index_boundaries() {
    let mut rng = Seed::from(1).rng();
    for deck_len in 3..=MAX_SMALL_DECK_LEN {
        let group = Group::for_small_deck(deck_len);
        let bounds = [deck_len as u64, (deck_len * (deck_len - 1)) as u64, group.rejection_test.outcome_count];
        let boundary_words: [u64; LANES] = core::array::from_fn(|lane| {
            let bound = bounds[lane % 3];
            let boundary = (u128::from(rng.next_u64() % bound) << 64).div_ceil(bound.into()) as u64;
            boundary.wrapping_sub(lane as u64 % 2)
        });
        assert_batch_matches_scalar(deck_len, group.step_count, 0, |backend| {
            let mut words = create_word_table(Generator::Pcg, deck_len, group.step_count, backend);
            words.load_batch(0);
            boundary_words.iter().enumerate().for_each(|(lane, &word)| words.set_word(0, lane, word));
            words
        });
    }
}
