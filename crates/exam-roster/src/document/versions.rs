//! The versions of the paper, and how those on seats that are kept carry over to them.

use std::collections::BTreeSet;
use std::num::NonZeroU8;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use crate::wording::letters;

/// The versions of the paper. As text they are a number such as `3`, or names such as `A,B`.
///
/// ```
/// use exam_roster::Versions;
///
/// assert_eq!("A, B".parse(), Versions::named(["A", "B"]));
/// assert!("A,a".parse::<Versions>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Versions {
    /// So many. They are numbered from 1, unless the students who keep their seats already have
    /// versions with names.
    Count(NonZeroU8),
    /// These names. Make them with [`Versions::named`].
    #[non_exhaustive]
    Named(Vec<String>),
}

/// Text or names that do not make [`Versions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a whole number from 1 to 255, or up to 255 different names such as A,B")]
#[non_exhaustive]
pub struct VersionsError;

impl Versions {
    /// Versions with these names.
    ///
    /// # Errors
    ///
    /// If there are none or over 255, if one is empty, or if two differ only in letter case.
    pub fn named(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, VersionsError> {
        let names: Vec<String> =
            names.into_iter().map(|name| name.as_ref().trim().into()).collect();
        let distinct: BTreeSet<String> = names.iter().map(|name| name.to_lowercase()).collect();
        let is_valid = (1..=255).contains(&names.len())
            && distinct.len() == names.len()
            && !distinct.contains("");
        is_valid.then_some(Self::Named(names)).ok_or(VersionsError)
    }

    /// The name of each version, given the names that kept seats already have.
    pub(super) fn names(&self, kept: &BTreeSet<&str>) -> Vec<String> {
        let count = match self {
            Self::Named(names) => return names.clone(),
            Self::Count(count) => usize::from(count.get()),
        };
        if kept.is_empty() || kept.iter().any(|name| number(name).is_some()) {
            return (1..=count).map(|number| number.to_string()).collect();
        }
        let mut seen = BTreeSet::new();
        let candidates = kept.iter().map(|&name| name.to_owned()).chain((0..).map(letters));
        let mut names: Vec<String> =
            candidates.filter(|name| seen.insert(name.to_lowercase())).take(count).collect();
        names.sort_by_cached_key(|name| name.to_lowercase());
        names
    }
}

impl FromStr for Versions {
    type Err = VersionsError;

    fn from_str(text: &str) -> Result<Self, VersionsError> {
        let text = text.trim();
        if text.contains(|c: char| c.is_ascii_digit()) && text.parse::<f64>().is_ok() {
            return text.parse().map(Self::Count).map_err(|_| VersionsError);
        }
        Self::named(text.split([',', ';']))
    }
}

/// Reads a count, the text of the flag, or a list of names. An empty list is no versions.
pub(super) fn unless_empty<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<Option<Versions>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a number of versions or a list of their names")]
    enum Written {
        Count(u64),
        Text(String),
        Names(Vec<String>),
    }
    let versions = match Option::deserialize(from)? {
        None => return Ok(None),
        Some(Written::Names(names)) if names.is_empty() => return Ok(None),
        Some(Written::Names(names)) => Versions::named(names),
        Some(Written::Count(count)) => count.to_string().parse(),
        Some(Written::Text(text)) => text.parse(),
    };
    versions.map(Some).map_err(serde::de::Error::custom)
}

/// The index in `names` of the version that a kept seat calls `name`, in any letter case.
pub(super) fn by_name(names: &[String], name: &str) -> Option<usize> {
    names.iter().position(|own| own == name).or_else(|| {
        let (lower, value) = (name.to_lowercase(), number(name));
        let is_same =
            |own: &String| own.to_lowercase() == lower || value.is_some() && number(own) == value;
        names.iter().position(is_same)
    })
}

/// Version 2 of a numbered exam is the second of a named one.
pub(super) fn by_position(names: &[String], name: &str) -> Option<usize> {
    let are_words = names.iter().all(|own| number(own).is_none());
    number(name)?.checked_sub(1).filter(|&index| are_words && index < names.len())
}

/// A spreadsheet may save `2` as `2.0`.
fn number(name: &str) -> Option<usize> {
    name.strip_suffix(".0").unwrap_or(name).parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_takes_the_names_that_are_in_use() {
        for (count, kept, names) in [
            ("2", &[][..], "1 2"),
            ("2", &["2", "x"], "1 2"),
            ("2", &["A", "B"], "A B"),
            ("3", &["B"], "A B C"),
            ("2", &["a", "A", "B", "C"], "A B"),
            ("2", &["white", "blue"], "blue white"),
        ] {
            let versions: Versions = count.parse().unwrap();
            assert_eq!(versions.names(&kept.iter().copied().collect()).join(" "), names);
        }
    }

    #[test]
    fn a_bad_number_is_not_taken_for_a_name() {
        for text in ["0", "256", "-1", "2.5", "", "A,,B"] {
            assert_eq!(text.parse::<Versions>(), Err(VersionsError), "{text}");
        }
    }
}
