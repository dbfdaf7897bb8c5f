//! Deals, and audits of logs held in memory.

use cards_log::poker_cards::{Card, Rank, Seed, Suit, shuffle};
use cards_log::{
    AuditOptions, LogError, LogOptions, LogReport, Logs, Problem, UNSEEN, audit_logs, infer_spec, read_deals,
};
use itertools::Itertools;

/// Returns fair shuffle `number` of `deck`.
pub fn shuffle_deck<T>(deck: impl IntoIterator<Item = T>, number: usize) -> Vec<T> {
    let mut items = deck.into_iter().collect_vec();
    shuffle(&mut items, &mut Seed::from(number as u64).rng());
    items
}

pub fn shuffle_cards(number: usize) -> Vec<Card> {
    shuffle_deck(Card::ALL[..52].iter().copied(), number)
}

pub fn format_dealt<T: ToString>(items: &[T]) -> String {
    items.iter().map(T::to_string).join(" ")
}

pub fn format_sorted<T: ToString + Ord>(items: &[T]) -> String {
    items.iter().sorted().map(T::to_string).join(" ")
}

/// Returns the ranks of the spades, hearts, diamonds and clubs in `hand`.
pub fn format_holdings(hand: &[Card]) -> [String; 4] {
    [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs].map(|suit| {
        let cards = hand.iter().filter(|card| card.suit() == Some(suit));
        cards.filter_map(|card| card.rank()).map(Rank::letter).join("")
    })
}

pub fn compute_rank_sum(hand: &[Card]) -> u8 {
    hand.iter().map(|card| card.rank().unwrap().ace_high()).sum()
}

pub fn list_numbers(cards: &[Card]) -> Vec<u8> {
    cards.iter().map(|card| card.index()).collect()
}

/// Formats 200 fair deals after `header`.
pub fn create_log(header: &str, format_deal: impl Fn(usize, &[Card]) -> String) -> String {
    format!("{header}{}\n", (0..200).map(|number| format_deal(number, &shuffle_cards(number))).join("\n"))
}

pub fn audit_with_options(log: impl AsRef<[u8]>, options: &LogOptions) -> Result<LogReport, LogError> {
    let logs = Logs::from_reader(log.as_ref())?;
    let spec = infer_spec(&logs, options)?;
    audit_logs(logs, &spec, AuditOptions::default())
}

pub fn audit_log(log: impl AsRef<[u8]>) -> Result<LogReport, LogError> {
    audit_with_options(log, &LogOptions::default())
}

/// Returns each deal as the names of its items, with `|` between its hands.
#[track_caller]
pub fn read_log(log: impl AsRef<[u8]>) -> Vec<String> {
    let logs = Logs::from_reader(log.as_ref()).unwrap();
    let spec = infer_spec(&logs, &LogOptions::default()).unwrap();
    let names = spec.game().deck.kinds().map(|(item, _)| item.to_string()).collect_vec();
    let mut deals = Vec::new();
    read_deals(logs, &spec, |deal| {
        let mut kinds = deal.kinds.iter();
        let format_hand = |size| {
            kinds.by_ref().take(size).filter(|&&kind| kind != UNSEEN).map(|&kind| &names[usize::from(kind)]).join(" ")
        };
        deals.push(spec.game().hands.iter().map(|hand| hand.size).map(format_hand).join("|"));
    })
    .unwrap();
    deals
}

/// Returns the problem of a log that must get no verdict.
#[track_caller]
pub fn find_problem(log: impl AsRef<[u8]>) -> Problem {
    audit_log(log).unwrap_err().problem
}
