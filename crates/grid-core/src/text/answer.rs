//! Someone's answer to a puzzle, as numbered lines.

use std::io::{self, Read};

use super::Excerpt;
use super::scanner::decoded;

/// The text of an answer, in which encoding, line ends and surrounding blanks do not matter.
#[derive(Clone, Debug)]
pub struct Answer(String);

impl Answer {
    /// Reads UTF-8, or UTF-16 with a byte order mark, to its end.
    pub fn read(input: impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        decoded(input).read_to_end(&mut bytes)?;
        let text = String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
        Ok(Self(if text.contains('\r') {
            text.replace("\r\n", "\n").replace('\r', "\n")
        } else {
            text
        }))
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
