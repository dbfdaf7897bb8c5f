//! Key derivation: SHA-256 over length-prefixed fields.

use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;
use sha2::{Digest, Sha256};

/// The version of the mapping from seed to deal. Store it with a seed: every later release replays this version.
pub const FORMAT_VERSION: u32 = 1;

/// Returns the SHA-256 of `fields`, each prefixed with its length as a little-endian `u64`, so that distinct lists of
/// fields have distinct encodings. Deal format 1 derives every key in this way.
pub fn hash_fields(fields: impl IntoIterator<Item: AsRef<[u8]>>) -> [u8; 32] {
    let mut hasher = Sha256::new();
    for field in fields {
        let bytes = field.as_ref();
        hasher.update((bytes.len() as u64).to_le_bytes());
        hasher.update(bytes);
    }
    hasher.finalize().into()
}

/// A 256-bit secret key. It does not implement `Debug`, so it cannot be logged by accident.
#[derive(Clone)]
pub(crate) struct Key(pub [u8; 32]);

impl Key {
    pub fn from_fields<'a>(fields: impl IntoIterator<Item = &'a [u8]>) -> Self {
        Self(hash_fields(fields))
    }

    pub fn create_rng<R: SeedableRng<Seed = [u8; 32]>>(&self) -> R {
        R::from_seed(self.0)
    }

    pub fn create_chacha_stream(&self, stream: u64) -> ChaCha20Rng {
        let mut rng: ChaCha20Rng = self.create_rng();
        rng.set_stream(stream);
        rng
    }
}
