//! The part of a long text that is worth showing, made safe for the terminal.

use std::fmt::{self, Display, Formatter};

use anstyle::Style;
use grid_core::Point;
use grid_core::text::wording::{counted, escape_lines};

/// The most lines that are shown, and the most characters of each.
pub(super) const LINES: usize = 24;
const COLUMNS: usize = 160;

pub(super) struct Excerpt<'a> {
    text: &'a str,
    /// The line to show the surroundings of.
    focus: usize,
    caret: Option<(Point, Style)>,
}

impl<'a> Excerpt<'a> {
    pub(super) fn start(text: &'a str) -> Self {
        Self { text, focus: 0, caret: None }
    }

    pub(super) fn end(text: &'a str) -> Self {
        Self { text, focus: usize::MAX, caret: None }
    }

    /// The lines around `mark`, with a caret under it.
    pub(super) fn marked(text: &'a str, mark: Point, style: Style) -> Self {
        Self { text, focus: mark.row, caret: Some((mark, style)) }
    }
}

impl Display for Excerpt<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.text.lines().collect();
        let first = self.focus.saturating_sub(LINES / 2).min(lines.len().saturating_sub(LINES));
        let end = lines.len().min(first + LINES);
        if first > 0 {
            writeln!(f, "({} before)", counted(first, "line"))?;
        }
        for (row, line) in (first..).zip(&lines[first..end]) {
            let caret = self.caret.filter(|(at, _)| at.row == row);
            let skipped = caret.map_or(0, |(at, _)| at.col / COLUMNS * COLUMNS);
            let before = if skipped > 0 { "..." } else { "" };
            let start = |end| {
                let shown: String = line.chars().take(end).skip(skipped).collect();
                format!("{before}{}", escape_lines(&shown))
            };
            let rest = if line.chars().nth(skipped + COLUMNS).is_some() { "..." } else { "" };
            writeln!(f, "{}{rest}", start(skipped + COLUMNS))?;
            if let Some((at, style)) = caret {
                let indent = start(at.col).chars().count();
                writeln!(f, "{:indent$}{style}^{style:#}", "")?;
            }
        }
        match (lines.len() - end, self.caret) {
            _ if lines.is_empty() => writeln!(f, "(nothing)"),
            (0, Some((at, style))) if at.row >= end => writeln!(f, "{style}^ ends here{style:#}"),
            (0, _) => Ok(()),
            (more, _) => writeln!(f, "({} more)", counted(more, "line")),
        }
    }
}
