//! The document from files to files. Every person in these tests is made up.

#[path = "../common/mod.rs"]
mod common;

mod attendance;
mod by_hand;
mod carrying;
mod changes;
mod kept_rooms;
mod latecomers;
mod needs_sheet;
mod next_exam;
mod notices;
mod other_lists;
mod pages;
mod period;
mod period_pages;
mod questions;
mod random_edits;
mod resolving;
mod rooms;
mod saved;
#[cfg(feature = "clap")]
mod setup;
mod versions;
mod who_is_who;

use exam_roster::{
    Answer, ColumnRole, Control, Diagnostic, DiagnosticKind, Document, Edit, Keeping, Reader,
    Rejected, export,
};

/// The edit that takes a fresh export, which is read as the command reads it.
fn fresh(document: &Document, text: &str) -> Edit {
    let roster = Reader::new().roster_like("fresh.csv", text.as_bytes(), document.roster());
    Edit::TakeRoster(vec![roster.unwrap()])
}

fn take(document: &mut Document, text: &str) -> Result<Vec<Diagnostic>, Rejected> {
    document.apply(fresh(document, text))
}

fn move_to(row: usize, seat: &str) -> Edit {
    Edit::MoveStudent { row, room: "hall".into(), seat: seat.into() }
}

fn repair(document: &mut Document) {
    let mut keeping = Keeping::default();
    keeping.repair = true;
    document.solve(keeping, &Control::new()).unwrap();
}

fn json(document: &Document) -> String {
    let mut bytes = Vec::new();
    export::write_saved_exam(document, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn text_of(sheet: &export::Sheet) -> String {
    let mut bytes = Vec::new();
    sheet.write_csv(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn reopened(document: &Document) -> Document {
    Reader::new().saved_exam("exam.json", json(document).as_bytes()).unwrap()
}

/// The same as `edit`, once its question has this answer.
fn answered(answer: Answer, edit: Edit) -> Edit {
    Edit::All(vec![Edit::Answer(answer), edit])
}

/// What stops an edit, which must leave the exam as it was.
fn rejected(document: &mut Document, edit: Edit) -> Vec<Diagnostic> {
    let before = json(document);
    let errors = document.apply(edit).unwrap_err().0;
    assert_eq!(json(document), before);
    errors
}

/// Each student's needs, wishes, groups or pins, with `+` between several and `-` for none.
fn asked(document: &Document, role: ColumnRole) -> String {
    let rows: Vec<usize> = (0..document.roster().rows.len()).collect();
    let shown = |items: Vec<String>| if items.is_empty() { "-".into() } else { items.join("+") };
    document.requests(&rows, role).into_iter().map(shown).collect::<Vec<_>>().join(" ")
}

fn needs(document: &Document) -> String {
    asked(document, ColumnRole::Needs)
}

/// The messages of the notes of one kind, a line each.
fn said(notes: &[Diagnostic], kind: DiagnosticKind) -> String {
    let notes = notes.iter().filter(|note| note.kind() == kind);
    notes.map(Diagnostic::message).collect::<Vec<_>>().join("\n")
}

/// Seats that are too far apart for copying. Those that are tagged are `A1` to `A3`.
const HALL: &str = "A1 (left),,A2 (low),,A3 (wide),,A4,,A5,,A6,,A7,,A8\n";

/// A class in [`HALL`], with its seats.
fn seated(class: &str) -> Document {
    let mut document = common::exam(HALL, class);
    common::solve(&mut document);
    document
}
