//! What a person needs to fix the bug: what went wrong, on what, and how to see it again.

use std::ffi::OsStr;
use std::fmt::{self, Display, Formatter};
use std::path::Path;
use std::process::ExitStatus;

use anstyle::{AnsiColor, Style};
use grid_core::Point;
use grid_core::text::counted;
use puzzle_judge::{Failure, Finding, Program, Stress};

use super::{Args, reference};
use crate::diagnostic::{Puzzle, escaped};

/// The most lines of an output that are shown, and the most characters of each.
const LINES: usize = 24;
const COLUMNS: usize = 160;

const HEADING: Style = Style::new().bold();
const ALARM: Style = AnsiColor::BrightRed.on_default().bold();

pub(super) struct Report<'a> {
    pub(super) args: &'a Args,
    pub(super) finding: &'a Finding,
    pub(super) saved_at: Option<&'a Path>,
    pub(super) colour: bool,
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Finding { input, failure, expected, output, errors, .. } = self.finding;
        self.summary(f)?;
        self.heading(f, "Input")?;
        write!(f, "{input}")?;

        let difference = match *failure {
            Failure::WrongAnswer(at) => Some(at),
            _ => None,
        };
        self.heading(f, "Expected output")?;
        self.excerpt(f, expected, difference.map_or(0, |at| at.row), difference)?;
        self.heading(f, "Actual output")?;
        self.excerpt(f, output, difference.map_or(0, |at| at.row), difference)?;
        if !errors.trim().is_empty() {
            self.heading(f, "End of standard error")?;
            self.excerpt(f, &errors.trim_end().replace('\t', "    "), usize::MAX, None)?;
        }
        if self.args.puzzle == Puzzle::Seating {
            self.heading(f, "An optimal plan (o is a student)")?;
            write!(f, "{}", reference::plans(&input.to_string()))?;
        }
        self.commands(f)
    }
}

impl Report<'_> {
    fn styled(&self, style: Style) -> Style {
        if self.colour { style } else { Style::new() }
    }

    fn heading(&self, f: &mut Formatter<'_>, text: &str) -> fmt::Result {
        let style = self.styled(HEADING);
        writeln!(f, "\n{style}{text}:{style:#}")
    }

    fn summary(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Finding { input, failure, round, repeatable, .. } = self.finding;
        let limit = self.args.time_limit.as_secs_f64();
        let (verdict, detail) = match *failure {
            Failure::WrongAnswer(Point { row, col }) => (
                "Wrong answer",
                format!("first difference at line {}, column {}", row + 1, col + 1),
            ),
            Failure::Crash(status) => ("Crash", ending(status)),
            Failure::TimeOut => ("Time-out", format!("still running after {limit} s")),
            _ => ("Runaway output", format!("more than {} bytes", Program::MAX_OUTPUT)),
        };
        let style = self.styled(ALARM);
        writeln!(f, "{style}{verdict}{style:#}: {detail}")?;

        let sizes: Vec<_> = input.sizes().map(|size| size.to_string()).collect();
        let (cases, cells) = (counted(sizes.len(), "case"), counted(input.cells(), "cell"));
        writeln!(
            f,
            "Found in round {round} and shrunk to {cases}, {cells} ({}).",
            sizes.join(", ")
        )?;
        let advice = match (repeatable, failure) {
            (false, Failure::TimeOut) => {
                "The result is not repeatable: run again, this input ended in time.\n\
                 The program may be close to the limit; try --threads 1 or a longer --time-limit."
            }
            (false, _) => {
                "The result is not repeatable: run again, this input gave another one.\n\
                 Look for uninitialised memory, randomness, or a file that runs share."
            }
            _ if !self.finding.fully_shrunk => {
                "Shrinking was cut short, so a smaller input may fail too."
            }
            (true, Failure::WrongAnswer(_)) if self.differs_only_in_layout() => {
                "The output differs only in spaces and line breaks."
            }
            (true, Failure::WrongAnswer(_) | Failure::Crash(_)) if sizes.len() > 1 => {
                "No case fails like this alone: look for state left over from the case before."
            }
            _ => return Ok(()),
        };
        writeln!(f, "{advice}")
    }

    fn differs_only_in_layout(&self) -> bool {
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        squeezed(&self.finding.expected) == squeezed(&self.finding.output)
    }

    /// The lines of `text` around line `focus`, with a caret under `mark`.
    fn excerpt(
        &self,
        f: &mut Formatter<'_>,
        text: &str,
        focus: usize,
        mark: Option<Point>,
    ) -> fmt::Result {
        let lines: Vec<_> = text.lines().collect();
        let first = focus.saturating_sub(LINES / 2).min(lines.len().saturating_sub(LINES));
        let end = lines.len().min(first + LINES);
        let style = self.styled(ALARM);
        if first > 0 {
            writeln!(f, "({} before)", counted(first, "line"))?;
        }
        for (row, line) in (first..).zip(&lines[first..end]) {
            let start = |length| escaped(&line.chars().take(length).collect::<String>());
            let rest = if line.chars().nth(COLUMNS).is_some() { "..." } else { "" };
            writeln!(f, "{}{rest}", start(COLUMNS))?;
            if let Some(at) = mark.filter(|at| at.row == row) {
                writeln!(
                    f,
                    "{:indent$}{style}^{style:#}",
                    "",
                    indent = start(at.col).chars().count()
                )?;
            }
        }
        match lines.len() - end {
            _ if lines.is_empty() => writeln!(f, "(nothing)"),
            0 if mark.is_some_and(|at| at.row >= end) => writeln!(f, "{style}^ ends here{style:#}"),
            0 => Ok(()),
            more => writeln!(f, "({} more)", counted(more, "line")),
        }
    }

    fn commands(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Args { puzzle, seed, time_limit, command, .. } = self.args;
        let command = command.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ");
        self.heading(f, "To run this input")?;
        match self.saved_at {
            Some(path) => writeln!(f, "{command} < {}", quoted(path.as_os_str()))?,
            None => {
                let input = self.finding.input.to_string().replace('\n', "\\n");
                writeln!(f, "printf '{input}' | {command}")?;
            }
        }

        self.heading(f, "To repeat this search")?;
        let puzzle = if *puzzle == Puzzle::Mines { "mines" } else { "seating" };
        write!(f, "puzzles stress {puzzle} --seed {seed}")?;
        if self.finding.round > Stress::DEFAULT_ROUNDS {
            write!(f, " --rounds {}", self.finding.round)?;
        }
        if *time_limit != Stress::DEFAULT_TIME_LIMIT {
            write!(f, " --time-limit {}", time_limit.as_secs_f64())?;
        }
        writeln!(f, " -- {command}")
    }
}

/// One word of a shell command.
fn quoted(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    escaped(&shlex::try_quote(&word).unwrap_or_default())
}

fn ending(status: ExitStatus) -> String {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        let name = signal_hook::low_level::signal_name(signal).unwrap_or("unnamed");
        return format!("ended by signal {signal} ({name})");
    }
    status.code().map_or_else(|| status.to_string(), |code| format!("exit code {code}"))
}
