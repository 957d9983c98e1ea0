//! Takes the rows that are not students off a table: each with a note, or after asking.

use super::choices::Choices;
use super::verdict::{Judge, Verdict};
use crate::document::roster::{Columns, is_error};
use crate::import::questions::Dialogue;
use crate::import::table::{Row, Table, has_digit};
use crate::wording::{listed, quoted};

/// Keeps only what is between HISinOne's marks, if the table has them.
pub(super) fn cut_to_marks(table: &mut Table, dialogue: &mut Dialogue) {
    let has = |row: &Row, mark| row.filled().any(|(_, cell)| cell.eq_ignore_ascii_case(mark));
    let start = table.rows.iter().position(|row| has(row, "startHISsheet")).map_or(0, |at| at + 1);
    let end = table.rows[start..].iter().position(|row| has(row, "endHISsheet"));
    let inside = start..end.map_or(table.rows.len(), |at| start + at);
    let verdict = |at| {
        if inside.contains(&at) {
            Verdict::Student
        } else {
            Verdict::NoStudent("outside HISinOne's table")
        }
    };
    let verdicts = (0..table.rows.len()).map(verdict).collect();
    carry_out(table, verdicts, dialogue);
}

/// `header` has been taken off the table.
pub(super) fn drop_rows(
    table: &mut Table,
    header: &Row,
    choices: &Choices,
    dialogue: &mut Dialogue,
) {
    let judge = Judge::new(&table.rows, header, choices);
    let verdicts = (0..table.rows.len()).map(|at| judge.verdict(at)).collect();
    carry_out(table, verdicts, dialogue);
}

/// Among IDs that are numbers, asks about a date, a count of the rows above, and a word. An unquoted
/// comma in a name pushes its other half there.
pub(super) fn settle_odd_ids(table: &mut Table, columns: Columns, dialogue: &mut Dialogue) {
    let Some(column) = columns.id else { return };
    let is_number =
        |row: &&Row| columns.id_in(&row.cells).is_some_and(|id| id.chars().all(char::is_numeric));
    let is_odd = |at: usize, row: &Row| {
        columns.id_in(&row.cells).is_some_and(|id| {
            let is_date = id.matches(['-', '/', '.']).count() == 2;
            let is_count =
                id.parse() == Ok(at) && row.filled().count() == 1 && columns.name.is_some();
            (!has_digit(id) && !is_error(id)) || is_date || is_count
        })
    };
    let numbers = table.rows.iter().filter(is_number).count();
    if 2 * numbers <= table.rows.len() {
        return;
    }
    let what = "a footer, or a row whose cells have shifted";
    let verdict =
        |(at, row)| if is_odd(at, row) { Verdict::Unclear(what, column) } else { Verdict::Student };
    let verdicts = table.rows.iter().enumerate().map(verdict).collect();
    carry_out(table, verdicts, dialogue);
}

fn carry_out(table: &mut Table, mut verdicts: Vec<Verdict>, dialogue: &mut Dialogue) {
    let mut skipped: Vec<(&str, Vec<String>)> = Vec::new();
    for (row, verdict) in table.rows.iter().zip(&mut verdicts) {
        if let Verdict::Unclear(what, column) = *verdict {
            let question = format!("{} may be {what}; is it a student?", quoted(row.cell(column)));
            let is_student = dialogue.takes(&row.text(), (table, row, column), question);
            *verdict = if is_student {
                Verdict::Student
            } else {
                Verdict::NoStudent("no student, as you said")
            };
        }
        if let Verdict::NoStudent(what) = *verdict {
            let line = table.origin.line(row.line);
            match skipped.iter_mut().find(|(own, _)| *own == what) {
                Some((_, lines)) => lines.push(line),
                None => skipped.push((what, vec![line])),
            }
        }
    }
    for (what, lines) in skipped {
        dialogue.note(&table.origin, format_args!("skipped {}: {what}", listed(lines, "and")));
    }
    let mut verdicts = verdicts.into_iter();
    table.rows.retain(|_| verdicts.next() == Some(Verdict::Student));
}
