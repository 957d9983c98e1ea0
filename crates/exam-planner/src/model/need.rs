//! What a student asks of a seat.

use std::fmt;
use std::str::FromStr;

use super::SettingError;

/// A condition on the tags of a seat, which is met if any one of its alternatives is.
///
/// As text it is `left`, `left|aisle` (either) or `!front` (not).
///
/// ```
/// let need: exam_planner::Need = "left|!front".parse()?;
/// assert!(need.is_met_by(&["aisle"]) && !need.is_met_by(&["front"]));
/// # Ok::<(), exam_planner::SettingError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields))]
pub struct Need {
    /// Any of these tags meets the need.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<String>>"))]
    with: Vec<String>,
    /// So does the lack of any of these.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<String>>"))]
    without: Vec<String>,
}

impl Need {
    /// The need for exactly this tag, even if it is spelled with `|` or `!`.
    pub fn tag(tag: impl Into<String>) -> Self {
        Self { with: vec![tag.into()], without: Vec::new() }
    }

    /// Whether a seat with these tags meets the need.
    pub fn is_met_by(&self, tags: &[impl AsRef<str>]) -> bool {
        let has = |wanted: &String| tags.iter().any(|tag| tag.as_ref() == wanted);
        self.with.iter().any(has) || !self.without.iter().all(has)
    }

    /// Whether having `tag` is one way to meet the need, which opens seats reserved for it.
    pub fn asks_for(&self, tag: &str) -> bool {
        self.with.iter().any(|own| own == tag)
    }

    /// Every tag that it names, with or without `!`.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.with.iter().chain(&self.without).map(String::as_str)
    }
}

impl FromStr for Need {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let mut need = Self::default();
        for alternative in text.split('|').map(str::trim) {
            let (list, tag) = match alternative.strip_prefix('!') {
                Some(tag) => (&mut need.without, tag.trim_start()),
                None => (&mut need.with, alternative),
            };
            if tag.is_empty() || tag.starts_with('!') {
                return Err(SettingError::Need);
            }
            list.push(tag.into());
        }
        Ok(need)
    }
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let without = self.without.iter().map(|tag| format!("!{tag}"));
        f.write_str(&self.with.iter().cloned().chain(without).collect::<Vec<_>>().join("|"))
    }
}
