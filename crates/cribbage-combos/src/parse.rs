//! Parsing of cards that are written either with suits or as ranks alone.

use alloc::{string::String, vec::Vec};
use core::str::FromStr;

use deck_display::text::{self, Quoted};
use poker_cards::{Card, Cards, ParseCardError, Rank, Suit};

use crate::multiset::RANK_COUNT;
use crate::suits::Suits;

/// Cards parsed from text that gives either every suit (`5h 5c 5d Js`) or none (`555J`, `4-5-6-10`).
///
/// Ranks alone get distinct placeholder suits. Pass [`suits`](Self::suits) on, so that the placeholders do not score.
///
/// ```
/// use cribbage_combos::{CountAs, Hand, ParsedCards, Suits};
///
/// let ParsedCards { cards, suits } = "2 4 8 J K".parse()?;
/// assert_eq!(suits, Suits::Unknown);
/// let show = Hand::try_from(&cards[..4])?.show(Some(cards[4]), CountAs::Hand)?;
/// assert_eq!(show.with_suits(suits).total(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ParsedCards {
    /// The cards, in the order written.
    pub cards: Cards,
    /// Whether the text gave their suits.
    pub suits: Suits,
}

impl FromStr for ParsedCards {
    type Err = ParseCardsError;

    fn from_str(text: &str) -> Result<Self, ParseCardsError> {
        if let Ok(cards) = text.parse() {
            return Ok(Self { cards, suits: Suits::Known });
        }
        let mut parser = CardParser::default();
        let mut cards = Vec::new();
        for word in split_words(text) {
            cards.extend(parser.parse_word(word)?);
        }
        Ok(Self { cards: Cards(cards), suits: parser.suits() })
    }
}

/// Splits `text` at the separators of a list, and at hyphens.
pub(crate) fn split_words(text: &str) -> impl Iterator<Item = &str> {
    text::words(text).flat_map(|word| word.split(['-', '－', '‐', '‑', '–', '—'])).filter(|word| !word.is_empty())
}

/// Parses consecutive words, and checks that either all of them or none of them have suits.
#[derive(Default)]
pub(crate) struct CardParser<'a> {
    word_with_suits: Option<&'a str>,
    word_without_suits: Option<&'a str>,
    rank_counts: [usize; RANK_COUNT],
}

impl<'a> CardParser<'a> {
    pub(crate) fn suits(&self) -> Suits {
        if self.word_without_suits.is_some() { Suits::Unknown } else { Suits::Known }
    }

    pub(crate) fn parse_word(&mut self, word: &'a str) -> Result<Cards, ParseCardsError> {
        let cards = match word.parse() {
            Ok(cards) => {
                self.word_with_suits = Some(word);
                cards
            }
            Err(error) => {
                self.word_without_suits = Some(word);
                parse_ranks(word)
                    .ok_or(error)?
                    .into_iter()
                    .map(|rank| self.assign_suit(rank))
                    .collect::<Result<_, _>>()?
            }
        };
        match self.word_with_suits.zip(self.word_without_suits) {
            Some((with, without)) => {
                Err(ParseCardsError::MixedSuits { with_suits: with.into(), without_suits: without.into() })
            }
            None => Ok(cards),
        }
    }

    fn assign_suit(&mut self, rank: Rank) -> Result<Card, ParseCardsError> {
        let rank_count = &mut self.rank_counts[rank as usize];
        let suit = *Suit::ALL.get(*rank_count).ok_or(ParseCardsError::TooManyOfRank(rank))?;
        *rank_count += 1;
        Ok(Card::new(rank, suit))
    }
}

fn parse_ranks(word: &str) -> Option<Vec<Rank>> {
    text::fold(word).replace("10", "T").chars().map(Rank::from_letter).collect()
}

/// The error of parsing [`ParsedCards`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCardsError {
    /// A word is neither cards nor ranks.
    #[error(transparent)]
    Card(#[from] ParseCardError),
    /// Some cards have suits and others do not.
    #[error(
        "{} has a suit but {} does not: give every card a suit, or none",
        Quoted(.with_suits),
        Quoted(.without_suits)
    )]
    MixedSuits {
        /// A word with suits.
        with_suits: String,
        /// A word of ranks alone.
        without_suits: String,
    },
    /// A rank appears more than four times.
    #[error("rank {} appears more than 4 times, but the pack has only 4 cards of each rank", .0.letter())]
    TooManyOfRank(Rank),
}
