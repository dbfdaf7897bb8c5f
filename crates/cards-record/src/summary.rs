//! The facts that a player must read before accepting an announcement or trusting a verdict, as labels and values.

use std::fmt::Display;

use deck_display::text::Escaped;
use deck_display::{Language, Phrase};
use serde::Serialize;

use crate::announcement::Announcement;
use crate::terms::Terms;
use crate::translations as tr;
use crate::verdict::{Verdict, format_contributions};

impl Announcement {
    /// Returns a label and a value for the id, each term and each commitment. Control characters are escaped.
    pub fn summarize(&self, language: Language) -> Vec<(String, String)> {
        let mut rows = vec![create_row(tr::ANNOUNCEMENT, self.id(), language)];
        rows.extend(summarize_terms(self.terms(), language));
        rows.push(create_row(tr::DEAL_COUNT, self.deal_count(), language));
        rows.push(create_row(tr::HOUSE, self.house_commitment(), language));
        for (seat, commitment) in self.seats() {
            rows.push((tr::SEAT.format(language, &[seat]).to_string(), commitment.to_string()));
        }
        rows
    }
}

impl Verdict {
    /// Returns a label and a value for each fact that the log was checked against, and for the deals that matched.
    /// Control characters are escaped.
    pub fn summarize(&self, language: Language) -> Vec<(String, String)> {
        let mut rows = Vec::new();
        if let Some(announcement) = &self.announcement {
            rows.extend(announcement.summarize(language));
        } else if let Some(terms) = &self.terms {
            rows.extend(summarize_terms(terms, language));
            rows.push(match &self.contributions[..] {
                [] => create_row(tr::CONTRIBUTIONS, tr::NO_CONTRIBUTIONS.get(language), language),
                contributions => create_row(tr::CONTRIBUTIONS, format_contributions(contributions), language),
            });
        }
        if let Some(last_deal) = self.last_deal() {
            let range = tr::RANGE.format(language, &[&self.first_deal, &last_deal]).to_string();
            rows.push(create_row(tr::DEALS_MATCHED, range, language));
        }
        rows
    }
}

/// Returns the description of `terms`, and then any term that the description does not determine.
fn summarize_terms(terms: &Terms, language: Language) -> impl Iterator<Item = (String, String)> {
    let detail = match terms {
        Terms::Poker { ranking: None, .. } => Some((tr::RANKING, tr::NO_SHOWDOWN.get(language).into())),
        Terms::Poker { ranking: Some(rules), .. } => Some((tr::RANKING, format_json(rules))),
        Terms::Mahjong { rules, .. } if rules.preset().is_none() => Some((tr::RULES_IN_FULL, format_json(rules))),
        Terms::Shuffle { shoe, .. } if shoe.is_custom() => Some((tr::DECK, shoe.cards().to_string())),
        _ => None,
    };
    let rows = [(tr::GAME, terms.describe(language))].into_iter().chain(detail);
    rows.map(move |(label, value)| create_row(label, Escaped(&value), language))
}

fn create_row(label: Phrase, value: impl Display, language: Language) -> (String, String) {
    (label.get(language).into(), value.to_string())
}

fn format_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("terms have only string keys").trim_matches('"').into()
}
