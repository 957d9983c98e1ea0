//! Notes on students who may be damaged, repeated or no students at all.

use rustc_hash::FxHashMap;

use super::Doubts;
use crate::document::roster::rounding::Rounding;
use crate::document::roster::{Columns, is_error};
use crate::import::roster::non_students::is_test_student;
use crate::import::table::{has_digit, is_total};
use crate::vocabulary::WordList;
use crate::wording::{counted, listed, quoted};

impl Doubts<'_> {
    pub(super) fn missing_identities(&mut self) {
        let (roster, Columns { id, name, .. }) = (self.roster, self.roster.columns);
        let without_id = self.students(|at| roster.id(at).is_none());
        let without_name = self.students(|at| roster.name(at).is_none());
        for (column, students, what) in [(id, &without_id, "ID"), (name, &without_name, "name")] {
            let count = counted(students.len(), "student");
            let lines = listed(students.iter().map(|&at| roster.line(at)), "and");
            if column.is_some() {
                self.add(students, column, format!("seating {count} with no {what}: {lines}"));
            }
        }
        let mut first_with = FxHashMap::default();
        let repeats: Vec<(String, usize, usize)> = (without_id.iter())
            .filter_map(|&at| {
                let name = roster.name(at)?;
                Some((name.clone(), first_with.insert(name, at)?, at))
            })
            .collect();
        let names = repeats.iter().map(|(name, first, second)| {
            format!("{} ({} and {})", quoted(name), roster.line(*first), roster.line(*second))
        });
        let note = format!("a name that is there twice gets two seats: {}", listed(names, "and"));
        let students: Vec<usize> = repeats.iter().flat_map(|&(_, first, at)| [first, at]).collect();
        self.add(&students, name, note);
    }

    pub(super) fn damaged_identities(&mut self) {
        let (roster, columns) = (self.roster, self.roster.columns);
        let rounding = Rounding::of(roster);
        let rounded = self.students(|at| roster.id(at).is_some_and(|id| rounding.affects(id)));
        let ids = listed(rounded.iter().map(|&at| quoted(roster.cell(at, columns.id))), "and");
        let advice = "use the export as it was downloaded, or open it with the IDs as text";
        self.add(
            &rounded,
            columns.id,
            format!("a spreadsheet has rounded the IDs {ids}; {advice}"),
        );

        // An unquoted comma in a name pushes its other half into the next column.
        let wordy = self.students(|at| roster.id(at).is_some_and(|id| !has_digit(id)));
        let numeric =
            self.students(|at| roster.id(at).is_some_and(|id| id.chars().all(char::is_numeric)));
        if numeric.len() > wordy.len() && numeric.len() + wordy.len() == roster.rows.len() {
            let note = format!("the other IDs are numbers, but not that of {}", self.named(&wordy));
            self.add(&wordy, columns.id, note);
        }

        let identities = [columns.id, columns.name, columns.given_name];
        let failed =
            self.students(|at| identities.iter().any(|&column| is_error(roster.cell(at, column))));
        self.add(&failed, None, format!("a formula has failed for {}", self.named(&failed)));
    }

    pub(super) fn unlikely_students(&mut self) {
        static ROLE: WordList = WordList::new("Role|Roles|Rolle|Rollen|Rôle|Rôles|Rol|Ruolo|Papel");
        static STAFF: WordList = WordList::new(
            "Teacher|Non-editing teacher|Instructor|Lecturer|TA|Teaching assistant|Tutor|Grader\
             |Observer|Designer|Manager|Trainer/in|Dozent|Enseignant|Profesor|Professor|Docente",
        );
        static STATUS: WordList =
            WordList::new("Availability|Status|Enrollment status|Enrolment status");
        static GONE: WordList = WordList::new("No|Dropped|Withdrawn|Inactive|Suspended|Abgemeldet");
        let (roster, table) = (self.roster, self.table);
        let headers = &roster.headers;

        let hidden = self.students(|at| table.layout.hidden_rows.contains(table.rows[at].index));
        let (count, who) = (counted(hidden.len(), "hidden row"), self.named(&hidden));
        self.add(&hidden, None, format!("seating those in {count} too: {who}"));

        let is_numbered =
            |at| roster.id(at).is_none() && roster.name(at).as_deref().is_some_and(has_digit);
        let are_few_numbered = 2 * self.students(is_numbered).len() < self.roster.rows.len();
        let doubtful = self.students(|at| {
            roster.name(at).as_deref().is_some_and(is_test_student)
                || (are_few_numbered && is_numbered(at))
                || roster.id(at).or(roster.name(at).as_deref()).is_some_and(is_total)
        });
        let advice = "delete what is not a real student";
        self.add(&doubtful, None, format!("seating {}; {advice}", self.named(&doubtful)));

        for (header, values) in [(&ROLE, &STAFF), (&STATUS, &GONE)] {
            let Some(column) = headers.iter().position(|own| header.has(own)) else { continue };
            let doubtful = self.students(|at| values.has(roster.cell(at, Some(column))));
            let (who, header) = (self.named(&doubtful), quoted(&headers[column]));
            let note =
                format!("seating {who}, whatever {header} says; delete whoever takes no exam");
            self.add(&doubtful, Some(column), note);
        }
    }
}
