//! Errors that point at a line of a file, and the hints that go with them.

use std::fmt::Display;

use annotate_snippets::{AnnotationKind, Group, Level, Message, Renderer, Snippet};
use exam_roster::{Diagnostic, DiagnosticKind, Location, Setting};
use grid_core::text::wording::escape_lines;
use grid_core::text::{Excerpt, Fault, ParseError, TextError};

use crate::puzzle::Puzzle;
use crate::questions;

/// A mistake in a named grid file.
#[derive(Debug)]
struct Mistake {
    file: String,
    error: Box<ParseError>,
}

impl Display for Mistake {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: {}", self.file, self.error)
    }
}

impl std::error::Error for Mistake {}

/// Gives `error` its file name, and a hint if the file seems meant for another command.
pub(crate) fn in_file(error: TextError, file: &str, puzzle: Puzzle) -> anyhow::Error {
    match error {
        TextError::Parse(mut error) => {
            error.hint = other_command(&error, puzzle).map(String::from).or(error.hint);
            Mistake { file: file.into(), error }.into()
        }
        // The output names itself, also when it was flushed on the way to a read.
        TextError::Write(error) => error.into(),
        TextError::Read(error) if error.get_ref().is_some() => error.into(),
        TextError::Read(error) => anyhow::Error::new(error).context(format!("cannot read {file}")),
        other => other.into(),
    }
}

fn other_command(error: &ParseError, puzzle: Puzzle) -> Option<&'static str> {
    let Fault::Character(found) = error.fault else { return None };
    let line = &error.excerpt.after;
    let is_array = line.starts_with('[') || line.contains("[[") || line.starts_with("seats");
    let is_word = line.chars().nth(1).is_some_and(|next| next.is_ascii_lowercase() && next != 'x');
    Some(match (puzzle, found) {
        (Puzzle::Mines, _) if is_array => "this looks like an exam room; try `puzzles seating`",
        _ if line.starts_with("type octile") => "this is a Moving AI map; try `puzzles route`",
        _ if is_word => return None,
        (Puzzle::Mines, 'x' | 'X') => "this looks like an exam room; try `puzzles seating`",
        (Puzzle::Mines, 'S' | 'G') => "`S` and `G` are the ends of a route; try `puzzles route`",
        (Puzzle::Mines, '0' | '1') if !line.contains(' ') => {
            "if this field is already marked, `puzzles check mines` judges it"
        }
        (Puzzle::Seating, '*') => "this looks like a minefield; try `puzzles mines`",
        (Puzzle::Seating, '#') => {
            "a broken seat is written `x`; for a minefield, try `puzzles mines`"
        }
        (Puzzle::Seating, 'o') => "if this is a plan, `puzzles check seating` judges it",
        _ => return None,
    })
}

/// The coloured report of a mistake in a grid or a table. Other errors have none.
pub(crate) fn render(error: &anyhow::Error) -> Option<String> {
    let in_grid = error.downcast_ref().map(render_grid_mistake);
    in_grid.or_else(|| error.downcast_ref().map(render_table_mistake))
}

fn render_grid_mistake(Mistake { file, error }: &Mistake) -> String {
    let ParseError { fault, line, column, excerpt, expected, .. } = &**error;
    let case = error.case.map(|case| format!("case {case}, ")).unwrap_or_default();
    let title = format!("{case}line {line}, column {column}: {fault}");
    let label = Some(format!("expected {expected}"));
    pointing(title, file, (*line, *column), excerpt, label, error.hint.as_deref())
}

/// A reader's advice, completed by the flag for the setting that it is about.
pub(crate) fn with_flag(advice: impl std::fmt::Display, setting: Option<Setting>) -> String {
    let flag = match setting {
        Some(Setting::Encoding) => return format!("{advice} with --encoding"),
        Some(Setting::IdColumn) => "--id-column",
        Some(Setting::NameColumn) => "--name-column",
        Some(Setting::Columns) => "--id-column or --name-column",
        Some(Setting::Mix) => "--mix",
        _ => return advice.to_string(),
    };
    format!("{advice} with {flag}, by header or by number from 1")
}

fn render_table_mistake(error: &Diagnostic) -> String {
    let advice = match error.kind() {
        DiagnosticKind::Question => Some(questions::how_to_answer(error)),
        DiagnosticKind::OtherExam => questions::how_to_claim(error),
        DiagnosticKind::Disagreement if error.setting().is_some() => {
            Some("if the new file is the right one, add --correct-attendance".into())
        }
        _ => error.hint().map(|advice| with_flag(advice, error.setting())),
    };
    let Some(Location { line, column, excerpt, .. }) = error.location() else {
        let report = Group::with_title(Level::ERROR.primary_title(error.to_string()));
        return Renderer::styled().render(&[report.elements(advice.as_deref().map(hint))]);
    };
    let title = format!("line {line}, column {column}: {}", error.message());
    pointing(
        title,
        error.origin().unwrap_or_default(),
        (*line, *column),
        excerpt,
        None,
        advice.as_deref(),
    )
}

/// An error with its line and a caret.
fn pointing(
    title: String,
    file: &str,
    (line, column): (u64, u64),
    excerpt: &Excerpt,
    label: Option<String>,
    advice: Option<&str>,
) -> String {
    let text = format!("{}{}", excerpt.before, excerpt.after);
    let culprit = excerpt.after.chars().next().map_or(0, char::len_utf8);
    let caret = AnnotationKind::Primary
        .span(excerpt.before.len()..excerpt.before.len() + culprit)
        .label(label);
    let snippet = Snippet::source(text).path(escape_lines(file)).line_start(line as usize);
    let report = Group::with_title(Level::ERROR.primary_title(title))
        .element(snippet.annotation(caret))
        .elements(advice.map(hint));
    let rendered = Renderer::styled().term_width(1000).render(&[report]);
    // The renderer counts columns in the excerpt, which may be clipped or have escapes.
    let shown = excerpt.before.chars().count() + 1;
    rendered.replacen(&format!(":{line}:{shown}\n"), &format!(":{line}:{column}\n"), 1)
}

fn hint(text: &str) -> Message<'_> {
    Level::HELP.with_name("hint").message(text)
}
