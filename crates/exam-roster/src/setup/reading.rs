//! Reads the tables of a run, and gathers their questions to ask them all at once.

use std::io::Read;

use exam_planner::Room;

use super::{AssemblyError, AssemblyNote, NamedFile, RoomSetup, Setup};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Rejected};
use crate::document::{Answer, AttendanceFile, Document, NeedsSheet, Roster, Timetable};
use crate::import::reader::Reader;

type Result<T, E = AssemblyError> = std::result::Result<T, E>;

pub(super) struct Reading<'a> {
    tell: &'a mut dyn FnMut(AssemblyNote),
    reader: Reader,
    /// Whether the exam names the front of all its rooms.
    has_front: bool,
    questions: Vec<Diagnostic>,
    /// Whether a question kept a file from being read at all.
    is_stuck: bool,
}

impl<'a> Reading<'a> {
    pub(super) fn new(
        tell: &'a mut dyn FnMut(AssemblyNote),
        setup: &Setup,
        kept: &Document,
        answers: &[Answer],
    ) -> Self {
        let reader = Reader::new()
            .encoding(setup.encoding)
            .id_column(setup.id_column.as_deref())
            .name_column(setup.name_column.as_deref())
            .course_column(setup.settings.mix.as_deref().or(kept.settings().mix.as_deref()))
            .enrolment(setup.timetable.is_some() || kept.timetable().is_some())
            .known_rooms(kept.rooms().iter().map(|room| room.name.clone()).collect())
            .answers(kept.answers().clone())
            .defer_questions();
        let reader = answers.iter().cloned().fold(reader, Reader::answer);
        let has_front = setup.settings.rules.front.or(kept.settings().rules.front).is_some();
        Self { tell, reader, has_front, questions: Vec::new(), is_stuck: false }
    }

    pub(super) fn rooms(&mut self, files: Vec<(impl NamedFile, RoomSetup)>) -> Result<Vec<Room>> {
        let mut rooms = Vec::new();
        for (file, keys) in files {
            let has_front = self.has_front || keys.rules.front.is_some();
            self.reader = std::mem::take(&mut self.reader).has_front(has_front);
            if let Some(own) = self.read(|reader| reader.halls(&file.file_name(), file))? {
                rooms.extend(keys.set_up(own)?);
            }
        }
        Ok(rooms)
    }

    pub(super) fn rosters(
        &mut self,
        files: Vec<impl NamedFile>,
        class: &Roster,
    ) -> Result<Vec<Roster>> {
        let mut rosters = Vec::new();
        for file in files {
            rosters.extend(self.read(|reader| reader.roster_like(&file.file_name(), file, class))?);
        }
        Ok(rosters)
    }

    pub(super) fn timetable(&mut self, file: Option<impl NamedFile>) -> Result<Option<Timetable>> {
        let Some(file) = file else { return Ok(None) };
        self.read(|reader| reader.timetable(&file.file_name(), file))
    }

    pub(super) fn needs_sheet(
        &mut self,
        file: Option<impl NamedFile>,
    ) -> Result<Option<NeedsSheet>> {
        let Some(file) = file else { return Ok(None) };
        self.read(|reader| reader.needs_sheet(&file.file_name(), file))
    }

    pub(super) fn attendance(&mut self, files: Vec<impl NamedFile>) -> Result<Vec<AttendanceFile>> {
        let mut all = Vec::new();
        for file in files {
            all.extend(self.read(|reader| reader.attendance(&file.file_name(), file))?);
        }
        Ok(all)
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

    /// Tells the notes of the edit that took the files into `exam`, if nothing is left to ask.
    pub(super) fn finish(
        mut self,
        applied: Result<Vec<Diagnostic>, Rejected>,
        exam: &Document,
    ) -> Result<()> {
        if self.questions.is_empty() {
            for note in applied? {
                (self.tell)(AssemblyNote::Edited(note));
            }
            return Ok(());
        }
        // An error may only follow from the guess that reading went on with.
        let mut further = applied.map_or_else(|Rejected(all)| all, |_| exam.resolve().errors);
        further.retain(is_question);
        Err(self.ask(further))
    }

    fn ask(&mut self, further: Vec<Diagnostic>) -> AssemblyError {
        Rejected(self.questions.drain(..).chain(further).collect()).into()
    }

    /// Tells the notes on a file even if reading it failed, since they may say why.
    fn read<T>(
        &mut self,
        how: impl FnOnce(&mut Reader) -> Result<T, Diagnostic>,
    ) -> Result<Option<T>> {
        let result = how(&mut self.reader);
        let first = result.as_ref().err().filter(|error| is_question(error)).cloned();
        self.is_stuck |= first.is_some();
        for said in first.into_iter().chain(self.reader.take_notes()) {
            if is_question(&said) {
                self.questions.push(said);
            } else {
                (self.tell)(AssemblyNote::Read(said));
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
