//! Finds the row of the roster that each mark of a proctor's file is about.

use rustc_hash::FxHashSet;

use crate::digest::short_hash;
use crate::document::attendance::{Mark, Report};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use crate::document::finder::{Finder, Identified};
use crate::document::lookup::loosest_key;
use crate::document::roster::enrolment::rows_of_each;
use crate::document::{Answer, AttendanceFile, Document, ExamLabel};
use crate::wording::{listed, quoted};

pub(super) struct Register<'a> {
    exam: &'a Document,
    finder: Finder<'a>,
    rows_of: Vec<Vec<usize>>,
    exam_of_row: Vec<Option<usize>>,
    labels: Vec<ExamLabel>,
}

impl<'a> Register<'a> {
    pub(super) fn new(exam: &'a Document) -> Self {
        let (finder, rows_of) = (Finder::new(&exam.roster), rows_of_each(&exam.roster));
        Self {
            exam,
            finder,
            rows_of,
            exam_of_row: exam.exam_of_each_row(),
            labels: exam.exam_labels(),
        }
    }

    /// Also a note on those who have left the exam since its packet was printed.
    pub(super) fn report(
        &self,
        file: &AttendanceFile,
    ) -> Result<(Report, Option<Diagnostic>), Diagnostic> {
        let mut report = Report { file: file.file.clone(), ..Report::default() };
        let (mut checked, mut unknown) = (FxHashSet::default(), Vec::new());
        let courses = match self.exam.timetable() {
            Some(timetable) => timetable.find_all(file.marks.iter().map(|mark| &*mark.course)),
            None => vec![None; file.marks.len()],
        };
        for (mark, course) in file.marks.iter().zip(courses) {
            if !mark.exam.is_empty() && checked.insert(&mark.exam) {
                self.check_exam(&mark.exam)?;
            }
            match self.row_of(mark, course)? {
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
        if self.labels.iter().any(|label| label.is_named_by(cell)) || self.is_claimed(cell) {
            return Ok(());
        }
        let own = match (self.exam.timetable(), self.labels.first()) {
            (None, Some(label)) => format!(", and this one is {}", quoted(&label.to_string())),
            _ => String::new(),
        };
        let message = format!("it is from another exam, {}{own}", quoted(cell));
        let answers = [Answer::Take(self.claim(cell))];
        Err(Diagnostic::new(Kind::OtherExam, message).with_answers(answers))
    }

    /// What an answer names to say that the `cell` is this exam's, as it was called before. It holds
    /// for no other exam.
    fn claim(&self, cell: &str) -> String {
        format!("exam {}", short_hash(&format!("{cell}\n{}", self.exam.label(None)), 4))
    }

    fn is_claimed(&self, cell: &str) -> bool {
        self.exam.answers.takes(&self.claim(cell)) == Some(true)
    }

    /// `course` is the exam of the timetable that the mark names.
    fn row_of(&self, mark: &Mark, course: Option<usize>) -> Result<Option<usize>, Diagnostic> {
        let (people, is_sure) = match self.finder.find(&mark.who) {
            Identified::Person(row) => (vec![row], true),
            Identified::Perhaps(rows) => (rows, false),
        };
        let mut rows: Vec<usize> =
            people.iter().flat_map(|&person| &self.rows_of[person]).copied().collect();
        rows.retain(|&row| self.is_same_exam(mark, course, row));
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
    fn is_same_exam(&self, mark: &Mark, course: Option<usize>, row: usize) -> bool {
        if self.exam.timetable().is_none() {
            return true;
        }
        (mark.course.is_empty() || course == self.exam_of_row[row])
            && (mark.exam.is_empty()
                || self.labels[row].is_named_by(&mark.exam)
                || self.is_claimed(&mark.exam))
    }

    fn is_same_seat(&self, mark: &Mark, row: usize) -> bool {
        self.exam.written_place(row).is_some_and(|place| {
            (mark.room.is_empty() || loosest_key(&place.room) == loosest_key(&mark.room))
                && loosest_key(&place.seat) == loosest_key(&mark.seat)
        })
    }
}
