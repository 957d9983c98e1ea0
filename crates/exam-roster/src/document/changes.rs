//! Whom to tell: the difference between two seatings of much the same class.

use std::fmt;

use serde::Serialize;

use super::resolve::Places;
use super::{Document, Place, Roster, ScheduledExam};
use crate::document::diagnostic::Diagnostic;

/// Everybody whose seat is not what it was, in the order of the roster and then the leavers.
/// As text it is `2 added, 1 moved, 0 removed`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(as = "Vec<Change>"))]
#[serde(transparent)]
pub struct Changes {
    lines: Vec<Change>,
    #[serde(skip)]
    pub(crate) is_of_period: bool,
    /// For each row of the roster, the same student's earlier row.
    #[serde(skip)]
    pub(crate) earlier_rows: Vec<Option<usize>>,
}

/// One student's line of [`Changes`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Change {
    /// Their row of the roster, counted from 0, unless they have left it.
    pub row: Option<usize>,
    /// Their ID.
    pub id: Option<String>,
    /// Their name.
    pub name: Option<String>,
    /// In a period, the course of this exam.
    pub course: Option<String>,
    /// What happened.
    pub change: ChangeKind,
    /// Where they sat.
    pub old: Option<Place>,
    /// Where they sit.
    pub new: Option<Place>,
    /// In a period, the date and the time at which they were to sit.
    #[serde(rename = "oldWhen")]
    pub old_when: Option<String>,
    /// In a period, the date and the time at which they sit.
    pub when: Option<String>,
}

/// The kinds of [`Change`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr, strum::Display)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ChangeKind {
    /// They had no seat, and now have one.
    Added,
    /// They have another seat or another time, or their room has another name.
    Moved,
    /// They had a seat, and now have none.
    Removed,
}

impl Changes {
    /// Each change.
    pub fn iter(&self) -> impl Iterator<Item = &Change> {
        self.lines.iter()
    }
}

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = [ChangeKind::Added, ChangeKind::Moved, ChangeKind::Removed].map(|kind| {
            format!("{} {kind}", self.iter().filter(|line| line.change == kind).count())
        });
        f.write_str(&counts.join(", "))
    }
}

pub(super) fn between(earlier: &Document, now: &Document) -> Result<Changes, Diagnostic> {
    let (matching, places) = (earlier.seated_on(&now.roster)?, Places::new(&now.rooms));
    let (old_exams, exams) = (earlier.scheduled(), now.scheduled());
    let mut changes = Vec::new();
    for (row, new) in now.places().into_iter().enumerate() {
        let old_row = matching.earlier_row[row];
        let old = old_row.and_then(|row| earlier.written_place(row));
        let (was, is) = (old_row.and_then(|row| old_exams[row]), exams[row]);
        let is_same_time = was.zip(is).is_none_or(|(was, is)| was.has_same_start(is));
        let change = match (old, new) {
            (None, None) => continue,
            (None, Some(_)) => ChangeKind::Added,
            (Some(_), None) => ChangeKind::Removed,
            (Some(old), Some(new)) if is_same_time && is_same_seat(old, new, &places) => continue,
            (Some(_), Some(_)) => ChangeKind::Moved,
        };
        changes.push(Change {
            row: Some(row),
            old: old.cloned(),
            new: new.cloned(),
            old_when: old.and(was).map(ScheduledExam::when),
            when: is.map(ScheduledExam::when),
            ..Change::of(&now.roster, row, change)
        });
    }
    for row in matching.leavers() {
        let Some(old) = earlier.written_place(row) else { continue };
        changes.push(Change {
            old: Some(old.clone()),
            old_when: old_exams[row].map(ScheduledExam::when),
            ..Change::of(&earlier.roster, row, ChangeKind::Removed)
        });
    }
    Ok(Changes {
        lines: changes,
        is_of_period: now.timetable.is_some(),
        earlier_rows: matching.earlier_row,
    })
}

impl Change {
    fn of(roster: &Roster, row: usize, change: ChangeKind) -> Self {
        Self {
            row: None,
            id: roster.id(row).map(Into::into),
            name: roster.name(row),
            course: roster.courses.map(|_| roster.course(row).into()),
            change,
            old: None,
            new: None,
            old_when: None,
            when: None,
        }
    }
}

/// A spreadsheet may have respelled the old place.
fn is_same_seat(old: &Place, new: &Place, places: &Places) -> bool {
    (&old.room, &old.seat) == (&new.room, &new.seat)
        || places.seat(old).is_some_and(|seat| Some(seat) == places.seat(new))
}
