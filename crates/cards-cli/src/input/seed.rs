//! Seeds from the command line and from seed files.

use std::path::{self, Path};

use anyhow::{Result, ensure};
use cards_record::SeedFile;
use deck_core::Seed;

use crate::args::shared::SeedArgs;
use crate::input::source::Source;

/// Returns the seed that the user gave, if any.
pub fn read_seed(args: &SeedArgs) -> Result<Option<Seed>> {
    if let Some(path) = &args.seed_file {
        return Ok(Some(read_seed_file(path)?.seed().clone()));
    }
    let Some(text) = &args.seed else { return Ok(None) };
    let seed: Seed = text.parse()?;
    ensure!(
        seed.commitment().is_ok() || !is_file_name(text),
        "--seed names a file, and that name would be a guessable phrase; to read the file, use --seed-file"
    );
    Ok(Some(seed))
}

/// Returns the seed that the user gave or else a random one, and whether it is random.
pub fn read_or_generate_seed(args: &SeedArgs) -> Result<(Seed, bool)> {
    Ok(match read_seed(args)? {
        Some(seed) => (seed, false),
        None => (Seed::random()?, true),
    })
}

pub fn read_seed_file(path: &Path) -> Result<SeedFile> {
    Source::open(Some(path))?.parse(str::parse::<SeedFile>)
}

/// A plain word that happens to name a directory, such as `docs`, is still a phrase.
fn is_file_name(text: &str) -> bool {
    text == "-"
        || Path::new(text).metadata().is_ok_and(|metadata| !metadata.is_dir() || text.contains(path::is_separator))
}
