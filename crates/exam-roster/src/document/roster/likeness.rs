//! Whether two rows could be one person, going by their names.

use super::Roster;
use crate::names::fold;

/// How alike two words must be to pass for one with a slip in it.
const SLIP: f64 = 0.8;
/// Comparing takes time in the square of the length, so further bytes are not looked at.
const LONGEST_NAME: usize = 200;

/// A row of a roster.
pub(crate) type Person<'a> = (&'a Roster, usize);

/// Whether both have a name, and the two [`differ`].
pub(crate) fn names_differ(one: Person, other: Person) -> bool {
    one.0.name(one.1).zip(other.0.name(other.1)).is_some_and(|(one, other)| differ(&one, &other))
}

/// Whether both have a name, and no word of one so much as resembles a word of the other.
pub(crate) fn are_strangers(one: Person, other: Person) -> bool {
    let names = one.0.name(one.1).zip(other.0.name(other.1));
    let Some([one, other]) = names.and_then(|(one, other)| words_if_unequal(&one, &other)) else {
        return false;
    };
    let is_near = |word: &String| other.iter().any(|own| strsim::jaro_winkler(word, own) >= SLIP);
    !one.iter().any(is_near)
}

/// Whether neither name is the other respelled, reordered or without some words.
pub(crate) fn differ(one: &str, other: &str) -> bool {
    let Some([one, other]) = words_if_unequal(one, other) else { return false };
    let is_within =
        |part: &[String], whole: &[String]| part.iter().all(|word| is_among(word, whole));
    !is_within(&one, &other) && !is_within(&other, &one)
}

/// Whether two names have a word in common, as a nickname or a marriage leaves one.
pub(crate) fn share_a_word(one: &str, other: &str) -> bool {
    let other = words(other);
    words(one).iter().any(|word| other.contains(word))
}

/// A name that is ready to be compared with thousands of others.
pub(crate) struct NameWords {
    words: Vec<Word>,
    /// The words run together, as a Korean name is in one list and not in the next.
    whole: Word,
}

struct Word {
    text: String,
    /// A bit for each letter that it has, by which most words are told apart at once.
    letters: u64,
}

impl NameWords {
    pub(crate) fn new(name: &str) -> Self {
        let words = words(name);
        Self { whole: Word::new(words.concat()), words: words.into_iter().map(Word::new).collect() }
    }

    /// Whether each word of one name has a word in the other of which it is a slip or a short form.
    pub(crate) fn is_near(&self, other: &Self) -> bool {
        let is_within = |part: &Self, whole: &Self| {
            let is_among = |word: &Word| whole.words.iter().any(|own| own.is_near(word));
            // A name of one word, such as `Ann`, is the start of too many others.
            match &part.words[..] {
                [] => false,
                [only] => whole.words.iter().any(|own| own.is_slip_of(only)),
                words => words.iter().all(is_among),
            }
        };
        !self.words.is_empty()
            && (self.whole.is_slip_of(&other.whole)
                || is_within(self, other)
                || is_within(other, self))
    }
}

impl Word {
    fn new(text: String) -> Self {
        let letters = text.chars().fold(0, |bits, letter| bits | 1 << (u32::from(letter) % 64));
        Self { text, letters }
    }

    fn is_near(&self, other: &Self) -> bool {
        self.is_slip_of(other)
            || self.text.starts_with(&other.text)
            || other.text.starts_with(&self.text)
    }

    /// A slip is one letter that is added, dropped, changed or exchanged with the next.
    fn is_slip_of(&self, other: &Self) -> bool {
        (self.letters ^ other.letters).count_ones() <= 2
            && strsim::osa_distance(&self.text, &other.text) <= 1
    }
}

/// One text for `Müller, Ann` and `Ann Mueller`.
pub(crate) fn loosest_name(name: &str) -> String {
    let mut words = words(name);
    words.sort_unstable();
    words.join(" ")
}

fn words_if_unequal(one: &str, other: &str) -> Option<[Vec<String>; 2]> {
    (one != other && fold(one) != fold(other)).then(|| [words(one), words(other)])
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
