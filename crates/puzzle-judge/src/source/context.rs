//! The scratch folder of one build, and the running of compilers in it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs, io};

use solve_control::Watch;
use tempfile::TempDir;

use crate::error::{BuildError, StressError};
use crate::limits::Limits;
use crate::puzzle::Method;
use crate::run::{Ending, Program};

/// The file in which a driver writes the answers of a class.
pub(super) const ANSWERS_FILE: &str = "answers.txt";

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: None };
/// The lines of a compiler's complaint that are passed on.
const COMPLAINT_LINES: usize = 30;

pub(super) struct BuildContext<'a> {
    pub(super) folder: Arc<TempDir>,
    /// The user's file, in a form that no compiler takes for an option.
    pub(super) source: PathBuf,
    pub(super) text: &'a str,
    /// Set if the source is a class that needs a driver.
    pub(super) method: Option<Method>,
    watch: &'a Watch,
}

impl<'a> BuildContext<'a> {
    pub(super) fn new(
        source: &Path,
        text: &'a str,
        method: Option<Method>,
        watch: &'a Watch,
    ) -> io::Result<Self> {
        let is_like_option = source.to_string_lossy().starts_with(['-', '@']);
        let source = if is_like_option { Path::new(".").join(source) } else { source.into() };
        Ok(Self { folder: Arc::new(tempfile::tempdir()?), source, text, method, watch })
    }

    pub(super) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn write(&self, name: impl AsRef<Path>, text: &str) -> io::Result<PathBuf> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(self.folder.path()))?;
        fs::write(&path, text).map(|()| path)
    }

    /// Runs the first of `tools` that is installed, and returns its standard output if it succeeds.
    pub(super) fn compile(
        &self,
        tools: &[String],
        arguments: &[OsString],
    ) -> Result<String, BuildError> {
        for tool in tools {
            // A variable such as `CC` may hold a command of several words.
            let mut words = tool.split_whitespace().filter(|_| !Path::new(tool).exists());
            let name = words.next().unwrap_or(tool);
            let compiler = Program::new(name, words.map(OsString::from).chain(arguments.to_vec()));
            // A compiler that is stopped then leaves no file outside the scratch folder.
            let compiler = compiler.with_variable("TMPDIR", self.folder.path());
            let run = match compiler.run("", COMPILER_LIMITS, || self.watch.look().is_err()) {
                Err(StressError::CannotStart(error)) if error.kind() == io::ErrorKind::NotFound => {
                    continue;
                }
                other => other?,
            };
            self.watch.look().map_err(StressError::Stopped)?;
            let words = (run.output.clone() + &run.first_errors)
                .replace(&*self.path("").to_string_lossy(), "");
            return match run.ending {
                Ending::Exited(status) if status.success() => Ok(run.output),
                _ if words.trim().is_empty() => Err(BuildError::Refused(format!(
                    "nothing, but {tool} failed or did not finish"
                ))),
                _ => {
                    let lines: Vec<_> = words.trim_end().lines().take(COMPLAINT_LINES).collect();
                    Err(BuildError::Refused(lines.join("\n")))
                }
            };
        }
        Err(BuildError::NoCompiler(tools.to_vec()))
    }
}

/// The tool that the environment variable `variable` names, or else the `usual` ones.
pub(super) fn tools(variable: &str, usual: &[&str]) -> Vec<String> {
    match env::var(variable) {
        Ok(chosen) if !chosen.trim().is_empty() => vec![chosen],
        _ => usual.iter().map(|&tool| tool.into()).collect(),
    }
}

/// The text of a driver for `method`, from its template.
pub(super) fn driver(template: &str, method: Method) -> String {
    let (from, to) = method.renamed_cell;
    template
        .replace("METHOD", method.name)
        .replace("ANSWERS_FILE", ANSWERS_FILE)
        .replace("INPUT_CELL", &from.to_string())
        .replace("CLASS_CELL", &to.to_string())
}

/// The words of a command, of any mix of strings and paths.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from($word)),*] };
}
pub(super) use words;
