//! The one way in which the page changes an exam, other than by solving it.

use exam_roster::{ColumnRole, Diagnostic, Document, Edit, Rejected};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Applied {
    Done { document: Box<Document>, notes: Vec<Diagnostic> },
    Rejected(Vec<Diagnostic>),
}

pub(super) fn apply(mut document: Document, edit: Edit) -> Applied {
    match document.apply(edit) {
        Ok(notes) => Applied::Done { document: Box::new(document), notes },
        Err(Rejected(reasons)) => Applied::Rejected(reasons),
    }
}

/// For each student, the single things that an edit can give or take away.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Requests {
    needs: Vec<Vec<String>>,
    prefers: Vec<Vec<String>>,
    avoids: Vec<Vec<String>>,
    apart: Vec<Vec<String>>,
}

pub(super) fn requests(document: &Document) -> Requests {
    let rows: Vec<usize> = (0..document.roster().rows.len()).collect();
    Requests {
        needs: document.requests(&rows, ColumnRole::Needs),
        prefers: document.requests(&rows, ColumnRole::Prefers),
        avoids: document.requests(&rows, ColumnRole::Avoids),
        apart: document.requests(&rows, ColumnRole::Apart),
    }
}
