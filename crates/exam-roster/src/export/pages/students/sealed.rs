//! The students' page as a look-up in which only a whole ID opens a seat.
//!
//! PBKDF2-HMAC-SHA-512 stretches an ID into 64 bytes: a key for ChaCha20-Poly1305, a handle by
//! which the page finds the entry, and a key for its nonce. The nonce is an HMAC of the text, so the
//! same seating gives the same file, and yet no key and nonce ever seal two different texts. All
//! entries have one length, and they lie in the order of their handles.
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

use super::maps::HallMaps;
use crate::export::pages::frame::{Assets, assets};
use crate::export::pages::ids::passwords;
use crate::export::pages::seating::{Entry, Seating};
use crate::export::pages::sheet::Letterhead;

const ASSETS: Assets = Assets {
    styles: assets!["styles/students.css"],
    scripts: assets![
        "vendor/noble.js",
        "scripts/students/map.js",
        "scripts/students/answer.js",
        "scripts/students/sealed.js",
    ],
};

/// About a millisecond, which writing the page spends on each student.
const ROUNDS: u32 = 2048;
const NONCE_LENGTH: usize = 12;

#[derive(Template)]
#[template(path = "students-sealed.html")]
struct SealedPage {
    head: Letterhead,
    maps: HallMaps,
}

pub(super) fn render(
    seating: &Seating,
    title: &str,
    head: Letterhead,
    maps: HallMaps,
) -> io::Result<String> {
    // The fingerprint is not known before the seating is, so no guesses can be worked out ahead.
    let salt = format!("puzzles seats\n{}\n{}\n{}", head.title, head.when, head.fingerprint);
    let passwords = passwords(&seating.exam.students);
    let unsealed = |student: &Entry| {
        let password = passwords[student.student?].as_deref()?;
        Some((password, text(student.seat.and_then(|seat| maps.spot(seat)))))
    };
    let unsealed: Vec<_> = seating.public_students().filter_map(unsealed).collect();
    let entries = unsealed.par_iter().map(|(password, text)| seal(password, &salt, text));
    let entries: Option<BTreeMap<String, String>> = entries.collect();
    let entries = entries.ok_or_else(|| io::Error::other("a seat could not be sealed"))?;
    let data = json!({ "salt": salt, "rounds": ROUNDS, "entries": entries });
    ASSETS.wrap(title, &SealedPage { head, maps }, &data)
}

/// The map and the seat as 32-bit numbers, which are both -1 for a student with no seat.
fn text(spot: Option<[usize; 2]>) -> Vec<u8> {
    let numbers = spot.map_or([-1; 2], |spot| spot.map(|index| index as i32));
    numbers.map(i32::to_be_bytes).concat()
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
