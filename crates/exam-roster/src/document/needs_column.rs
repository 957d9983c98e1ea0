//! A column of the roster that may hold needs under another header. Left unread it would cost
//! somebody their accommodation, so the user says what it is.

use super::answers::Answer;
use super::diagnostic::{Diagnostic, DiagnosticKind as Kind, Setting};
use super::roster::headers::{find_column, header_of};
use super::tags::{Tags, says_nothing};
use super::{ColumnRole, Document, Roster};
use crate::vocabulary::{Role, heads_needs, is_closed, truth};
use crate::wording::{listed, quoted};

/// A question for each such column.
pub(super) fn questions(exam: &Document, tags: &Tags) -> Vec<Diagnostic> {
    let roster = &exam.roster;
    let question = |(column, row): (usize, usize)| {
        let message = format!(
            "the column {} says {} for {}; does it hold needs?",
            header_of(&roster.headers, column),
            quoted(roster.cell(row, Some(column))),
            roster.describe(row)
        );
        let answers = [roster.choice_of(column), String::new()].map(Answer::NeedsColumn);
        let question = Diagnostic::question(message, answers);
        question.with_origin(roster.origin(row)).on_column(Some(column))
    };
    doubtful(exam, tags).into_iter().map(question).collect()
}

/// Leaves each such column unread from now on.
pub(super) fn leave_unread(exam: &mut Document) {
    for (column, _) in doubtful(exam, &Tags::of(exam)) {
        exam.answers.not_needs.get_or_insert_default().push(exam.roster.header(column).into());
    }
}

/// Takes the needs of `roster` from the column `choice`. Returns whether it has that column.
pub(super) fn choose(roster: &mut Roster, choice: &str) -> bool {
    let Ok(column) = find_column(&roster.headers, choice) else { return false };
    let earlier = roster.columns.needs;
    roster.columns.choose(ColumnRole::Needs, Some(column));
    // A need from the column that was read so far must not go unasked.
    for row in 0..roster.rows.len() {
        let need = roster.cell(row, earlier).to_owned();
        if !says_nothing(&need) && roster.cell(row, Some(column)).is_empty() {
            roster.set_cell(row, column, &need);
        }
    }
    true
}

pub(super) fn unknown(roster: &Roster, choice: &str) -> Diagnostic {
    let known = listed(roster.headers.iter().map(|header| quoted(header)), "and");
    let message = format!("the roster has no column {}; its columns are {known}", quoted(choice));
    Diagnostic::new(Kind::Unknown, message).about(Setting::NeedsColumn)
}

/// Each such column, with a student who asks for something there and has no need.
fn doubtful(exam: &Document, tags: &Tags) -> Vec<(usize, usize)> {
    let roster = &exam.roster;
    let mut settings = exam.settings.clone();
    let grouping: Vec<usize> = (settings.columns_mut())
        .filter_map(|choice| find_column(&roster.headers, choice).ok())
        .collect();
    let is_unread = |&column: &usize| {
        let header = roster.header(column);
        !roster.columns.has_role(column)
            && !grouping.contains(&column)
            && Role::of(header).is_none()
            && !exam.answers.not_needs.iter().flatten().any(|own| own == header)
    };
    let are_tags = |text: &str| {
        // Most unread cells are marks, and this is asked of each.
        if !text.contains(char::is_alphabetic) {
            return false;
        }
        let items = tags.items(ColumnRole::Needs, text);
        let is_tag = |item: &String| {
            tags.need(item)
                .is_ok_and(|need| need.tags().all(|tag| tags.has(tag) && !is_closed(tag)))
        };
        !items.is_empty() && items.iter().all(is_tag)
    };
    let asker = |column: usize| {
        let header = roster.header(column);
        let is_about_needs = heads_needs(header) || are_tags(header);
        let asks = |&row: &usize| {
            let cell = roster.cell(row, Some(column));
            let is_filled = || !says_nothing(cell) && truth(cell) != Some(false);
            roster.get(row, ColumnRole::Needs).is_empty()
                && if is_about_needs { is_filled() } else { are_tags(cell) }
        };
        Some((column, (0..roster.rows.len()).find(asks)?))
    };
    (0..roster.headers.len()).filter(is_unread).filter_map(asker).collect()
}
