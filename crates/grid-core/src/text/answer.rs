//! Someone's answer to a puzzle, as numbered lines, and the verdict on it.

use std::fmt;
use std::io::{self, Read};

use super::wording::counted;
use super::{Excerpt, decode};

/// The text of an answer, in which encoding, line ends and surrounding blanks do not matter.
#[derive(Clone, Debug)]
pub struct Answer(String);

impl Answer {
    /// Reads UTF-8, or UTF-16 with a byte order mark, to its end.
    pub fn read(mut input: impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        input.read_to_end(&mut bytes)?;
        Ok(Self(decode(&bytes).into_owned()))
    }

    /// The lines that are not blank, trimmed, each with its number counted from 1.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        let lines = self.0.trim_end().trim_end_matches('\u{1a}').lines().map(str::trim);
        (1..).zip(lines).filter(|(_, line)| !line.is_empty())
    }

    /// The start of `text` in backticks, safe to show on a terminal.
    pub fn quote(text: &str) -> String {
        format!("`{}`", Excerpt::around(b"", text.as_bytes()).after)
    }
}

/// What a checker made of an [`Answer`]. It displays as a report for the answer's author.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    cases: u64,
    /// The first wrong case and the first undecided one, each with its reason.
    mistake: Option<(u64, String)>,
    doubt: Option<(u64, String)>,
}

impl Verdict {
    /// Moves on to the next case, and returns its number, counted from 1.
    pub fn begin_case(&mut self) -> u64 {
        self.cases += 1;
        self.cases
    }

    /// Records that the current case is wrong, unless an earlier one was.
    pub fn reject(&mut self, reason: String) {
        self.mistake.get_or_insert((self.cases, reason));
    }

    /// Records that the current case could not be decided, unless an earlier one could not.
    pub fn doubt(&mut self, reason: String) {
        self.doubt.get_or_insert((self.cases, reason));
    }

    /// Whether some case is wrong.
    pub fn is_wrong(&self) -> bool {
        self.mistake.is_some()
    }

    /// Whether some case could not be decided.
    pub fn is_in_doubt(&self) -> bool {
        self.doubt.is_some()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let findings =
            [("undecided", &self.doubt), ("wrong", &self.mistake)].map(|(label, finding)| {
                finding.as_ref().map(|(case, reason)| format!("{label}: case {case}: {reason}"))
            });
        match findings {
            [None, None] => write!(f, "right: {}", counted(self.cases, "case")),
            _ => f.write_str(&findings.into_iter().flatten().collect::<Vec<_>>().join("\n")),
        }
    }
}
