//! Who came: the proctors' files, what an exam keeps of them, and what they add up to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::finder::Mention;
use super::{Document, Sitting};
use crate::wording::printable;

/// A proctor's file, as [`Reader::attendance`](crate::Reader::attendance) reads it for
/// [`Edit::TakeAttendance`](crate::Edit::TakeAttendance).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct AttendanceFile {
    pub(crate) file: String,
    pub(crate) marks: Vec<Mark>,
}

/// One row of such a file. What it does not give is empty.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct Mark {
    pub who: Mention,
    pub room: String,
    pub seat: String,
    pub present: bool,
    pub course: String,
    pub exam: String,
}

impl Mark {
    /// Whether it has an exam's code, which nobody types.
    pub(super) fn is_from_packet(&self) -> bool {
        self.exam.ends_with(']')
    }

    pub(super) fn describe(&self) -> String {
        let (who, line) = (self.who.describe(), &self.who.line);
        match &*self.course {
            "" => format!("{who} on {line}"),
            course => format!("{who} in {} on {line}", printable(course)),
        }
    }
}

/// What one file said, as rows of the roster.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "AttendanceReport"))]
#[serde(deny_unknown_fields)]
pub(crate) struct Report {
    pub file: String,
    pub present: Vec<usize>,
    pub absent: Vec<usize>,
}

impl Report {
    /// Each row, and whether its student was present.
    pub(super) fn marks(&self) -> impl Iterator<Item = (usize, bool)> {
        let present = self.present.iter().map(|&row| (row, true));
        present.chain(self.absent.iter().map(|&row| (row, false)))
    }
}

/// What the proctors' files say so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Attendance {
    /// Each room in use, sitting by sitting.
    pub rooms: Vec<RoomAttendance>,
    /// The rows of the roster that a file calls absent.
    pub absent: Vec<usize>,
    /// The rows that are in no file. They do not count as absent.
    pub unreported: Vec<usize>,
}

/// How many of the students of one room came.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RoomAttendance {
    /// The time of the sitting, which is empty for a single exam.
    pub when: String,
    /// The name of the room.
    pub room: String,
    /// Those who came.
    pub present: usize,
    /// Those who did not.
    pub absent: usize,
    /// Those who are in no file.
    pub unreported: usize,
    /// Their rows of the roster.
    #[serde(skip)]
    pub(crate) unreported_rows: Vec<usize>,
}

impl Document {
    /// Who came, going by the files that [`Edit::TakeAttendance`](crate::Edit::TakeAttendance) took.
    pub fn attendance(&self) -> Attendance {
        let (presence, resolved) = (self.presence(), self.resolve());
        let mut rooms = Vec::new();
        for Sitting { when, rows, .. } in &resolved.sittings {
            let mut in_sitting: BTreeMap<usize, RoomAttendance> = BTreeMap::new();
            for &row in rows {
                let Some(placement) = resolved.plan.seats[row] else { continue };
                let room = in_sitting.entry(placement.seat.room).or_default();
                match presence[row] {
                    Some(true) => room.present += 1,
                    Some(false) => room.absent += 1,
                    None => room.unreported_rows.push(row),
                }
            }
            rooms.extend(in_sitting.into_iter().map(|(room, counts)| RoomAttendance {
                when: when.clone(),
                room: self.rooms[room].name.clone(),
                unreported: counts.unreported_rows.len(),
                ..counts
            }));
        }
        let rows_with = |mark| (0..presence.len()).filter(|&row| presence[row] == mark).collect();
        Attendance { rooms, absent: rows_with(Some(false)), unreported: rows_with(None) }
    }

    /// Whether any proctor's file has been taken.
    pub fn has_attendance(&self) -> bool {
        !self.attendance.is_empty()
    }

    /// For each row, whether its student was present, if a file says.
    pub(crate) fn presence(&self) -> Vec<Option<bool>> {
        let mut presence = vec![None; self.roster.rows.len()];
        for (row, is_present) in self.attendance.iter().flat_map(Report::marks) {
            presence[row] = Some(is_present);
        }
        presence
    }
}
