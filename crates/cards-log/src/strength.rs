//! The strength of each seat's hand, by the measures that the players of each game use.

use deck_audit::{Audit, DealError, HandScore, Layout};
use deck_core::{Pcg64Dxsm, SeedableRng, partial_shuffle, shuffle};
use deck_display::{Language, Phrase};
use itertools::Itertools;
use mahjong_tiles::{Analyzer, Preset, Tile};
use poker_cards::{CardSet, HandRank, Rank, Rules};

use crate::deck::Item;
use crate::game::{GameSpec, Role};
use crate::translations as phrases;

/// The maximum size of a hand whose strength is scored.
const MAX_SCORED_SIZE: usize = 64;

/// A measure of a hand. Any measure gives an exact test, so the choice affects only which flaws are detected.
#[derive(Clone, Debug)]
enum Measure {
    Showdown(Rules),
    /// Pairs and then high ranks, without the board.
    StartingHand,
    HighCardPoints,
    Bombs,
    CribbagePoints,
    Shanten(Box<Analyzer>),
    /// Red fives and then honours.
    ValueTiles,
    /// The sum of the kinds, for decks that have no ranks.
    CardTotal,
}

impl Measure {
    fn name(&self) -> Phrase {
        match self {
            Self::Showdown(_) => phrases::SHOWDOWN_HAND,
            Self::StartingHand => phrases::STARTING_HAND,
            Self::HighCardPoints => phrases::HIGH_CARD_POINTS,
            Self::Bombs => phrases::BOMBS,
            Self::CribbagePoints => phrases::CRIBBAGE_POINTS,
            Self::Shanten(_) => phrases::SHANTEN,
            Self::ValueTiles => phrases::VALUE_TILES,
            Self::CardTotal => phrases::CARD_TOTAL,
        }
    }

    fn select(game: &GameSpec, hand_size: usize, board_size: usize) -> Vec<Self> {
        let deck = &game.deck;
        let is_single_pack = deck.kinds().all(|(item, copies)| matches!(item, Item::Card(_)) && copies == 1);
        let holdem =
            if deck.items.iter().any(|item| item.rank() == Some(Rank::Two)) { Rules::Holdem } else { Rules::Short };
        let create_shanten = |preset| vec![Self::Shanten(Box::new(Analyzer::from(preset))), Self::ValueTiles];
        match (deck.items.last(), hand_size, board_size) {
            (Some(Item::Tile(_)), 16 | 17, _) => create_shanten(Preset::Taiwan),
            (Some(Item::Tile(tile)), 13 | 14, _) if tile.suit().is_some() => {
                vec![Self::Shanten(Box::new(Preset::Sichuan.into()))]
            }
            (Some(Item::Tile(_)), 13 | 14, _) => create_shanten(Preset::Riichi),
            (None | Some(Item::Tile(_) | Item::Number(_) | Item::Label(_)), ..) => vec![Self::CardTotal],
            (_, 2, 3..=5) if is_single_pack => vec![Self::Showdown(holdem), Self::StartingHand],
            (_, 4..=6, 3..=5) if is_single_pack => vec![Self::Showdown(Rules::Omaha), Self::StartingHand],
            (_, 4..=6, 1) if is_single_pack => vec![Self::CribbagePoints],
            (_, 5 | 6, _) if is_single_pack => vec![Self::Showdown(holdem), Self::CribbagePoints],
            (_, 7, _) if is_single_pack => vec![Self::Showdown(holdem)],
            (_, ..=7, _) => vec![Self::StartingHand],
            (_, ..=15, _) => vec![Self::HighCardPoints, Self::Bombs],
            _ => vec![Self::Bombs],
        }
    }

    /// Scores `hand`; higher is better. A hand that the measure rejects, such as one with a flower, scores lowest.
    fn score(&self, items: &[Item], hand: &[u16], board: CardSet) -> (Option<HandRank>, i64) {
        let hand_items = || hand.iter().map(|&kind| &items[usize::from(kind)]);
        let tiles = || hand_items().filter_map(|item| if let Item::Tile(tile) = item { Some(*tile) } else { None });
        // Twos are 0, aces are 12, and jokers are 13.
        let ranks = || hand_items().map(|item| item.rank().map_or(13, |rank| usize::from(rank.ace_high())));
        let count_ranks = || {
            let mut counts = [0_i64; 14];
            ranks().for_each(|rank| counts[rank] += 1);
            counts
        };
        let points = match self {
            Self::Showdown(rules) => {
                let board = if hand.len() + board.len() > 7 && *rules != Rules::Omaha { CardSet::EMPTY } else { board };
                return (rules.rank(collect_cards(hand_items()), board).ok(), 0);
            }
            Self::StartingHand => {
                // Each rank has a 3-bit count, above which the pairs are summed.
                ranks().fold(0, |points, rank| points + ((points >> (3 * rank) & 7) << 48) + (1 << (3 * rank)))
            }
            Self::HighCardPoints => count_ranks()[9..].iter().zip(1..).map(|(count, points)| count * points).sum(),
            Self::Bombs => {
                let counts = count_ranks();
                let bomb_count = counts.iter().filter(|&&count| count >= 4).count() as i64 + counts[13] / 2;
                (bomb_count << 16) + 4 * counts[13] + 2 * counts[0] + counts[12]
            }
            Self::CribbagePoints => {
                let cards = collect_cards(hand_items()).iter().collect_vec();
                let keeps =
                    cards.into_iter().array_combinations().filter_map(|keep| cribbage_combos::Hand::new(keep).ok());
                let count_as = cribbage_combos::CountAs::Hand;
                let starter = board.iter().next();
                let points =
                    keeps.map(|keep| starter.map_or(Ok(keep.points(count_as)), |card| keep.score(card, count_as)));
                points.flatten().max().map_or(0, i64::from)
            }
            Self::Shanten(analyzer) => {
                let mut counts = [0; 34];
                tiles().filter_map(Tile::to_index34).for_each(|index| counts[usize::from(index)] += 1);
                analyzer.hand_from_counts(&counts).map_or(0, |hand| 16 - i64::from(hand.shanten()))
            }
            Self::ValueTiles => tiles().map(|tile| 32 * i64::from(tile.is_red()) + i64::from(tile.is_honour())).sum(),
            Self::CardTotal => hand.iter().copied().map(i64::from).sum(),
        };
        (None, points)
    }
}

fn collect_cards<'a>(items: impl Iterator<Item = &'a Item>) -> CardSet {
    items.fold(
        CardSet::EMPTY,
        |cards, item| if let Item::Card(card) = item { cards | CardSet::of(*card) } else { cards },
    )
}

/// Records the deals of one game in an [`Audit`], together with the strength of each seat's hand.
#[derive(Clone, Debug)]
pub struct Scorer {
    game: GameSpec,
    measures: Vec<Measure>,
    /// The number of items scored in each seat. Longer hands are truncated, so that all hands are exchangeable.
    hand_size: usize,
    board_size: usize,
    rng: Pcg64Dxsm,
    board: CardSet,
    seat_indices: Vec<usize>,
    seat_kinds: Vec<u16>,
    strengths: Vec<(Option<HandRank>, i64)>,
}

impl Scorer {
    /// Selects the measures that apply to `game`: the showdown, high-card points, bombs, cribbage points or shanten.
    pub fn new(game: &GameSpec) -> Self {
        let filter_hands = |role| game.hands.iter().filter(move |hand| hand.role == role);
        let hand_size = filter_hands(Role::Seat).map(|hand| hand.min_size).min().unwrap_or(0);
        let board_size = filter_hands(Role::Board).map(|hand| hand.size).sum();
        let has_opponents = filter_hands(Role::Seat).chain(filter_hands(Role::Random)).count() > 1
            && (1..=MAX_SCORED_SIZE).contains(&hand_size);
        Self {
            game: game.clone(),
            measures: if has_opponents { Measure::select(game, hand_size, board_size) } else { Vec::new() },
            hand_size,
            board_size,
            rng: Pcg64Dxsm::seed_from_u64(0),
            board: CardSet::EMPTY,
            seat_indices: Vec::new(),
            seat_kinds: Vec::new(),
            strengths: Vec::new(),
        }
    }

    /// Creates the layout to audit, with its strength tests, and with names in `language`.
    pub fn to_layout(&self, language: Language) -> Layout {
        let names = self.measures.iter().map(|measure| measure.name().get(language).to_string());
        let dealer_names = names.clone().map(|name| phrases::BY_DEALER.format(language, &[&name]).to_string());
        names
            .chain(dealer_names.filter(|_| self.game.has_moving_dealer))
            .fold(self.game.to_layout(language), Layout::strength)
    }

    /// Records one deal in `audit`, whose layout comes from [`to_layout`](Self::to_layout).
    ///
    /// `find_player` returns the name of the player who holds the hand at an index, if it is known.
    ///
    /// # Errors
    /// If `kinds` or `dice` does not fit the layout. The deal is then not recorded.
    pub fn record_deal<'a>(
        &mut self,
        audit: &mut Audit,
        kinds: &[u16],
        dice: &[u8],
        find_player: impl Fn(usize) -> Option<&'a str>,
    ) -> Result<(), DealError> {
        audit.record_with_dice(kinds, dice)?;
        if self.measures.is_empty() {
            return Ok(());
        }
        self.board = self.collect_hands(kinds);
        self.record_scores(audit, 0, find_player)
    }

    /// Records the scores of the latest deal, with the hand at `hand_index` attributed to the player named `dealer`.
    pub(crate) fn record_dealer(
        &mut self,
        audit: &mut Audit,
        hand_index: usize,
        dealer: &str,
    ) -> Result<(), DealError> {
        self.record_scores(audit, self.measures.len(), |index| (index == hand_index).then_some(dealer))
    }

    fn record_scores<'a>(
        &mut self,
        audit: &mut Audit,
        first_index: usize,
        find_player: impl Fn(usize) -> Option<&'a str>,
    ) -> Result<(), DealError> {
        let mut scores = Vec::with_capacity(self.seat_indices.len());
        for (measure, measure_index) in self.measures.iter().zip(first_index..) {
            self.strengths.clear();
            let hands = self.seat_kinds.chunks(self.hand_size);
            self.strengths.extend(hands.map(|hand| measure.score(&self.game.deck.items, hand, self.board)));
            scores.clear();
            scores.extend(self.seat_indices.iter().zip(&self.strengths).map(|(&index, &(rank, points))| {
                // `HandRank` has no integer value, so a showdown scores the number of hands beaten.
                let beaten_count = self.strengths.iter().filter(|other| other.0 < rank).count();
                let score = HandScore::new(index, points + beaten_count as i64);
                if let Some(player) = find_player(index) { score.with_player(player) } else { score }
            }));
            audit.record_scores(measure_index, &scores)?;
        }
        Ok(())
    }

    /// Fills `seat_indices` and `seat_kinds` with the hands that `kinds` shows, and returns the board.
    fn collect_hands(&mut self, kinds: &[u16]) -> CardSet {
        let items = &self.game.deck.items;
        let to_cards = |kinds: &[u16]| collect_cards(kinds.iter().filter_map(|&kind| items.get(usize::from(kind))));
        let mut board = CardSet::EMPTY;
        let mut remaining_kinds = kinds;
        let mut random_hand_index = None;
        self.seat_indices.clear();
        self.seat_kinds.clear();
        for (index, hand) in self.game.hands.iter().enumerate() {
            let (hand_kinds, suffix) = remaining_kinds.split_at(hand.size.min(remaining_kinds.len()));
            remaining_kinds = suffix;
            let start = self.seat_kinds.len();
            match hand.role {
                Role::Board => board = board | to_cards(hand_kinds),
                Role::Seat => {
                    self.seat_kinds.extend(hand_kinds.iter().take_while(|&&kind| usize::from(kind) < items.len()));
                }
                Role::Stock => {}
                Role::Random => random_hand_index = Some(index),
            }
            let shown_count = self.seat_kinds.len() - start;
            if hand.is_sorted && shown_count > self.hand_size {
                shuffle(&mut self.seat_kinds[start..], &mut self.rng);
            }
            let is_scored = shown_count >= self.hand_size;
            self.seat_kinds.truncate(if is_scored { start + self.hand_size } else { start });
            self.seat_indices.extend(is_scored.then_some(index));
        }
        // Whether a street is dealt depends on the hands, so a short board is completed from the unseen cards.
        let is_board_used = matches!(self.measures[0], Measure::Showdown(_) | Measure::CribbagePoints);
        let missing_count = if is_board_used { self.board_size.saturating_sub(board.len()) } else { 0 };
        let random_count = missing_count + random_hand_index.map_or(0, |_| self.hand_size);
        if random_count > 0 {
            let mut copies = self.game.deck.copies.clone();
            kinds.iter().for_each(|&kind| {
                copies.get_mut(usize::from(kind)).into_iter().for_each(|count| *count = count.saturating_sub(1));
            });
            let mut unseen =
                copies.into_iter().zip(0..).flat_map(|(count, kind)| std::iter::repeat_n(kind, count)).collect_vec();
            if partial_shuffle(&mut unseen, random_count, &mut self.rng).is_ok() {
                board = board | to_cards(&unseen[..missing_count]);
                self.seat_kinds.extend(&unseen[missing_count..random_count]);
                self.seat_indices.extend(random_hand_index);
            }
        }
        board
    }
}
