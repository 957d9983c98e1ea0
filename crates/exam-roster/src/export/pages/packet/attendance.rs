//! What the packet's scripts need to keep a proctor's ticks and to save a room's attendance file.
//!
//! The file's text is made here, so that it is quoted and guarded as every other table is. The
//! scripts only put in `yes` or `no`.

use rustc_hash::FxHashMap;
use serde::Serialize;
use unicode_normalization::char::is_combining_mark;

use crate::digest::short_hash;
use crate::document::lookup::group_key;
use crate::export::pages::period::Period;
use crate::export::pages::seating::Seating;
use crate::export::pages::sheet::Letterhead;
use crate::export::pages::text::tidy;
use crate::export::sheet::{BYTE_ORDER_MARK, Sheet};

/// The title, the time and the room take this many bytes each of the 255 of a file's name.
const LONGEST_NAME_PART: usize = 72;

/// What holds for the whole packet. Its fields are those of `AttendanceData` in
/// `scripts/packet/attendance.js`.
#[derive(Serialize)]
pub(super) struct Attendance<'a> {
    /// The first line of every file.
    header: String,
    /// Only an exam without a time has a dealing, so a packet has at most one.
    dealing: Option<&'a str>,
    /// The code of the exam that the dealing belongs to.
    code: &'a str,
    /// Tells packets without a dealing apart.
    fingerprint: &'a str,
}

impl<'a> Attendance<'a> {
    pub(super) fn new(period: &'a Period, fingerprint: &'a str) -> Self {
        let mut header = vec!["id", "name", "room", "seat", "present"];
        header.extend(has_courses(period).then_some("course"));
        header.push("exam");
        let label = period.seatings.iter().flat_map(|seating| &seating.sitting.labels).next();
        Self {
            header: format!("{BYTE_ORDER_MARK}{}\n", csv_line(header)),
            dealing: label.and_then(|label| label.dealing.as_deref()),
            code: label.map_or("", |label| &label.code),
            fingerprint,
        }
    }
}

/// A student's row of the file. Its fields are those of `AttendanceRow` in the same script.
#[derive(Serialize)]
pub(super) struct Row {
    /// The index in the exam, which is the name of the student's box on the sign-in list.
    student: usize,
    /// A hash of the exam and the student, which outlasts a change of seats.
    key: String,
    /// The text on either side of the cell `present`.
    before: String,
    after: String,
}

/// For each student of the sitting, their row, unless they have no seat.
pub(super) fn rows(period: &Period, seating: &Seating) -> Vec<Option<Row>> {
    let (exam, has_courses) = (seating.exam, has_courses(period));
    let keys = keys(seating);
    let mut rows: Vec<Option<Row>> = exam.students.iter().map(|_| None).collect();
    for entry in &seating.entries {
        let (Some(student), Some(seat)) = (entry.student, entry.seat) else { continue };
        let (own, room) = (&exam.students[student], &exam.rooms[seat.room]);
        let [id, name] = [&own.id, &own.name].map(|text| text.as_deref().unwrap_or_default());
        let course = &seating.sitting.written_courses[student];
        let label = seating.sitting.labels[student].to_string();
        let before = csv_line(vec![id, name, &room.name, &room.seats[seat.seat].label]);
        let after = csv_line(if has_courses { vec![course, &label] } else { vec![&label] });
        rows[student] = Some(Row { student, key: keys[student].clone(), before, after });
    }
    rows
}

/// Such as `attendance_Final_14-December_Main-Hall.csv`, which any system and any shell take.
pub(super) fn file_name(head: &Letterhead) -> String {
    let mut name = String::from("attendance");
    for text in [&head.title, &head.when, &head.room] {
        let words = text.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c));
        let part = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
        if !part.is_empty() {
            name.push('_');
            name.push_str(&part[..part.floor_char_boundary(LONGEST_NAME_PART)]);
        }
    }
    name + ".csv"
}

/// For each student, the key of their tick. Namesakes without IDs go by their order in the roster.
fn keys(seating: &Seating) -> Vec<String> {
    let mut occurrences: FxHashMap<String, usize> = FxHashMap::default();
    let mut keys = Vec::new();
    for (student, label) in seating.exam.students.iter().zip(&seating.sitting.labels) {
        let [id, name, course] = [&student.id, &student.name, &student.course]
            .map(|text| tidy(text.as_deref().unwrap_or_default()));
        let name = if id.is_empty() { &name } else { "" };
        let who = format!("{}\n{}\n{id}\n{name}", label.code, group_key(&course));
        let occurrence = occurrences.entry(who.clone()).or_default();
        *occurrence += 1;
        keys.push(short_hash(&format!("{who}\n{occurrence}"), 6));
    }
    keys
}

fn has_courses(period: &Period) -> bool {
    period.seatings.iter().any(Seating::has_courses)
}

/// The `cells` as a line of CSV, without its end.
fn csv_line(cells: Vec<&str>) -> String {
    let mut line = Vec::new();
    Sheet::new("Attendance", [cells]).write_csv(&mut line).expect("memory takes any one row");
    String::from_utf8_lossy(line.strip_suffix(b"\n").unwrap_or(&line)).into_owned()
}
