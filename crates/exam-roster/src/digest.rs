//! Short codes that stand for a text, and are the same on every machine and in every release.

use sha2::{Digest, Sha256};

/// The first `bytes` of the SHA-256 hash of `text`, as upper-case hexadecimal digits.
pub(crate) fn short_hash(text: &str, bytes: usize) -> String {
    Sha256::digest(text)[..bytes].iter().map(|byte| format!("{byte:02X}")).collect()
}
