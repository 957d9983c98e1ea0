//! Rooms and their seats.

use std::str::FromStr;

use grid_core::{Point, Size};
use rustc_hash::FxHashSet;

use super::settings::by_name;
use super::{Rules, SettingError};
use crate::limits::MAX_SPAN;

/// A named room.
///
/// Either every seat has a [`cell`](Seat::cell), or every seat has a
/// [`position`](Seat::position), or both.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, rename_all = "kebab-case", deny_unknown_fields))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Room {
    /// The name, which no other room of the exam has.
    pub name: String,
    /// What holds here, in place of the exam's rules.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub rules: Rules,
    /// The front as the room's plan shows it. It holds unless these rules or the exam's name one.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub drawn_front: Option<Front>,
    /// The most students. A spare seat counts as one.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub limit: Option<usize>,
    /// Tags that every seat has.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<String>>"))]
    pub tags: Vec<String>,
    /// Whether the room is open to all, or kept for a need.
    ///
    /// With `Some(true)` its own `tags` reserve nothing, though tags on single seats still do. With
    /// `None` the tags that [`reserve`](crate::Settings::reserve) names keep it. So they do with
    /// `Some(false)`, but if it names none, the room is kept for whoever asks for any of its `tags`
    /// or is pinned there.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub shared: Option<bool>,
    /// If this is not empty, it stands for `tags` in saying whom a kept room is for.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    #[cfg_attr(feature = "ts", ts(skip))]
    pub kept_for: Vec<String>,
    /// Whether to sit here discloses a need. See [`Exam::is_private`](crate::Exam::is_private).
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub private: Option<bool>,
    /// Whether the seats are numbered places that are already far enough apart. No rule applies to
    /// them, and their cells say nothing about where they stand. Places that follow each other in
    /// `seats` count as neighbours for versions and for people to keep apart.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "std::ops::Not::not"))]
    #[cfg_attr(feature = "ts", ts(as = "Option<bool>"))]
    pub spaced: bool,
    /// The seats in any order, broken and reserved ones included.
    pub seats: Vec<Seat>,
}

impl Room {
    /// A room that follows the exam's settings.
    pub fn new(name: impl Into<String>, seats: Vec<Seat>) -> Self {
        Self { name: name.into(), seats, ..Self::default() }
    }

    /// A full rectangle of seats in reading order, labelled `A1`, `A2`, … from the top left.
    pub fn grid(name: impl Into<String>, size: Size) -> Self {
        let seat = |cell: Point| Seat::at(format!("{}{}", letters(cell.row), cell.col + 1), cell);
        Self::new(name, size.points().map(seat).collect())
    }

    /// A [`spaced`](Self::spaced) room with the places `1` to `count`.
    pub fn places(name: impl Into<String>, count: usize) -> Self {
        let per_line = count.div_ceil(MAX_SPAN).max(10);
        let place = |index: usize| {
            Seat::at((index + 1).to_string(), Point::new(index / per_line, index % per_line))
        };
        Self { spaced: true, ..Self::new(name, (0..count).map(place).collect()) }
    }

    /// Whether every seat has a row and a column.
    pub fn has_cells(&self) -> bool {
        self.seats.iter().all(|seat| seat.cell.is_some())
    }

    /// Whether every seat has coordinates, which distances then follow.
    pub fn has_positions(&self) -> bool {
        self.seats.iter().all(|seat| seat.position.is_some())
    }

    /// For each seat, the first and the last cell of its bench: the run of seats side by side in
    /// its row, broken ones included.
    pub(crate) fn bench_ends(&self) -> Vec<[Point; 2]> {
        let cells = self.seats.iter().map(|seat| seat.cell.unwrap_or_default());
        let mut sorted: Vec<(Point, usize)> = cells.zip(0..).collect();
        sorted.sort_unstable();
        let mut ends = vec![[Point::default(); 2]; sorted.len()];
        for bench in sorted.chunk_by(|(a, _), (b, _)| a.row == b.row && a.col + 1 == b.col) {
            for &(_, seat) in bench {
                ends[seat] = [bench[0].0, bench[bench.len() - 1].0];
            }
        }
        ends
    }

    /// The tags of each seat, sorted: its own, those worked out, and `room_tags`.
    pub(super) fn tags_of_seats(&self, front: Front, room_tags: &[String]) -> Vec<Vec<String>> {
        let mut tags: Vec<Vec<String>> =
            self.seats.iter().map(|seat| [&seat.tags[..], room_tags].concat()).collect();
        let cells: FxHashSet<Point> = self.seats.iter().filter_map(|seat| seat.cell).collect();
        let working = self.seats.iter().filter(|seat| !seat.has(Seat::BROKEN));
        let rows = working.filter_map(|seat| Some(seat.cell?.row));
        let (first, last) = match front {
            Front::Top => (rows.clone().min(), rows.max()),
            Front::Bottom => (rows.clone().max(), rows.min()),
        };
        // A room that writes a tag on any seat knows better than its layout does.
        let mut work_out = |tag: &str, applies: &dyn Fn(Point) -> bool| {
            if !self.spaced && !self.seats.iter().any(|seat| seat.has(tag)) {
                for (seat, tags) in self.seats.iter().zip(&mut tags) {
                    if seat.cell.is_some_and(applies) {
                        tags.push(tag.into());
                    }
                }
            }
        };
        work_out("front", &|cell| Some(cell.row) == first);
        work_out("back", &|cell| Some(cell.row) == last);
        work_out("aisle", &|cell| {
            let beside = [cell.col.wrapping_sub(1), cell.col.wrapping_add(1)];
            beside.iter().any(|&col| !cells.contains(&Point::new(cell.row, col)))
        });
        for tags in &mut tags {
            tags.sort_unstable();
            tags.dedup();
        }
        tags
    }
}

/// The name of the row or column at `index`, counted from 0, as spreadsheets name their columns:
/// A, B, … Z, AA, AB, …
pub fn letters(index: usize) -> String {
    let prefix = if index < 26 { String::new() } else { letters(index / 26 - 1) };
    format!("{prefix}{}", char::from(b'A' + (index % 26) as u8))
}

/// One seat of a [`Room`].
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Seat {
    /// The label, which no other seat of the room has.
    pub label: String,
    /// The row and the column.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "ts", ts(as = "Option<[usize; 2]>"))]
    pub cell: Option<Point>,
    /// The coordinates.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub position: Option<Position>,
    /// The tags written on this seat, which are compared exactly.
    /// [`Exam::tags_in`](crate::Exam::tags_in) adds the rest.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<String>>"))]
    pub tags: Vec<String>,
}

impl Seat {
    /// The tag of a seat on which nobody sits.
    pub const BROKEN: &str = "broken";
    /// The tag of a seat that is not handed out, though a pin may use it.
    pub const RESERVED: &str = "reserved";

    /// A seat in a row and a column.
    pub fn at(label: impl Into<String>, cell: Point) -> Self {
        Self { label: label.into(), cell: Some(cell), ..Self::default() }
    }

    /// A seat at any coordinates.
    pub fn at_position(label: impl Into<String>, position: Position) -> Self {
        Self { label: label.into(), position: Some(position), ..Self::default() }
    }

    /// The same seat with one more tag.
    #[must_use]
    pub fn tagged(mut self, tag: impl Into<String>) -> Self {
        self.tags.push(tag.into());
        self
    }

    pub(super) fn has(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }
}

/// Coordinates in any one unit, with `y` growing the way rows do. Serialized as `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "[f64; 2]", into = "[f64; 2]"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(type = "[x: number, y: number]"))]
pub struct Position {
    /// Across the room.
    pub x: f64,
    /// Along the room.
    pub y: f64,
}

impl From<[f64; 2]> for Position {
    fn from([x, y]: [f64; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Position> for [f64; 2] {
    fn from(position: Position) -> Self {
        [position.x, position.y]
    }
}

/// Names one seat of an exam.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct SeatId {
    /// The index in [`Exam::rooms`](crate::Exam::rooms).
    pub room: usize,
    /// The index in [`Room::seats`].
    pub seat: usize,
}

impl SeatId {
    /// The seat with index `seat` in the room with index `room`.
    pub const fn new(room: usize, seat: usize) -> Self {
        Self { room, seat }
    }
}

/// Which side of a room, as it is written, faces the board. As text it is `top` or `bottom`.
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
pub enum Front {
    /// The first row is the front row.
    #[default]
    Top,
    /// The last row is the front row.
    Bottom,
}

impl FromStr for Front {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        by_name(text).ok_or(SettingError::Front)
    }
}
