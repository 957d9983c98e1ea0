//! Reads the rooms and rosters of a run, and gathers their questions to ask them all at once.

use std::io::Read;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;

use anyhow::Result;
use exam_roster::{
    Answer, Diagnostic, DiagnosticKind as Kind, Document, Reader, Rejected, Room, RoomSetup,
    Roster, Setup,
};

use super::files::name_of;
use super::hints;
use crate::diagnostic;
use crate::input::Input;
use crate::session::Session;

pub(super) struct Reading {
    session: Session,
    reader: Reader,
    /// Whether the exam names the front of all its rooms.
    has_front: bool,
    questions: Vec<Diagnostic>,
    /// Whether a question kept a file from being read at all.
    is_stuck: bool,
}

impl Reading {
    pub(super) fn new(
        session: &Session,
        setup: &Setup,
        kept: &Document,
        answers: &[Answer],
    ) -> Self {
        let reader = Reader::new()
            .encoding(setup.encoding)
            .id_column(setup.id_column.as_deref())
            .name_column(setup.name_column.as_deref())
            .answers(kept.answers().clone())
            .defer_questions();
        let reader = answers.iter().cloned().fold(reader, Reader::answer);
        let has_front = setup.settings.rules.front.or(kept.settings().rules.front).is_some();
        Self { session: session.clone(), reader, has_front, questions: Vec::new(), is_stuck: false }
    }

    pub(super) fn rooms(&mut self, files: Vec<(Input, RoomSetup)>) -> Result<Vec<Room>> {
        let mut rooms = Vec::new();
        for (file, keys) in files {
            let has_front = self.has_front || keys.rules.front.is_some();
            self.reader = std::mem::take(&mut self.reader).has_front(has_front);
            if let Some(own) = self.read(|reader| reader.halls(&name_of(&file), file))? {
                rooms.extend(keys.set_up(own)?);
            }
        }
        Ok(rooms)
    }

    pub(super) fn rosters(&mut self, files: Vec<Input>, class: &Roster) -> Result<Vec<Roster>> {
        let mut rosters = Vec::new();
        for file in files {
            rosters.extend(self.read(|reader| reader.roster_like(&name_of(&file), file, class))?);
        }
        Ok(rosters)
    }

    pub(super) fn seat_table(
        &mut self,
        name: &str,
        input: impl Read,
        like: &Roster,
    ) -> Result<Roster> {
        let table = self.read(|reader| reader.seat_table(name, input, like))?;
        table.ok_or_else(|| self.ask(Vec::new()))
    }

    pub(super) fn ensure_complete(&mut self) -> Result<()> {
        if self.is_stuck { Err(self.ask(Vec::new())) } else { Ok(()) }
    }

    /// The notes of the edit that took the files into `exam`, if nothing is left to ask.
    pub(super) fn finish(
        mut self,
        applied: Result<Vec<Diagnostic>, Rejected>,
        exam: &Document,
    ) -> Result<Vec<Diagnostic>> {
        if self.questions.is_empty() {
            return applied.map_err(|all| hints::for_rejection(&self.session, all));
        }
        // An error may only follow from the guess that reading went on with.
        let mut further = applied.map_or_else(|Rejected(all)| all, |_| exam.resolve().errors);
        further.retain(is_question);
        Err(self.ask(further))
    }

    fn ask(&mut self, further: Vec<Diagnostic>) -> anyhow::Error {
        hints::for_rejection(
            &self.session,
            Rejected(self.questions.drain(..).chain(further).collect()),
        )
    }

    /// Shows the notes on a file even if reading it failed, since they may say why.
    fn read<T>(
        &mut self,
        how: impl FnOnce(&mut Reader) -> Result<T, Diagnostic>,
    ) -> Result<Option<T>> {
        let result = without_caught_panics(|| how(&mut self.reader));
        let first = result.as_ref().err().filter(|error| is_question(error)).cloned();
        self.is_stuck |= first.is_some();
        for said in first.into_iter().chain(self.reader.take_notes()) {
            if is_question(&said) {
                self.questions.push(said);
            } else {
                self.session.note(diagnostic::with_flag(&said, said.setting()));
            }
        }
        match result {
            Err(error) if !is_question(&error) => Err(error.into()),
            other => Ok(other.ok()),
        }
    }
}

fn is_question(said: &Diagnostic) -> bool {
    said.kind() == Kind::Question
}

/// The reader makes an error of a workbook parser's panic, but the hook would print it first.
fn without_caught_panics<T>(work: impl FnOnce() -> T) -> T {
    let (sender, reports) = mpsc::channel();
    let hook = panic::take_hook();
    panic::set_hook(Box::new(move |report| _ = sender.send(report.to_string())));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(hook);
    result.unwrap_or_else(|_| panic!("{}", reports.try_iter().last().unwrap_or_default()))
}
