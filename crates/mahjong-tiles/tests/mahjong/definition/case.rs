//! One test case, and the comparison of the library's results with the reference.

use std::cmp::Reverse;

use itertools::Itertools;
use mahjong_tiles::{Analyzer, Hand, HandError, Meld, MeldKind, Suit, Tile, Useful};

use super::reference::{Counts, compute_shanten};

#[derive(Clone, Debug, Default)]
pub struct Case {
    pub tiles: Vec<Tile>,
    pub melds: Vec<Meld>,
    pub seen: Vec<Tile>,
    pub void: Option<Suit>,
}

pub fn count_kinds(tiles: impl IntoIterator<Item = Tile>) -> Counts {
    let mut counts = [0; 34];
    tiles.into_iter().for_each(|tile| counts[tile.index()] += 1);
    counts
}

impl Case {
    pub fn to_hand<'a>(&self, analyzer: &'a Analyzer) -> Result<Hand<'a>, HandError> {
        let hand = analyzer.hand(&self.tiles)?.with_melds(&self.melds)?.with_seen(&self.seen)?;
        self.void.map_or(Ok(hand), |suit| hand.with_void(suit))
    }

    pub fn count_melded(&self) -> Counts {
        count_kinds(self.melds.iter().flat_map(|meld| meld.tiles()))
    }

    /// Panics unless the shanten, the wins, the useful tiles and the discards equal those of the reference.
    pub fn assert_matches_reference(&self, analyzer: &Analyzer) {
        let rules = analyzer.rules();
        let context = format!("{self:?} under {rules:?}");
        if let Some(&chow) = self.melds.iter().find(|meld| meld.kind() == MeldKind::Chow && !rules.allows_chows()) {
            return assert_eq!(self.to_hand(analyzer).unwrap_err(), HandError::ChowNotAllowed(chow), "{context}");
        }
        let held = count_kinds(self.tiles.clone());
        let melded = self.count_melded();
        let Some((shanten, useful_kinds)) = compute_shanten(rules, &held, &melded, self.void) else {
            let error = self.to_hand(analyzer).unwrap_err();
            return assert!(matches!(error, HandError::CannotWin | HandError::MeldInVoidSuit(_)), "{error}: {context}");
        };
        let hand = self.to_hand(analyzer).unwrap_or_else(|error| panic!("{error}: {context}"));
        assert_eq!(hand.shanten(), shanten, "{context}");
        assert_eq!(hand.wins().next().is_some(), shanten == -1, "{context}");
        for win in hand.wins() {
            assert_eq!(hand.wins().filter(|other| *other == win).count(), 1, "{context}");
            let groups = win.group_tiles(&hand.tiles().collect_vec());
            assert_eq!(count_kinds(groups.into_iter().flatten()), held, "{context}");
        }

        let seen = count_kinds(self.seen.clone());
        let list_expected = |kinds: u64| {
            let count_unseen = |kind: usize| rules.spec().copies as u8 - held[kind] - melded[kind] - seen[kind];
            let unseen_counts =
                (0..34).filter(|kind| kinds >> kind & 1 == 1).map(|kind| (Tile::KINDS[kind], count_unseen(kind)));
            (
                Reverse(unseen_counts.clone().map(|(_, count)| u32::from(count)).sum::<u32>()),
                unseen_counts.collect_vec(),
            )
        };
        let list_actual = |useful: Useful| (Reverse(useful.left()), useful.iter().collect_vec());
        let must_draw = self.tiles.len() % 3 == 1;
        assert_eq!(hand.useful().map(list_actual), must_draw.then(|| list_expected(useful_kinds)), "{context}");

        let analyze_discard = |&tile: &Tile| {
            let mut remaining = held;
            remaining[tile.index()] -= 1;
            let (shanten, kinds) =
                compute_shanten(rules, &remaining, &melded, self.void).expect("the goal is unchanged");
            (shanten, tile, list_expected(kinds))
        };
        let expected = (!must_draw).then(|| {
            // In descending order a plain five precedes the red five, so it is the one that is kept.
            let tiles = self.tiles.iter().sorted().rev().dedup_by(|a, b| a.plain() == b.plain());
            let is_void = |tile: &Tile| self.void.is_some() && tile.suit() == self.void;
            let discards = tiles.map(analyze_discard);
            discards
                .sorted_by_key(|(shanten, tile, (count, _))| (!is_void(tile), *shanten, *count, *tile))
                .collect_vec()
        });
        let actual = hand.discards().map(|discards| {
            discards.iter().map(|discard| (discard.shanten, discard.tile, list_actual(discard.useful))).collect()
        });
        assert_eq!(actual, expected, "{context}");
    }
}
