//! The notices, and how much of them is new since those that went out before.

use std::collections::BTreeSet;

use exam_roster::{Diagnostic, Document, export};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct NoticesCheck {
    /// An error, or a question about the column of addresses.
    refusal: Option<Diagnostic>,
    notes: Vec<Diagnostic>,
    /// How many notices differ from the earlier ones. With no count, everybody must be told.
    changes: Option<usize>,
    /// Whether the earlier notices still hold for those who are not on the students' page.
    are_unlisted_told: bool,
}

pub(super) fn check(document: &Document, earlier: Option<&Document>) -> NoticesCheck {
    let changes = earlier.and_then(|earlier| export::changed_notices(document, earlier).ok());
    let are_unlisted_told = earlier.zip(changes).is_some_and(|(earlier, changes)| {
        changes == 0 || are_public_moves(document, earlier, changes)
    });
    let (refusal, notes) = match export::notices_table(document, None) {
        Ok((_, notes)) => (None, notes),
        Err(refusal) => (Some(refusal), Vec::new()),
    };
    NoticesCheck { refusal, notes, changes, are_unlisted_told }
}

/// Whether all of the `changes` are new seats that the students' page shows.
fn are_public_moves(document: &Document, earlier: &Document, changes: usize) -> bool {
    let Ok(moves) = document.changes_since(earlier) else { return false };
    let known: BTreeSet<String> = export::private_seats(earlier).into_iter().collect();
    moves.iter().filter(|change| change.row.is_some()).count() == changes
        && export::private_seats(document).iter().all(|line| known.contains(line))
        && export::check_students_page(document).is_ok_and(|left_off| left_off.is_empty())
}
