//! Finds an ID, a label or a room's name that a spreadsheet may have changed: exactly if possible,
//! then in any letter case, then without leading zeros, since `007` becomes `7`.

use std::borrow::Cow;
use std::cell::OnceCell;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

/// Finds texts by their position in the list that it was made from.
pub(super) struct Lookup<'a> {
    texts: Vec<&'a str>,
    /// The positions under each of the three spellings. Most lists need only the first.
    indices: [OnceCell<FxHashMap<Cow<'a, str>, Vec<usize>>>; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Found {
    Exactly(usize),
    InAnotherCase(usize),
    WithoutZeros(usize),
    /// Two of the candidates.
    Several(usize, usize),
    Nothing,
}

type Spelling = fn(&str) -> Cow<str>;

impl<'a> Lookup<'a> {
    pub(super) fn new(texts: impl Iterator<Item = &'a str>) -> Self {
        Self { texts: texts.collect(), indices: Default::default() }
    }

    pub(super) fn find(&self, text: &str) -> Found {
        self.find_among(text, |_| true)
    }

    /// Looks only at the positions for which `is_candidate` holds.
    pub(super) fn find_among(&self, text: &str, is_candidate: impl Fn(usize) -> bool) -> Found {
        let spellings: [Spelling; 3] = [|text| text.into(), any_case, without_zeros];
        let results = [Found::Exactly, Found::InAnotherCase, Found::WithoutZeros];
        for ((index, spell), found) in self.indices.iter().zip(spellings).zip(results) {
            let positions = index.get_or_init(|| self.index(spell)).get(&*spell(text));
            let mut positions =
                positions.into_iter().flatten().copied().filter(|&at| is_candidate(at));
            match (positions.next(), positions.next()) {
                (Some(first), Some(second)) => return Found::Several(first, second),
                (Some(only), None) => return found(only),
                (None, _) => {}
            }
        }
        Found::Nothing
    }

    fn index(&self, spell: Spelling) -> FxHashMap<Cow<'a, str>, Vec<usize>> {
        let mut index = FxHashMap::<_, Vec<usize>>::default();
        for (position, text) in self.texts.iter().enumerate() {
            index.entry(spell(text)).or_default().push(position);
        }
        index
    }
}

/// One text for all the spellings that a [`Lookup`] takes for the same.
pub(super) fn loosest_key(text: &str) -> String {
    without_zeros(&any_case(text)).into_owned()
}

/// One text for `Team A` and `team  a`, and for `CS 201` and `cs201`.
pub(crate) fn group_key(text: &str) -> String {
    any_case(text).split_whitespace().collect()
}

/// Also evens out how accents are stored, which differs between a Mac's file names and typing.
fn any_case(text: &str) -> Cow<'_, str> {
    text.nfkc().flat_map(char::to_lowercase).collect()
}

/// Only what is taken for a number loses its zeros or plus sign, or gains a `.0`.
fn without_zeros(text: &str) -> Cow<'_, str> {
    let digits = text.strip_prefix('+').unwrap_or(text);
    let digits = digits.strip_suffix(".0").unwrap_or(digits);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.into();
    }
    format!("0{}", digits.trim_start_matches('0')).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exact_matches_come_before_lost_zeros() {
        let lookup = Lookup::new(["007", "7", "00", "01", "001", "b4"].into_iter());
        assert_eq!(lookup.find("7"), Found::Exactly(1));
        assert_eq!(lookup.find("0"), Found::WithoutZeros(2));
        assert_eq!(lookup.find("1"), Found::Several(3, 4));
        assert_eq!(lookup.find("B4"), Found::InAnotherCase(5));
        assert_eq!(lookup.find("ｂ4"), Found::InAnotherCase(5));
        assert_eq!(lookup.find("0.0"), Found::WithoutZeros(2));
        assert_eq!(lookup.find("0b4"), Found::Nothing);
    }
}
