//! The shell command that shows a failure again.

use std::ffi::OsStr;
use std::path::Path;

use grid_core::text::wording::escape_lines;

use crate::finding::Finding;
use crate::setup::Setup;

/// An input with more cells is too long to spell out in a command.
const MAX_TYPED_CELLS: usize = 4000;

/// Runs the user's command on the failing input. A source's build is gone, so it has none.
pub(super) fn run_input(
    setup: &Setup,
    finding: &Finding,
    saved_at: Option<&Path>,
) -> Option<String> {
    if setup.source().is_some() {
        return None;
    }
    let command = Vec::from_iter(setup.command().iter().map(shell_word)).join(" ");
    let input_file = setup.options.files.input.as_deref();
    // `cp` refuses to copy a file onto itself.
    if let Some((saved, file)) = saved_at.zip(input_file)
        && same_file::is_same_file(saved, file).unwrap_or(false)
    {
        return Some(command);
    }
    let typed = || format!("printf '{}'", finding.input.to_string().replace('\n', "\\n"));
    Some(match (saved_at.map(shell_word), input_file.map(shell_word)) {
        (Some(saved), None) => format!("{command} < {saved}"),
        (Some(saved), Some(file)) => format!("cp {saved} {file} && {command}"),
        _ if finding.input.cells() > MAX_TYPED_CELLS => return None,
        (None, None) => format!("{} | {command}", typed()),
        (None, Some(file)) => format!("{} > {file} && {command}", typed()),
    })
}

/// `word` as a POSIX shell takes it, with its control characters made safe for a terminal.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    escape_lines(&shlex::try_quote(&word.as_ref().to_string_lossy()).unwrap_or_default())
}
