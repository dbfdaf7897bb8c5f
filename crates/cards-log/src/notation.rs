//! The notations in which logs write cards.

use deck_display::Language;
use deck_display::text::fold;
use itertools::Itertools;
use mahjong_tiles::Tiles;
use poker_cards::{Card, Cards, Rank, Suit};

use crate::deck::Item;

/// The characters that start one suit of a bridge hand, as in `♠ AKQ` or `S:AKQ`.
pub(crate) const SUIT_MARKS: [char; 8] = ['♠', '♥', '♦', '♣', 'S', 'H', 'D', 'C'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Cards,
    Tiles,
    /// Cards without suits, such as `A 10 5` or `3345TJ2BR`.
    Ranks,
    /// `AKs`, `72o` and `TT`. Each is read as two cards with arbitrary suits.
    HandClasses,
    Numbers,
    /// Any labels without spaces.
    Words,
    /// Any labels, with spaces.
    Phrases,
}

impl Notation {
    /// Returns whether the syntax of a word alone identifies it as a card.
    pub(crate) fn is_named(self) -> bool {
        self != Self::Numbers && !self.is_arbitrary()
    }

    /// Returns whether any word can be a card.
    pub(crate) fn is_arbitrary(self) -> bool {
        matches!(self, Self::Words | Self::Phrases)
    }

    /// Parses `word`, which may contain several items, as `AsKd` does.
    pub(crate) fn parse_word(self, word: &str) -> Option<Vec<Item>> {
        let word = &*fold(word);
        let items = match self {
            Self::Cards => parse_cards(word)?.into_iter().map(Item::Card).collect(),
            Self::Tiles => parse_tiles(word)?.into_iter().map(Item::Tile).collect(),
            Self::Ranks => parse_ranks(word)?,
            Self::HandClasses => parse_hand_class(word)?.map(Item::Card).into(),
            Self::Numbers => parse_numbers(word)?,
            Self::Words | Self::Phrases => vec![parse_label(word)?],
        };
        (!items.is_empty()).then_some(items)
    }
}

/// Returns whether `word` denotes an empty cell or a void.
pub(crate) fn is_placeholder(word: &str) -> bool {
    let holding = word.strip_prefix(SUIT_MARKS).filter(|holding| !holding.is_empty() || !word.is_ascii());
    let symbols = holding.map_or(word, |holding| holding.trim_start_matches([' ', ':']));
    symbols.chars().all(|c| matches!(c, '-' | '–' | '—' | '.' | '。'))
        || ["n/a", "na", "nan", "null", "none"].iter().any(|text| word.eq_ignore_ascii_case(text))
}

/// Returns whether `word` denotes cards that were dealt but not shown.
pub(crate) fn is_hidden(word: &str) -> bool {
    const WORDS: [&str; 7] = ["xx", "xxxx", "hidden", "muck", "mucked", "fold", "folded"];
    word.bytes().all(|byte| matches!(byte, b'?' | b'*')) || WORDS.iter().any(|text| word.eq_ignore_ascii_case(text))
}

/// Returns whether `word` is an integer, as in `12`, `#12` or `12.`.
pub(crate) fn is_number(word: &str) -> bool {
    word.trim_matches(['#', '.']).parse::<u64>().is_ok()
}

pub(crate) fn parse_rank(word: &str) -> Option<Rank> {
    if let Ok(number) = word.parse::<usize>() {
        // Programs number the ranks 0 to 12, 1 to 13 or 2 to 14.
        return (number <= 14).then(|| Rank::ALL[(number + 12) % 13]);
    }
    let letter = word.chars().exactly_one().ok().and_then(Rank::from_letter);
    letter.or_else(|| Rank::ALL.into_iter().find(|rank| word.eq_ignore_ascii_case(rank.name())))
}

pub(crate) fn parse_suit(word: &str) -> Option<Suit> {
    let singular = word.trim_end_matches(['s', 'S']);
    let has_name = |suit: &Suit| suit.name(Language::English).trim_end_matches('s').eq_ignore_ascii_case(singular);
    Suit::ALL.into_iter().find(has_name).or_else(|| format!("{word}A").parse::<Card>().ok()?.suit())
}

fn parse_cards(word: &str) -> Option<Vec<Card>> {
    let cards = word.parse::<Cards>().ok().map(|cards| cards.0);
    cards.or_else(|| Some(vec![parse_long_name(word)?])).or_else(|| parse_bridge_hand(word))
}

/// Parses `Ace of Spades`, `SPADE_10`, `spade10`, `A, s` or `red joker`. A joker without a colour is the black joker.
pub(crate) fn parse_long_name(name: &str) -> Option<Card> {
    let name = name.to_lowercase();
    let words = name.split([' ', '_', '-', '.', ',', '=', '"', '\'']);
    let mut words = words.filter(|word| !matches!(*word, "" | "rank" | "value" | "suit")).collect_vec();
    if let [word] = words[..] {
        let starts_with_digit = word.starts_with(|c: char| c.is_ascii_digit());
        if let Some(index) = word.find(|c: char| c.is_ascii_digit() != starts_with_digit) {
            words = vec![&word[..index], &word[index..]];
        }
    }
    let parse_card = |rank, suit| Some(Card::new(parse_rank(rank)?, parse_suit(suit)?));
    match words[..] {
        ["joker" | "jk" | "jo"] | ["black" | "small" | "little", "joker"] | ["joker", "of", ..] => {
            Some(Card::BLACK_JOKER)
        }
        ["red" | "big", "joker"] => Some(Card::RED_JOKER),
        [rank, "of", suit @ ("0" | "1" | "2" | "3" | "4")] => {
            Some(Card::new(parse_rank(rank)?, Suit::ALL[suit.parse::<usize>().ok()? % 4]))
        }
        [rank, "of", suit] => parse_card(rank, suit),
        [first, second] if first != "0" && second != "0" => {
            parse_card(first, second).or_else(|| parse_card(second, first))
        }
        _ => None,
    }
}

/// Parses `AKQ.JT9..8765432`, which lists spades, hearts, diamonds and clubs, or `SAKQHJT9`, `S:AKQ` or `♠AKQ`.
fn parse_bridge_hand(hand: &str) -> Option<Vec<Card>> {
    let is_dotted = hand.matches('.').count() == 3;
    let mut suits = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs].into_iter();
    let mut suit = suits.next().filter(|_| is_dotted);
    let mut cards = Vec::new();
    for c in hand.replace("10", "T").chars().filter(|c| !matches!(c, '-' | ' ' | ':')) {
        match Rank::from_letter(c) {
            _ if c.is_lowercase() => return None,
            Some(rank) => cards.push(Card::new(rank, suit?)),
            None if is_dotted => suit = Some(suits.next().filter(|_| c == '.')?),
            None => suit = Some(parse_suit(c.encode_utf8(&mut [0; 4]))?),
        }
    }
    cards.iter().all_unique().then_some(cards)
}

fn parse_tiles(word: &str) -> Option<Tiles> {
    // The letters of the honours also spell words, such as "Seen".
    let is_prose = word.len() > 1 && is_alphabetic(word) && word.contains(char::is_lowercase);
    if is_prose { None } else { word.parse().ok() }
}

fn parse_ranks(word: &str) -> Option<Vec<Item>> {
    if let Some(joker) = word.parse::<Card>().ok().filter(|card| card.is_joker()) {
        return Some(vec![Item::Card(joker)]);
    }
    if let Some(rank) = parse_rank(word).filter(|_| is_alphabetic(word)) {
        return Some(vec![Item::Rank(rank)]);
    }
    let parse_char = |c| match c {
        'B' | 'X' => Some(Item::Card(Card::BLACK_JOKER)),
        'R' | 'D' => Some(Item::Card(Card::RED_JOKER)),
        _ => Rank::from_letter(c).filter(|_| !c.is_lowercase()).map(Item::Rank),
    };
    word.replace("10", "T").replace("小王", "B").replace("大王", "R").chars().map(parse_char).collect()
}

fn parse_hand_class(word: &str) -> Option<[Card; 2]> {
    let word = word.replace("10", "T").to_ascii_lowercase();
    let mut chars = word.chars();
    let ranks = [Rank::from_letter(chars.next()?)?, Rank::from_letter(chars.next()?)?];
    let second_suit = match (chars.as_str(), ranks[0] == ranks[1]) {
        ("s", false) => Suit::Hearts,
        ("o", _) | ("", true) => Suit::Spades,
        _ => return None,
    };
    Some([Card::new(ranks[0], Suit::Hearts), Card::new(ranks[1], second_suit)])
}

/// Parses `7`, `7.0` or `3-7-21-40`. Three numbers joined by hyphens are a date.
fn parse_numbers(word: &str) -> Option<Vec<Item>> {
    let parse_number = |text: &str| {
        let (digits, fraction) = text.split_once('.').unwrap_or((text, ""));
        digits.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0')).map(Item::Number)
    };
    let is_list = word.matches('-').count() > 2;
    if is_list { word.split('-').map(parse_number).collect() } else { Some(vec![parse_number(word)?]) }
}

fn parse_label(word: &str) -> Option<Item> {
    let is_label = !word.contains(char::REPLACEMENT_CHARACTER) && !is_hidden(word) && !is_placeholder(word);
    is_label.then(|| Item::Label(word.into()))
}

fn is_alphabetic(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_alphabetic())
}
