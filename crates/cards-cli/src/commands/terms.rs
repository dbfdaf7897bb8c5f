//! From a dealing command's options to the terms of its game.

use anyhow::{Context, Result, ensure};
use cards_record::Terms;
use mahjong_tiles::{Language, Table};
use poker_cards::{Rules, Shoe};

use crate::args::dealing::{CribbageTermsArgs, MahjongTermsArgs, PokerTermsArgs, ShuffleTermsArgs};
use crate::input::rules::load_rules;

pub trait ToTerms {
    fn to_terms(&self) -> Result<Terms>;
}

impl ToTerms for ShuffleTermsArgs {
    fn to_terms(&self) -> Result<Terms> {
        let shoe = Shoe::from_cards(&self.shoe.deck, self.shoe.copies)?;
        Ok(Terms::Shuffle { shoe, take: self.take.map(usize::try_from).transpose()? })
    }
}

impl ToTerms for PokerTermsArgs {
    fn to_terms(&self) -> Result<Terms> {
        let variant = self.game;
        ensure!(self.showdown || !self.short_deck.trips_beat_straight, "--trips-beat-straight needs --showdown");
        let default_ranking =
            Rules::of(variant).with_context(|| format!("--showdown: {} has no showdown", variant.name()));
        Ok(Terms::Poker {
            variant,
            player_count: self.players.unwrap_or(variant.default_player_count()),
            hand_len: self.hole_cards.unwrap_or(variant.hand_len()),
            ranking: self.showdown.then(|| self.short_deck.apply(default_ranking?)).transpose()?,
        })
    }
}

impl ToTerms for CribbageTermsArgs {
    fn to_terms(&self) -> Result<Terms> {
        Ok(Terms::Cribbage { players: self.players })
    }
}

impl ToTerms for MahjongTermsArgs {
    fn to_terms(&self) -> Result<Terms> {
        let table = Table::new(load_rules(self.rules.rules.as_deref())?, self.dealer).with_context(|| {
            format!("{} cannot be the --dealer", mahjong_tiles::seat_name(self.dealer, Language::English))
        })?;
        Ok(Terms::Mahjong { rules: Box::new(table.rules().clone()), dealer: self.dealer })
    }
}
