//! From the text of a document to the planner's model, in which everything is an index or an exact
//! tag. A cell that cannot be used is reported and left out, so the rest can still be shown.

mod groups;
mod places;
mod requests;
mod seats;
mod sittings;

use exam_planner::{Exam, InvalidExam, InvalidKind, Plan, Room, Student};
use groups::Groups;
use jiff::civil::DateTime;
pub(super) use places::Places;
use requests::Requests;
pub use sittings::Sitting;

use super::diagnostic::{Diagnostic, DiagnosticKind as Kind, Setting};
use super::roster::{ColumnRole, identity};
use super::tags::folded;
use super::{Document, ScheduledExam, Settings, Timetable, needs_column, sharing};
use crate::wording::quoted;

/// A [`Document`] in the planner's terms. Student `n` is row `n` of the roster, and rooms and
/// seats are in the document's order.
///
/// In a period, `exam` and `plan` hold all sittings at once, so only a [`part`](Self::part) of them
/// can be solved or audited.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Resolved {
    /// The exam, in which whoever has a seat keeps it.
    pub exam: Exam,
    /// The seats that the document has, for the audit to judge.
    pub plan: Plan,
    /// What has to be put right or answered before the exam can be solved.
    pub errors: Vec<Diagnostic>,
    /// What the user should know.
    pub notes: Vec<Diagnostic>,
    /// The sittings that have students, in order of time. A single exam has exactly one.
    pub sittings: Vec<Sitting>,
    /// The students who have two exams that overlap.
    pub clashes: Vec<Diagnostic>,
    timetable: Timetable,
    exam_of_row: Vec<Option<usize>>,
    sitting_of_spare: Vec<Option<DateTime>>,
}

impl Resolved {
    /// One of the [`sittings`](Self::sittings) as an exam with all the rooms, and its seats so far.
    /// Its student `n` is the sitting's row `n`.
    pub fn part(&self, sitting: &Sitting) -> (Exam, Plan) {
        sittings::part(self, sitting)
    }

    /// The exam that a row of the roster has in the timetable.
    pub fn scheduled(&self, row: usize) -> Option<&ScheduledExam> {
        self.timetable.exams.get((*self.exam_of_row.get(row)?)?)
    }
}

pub(super) fn resolve(document: &Document) -> Resolved {
    let (roster, mut exam) = (&document.roster, without_students(document));
    exam.apart_pairs = document.apart_pairs.clone();

    let (mut errors, mut notes) = (identity::errors(roster), Vec::new());
    let (mut requests, places) = (Requests::new(document, &exam), Places::new(&document.rooms));
    for row in 0..roster.rows.len() {
        let mut student = Student::default();
        (student.id, student.name) = (roster.id(row).map(Into::into), roster.name(row));
        requests.read(row, &mut student, &mut errors);
        match places.in_row(roster, row, None) {
            Ok(pin) => student.pin = pin,
            Err(error) => errors.push(error),
        }
        exam.students.push(student);
    }
    notes.extend(requests.notes().chain(places.note_on_zeros(roster)));
    notes.extend(document.note_needs_sheet_behind());
    errors.extend(needs_column::questions(document, &requests.tags));
    let is_idle = |tag: &&String| !document.rooms.is_empty() && !requests.tags.has(tag);
    for tag in exam.settings.reserve.iter().filter(is_idle) {
        let (tag, known) = (quoted(tag), requests.known_tags());
        let message = format!("no seat has the tag {tag}, so none is reserved for it{known}");
        notes.push(Diagnostic::new(Kind::Unknown, message).about(Setting::Reserve));
    }
    Groups { roster, students: &mut exam.students, errors: &mut errors, notes: &mut notes }
        .read(&document.settings);
    errors.extend(sharing::decide(&mut exam.rooms, &exam.students, roster.noun()));
    sharing::hide_rooms_of_tagged_seats(&mut exam.rooms, &exam.students);

    let mut resolved = Resolved { exam, errors, notes, ..Resolved::default() };
    seats::read(document, &places, &mut resolved);
    sittings::read(document, &places, &mut resolved);
    // The limits on students hold for each sitting, and are checked when it is solved.
    let is_period = document.timetable.is_some();
    let checked =
        if is_period { without_students(document).check() } else { resolved.exam.check() };
    if let Err(invalid) = checked {
        resolved.errors.push(explain(document, &invalid));
    }
    resolved
}

/// The rooms and the settings.
pub(super) fn without_students(document: &Document) -> Exam {
    let settings = for_planner(&document.settings);
    let rooms = document.rooms.iter().map(|room| room_for_planner(room, &settings.reserve));
    let mut exam = Exam::new(rooms.collect(), Vec::new());
    exam.settings = settings;
    exam
}

/// The planner's objection to the exam, at the row or the room that it names.
pub(super) fn explain(document: &Document, invalid: &InvalidExam) -> Diagnostic {
    objection(document, invalid, invalid.student(), invalid.to_string())
}

/// The same for the [part](Resolved::part) that is this `sitting`.
pub(super) fn explain_in(
    document: &Document,
    sitting: &Sitting,
    invalid: &InvalidExam,
) -> Diagnostic {
    let message = sitting.label(invalid.to_string());
    objection(document, invalid, invalid.student().map(|student| sitting.rows[student]), message)
}

fn objection(
    document: &Document,
    invalid: &InvalidExam,
    row: Option<usize>,
    message: String,
) -> Diagnostic {
    let kind = match invalid.kind() {
        InvalidKind::TooLarge => Kind::TooLarge,
        InvalidKind::Repeated => Kind::Repeated,
        InvalidKind::Unknown => Kind::Unknown,
        _ => Kind::Malformed,
    };
    let mut error = match row {
        Some(row) => document.roster.error(kind, row, ColumnRole::Needs, message),
        None => Diagnostic::new(kind, message),
    };
    let rooms = &document.rooms;
    if invalid.room().is_some_and(|at| rooms[..at].iter().any(|room| room.name == rooms[at].name)) {
        error = error.with_hint("rename one of the files, sheets or rooms");
    }
    error.on_room(invalid.room())
}

/// All but the versions, whose names depend on the seats that are kept.
fn for_planner(own: &Settings) -> exam_planner::Settings {
    let mut settings = exam_planner::Settings::default();
    settings.rules = own.rules.clone();
    settings.seed = own.seed.unwrap_or_default();
    settings.spare = own.spare;
    settings.reserve = own.reserved_tags();
    settings.apart_distance = own.apart_distance;
    settings.fill = own.fill.unwrap_or_default();
    settings.courses_per_room = own.courses_per_room;
    settings.overfull = own.overfull.unwrap_or_default();
    settings
}

fn room_for_planner(written: &Room, reserved: &[String]) -> Room {
    let mut room = written.clone();
    if sharing::is_kept_by_default(written, reserved) {
        room.shared.get_or_insert(false);
    }
    room.kept_for = sharing::accommodations(written);
    room.tags = folded(&room.tags);
    for seat in &mut room.seats {
        seat.tags = folded(&seat.tags);
    }
    room
}
