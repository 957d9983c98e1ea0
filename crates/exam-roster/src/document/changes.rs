//! Whom to tell: the difference between two seatings of much the same class.

use std::fmt;

use serde::Serialize;

use super::resolve::Places;
use super::{Document, Place};
use crate::document::diagnostic::Diagnostic;

/// Everybody whose seat is not what it was, in the order of the roster and then the leavers.
/// As text it is `2 added, 1 moved, 0 removed`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Changes(Vec<Change>);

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
    /// What happened.
    pub change: ChangeKind,
    /// Where they sat.
    pub old: Option<Place>,
    /// Where they sit.
    pub new: Option<Place>,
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
    /// They have another seat, or their room has another name.
    Moved,
    /// They had a seat, and now have none.
    Removed,
}

impl Changes {
    /// Each change.
    pub fn iter(&self) -> impl Iterator<Item = &Change> {
        self.0.iter()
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
    let mut changes = Vec::new();
    for (row, new) in now.places().into_iter().enumerate() {
        let old = matching.earlier_row[row].and_then(|row| earlier.written_place(row));
        let change = match (old, new) {
            (None, None) => continue,
            (None, Some(_)) => ChangeKind::Added,
            (Some(_), None) => ChangeKind::Removed,
            (Some(old), Some(new)) if is_same_seat(old, new, &places) => continue,
            (Some(_), Some(_)) => ChangeKind::Moved,
        };
        let (id, name) = (now.roster.id(row).map(Into::into), now.roster.name(row));
        let (old, new) = (old.cloned(), new.cloned());
        changes.push(Change { row: Some(row), id, name, change, old, new });
    }
    for row in matching.leavers() {
        let Some(old) = earlier.written_place(row) else { continue };
        let (id, name) = (earlier.roster.id(row).map(Into::into), earlier.roster.name(row));
        let (change, old) = (ChangeKind::Removed, Some(old.clone()));
        changes.push(Change { row: None, id, name, change, old, new: None });
    }
    Ok(Changes(changes))
}

/// A spreadsheet may have respelled the old place.
fn is_same_seat(old: &Place, new: &Place, places: &Places) -> bool {
    (&old.room, &old.seat) == (&new.room, &new.seat)
        || places.seat(old).is_some_and(|seat| Some(seat) == places.seat(new))
}
