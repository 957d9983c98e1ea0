//! A column of the roster that may hold needs under another header. Left unread it would cost
//! somebody their accommodation, so the user says what it is.

use super::answers::Answer;
use super::diagnostic::{Diagnostic, DiagnosticKind as Kind, Setting};
use super::roster::headers::{find_column, header_of};
use super::tags::{Tags, says_nothing};
use super::{ColumnRole, Document, Roster};
use crate::vocabulary::{Role, heads_needs, is_accommodation, is_closed, truth};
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

/// Reads the column `choice` of `roster` as needs, and returns its header if it is there. A roster
/// that has a column of needs already gets these added to it.
pub(super) fn read(roster: &mut Roster, choice: &str) -> Option<String> {
    let column = find_column(&roster.headers, choice).ok()?;
    // In a column of yes and no, the header is the need.
    let has_ticks = roster.values(column).all(|cell| truth(cell).is_some() || says_nothing(cell));
    if roster.columns.needs.is_none_or(|needs| needs == column) && !has_ticks {
        roster.columns.choose(ColumnRole::Needs, Some(column));
    } else if roster.columns.needs != Some(column) {
        let tag = split_words(roster.header(column)).join("-");
        for row in 0..roster.rows.len() {
            let (own, cell) = (roster.get(row, ColumnRole::Needs), roster.cell(row, Some(column)));
            let more = if has_ticks { &tag } else { cell };
            if !says_nothing(cell)
                && truth(cell) != Some(false)
                && !own.split(',').any(|need| need.trim() == more)
            {
                let both = if says_nothing(own) { more.into() } else { format!("{own}, {more}") };
                roster.set(row, ColumnRole::Needs, &both);
            }
        }
    }
    Some(roster.header(column).into())
}

/// Has later rosters read by the same columns, and asks no more about them.
pub(super) fn remember(exam: &mut Document, header: String) {
    let headers = exam.answers.needs_columns.get_or_insert_default();
    if !headers.contains(&header) {
        headers.push(header);
    }
}

fn split_words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

pub(super) fn unknown(roster: &Roster, choice: &str) -> Diagnostic {
    let known = listed(roster.headers.iter().map(|header| quoted(header)), "and");
    let message = format!("the roster has no column {}; its columns are {known}", quoted(choice));
    Diagnostic::new(Kind::Unknown, message).about(Setting::NeedsColumn)
}

/// Each such column, with a student who asks for something there that their needs lack.
fn doubtful(exam: &Document, tags: &Tags) -> Vec<(usize, usize)> {
    let roster = &exam.roster;
    let mut settings = exam.settings.clone();
    let grouping: Vec<usize> = (settings.columns_mut())
        .filter_map(|choice| find_column(&roster.headers, choice).ok())
        .collect();
    let answered = exam.answers.not_needs.iter().chain(&exam.answers.needs_columns).flatten();
    let is_unread = |&column: &usize| {
        let header = roster.header(column);
        !roster.columns.has_role(column)
            && !grouping.contains(&column)
            && Role::of(header).is_none()
            && !answered.clone().any(|own| own == header)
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
    // Short tags such as `left` and `front` are everyday words too.
    let mentions_tag = |text: &str| {
        let words = if text.contains(' ') { split_words(text) } else { Vec::new() };
        let mut phrases = words.windows(1).chain(words.windows(2)).map(|own| own.join("-"));
        phrases
            .any(|phrase| phrase.len() > "front".len() && tags.has(&phrase) && !is_closed(&phrase))
    };
    let asker = |column: usize| {
        let header = roster.header(column);
        let has_ticks = roster.values(column).all(|cell| truth(cell).is_some());
        let names_tag = has_ticks && split_words(header).iter().any(|word| are_tags(word));
        let is_about_needs = heads_needs(header) || are_tags(header) || names_tag;
        let asks = |&row: &usize| {
            let cell = roster.cell(row, Some(column));
            if are_tags(cell) {
                let had = [ColumnRole::Needs, ColumnRole::Prefers]
                    .map(|role| tags.items(role, roster.get(row, role)))
                    .concat();
                return tags.items(ColumnRole::Needs, cell).iter().any(|item| !had.contains(item));
            }
            // A gradebook has a number in the header of each assignment, whatever that is called.
            let is_score = header.contains(char::is_numeric)
                && cell.replace(',', ".").parse::<f64>().is_ok()
                && !is_accommodation(&header.replace(char::is_numeric, ""));
            // Free text beside a need is taken to be what that need stands for.
            (is_about_needs || mentions_tag(cell))
                && says_nothing(roster.get(row, ColumnRole::Needs))
                && !(says_nothing(cell) || truth(cell) == Some(false) || is_score)
        };
        Some((column, (0..roster.rows.len()).find(asks)?))
    };
    (0..roster.headers.len()).filter(is_unread).filter_map(asker).collect()
}
