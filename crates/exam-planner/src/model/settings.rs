//! What holds for a whole exam.

use std::fmt;
use std::str::FromStr;

use super::Rules;

/// The settings of an [`Exam`](crate::Exam).
///
/// The rule, needs, pins, pinned versions, reservations, limits, each student's rooms and empty rows
/// always hold. After them come, in this order: the fewest moved, the choice of rooms, the fewest
/// pairs of a course and a room, people kept apart, wishes, and spreading out.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, rename_all = "kebab-case"))]
#[non_exhaustive]
pub struct Settings {
    /// What holds in the rooms, unless a room says otherwise.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub rules: Rules,
    /// The same exam and seed give the same plan on every machine.
    pub seed: u64,
    /// The names of the versions of the paper: none, or up to 255.
    pub versions: Vec<String>,
    /// How many spare seats the plan has. With `None` it has only the kept ones that remain.
    pub spare: Option<Spare>,
    /// A seat with one of these tags goes only to a student who is pinned to it, or whose needs or
    /// preferences ask for the tag. If every seat of a room has the tag, a pin to the room will do.
    /// A room's [`shared`](crate::Room::shared) decides what its own tags do.
    pub reserve: Vec<String>,
    /// Two students in one room are apart if they are at least this far from each other. The
    /// default is three times the distance between the room's two closest seats. In a
    /// [`spaced`](crate::Room::spaced) room they are apart if two places lie between them.
    pub apart_distance: Option<f64>,
    /// Which rooms are used.
    pub fill: Fill,
    /// The most [courses](crate::Student::course) that may sit in one room, which is at least 1.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub courses_per_room: Option<usize>,
    /// Seats a class that does not fit: first with fewer spare seats, and then with as few pairs
    /// able to copy as can be found.
    pub overfull: bool,
    /// Moves as few kept students as possible, where keeping all of them would be refused.
    pub repair: bool,
}

/// A number of spare seats. As text it is `12` or `2%`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(type = "string"))]
#[non_exhaustive]
pub enum Spare {
    /// So many seats.
    Seats(usize),
    /// So many for each hundred students, rounded up.
    Percent(f64),
}

impl Spare {
    /// The number of spare seats for a class of this size.
    pub fn for_class(self, students: usize) -> usize {
        match self {
            Self::Seats(seats) => seats,
            // 0.07 × 100 is a hair over 7 in binary, which must not round up to 8.
            Self::Percent(percent) => (percent * students as f64 / 100.0 - 1e-9).ceil() as usize,
        }
    }
}

impl fmt::Display for Spare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seats(seats) => write!(f, "{seats}"),
            Self::Percent(percent) => write!(f, "{percent}%"),
        }
    }
}

impl FromStr for Spare {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let is_share = |percent: &f64| (0.0..=100.0).contains(percent);
        let spare = match text.trim().strip_suffix('%') {
            Some(percent) => percent.trim().parse().ok().filter(is_share).map(Self::Percent),
            None => text.trim().parse().ok().map(Self::Seats),
        };
        spare.ok_or(SettingError::Spare)
    }
}

/// Which rooms are used. As text it is `spread`, `fewest` or `in-order`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Fill {
    /// All of them, so that students sit as far apart as they can. With courses, any of them: each
    /// course gets as few as possible, and then the density is made low and even.
    #[default]
    Spread,
    /// As few as possible, and of those the ones with the fewest open seats.
    Fewest,
    /// Each only once those before it are full.
    InOrder,
}

impl FromStr for Fill {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        by_name(text).ok_or(SettingError::Fill)
    }
}

/// The variant that `text` names, in any case and with any space around it.
pub(super) fn by_name<T: strum::VariantArray + fmt::Display + Copy>(text: &str) -> Option<T> {
    T::VARIANTS.iter().copied().find(|one| one.to_string().eq_ignore_ascii_case(text.trim()))
}

/// Text that does not spell a setting or a need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingError {
    /// Not a [`Front`](crate::Front).
    #[error("expected top or bottom")]
    Front,
    /// Not a [`Fill`].
    #[error("expected spread, fewest or in-order")]
    Fill,
    /// Not a [`Spare`].
    #[error("expected a whole number such as 12, or a share of the class up to 100%, such as 2%")]
    Spare,
    /// Not a [`Need`](crate::Need).
    #[error(
        "expected a tag such as left, a choice such as left|aisle, or a negation such as !front"
    )]
    Need,
}
