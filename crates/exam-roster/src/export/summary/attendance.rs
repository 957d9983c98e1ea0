//! What the staff are told about the proctors' files.

use std::fmt;

use super::List;
use crate::document::{Document, RoomAttendance, Roster};
use crate::wording::{counted, listed, printable};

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
        let open = attendance.rooms.iter().filter(|room| room.unreported > 0);
        let open: Vec<String> = open.map(|room| describe(room, roster)).collect();
        let absentees = attendance.absent.iter().map(|&row| roster.describe(row));
        let rooms = counted(open.len(), "room");
        let lists = [
            (format!("{absent} absent"), absentees.collect()),
            (format!("not reported, and so not counted as absent, in {rooms}"), open),
        ];
        let lists = lists.into_iter().filter(|(_, lines)| !lines.is_empty());
        let lists = lists.map(|(heading, lines)| List { heading, lines, longest: usize::MAX });
        Self {
            counts: [roster.rows.len() - absent - unreported, absent, unreported],
            lists: lists.collect(),
        }
    }
}

/// A room may have a mark or two without having reported, from somebody who has moved there since.
fn describe(room: &RoomAttendance, roster: &Roster) -> String {
    const MOST_NAMED: usize = 10;
    let RoomAttendance { when, present, absent, unreported, .. } = room;
    let sitting = if when.is_empty() { String::new() } else { format!(" on {}", printable(when)) };
    let students = counted(present + absent + unreported, "student");
    let line = format!("{}{sitting}: {unreported} of {students}", printable(&room.room));
    if present + absent == 0 || *unreported > MOST_NAMED {
        return line;
    }
    let names = room.unreported_rows.iter().map(|&row| roster.describe(row));
    format!("{line}, namely {}", listed(names, "and"))
}

impl fmt::Display for AttendanceSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [present, absent, unreported] = self.counts;
        write!(f, "attendance: {present} present, {absent} absent, {unreported} not reported")?;
        self.lists.iter().try_for_each(|list| list.write(f, ""))
    }
}
