//! The rank of a five-card hand, and its decoding into a category and card ranks.

use core::fmt;

use super::error::RankError;
use super::hand_key::HandKey;
use super::layout::SLOW_PATH_FLAG;
use super::strength::{ALL_RANKS, Category, CategoryOrder};
use super::tables;
use crate::card::{Card, Rank};
use crate::card_set::CardSet;

/// The rank of a hand. The stronger hand compares greater, and hands that split the pot compare equal.
///
/// `Display` writes a description. Compare only ranks that were computed under the same [`Rules`](crate::Rules).
///
/// ```
/// use poker_cards::{Cards, Category, HandRank};
///
/// let full_house = HandRank::of(&"Ks Kh Kd 4c 4s 9h 2d".parse::<Cards>()?)?;
/// assert_eq!(full_house.to_string(), "Full house, kings over fours");
/// assert_eq!((full_house.category(), full_house.class()), (Category::FullHouse, Some(188)));
/// assert!(full_house > HandRank::of(&"Ah Qh 9h 5h BJ".parse::<Cards>()?)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HandRank(pub(crate) u32);

impl HandRank {
    /// Ranks the best five of five to seven cards. Jokers are wild.
    ///
    /// # Errors
    ///
    /// If there are fewer than five or more than seven cards, or a card occurs twice.
    #[inline]
    pub fn of(cards: &[Card]) -> Result<Self, RankError> {
        let key = tables::compute_key(CardSet::from_cards_unchecked(cards));
        // Summing per-card keys, with a separate duplicate test on bit masks or on rotated bytes, was no faster.
        // A flush, a joker and a duplicate each make the key's card count differ from `cards.len()`.
        if tables::extract_card_count(key) == cards.len() && (5..=7).contains(&cards.len()) {
            return Ok(Self(tables::lookup_unsuited(CategoryOrder::Standard, cards.len(), key)));
        }
        Self::rank_slow_path(cards)
    }

    /// Not inlined, so that the fast path need not keep each card in a register.
    #[inline(never)]
    fn rank_slow_path(cards: &[Card]) -> Result<Self, RankError> {
        Self::of_set(cards.try_into()?)
    }

    /// As [`of`](Self::of), and faster, for five to seven cards that are known to be distinct, as in one deal.
    ///
    /// It does not check for duplicates. With a duplicate, the result is an unspecified rank.
    ///
    /// ```
    /// use poker_cards::{HandRank, Pack, Seed};
    ///
    /// let mut shuffles = Pack::Jokers.shuffles(Seed::from(7));
    /// let seven = shuffles.get(0).first_chunk::<7>().unwrap();
    /// assert_eq!(Ok(HandRank::of_distinct(seven)), HandRank::of(seven));
    /// ```
    #[inline]
    pub fn of_distinct<const N: usize>(cards: &[Card; N]) -> Self {
        const { assert!(5 <= N && N <= 7, "a hand is ranked from 5 to 7 cards") };
        let key = HandKey::from_array(cards);
        key.lookup_unsuited(N).map_or_else(|| Self::rank_flush_or_jokers(key, cards), Self)
    }

    /// Not inlined, to reduce register pressure in the caller.
    #[inline(never)]
    fn rank_flush_or_jokers<const N: usize>(key: HandKey, cards: &[Card; N]) -> Self {
        let cards = CardSet::from_cards_unchecked(cards);
        let strength = key.lookup_flush(cards);
        strength.map_or_else(|| Self::rank_without_tables(CategoryOrder::Standard, cards).unwrap_or(Self(0)), Self)
    }

    /// As [`of`](Self::of), for a set.
    ///
    /// # Errors
    ///
    /// If there are fewer than five or more than seven cards.
    #[inline]
    pub fn of_set(cards: CardSet) -> Result<Self, RankError> {
        Self::rank_in_order(CategoryOrder::Standard, cards)
    }

    /// `cards` must be a subset of the pack of `order`.
    #[inline]
    pub(super) fn rank_in_order(order: CategoryOrder, cards: CardSet) -> Result<Self, RankError> {
        let key = tables::compute_key(cards);
        if cards.is_disjoint(CardSet::JOKERS) {
            if (5..=7).contains(&tables::extract_card_count(key)) {
                return Ok(Self(tables::lookup_unsuited(order, tables::extract_card_count(key), key)));
            }
            if tables::extract_card_count(key ^ SLOW_PATH_FLAG) <= 7 {
                return Ok(Self::rank_flush(order, cards));
            }
        }
        Self::rank_without_tables(order, cards)
    }

    /// Seven cards that contain a flush cannot also contain a full house or four of a kind.
    #[inline]
    fn rank_flush(order: CategoryOrder, cards: CardSet) -> Self {
        Self(cards.suit_masks().into_iter().map(|mask| tables::lookup_flush(order, mask)).fold(0, u32::max))
    }

    /// Applies the ranking rules directly, because the tables do not cover jokers.
    #[cold]
    fn rank_without_tables(order: CategoryOrder, cards: CardSet) -> Result<Self, RankError> {
        match cards.len() {
            5..=7 => Ok(Self(order.evaluate(cards.suit_masks(), cards.joker_count()))),
            _ => Err(RankError::HandSize(cards)),
        }
    }

    /// Returns the category.
    pub fn category(self) -> Category {
        use Category::*;
        let candidates: &[Category] = match self.sets() {
            0 => &[HighCard, Straight, Flush, StraightFlush],
            _ => &[Pair, TwoPair, ThreeOfAKind, FullHouse, FourOfAKind, FiveOfAKind],
        };
        let order = self.category_order();
        let level = (self.0 >> 16) as u16 & !ALL_RANKS;
        *candidates.iter().find(|&&category| order.level(category) == level).expect("a strength has a category")
    }

    /// Returns the position among the 7,462 hand classes, from 1 for a royal flush, as most evaluators number them.
    /// It is `None` for five of a kind and for the short deck.
    pub fn class(self) -> Option<u16> {
        tables::find_class(self.0)
    }

    /// Returns the ranks of the five cards, most significant first: `K K K 4 4`, or `5 4 3 2 A`.
    pub fn ranks(self) -> [Rank; 5] {
        use Category::*;
        let (copies_in_sets, copies_in_kickers) = match self.category() {
            Straight | StraightFlush => return self.list_straight_ranks(),
            HighCard | Flush => (0, 1),
            Pair | TwoPair => (2, 1),
            ThreeOfAKind => (3, 1),
            FullHouse => (3, 2),
            FourOfAKind => (4, 1),
            FiveOfAKind => (5, 0),
        };
        let mut ranks = [Rank::Ace; 5];
        let mut filled_count = 0;
        for (mut mask, copies) in [(self.sets(), copies_in_sets), (self.kickers(), copies_in_kickers)] {
            while let Some(position) = mask.checked_ilog2() {
                ranks[filled_count..filled_count + copies].fill(convert_to_rank(position));
                mask ^= 1 << position;
                filled_count += copies;
            }
        }
        ranks
    }

    fn list_straight_ranks(self) -> [Rank; 5] {
        let lowest_rank = self.category_order().lowest_rank();
        [0, 1, 2, 3, 4].map(|offset| {
            let position = self.kickers().ilog2().checked_sub(offset);
            position.filter(|&position| position >= lowest_rank).map_or(Rank::Ace, convert_to_rank)
        })
    }

    fn sets(self) -> u16 {
        (self.0 >> 16) as u16 & ALL_RANKS
    }

    fn kickers(self) -> u16 {
        self.0 as u16 & ALL_RANKS
    }

    fn category_order(self) -> CategoryOrder {
        CategoryOrder::ALL[usize::from(self.0 as u16 >> 13)]
    }
}

fn convert_to_rank(position: u32) -> Rank {
    Rank::from_ace_high(position as u8).expect("a rank mask has 13 bits")
}

impl fmt::Debug for HandRank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}(", self.category())?;
        self.ranks().iter().try_for_each(|rank| write!(f, "{}", rank.letter()))?;
        f.write_str(")")
    }
}
