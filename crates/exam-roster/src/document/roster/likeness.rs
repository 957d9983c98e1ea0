//! Whether two rows could be one person, going by their names.

use super::Roster;
use crate::names::fold;

/// How alike two words must be to pass for one with a slip in it.
const SLIP: f64 = 0.8;
/// Comparing takes time in the square of the length, so further bytes are not looked at.
const LONGEST_NAME: usize = 200;

/// A row of a roster.
pub(crate) type Person<'a> = (&'a Roster, usize);

/// Whether both have a name, and neither is the other respelled, reordered or without some words.
pub(crate) fn names_differ(one: Person, other: Person) -> bool {
    let Some([one, other]) = words_if_unequal(one, other) else { return false };
    let is_within =
        |part: &[String], whole: &[String]| part.iter().all(|word| is_among(word, whole));
    !is_within(&one, &other) && !is_within(&other, &one)
}

/// Whether both have a name, and no word of one so much as resembles a word of the other.
pub(crate) fn are_strangers(one: Person, other: Person) -> bool {
    let Some([one, other]) = words_if_unequal(one, other) else { return false };
    let is_near = |word: &String| other.iter().any(|own| strsim::jaro_winkler(word, own) >= SLIP);
    !one.iter().any(is_near)
}

/// One text for `Müller, Ann` and `Ann Mueller`.
pub(crate) fn loosest_name(name: &str) -> String {
    let mut words = words(name);
    words.sort_unstable();
    words.join(" ")
}

fn words_if_unequal(one: Person, other: Person) -> Option<[Vec<String>; 2]> {
    let (one, other) = (one.0.name(one.1)?, other.0.name(other.1)?);
    (one != other && fold(&one) != fold(&other)).then(|| [words(&one), words(&other)])
}

fn is_among(word: &str, words: &[String]) -> bool {
    words.iter().any(|own| strsim::normalized_damerau_levenshtein(word, own) >= SLIP)
}

/// An umlaut is written as `ü`, `ue` or `u`, so all three become `u`.
fn words(name: &str) -> Vec<String> {
    let name = &name[..name.floor_char_boundary(LONGEST_NAME)];
    let words = name.split(|c: char| c.is_whitespace() || c == ',').map(fold);
    let plain = |word: String| word.replace("ae", "a").replace("oe", "o").replace("ue", "u");
    words.filter(|word| !word.is_empty()).map(plain).collect()
}
