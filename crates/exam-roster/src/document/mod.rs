//! The whole exam as one value, which is both the saved exam and what a front end edits.
//!
//! It holds text as people wrote it, so it can be unfinished or wrong in places. [`edit`] changes
//! that text, [`resolve`] turns it into the planner's indices, and [`solve`] writes the planner's
//! answer back as text. Nothing here reads or writes a file.

pub(crate) mod answers;
pub(crate) mod attendance;
mod changes;
pub(crate) mod diagnostic;
mod edit;
mod exam_label;
pub(crate) mod finder;
pub(crate) mod lookup;
mod matching;
mod need_words;
mod needs_column;
mod needs_sheet;
mod period;
mod resolve;
pub(crate) mod roster;
mod settings;
mod sharing;
mod solve;
pub(crate) mod stored;
pub(crate) mod tags;
mod timetable;
mod versions;

pub use answers::{Answer, Answers, RosterIs, subject};
pub use attendance::{Attendance, AttendanceFile, RoomAttendance};
pub use changes::{Change, ChangeKind, Changes};
use diagnostic::{Diagnostic, Rejected};
pub use edit::Edit;
pub(crate) use exam_label::ExamLabel;
use exam_planner::{Capacity, Control, Room};
use jiff::civil::DateTime;
use matching::Matching;
pub use needs_sheet::NeedsSheet;
use resolve::Places;
pub use resolve::{Resolved, Sitting};
pub use roster::{ColumnRole, Columns, IdSource, Roster};
use serde::{Deserialize, Serialize};
pub use settings::{Settings, StudentsBy};
pub(crate) use solve::who_and_where;
pub use solve::{Keeping, PeriodRefusal, Seated, SeatingError};
pub use timetable::{ScheduledExam, Timetable};
pub use versions::{Versions, VersionsError};

/// An exam with its settings, rooms, roster and seats. As JSON it is the saved exam.
///
/// Any part may be missing. [`apply`](Self::apply) changes it, [`resolve`](Self::resolve) says
/// what is wrong so far, and [`solve`](Self::solve) seats whoever has no seat yet.
///
/// With a [`timetable`](Self::timetable) it is a whole period. Its roster then has a row for each
/// student and course, and [`solve_sittings`](Self::solve_sittings) seats it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case", try_from = "stored::Stored")]
pub struct Document {
    format: stored::Format,
    #[cfg_attr(feature = "ts", ts(type = "number"))]
    version: stored::Version,
    settings: Settings,
    rooms: Vec<Room>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub(crate) timetable: Option<Timetable>,
    pub(crate) roster: Roster,
    /// For each row of the roster. It may be shorter.
    seats: Vec<Option<Place>>,
    spares: Vec<Place>,
    /// Whether the seats come from a table or from another seed, so that the seed says nothing of them.
    #[serde(rename = "dealt-elsewhere", skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "ts", ts(optional, as = "Option<bool>"))]
    is_dealt_elsewhere: bool,
    /// Rows whose students are kept apart, besides those who share a group.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "ts", ts(optional, as = "Option<Vec<[usize; 2]>>"))]
    apart_pairs: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "ts", ts(optional, as = "Option<Vec<needs_sheet::Grant>>"))]
    granted: Vec<needs_sheet::Grant>,
    /// Whether students have come since the last sheet of needs was joined.
    #[serde(rename = "needs-sheet-behind", skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "ts", ts(optional, as = "Option<bool>"))]
    is_needs_sheet_behind: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "ts", ts(optional, as = "Option<Vec<attendance::Report>>"))]
    attendance: Vec<attendance::Report>,
    #[serde(skip_serializing_if = "Answers::is_empty")]
    #[cfg_attr(feature = "ts", ts(optional, as = "Option<Answers>"))]
    answers: Answers,
}

/// A seat as people name it, and the paper that lies on it.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Place {
    /// The name of the room.
    pub room: String,
    /// The label of the seat.
    pub seat: String,
    /// The name of the version, if there are versions.
    pub version: Option<String>,
    /// For a spare seat in a period, the [start](Sitting::start) of its sitting.
    #[cfg_attr(feature = "ts", ts(optional, type = "string"))]
    pub sitting: Option<DateTime>,
}

impl Document {
    /// The students of an earlier seat table, with their seats as written and not as pins. It has
    /// no rooms and no settings.
    pub fn from_table(table: &Roster) -> Self {
        let place = |row| {
            let filled = |role| Some(table.get(row, role)).filter(|cell| !cell.is_empty());
            Some(Place {
                room: table.get(row, ColumnRole::Room).into(),
                seat: filled(ColumnRole::Seat)?.into(),
                version: filled(ColumnRole::Version).map(Into::into),
                sitting: None,
            })
        };
        let (mut roster, seats) = (table.clone(), (0..table.rows.len()).map(place).collect());
        roster.clear_pins();
        Self { roster, seats, is_dealt_elsewhere: true, ..Self::default() }
    }

    /// What holds for the whole exam.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The rooms. A [`Place`] refers to one by its name.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// The class, with one row for each student.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// What the user has said about files, for a [`Reader`](crate::Reader) of later ones.
    pub fn answers(&self) -> &Answers {
        &self.answers
    }

    /// Where each student sits, in the order of the roster. A seat that is gone counts as none.
    pub fn places(&self) -> Vec<Option<&Place>> {
        let places = Places::new(&self.rooms);
        let exists = |place: &&Place| places.seat(place).is_some();
        (0..self.roster.rows.len()).map(|row| self.written_place(row).filter(exists)).collect()
    }

    /// The seats left for latecomers.
    pub fn spares(&self) -> &[Place] {
        &self.spares
    }

    /// For each of `rows`, the single needs, wishes or groups in its cell with that `role`, as
    /// [`Edit::SetRequests`] takes them.
    pub fn requests(&self, rows: &[usize], role: ColumnRole) -> Vec<Vec<String>> {
        let known = tags::Tags::of(self);
        rows.iter().map(|&row| known.items(role, self.roster.get(row, role))).collect()
    }

    /// Makes a change, and returns notes on it. The notes name each need that goes.
    ///
    /// # Errors
    ///
    /// If the edit cannot be made, or has questions. The document is then unchanged.
    pub fn apply(&mut self, edit: Edit) -> Result<Vec<Diagnostic>, Rejected> {
        let (changed, notes) = edit::apply(self, edit)?;
        *self = changed;
        Ok(notes)
    }

    /// Reads the needs, wishes, pins, groups and seats, in time linear in the document's size.
    ///
    /// This never fails. What is wrong is in [`Resolved::errors`], with its row and column.
    pub fn resolve(&self) -> Resolved {
        resolve::resolve(self)
    }

    /// Seats everybody who has no seat, and leaves the others where they are.
    ///
    /// Deciding whether a class fits is NP-hard, so give `control` a time limit. If it stops the
    /// search, the best seating found is taken, and the solution says so.
    ///
    /// # Errors
    ///
    /// If the document has errors or questions, is a period, or has no seating. It is then unchanged.
    pub fn solve(&mut self, keeping: Keeping, control: &Control) -> Result<Seated, SeatingError> {
        solve::solve(self, keeping, control)
    }

    /// [Solves](Self::solve) each sitting of a period, or the one sitting of a single exam.
    ///
    /// The sittings share the threads of rayon's current pool, and each has the whole time limit.
    ///
    /// # Errors
    ///
    /// If the document has errors or questions, somebody has two exams at once, or a sitting has no
    /// seating. It is then unchanged.
    pub fn solve_sittings(
        &mut self,
        keeping: Keeping,
        control: &Control,
    ) -> Result<Vec<(Sitting, Seated)>, SeatingError> {
        solve::solve_sittings(self, keeping, control)
    }

    /// How many students each room holds under its rule and its limit, whatever the roster needs.
    /// If `control` stops the search, some are only known to lie in a range. In a period, these are
    /// the students of one course.
    ///
    /// # Errors
    ///
    /// If the rooms cannot be used with the settings, or are past a limit.
    pub fn capacities(&self, control: &Control) -> Result<Vec<Capacity>, Diagnostic> {
        // Only the courses of a mix make the students matter.
        let has_mix = self.settings.mix.is_some() && self.timetable.is_none();
        let exam = if has_mix { self.resolve().exam } else { resolve::without_students(self) };
        exam.capacities(control).map_err(|invalid| resolve::explain(self, &invalid))
    }

    /// Who was added, moved or removed since `earlier`.
    ///
    /// # Errors
    ///
    /// If a student of `earlier` could be two of this exam's.
    pub fn changes_since(&self, earlier: &Self) -> Result<Changes, Diagnostic> {
        changes::between(earlier, self)
    }

    /// A student's place, even if its seat is gone.
    fn written_place(&self, row: usize) -> Option<&Place> {
        self.seats.get(row)?.as_ref()
    }

    fn written_places(&self) -> impl Iterator<Item = (usize, &Place)> {
        (0..self.roster.rows.len()).filter_map(|row| Some((row, self.written_place(row)?)))
    }

    /// Finds this exam's students on a `later` roster, for the sake of their seats.
    fn seated_on(&self, later: &Roster) -> Result<Matching, Diagnostic> {
        Matching::new(&self.roster, later, &|row| self.written_place(row).is_some())
    }

    /// Has what refers to rows follow them to their `new_row`, and drops what is about the others.
    fn follow_rows(&mut self, new_row: impl Fn(usize) -> Option<usize>) {
        self.apart_pairs = matching::follow_pairs(&self.apart_pairs, &new_row);
        for report in &mut self.attendance {
            for rows in [&mut report.present, &mut report.absent] {
                *rows = rows.iter().filter_map(|&row| new_row(row)).collect();
            }
        }
        self.attendance.retain(|report| report.marks().next().is_some());
    }

    fn has_seats(&self) -> bool {
        self.written_places().next().is_some()
    }
}
