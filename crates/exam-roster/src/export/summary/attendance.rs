//! What the staff are told about the proctors' files.

use std::fmt;

use super::List;
use crate::document::{Document, RoomAttendance};
use crate::wording::{counted, printable};

/// Who came. As text it is lines for a terminal, of which the first is
/// `attendance: 36 present, 2 absent, 2 not reported`.
#[derive(Clone, Debug)]
pub struct AttendanceSummary {
    /// Those present, absent and not reported.
    counts: [usize; 3],
    lists: Vec<List>,
}

impl AttendanceSummary {
    /// The summary of the files that a `document` has taken.
    pub fn new(document: &Document) -> Self {
        let (attendance, roster) = (document.attendance(), document.roster());
        let (absent, unreported) = (attendance.absent.len(), attendance.unreported.len());
        let (silent, reported): (Vec<_>, Vec<_>) =
            attendance.rooms.iter().partition(|room| room.present + room.absent == 0);
        let missed = reported.iter().flat_map(|room| &room.unreported_rows);
        let missed: Vec<String> = missed.map(|&row| roster.describe(row)).collect();
        let absentees = attendance.absent.iter().map(|&row| roster.describe(row));
        let lists = [
            (format!("{absent} absent"), absentees.collect()),
            (
                format!(
                    "{} that nobody has reported, and in which nobody counts as absent",
                    counted(silent.len(), "room")
                ),
                silent.iter().map(|room| describe(room)).collect(),
            ),
            (format!("{} in no file, though their room has reported", missed.len()), missed),
        ];
        let lists = lists.into_iter().filter(|(_, lines)| !lines.is_empty());
        Self {
            counts: [roster.rows.len() - absent - unreported, absent, unreported],
            lists: lists
                .map(|(heading, lines)| List { heading, lines, longest: usize::MAX })
                .collect(),
        }
    }
}

fn describe(RoomAttendance { when, room, unreported, .. }: &RoomAttendance) -> String {
    let sitting = if when.is_empty() { String::new() } else { format!(" on {}", printable(when)) };
    format!("{}{sitting}, with {}", printable(room), counted(*unreported, "student"))
}

impl fmt::Display for AttendanceSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [present, absent, unreported] = self.counts;
        write!(f, "attendance: {present} present, {absent} absent, {unreported} not reported")?;
        self.lists.iter().try_for_each(|list| list.write(f, ""))
    }
}
