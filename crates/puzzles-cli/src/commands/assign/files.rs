//! Opens every file that a run reads, before anything is written.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use exam_roster::names::sort_key;
use exam_roster::{ExamFiles, KeptFile, NamedFile, Setup};
use grid_core::text::wording::{listed, quoted};

use super::Args;
use crate::format;
use crate::input::{Input, is_same_file};
use crate::session::Session;

/// The files of a folder that are read.
const TABLE_EXTENSIONS: [&str; 7] = ["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods"];

pub(super) struct Files {
    /// It has been read, and is here so that no output replaces it.
    setup: Option<Input>,
    pub exam: ExamFiles<Input>,
}

impl NamedFile for Input {
    fn file_name(&self) -> String {
        self.name().replace("<stdin>", "stdin")
    }
}

impl Files {
    /// Completes what the `args` say from the set-up file, if there is one, and opens the rest.
    pub(super) fn open(
        session: &Session,
        setup_path: Option<&Path>,
        args: &Args,
    ) -> Result<(Setup, Self)> {
        let flags = args.flags.clone();
        setup_path.map_or(Ok(()), check_setup_name)?;
        let mut setup_file =
            setup_path.map(|path| open(session, path, "the set-up")).transpose()?;
        let mut setup = match setup_path.zip(setup_file.as_mut()) {
            Some((path, file)) => {
                let folder = path.parent().unwrap_or(Path::new(""));
                flags.over(Setup::read(&file.file_name(), folder, file)?, is_same_file)
            }
            None => flags,
        };
        args.drop_idle_keys(&mut setup);
        let others: Vec<&Path> = (setup.rosters.iter().chain(&setup.add))
            .chain(setup.keep.iter().chain(&setup.apart_from).chain(&setup.timetable))
            .chain(setup.needs.iter().chain(&setup.seats).chain(&setup.attendance))
            .map(PathBuf::as_path)
            .chain(setup_path.into_iter().chain(setup.words_file()))
            .collect();
        let paths = setup.rooms.iter().map(|room| &*room.file).chain(others.iter().copied());
        ensure!(
            paths.filter(|&path| path == "-").count() <= 1,
            "only one file can come from standard input"
        );

        let mut rooms = Vec::new();
        for room in &setup.rooms {
            let paths = files_at(session, &room.file, &others, "rooms")?;
            ensure!(
                room.name.is_none() || paths.len() == 1,
                "the rooms in {} cannot all have one name; give each its own [[room]]",
                room.file.display()
            );
            for path in paths {
                rooms.push((open(session, &path, "a room")?, room.clone()));
            }
        }
        let mut attendance = Vec::new();
        for path in &setup.attendance {
            attendance.extend(files_at(session, path, &others, "attendance files")?);
        }
        let open_all = |paths: &[PathBuf], awaited| -> Result<Vec<Input>> {
            paths.iter().map(|path| open(session, path, awaited)).collect()
        };
        let open_any = |path: &Option<PathBuf>, awaited| {
            path.as_deref().map(|path| open(session, path, awaited)).transpose()
        };
        let words = setup.words_file().map(|path| open(session, path, "the words")).transpose();
        let exam = ExamFiles {
            words: words.context("--lang takes en, ko, de or a words file")?,
            rooms,
            rosters: open_all(&setup.rosters, "the roster")?,
            latecomers: open_all(&setup.add, "the roster")?,
            apart_from: open_any(&setup.apart_from, "the saved exam")?,
            timetable: open_any(&setup.timetable, "the timetable")?,
            needs: open_any(&setup.needs, "the sheet of needs")?,
            seats: open_any(&setup.seats, "the seats")?,
            attendance: open_all(&attendance, "the attendance")?,
            kept: setup.keep.as_deref().map(|path| open_kept(session, path)).transpose()?,
        };
        Ok((setup, Self { setup: setup_file, exam }))
    }

    /// Every input but the earlier results, which their successors may replace.
    pub(super) fn protected(&self) -> Vec<&Input> {
        let rooms = self.exam.rooms.iter().map(|(input, _)| input);
        let lists = [&self.exam.rosters, &self.exam.latecomers, &self.exam.attendance];
        let others = [
            &self.exam.timetable,
            &self.exam.needs,
            &self.exam.words,
            &self.exam.apart_from,
            &self.setup,
        ];
        rooms.chain(lists.into_iter().flatten()).chain(others.into_iter().flatten()).collect()
    }
}

/// A file with no flag before it is the set-up, which is easily forgotten.
fn check_setup_name(path: &Path) -> Result<()> {
    let flag = match &*format::extension(path) {
        "json" => "--keep",
        "txt" => return Ok(()),
        other if TABLE_EXTENSIONS.contains(&other) => "--room or --roster",
        _ => return Ok(()),
    };
    bail!("{} is no set-up file; put {flag} before it", path.display())
}

fn open(session: &Session, path: &Path, awaited: &str) -> Result<Input> {
    Input::open(session, Some(path), awaited)
}

fn open_kept(session: &Session, path: &Path) -> Result<KeptFile<Input>> {
    let input = Input::open_to_update(session, path, "the earlier result")?;
    let failure = format!("cannot read {}", input.name());
    KeptFile::new(input).context(failure)
}

/// The file at `path`, or the tables in that folder in the order of their names, with `hall-2` before
/// `hall-10`. The run's `other_inputs` may lie there too.
fn files_at(
    session: &Session,
    path: &Path,
    other_inputs: &[&Path],
    what: &str,
) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let folder = path;
    let unreadable = || format!("cannot read {}", folder.display());
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).with_context(unreadable)? {
        names.push(entry.with_context(unreadable)?.file_name());
    }
    names.sort_by_cached_key(|name| {
        (sort_key(&Path::new(name).with_extension("").to_string_lossy()), name.clone())
    });

    let (mut tables, mut skipped) = (Vec::new(), Vec::new());
    for name in names {
        let (path, name) = (folder.join(&name), name.to_string_lossy());
        // Office keeps a lock file `~$NAME` beside each workbook that is open.
        let is_hidden = name.starts_with('.') || name.starts_with("~$");
        if is_hidden || other_inputs.iter().any(|other| is_same_file(other, &path)) {
            continue;
        }
        if !path.is_dir() && TABLE_EXTENSIONS.contains(&&*format::extension(&path)) {
            tables.push(path);
        } else {
            skipped.push(quoted(&name));
        }
    }
    if !skipped.is_empty() {
        let skipped = listed(skipped, "and");
        session.note(format_args!(
            "{}: skipped {skipped}, since only tables and .txt files are taken for {what}",
            folder.display()
        ));
    }
    ensure!(!tables.is_empty(), "the folder {} has no {what}", folder.display());
    Ok(tables)
}
