//! A new seed, an accepted announcement, and the verdict on a log.

use anyhow::Result;
use cards_record::{Announcement, SeedFile, Verdict};
use cards_text::color::{BAD, FAINT, GOOD, STRONG};
use cards_text::{Align, Grid, TextStyle};
use deck_core::{Commitment, Seed};
use serde::Serialize;

use crate::error::sanitize_message;
use crate::output::writer::Output;
use crate::translations as tr;

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
struct NewSeedJson {
    seed: Option<String>,
    commitment: Commitment,
}

/// The text is a stored format, which `--seed-file` reads, so it is not translated.
pub fn write_new_seed(seed_file: &SeedFile, reveals_seed: bool, output: &mut Output) -> Result<()> {
    let seed = seed_file.seed();
    let json = NewSeedJson { seed: reveals_seed.then(|| seed.reveal()), commitment: seed.commitment()? };
    output.write_without_picture(&json, |json, _| {
        if reveals_seed { seed_file.reveal_text().into() } else { format!("{}\n", json.commitment) }
    })
}

#[derive(Serialize)]
struct AcceptanceJson<'a> {
    #[serde(flatten)]
    announcement: &'a Announcement,
    seat: usize,
    seed: String,
}

pub fn write_acceptance(announcement: &Announcement, seat: usize, seed: &Seed, output: &mut Output) -> Result<()> {
    output.write_without_picture(&AcceptanceJson { announcement, seat, seed: seed.reveal() }, |json, style| {
        let mut grid = create_grid(&announcement.summarize(style.language()), style);
        grid.add_row(&[&style.format_label(tr::YOUR_SEAT), &seat]);
        grid.add_row(&[&style.format_label(tr::YOUR_SEED), &style.paint(STRONG, &json.seed)]);
        format!("{}{}\n", grid.to_text(), style.translate(tr::ACCEPT_ADVICE))
    })
}

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
struct VerdictJson<'a> {
    #[serde(flatten)]
    verdict: &'a Verdict,
    reason: Option<String>,
}

pub fn write_verdict(verdict: &Verdict, output: &mut Output) -> Result<()> {
    let json = VerdictJson { verdict, reason: verdict.fault.as_ref().map(sanitize_message) };
    output.write_without_picture(&json, |json, style| {
        let summary = create_grid(&verdict.summarize(style.language()), style).to_text();
        let valid = style.paint(GOOD, style.translate(tr::VALID));
        match (&json.reason, &verdict.announcement) {
            (Some(reason), _) => format!("{} {reason}\n{summary}", style.paint(BAD, style.translate(tr::NOT_VALID))),
            (None, Some(_)) => format!("{valid} {}\n{summary}", style.translate(tr::VALID_ANNOUNCED)),
            (None, None) => {
                let caveat = style.format_label(tr::REPLAY_CAVEAT);
                format!("{valid} {}\n{summary}{caveat}\n", style.translate(tr::VALID_REPLAY))
            }
        }
    })
}

fn create_grid(rows: &[(String, String)], style: &TextStyle) -> Grid<'static> {
    let mut grid = Grid::new(&[Align::Left]);
    for (label, value) in rows {
        grid.add_row(&[&style.paint(FAINT, label), value]);
    }
    grid
}
