//! Runs the JavaScript tools of `xtask/web`, installing them first if their lock file has changed.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::project;

/// Checks the types of the shipped scripts and the vendored library's origin, and lints all scripts
/// and style sheets. With `fix`, first formats them and applies the linter's safe fixes.
pub fn lint(fix: bool) -> Result<()> {
    install()?;
    run(npm().args(["run", "--silent", if fix { "fix" } else { "lint" }]))?;
    run(npm().args(["run", "--silent", "vendor", "--", "--check"]))?;
    run(npm().args(["run", "--silent", "types"]))
}

/// Runs every `xtask/web/tests/SUITE/*.test.js` against `binary`.
pub fn test(suite: &str, binary: &Path) -> Result<()> {
    let suite = folder().join("tests").join(suite);
    let entries = fs::read_dir(&suite).with_context(|| format!("cannot list {suite:?}"))?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    files.sort();
    ensure!(!files.is_empty(), "there are no tests in {suite:?}");
    let flags = ["--test", "--test-concurrency=1", "--test-reporter=spec"];
    run(node()?.args(flags).args(files).env("PUZZLES", binary))
}

/// `node`, set to run in `xtask/web`, where its scripts can import the tools.
pub fn node() -> Result<Command> {
    install()?;
    let mut node = Command::new("node");
    node.current_dir(folder());
    Ok(node)
}

fn folder() -> PathBuf {
    project::root().join("xtask/web")
}

fn npm() -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(folder());
    npm
}

fn install() -> Result<()> {
    let lock = fs::read(folder().join("package-lock.json"))?;
    let installed_from = folder().join("node_modules/.installed-from.json");
    if fs::read(&installed_from).ok().as_ref() != Some(&lock) {
        run(npm().arg("ci"))?;
        fs::write(installed_from, lock)?;
    }
    Ok(())
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command
        .status()
        .with_context(|| format!("cannot start {program}; install Node.js 20 or later"))?;
    ensure!(status.success(), "{program} ended with {status}");
    Ok(())
}
