//! Compares words whatever their letter case, accents, spaces and punctuation.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// No header is told from another by more characters than these.
const LONGEST_KEY: usize = 200;

/// A header as it is compared: its letters and digits in lower case and without accents, with `#`
/// read as "no".
pub(crate) fn header_key(header: &str) -> String {
    // Every cell of a hall comes here several times, and Unicode's tables are slow to ask.
    if header.is_ascii() {
        return key_of(header.chars().take(LONGEST_KEY).map(|own| own.to_ascii_lowercase()));
    }
    key_of(header.nfkd().take(LONGEST_KEY).flat_map(char::to_lowercase))
}

fn key_of(lower_case: impl Iterator<Item = char>) -> String {
    let mut key = String::with_capacity(lower_case.size_hint().0);
    for character in lower_case {
        match character {
            '#' => key.push_str("no"),
            'ß' => key.push_str("ss"),
            // Unicode does not see these as a letter with a mark, but people type them as one.
            'ı' => key.push('i'),
            'ł' => key.push('l'),
            'ς' => key.push('σ'),
            'a'..='z' | '0'..='9' => key.push(character),
            _ if character.is_alphanumeric() && !is_combining_mark(character) => {
                key.push(character);
            }
            _ => {}
        }
    }
    key
}

/// Words, written with `|` between them, that are compared by their [`header_key`].
pub(crate) struct WordList {
    words: &'static str,
    keys: OnceLock<FxHashSet<String>>,
}

impl WordList {
    pub(crate) const fn new(words: &'static str) -> Self {
        Self { words, keys: OnceLock::new() }
    }

    pub(crate) fn has(&self, text: &str) -> bool {
        self.keys().contains(&header_key(text))
    }

    /// Whether one of the words is a part of `text`.
    pub(crate) fn occurs_in(&self, text: &str) -> bool {
        let text = header_key(text);
        self.keys().iter().any(|key| text.contains(key))
    }

    fn keys(&self) -> &FxHashSet<String> {
        self.keys.get_or_init(|| self.words.split('|').map(header_key).collect())
    }
}
