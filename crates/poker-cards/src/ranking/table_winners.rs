//! The winners of many numbered deals, 64 deals per SIMD batch.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::iter::zip;

use deck_core::{Deals, Game, LANES, Shuffler, Shuffles};
use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};

use super::error::RankError;
use super::kernel::{Kernel, SuitMasks};
use super::rules::Rules;
use super::seat_set::SeatSet;
use super::strength::CategoryOrder;
use super::winners;
use crate::card::Card;
use crate::card_set::CardSet;
use crate::deal_layout::DealLayout;
use crate::table::Table;

/// The winners of every numbered deal of a [`Table`], if no seat folds or draws. It is for simulations.
///
/// The results equal those of [`Deal::showdown`](crate::Deal::showdown) on the same deals. Except in Omaha, it shuffles
/// only the dealt cards, and ranks 64 consecutive deals at once, so request the deal numbers in ascending order.
///
/// ```
/// use poker_cards::{Cards, Rules, Seed, Table, Variant};
///
/// let table = Table::new(Variant::Holdem, 6)?.with_hand(0, &"As Ah".parse::<Cards>()?)?;
/// let mut winners = table.winners(Rules::Holdem, Seed::from(7))?;
/// let win_count = (0..100_000).filter(|&deal| winners.get(deal).contains(0)).count();
/// assert!((48_500..50_500).contains(&win_count));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct TableWinners(Engine);

#[derive(Clone, Debug)]
enum Engine {
    Batched(Box<BatchEngine>),
    Scalar(Box<Deals<Table>>, Rules),
}

/// One value for each deal of a batch.
type Row<T> = [T; LANES];

#[derive(Clone, Debug)]
struct BatchEngine {
    shuffles: Shuffles<Card>,
    layout: DealLayout,
    order: CategoryOrder,
    level: Level,
    /// The [code](encode_card) of each card of the unshuffled deck.
    deck_codes: [u8; 64],
    /// The slot of each card from the top of the shuffled deck.
    slots: Vec<u8>,
    /// The card codes of the current batch, by slot. The rows of known cards never change.
    codes: Vec<Row<u8>>,
    batch_index: Option<u64>,
    /// The winning seats of the current batch, as masks. A table has at most 22 seats.
    winner_masks: Row<u32>,
}

impl Table {
    /// Returns the winners of the numbered deals of a seed or a shuffler. See [`TableWinners`].
    ///
    /// # Errors
    ///
    /// If `rules` cannot rank every deal of this table.
    pub fn winners(&self, rules: Rules, shuffler: impl Into<Shuffler>) -> Result<TableWinners, RankError> {
        // Every deal has the same hand sizes and the same pack, so one deal validates them all.
        rules.check_pack(self.variant().pack().cards())?;
        self.lay_out(self.deck(), &[]).showdown(rules)?;
        Ok(TableWinners(if rules.is_omaha() {
            Engine::Scalar(Box::new(self.deals(shuffler)), rules)
        } else {
            Engine::Batched(Box::new(BatchEngine::new(self, rules, &shuffler.into(), deck_core::detect_simd_level())))
        }))
    }
}

impl TableWinners {
    /// Returns the seats that win or share the pot in deal number `deal`.
    #[inline]
    pub fn get(&mut self, deal: u64) -> SeatSet {
        match &mut self.0 {
            Engine::Batched(engine) => engine.get(deal),
            Engine::Scalar(deals, rules) => find_scalar_winners(deals, *rules, deal),
        }
    }
}

fn find_scalar_winners(deals: &mut Deals<Table>, rules: Rules, deal: u64) -> SeatSet {
    let winners = winners::find_deal_winners(rules, &deals.get(deal)).expect("`Table::winners` validated the rules");
    winners.high | winners.low
}

/// Returns the card's bit position in a [`CardSet`]: the suit in the high nibble and the rank in the low nibble.
fn encode_card(card: Card) -> u8 {
    CardSet::of(card).0.trailing_zeros() as u8
}

impl BatchEngine {
    fn new(table: &Table, rules: Rules, shuffler: &Shuffler, level: Level) -> Self {
        let shuffles = shuffler.shuffles(&table.purpose(), table.deck().iter().copied());
        Self {
            shuffles: shuffles.top(table.slots.len()).expect("the deck has a card for each slot"),
            layout: table.layout,
            order: rules.category_order(),
            level,
            deck_codes: core::array::from_fn(|index| table.deck().get(index).copied().map_or(0, encode_card)),
            slots: table.slots.clone(),
            codes: table.template.iter().map(|&card| [encode_card(card); LANES]).collect(),
            batch_index: None,
            winner_masks: [0; LANES],
        }
    }

    #[inline]
    fn get(&mut self, deal: u64) -> SeatSet {
        if self.batch_index != Some(deal / LANES as u64) {
            self.load_batch(deal);
        }
        SeatSet(self.winner_masks[(deal % LANES as u64) as usize].into())
    }

    fn load_batch(&mut self, deal: u64) {
        self.batch_index = Some(deal / LANES as u64);
        dispatch!(self.level, simd => {
            self.load_codes(simd, deal);
            self.winner_masks = self.find_winner_masks(simd);
        });
    }

    #[inline(always)]
    fn load_codes<S: Simd>(&mut self, simd: S, deal: u64) {
        let batch = self.shuffles.batch(deal).expect("a pack has fewer than 256 cards");
        let deck_codes = u8x64::load_array(simd, self.deck_codes);
        for (&slot, deck_indices) in zip(&self.slots, batch.rows()) {
            self.codes[usize::from(slot)] =
                deck_codes.swizzle_dyn(u8x64::load_array_ref(simd, deck_indices)).to_array();
        }
    }

    #[inline(always)]
    fn find_winner_masks<S: Simd>(&self, simd: S) -> Row<u32> {
        let kernel = Kernel::new(simd, self.order);
        let mut winner_masks = [0; LANES];
        for (chunk_index, output) in winner_masks.chunks_exact_mut(S::u8s::LEN).enumerate() {
            let first_lane = chunk_index * S::u8s::LEN;
            let board = ByteMasks::empty(simd).with_cards(simd, &self.codes[self.layout.board_slots()], first_lane);
            let mut trackers = [MaxTrackers::new(simd); 4];
            let hands = self.codes[self.layout.all_hand_slots()].chunks_exact(self.layout.hand_len());
            for (seat, hand) in hands.enumerate() {
                let halves = board.with_cards(simd, hand, first_lane).widen();
                for (suit_masks, trackers) in zip(halves, trackers.as_chunks_mut::<2>().0) {
                    let (strengths, _) = kernel.evaluate(suit_masks);
                    trackers[0].insert(simd, seat, strengths[0]);
                    trackers[1].insert(simd, seat, strengths[1]);
                }
            }
            for (tracker, output) in zip(trackers, output.chunks_exact_mut(S::u32s::LEN)) {
                tracker.seat_masks.store_slice(output);
            }
        }
        winner_masks
    }
}

/// For each suit, the low and the high byte of a vector of rank masks. Byte lanes process twice as many deals per step.
#[derive(Clone, Copy)]
struct ByteMasks<S: Simd>([[S::u8s; 2]; 4]);

/// The low and the high byte of the bit of each rank.
const RANK_BIT_BYTES: [[u8; 16]; 2] =
    [[1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 0, 0, 0]];

impl<S: Simd> ByteMasks<S> {
    #[inline(always)]
    fn empty(simd: S) -> Self {
        Self([[S::u8s::splat(simd, 0); 2]; 4])
    }

    /// Adds one card per lane from each of `rows`, starting at `first_lane`.
    #[inline(always)]
    fn with_cards(mut self, simd: S, rows: &[Row<u8>], first_lane: usize) -> Self {
        let zero = S::u8s::splat(simd, 0);
        for row in rows {
            let codes = S::u8s::from_slice(simd, &row[first_lane..][..S::u8s::LEN]);
            for (byte_index, table) in RANK_BIT_BYTES.into_iter().enumerate() {
                let table = S::u8s::block_splat(u8x16::load_array(simd, table));
                let rank_bits = table.swizzle_dyn_within_blocks((codes & 0x0f).to_bytes());
                for (suit, bytes) in self.0.iter_mut().enumerate() {
                    bytes[byte_index] |= (codes & 0xf0).simd_eq(16 * suit as u8).select(rank_bits, zero);
                }
            }
        }
        self
    }

    /// Returns the rank masks of the first and the second half of the lanes.
    #[inline(always)]
    fn widen(self) -> [SuitMasks<S>; 2] {
        let mut halves = [SuitMasks([self.0[0][0].bitcast(); 4]); 2];
        for (suit, [low, high]) in self.0.into_iter().enumerate() {
            let (first, second) =
                if cfg!(target_endian = "little") { low.interleave(high) } else { high.interleave(low) };
            halves[0].0[suit] = first.bitcast();
            halves[1].0[suit] = second.bitcast();
        }
        halves
    }
}

/// In each lane, the maximum strength inserted so far and the mask of the seats that have it.
#[derive(Clone, Copy)]
struct MaxTrackers<S: Simd> {
    max_strengths: S::u32s,
    seat_masks: S::u32s,
}

impl<S: Simd> MaxTrackers<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        Self { max_strengths: S::u32s::splat(simd, 0), seat_masks: S::u32s::splat(simd, 0) }
    }

    #[inline(always)]
    fn insert(&mut self, simd: S, seat: usize, strengths: S::u32s) {
        let zero = S::u32s::splat(simd, 0);
        let max_strengths = self.max_strengths.max(strengths);
        let retained = max_strengths.simd_eq(self.max_strengths).select(self.seat_masks, zero);
        self.seat_masks = retained | max_strengths.simd_eq(strengths).select(S::u32s::splat(simd, 1 << seat), zero);
        self.max_strengths = max_strengths;
    }
}

#[cfg(test)]
mod tests {
    use deck_core::Seed;

    use super::*;
    use crate::cards::Cards;
    use crate::simd_level::list_supported_levels;
    use crate::variant::Variant;

    #[test]
    fn every_simd_level_matches_the_scalar_showdown() {
        let create_table = |variant, player_count| Table::new(variant, player_count).unwrap();
        let known_cards: Cards = "As Ks Qs 7s".parse().unwrap();
        let with_known_cards = |table: Table| table.with_hand(1, &known_cards[..1])?.with_board(&known_cards[1..]);
        let shuffler = Shuffler::from(Seed::from(1));
        for (rules, table) in [
            (Rules::Holdem, create_table(Variant::Holdem, 6)),
            (Rules::Holdem, create_table(Variant::Holdem, 22)),
            (Rules::Holdem, create_table(Variant::Draw, 4)),
            (Rules::Holdem, with_known_cards(create_table(Variant::Holdem, 3)).unwrap()),
            (Rules::Short, create_table(Variant::Short, 6)),
            (Rules::ShortTripsHigh, with_known_cards(create_table(Variant::Short, 14)).unwrap()),
        ] {
            let mut deals = table.deals(&shuffler);
            for level in list_supported_levels() {
                let mut engine = BatchEngine::new(&table, rules, &shuffler, level);
                for deal in (30..2000).chain([u64::MAX, 0]) {
                    let expected = find_scalar_winners(&mut deals, rules, deal);
                    assert_eq!(engine.get(deal), expected, "{} deal {deal} at {level:?}", table.purpose());
                }
            }
        }
    }
}
