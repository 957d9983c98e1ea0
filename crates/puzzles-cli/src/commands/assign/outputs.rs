//! The outputs of one run. All are made in memory and written out before any file is replaced.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use exam_roster::{Assignment, CapacityTable, Names, Previous};
use same_file::Handle;

use crate::diagnostic;
use crate::input::Input;
use crate::output::Output;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Format {
    Csv,
    Xlsx,
    Html,
}

pub(super) struct Outputs(Vec<Target>);

struct Target {
    output: Output,
    format: Format,
    is_stdout: bool,
    /// The one input that may be replaced is the earlier result, by its successor.
    replaces_previous: bool,
}

impl Outputs {
    pub(super) fn create(
        paths: &[PathBuf],
        format: Option<Format>,
        inputs: &[&Input],
        previous: Option<&Input>,
    ) -> Result<Self> {
        let target = |path: &Path| {
            let format = format.map_or_else(|| format_of(path), Ok)?;
            let is_stdout = path == "-" || path == "/dev/stdout";
            let replaces_previous = format != Format::Html
                && !is_stdout
                && path.is_file()
                && Handle::from_path(path)
                    .is_ok_and(|file| previous.is_some_and(|input| input.is_same_file(&file)));
            let protected: Vec<&Input> =
                inputs.iter().copied().chain(previous.filter(|_| !replaces_previous)).collect();
            let output = Output::create(Some(path), &protected)?;
            if format == Format::Xlsx {
                output.allow_binary()?;
            }
            Ok(Target { output, format, is_stdout, replaces_previous })
        };
        let standard = [PathBuf::from("-")];
        let paths = if paths.is_empty() { &standard } else { paths };
        paths.iter().map(|path| target(path)).collect::<Result<_>>().map(Self)
    }

    pub(super) fn has_page(&self) -> bool {
        self.0.iter().any(|target| target.format == Format::Html)
    }

    pub(super) fn write_assignment(
        self,
        assignment: &Assignment,
        names: Names,
        previous: Option<&Previous>,
    ) -> Result<()> {
        let replaced = previous.filter(|_| self.0.iter().any(|target| target.replaces_previous));
        if let Some(column) = replaced.and_then(|previous| assignment.dropped_column(previous)) {
            bail!(
                "replacing the earlier result would lose its column `{column}`; write to another file"
            );
        }
        self.write(|format, is_stdout, bytes| match format {
            Format::Csv if !is_stdout => assignment.write_excel_csv(bytes),
            Format::Csv => assignment.write_csv(bytes),
            Format::Xlsx => assignment.write_xlsx(bytes),
            Format::Html => assignment.write_html(bytes, names),
        })
    }

    pub(super) fn write_capacities(self, table: CapacityTable) -> Result<()> {
        self.write(|format, is_stdout, bytes| match format {
            Format::Xlsx => table.write_xlsx(bytes),
            _ if !is_stdout => table.write_excel_csv(bytes),
            _ => table.write_csv(bytes),
        })
    }

    fn write(
        mut self,
        render: impl Fn(Format, bool, &mut Vec<u8>) -> io::Result<()>,
    ) -> Result<()> {
        // Files go first, since a reader of standard output may leave at any time.
        self.0.sort_by_key(|target| target.is_stdout);
        let (mut files, mut streams) = (Vec::new(), Vec::new());
        for Target { mut output, format, is_stdout, .. } in self.0 {
            let mut bytes = Vec::new();
            render(format, is_stdout, &mut bytes)?;
            if is_stdout {
                streams.push((output, bytes));
            } else {
                output.write_all(&bytes)?;
                output.settle()?;
                files.push(output);
            }
        }
        files.into_iter().try_for_each(Output::finish)?;
        for (mut output, mut bytes) in streams {
            if io::stdout().is_terminal() {
                bytes = diagnostic::escaped(&String::from_utf8_lossy(&bytes)).into();
            }
            output.write_all(&bytes)?;
            output.finish()?;
        }
        Ok(())
    }
}

fn format_of(path: &Path) -> Result<Format> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_foreign = ["xls", "xlsm", "ods", "tsv", "pdf", "json", "svg", "png", "jpg", "docx"]
        .contains(&&*extension);
    ensure!(
        !is_foreign,
        "this command cannot write .{extension} files; use .csv, .xlsx or .html, or name a --format"
    );
    Ok(match &*extension {
        "xlsx" => Format::Xlsx,
        "html" | "htm" => Format::Html,
        _ => Format::Csv,
    })
}
