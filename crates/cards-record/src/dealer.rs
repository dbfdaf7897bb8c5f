//! From terms, a seed and contributions to numbered records.

use std::fmt;

use deck_core::{Generator, Seed, Shuffler};
use itertools::Itertools;

use crate::record::{Dealt, Header, Record};
use crate::terms::{DealSource, Terms, TermsError};

/// Deals the numbered records of one game. The house and the verifier both use it, so they agree.
pub struct Dealer {
    header: Header,
    source: DealSource,
    /// The announced number of deals, if there is one.
    deal_count: Option<u64>,
}

/// A deal was not announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("deal {number} was not announced: the announcement has deals 0 to {}", .deal_count - 1)]
pub struct DealNumberError {
    number: u64,
    deal_count: u64,
}

impl Dealer {
    /// Creates a dealer from a plain seed. For play against a house, use
    /// [`Announcement::open`](crate::Announcement::open).
    ///
    /// # Errors
    ///
    /// Returns an error if `terms` cannot be dealt.
    pub fn new(
        terms: Terms,
        seed: &Seed,
        generator: Generator,
        contributions: impl IntoIterator<Item: Into<String>>,
    ) -> Result<Self, TermsError> {
        let contributions: Vec<String> = contributions.into_iter().map(Into::into).sorted().collect();
        let source =
            terms.create_source(&Shuffler::new(seed).with_generator(generator).with_contributions(&contributions))?;
        let header = Header { stored_terms: (&terms).into(), terms, generator, revealed_seed: None, contributions };
        Ok(Self { header, source, deal_count: None })
    }

    /// Writes `seed` into every record, for a simulation whose seed is stored nowhere else.
    #[must_use]
    pub fn with_revealed_seed(mut self, seed: &Seed) -> Self {
        self.header.revealed_seed = Some(seed.reveal());
        self
    }

    pub(crate) fn with_deal_count(self, deal_count: u64) -> Self {
        Self { deal_count: Some(deal_count), ..self }
    }

    /// Returns the terms.
    pub fn terms(&self) -> &Terms {
        &self.header.terms
    }

    /// Checks that deal `number` exists, without dealing it.
    ///
    /// # Errors
    ///
    /// Returns an error if the game was announced with fewer deals.
    pub fn check_number(&self, number: u64) -> Result<(), DealNumberError> {
        match self.deal_count {
            Some(deal_count) if number >= deal_count => Err(DealNumberError { number, deal_count }),
            _ => Ok(()),
        }
    }

    /// Returns the record of deal `number`. Consecutive numbers are the fastest.
    ///
    /// # Errors
    ///
    /// Returns an error if the game was announced with fewer deals.
    pub fn deal(&mut self, number: u64) -> Result<Record<'_>, DealNumberError> {
        self.check_number(number)?;
        let dealt = match &mut self.source {
            DealSource::Shuffle(shuffles) => Dealt::Shuffle(shuffles.get(number)),
            DealSource::Poker(deals, ranking) => {
                let deal = deals.get(number);
                Dealt::Poker(deal, ranking.map(|rules| deal.showdown(rules).expect("the ranking was validated")))
            }
            DealSource::Cribbage(deals) => Dealt::Cribbage(deals.get(number)),
            DealSource::Mahjong(deals) => Dealt::Mahjong(deals.get(number)),
        };
        Ok(Record { header: &self.header, number, dealt })
    }
}

impl fmt::Debug for Dealer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dealer").field("terms", self.terms()).finish_non_exhaustive()
    }
}
