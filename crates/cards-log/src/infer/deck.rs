//! Determines the deck: the one that the user specifies, a known deck, or the set of observed labels.

use deck_audit::MAX_ITEMS;
use itertools::Itertools;

use crate::deck::{DeckSpec, Item};
use crate::error::{Problem, Reading, Result};
use crate::infer::known_decks::{ItemCounts, adapt_deck, find_known_deck, format_deck, list_known_decks, parse_deck};
use crate::infer::packs::{PackCount, count_packs, has_single_repeat_source};
use crate::infer::sample::Sample;
use crate::notation::Notation;
use crate::options::LogOptions;
use crate::record::Record;
use crate::spec::LogSpec;

/// The significance level for missing cards: the threshold on the probability that a fair dealer leaves as many unseen.
const MAX_MISSING_PROBABILITY: f64 = 1e-3;
const MIN_GAME_CHANGE_Z: f64 = 7.0;
const MIN_GAME_LENGTH: usize = 10;
/// The numbers of ranks, tile kinds and cards in common games.
const COMMON_KIND_COUNTS: [usize; 6] = [13, 15, 27, 34, 52, 54];

/// Sets the deck of `spec` from the cards in its tested slots.
pub(super) fn infer_deck(spec: &mut LogSpec, sample: &Sample, options: &LogOptions) -> Result {
    let list_items = |record: &Record| {
        let hands = record.hands.iter().zip(&spec.slots).filter(|(_, slot)| slot.size > 0);
        let labels = hands.flat_map(|(hand, _)| &hand.labels).sorted_unstable();
        labels.map(|&label| &sample.items[usize::from(label)]).collect_vec()
    };
    let deals = sample.records.iter().map(list_items).collect_vec();
    let mut counts = ItemCounts::new();
    deals.iter().flatten().for_each(|&item| *counts.entry(item).or_default() += 1);
    let mut options = options.clone();
    if spec.notation == Notation::HandClasses {
        let has_low_ranks = counts.keys().any(|item| item.rank().is_some_and(|rank| rank.ace_high() < 4));
        options.deck.get_or_insert(if has_low_ranks { "standard" } else { "short" }.into());
        options.copies.get_or_insert(1);
    }
    let stated_pack = sample.declared_deck.and_then(|name| parse_deck(name, spec.notation, &counts));
    choose_deck(spec, counts, &deals, stated_pack, &options)?;
    if !spec.is_deck_declared && !spec.is_out_of_order {
        check_one_game(spec, sample)?;
    }

    let deck = &spec.game.deck;
    // Numbers also repeat when a column is drawn from a separate pool, as a lottery's bonus ball is.
    let has_nonstandard_kind_count =
        spec.notation == Notation::Numbers && !COMMON_KIND_COUNTS.contains(&deck.items.len());
    let may_have_two_decks =
        || has_nonstandard_kind_count && deals[0].len() < deck.size() || has_single_repeat_source(sample);
    if spec.pack_count > 1 && options.copies.is_none() && may_have_two_decks() {
        spec.selection_bias = Some(Problem::UnknownCopies);
    }
    // Single cards cannot show whether a label has several copies.
    if spec.notation.is_arbitrary() && !spec.is_deck_declared && deals.iter().all(|deal| deal.len() == 1) {
        spec.selection_bias = Some(Problem::UnknownFormat("its labels may have unequal copies; list them with --deck"));
    }
    let plain_fives = deck.list_fives().map(|(plain, _)| &deck.items[usize::from(plain)]).collect_vec();
    let has_four_plain_fives =
        |deal: &&Vec<&Item>| plain_fives.iter().any(|five| deal.iter().filter(|&item| item == five).count() == 4);
    spec.has_mixed_red_fives = deals.iter().filter(has_four_plain_fives).count() > 2;
    Ok(())
}

/// Sets the deck of `spec` from `counts` and `deals`, in which equal items are adjacent. A tally has no deals.
pub(super) fn choose_deck(
    spec: &mut LogSpec,
    mut counts: ItemCounts<'_>,
    deals: &[Vec<&Item>],
    stated_pack: Option<DeckSpec>,
    options: &LogOptions,
) -> Result<(), Problem> {
    let notation = spec.notation;
    if let Some(text) = &options.deck {
        let pack = parse_deck(text.trim(), notation, &counts).ok_or_else(|| Problem::UnknownDeck(text.clone()))?;
        let pack = adapt_deck(&pack, &counts, spec.drops_flowers);
        let stated_count = options.copies.or(text.contains([' ', ',']).then_some(1));
        let count =
            if let Some(count) = stated_count { count } else { count_packs(notation, &pack, &counts, deals)?.count };
        spec.is_deck_declared = true;
        return set_deck(spec, &pack, count);
    }

    remove_typing_errors(notation, &mut counts)?;
    let known_pack = stated_pack
        .or_else(|| find_known_deck(notation, &counts))
        .map(|pack| adapt_deck(&pack, &counts, spec.drops_flowers));
    let (pack, PackCount { count, ambiguity }) = match find_whole_deck(deals).filter(|_| options.copies.is_none()) {
        Some(deck) => {
            let count_copies =
                |pack: &DeckSpec| Some(deck.size() / pack.size()).filter(|&count| pack.repeat(count) == deck);
            let multiple = known_pack.as_ref().and_then(|pack| Some((pack.clone(), count_copies(pack)?)));
            let (pack, count) = multiple.unwrap_or((deck, 1));
            (pack, count.into())
        }
        None => {
            let pack = match &known_pack {
                Some(pack) => remove_missing_items(pack, &counts, deals),
                None => counts.keys().copied().cloned().collect(),
            };
            let count = options
                .copies
                .map_or_else(|| count_packs(notation, &pack, &counts, deals), |count| Ok(count.into()))?;
            (pack, count)
        }
    };
    spec.add_ambiguity(
        known_pack.and_then(|known_pack| find_deck_ambiguity(notation, &pack, &known_pack)).or(ambiguity),
    );
    set_deck(spec, &pack, count)
}

/// Fails if the deals that fit a smaller known deck are clustered, as when a table alternates between two games.
fn check_one_game(spec: &LogSpec, sample: &Sample) -> Result {
    for (name, deck) in list_known_decks(spec.notation) {
        let fits_by_label = sample.items.iter().map(|item| deck.find_kind(item).is_some()).collect_vec();
        let fits_deck = |record: &Record| record.labels().all(|label| fits_by_label[usize::from(label)]);
        let blocks = sample.records.chunk_by(|a, b| fits_deck(a) == fits_deck(b)).collect_vec();
        // This is the Wald-Wolfowitz runs test.
        let deal_count = sample.records.len() as f64;
        let fit_fraction = sample.records.iter().filter(|record| fits_deck(record)).count() as f64 / deal_count;
        let expected_count = 2.0 * deal_count * fit_fraction * (1.0 - fit_fraction);
        let z = (expected_count - blocks.len() as f64) * deal_count.sqrt() / expected_count;
        let longest_block = blocks.iter().filter(|block| fits_deck(&block[0])).max_by_key(|block| block.len());
        if let Some(block) = longest_block.filter(|block| block.len() >= MIN_GAME_LENGTH && z > MIN_GAME_CHANGE_Z) {
            let from = spec.pack_name.clone().unwrap_or_default();
            let to = name.unwrap_or_else(|| format!("{} cards", deck.size()));
            return Err(Problem::GameChange { from, to }
                .at_line(block[0].line)
                .in_file(&sample.input_names[block[0].input_index]));
        }
    }
    Ok(())
}

fn set_deck(spec: &mut LogSpec, pack: &DeckSpec, pack_count: usize) -> Result<(), Problem> {
    if pack.size() * pack_count > MAX_ITEMS {
        return Err(Problem::from_item_limit("cards in its deck"));
    }
    spec.pack_name = Some(format_deck(spec.notation, pack));
    spec.pack_count = pack_count;
    spec.game.deck = pack.repeat(pack_count);
    Ok(())
}

/// Removes the rare labels that are outside the deck of the others. The reader will report them with their lines.
fn remove_typing_errors(notation: Notation, counts: &mut ItemCounts<'_>) -> Result<(), Problem> {
    let median_count = counts.values().copied().sorted().nth(counts.len() / 2).unwrap_or(0);
    if median_count <= 1 && notation.is_arbitrary() {
        return Err(Problem::UnknownFormat("no column or word holds cards; if its labels are cards, give --deck"));
    }
    let rare_items = counts.extract_if(.., |_, count| *count <= 2 && 32 * *count < median_count).collect_vec();
    if let Some(deck) = find_known_deck(notation, counts) {
        counts.extend(rare_items.into_iter().filter(|(item, _)| deck.find_kind(item).is_some()));
    }
    Ok(())
}

/// Returns the cards of a deal, if at least 90% of `deals` have exactly those cards.
fn find_whole_deck(deals: &[Vec<&Item>]) -> Option<DeckSpec> {
    let is_dominant_deal =
        |deal: &&Vec<&Item>| deals.iter().filter(|other| other != deal).nth(deals.len() / 10).is_none();
    let deal = deals.iter().step_by(deals.len() / 20 + 1).filter(|deal| deal.len() > 1).find(is_dominant_deal)?;
    Some(deal.iter().copied().cloned().collect())
}

/// Returns `pack` without the items that are absent from `counts`, if their absence is statistically significant.
fn remove_missing_items(pack: &DeckSpec, counts: &ItemCounts<'_>, deals: &[Vec<&Item>]) -> DeckSpec {
    let seen_pack: DeckSpec = pack.iter().filter(|item| counts.contains_key(item)).cloned().collect();
    let sum_log_ratios = |numerator: usize, denominator: usize, count: usize| {
        (0..count).map(|index| ((numerator - index) as f64 / (denominator - index) as f64).ln()).sum::<f64>()
    };
    let missing_count = pack.items.len() - seen_pack.items.len();
    let log_subset_count = sum_log_ratios(pack.items.len(), missing_count, missing_count);
    // The cards of one deal are drawn without replacement, unless the deal is so long that it needs several packs.
    let deal_size = deals.iter().map(Vec::len).min().filter(|size| (1..=seen_pack.size()).contains(size)).unwrap_or(1);
    let deal_count = counts.values().sum::<u64>() as f64 / deal_size as f64;
    let log_probability = log_subset_count + deal_count * sum_log_ratios(seen_pack.size(), pack.size(), deal_size);
    if log_probability < MAX_MISSING_PROBABILITY.ln() { seen_pack } else { pack.clone() }
}

/// Returns an ambiguity if the observed `pack` differs from the `known_pack` that contains its items.
fn find_deck_ambiguity(notation: Notation, pack: &DeckSpec, known_pack: &DeckSpec) -> Option<Problem> {
    let missing_items = known_pack.items.iter().filter(|item| !pack.items.contains(item)).collect_vec();
    // Numbers such as 11 to 47 or 102 to 414 are codes, so gaps in them are not missing cards.
    let has_wide_gaps = 5 * missing_items.len() > known_pack.size();
    let are_codes = has_wide_gaps || missing_items.is_empty() || COMMON_KIND_COUNTS.contains(&pack.items.len());
    if pack == known_pack || notation == Notation::Numbers && are_codes {
        return None;
    }
    let question = match missing_items.iter().join(" ").as_str() {
        "" => "the deals do not hold the same number of each card of a known deck".into(),
        list => format!("the log never shows {list}, which is beyond chance if the deck holds them"),
    };
    let readings = [
        Reading::new(&["--deck", &format_deck(notation, pack)], "the game is played with only these cards"),
        Reading::new(&["--deck", &format_deck(notation, known_pack)], "the deck should have been complete"),
    ];
    Some(Problem::from_readings(question, readings))
}
