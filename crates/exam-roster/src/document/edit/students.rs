//! Changes by hand to the rows of the roster.

use exam_planner::Need;

use super::grants;
use crate::document::Document;
use crate::document::lookup::group_key;
use crate::document::roster::enrolment::{PERSONAL, rows_of_each, rows_of_people};
use crate::document::roster::{ColumnRole, Roster};
use crate::document::tags::Tags;

pub(super) fn add_blank(roster: &mut Roster) {
    if roster.headers.is_empty() {
        for role in [ColumnRole::Id, ColumnRole::Name] {
            *roster.columns.slot(role) = Some(roster.add_column(&role.to_string()));
        }
    }
    roster.rows.push(vec![String::new(); roster.headers.len()]);
}

pub(super) fn remove(exam: &mut Document, rows: &[usize]) {
    let mut stays = vec![true; exam.roster.rows.len()];
    for &row in rows {
        stays[row] = false;
    }
    let staying: Vec<usize> = (0..stays.len()).filter(|&row| stays[row]).collect();
    let granted = grants::take_out(exam);
    exam.follow_rows(|row| staying.binary_search(&row).ok());
    exam.seats = staying.iter().map(|&row| exam.written_place(row).cloned()).collect();
    exam.roster.retain(&stays);
    grants::put_in(exam, staying.iter().map(|&row| granted[row].clone()).collect());
}

pub(super) fn set_cell(exam: &mut Document, row: usize, column: usize, text: &str) {
    // In another course's sitting, the seat may be somebody else's.
    if exam.roster.courses == Some(column) && group_key(exam.roster.course(row)) != group_key(text)
    {
        super::seats::unseat(exam, &[row]);
    }
    let roster = &mut exam.roster;
    let is_personal = PERSONAL.iter().any(|&role| roster.columns.of(role) == Some(column));
    for row in if is_personal { rows_of_people(roster, &[row]) } else { vec![row] } {
        roster.set_cell(row, column, text);
    }
}

pub(super) fn set_requests(
    exam: &mut Document,
    rows: &[usize],
    role: ColumnRole,
    text: &str,
    is_on: bool,
) {
    let tags = Tags::of(exam);
    let typed = tags.typed(role, text);
    let is_personal = PERSONAL.contains(&role);
    for row in if is_personal { rows_of_people(&exam.roster, rows) } else { rows.to_vec() } {
        let mut items = tags.items(role, exam.roster.get(row, role));
        let is_named =
            |item: &String| typed.iter().any(|own| own.to_lowercase() == item.to_lowercase());
        items.retain(|item| !is_named(item));
        if is_on {
            items.extend(typed.iter().cloned());
        }
        exam.roster.set(row, role, &items.join(", "));
    }
}

pub(super) fn needs_to_wishes(exam: &mut Document, needs: &[(usize, Need)]) {
    let (tags, people) = (Tags::of(exam), exam.roster.people());
    let rows_of = rows_of_each(&exam.roster);
    let in_every_exam = needs
        .iter()
        .flat_map(|(row, need)| rows_of[people[*row]].iter().map(move |own| (own, need)));
    for (row, need) in in_every_exam {
        let items = |role| tags.items(role, exam.roster.get(*row, role));
        let (demoted, kept): (Vec<String>, Vec<String>) = (items(ColumnRole::Needs).into_iter())
            .partition(|item| tags.need(item).as_ref() == Ok(need));
        let mut wishes = items(ColumnRole::Prefers);
        wishes.retain(|wish| !demoted.contains(wish));
        wishes.extend(demoted);
        exam.roster.set(*row, ColumnRole::Needs, &kept.join(", "));
        exam.roster.set(*row, ColumnRole::Prefers, &wishes.join(", "));
    }
}

pub(super) fn pin(roster: &mut Roster, rows: &[usize], room: &str, seat: &str) {
    for &row in rows {
        roster.set(row, ColumnRole::Room, room);
        roster.set(row, ColumnRole::Seat, seat);
    }
}
