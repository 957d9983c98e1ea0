//! The languages that are built in, and a user's own words.

use std::io::Read;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::syntax::Source;
use super::{Words, check};
use crate::document::diagnostic::{Diagnostic, Origin};
use crate::text;

const MOST_MEGABYTES: usize = 1;

/// The language of the packet and the students' page. As text it is `en`, `ko` or `de`.
///
/// ```
/// use exam_roster::Language;
///
/// let german: Language = "de".parse()?;
/// let swiss = german.words().replace('ß', "ss").replace("tag = de", "tag = de-CH");
/// assert_eq!(Language::read("swiss.ftl", swiss.as_bytes())?.words(), swiss);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Korean, as a model translated it.
    #[serde(rename = "ko")]
    Korean,
    /// German, as a model translated it.
    #[serde(rename = "de")]
    German,
    /// The whole text of a words file. A saved exam opens whatever this holds, and it is checked
    /// again when a page is written. A message that it then lacks is taken from the same language
    /// if that is built in, or else from English.
    #[serde(rename = "words")]
    Own(String),
}

/// A name that is not that of a built-in [`Language`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected en, ko or de")]
#[non_exhaustive]
pub struct UnknownLanguage;

impl Language {
    /// Reads a words file: Fluent text of up to 1 MB, in UTF-8 or with a byte order mark.
    ///
    /// # Errors
    ///
    /// If it is not Fluent, if a key is missing, unknown or repeated, or if a message cannot be
    /// filled in or leaves a value out. The error names the key.
    pub fn read(name: &str, input: impl Read) -> Result<Self, Diagnostic> {
        let origin = Origin::file(name);
        let text = text::decode(&origin, &text::read(&origin, input, MOST_MEGABYTES)?)?;
        let own = Self::Own(text);
        Source::parse(own.words())
            .and_then(|source| check::keys(&source))
            .and_then(|()| Words::of(&own))
            .map_err(|error| error.with_origin(Some(&origin)))?;
        Ok(own)
    }

    /// Its words file, from which a translation can start.
    pub fn words(&self) -> &str {
        match self {
            Self::English => include_str!("../../words/en.ftl"),
            Self::Korean => include_str!("../../words/ko.ftl"),
            Self::German => include_str!("../../words/de.ftl"),
            Self::Own(text) => text,
        }
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(name: &str) -> Result<Self, UnknownLanguage> {
        match &*name.to_ascii_lowercase() {
            "en" => Ok(Self::English),
            "ko" => Ok(Self::Korean),
            "de" => Ok(Self::German),
            _ => Err(UnknownLanguage),
        }
    }
}
