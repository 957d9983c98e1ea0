//! Reads the `needs`, `prefers` and `avoids` cells against the tags that the rooms have.

use std::collections::{BTreeMap, BTreeSet};

use exam_planner::{Exam, Need, Student};

use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use crate::document::tags::Tags;
use crate::document::{ColumnRole, Document, Roster};
use crate::vocabulary::is_accommodation;
use crate::wording::{counted, listed, quoted};

/// The tags that are worked out from the layout. A need such as `!aisle` is no misspelling even if
/// no seat has the tag.
const WORKED_OUT: [&str; 3] = ["front", "back", "aisle"];

pub(super) struct Requests<'a> {
    roster: &'a Roster,
    /// The needs that only a sheet of needs gives to some.
    granted: BTreeSet<&'a str>,
    pub tags: Tags,
    /// The rows that wish for or against each tag that no seat has.
    idle_wishes: BTreeMap<String, Vec<usize>>,
    /// The rows that need a choice of which only some other part exists.
    idle_needs: BTreeMap<String, Vec<usize>>,
}

impl<'a> Requests<'a> {
    pub(super) fn new(document: &'a Document, exam: &Exam) -> Self {
        let granted =
            document.granted.iter().flat_map(|grant| &grant.added).map(String::as_str).collect();
        let (idle_wishes, idle_needs) = Default::default();
        Self {
            roster: &document.roster,
            granted,
            tags: Tags::in_exam(exam),
            idle_wishes,
            idle_needs,
        }
    }

    /// Gives `student` what their row asks for. What cannot be used is left out and reported.
    pub(super) fn read(&mut self, row: usize, student: &mut Student, errors: &mut Vec<Diagnostic>) {
        for need in self.parse(row, ColumnRole::Needs, errors) {
            let unknown: Vec<&str> = need.tags().filter(|tag| !self.tags.has(tag)).collect();
            let is_slip = |tag: &&str| need.asks_for(tag) || !WORKED_OUT.contains(tag);
            if unknown.len() == need.tags().count() && unknown.iter().all(is_slip) {
                errors.push(self.unknown_tag(row, unknown[0]));
                continue;
            }
            for tag in unknown {
                self.idle_needs.entry(tag.into()).or_default().push(row);
            }
            student.needs.push(need);
        }
        student.prefers = self.parse(row, ColumnRole::Prefers, errors);
        student.avoids = self.parse(row, ColumnRole::Avoids, errors);
        for tag in student.prefers.iter().chain(&student.avoids).flat_map(Need::tags) {
            if !self.tags.has(tag) {
                self.idle_wishes.entry(tag.into()).or_default().push(row);
            }
        }
    }

    /// One note for the wishes, and one for the needs, that name tags which no seat has.
    pub(super) fn notes(&self) -> impl Iterator<Item = Diagnostic> {
        let idle = [(&self.idle_needs, "needs"), (&self.idle_wishes, "wishes")];
        idle.into_iter().filter(|(tags, _)| !tags.is_empty()).map(|(tags, what)| {
            let rows: BTreeSet<usize> = tags.values().flatten().copied().collect();
            let message = format!(
                "no seat has the tag {}, named in the {what} of {}{}",
                listed(tags.keys().map(|tag| quoted(tag)), "or"),
                counted(rows.len(), "student"),
                self.known_tags()
            );
            Diagnostic::new(Kind::Unknown, message).on_rows(rows)
        })
    }

    /// The end of a message about an unknown tag. It is empty if no seat has any.
    pub(super) fn known_tags(&self) -> String {
        let tags = listed(self.tags.iter().map(|tag| quoted(tag)), "and");
        if tags.is_empty() { tags } else { format!("; the tags are {tags}") }
    }

    fn unknown_tag(&self, row: usize, tag: &str) -> Diagnostic {
        let (problem, known) = (format!("no seat has the tag {}", quoted(tag)), self.known_tags());
        // The roster's line does not show such a need.
        if self.granted.contains(tag) {
            let who = self.roster.describe_person(row);
            let message = format!("{problem}, which {who} needs by the sheet of needs{known}");
            let error = Diagnostic::new(Kind::Unknown, message).on_rows([row]);
            let hint = "give that tag to a room or to some seats, or let the words mean another";
            return error.on_column(self.roster.columns.needs).with_hint(hint);
        }
        let error = self.roster.error(Kind::Unknown, row, ColumnRole::Needs, problem + &known);
        match hint_for(tag) {
            Some(hint) => error.with_hint(hint),
            None => error,
        }
    }

    fn parse(&self, row: usize, role: ColumnRole, errors: &mut Vec<Diagnostic>) -> Vec<Need> {
        let mut needs = Vec::new();
        for word in self.tags.items(role, self.roster.get(row, role)) {
            match self.tags.need(&word) {
                Ok(need) => needs.push(need),
                Err(error) => {
                    let message = format!("cannot read {}: {error}", quoted(&word));
                    errors.push(self.roster.error(Kind::Malformed, row, role, message));
                }
            }
        }
        needs
    }
}

/// What was probably meant by a word that is no tag.
fn hint_for(word: &str) -> Option<&'static str> {
    match word {
        "not" | "no" => Some("write `!front` for a seat that is not at the front"),
        "or" => Some("write `left|aisle` for a seat that has either tag"),
        _ if WORKED_OUT.contains(&word) => {
            Some("this tag is worked out only for seats that have a `row` and a `col`")
        }
        _ if is_accommodation(word) => Some("give that tag to a room, or to some seats"),
        _ => None,
    }
}
