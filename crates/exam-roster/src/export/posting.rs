//! The two pages of a document, and who will not find their seat on the students' page.

use std::io::{self, Write};

use exam_planner::{Exam, Plan, Student};

use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Setting};
use crate::document::roster::enrolment::People;
use crate::document::{Document, Resolved};
use crate::export::pages::{self, Lookup, PageError, PageOptions, Sitting, Time};
use crate::wording::{counted, listed, printable};

/// Writes the staff's packet: for each sitting an overview, and each room's signs, lists and chart.
///
/// # Errors
///
/// If the planner does not accept the exam, a course of a period has no time, or `output` fails.
pub fn write_packet_of(document: &Document, output: impl Write) -> io::Result<()> {
    let resolved = document.resolve();
    let people = People::of(document.roster());
    let students = identities(&people, &resolved.exam);
    let sittings = sittings(document, resolved, &people)?;
    Ok(pages::write_period_packet(&students, &sittings, &page_options(document), output)?)
}

/// Writes the page on which students look up their seat, or in a period their timetable.
///
/// # Errors
///
/// As [`write_packet_of`], and if [`check_students_page`] fails.
pub fn write_students_page_of(document: &Document, output: impl Write) -> io::Result<()> {
    let resolved = document.resolve();
    let people = People::of(document.roster());
    let students = identities(&people, &resolved.exam);
    note_left_out(document, &people, &students)
        .map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?;
    let (sittings, options) = (sittings(document, resolved, &people)?, page_options(document));
    Ok(pages::write_period_students_page(&students, &sittings, &options, output)?)
}

/// Checks that students will find themselves on their page, and returns a note on those who will
/// not. It needs no seats, and seals nothing.
///
/// # Errors
///
/// If nobody has what the page goes by, or if shortened IDs look the same.
pub fn check_students_page(document: &Document) -> Result<Vec<Diagnostic>, Diagnostic> {
    let people = People::of(document.roster());
    let students = identities(&people, &document.resolve().exam);
    Ok(Vec::from_iter(note_left_out(document, &people, &students)?))
}

/// A line such as `Ann Lee (007) on A1 in seminar` for each seat in a private room, with the course
/// and the time where there are any. No public sheet or page has them, so the staff must tell them.
pub fn private_seats(document: &Document) -> Vec<String> {
    let resolved = document.resolve();
    let with_time = |(row, line)| match resolved.scheduled(row) {
        Some(exam) => format!("{line}, {}", printable(&exam.when())),
        None => line,
    };
    private_lines(&resolved.exam, &resolved.plan).into_iter().map(with_time).collect()
}

pub(super) fn private_seats_in(exam: &Exam, plan: &Plan) -> Vec<String> {
    private_lines(exam, plan).into_iter().map(|(_, line)| line).collect()
}

/// Each student in a private room, and their line.
fn private_lines(exam: &Exam, plan: &Plan) -> Vec<(usize, String)> {
    let is_private: Vec<bool> = exam.rooms.iter().map(|room| exam.is_private(room)).collect();
    let mut lines = Vec::new();
    for (index, (student, placement)) in exam.students.iter().zip(&plan.seats).enumerate() {
        if let Some(placement) = placement
            && let Some(seat) = exam.seat(placement.seat)
            && is_private[placement.seat.room]
        {
            let room = printable(&exam.rooms[placement.seat.room].name);
            let mut line = format!("{student} on {} in {room}", printable(&seat.label));
            if let Some(course) = &student.course {
                line += &format!(" for {}", printable(course));
            }
            lines.push((index, line));
        }
    }
    lines
}

/// The ID and the name of each of the `people`, of whom a period has several rows each.
fn identities(people: &People, exam: &Exam) -> Vec<Student> {
    let mut students = vec![Student::default(); people.first_rows.len()];
    for (&person, written) in people.of_row.iter().zip(&exam.students) {
        let person = &mut students[person];
        // Where rows differ in the length of an ID, the shorter has lost its zeros.
        if written.id.as_ref().map(String::len) > person.id.as_ref().map(String::len) {
            person.id.clone_from(&written.id);
        }
        if person.name.is_none() {
            person.name.clone_from(&written.name);
        }
    }
    students
}

fn sittings(document: &Document, resolved: Resolved, people: &People) -> io::Result<Vec<Sitting>> {
    let in_sittings: usize = resolved.sittings.iter().map(|sitting| sitting.rows.len()).sum();
    if in_sittings < resolved.exam.students.len() {
        let message = "some students are in no sitting, since the timetable lacks their course";
        return Err(io::Error::new(io::ErrorKind::InvalidInput, message));
    }
    let time = |&row: &usize| {
        let Some(exam) = resolved.scheduled(row) else { return Time::default() };
        Time { start: exam.starts, when: exam.when(), hours: exam.hours() }
    };
    let (roster, labels) = (document.roster(), document.exam_labels());
    let courses = document.mix_column();
    let course = |&row: &usize| roster.cell(row, courses).to_owned();
    let mut sittings = Vec::new();
    for sitting in &resolved.sittings {
        let (mut exam, plan) = resolved.part(sitting);
        // The overview gives the seed that can be typed, and not the one derived for the sitting.
        exam.settings.seed = resolved.exam.settings.seed;
        sittings.push(Sitting {
            when: sitting.when.clone(),
            exam,
            plan,
            people: sitting.rows.iter().map(|&row| people.of_row[row]).collect(),
            times: sitting.rows.iter().map(time).collect(),
            labels: sitting.rows.iter().map(|&row| labels[row].clone()).collect(),
            written_courses: sitting.rows.iter().map(course).collect(),
        });
    }
    Ok(sittings)
}

fn page_options(document: &Document) -> PageOptions {
    PageOptions {
        title: document.settings().title.clone(),
        when: document.settings().when.clone(),
        students_by: document.settings().students_by,
        id_digits: document.settings().id_digits,
        lang: document.settings().lang.clone(),
    }
}

/// Names those who have nothing to find themselves by. It is an error if that is everybody.
fn note_left_out(
    document: &Document,
    people: &People,
    students: &[Student],
) -> Result<Option<Diagnostic>, Diagnostic> {
    let options = page_options(document);
    if options.id_digits == Some(0) {
        let message = "the students' page has to show at least 1 character of each ID";
        return Err(Diagnostic::new(Kind::Malformed, message).about(Setting::IdDigits));
    }
    let first_row = |person: usize| people.first_rows[person];
    let left_out = options.check_among(students).map_err(|error| {
        let same = Diagnostic::new(Kind::SameIdEnding, error.to_string()).about(Setting::IdDigits);
        match error {
            PageError::SameIdEnding { students, .. } => same.on_rows(students.map(first_row)),
            _ => same,
        }
    })?;
    let rows: Vec<usize> = left_out.into_iter().map(first_row).collect();
    let what = if options.lookup_among(students) == Lookup::Name { "name" } else { "ID" };
    if rows.is_empty() {
        return Ok(None);
    }
    if rows.len() == students.len() {
        let message =
            format!("the students' page needs {what}s by which students can find their seats");
        let error = Diagnostic::new(Kind::Identity, message).about(Setting::StudentsBy);
        return Err(
            error.with_hint(format!("add a column of {what}s to the roster, or choose one"))
        );
    }
    let count = counted(rows.len(), "student");
    let who = listed(rows.iter().map(|&row| document.roster().describe_person(row)), "and");
    let message = format!(
        "the students' page leaves out {count} with no {what}, so tell them yourself: {who}"
    );
    Ok(Some(Diagnostic::new(Kind::Identity, message).on_rows(rows)))
}
