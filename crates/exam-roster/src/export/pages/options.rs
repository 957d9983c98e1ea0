//! What the pages say about the exam, and what students find themselves by.

use exam_planner::{Exam, Student};
use grid_core::text::wording::printable;
use rustc_hash::FxHashMap;

use super::PageError;
use super::ids::{ending, passwords};
use crate::document::StudentsBy;
use crate::names::fold;
use crate::words::Language;

/// The settings of the pages. Start from the default and set its fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PageOptions {
    /// The name of the exam, shown on every sheet.
    pub title: Option<String>,
    /// Its date and time, shown on every sheet.
    pub when: Option<String>,
    /// What students find themselves by. The default is the ID, unless nobody has one and
    /// `id_digits` is not set. A page by ID is sealed, and one by name is a readable list.
    pub students_by: Option<StudentsBy>,
    /// Makes a page by ID a readable list, with only this many characters from the end of each.
    pub id_digits: Option<usize>,
    /// The language of all that is not the user's own text. The default is English.
    pub lang: Option<Language>,
}

/// The kinds of students' page.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::export) enum Lookup {
    SealedId,
    IdEnding(usize),
    Name,
}

impl PageOptions {
    /// Checks, before any seating, that students will be able to find themselves on their page.
    /// Returns the indices of those whom it has to leave out, for want of an ID or a name.
    ///
    /// # Errors
    ///
    /// [`PageError::SameIdEnding`] if two different IDs look the same once shortened.
    pub fn check(&self, exam: &Exam) -> Result<Vec<usize>, PageError> {
        self.check_among(&exam.students)
    }

    /// Does as [`check`](Self::check), for `students` who are all different people.
    pub(in crate::export) fn check_among(
        &self,
        students: &[Student],
    ) -> Result<Vec<usize>, PageError> {
        if let Lookup::IdEnding(digits) = self.lookup_among(students)
            && let Some(pair) = same_ending(students, digits)
        {
            let ids =
                pair.map(|student| key_of(&students[student], StudentsBy::Id).unwrap_or_default());
            let mut enough = digits + 1;
            while same_ending(students, enough).is_some() {
                enough += 1;
            }
            let ending = printable(ending(ids[0], digits));
            let ids = ids.map(printable);
            return Err(PageError::SameIdEnding { students: pair, ids, ending, enough });
        }
        Ok(self.left_out_of(students))
    }

    /// The students who lack what the page goes by.
    pub(super) fn left_out_of(&self, students: &[Student]) -> Vec<usize> {
        let having = |by| students.iter().map(|own| key_of(own, by).is_some()).collect();
        let has_key: Vec<bool> = match self.lookup_among(students) {
            Lookup::SealedId => passwords(students).iter().map(Option::is_some).collect(),
            Lookup::IdEnding(_) => having(StudentsBy::Id),
            Lookup::Name => having(StudentsBy::Name),
        };
        (0..students.len()).filter(|&student| !has_key[student]).collect()
    }

    pub(in crate::export) fn lookup_among(&self, students: &[Student]) -> Lookup {
        let has_ids = students.iter().any(|own| key_of(own, StudentsBy::Id).is_some());
        match (self.students_by, self.id_digits) {
            (Some(StudentsBy::Name), _) => Lookup::Name,
            (_, Some(digits)) => Lookup::IdEnding(digits),
            (None, None) if !has_ids => Lookup::Name,
            (_, None) => Lookup::SealedId,
        }
    }
}

/// Two students whose IDs the search box can tell apart only by more than their last `length`.
fn same_ending(students: &[Student], length: usize) -> Option<[usize; 2]> {
    let mut seen = FxHashMap::default();
    students.iter().enumerate().find_map(|(index, student)| {
        let id = key_of(student, StudentsBy::Id)?;
        let end = ending(id, length);
        let (other, other_id, other_end) = seen.insert(fold(end), (index, id, end))?;
        let is_same = other_end == end || fold(other_id) != fold(id);
        (is_same && other_id != id).then_some([other, index])
    })
}

/// What `student` finds themselves by, if they have it.
fn key_of(student: &Student, by: StudentsBy) -> Option<&str> {
    let text = match by {
        StudentsBy::Id => student.id.as_deref(),
        StudentsBy::Name => student.name.as_deref(),
    };
    text.map(str::trim).filter(|text| !text.is_empty())
}
