use cribbage_combos::{
    Card, CardError, Hand, Kind, Pegging, PeggingError, PlayError, PlayersError, Rank, Transcript, TranscriptError,
    Turn, value,
};
use itertools::Itertools;
use proptest::prelude::*;

use crate::{create_config, list_pack, parse_card, parse_cards, parse_hand, parse_numbers, parse_rows};

fn score_transcript(text: &str) -> Vec<u8> {
    let transcript: Transcript = text.parse().unwrap();
    transcript.steps().iter().map(|step| step.play.points() + step.go.map_or(0, |go| go.points)).collect()
}

#[test]
fn play_scores_match_brute_force() {
    for [played, expected] in parse_rows(include_str!("data/peg.tsv")) {
        assert_eq!(score_transcript(played), parse_numbers(expected), "{played}");
    }
}

#[test]
fn new_count_resets_the_pile_and_go_scores_once() {
    assert_eq!(score_transcript("Tc Jd Qh go Qs Kh"), [0, 0, 4, 0, 0]);
    assert_eq!(score_transcript("Tc Jd Kh As Ah"), [0, 0, 0, 2, 0]);
    assert_eq!(score_transcript("Tc Jd Kh As GO Ah"), [0, 0, 0, 2, 0]);
    assert_eq!(score_transcript("[Tc, 9d, 9h, go, ｇｏ, 9s]."), [0, 0, 3, 0]);
}

#[test]
fn the_longest_counts_are_scored() {
    assert_eq!(score_transcript("Ah As Ac Ad 2h 2s 2c 2d 3h 3s 3c 3d 4h"), [0, 2, 6, 12, 0, 2, 6, 12, 2, 2, 6, 12, 0]);
    assert_eq!(score_transcript("Ah 3s 5c 7d 2h 4s 6c"), [0, 0, 0, 0, 0, 0, 7]);
    assert_eq!(score_transcript("Qh Ks Ac"), [0, 0, 0]);
}

#[test]
fn invalid_plays_name_the_card() {
    let error = |text: &str| text.parse::<Transcript>().unwrap_err().to_string();
    assert_eq!(error("Tc Jd Qh 2s"), "2s takes the count from 30 to 32, past 31");
    assert_eq!(error("Tc Jd Qh go Jd"), CardError::Repeated(parse_card("Jd")).to_string());
    assert_eq!(error("Tc BJ"), CardError::Joker(Card::BLACK_JOKER).to_string());
}

#[test]
fn go_is_rejected_when_a_legal_play_exists() {
    for (text, expected) in [
        ("go", TranscriptError::PrematureGo { count: 0 }),
        ("2c go 3c", TranscriptError::PrematureGo { count: 2 }),
        ("Tc Jd Ah go", TranscriptError::PrematureGo { count: 21 }),
        ("Tc Jd Qh go Ac", TranscriptError::PlayableAtGo { card: "Ac", count: 30 }),
        ("Tc Jd 5h go Kc 9c Qs go 6d", TranscriptError::PlayableAtGo { card: "6d", count: 25 }),
        ("T J 5 go K 6", TranscriptError::PlayableAtGo { card: "6", count: 25 }),
        ("Tc Jd Qh go Kc Kd 9c go 5s 6s go Ks", TranscriptError::PlayableAtGo { card: "Ks", count: 11 }),
    ] {
        assert_eq!(text.parse::<Transcript>(), Err(expected), "{text}");
    }
}

#[test]
fn go_may_follow_the_last_card_of_a_deal() {
    assert_eq!(score_transcript("Tc Jd Kh go Kc Qd 9c go 3s 6s go"), [0, 0, 1, 0, 0, 1, 0, 1]);
}

#[test]
fn a_round_of_three_with_goes_and_a_last_card() {
    let hands = ["Kh Qh 9h 8h", "Ks 2s As 7s", "6c Tc Jc 9c"].map(parse_hand);
    let mut pegging = Pegging::new(&hands, 2, parse_card("Jd")).unwrap();
    let turns = parse_cards("Kh Ks 6c 2s As Tc Qh 7s Jc 9h 9c 8h").into_iter().map(|card| {
        let turn = pegging.play(pegging.turn().unwrap(), card).unwrap();
        let kinds = turn.play.items().iter().map(|item| item.kind).join("+");
        format!("{} {} {kinds} {:?}", turn.seat, turn.play.count(), turn.goes())
    });
    #[rustfmt::skip]
    assert_eq!(turns.collect_vec(), [
        "0 10  []", "1 20 pair []", "2 26  [0]", "1 28  [2]", "1 29 go []",
        "2 10  []", "0 20  []", "1 27 go [2, 0]",
        "2 10  []", "0 19  []", "2 28 pair+go [0]",
        "0 8 last-card []",
    ]);
    assert_eq!(pegging.points(), [1, 4, 5]);
    assert_eq!(pegging.play(0, parse_card("Kh")), Err(PlayError::Over));
}

#[test]
fn invalid_arguments_are_rejected() {
    let hands = ["Ah 2h 3h 4h", "5h 6h 7h 8h", "8h 9h Th Jh"].map(parse_hand);
    let error = |hands, dealer, starter| Pegging::new(hands, dealer, parse_card(starter)).unwrap_err();
    assert_eq!(error(&hands[..1], 0, "Ks"), PlayersError(1).into());
    assert_eq!(error(&hands[..2], 2, "Ks"), PeggingError::Dealer { dealer: 2, seats: 2 });
    assert_eq!(error(&hands[..2], 0, "2h"), CardError::Repeated(parse_card("2h")).into());
    assert_eq!(error(&hands, 0, "Ks"), CardError::Repeated(parse_card("8h")).into());
}

/// A reference implementation of the play, in which each seat in turn plays a card or passes.
struct ReferencePegging {
    held: Vec<Vec<Card>>,
    pile: Vec<Card>,
    seat: usize,
    points: Vec<u8>,
}

impl ReferencePegging {
    fn count(&self) -> u8 {
        self.pile.iter().copied().map(value).sum()
    }

    fn list_legal_cards(&self, seat: usize) -> Vec<Card> {
        self.held[seat].iter().copied().filter(|&card| self.count() + value(card) <= 31).collect()
    }

    /// Returns whether the count is over.
    fn play_card(&mut self, card: Card) -> bool {
        self.held[self.seat].retain(|&held| held != card);
        self.pile.push(card);
        let ranks = self.pile.iter().rev().map(|card| card.index() / 4).collect_vec();
        let same_rank_count = ranks.iter().take_while(|&&rank| rank == ranks[0]).count() as u8;
        let is_run = |&len: &usize| ranks[..len].iter().sorted().tuple_windows().all(|(low, high)| low + 1 == *high);
        let run = (3..=ranks.len()).rfind(is_run).unwrap_or(0) as u8;
        let is_count_over = (0..self.held.len()).all(|seat| self.list_legal_cards(seat).is_empty());
        let final_points = if self.count() == 31 { 2 } else { u8::from(is_count_over) };
        self.points[self.seat] +=
            2 * u8::from(self.count() == 15) + same_rank_count * (same_rank_count - 1) + run + final_points;
        if is_count_over {
            self.pile.clear();
        }
        self.seat = (self.seat + 1) % self.held.len();
        is_count_over
    }
}

/// Generates a shuffle of the whole pack, or of its low cards, which make long counts, runs and pairs.
fn generate_deck() -> impl Strategy<Value = Vec<Card>> {
    prop_oneof![Just(list_pack()), Just(list_pack()[..28].to_vec())].prop_shuffle()
}

proptest! {
    #![proptest_config(create_config(3000))]

    #[test]
    fn pegging_matches_the_reference(
        order in generate_deck(),
        seats in 2..=4usize,
        dealer in 0..12usize,
        choice_indices: [usize; 16],
    ) {
        let dealer = dealer % seats;
        let starter = order[16];
        let hands = order.chunks(4).take(seats).map(|cards| Hand::try_from(cards).unwrap()).collect_vec();
        let mut pegging = Pegging::new(&hands, dealer, starter)?;
        let mut transcript = Transcript::default();
        let mut reference = ReferencePegging {
            held: hands.iter().map(|hand| hand.cards().iter().collect()).collect(),
            pile: Vec::new(),
            seat: (dealer + 1) % seats,
            points: (0..seats).map(|seat| 2 * u8::from(seat == dealer && starter.rank() == Some(Rank::Jack))).collect(),
        };
        for (played, choice_index) in (1..=4 * seats).zip(choice_indices) {
            while reference.list_legal_cards(reference.seat).is_empty() {
                reference.seat = (reference.seat + 1) % seats;
            }
            let seat = reference.seat;
            let legal = reference.list_legal_cards(seat);
            prop_assert_eq!(pegging.turn(), Some(seat));
            prop_assert_eq!(&pegging.legal_plays().iter().collect_vec(), &legal);

            let before = pegging.clone();
            for (other_seat, &card) in (0..=seats).cartesian_product(order[..17].iter().chain([&Card::RED_JOKER])) {
                if other_seat != seat || !legal.contains(&card) {
                    let result = pegging.play(other_seat, card);
                    let is_rejected = matches!(
                        result,
                        Err(PlayError::OutOfTurn { .. } | PlayError::NotHeld { .. } | PlayError::Past31 { .. })
                    );
                    prop_assert!(is_rejected, "{:?}", result);
                }
            }
            prop_assert_eq!(&pegging, &before);

            let card = legal[choice_index % legal.len()];
            let Turn { play, ends_count, .. } = pegging.play(seat, card)?;
            prop_assert_eq!(ends_count, reference.play_card(card));
            transcript.push_card(card)?;
            if ends_count {
                transcript.push_go()?;
            }
            prop_assert_eq!((pegging.points(), pegging.pile().cards()), (&reference.points[..], &reference.pile[..]));
            let last_card = play.items().iter().any(|item| item.kind == Kind::LastCard);
            prop_assert_eq!(last_card, played == 4 * seats && play.count() != 31);
        }
        prop_assert_eq!(pegging.turn(), None);
        prop_assert!(pegging.legal_plays().is_empty());
    }
}
