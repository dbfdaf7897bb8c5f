//! Mahjong analysis and whole deals. Our side validates every hand, as its public API always does.

use std::hint::black_box;

use deck_core::{ChaCha20Rng, Generator, Pcg64Dxsm, Rng, SeedableRng, shuffle};
use mahjong_tiles::{Analyzer, Hand, Meld, MeldKind, Preset, Seed, Shuffler, Suit, Tile};
use rand::seq::{IndexedRandom, SliceRandom};
use riichienv_core::shanten::calc_shanten_from_counts;
use xiangting::{PlayerCount, calculate_necessary_tiles};

use crate::suite::Suite;

type Counts = [u8; 34];

/// The number of hands in one timed call. It is large enough to prevent the branch predictor from learning them.
const HAND_COUNT: usize = 1 << 15;
/// The number of deals in one timed call.
const DEAL_COUNT: u64 = 1024;

pub fn run_rows(suite: &Suite) {
    let riichi = Analyzer::from(Preset::Riichi);
    let whole_set = riichi.rules().tiles();
    compare_with_peers(suite, &riichi, "", &[whole_set]);
    compare_with_peers(suite, &riichi, "-one-suit", &whole_set.chunks_exact(36).collect::<Vec<_>>());
    compare_from_tiles(suite, &riichi);
    for preset in [Preset::Sichuan, Preset::Mcr, Preset::Taiwan, Preset::Sanma] {
        compare_preset(suite, &riichi, preset);
    }
    compare_melded(suite, &riichi, "melded", &[MeldKind::Pung]);
    compare_melded(suite, &riichi, "mixed-melds", &[MeldKind::Chow, MeldKind::Pung, MeldKind::Kong]);
    for preset in [Preset::Sichuan, Preset::Riichi, Preset::Taiwan] {
        compare_deal_with_shuffle::<ChaCha20Rng>(suite, preset, Generator::ChaCha);
        compare_deal_with_shuffle::<Pcg64Dxsm>(suite, preset, Generator::Pcg);
    }
}

fn sample_tiles(set: &[Tile], tile_count: usize) -> Vec<Tile> {
    let mut set: Vec<Tile> = set.iter().copied().filter(|tile| !tile.is_flower()).collect();
    set.partial_shuffle(&mut rand::rng(), tile_count).0.to_vec()
}

fn count_kinds(tiles: &[Tile]) -> Counts {
    let mut counts = [0; 34];
    tiles.iter().for_each(|tile| counts[tile.index()] += 1);
    counts
}

/// Returns random hands of `tile_count` tiles, sampled from each of `sets` in turn.
fn sample_hands(sets: &[&[Tile]], tile_count: usize) -> Vec<Counts> {
    sets.iter().cycle().take(HAND_COUNT).map(|set| count_kinds(&sample_tiles(set, tile_count))).collect()
}

/// Returns a closure that applies `query` to each of `hands`.
fn create_loop<H, T>(hands: &[H], query: impl Fn(&H) -> T) -> impl FnMut() {
    move || black_box(hands).iter().for_each(|hand| _ = black_box(&query(hand)))
}

/// Returns the shanten and the useful kinds.
fn compute_xiangting_useful(counts: &Counts) -> (i8, u64) {
    let (distance, kinds) = calculate_necessary_tiles(counts, PlayerCount::Four).unwrap();
    (distance as i8 - 1, kinds)
}

/// Returns the result of each discard, indexed by kind. Unlike ours, the results are neither counted nor ranked.
fn compute_xiangting_discards(counts: &Counts) -> [(i8, u64); 34] {
    let mut remaining = *counts;
    let mut results = [(0, 0); 34];
    for kind in (0..34).filter(|&kind| counts[kind] > 0) {
        remaining[kind] -= 1;
        results[kind] = compute_xiangting_useful(&remaining);
        remaining[kind] += 1;
    }
    results
}

fn compare_with_peers(suite: &Suite, riichi: &Analyzer, suffix: &str, sets: &[&[Tile]]) {
    let [hands13, hands14] = [13, 14].map(|tile_count| sample_hands(sets, tile_count));
    let shanten = |counts: &Counts| riichi.hand_from_counts(counts).unwrap().shanten();
    let useful = |counts: &Counts| riichi.hand_from_counts(counts).unwrap().useful().unwrap();
    let discards = |counts: &Counts| riichi.hand_from_counts(counts).unwrap().discards();
    let peer_shanten = |counts: &Counts| calc_shanten_from_counts(counts, 4);

    for (hand13, hand14) in hands13.iter().zip(&hands14) {
        assert_eq!(shanten(hand14), peer_shanten(hand14), "{hand14:?}");
        assert_eq!((useful(hand13).shanten(), useful(hand13).bits()), compute_xiangting_useful(hand13), "{hand13:?}");
        let mut results = [(0, 0); 34];
        for discard in discards(hand14).unwrap().iter() {
            results[discard.tile.index()] = (discard.shanten, discard.useful.bits());
        }
        assert_eq!(results, compute_xiangting_discards(hand14), "{hand14:?}");
    }
    let format_name = |query: &str| format!("mahjong/{query}{suffix}");
    let peer = create_loop(&hands14, peer_shanten);
    suite.compare_row(&format_name("shanten"), "riichienv-core 0.4", HAND_COUNT, create_loop(&hands14, shanten), peer);
    let peer = create_loop(&hands13, compute_xiangting_useful);
    suite.compare_row(&format_name("useful"), "xiangting 6", HAND_COUNT, create_loop(&hands13, useful), peer);
    let peer = create_loop(&hands14, compute_xiangting_discards);
    suite.compare_row(
        &format_name("discards"),
        "a loop over xiangting 6",
        HAND_COUNT,
        create_loop(&hands14, discards),
        peer,
    );
}

/// Times shanten from a slice of tiles. The peer's time includes counting them.
fn compare_from_tiles(suite: &Suite, riichi: &Analyzer) {
    let hands: Vec<Vec<Tile>> = (0..HAND_COUNT).map(|_| sample_tiles(riichi.rules().tiles(), 14)).collect();
    let compute_shanten = |tiles: &Vec<Tile>| riichi.hand(tiles).unwrap().shanten();
    let compute_peer_shanten =
        |tiles: &Vec<Tile>| calc_shanten_from_counts(&count_kinds(tiles), (tiles.len() / 3) as u8);
    hands.iter().for_each(|tiles| assert_eq!(compute_shanten(tiles), compute_peer_shanten(tiles), "{tiles:?}"));
    let peer = create_loop(&hands, compute_peer_shanten);
    suite.compare_row(
        "mahjong/from-tiles",
        "riichienv-core 0.4",
        HAND_COUNT,
        create_loop(&hands, compute_shanten),
        peer,
    );
}

/// Times shanten, useful tiles and discards against the same queries on Riichi hands with no meld.
///
/// `sample_inputs(0)` returns hands that must draw, and `sample_inputs(1)` hands that must discard.
fn compare_with_riichi<'a, H>(
    suite: &Suite,
    riichi: &Analyzer,
    name: &str,
    sample_inputs: impl Fn(usize) -> Vec<H>,
    create_hand: impl Fn(&H) -> Hand<'a>,
) {
    const PEER: &str = "ours, Riichi";
    let [before_draw, after_draw] = [0, 1].map(sample_inputs);
    let [hands13, hands14] = [13, 14].map(|tile_count| sample_hands(&[riichi.rules().tiles()], tile_count));

    let ours = create_loop(&after_draw, |input| create_hand(input).shanten());
    let peer = create_loop(&hands14, |counts| riichi.hand_from_counts(counts).unwrap().shanten());
    suite.compare_row(&format!("mahjong/{name}/shanten"), PEER, HAND_COUNT, ours, peer);
    let ours = create_loop(&before_draw, |input| create_hand(input).useful());
    let peer = create_loop(&hands13, |counts| riichi.hand_from_counts(counts).unwrap().useful());
    suite.compare_row(&format!("mahjong/{name}/useful"), PEER, HAND_COUNT, ours, peer);
    let ours = create_loop(&after_draw, |input| create_hand(input).discards());
    let peer = create_loop(&hands14, |counts| riichi.hand_from_counts(counts).unwrap().discards());
    suite.compare_row(&format!("mahjong/{name}/discards"), PEER, HAND_COUNT, ours, peer);
}

// The `create_hand` closures below are inlined so that they match the peer's side, which has no such closure.
fn compare_preset(suite: &Suite, riichi: &Analyzer, preset: Preset) {
    let analyzer = Analyzer::from(preset);
    let rules = analyzer.rules();
    let sample_inputs = |draw_count| sample_hands(&[rules.tiles()], rules.hand_len() + draw_count);
    let name = if rules.spec().void_suit { format!("{preset}/any-void") } else { preset.to_string() };
    compare_with_riichi(
        suite,
        riichi,
        &name,
        sample_inputs,
        #[inline(always)]
        |counts| analyzer.hand_from_counts(counts).unwrap(),
    );
    if rules.spec().void_suit {
        let add_best_void = |counts: Counts| (counts, analyzer.hand_from_counts(&counts).unwrap().best_void().unwrap());
        compare_with_riichi(
            suite,
            riichi,
            preset.into(),
            |draw_count| sample_inputs(draw_count).into_iter().map(add_best_void).collect(),
            #[inline(always)]
            |(counts, void): &(Counts, Suit)| analyzer.hand_from_counts(counts).unwrap().with_void(*void).unwrap(),
        );
    }
}

/// Times hands with one to three declared melds of `kinds`. The meld count is random, and so are the other tiles.
fn compare_melded(suite: &Suite, riichi: &Analyzer, name: &str, kinds: &[MeldKind]) {
    let sample_input = |draw_count: usize| loop {
        let mut rng = rand::rng();
        let sample_meld = || Meld::new(*kinds.choose(&mut rng).unwrap(), *Tile::KINDS.choose(&mut rng).unwrap());
        let melds: Vec<Meld> = std::iter::repeat_with(sample_meld).flatten().take(rand::random_range(1..=3)).collect();
        let melded_tiles: Vec<Tile> = melds.iter().flat_map(|meld| meld.tiles()).collect();
        if let Ok(remainder) = riichi.rules().tiles_without(&melded_tiles) {
            let counts = count_kinds(&sample_tiles(&remainder, 13 - 3 * melds.len() + draw_count));
            break (counts, std::array::from_fn::<_, 3, _>(|index| melds[index % melds.len()]), melds.len());
        }
    };
    compare_with_riichi(
        suite,
        riichi,
        name,
        |draw_count| (0..HAND_COUNT).map(|_| sample_input(draw_count)).collect(),
        #[inline(always)]
        |(counts, melds, meld_count)| {
            riichi.hand_from_counts(counts).unwrap().with_melds(&melds[..*meld_count]).unwrap()
        },
    );
}

fn compare_deal_with_shuffle<R: Rng + SeedableRng>(suite: &Suite, preset: Preset, generator: Generator) {
    let rules = preset.rules();
    let mut deals = rules.deals(Shuffler::new(&Seed::random().unwrap()).with_generator(generator));
    let mut first_number = 0;
    let deal_range = || {
        first_number += DEAL_COUNT;
        deals.range(first_number..first_number + DEAL_COUNT).for_each(|deal| _ = black_box(&deal));
    };
    let mut set = rules.tiles().to_vec();
    let mut rng: R = rand::make_rng();
    let shuffle_set = || (0..DEAL_COUNT).for_each(|_| shuffle(black_box(&mut set), &mut rng));
    let name = format!("mahjong/deal/{preset}/{generator}");
    suite.compare_row(&name, "ours, the bare shuffle", DEAL_COUNT as usize, deal_range, shuffle_set);
}
