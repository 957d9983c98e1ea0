//! The students' page as a look-up in which only a whole ID opens a seat.
//!
//! PBKDF2-HMAC-SHA-512 stretches an ID into 64 bytes: a key for ChaCha20-Poly1305, a handle by
//! which the page finds the entry, and a key for its nonce. The nonce is an HMAC of the text, so the
//! same seating gives the same file, and yet no key and nonce ever seal two different texts. A
//! person has one entry for all their exams. All entries are filled up to one length, so that none
//! says how many exams it holds, and they lie in the order of their handles.
//!
//! SHA-512 costs about the same in the command and in WebAssembly. SHA-256 would not, since many
//! processors have instructions for it. `scripts/students/sealed.js` opens what is sealed here.

use std::collections::BTreeMap;
use std::io;

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit, Nonce};
use pbkdf2::hmac::{Hmac, Mac};
use pbkdf2::pbkdf2_hmac_array;
use rayon::prelude::*;
use serde_json::json;
use sha2::Sha512;

use super::directory::{Directory, Person, Spot};
use crate::export::pages::frame::{Assets, assets};
use crate::export::pages::ids::passwords;
use crate::export::pages::period::Period;
use crate::export::pages::sheet::Letterhead;
use crate::words::Words;

const ASSETS: Assets = Assets {
    styles: assets!["styles/students.css"],
    scripts: assets![
        "vendor/noble.js",
        "scripts/students/map.js",
        "scripts/students/answer.js",
        "scripts/students/sealed.js",
    ],
};

/// About a millisecond, which writing the page spends on each person.
const ROUNDS: u32 = 2048;
const NONCE_LENGTH: usize = 12;

#[derive(Template)]
#[template(path = "students-sealed.html")]
struct SealedPage<'a> {
    words: &'a Words,
    head: Letterhead,
    directory: &'a Directory<'a>,
}

pub(super) fn render(
    period: &Period,
    title: &str,
    head: Letterhead,
    directory: &Directory,
) -> io::Result<String> {
    // The fingerprint is not known before the seating is, so no guesses can be worked out ahead.
    let salt = format!("puzzles seats\n{}\n{}\n{}", head.title, head.when, head.fingerprint);
    let passwords = passwords(period.people);
    let most = directory.people.iter().map(|person| person.spots.len()).max().unwrap_or_default();
    let entry = |person: &Person| {
        let password = passwords[person.entry.person].as_deref()?;
        Some(seal(password, &salt, &text(&person.spots, most)))
    };
    let entries = directory.people.par_iter().filter_map(entry);
    let entries: Option<BTreeMap<String, String>> = entries.collect();
    let entries = entries.ok_or_else(|| io::Error::other("a seat could not be sealed"))?;
    let data =
        json!({ "directory": directory, "salt": salt, "rounds": ROUNDS, "entries": entries });
    ASSETS.wrap(&period.words, title, &SealedPage { words: &period.words, head, directory }, &data)
}

/// The spots as 32-bit numbers, and then -1 for the numbers that `most` spots would have.
fn text(spots: &[Spot], most: usize) -> Vec<u8> {
    let mut spots = spots.to_vec();
    spots.resize(most, [-1; 3]);
    spots.into_iter().flatten().flat_map(i32::to_be_bytes).collect()
}

/// The handle, and the nonce followed by the sealed text.
fn seal(password: &str, salt: &str, text: &[u8]) -> Option<(String, String)> {
    let derived = pbkdf2_hmac_array::<Sha512, 64>(password.as_bytes(), salt.as_bytes(), ROUNDS);
    let (key, handle, nonce_key) = (&derived[..32], &derived[32..48], &derived[48..]);
    let mac = Hmac::<Sha512>::new_from_slice(nonce_key).ok()?.chain_update(text).finalize();
    let nonce = Nonce::try_from(&mac.into_bytes()[..NONCE_LENGTH]).ok()?;
    let sealed = ChaCha20Poly1305::new_from_slice(key).ok()?.encrypt(&nonce, text).ok()?;
    Some((BASE64_STANDARD.encode(handle), BASE64_STANDARD.encode([&nonce[..], &sealed].concat())))
}
