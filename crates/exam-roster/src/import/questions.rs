//! A reader matches exactly, or asks. It goes on with the answer that loses least, so that all
//! questions are found in one reading.

use std::fmt::Display;

use crate::document::answers::{Answer, Answers, subject};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Notes, Origin};
use crate::import::table::{Row, Table};

/// What the user has said, and what there is to tell and to ask them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Dialogue {
    pub answers: Answers,
    /// Whether the user has named the front of the rooms.
    pub has_front: bool,
    /// The names of the rooms that the exam has.
    pub known_rooms: Vec<String>,
    pub notes: Notes,
}

/// A cell of a table: its row and its column.
pub(crate) type Cell<'a> = (&'a Table, &'a Row, usize);

impl Dialogue {
    pub(crate) fn note(&mut self, file: &Origin, note: impl Display) {
        self.notes.add(file, note);
    }

    /// Asks a question of yes or no about `text`, unless it has been answered. Until then the
    /// answer is yes.
    pub(crate) fn takes(&mut self, text: &str, cell: Cell, question: impl Display) -> bool {
        self.answers.takes(text).unwrap_or_else(|| {
            let answers = vec![Answer::Take(subject(text)), Answer::Skip(subject(text))];
            self.ask(question_at(cell, question, answers));
            true
        })
    }

    /// Asks where the only answer is yes, and the way to say no is the `edit` of the file.
    pub(crate) fn confirm(&mut self, text: &str, cell: Cell, question: impl Display, edit: &str) {
        if self.answers.takes(text) != Some(true) {
            self.ask(
                question_at(cell, question, vec![Answer::Take(subject(text))]).with_hint(edit),
            );
        }
    }

    /// Asks about each quoted cell that seems to have swallowed a row.
    pub(crate) fn confirm_quoted_lines(&mut self, table: &Table) {
        for (row, column) in table.rows_in_cells() {
            let question =
                "this quoted cell takes in a line that looks like a row; is it one cell?";
            let edit = "remove the quotation marks";
            self.confirm(row.cell(column), (table, row, column), question, edit);
        }
    }

    /// Asks the questions among `problems`, and returns the errors.
    pub(crate) fn ask_all(
        &mut self,
        mut problems: Vec<Diagnostic>,
    ) -> impl Iterator<Item = Diagnostic> {
        for question in problems.extract_if(.., |problem| problem.kind() == Kind::Question) {
            self.ask(question);
        }
        problems.into_iter()
    }

    pub(crate) fn has_questions(&self) -> bool {
        self.notes.0.iter().any(|said| said.kind() == Kind::Question)
    }

    /// A question with the same answers as an earlier one is not asked again.
    pub(crate) fn ask(&mut self, question: Diagnostic) {
        /// More than these show that the file is not what it was given for.
        const MOST_QUESTIONS: usize = 50;
        let mut asked = self.notes.0.iter().filter(|said| said.kind() == Kind::Question);
        if asked.clone().count() < MOST_QUESTIONS
            && !asked.any(|earlier| earlier.answers() == question.answers())
        {
            self.notes.0.push(question);
        }
    }
}

pub(crate) fn question_at(
    (table, row, column): Cell,
    question: impl Display,
    answers: Vec<Answer>,
) -> Diagnostic {
    table.error(Kind::Question, row, column, question.to_string()).with_answers(answers)
}
