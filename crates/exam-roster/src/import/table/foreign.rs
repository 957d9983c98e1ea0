//! Names the files that are no table. Any text splits into lines, so without this a web page
//! would pass for a list of names.

use grid_core::text::binary_kind;

use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Origin};

pub(super) const SAVE_AGAIN: &str = "save the table as .xlsx or as CSV";

pub(super) fn not_a_table(origin: &Origin, what: &str) -> Diagnostic {
    Diagnostic::in_file(Kind::Unreadable, origin, format!("this is {what}, not a table"))
        .with_hint(SAVE_AGAIN)
}

pub(super) fn check_bytes(origin: &Origin, bytes: &[u8]) -> Result<(), Diagnostic> {
    match binary_kind(bytes) {
        Some(what) => Err(not_a_table(origin, what)),
        None => Ok(()),
    }
}

pub(super) fn check_text(origin: &Origin, text: &str) -> Result<(), Diagnostic> {
    let text = text.trim();
    if let Some(what) = markup(text) {
        // Portals often send such a page under the name of a workbook.
        let hint = format!("if a spreadsheet opens it, {SAVE_AGAIN}");
        return Err(not_a_table(origin, what).with_hint(hint));
    }
    let what = if is_json(text) && text.contains("\"puzzles-exam\"") {
        "a saved exam"
    } else if is_json(text) {
        "JSON"
    } else if is_settings(text) {
        "a file of settings"
    } else if text.starts_with("BEGIN:V") {
        "a file of contacts or appointments"
    } else {
        return Ok(());
    };
    Err(not_a_table(origin, what))
}

/// A caption such as `<front>` is not markup, because nothing closes it.
fn markup(text: &str) -> Option<&'static str> {
    let start = text[..text.floor_char_boundary(4096)].to_ascii_lowercase();
    let is_closed = text.contains("</") || text.contains("/>");
    let has_page = ["<html", "<table", "<body"].iter().any(|tag| start.contains(tag));
    let is_declared =
        ["<?xml", "<!doctype", "mime-version:"].iter().any(|at| start.starts_with(at));
    // A page may follow a server's warning, but a table may have a page's tags in a cell.
    let has_page_line = start.lines().any(|line| line.starts_with("<html"));
    if !(is_declared || has_page_line || (start.starts_with('<') && (is_closed || has_page))) {
        None
    } else if start.starts_with("<?xml") && !start.contains("<html") {
        Some("XML")
    } else {
        Some("a web page (HTML)")
    }
}

/// An array of nothing but `.`, `x` and `#` is a room as puzzle sites print it, and is let through.
fn is_json(text: &str) -> bool {
    let mut signs = text.chars().filter(|c| !c.is_whitespace());
    match (signs.next(), signs.next()) {
        (Some('{'), Some('"' | '\'' | '}')) | (Some('['), Some('{')) => true,
        (Some('['), Some('[' | '"' | '\'' | '0'..='9')) => {
            let is_word = |c: char| c.is_alphanumeric() && !"xX".contains(c);
            text.ends_with(']') && text.contains(is_word) && !text.contains("\".\"")
        }
        _ => false,
    }
}

/// Most lines are `key = value`, as in TOML and INI files.
fn is_settings(text: &str) -> bool {
    let is_setting = |line: &&str| {
        line.split_once(" = ").is_some_and(|(key, _)| {
            key.len() > 1 && key.trim().chars().all(|c| c.is_ascii_alphabetic() || "-_".contains(c))
        })
    };
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with(['#', '[']));
    let lines: Vec<&str> = lines.take(50).collect();
    // A puzzle site writes `seats = [[…` before a room.
    let is_room = text.contains("\".\"") || text.contains("\"#\"");
    !is_room && 2 * lines.iter().copied().filter(is_setting).count() > lines.len()
}
