//! Makes one document of the files: the kept exam if there is one, and over it what the run gives.

use exam_planner::Room;

use super::reading::Reading;
use super::{
    Assembled, AssemblyError, AssemblyNote, ExamFiles, KeptFile, LanguageChoice, NamedFile, Setup,
};
use crate::document::{
    Answer, Document, Edit, Keeping, Roster, RosterIs, Settings, StudentsBy, Timetable,
};
use crate::import::reader::Reader;
use crate::import::timetable::seat_table::earlier_timetable;
use crate::words::Language;

/// What the files hold.
struct Contents {
    rooms: Vec<Room>,
    rosters: Vec<Roster>,
    latecomers: Vec<Roster>,
    timetable: Option<Timetable>,
    table: Option<Roster>,
    /// The times that the table gives, if it is of a period.
    times_in_table: Option<Timetable>,
}

impl Setup {
    /// Makes one exam of the `files` that this set-up names.
    ///
    /// If the run `is_only_adding` latecomers to a kept class, the rosters are not read.
    /// `fresh_seed` serves where neither the set-up nor a saved exam that goes on has a seed.
    /// `tell` hears each note as it arises, since it may explain an error that follows.
    ///
    /// # Errors
    ///
    /// If a file cannot be read, the files do not fit together, or they leave questions. Those come
    /// all at once.
    pub fn assemble<F: NamedFile>(
        &self,
        mut files: ExamFiles<F>,
        is_only_adding: bool,
        fresh_seed: u64,
        tell: &mut dyn FnMut(AssemblyNote),
    ) -> Result<Assembled, AssemblyError> {
        let saved = files.kept.take_if(|kept| kept.is_saved_exam()).map(KeptFile::into_parts);
        let saved = saved.map(|(name, file)| Reader::new().saved_exam(&name, file)).transpose()?;
        let table_file = files.kept.map(KeptFile::into_parts);
        let table_name = table_file.as_ref().map(|(name, _)| name.clone());
        if table_file.is_some() {
            if self.reseat {
                return Err(AssemblyError::ReseatingTable);
            }
            if files.rooms.is_empty() || (files.rosters.is_empty() && files.latecomers.is_empty()) {
                return Err(AssemblyError::TableAlone);
            }
        }
        let mut document = saved.clone().unwrap_or_default();
        let mut settings = settings(self, &document, fresh_seed, tell)?;
        if let Some(file) = files.words {
            settings.lang = Some(Language::read(&file.file_name(), file)?);
        }
        if files.seats.is_some() && saved.is_none() {
            return Err(AssemblyError::SeatsAlone);
        }
        if is_only_adding && (table_file.is_some() || !document.roster().rows.is_empty()) {
            // The set-up file's roster would take out those who were added before.
            files.rosters.clear();
        }
        if files.rooms.is_empty() && document.rooms().is_empty() {
            return Err(AssemblyError::NoRooms);
        }

        let mut reading = Reading::new(tell, self, &document, &answers(self));
        let rooms = reading.rooms(files.rooms)?;
        let rosters = reading.rosters(files.rosters, document.roster())?;
        let latecomers = reading.rosters(files.latecomers, document.roster())?;
        let timetable = reading.timetable(files.timetable)?;
        let needs = reading.needs_sheet(files.needs)?;
        let attendance = reading.attendance(files.attendance)?;
        let seats =
            files.seats.map(|file| reading.seat_table(&file.file_name(), file, document.roster()));
        let seats = seats.transpose()?;
        reading.ensure_complete()?;
        if self.reseat {
            check_new_time(&document, &settings, timetable.as_ref())?;
        }
        let (mut table, mut times_in_table) = (None, None);
        if let Some((name, file)) = table_file {
            let like = rosters.first().unwrap_or_else(|| &latecomers[0]);
            let table = table.insert(reading.seat_table(&name, file, like)?);
            document = Document::from_table(table);
            times_in_table = timetable.as_ref().map(|new| earlier_timetable(table, new));
            document.timetable.clone_from(&times_in_table);
        }
        let earlier = saved.or_else(|| table.is_some().then(|| document.clone()));

        let contents = Contents {
            rooms,
            rosters,
            latecomers,
            timetable,
            table: table.clone(),
            times_in_table,
        };
        let mut edits = edits(self, settings, contents);
        edits.extend(seats.clone().map(|table| Edit::KeepSeats { table, repair: self.repair }));
        if let Some(file) = files.apart_from {
            let other = Reader::new().saved_exam(&file.file_name(), file)?;
            edits.push(Edit::KeepApartFrom(Some(other.into())));
        }
        if let Some(sheet) = needs {
            edits.push(if self.replace_needs {
                Edit::ReplaceNeeds(sheet)
            } else {
                Edit::TakeNeeds(sheet)
            });
        }
        if !attendance.is_empty() {
            edits.push(if self.correct_attendance {
                Edit::CorrectAttendance(attendance)
            } else {
                Edit::TakeAttendance(attendance)
            });
        }
        let applied = document.apply(Edit::All(edits));
        reading.finish(applied, &document)?;
        if let Some(note) = table_name.and_then(|name| default_rule(&document, name)) {
            tell(note);
        }
        Ok(Assembled { document, earlier, table: table.or(seats) })
    }

    /// How [`Document::solve`] is to treat the seats that were kept.
    pub fn keeping(&self) -> Keeping {
        Keeping { repair: self.repair, top_up_spares: self.settings.spare.is_some(), sitting: None }
    }
}

fn edits(setup: &Setup, settings: Settings, contents: Contents) -> Vec<Edit> {
    let Contents { rooms, rosters, latecomers, timetable, table, times_in_table } = contents;
    let mut edits = Vec::from_iter(is_reseated(setup).then_some(Edit::Reseat));
    edits.extend(answers(setup).into_iter().map(Edit::Answer));
    // The settings go first, so that the columns which they name follow the students. They come
    // again afterwards, since a column that the run gives by number is one of the new roster.
    edits.push(Edit::UpdateSettings(settings.clone().into()));
    let mut set_rooms = (!rooms.is_empty()).then_some(Edit::SetRooms(rooms));
    // A table brings no rooms, whose tags show which of its columns hold needs. A new timetable must
    // not be relieved of a room that is gone, as a saved one is.
    edits.extend(set_rooms.take_if(|_| table.is_some() || timetable.is_some()));
    let mut set_timetable = timetable.map(|timetable| Edit::SetTimetable(Some(timetable)));
    // A table's seats are taken at its own times, and then follow the timetable like any others.
    edits.extend(set_timetable.take_if(|_| times_in_table.is_none()));
    if !rosters.is_empty() {
        edits.push(Edit::TakeRosterAndLatecomers(rosters, latecomers));
    } else if !latecomers.is_empty() {
        edits.push(Edit::AddStudents(latecomers));
    }
    edits.push(Edit::UpdateSettings(settings.into()));
    edits.extend(set_rooms);
    edits.extend(table.map(|table| Edit::KeepSeats { table, repair: setup.repair }));
    edits.extend(set_timetable);
    edits
}

/// A set-up file or a saved timetable would give a make-up exam the time of the one that was missed.
fn check_new_time(
    held: &Document,
    settings: &Settings,
    timetable: Option<&Timetable>,
) -> Result<(), AssemblyError> {
    let is_period = held.timetable().is_some();
    let is_same = if is_period {
        timetable.is_none() || timetable == held.timetable()
    } else {
        settings.when.is_some() && settings.when == held.settings().when
    };
    if is_same && held.has_attendance() {
        Err(AssemblyError::PastTime { is_period })
    } else {
        Ok(())
    }
}

fn is_reseated(setup: &Setup) -> bool {
    setup.reseat && setup.keep.is_some()
}

/// What the flags that settle questions say.
fn answers(setup: &Setup) -> Vec<Answer> {
    let is_whole_class = setup.replace || is_reseated(setup);
    let (of_sheet, of_roster): (Vec<String>, Vec<String>) = (setup.needs_columns.iter().cloned())
        .partition(|column| setup.needs.is_some() && !column.is_empty());
    let single = [
        (!of_sheet.is_empty()).then_some(Answer::NeedsSheetColumns(of_sheet)),
        is_whole_class.then_some(Answer::Roster(RosterIs::WholeClass)),
        setup.pins.map(Answer::Pins),
        setup.keep_tags.map(Answer::KeepTags),
        setup.room_column.clone().map(Answer::RoomColumn),
        (!setup.sheets.is_empty()).then(|| Answer::Sheets(setup.sheets.clone())),
    ];
    let taken = setup.take.iter().cloned().map(Answer::Take);
    let skipped = setup.skip.iter().cloned().map(Answer::Skip);
    let needs = of_roster.into_iter().map(Answer::NeedsColumn);
    let words = setup.need_words.iter().cloned().map(|(text, tag)| Answer::NeedWords(text, tag));
    single.into_iter().flatten().chain(needs).chain(words).chain(taken).chain(skipped).collect()
}

/// What the run sets, with a seed unless the `saved` one goes on.
fn settings(
    setup: &Setup,
    saved: &Document,
    fresh_seed: u64,
    tell: &mut dyn FnMut(AssemblyNote),
) -> Result<Settings, AssemblyError> {
    let (mut settings, saved_seed) = (setup.settings.clone(), saved.settings().seed);
    if setup.reseat && saved_seed.is_some() && saved_seed == settings.seed {
        tell(AssemblyNote::SameSeed);
    }
    if setup.reseat || saved_seed.is_none() {
        settings.seed.get_or_insert(fresh_seed);
    }
    if let Some(LanguageChoice::BuiltIn(language)) = &setup.lang {
        settings.lang = Some(language.clone());
    }
    if setup.hide_names {
        if settings.students_by == Some(StudentsBy::Name) {
            return Err(AssemblyError::NamesHiddenAndListed);
        }
        settings.students_by = Some(StudentsBy::Id);
    }
    Ok(settings)
}

/// A rule that was forgotten on the second run would seat newcomers too close, with no sign of it.
fn default_rule(document: &Document, table: String) -> Option<AssemblyNote> {
    let own_rules = document.rooms().iter().filter(|room| room.rules.rule.is_some()).count();
    let applies = document.settings().rules.rule.is_none() && own_rules < document.rooms().len();
    applies.then_some(AssemblyNote::DefaultRule { table, has_exceptions: own_rules > 0 })
}
