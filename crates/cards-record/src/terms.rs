//! The terms of a game: everything but the seed that determines its records.

use cribbage_combos::Players;
use deck_core::{Deals, Shuffler, Shuffles};
use deck_display::Language;
use deck_display::text::Quoted;
use poker_cards::{Card, Rules, Shoe, Variant};

use crate::translations as tr;

/// A game and its options. It serializes as the keys that a record has for them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "a game has one value, and `Shoe` is `Copy`")]
pub enum Terms {
    /// A plain shuffle.
    Shuffle {
        /// The cards to shuffle.
        shoe: Shoe,
        /// The number of cards to take from the top, if not all.
        take: Option<usize>,
    },
    /// A deal of poker or Dou Dizhu.
    Poker {
        /// The game.
        variant: Variant,
        /// The number of players.
        player_count: usize,
        /// The size of each hand, usually [`Variant::hand_len`].
        hand_len: usize,
        /// The rules of the showdown, if the records include one. They do not change the deal.
        ranking: Option<Rules>,
    },
    /// A deal of cribbage.
    Cribbage {
        /// The number of players.
        players: Players,
    },
    /// A deal of mahjong.
    Mahjong {
        /// A preset's rules, or house rules.
        rules: Box<mahjong_tiles::Rules>,
        /// The dealer's seat, from 0.
        dealer: usize,
    },
}

/// The terms cannot be dealt.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TermsError {
    /// The `game` key names no game of this release.
    #[error("unknown game {}", Quoted(.0))]
    UnknownGame(String),
    /// A key that the game requires is absent.
    #[error("the key `{0}` is missing")]
    MissingKey(&'static str),
    /// A key has an invalid value.
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    /// The showdown's rules are those of another game.
    #[error("the ranking does not apply to {}", .0.name())]
    Ranking(Variant),
    /// The shoe is empty or too large.
    #[error(transparent)]
    Shoe(#[from] poker_cards::ShoeError),
    /// `take` exceeds the size of the shoe.
    #[error(transparent)]
    Take(#[from] deck_core::OutOfItems),
    /// The poker game does not have this number of players.
    #[error(transparent)]
    Players(#[from] poker_cards::PlayersError),
    /// The poker game does not have hands of this size.
    #[error(transparent)]
    Table(#[from] poker_cards::TableError),
    /// Cribbage does not have this number of players.
    #[error(transparent)]
    CribbagePlayers(#[from] cribbage_combos::PlayersError),
    /// The mahjong table does not have the dealer's seat.
    #[error(transparent)]
    Dealer(#[from] mahjong_tiles::SeatError),
}

/// A seat is not at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeatError {
    /// The seat is outside `1..=seat_count`.
    #[error("there is no seat {seat}: seats are numbered from 1 to {seat_count}")]
    OutOfRange {
        /// The seat.
        seat: usize,
        /// The number of seats.
        seat_count: usize,
    },
    /// The terms are those of a plain shuffle.
    #[error("a plain shuffle has no seats")]
    NoSeats,
}

/// The numbered deals of one game.
pub enum DealSource {
    Shuffle(Shuffles<Card>),
    Poker(Deals<poker_cards::Table>, Option<Rules>),
    Cribbage(Deals<cribbage_combos::Table>),
    Mahjong(Box<Deals<mahjong_tiles::Table>>),
}

impl Terms {
    /// Returns the terms of `variant` with its usual hands and, if `has_showdown`, its usual ranking.
    pub fn poker(variant: Variant, player_count: usize, has_showdown: bool) -> Self {
        let ranking = Rules::of(variant).filter(|_| has_showdown);
        Self::Poker { variant, player_count, hand_len: variant.hand_len(), ranking }
    }

    /// Returns the number of seats, or `None` for a plain shuffle.
    pub fn seat_count(&self) -> Option<usize> {
        match self {
            Self::Shuffle { .. } => None,
            Self::Poker { player_count, .. } => Some(*player_count),
            Self::Cribbage { players } => Some(players.count()),
            Self::Mahjong { rules, .. } => Some(rules.players()),
        }
    }

    /// Checks that the table has `seat`, which is numbered from 1.
    ///
    /// # Errors
    ///
    /// Returns the error that [`Record::seat_view`](crate::Record::seat_view) would.
    pub fn check_seat(&self, seat: usize) -> Result<(), SeatError> {
        let seat_count = self.seat_count().ok_or(SeatError::NoSeats)?;
        if (1..=seat_count).contains(&seat) { Ok(()) } else { Err(SeatError::OutOfRange { seat, seat_count }) }
    }

    /// Returns the title of deal `number`, such as "Omaha, 6 players: deal 0".
    pub fn describe_deal(&self, number: u64, language: Language) -> String {
        tr::DEAL_TITLE.format(language, &[&self.describe(language), &number]).to_string()
    }

    /// Describes the game and its options in one line, such as "Omaha, 6 players". The ranking is not included.
    pub fn describe(&self, language: Language) -> String {
        let describe_players = |count: usize| tr::PLAYERS.format_count(tr::PLAYER, language, count).to_string();
        let mut parts = Vec::new();
        match self {
            Self::Shuffle { shoe, take } => {
                let phrase = if shoe.copies() == 1 { tr::SHUFFLE_OF_DECK } else { tr::SHUFFLE_OF_DECKS };
                parts.push(phrase.format(language, &[&describe_deck(*shoe, language), &shoe.copies()]).to_string());
                parts.extend(take.map(|take| tr::TOP.format(language, &[&take]).to_string()));
            }
            Self::Poker { variant, player_count, hand_len, .. } => {
                parts.push(variant.local_name(language).into());
                if *hand_len != variant.hand_len() {
                    parts.push(tr::HOLE_CARDS.format(language, &[hand_len]).to_string());
                }
                parts.push(describe_players(*player_count));
            }
            Self::Cribbage { players } => {
                parts.extend([tr::CRIBBAGE.get(language).into(), describe_players(players.count())]);
            }
            Self::Mahjong { rules, dealer } => {
                let dealer = mahjong_tiles::seat_name(*dealer, language);
                parts.push(
                    mahjong_tiles::translations::DEAL_TITLE
                        .format(language, &[&rules.title(language), &dealer])
                        .to_string(),
                );
            }
        }
        parts.join(tr::SEPARATOR.get(language))
    }

    pub(crate) fn validate(&self) -> Result<(), TermsError> {
        self.create_source(&Shuffler::new(&0.into())).map(drop)
    }

    pub(crate) fn create_source(&self, shuffler: &Shuffler) -> Result<DealSource, TermsError> {
        Ok(match *self {
            Self::Shuffle { shoe, take: None } => DealSource::Shuffle(shoe.shuffles(shuffler)),
            Self::Shuffle { shoe, take: Some(take) } => DealSource::Shuffle(shoe.shuffles(shuffler).top(take)?),
            Self::Poker { variant, player_count, hand_len, ranking } => {
                if ranking.is_some_and(|rules| !rules.applies_to(variant)) {
                    return Err(TermsError::Ranking(variant));
                }
                let table = poker_cards::Table::new(variant, player_count)?.with_hole_cards(hand_len)?;
                DealSource::Poker(table.deals(shuffler), ranking)
            }
            Self::Cribbage { players } => DealSource::Cribbage(cribbage_combos::Table::new(players).deals(shuffler)),
            Self::Mahjong { ref rules, dealer } => {
                DealSource::Mahjong(Box::new(mahjong_tiles::Table::new((**rules).clone(), dealer)?.deals(shuffler)))
            }
        })
    }
}

fn describe_deck(shoe: Shoe, language: Language) -> String {
    if language == Language::English && !shoe.is_custom() {
        return shoe.pack().to_string();
    }
    tr::DECK_SIZE.format(language, &[&list_deck(shoe).len()]).to_string()
}

/// Returns the cards of one copy in `shoe`.
pub fn list_deck(shoe: Shoe) -> Vec<Card> {
    let mut cards = shoe.cards().0;
    cards.truncate(cards.len() / shoe.copies());
    cards
}
