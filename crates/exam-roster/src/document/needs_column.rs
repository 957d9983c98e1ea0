//! A column of the roster that may hold needs under another header. Left unread it would cost
//! somebody their accommodation, so the user says what it is.

use rustc_hash::FxHashSet;

use super::answers::{Answer, subject};
use super::diagnostic::Diagnostic;
use super::roster::headers::{choice_of, find_column, header_of};
use super::tags::{Tags, says_nothing, split_words};
use super::{ColumnRole, Document, Roster};
use crate::vocabulary::{Role, heads_needs, is_accommodation, mentions_accommodation, truth};
use crate::wording::quoted;

/// A question for each such column.
pub(super) fn questions(exam: &Document, tags: &Tags) -> Vec<Diagnostic> {
    let roster = &exam.roster;
    let question = |(column, row): (usize, usize)| {
        let message = format!(
            "{} says {} for {}; does that column hold needs?",
            header_of(&roster.headers, column),
            quoted(roster.cell(row, Some(column))),
            roster.describe(row)
        );
        let header = roster.header(column);
        // Beside a sheet of needs, to name a column of needs is to name one of that sheet.
        let answers = if exam.has_needs_sheet() && !header.is_empty() {
            [Answer::Take(subject(header)), Answer::Skip(subject(header))]
        } else {
            [
                Answer::NeedsColumn(choice_of(&roster.headers, column)),
                Answer::NotNeeds(header.into()),
            ]
        };
        let question = Diagnostic::question(message, answers);
        question.with_origin(roster.origin(row)).on_column(Some(column))
    };
    doubtful(exam, tags).into_iter().map(question).collect()
}

/// The header of each such column.
pub(super) fn doubtful_headers(exam: &Document) -> Vec<String> {
    let columns = doubtful(exam, &Tags::of(exam)).into_iter();
    columns.map(|(column, _)| exam.roster.header(column).into()).collect()
}

/// Has later rosters read by the same columns, and asks no more about them.
pub(super) fn remember(exam: &mut Document, header: String) {
    let headers = exam.answers.needs_columns.get_or_insert_default();
    if !headers.contains(&header) {
        headers.push(header);
    }
}

/// Each such column, with a student who asks for something there that their needs lack.
fn doubtful(exam: &Document, tags: &Tags) -> Vec<(usize, usize)> {
    let roster = &exam.roster;
    let mut settings = exam.settings.clone();
    let grouping: Vec<usize> = (settings.columns_mut())
        .filter_map(|choice| find_column(&roster.headers, choice).ok())
        .collect();
    let answers = &exam.answers;
    let answered = [&answers.not_needs, &answers.needs_columns, &answers.unasked];
    let answered = answered.into_iter().flatten().flatten();
    let is_unread = |&column: &usize| {
        let header = roster.header(column);
        !roster.columns.has_role(column)
            && !grouping.contains(&column)
            && Role::of(header).is_none()
            && answers.takes(header) != Some(false)
            && !answered.clone().any(|own| own == header)
    };
    let search =
        Search { roster, tags, tag_words: tags.iter().flat_map(|tag| split_words(tag)).collect() };
    let asker = |column| Some((column, search.first_asker(column)?));
    (0..roster.headers.len()).filter(is_unread).filter_map(asker).collect()
}

struct Search<'a> {
    roster: &'a Roster,
    tags: &'a Tags,
    /// Every cell is looked at, and most have none of these.
    tag_words: FxHashSet<String>,
}

impl Search<'_> {
    fn first_asker(&self, column: usize) -> Option<usize> {
        let (roster, header) = (self.roster, self.roster.header(column));
        let has_ticks = roster.values(column).all(|cell| truth(cell).is_some());
        let is_about_needs = heads_needs(header)
            || self.tags.are_needs(header)
            || (has_ticks && split_words(header).iter().any(|word| self.tags.are_needs(word)));
        // A gradebook has a number in the header of each assignment, whatever that is called.
        let has_scores = header.contains(char::is_numeric)
            && !is_accommodation(&header.replace(char::is_numeric, ""));
        let asks = |&row: &usize| {
            let (cell, needs) =
                (roster.cell(row, Some(column)), roster.get(row, ColumnRole::Needs));
            // Most cells of a gradebook are scores, which need no search for words.
            let has_letters = cell.contains(char::is_alphabetic);
            let has_tag_word =
                has_letters && split_words(cell).iter().any(|word| self.tag_words.contains(word));
            if has_tag_word && self.tags.are_needs(cell) {
                self.adds_to_requests(row, cell)
            } else if is_about_needs {
                let is_score = has_scores && cell.replace(',', ".").parse::<f64>().is_ok();
                cell != needs && !says_nothing(cell) && truth(cell) != Some(false) && !is_score
            } else {
                has_letters
                    && says_nothing(needs)
                    && ((has_tag_word && self.mentions_tag(cell)) || mentions_accommodation(cell))
            }
        };
        (0..roster.rows.len()).find(asks)
    }

    /// Short tags such as `left` and `front` are everyday words too, and do not count.
    fn mentions_tag(&self, text: &str) -> bool {
        let words = split_words(text);
        let mut phrases = words.windows(1).chain(words.windows(2)).map(|own| own.join("-"));
        text.contains(' ')
            && phrases.any(|phrase| phrase.len() > "front".len() && self.tags.are_needs(&phrase))
    }

    fn adds_to_requests(&self, row: usize, text: &str) -> bool {
        let items = |role| self.tags.items(role, self.roster.get(row, role));
        let had = [ColumnRole::Needs, ColumnRole::Prefers].map(items).concat();
        self.tags.items(ColumnRole::Needs, text).iter().any(|item| !had.contains(item))
    }
}
