//! Everything that a front end shows about the plays of one hand.

use alloc::vec::Vec;

use crate::hand::Hand;
use crate::play::Play;
use crate::split::SplitError;

/// A hand with its legal plays, or with the fewest plays that it splits into.
///
/// With the feature `serde`, it serializes as `cards doudizhu plays` and `split` print it with `--format json`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlaysReport {
    /// The cards held.
    pub hand: Hand,
    /// The plays.
    pub plays: Vec<Play>,
    /// Whether `plays` together use each card once, as opposed to being alternatives.
    pub is_split: bool,
}

impl PlaysReport {
    /// Creates the report of [`Hand::list_plays`].
    pub fn list(hand: Hand, to_beat: Option<Play>) -> Self {
        Self { hand, plays: hand.list_plays(to_beat), is_split: false }
    }

    /// Creates the report of [`Hand::split`].
    ///
    /// # Errors
    ///
    /// Those of [`Hand::split`].
    pub fn split(hand: Hand) -> Result<Self, SplitError> {
        Ok(Self { hand, plays: hand.split()?, is_split: true })
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for PlaysReport {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;

        #[derive(serde::Serialize)]
        struct PlayFields {
            cards: Hand,
            kind: crate::kind::Kind,
        }

        let plays: Vec<_> = self.plays.iter().map(|play| PlayFields { cards: play.cards, kind: play.kind }).collect();
        let mut map = serializer.serialize_map(Some(3))?;
        map.serialize_entry("hand", &self.hand)?;
        map.serialize_entry(if self.is_split { "turns" } else { "count" }, &plays.len())?;
        map.serialize_entry("plays", &plays)?;
        map.end()
    }
}
