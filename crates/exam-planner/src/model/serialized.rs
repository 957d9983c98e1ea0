//! How [`Rules`](super::Rules) are read from JSON. Each value is read as the text that would
//! follow its flag, so `2` is the same as `"2"`, and `[0.9, 0.55]` as `"0.9,0.55"`.

use std::fmt::Display;

use exam_seating::Pitch;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{CopyingRule, Front};

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected text in quotation marks, or a number")]
enum Written {
    Text(String),
    Number(f64),
    Switch(bool),
    List(Vec<Written>),
}

impl Written {
    fn into_text(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Number(number) => number.to_string(),
            Self::Switch(is_on) => is_on.to_string(),
            Self::List(items) => {
                items.into_iter().map(Self::into_text).collect::<Vec<_>>().join(",")
            }
        }
    }
}

/// The error names the `key`, since serde cannot say where in a flattened struct it was.
fn read<'de, D: Deserializer<'de>, T, E: Display>(
    from: D,
    key: &str,
    parse: fn(&str) -> Result<T, E>,
) -> Result<Option<T>, D::Error> {
    let invalid = |problem: &dyn Display| D::Error::custom(format!("invalid `{key}`: {problem}"));
    let written = Option::<Written>::deserialize(from).map_err(|error| invalid(&error))?;
    let value = written.map(|written| parse(written.into_text().trim()));
    value.transpose().map_err(|error| invalid(&error))
}

pub(super) fn rule<'de, D: Deserializer<'de>>(from: D) -> Result<Option<CopyingRule>, D::Error> {
    read(from, "rule", str::parse)
}

pub(super) fn pitch<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Pitch>, D::Error> {
    read(from, "pitch", str::parse)
}

pub(super) fn front<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Front>, D::Error> {
    read(from, "front", str::parse)
}

pub(super) fn empty_rows<'de, D: Deserializer<'de>>(from: D) -> Result<Option<usize>, D::Error> {
    read(from, "empty-rows", |text| text.parse().or(Err("expected a whole number, 0 or more")))
}

pub(super) fn one_per_bench<'de, D: Deserializer<'de>>(from: D) -> Result<Option<bool>, D::Error> {
    read(from, "one-per-bench", |text| match text.to_ascii_lowercase().as_str() {
        "yes" | "y" | "true" | "t" | "on" | "1" => Ok(true),
        "no" | "n" | "false" | "f" | "off" | "0" => Ok(false),
        _ => Err("expected true or false"),
    })
}

pub(super) fn pitch_as_pair<S: Serializer>(
    pitch: &Option<Pitch>,
    to: S,
) -> Result<S::Ok, S::Error> {
    pitch.map(|pitch| [pitch.row(), pitch.col()]).serialize(to)
}
