//! The decks that games use, and the values of `--deck`.

use std::collections::BTreeMap;

use deck_audit::MAX_ITEMS;
use itertools::Itertools;
use mahjong_tiles::{Preset, Tile};
use poker_cards::{Card, CardSet, Pack, Rank};

use crate::deck::{DeckSpec, Item};
use crate::notation::Notation;

/// The number of occurrences of each item in a log.
pub(super) type ItemCounts<'a> = BTreeMap<&'a Item, u64>;

fn collect_cards(notation: Notation, cards: impl IntoIterator<Item = Card>) -> DeckSpec {
    let convert = |card: Card| card.rank().filter(|_| notation == Notation::Ranks).map_or(Item::Card(card), Item::Rank);
    cards.into_iter().map(convert).collect()
}

fn collect_tiles(tiles: &[Tile]) -> DeckSpec {
    tiles.iter().copied().map(Item::Tile).collect()
}

/// Lists the known decks in `notation`, each with its name if it has one.
pub(super) fn list_known_decks(notation: Notation) -> Vec<(Option<String>, DeckSpec)> {
    if notation == Notation::Tiles {
        let presets = [Preset::Sichuan, Preset::Sanma, Preset::Riichi, Preset::Mcr];
        let decks = presets.map(|preset| (Some(preset.to_string()), collect_tiles(preset.rules().tiles())));
        let with_red_dragons = collect_tiles(&[Preset::Sichuan.rules().tiles(), &[Tile::RED; 4]].concat());
        decks.into_iter().chain([(None, with_red_dragons)]).collect()
    } else if notation.is_named() {
        let packs = [Pack::Euchre, Pack::Piquet, Pack::Short, Pack::Standard, Pack::Jokers];
        let decks = packs.map(|pack| (Some(pack.to_string()), collect_cards(notation, pack.cards())));
        let ten_to_ace = Pack::Euchre.cards().iter().filter(|card| card.rank() != Some(Rank::Nine));
        decks.into_iter().chain([(None, collect_cards(notation, ten_to_ace))]).collect()
    } else {
        Vec::new()
    }
}

/// Lists the known decks that contain every item of `counts`.
fn list_fitting_decks(notation: Notation, counts: &ItemCounts<'_>) -> impl Iterator<Item = DeckSpec> {
    let decks = list_known_decks(notation).into_iter().map(|(_, deck)| deck);
    decks.filter(|deck| counts.keys().all(|item| deck.find_kind(item).is_some()))
}

/// Returns the smallest known deck that contains every item of `counts`.
pub(super) fn find_known_deck(notation: Notation, counts: &ItemCounts<'_>) -> Option<DeckSpec> {
    let (Some(&&Item::Number(lowest)), Some(&&Item::Number(highest))) =
        (counts.keys().next(), counts.keys().next_back())
    else {
        return list_fitting_decks(notation, counts).min_by_key(DeckSpec::size);
    };
    // Blackjack values count the ace as 1 or 11, and four ranks as 10.
    let ten_count = counts.get(&Item::Number(10)).copied().unwrap_or(0);
    if matches!((lowest, highest), (1, 10) | (2, 11)) && 5 * ten_count > counts.values().sum() {
        return Some((lowest..=highest).chain([10; 3]).map(Item::Number).collect::<DeckSpec>().repeat(4));
    }
    let numbers = match (lowest.min(1), highest) {
        // A run of 51 numbers is a standard pack that lacks one card.
        (0, 50) | (1, 51) => 0..=51,
        (first, _) => first..=highest,
    };
    (highest as usize <= MAX_ITEMS).then(|| numbers.map(Item::Number).collect())
}

/// Formats `deck` as a value of `--deck`.
pub(super) fn format_deck(notation: Notation, deck: &DeckSpec) -> String {
    let to_plain = |item: &Item| if let Item::Tile(tile) = item { Item::Tile(tile.plain()) } else { item.clone() };
    let plain_deck: DeckSpec = deck.iter().map(to_plain).collect();
    let name =
        list_known_decks(notation).into_iter().find(|(_, known)| *known == plain_deck).and_then(|(name, _)| name);
    let is_range = |first: u32, last: u32| deck.iter().cloned().eq((first..=last).map(Item::Number));
    name.unwrap_or_else(|| match deck.items[..] {
        [Item::Number(first), .., Item::Number(last)] if is_range(first, last) => format!("{first}-{last}"),
        _ => deck.iter().join(if notation == Notation::Phrases { "," } else { " " }),
    })
}

/// Parses `text` as a value of `--deck`. If it is only a size, `counts` determines the items.
pub(super) fn parse_deck(text: &str, notation: Notation, counts: &ItemCounts<'_>) -> Option<DeckSpec> {
    let pack = text.parse().ok().map(Pack::cards);
    let size = text.parse().ok().or(pack.map(CardSet::len)).filter(|size| (2..=MAX_ITEMS).contains(size));
    let named_deck = match notation {
        Notation::Cards | Notation::Ranks | Notation::HandClasses => pack.map(|cards| collect_cards(notation, cards)),
        Notation::Tiles => match text.parse::<Preset>() {
            Ok(preset) => Some(collect_tiles(preset.rules().tiles())),
            Err(_) => list_fitting_decks(notation, counts).find(|deck| Some(deck.size()) == size),
        },
        Notation::Numbers => {
            let parse_range = |(first, last): (&str, &str)| Some(first.parse().ok()?..=last.parse().ok()?);
            let has_number = |number| counts.contains_key(&Item::Number(number));
            let create_range = |size| if has_number(size) && !has_number(0) { 1..=size } else { 0..=size - 1 };
            let range = text.split_once('-').and_then(parse_range).or(size.map(|size| create_range(size as u32)));
            range.map(|range| range.take(MAX_ITEMS + 1).map(Item::Number).collect())
        }
        Notation::Words | Notation::Phrases => size.map(|size| {
            let unseen_items = (1..).map(|number| Item::Label(format!("unseen-{number}")));
            counts.keys().copied().cloned().chain(unseen_items).take(size).collect()
        }),
    };
    let list_notation = if notation == Notation::HandClasses { Notation::Cards } else { notation };
    let parse_list = || list_notation.parse_cell(text).filter(|items| size.is_none() && items.len() > 1);
    named_deck.or_else(|| parse_list().map(DeckSpec::from_iter))
}

/// Adapts a deck to the variants that logs show: replaced flowers, red fives, jokers without a colour, and card values.
pub(super) fn adapt_deck(deck: &DeckSpec, counts: &ItemCounts<'_>, drops_flowers: bool) -> DeckSpec {
    let mut items = deck.iter().filter(|item| !(drops_flowers && item.is_flower())).cloned().collect_vec();
    let is_red = |item: &Item| matches!(item, Item::Tile(tile) if tile.is_red());
    if counts.keys().copied().any(is_red) && !items.iter().any(is_red) {
        for red_five in mahjong_tiles::Suit::ALL.map(Tile::red_five) {
            let plain_five = items.iter_mut().find(|item| **item == Item::Tile(red_five.plain()));
            plain_five.into_iter().for_each(|item| *item = Item::Tile(red_five));
        }
    }

    // Some logs use one label for several kinds, so its count is the sum of theirs.
    let get_count = |item: &Item| counts.get(item).copied().unwrap_or(0) as f64;
    let mean_count = counts.values().sum::<u64>() as f64 / deck.size() as f64;
    let jokers = [Card::BLACK_JOKER, Card::RED_JOKER].map(Item::Card);
    let tens = [Rank::Ten, Rank::Jack, Rank::Queen, Rank::King].map(Item::Rank);
    for (kinds, min_count) in [(&jokers[..], 1.5 * mean_count.max(4.0)), (&tens, 10.0 * mean_count)] {
        let shown_kind = kinds.iter().filter(|kind| get_count(kind) > 0.0).exactly_one().ok();
        if let Some(shown_kind) = shown_kind.filter(|kind| get_count(kind) > min_count) {
            items.iter_mut().filter(|item| kinds.contains(item)).for_each(|item| *item = shown_kind.clone());
        }
    }
    items.into_iter().collect()
}
