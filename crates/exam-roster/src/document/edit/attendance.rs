//! Takes the proctors' files back, and makes the make-up exam of those who were absent.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Draft, settings, students};
use crate::document::attendance::{Mark, Report};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Origin, Setting};
use crate::document::finder::{Finder, Identified};
use crate::document::lookup::{group_key, loosest_key};
use crate::document::roster::enrolment::rows_of_each;
use crate::document::{AttendanceFile, Document, ExamLabel};
use crate::wording::{escape_controls, listed, quoted};

pub(super) fn take(draft: &mut Draft, files: &[AttendanceFile]) -> Result<(), Diagnostic> {
    let exam = &mut draft.document;
    let (register, mut reports) = (Register::new(exam), Vec::new());
    for file in files {
        let origin = Origin::file(&file.file);
        let read = register.report(file).map_err(|error| error.with_origin(Some(&origin)));
        let (report, note) = read?;
        reports.push(report);
        draft.said.extend(note.map(|note| note.with_origin(Some(&origin))));
    }
    for report in &reports {
        let rows: FxHashSet<usize> = report.marks().map(|(row, _)| row).collect();
        // Two rooms may well have given their files one name.
        let is_replaced = |earlier: &mut Report| {
            earlier.file == report.file && earlier.marks().any(|(row, _)| rows.contains(&row))
        };
        for earlier in exam.attendance.extract_if(.., is_replaced) {
            let dropped = earlier.marks().filter(|(row, _)| !rows.contains(row));
            let who = listed(dropped.map(|(row, _)| exam.roster.describe(row)), "and");
            if !who.is_empty() {
                let text =
                    format!("it replaces the earlier file of this name, which also had {who}");
                draft.said.push(Diagnostic::in_file(Kind::Lost, &Origin::file(&report.file), text));
            }
        }
    }
    let earlier = exam.attendance.len();
    exam.attendance.extend(reports);
    check_agreement(exam, earlier)
}

pub(super) fn forget(exam: &mut Document, index: Option<usize>) {
    match index {
        Some(index) => _ = exam.attendance.remove(index),
        None => exam.attendance.clear(),
    }
}

pub(super) fn make_up(exam: &mut Document) -> Result<(), Diagnostic> {
    let presence = exam.presence();
    let others: Vec<usize> =
        (0..presence.len()).filter(|&row| presence[row] != Some(false)).collect();
    if others.len() == presence.len() {
        return Err(Diagnostic::new(Kind::Empty, "no attendance file calls anybody absent"));
    }
    students::remove(exam, &others);
    settings::reseat(exam);
    exam.timetable = None;
    Ok(())
}

/// The first `earlier` reports were taken before.
fn check_agreement(exam: &Document, earlier: usize) -> Result<(), Diagnostic> {
    let (mut first_marks, mut conflicts) = (FxHashMap::default(), Vec::new());
    let mut concerns_earlier = false;
    for (index, report) in exam.attendance.iter().enumerate() {
        for (row, is_present) in report.marks() {
            let (other, was_present) = *first_marks.entry(row).or_insert((index, is_present));
            if was_present != is_present {
                conflicts.push((row, if is_present { [index, other] } else { [other, index] }));
                concerns_earlier |= other < earlier;
            }
        }
    }
    if conflicts.is_empty() {
        return Ok(());
    }
    let each = conflicts.iter().map(|&(row, reports)| {
        let [present, absent] = reports.map(|at| escape_controls(&exam.attendance[at].file));
        format!("{} is present in {present} but absent in {absent}", exam.roster.describe(row))
    });
    let message = format!("the attendance disagrees: {}", listed(each, "and"));
    let error = Diagnostic::new(Kind::Disagreement, message);
    let error = error.on_rows(conflicts.iter().map(|&(row, _)| row));
    Err(if concerns_earlier {
        let hint = "correct the new file, or take the earlier one out of the exam";
        error.settled_by(Setting::Attendance, hint)
    } else {
        error.with_hint("correct the file that is wrong, or leave it out")
    })
}

/// Finds the row of the roster that each mark is about.
struct Register<'a> {
    exam: &'a Document,
    finder: Finder<'a>,
    rows_of: Vec<Vec<usize>>,
    labels: Vec<ExamLabel>,
}

impl<'a> Register<'a> {
    fn new(exam: &'a Document) -> Self {
        let (finder, rows_of) = (Finder::new(&exam.roster), rows_of_each(&exam.roster));
        Self { exam, finder, rows_of, labels: exam.exam_labels() }
    }

    /// Also a note on those who have left the exam since its packet was printed.
    fn report(&self, file: &AttendanceFile) -> Result<(Report, Option<Diagnostic>), Diagnostic> {
        let mut report = Report { file: file.file.clone(), ..Report::default() };
        let (mut checked, mut unknown) = (FxHashSet::default(), Vec::new());
        for mark in &file.marks {
            if !mark.exam.is_empty() && checked.insert(&mark.exam) {
                self.check_exam(&mark.exam)?;
            }
            match self.row_of(mark)? {
                Some(row) if mark.present => report.present.push(row),
                Some(row) => report.absent.push(row),
                None => unknown.push(mark),
            }
        }
        if unknown.is_empty() {
            return Ok((report, None));
        }
        let who = listed(unknown.iter().map(|mark| mark.describe()), "and");
        if 2 * unknown.len() > file.marks.len() {
            let message = format!("it seems to be from another exam, since this one lacks {who}");
            return Err(Diagnostic::new(Kind::OtherExam, message));
        }
        // In a row that was typed, a slip in an ID would lose an absentee.
        if unknown.iter().any(|mark| !mark.is_from_packet()) {
            let error = Diagnostic::new(Kind::Unknown, format!("the exam does not have {who}"));
            return Err(
                error.with_hint("correct or delete that row, or add the student to the exam")
            );
        }
        let text = format!("passed over those who are no longer in the exam: {who}");
        Ok((report, Some(Diagnostic::new(Kind::Left, text))))
    }

    fn check_exam(&self, cell: &str) -> Result<(), Diagnostic> {
        if self.labels.iter().any(|label| label.is_named_by(cell)) {
            return Ok(());
        }
        let own = match (self.exam.timetable(), self.labels.first()) {
            (None, Some(label)) => format!(", and this one is {}", quoted(&label.to_string())),
            _ => String::new(),
        };
        let message = format!("it is from another exam, {}{own}", quoted(cell));
        Err(Diagnostic::new(Kind::OtherExam, message).with_hint(
            "if only the title or the time has changed since, delete the file's column `exam`",
        ))
    }

    fn row_of(&self, mark: &Mark) -> Result<Option<usize>, Diagnostic> {
        let (people, is_sure) = match self.finder.find(&mark.who) {
            Identified::Person(row) => (vec![row], true),
            Identified::Perhaps(rows) => (rows, false),
        };
        let mut rows: Vec<usize> =
            people.iter().flat_map(|&person| &self.rows_of[person]).copied().collect();
        rows.retain(|&row| self.is_same_exam(mark, row));
        let mut on_that_seat = rows.iter().filter(|&&row| self.is_same_seat(mark, row));
        match (&rows[..], on_that_seat.next(), on_that_seat.next()) {
            ([], ..) => Ok(None),
            (&[row], ..) if is_sure => Ok(Some(row)),
            (_, Some(&row), None) => Ok(Some(row)),
            // The packet wrote this ID, so it is that of a namesake who has left.
            _ if !is_sure && mark.who.id.is_some() && mark.is_from_packet() => Ok(None),
            _ => {
                let candidates =
                    listed(rows.iter().map(|&row| self.exam.roster.describe(row)), "or");
                let (who, line) = (mark.who.describe(), &mark.who.line);
                let message = format!("{who} on {line} could be {candidates}");
                let missing =
                    if is_sure { "`course`" } else { "`id` and `name`, or `room` and `seat`" };
                let hint = format!("give that row the right {missing}");
                Err(Diagnostic::new(Kind::Ambiguous, message).with_hint(hint))
            }
        }
    }

    /// Only in a period does anybody have more than one.
    fn is_same_exam(&self, mark: &Mark, row: usize) -> bool {
        let Some(timetable) = self.exam.timetable() else { return true };
        let course = self.exam.roster.course(row);
        let is_same_course = || {
            let exams = timetable.find_all([course, &mark.course].into_iter());
            exams[0].is_some() && exams[0] == exams[1]
        };
        (mark.exam.is_empty() || self.labels[row].is_named_by(&mark.exam))
            && (mark.course.is_empty()
                || group_key(course) == group_key(&mark.course)
                || is_same_course())
    }

    fn is_same_seat(&self, mark: &Mark, row: usize) -> bool {
        self.exam.written_place(row).is_some_and(|place| {
            (mark.room.is_empty() || loosest_key(&place.room) == loosest_key(&mark.room))
                && loosest_key(&place.seat) == loosest_key(&mark.seat)
        })
    }
}
