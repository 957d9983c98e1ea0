//! Makes one document of the files: the kept exam if there is one, and over it what the run gives.

use std::io::Read;

use anyhow::{Result, ensure};
use exam_roster::{Answer, Document, Edit, Reader, Roster, RosterIs, Settings, Setup, StudentsBy};
use grid_core::text::wording::{listed, quoted};

use super::files::{Files, KeptFile, name_of};
use super::hints;
use super::reading::Reading;
use crate::flags;
use crate::session::Session;

pub(super) struct Assembled {
    pub document: Document,
    /// What `--keep` named, as it was.
    pub earlier: Option<Document>,
    /// The same, if it is a table.
    pub table: Option<Roster>,
}

pub(super) fn assemble(
    session: &Session,
    setup: &Setup,
    mut files: Files,
    is_only_adding: bool,
) -> Result<Assembled> {
    let (saved, table_file) = match files.kept {
        Some(kept) if kept.is_saved_exam() => {
            let KeptFile { input, start } = kept;
            (Some(Reader::new().saved_exam(&name_of(&input), start.chain(input))?), None)
        }
        table => (None, table),
    };
    if table_file.is_some() {
        ensure!(
            !setup.reseat,
            "--reseat needs a saved exam, as -o FILE.json writes it; a table holds no set-up"
        );
        ensure!(
            !files.rooms.is_empty() && (!files.rosters.is_empty() || !files.latecomers.is_empty()),
            "the kept file is no saved exam, which -o FILE.json writes and which starts with `{{`; keeping a table needs --room and --roster too"
        );
    }
    let mut document = saved.clone().unwrap_or_default();
    let settings = settings(session, setup, &document)?;
    if is_only_adding && (table_file.is_some() || !document.roster().rows.is_empty()) {
        // The set-up file's roster would take out those who were added before.
        files.rosters.clear();
    }

    ensure!(
        !files.rooms.is_empty() || !document.rooms().is_empty(),
        "there are no rooms; give --room, or a [[room]] in the set-up file"
    );
    let mut reading = Reading::new(session, setup, &document, &answers(setup));
    let rooms = reading.rooms(files.rooms)?;
    let rosters = reading.rosters(files.rosters, document.roster())?;
    let latecomers = reading.rosters(files.latecomers, document.roster())?;
    reading.ensure_complete()?;
    let mut table = None;
    if let Some(KeptFile { input, start }) = table_file {
        let (name, like) = (name_of(&input), rosters.first().unwrap_or_else(|| &latecomers[0]));
        let seats = reading.seat_table(&name, start.chain(input), like)?;
        document = Document::from_table(&seats);
        table = Some((name, seats));
    }
    let earlier = saved.or_else(|| table.is_some().then(|| document.clone()));

    let mut edits = Vec::from_iter(is_reseated(setup).then_some(Edit::Reseat));
    edits.extend(answers(setup).into_iter().map(Edit::Answer));
    // The settings go first, so that the columns which they name follow the students. They come
    // again afterwards, since a column that the run gives by number is one of the new roster.
    edits.push(Edit::UpdateSettings(settings.clone().into()));
    let mut set_rooms = (!rooms.is_empty()).then_some(Edit::SetRooms(rooms));
    // A table brings no rooms, whose tags show which of its columns hold needs.
    edits.extend(set_rooms.take_if(|_| table.is_some()));
    if !rosters.is_empty() {
        edits.push(Edit::TakeRosterAndLatecomers(rosters, latecomers));
    } else if !latecomers.is_empty() {
        edits.push(Edit::AddStudents(latecomers));
    }
    edits.push(Edit::UpdateSettings(settings.into()));
    edits.extend(set_rooms);
    if let Some((_, seats)) = &table {
        edits.push(Edit::KeepSeats { table: seats.clone(), repair: setup.repair });
    }
    if let Some(file) = files.apart_from {
        edits.push(Edit::KeepApartFrom(Some(
            Reader::new().saved_exam(&name_of(&file), file)?.into(),
        )));
    }
    let applied = document.apply(Edit::All(edits));
    hints::note_all(session, &reading.finish(applied, &document)?);
    if let Some((name, _)) = &table {
        note_default_rule(session, &document, name);
    }
    Ok(Assembled { document, earlier, table: table.map(|(_, seats)| seats) })
}

fn is_reseated(setup: &Setup) -> bool {
    setup.reseat && setup.keep.is_some()
}

/// What the flags that settle questions say.
fn answers(setup: &Setup) -> Vec<Answer> {
    let is_whole_class = setup.replace || is_reseated(setup);
    let single = [
        is_whole_class.then_some(Answer::Roster(RosterIs::WholeClass)),
        setup.pins.map(Answer::Pins),
        setup.keep_tags.map(Answer::KeepTags),
        setup.room_column.clone().map(Answer::RoomColumn),
        (!setup.sheets.is_empty()).then(|| Answer::Sheets(setup.sheets.clone())),
    ];
    let taken = setup.take.iter().cloned().map(Answer::Take);
    let skipped = setup.skip.iter().cloned().map(Answer::Skip);
    let needs = setup.needs_columns.iter().cloned().map(Answer::NeedsColumn);
    single.into_iter().flatten().chain(needs).chain(taken).chain(skipped).collect()
}

/// What the run sets, with a seed unless the `saved` one goes on.
fn settings(session: &Session, setup: &Setup, saved: &Document) -> Result<Settings> {
    let (mut settings, saved_seed) = (setup.settings.clone(), saved.settings().seed);
    if setup.reseat && saved_seed.is_some() && saved_seed == settings.seed {
        session
            .note("the seed is that of the saved exam, so --reseat may deal the same seats again");
    }
    if setup.reseat || saved_seed.is_none() {
        settings.seed.get_or_insert_with(flags::fresh_seed);
    }
    if setup.hide_names {
        ensure!(
            settings.students_by != Some(StudentsBy::Name),
            "--hide-names and --students-by name ask for opposite things"
        );
        settings.students_by = Some(StudentsBy::Id);
    }
    Ok(settings)
}

/// A rule that was forgotten on the second run would seat newcomers too close, with no sign of it.
fn note_default_rule(session: &Session, document: &Document, table: &str) {
    let own_rules = document.rooms().iter().filter(|room| room.rules.rule.is_some()).count();
    if document.settings().rules.rule.is_none() && own_rules < document.rooms().len() {
        let reach = if own_rules > 0 { " in rooms with none of their own" } else { "" };
        session.note(format_args!(
            "{table} holds no settings, so the rule is `classic`{reach}; give --rule, or keep a saved exam (-o FILE.json)"
        ));
    }
}

/// Says where a flag for the whole exam does not reach.
pub(super) fn note_own_rules(session: &Session, document: &Document) {
    let rooms = document.rooms().iter().filter(|room| {
        room.rules.rule.is_some() && room.rules.rule != document.settings().rules.rule
    });
    let names = listed(rooms.map(|room| quoted(&room.name)), "and");
    if !names.is_empty() {
        session
            .note(format_args!("--rule does not apply to a room with a rule of its own: {names}"));
    }
}
