//! Numbered shuffles of one deck, one at a time or in bulk.

use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeBounds;

use crate::batch::Batch;
use crate::byte_codec::ByteCodec;
use crate::deal_range::to_inclusive_range;
use crate::fallback_stream::FallbackKey;
use crate::fisher_yates::shuffle_prefix;
use crate::generator::Generator;
use crate::group::{Group, MAX_SMALL_DECK_LEN};
use crate::item_lookup::ItemLookup;
use crate::key::Key;
use crate::lanes::{LANES, align_to_batch};
use crate::out_of_items::OutOfItems;
use crate::vectors::Backend;
use crate::word_table::WordTable;

/// Larger items are shuffled one deal at a time, which limits the cache of a batch to 1 MiB.
const MAX_BATCHED_ITEM_SIZE: usize = 64;

/// All shuffles of one deck from one [`Shuffler`](crate::Shuffler), indexed by a `u64` deal number.
///
/// Any deal can be computed without the deals before it. Every method gives the same deal on every processor.
///
/// ```
/// use deck_core::{Seed, Shuffler};
///
/// let mut lottery = Shuffler::new(&Seed::from(7)).shuffles("lottery", 1..=49u8).top(6)?;
/// let mut seven_count = 0;
/// lottery.for_each(0..49_000, |_, balls| seven_count += u32::from(balls.contains(&7)));
/// assert!((5_700..6_300).contains(&seven_count));
/// # Ok::<(), deck_core::OutOfItems>(())
/// ```
#[derive(Clone)]
pub struct Shuffles<T> {
    generator: Generator,
    key: Key,
    backend: Backend,
    deck: Vec<T>,
    deal_len: usize,
    codec: Option<ByteCodec<T>>,
    engine: Engine,
    /// Initialized lazily by the first batch, because a single deal does not use it.
    lookup: Option<ItemLookup<T>>,
    /// Starts with `cached_deal_count` consecutive deals of `deal_len` items each.
    cached_items: Vec<T>,
    first_cached_deal: u64,
    /// 0, 1 or [`LANES`].
    cached_deal_count: u64,
}

#[derive(Clone)]
enum Engine {
    SmallDeck { words: WordTable, batch: Batch },
    LargeDeck(FallbackKey),
}

/// The buffer given to [`Shuffles::fill`] cannot be filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FillError {
    /// The buffer length is not a multiple of the deal length.
    #[error("buffer length {len} is not a multiple of the deal length {take}")]
    Ragged {
        /// The buffer length.
        len: usize,
        /// The deal length.
        take: usize,
    },
    /// The number of the last deal in the buffer would overflow `u64`.
    #[error("the number of the last deal in the buffer would exceed 2^64 - 1")]
    PastLastDeal,
}

impl<T: Copy> Shuffles<T> {
    /// `deal_len` must not exceed the length of `deck`.
    pub(crate) fn new(generator: Generator, key: Key, deck: Vec<T>, deal_len: usize, backend: Backend) -> Self {
        let engine = if deck.len() > MAX_SMALL_DECK_LEN {
            Engine::LargeDeck(FallbackKey::new(&key))
        } else {
            let group_count = Group::iter_for_prefix(deck.len(), deal_len).count();
            Engine::SmallDeck {
                words: WordTable::new(generator, key.clone(), group_count, backend),
                batch: Batch::new(deck.len(), deal_len, backend),
            }
        };
        Self {
            generator,
            key,
            backend,
            deck,
            deal_len,
            codec: None,
            engine,
            lookup: None,
            cached_items: Vec::new(),
            first_cached_deal: 0,
            cached_deal_count: 0,
        }
    }

    /// Limits each deal to its top `deal_len` items. The items are the same, and are computed faster.
    ///
    /// # Errors
    ///
    /// Fails if `deal_len` exceeds the length of the deck.
    pub fn top(self, deal_len: usize) -> Result<Self, OutOfItems> {
        OutOfItems::check_count(deal_len, self.deck.len())?;
        Ok(Self { codec: self.codec, ..Self::new(self.generator, self.key, self.deck, deal_len, self.backend) })
    }

    /// Uses `codec` to compute consecutive deals faster. The deals do not change.
    #[must_use]
    pub fn with_byte_codec(mut self, codec: ByteCodec<T>) -> Self {
        self.codec = Some(codec);
        self.lookup = None;
        self
    }

    /// Returns the unshuffled deck.
    pub fn deck(&self) -> &[T] {
        &self.deck
    }

    /// Returns the number of items in each deal.
    pub fn deal_len(&self) -> usize {
        self.deal_len
    }

    /// Returns deal number `deal`, top first. Consecutive ascending numbers are computed in SIMD batches and cached.
    #[inline]
    pub fn get(&mut self, deal: u64) -> &[T] {
        if deal.wrapping_sub(self.first_cached_deal) >= self.cached_deal_count {
            self.cache_deal(deal);
        }
        let start = (deal - self.first_cached_deal) as usize * self.deal_len;
        &self.cached_items[start..start + self.deal_len]
    }

    /// Returns the batch that contains deal number `deal`, or `None` if the deck has more than 256 items.
    #[inline]
    pub fn batch(&mut self, deal: u64) -> Option<&Batch> {
        let Engine::SmallDeck { words, batch } = &mut self.engine else { return None };
        batch.seek_to_deal(deal, words);
        Some(batch)
    }

    /// Calls `visit` with the number and the items of each deal in `deals`, in order.
    #[inline]
    pub fn for_each(&mut self, deals: impl RangeBounds<u64>, mut visit: impl FnMut(u64, &[T])) {
        to_inclusive_range(&deals).for_each(|deal| visit(deal, self.get(deal)));
    }

    /// Iterates over `deals` in order and allocates a `Vec` for each, which [`for_each`](Self::for_each) avoids.
    pub fn into_range(mut self, deals: impl RangeBounds<u64>) -> impl Iterator<Item = Vec<T>> {
        to_inclusive_range(&deals).map(move |deal| self.get(deal).to_vec())
    }

    /// Fills `output` with consecutive deals, starting with number `first_deal`.
    ///
    /// # Errors
    ///
    /// Fails if the length of `output` is not a multiple of [`deal_len`](Self::deal_len), or if a deal number would
    /// overflow `u64`.
    pub fn fill(&mut self, first_deal: u64, mut output: &mut [T]) -> Result<(), FillError> {
        if output.is_empty() {
            return Ok(());
        }
        if !output.len().is_multiple_of(self.deal_len) {
            return Err(FillError::Ragged { len: output.len(), take: self.deal_len });
        }
        first_deal.checked_add((output.len() / self.deal_len - 1) as u64).ok_or(FillError::PastLastDeal)?;
        let should_use_simd = self.should_use_simd();
        let mut deal = first_deal;
        while !output.is_empty() {
            let is_whole_batch =
                should_use_simd && deal == align_to_batch(deal) && output.len() >= LANES * self.deal_len;
            let deal_count = if is_whole_batch { LANES } else { 1 };
            let (chunk, remainder) = output.split_at_mut(deal_count * self.deal_len);
            if is_whole_batch {
                self.write_batch(deal, chunk);
            } else {
                chunk.copy_from_slice(self.get(deal));
            }
            output = remainder;
            deal = deal.wrapping_add(deal_count as u64);
        }
        Ok(())
    }

    /// Returns whether a batch is faster than shuffling each of its deals with scalar swaps.
    fn should_use_simd(&self) -> bool {
        // The cost of a batch is quadratic in the deal length. It equals that of scalar swaps at about 64 items with
        // 16-byte vectors, and at about 256 items with 32-byte vectors.
        let max_deal_len = self.backend.vector_len().pow(2) / 4;
        !cfg!(unoptimized)
            && !self.backend.is_scalar()
            && self.deck.len() <= MAX_SMALL_DECK_LEN
            && size_of::<T>() <= MAX_BATCHED_ITEM_SIZE
            && (1..=max_deal_len).contains(&self.deal_len)
    }

    /// Caches the batch that contains `deal` if the access is sequential, and otherwise `deal` alone.
    #[inline(never)]
    fn cache_deal(&mut self, deal: u64) {
        let is_sequential =
            self.cached_deal_count > 0 && deal.wrapping_sub(self.first_cached_deal) == self.cached_deal_count;
        let mut items = core::mem::take(&mut self.cached_items);
        if is_sequential && self.should_use_simd() {
            items.resize(LANES * self.deal_len, self.deck[0]);
            self.write_batch(deal, &mut items);
            self.first_cached_deal = align_to_batch(deal);
            self.cached_deal_count = LANES as u64;
        } else {
            items.clone_from(&self.deck);
            match &mut self.engine {
                Engine::SmallDeck { words, .. } => {
                    shuffle_prefix(&mut items, self.deal_len, &mut words.create_word_source(deal));
                }
                Engine::LargeDeck(key) => shuffle_prefix(&mut items, self.deal_len, &mut key.create_word_source(deal)),
            }
            self.first_cached_deal = deal;
            self.cached_deal_count = 1;
        }
        self.cached_items = items;
    }

    /// Writes all deals of the batch that contains `deal` to `output`.
    fn write_batch(&mut self, deal: u64, output: &mut [T]) {
        let Engine::SmallDeck { words, batch } = &mut self.engine else {
            unreachable!("should_use_simd is false for a deck of over {MAX_SMALL_DECK_LEN} items");
        };
        batch.seek_to_deal(deal, words);
        self.lookup
            .get_or_insert_with(|| ItemLookup::new(&self.deck, self.codec, self.backend))
            .write_deals(batch, output);
    }
}

impl<T> fmt::Debug for Shuffles<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Shuffles")
            .field("generator", &self.generator)
            .field("deck_len", &self.deck.len())
            .field("deal_len", &self.deal_len)
            .finish_non_exhaustive()
    }
}
