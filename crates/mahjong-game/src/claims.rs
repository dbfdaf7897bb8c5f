//! The claims that a hand has on a discard, under the rules of any region.

use alloc::vec::Vec;

use mahjong_tiles::{MeldKind, Rules, Suit, Tile};

use crate::decomposition::SpecialShapes;
use crate::error::{Error, check_range, reject_if, reject_kinds};
use crate::hand::HandMasks;
use crate::kinds::{KindSet, SUITS, mask_tile};
use crate::meld::HandMeld;

/// A use of another player's discard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Claim {
    /// The discard completes a winning shape. A scorer decides whether the hand also meets the minimum.
    Win,
    /// The discard and concealed tiles form this open chow, pung or kong.
    Meld(HandMeld),
}

/// A player who is offered a discard.
///
/// ```
/// use mahjong_game::{Claim, Claimant, Preset, Tiles};
///
/// let tiles: Tiles = "123m456p789s3345s".parse()?;
/// let claimant = Claimant { tiles: &tiles, is_next_player: true, ..Claimant::default() };
/// let claims = claimant.find_claims(&Preset::Mcr.rules(), "3s".parse()?)?;
/// assert_eq!(claims, [Claim::Win, Claim::Meld("333s".parse()?), Claim::Meld("345s".parse()?)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Claimant<'a> {
    /// The concealed tiles.
    pub tiles: &'a [Tile],
    /// The declared melds.
    pub melds: &'a [HandMeld],
    /// The player's turn follows the discarder's, which a chow requires.
    pub is_next_player: bool,
    /// The player's void suit, under rules that have one. With `None`, a winning hand may lack any one suit.
    pub void_suit: Option<Suit>,
}

impl Claimant<'_> {
    /// Returns every claim on `discard` in descending priority: a win, a kong, pungs, then chows. Melds that differ
    /// only in a red five are listed separately.
    ///
    /// The result depends on the tiles alone, and not on turn state such as furiten, riichi or an empty wall.
    ///
    /// # Errors
    ///
    /// If the hand has the wrong size, or the hand and `discard` together are impossible under `rules`.
    pub fn find_claims(&self, rules: &Rules, discard: Tile) -> Result<Vec<Claim>, Error> {
        let masks = self.validate(rules, discard)?;
        let kinds = masks.all_tiles.kinds() | mask_tile(discard);
        let lacks_void_suit = match self.void_suit {
            Some(suit) => !kinds.intersects(SUITS[suit as usize]),
            None => !rules.spec().void_suit || kinds.count_suits() < 3,
        };
        // The special shapes have 14 tiles.
        let shapes = if rules.hand_len() == 13 { SpecialShapes::from_spec(rules.spec()) } else { SpecialShapes::NONE };
        let mut claims = Vec::new();
        if lacks_void_suit && masks.concealed.is_completed_by(discard, shapes) {
            claims.push(Claim::Win);
        }
        if self.void_suit.is_none() || self.void_suit != discard.suit() {
            let allows_chow = self.is_next_player && rules.allows_chows();
            let melds = self.find_melds(discard).into_iter();
            claims.extend(melds.filter(|meld| allows_chow || meld.kind() != MeldKind::Chow).map(Claim::Meld));
        }
        Ok(claims)
    }

    fn validate(&self, rules: &Rules, discard: Tile) -> Result<HandMasks, Error> {
        let hand_len = rules.hand_len();
        reject_if(hand_len % 3 != 1 || hand_len > 16, Error::UnsupportedHandSize(hand_len))?;
        let copy_count = rules.spec().copies as usize;
        check_range("copies of each tile in the rules", copy_count, 1, 4)?;
        reject_if(discard.is_flower(), Error::Flower(discard))?;
        reject_if(self.void_suit.is_some() && !rules.spec().void_suit, Error::NotInRules("void suit"))?;
        let masks = HandMasks::new(self.tiles, self.melds, hand_len)?;
        let mut tiles_with_discard = masks.all_tiles;
        reject_kinds(tiles_with_discard.add(mask_tile(discard)), Error::FifthCopy)?;
        if copy_count < 4 {
            reject_kinds(tiles_with_discard.at_least(copy_count + 1), Error::TooManyCopies)?;
        }
        tiles_with_discard.kinds().tiles().try_for_each(|tile| reject_if(!rules.has(tile), Error::NotInSet(tile)))?;
        for &meld in self.melds {
            reject_if(meld.kind() == MeldKind::Chow && !rules.allows_chows(), Error::ClaimedChow(meld))?;
            if let Some(suit) = self.void_suit {
                reject_if(meld.meld().lowest().suit() == Some(suit), Error::MeldInVoidSuit(suit))?;
            }
        }
        Ok(masks)
    }

    /// Returns each distinct meld of `discard` and concealed tiles, ordered by kind and then by tiles.
    fn find_melds(&self, discard: Tile) -> Vec<HandMeld> {
        let is_near = |tile: &Tile| tile.family() == discard.family() && tile.rank().abs_diff(discard.rank()) <= 2;
        let neighbours: Vec<Tile> = self.tiles.iter().copied().filter(is_near).collect();
        let copies: Vec<Tile> =
            neighbours.iter().copied().filter(|tile| tile.plain() == discard.plain()).chain([discard]).collect();
        let mut melds: Vec<HandMeld> = HandMeld::open(&copies).into_iter().collect();
        for (index, &first) in neighbours.iter().enumerate() {
            melds.extend(neighbours[..index].iter().flat_map(|&second| HandMeld::open(&[first, second, discard])));
        }
        melds.sort_unstable_by_key(|meld| (meld.kind(), meld.meld(), meld.red_five_count()));
        melds.dedup();
        melds
    }
}
