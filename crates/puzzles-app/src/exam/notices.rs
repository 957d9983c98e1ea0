//! The notices, and how much of them is new since those that went out before.

use exam_roster::export::{self, Sheet};
use exam_roster::{Diagnostic, Document};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct NoticesCheck {
    /// An error, or a question about the column of addresses.
    refusal: Option<Diagnostic>,
    notes: Vec<Diagnostic>,
    /// How many notices differ from the earlier ones. With no count, everybody must be told.
    changes: Option<usize>,
}

pub(super) fn check(document: &Document, earlier: Option<&Document>) -> NoticesCheck {
    let changes = earlier.and_then(|earlier| count_changes(document, earlier));
    match export::notices_table(document, None) {
        Ok((_, notes)) => NoticesCheck { refusal: None, notes, changes },
        Err(refusal) => NoticesCheck { refusal: Some(refusal), notes: Vec::new(), changes },
    }
}

/// If the `earlier` notices no longer count, everybody is marked as new, so that a mail merge
/// which filters by `change` goes on working.
pub(super) fn table<'a>(
    document: &'a Document,
    earlier: Option<&Document>,
) -> Result<Sheet<'a>, Diagnostic> {
    let nobody = Document::default();
    let counts = |earlier: &Document| count_changes(document, earlier).is_some();
    let earlier = earlier.map(|earlier| if counts(earlier) { earlier } else { &nobody });
    Ok(export::notices_table(document, earlier)?.0)
}

/// Somebody who has the same seat in another exam still has to hear of that exam. One with no time
/// may be any of a series, which only the seed tells apart.
fn count_changes(document: &Document, earlier: &Document) -> Option<usize> {
    let (now, then) = (document.settings(), earlier.settings());
    let has_time = now.when.is_some() || document.timetable().is_some();
    if now.title != then.title || now.when != then.when || (!has_time && now.seed != then.seed) {
        return None;
    }
    export::changed_notices(document, earlier).ok()
}
