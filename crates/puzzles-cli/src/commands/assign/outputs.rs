//! The outputs of one run. All are made in memory and written out before any file is replaced.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use exam_roster::export::{self, Sheet};
use exam_roster::{Document, OutputFormat as Format, Setup};
use grid_core::text::wording::escape_lines;
use same_file::Handle;

use super::files::Files;
use crate::format;
use crate::output::{Output, is_same_target, is_stdout};
use crate::session::Session;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Content {
    Sheet { table: Table, is_xlsx: bool },
    Packet,
    StudentsPage,
    SavedExam,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Table {
    /// The seats, or without a class the capacities.
    Main,
    Changes,
    Notices,
    Absent,
}

pub(super) struct Outputs {
    targets: Vec<(Output, Content, bool)>,
    /// The only inputs that may be replaced are earlier results, each by its successor.
    pub replaces_exam: bool,
    pub replaces_table: bool,
}

impl Outputs {
    pub(super) fn create(session: &Session, setup: &Setup, files: &Files) -> Result<Self> {
        let mut outputs = Self { targets: Vec::new(), replaces_exam: false, replaces_table: false };
        for (path, content) in asked_for(setup)? {
            let is_stdout = is_stdout(&path);
            ensure!(
                content == Content::StudentsPage || is_stdout || !holds_students_page(&path),
                "{} holds a students' page, which may be public, and what is for the staff would replace it\n  \
                 = hint: give it with --students-page, or add --hide-names, to bring the page up to date; \
                 otherwise write to another file",
                path.display()
            );
            let mut protected = files.protected();
            let is_table = matches!(content, Content::Sheet { table: Table::Main, .. });
            let kept = files.exam.kept.iter().map(|kept| (kept.file(), kept.is_saved_exam()));
            for (earlier, is_saved_exam) in
                kept.chain(files.exam.seats.iter().map(|own| (own, false)))
            {
                let is_replaced = !is_stdout
                    && path.is_file()
                    && Handle::from_path(&path).is_ok_and(|file| earlier.is_same_file(&file));
                if is_replaced && is_saved_exam && content == Content::SavedExam {
                    outputs.replaces_exam = true;
                } else if is_replaced && !is_saved_exam && is_table {
                    outputs.replaces_table = true;
                } else {
                    protected.push(earlier);
                }
            }
            let output = Output::create(session, Some(&path), &protected)?;
            if let Some(kept) = &files.exam.kept {
                output.require_unchanged(kept.file());
            }
            if let Content::Sheet { is_xlsx: true, .. } = content {
                output.allow_binary()?;
            }
            outputs.targets.push((output, content, is_stdout));
        }
        Ok(outputs)
    }

    pub(super) fn has(&self, content: Content) -> bool {
        self.targets.iter().any(|&(_, own, _)| own == content)
    }

    pub(super) fn has_table(&self, table: Table) -> bool {
        [false, true].into_iter().any(|is_xlsx| self.has(Content::Sheet { table, is_xlsx }))
    }

    /// `sheet_of` makes each table that is asked for.
    pub(super) fn write<'a>(
        self,
        document: &Document,
        sheet_of: impl Fn(Table) -> Result<Sheet<'a>>,
    ) -> Result<()> {
        let (mut files, mut streams) = (Vec::new(), Vec::new());
        for (mut output, content, is_stdout) in self.targets {
            let mut bytes = Vec::new();
            match content {
                Content::Sheet { table, is_xlsx: true } => sheet_of(table)?.write_xlsx(&mut bytes),
                Content::Sheet { table, .. } if is_stdout => sheet_of(table)?.write_csv(&mut bytes),
                Content::Sheet { table, .. } => sheet_of(table)?.write_excel_csv(&mut bytes),
                Content::Packet => export::write_packet_of(document, &mut bytes),
                Content::StudentsPage => export::write_students_page_of(document, &mut bytes),
                Content::SavedExam => export::write_saved_exam(document, &mut bytes),
            }?;
            if is_stdout {
                streams.push((output, bytes));
            } else {
                output.write_all(&bytes)?;
                files.push(output);
            }
        }
        // Files go first, since a reader of standard output may leave at any time.
        Output::finish_all(files)?;
        for (output, mut bytes) in streams {
            if output.is_terminal() {
                bytes = escape_lines(&String::from_utf8_lossy(&bytes)).into();
            }
            output.finish_with(bytes)?;
        }
        Ok(())
    }
}

/// Each path, and what goes there.
fn asked_for(setup: &Setup) -> Result<Vec<(PathBuf, Content)>> {
    let mut asked = Vec::new();
    if let Some(path) = &setup.students_page {
        let is_page = matches!(format::named_by(path), None | Some("html"));
        ensure!(is_page, "--students-page writes .html, which {} is not", path.display());
        asked.push((path.clone(), Content::StudentsPage));
    }
    for (flag, table, path) in [
        ("--changes", Table::Changes, setup.changes.as_ref().filter(|_| setup.keep.is_some())),
        ("--notices", Table::Notices, setup.notices.as_ref()),
        ("--absent", Table::Absent, setup.absent.as_ref()),
    ] {
        let Some(path) = path else { continue };
        let is_xlsx = match format::pick(None, Some(path)) {
            Ok(Format::Csv) => false,
            Ok(Format::Xlsx) => true,
            _ => bail!("{flag} writes .csv or .xlsx, which {} is not", path.display()),
        };
        asked.push((path.clone(), Content::Sheet { table, is_xlsx }));
    }
    let is_stdout_free = !asked.iter().any(|(path, _)| is_stdout(path));
    let standard = (setup.outputs.is_empty() && is_stdout_free).then(|| PathBuf::from("-"));
    for path in setup.outputs.iter().cloned().chain(standard) {
        let content = match format::pick(setup.format, Some(&path))? {
            Format::Csv => Content::Sheet { table: Table::Main, is_xlsx: false },
            Format::Xlsx => Content::Sheet { table: Table::Main, is_xlsx: true },
            Format::Html if setup.hide_names => Content::StudentsPage,
            Format::Html => Content::Packet,
            Format::Json => Content::SavedExam,
        };
        asked.push((path, content));
    }
    // Otherwise the staff's packet could end up under the name of the page that is to be posted.
    for (index, (path, content)) in asked.iter().enumerate() {
        let is_rival =
            |(other, own): &(PathBuf, Content)| own != content && is_same_target(path, other);
        ensure!(
            !asked[..index].iter().any(is_rival),
            "two different outputs would be written to {}",
            path.display()
        );
    }
    Ok(asked)
}

fn holds_students_page(path: &Path) -> bool {
    let mut start = Vec::new();
    // Reading a pipe or a device could wait for ever.
    path.is_file()
        && File::open(path).and_then(|file| file.take(100_000).read_to_end(&mut start)).is_ok()
        && export::is_students_page(&start)
}
