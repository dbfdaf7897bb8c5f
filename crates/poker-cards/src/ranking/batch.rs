//! Ranking many hands with one board.

use alloc::vec::Vec;

use fearless_simd::{Level, dispatch, prelude::*};

use super::error::RankError;
use super::hand_rank::HandRank;
use super::kernel::{Kernel, SuitMasks};
use super::rules::Rules;
use crate::card_set::CardSet;

/// The maximum number of hands in a vector.
const MAX_LANE_COUNT: usize = 32;

impl Rules {
    /// Ranks each hand with the same `board`, which may be empty, and appends the ranks to `ranks`.
    ///
    /// The results equal those of [`rank`](Self::rank). Except in Omaha, it ranks 8 to 32 hands per SIMD vector.
    ///
    /// ```
    /// use poker_cards::{CardSet, Rules};
    ///
    /// let hands: [CardSet; 2] = ["As Ks".parse()?, "7d 7c".parse()?];
    /// let mut ranks = Vec::new();
    /// Rules::Holdem.rank_all(&hands, "Kd 7s 2h".parse()?, &mut ranks)?;
    /// assert!(ranks[1] > ranks[0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`rank`](Self::rank). `ranks` then holds the ranks of the hands before the invalid one.
    pub fn rank_all(self, hands: &[CardSet], board: CardSet, ranks: &mut Vec<HandRank>) -> Result<(), RankError> {
        self.rank_all_at_level(deck_core::detect_simd_level(), hands, board, ranks)
    }

    fn rank_all_at_level(
        self,
        level: Level,
        mut hands: &[CardSet],
        board: CardSet,
        ranks: &mut Vec<HandRank>,
    ) -> Result<(), RankError> {
        self.check_board(board)?;
        ranks.reserve(hands.len());
        while !hands.is_empty() {
            if !self.is_omaha() {
                hands = dispatch!(level, simd => self.rank_full_vectors(simd, hands, board, ranks));
            }
            // The scalar path handles jokers, invalid hands and the final partial vector.
            let (scalar_hands, rest) = hands.split_at(hands.len().min(MAX_LANE_COUNT));
            for &hand in scalar_hands {
                ranks.push(self.rank(hand, board)?);
            }
            hands = rest;
        }
        Ok(())
    }

    /// Ranks full vectors until one has a joker or an invalid hand, and returns the remaining hands.
    #[inline(always)]
    fn rank_full_vectors<'a, S: Simd>(
        self,
        simd: S,
        mut hands: &'a [CardSet],
        board: CardSet,
        ranks: &mut Vec<HandRank>,
    ) -> &'a [CardSet] {
        let kernel = Kernel::new(simd, self.category_order());
        let pack = self.pack().cards();
        if !board.is_subset(pack) {
            return hands;
        }
        let board_masks = SuitMasks::splat(simd, board);
        let allowed_cards = (pack - board).0;
        while let Some((vector, rest)) = hands.split_at_checked(S::u16s::LEN) {
            let (strengths, are_sizes_valid) = kernel.evaluate(SuitMasks::load(simd, vector).union(board_masks));
            if !are_sizes_valid || vector.iter().fold(0, |union, hand| union | hand.0) & !allowed_cards != 0 {
                break;
            }
            for half in strengths {
                ranks.extend(half.as_slice().iter().map(|&strength| HandRank(strength)));
            }
            hands = rest;
        }
        hands
    }
}

#[cfg(test)]
mod tests {
    use deck_core::Seed;

    use super::*;
    use crate::simd_level::list_supported_levels;

    #[test]
    fn every_simd_level_matches_the_scalar_path() {
        for rules in [Rules::Holdem, Rules::Short, Rules::ShortTripsHigh] {
            let mut shuffles = rules.pack().shuffles(Seed::from(1));
            let deal_hand = |number| CardSet::try_from(&shuffles.get(number)[..5 + number as usize % 3]).unwrap();
            let hands: Vec<CardSet> = (0..100_003).map(deal_hand).collect();
            let expected: Vec<HandRank> = hands.iter().map(|&hand| rules.rank(hand, CardSet::EMPTY).unwrap()).collect();
            for level in list_supported_levels() {
                let mut ranks = Vec::new();
                rules.rank_all_at_level(level, &hands, CardSet::EMPTY, &mut ranks).unwrap();
                assert!(ranks == expected, "{rules:?} at {level:?}");
            }
        }
    }
}
