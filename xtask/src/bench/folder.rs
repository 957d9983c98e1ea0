//! Scratch folders. Each input has one of its own, and compiled programs lie beside them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::input;
use super::process::Process;
use crate::{project, python};

/// The error that skips a measurement and does not fail it. It says what the machine lacks.
#[derive(Debug)]
pub(super) struct Missing(pub(super) String);

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "skipped: needs {}", self.0)
    }
}

pub(super) struct Scratch {
    root: TempDir,
    input_maker: PathBuf,
}

impl Scratch {
    /// `input_maker` is the build of `puzzles` that generates inputs.
    pub(super) fn new(input_maker: &Path) -> Result<Self> {
        // Files in memory keep the disk out of the times.
        let root = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir())?;
        Ok(Self { root, input_maker: input_maker.into() })
    }

    /// A new folder that holds `input`.
    pub(super) fn folder(&self, input: &str) -> Result<Folder<'_>> {
        let dir = tempfile::tempdir_in(&self.root)?;
        let mut folder = Folder { scratch: self, dir, arguments: Vec::new() };
        folder.write("input", "")?;
        input::write(input, &mut folder)?;
        Ok(folder)
    }

    pub(super) fn folders(&self, inputs: &[String]) -> Result<Vec<Folder<'_>>> {
        inputs.iter().map(|input| self.folder(input)).collect()
    }

    /// The program `name`, which the first call compiles from a `source` of the workspace.
    pub(super) fn compile(&self, name: &str, compiler: &[&str], source: &str) -> Result<PathBuf> {
        let program = self.root.path().join(name);
        if !program.exists() {
            let mut command = Command::new(compiler[0]);
            command.args(&compiler[1..]).arg("-o").arg(&program).arg(project::root().join(source));
            let status = command.status().context(Missing(compiler[0].into()))?;
            ensure!(status.success(), "cannot compile {source}");
        }
        Ok(program)
    }

    /// The folder that holds the Python package, which the first call builds and installs.
    pub(super) fn install_wheel(&self) -> Result<PathBuf> {
        let packages = self.root.path().join("packages");
        if !packages.exists() {
            let mut install = python::pip("install")?;
            project::output_of(install.arg("--target").arg(&packages).arg(python::wheel()?))?;
        }
        Ok(packages)
    }
}

pub(super) struct Folder<'a> {
    pub(super) scratch: &'a Scratch,
    dir: TempDir,
    /// Files whose names follow the command of the case.
    pub(super) arguments: Vec<String>,
}

impl Folder<'_> {
    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.dir.path().join(name)
    }

    pub(super) fn read(&self, name: &str) -> Result<String> {
        fs::read_to_string(self.path(name)).with_context(|| format!("cannot read {name}"))
    }

    pub(super) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        fs::write(self.path(name), contents).with_context(|| format!("cannot write {name}"))
    }

    /// `program ARGUMENTS < input > OUTPUT`, to be run in this folder.
    pub(super) fn process(&self, program: impl AsRef<Path>, args: &str, output: &str) -> Process {
        Process::new(program.as_ref(), args, self.dir.path(), output)
    }

    /// Runs `puzzles ARGS` as a step in making an input, and returns its output.
    pub(super) fn puzzles(&self, args: &str) -> Result<String> {
        self.process(&self.scratch.input_maker, args, "made").answer()
    }
}
