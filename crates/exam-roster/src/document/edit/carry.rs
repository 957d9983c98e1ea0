//! Needs, wishes, groups and pins are often set by the staff, while a new class list comes from a
//! system that knows nothing of them. So they follow each student onto the new list.
//!
//! Each file speaks for its own rows. A column in which it has no value says nothing. In any other
//! column the file's cell stands, even if it is empty, and so does the word `none` anywhere.

use std::collections::BTreeSet;
use std::ops::Range;

use super::further_needs;
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use crate::document::lookup::loosest_key;
use crate::document::matching::Matching;
use crate::document::roster::enrolment::{self, PERSONAL};
use crate::document::roster::headers::{find_column, first_with_header};
use crate::document::roster::{ColumnRole, IdSource, Roster, identifiers};
use crate::document::tags::{Tags, says_nothing};
use crate::document::{Document, needs_column};
use crate::vocabulary::header_key;
use crate::wording::{counted, listed, quoted};

/// The roles that follow a student, and what a message calls each.
const REQUESTS: [(ColumnRole, &str); 7] = [
    (ColumnRole::Needs, "need"),
    (ColumnRole::Prefers, "wish for"),
    (ColumnRole::Avoids, "wish to avoid"),
    (ColumnRole::Apart, "group"),
    (ColumnRole::Room, "pin to the room"),
    (ColumnRole::Seat, "pin to the seat"),
    (ColumnRole::Version, "pin to the version"),
];

/// What a cell belongs to. The two differ in a period, where a person has a row for each course.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Person,
    Row,
}

impl Owner {
    fn of(role: ColumnRole) -> Self {
        if PERSONAL.contains(&role) { Self::Person } else { Self::Row }
    }

    /// The old row from which each new row gets such a cell, with that new row.
    fn pairs(self, matching: &Matching) -> Vec<(usize, usize)> {
        match self {
            Self::Person => matching.people().collect(),
            Self::Row => matching.pairs().collect(),
        }
    }
}

pub(super) fn has_requests(exam: &Document, row: usize) -> bool {
    REQUESTS.iter().any(|&(role, _)| !says_nothing(exam.roster.get(row, role)))
}

/// Completes the `new` roster, whose rows came from `files`, and says what was kept and lost.
pub(super) fn carry(
    exam: &mut Document,
    new: &mut Roster,
    files: &[Range<usize>],
    matching: &Matching,
) -> Vec<Diagnostic> {
    let mut old = exam.roster.clone();
    let further = set_further_needs_apart(exam, &mut old, new);
    let old = &old;
    carry_identities(old, new, matching);
    let mut carrier = Carrier { old, new, files, matching, kept: Vec::new() };
    let mut notes = Vec::new();
    let moved_pins = carrier.moved_pins();
    for (role, _) in REQUESTS {
        let Some(from) = old.columns.of(role) else { continue };
        // Half of an old pin would name some other seat.
        let is_pin = matches!(role, ColumnRole::Room | ColumnRole::Seat);
        let may_follow = |row| !is_pin || !moved_pins.contains(&row);
        let to = carrier.new.columns.of(role);
        *carrier.new.columns.slot(role) = carrier.fill(from, to, Owner::of(role), may_follow);
    }
    for &column in &further {
        carrier.fill_further_needs(column);
    }
    // Without its column, an open question on needs would go unanswered.
    for header in needs_column::doubtful_headers(exam) {
        if let Ok(from) = find_column(&old.headers, &header) {
            carrier.fill_same_header(from, Owner::Person, |_| true);
        }
    }
    for choice in exam.settings.columns_mut() {
        let Ok(from) = find_column(&old.headers, choice) else { continue };
        let header = old.header(from);
        if find_column(&old.headers, header) == Ok(from) && !old.columns.has_role(from) {
            let to = carrier.fill_same_header(from, Owner::Row, |_| true);
            notes.extend(carrier.note_emptied(from, to));
            // A number would name another column of the new roster.
            if find_column(&carrier.new.headers, header).is_ok() {
                *choice = header.into();
            }
        }
    }
    let kept = listed(carrier.kept, "and");
    for column in further {
        further_needs::add(new, old.header(column));
    }
    enrolment::share_requests(new);
    let text = format!("kept what this roster does not give: {kept}");
    let kept = (!kept.is_empty()).then(|| new.note(Kind::Carried, text));
    kept.into_iter().chain(losses(exam, new, matching)).chain(notes).collect()
}

/// Each column of needs speaks for itself, so both rosters have theirs taken apart. Returns the
/// further columns of the `old` one.
fn set_further_needs_apart(exam: &Document, old: &mut Roster, new: &mut Roster) -> Vec<usize> {
    let mut columns = Vec::new();
    for header in exam.answers.needs_columns.iter().flatten() {
        let column = find_column(&old.headers, header).ok();
        if let Some(column) = column.filter(|&column| !old.columns.has_role(column)) {
            further_needs::take_out(old, column);
            if let Ok(twin) = find_column(&new.headers, header) {
                further_needs::take_out(new, twin);
            }
            columns.push(column);
        }
    }
    columns
}

/// Whether the IDs of `new` are other things than the exam's, such as logins beside numbers.
pub(super) fn has_other_ids(old: &Roster, new: &Roster, matching: &Matching) -> bool {
    let (Some(own), Some(theirs)) = (old.columns.id, new.columns.id) else { return false };
    let is_chosen = new.columns.id_source == IdSource::Chosen;
    if is_chosen || !old.has_ids() || header_key(old.header(own)) == header_key(new.header(theirs))
    {
        return false;
    }
    let mut ids = matching.pairs().filter_map(|(from, to)| old.id(from).zip(new.id(to))).peekable();
    let all_differ = ids.peek().is_some() && ids.all(|(a, b)| loosest_key(a) != loosest_key(b));
    // Without a name, even another kind of ID is better than none.
    let has_names = (0..new.rows.len()).all(|row| new.name(row).is_some());
    all_differ
        || (has_names && !identifiers::has_like_ids(old, new))
        || first_with_header(&old.headers, new.header(theirs)).is_some()
}

/// Nobody loses their ID or name to a list that lacks it.
fn carry_identities(old: &Roster, new: &mut Roster, matching: &Matching) {
    if let Some(column) = old.columns.id.filter(|_| old.has_ids()) {
        if new.columns.id.is_none() || has_other_ids(old, new, matching) {
            new.columns.id = Some(new.add_column(old.header(column)));
            new.columns.id_source = old.columns.id_source;
        }
        let is_same_kind =
            new.columns.id_source != IdSource::Chosen || old.columns.id_source == IdSource::Chosen;
        for (from, to) in matching.people().filter(|_| is_same_kind) {
            if new.id(to).is_none() {
                new.set(to, ColumnRole::Id, old.get(from, ColumnRole::Id));
            }
        }
    }
    for (from, to) in matching.people() {
        if new.name(to).is_none() {
            new.set(to, ColumnRole::Name, &old.name(from).unwrap_or_default());
        }
    }
}

struct Carrier<'a> {
    old: &'a Roster,
    new: &'a mut Roster,
    files: &'a [Range<usize>],
    matching: &'a Matching,
    /// For each column that was carried, its header and for how many students.
    kept: Vec<String>,
}

impl Carrier<'_> {
    /// For each new row, whether its file says anything of it in `column`.
    fn speaks(&self, column: Option<usize>) -> Vec<bool> {
        let mut speaks = Vec::new();
        for rows in self.files {
            let cell = |row| self.new.cell(row, column);
            let has_values = rows.clone().any(|row| !says_nothing(cell(row)));
            speaks.extend(
                rows.clone().map(|row| has_values || cell(row).eq_ignore_ascii_case("none")),
            );
        }
        speaks
    }

    /// Names those who had a value in the old column `from`, and have none in the new column `to`.
    fn note_emptied(&self, from: usize, to: Option<usize>) -> Option<Diagnostic> {
        let is_emptied = |&(old, new): &(usize, usize)| {
            !says_nothing(self.old.cell(old, Some(from))) && says_nothing(self.new.cell(new, to))
        };
        let rows: Vec<usize> =
            self.matching.pairs().filter(is_emptied).map(|(_, new)| new).collect();
        let who = listed(rows.iter().map(|&row| self.new.describe(row)), "and");
        let text = format!("took back the {} of {who}", quoted(self.old.header(from)));
        (!rows.is_empty()).then(|| self.new.note(Kind::Lost, text).on_rows(rows))
    }

    /// The new rows whose file changes the room or the seat of a pin to a seat.
    fn moved_pins(&self) -> BTreeSet<usize> {
        let mut rows = BTreeSet::new();
        for role in [ColumnRole::Room, ColumnRole::Seat] {
            let speaks = self.speaks(self.new.columns.of(role));
            for (from, to) in self.matching.pairs().filter(|&(_, to)| speaks[to]) {
                let (was, is) = (self.old.get(from, role), self.new.get(to, role));
                let had_seat = !self.old.get(from, ColumnRole::Seat).is_empty();
                if had_seat && !was.is_empty() && loosest_key(was) != loosest_key(is) {
                    rows.insert(to);
                }
            }
        }
        rows
    }

    /// The word `none` under `needs` takes back those of every column.
    fn fill_further_needs(&mut self, from: usize) {
        let has_none = |row| self.new.get(row, ColumnRole::Needs).eq_ignore_ascii_case("none");
        let has_none: Vec<bool> = (0..self.new.rows.len()).map(has_none).collect();
        self.fill_same_header(from, Owner::Person, |row| !has_none[row]);
    }

    /// [`fill`](Self::fill) for a column that has no role, and so is known by its header.
    fn fill_same_header(
        &mut self,
        from: usize,
        owner: Owner,
        may_follow: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let to = first_with_header(&self.new.headers, self.old.header(from));
        self.fill(from, to, owner, may_follow)
    }

    /// Copies the old column `from` into the new column `to` wherever that says nothing. Returns
    /// `to`, which is added if there is something to copy.
    fn fill(
        &mut self,
        from: usize,
        mut to: Option<usize>,
        owner: Owner,
        may_follow: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let (mut speaks, mut count) = (self.speaks(to), 0);
        if owner == Owner::Person {
            let spoken: Vec<usize> = (0..speaks.len()).filter(|&row| speaks[row]).collect();
            for row in enrolment::rows_of_people(self.new, &spoken) {
                speaks[row] = true;
            }
        }
        for (old_row, row) in owner.pairs(self.matching) {
            let cell = self.old.cell(old_row, Some(from));
            if !speaks[row] && !says_nothing(cell) && may_follow(row) {
                let column = *to.get_or_insert_with(|| self.new.add_column(self.old.header(from)));
                self.new.set_cell(row, column, cell);
                count += 1;
            }
        }
        if count > 0 {
            self.kept.push(format!(
                "{} for {}",
                quoted(self.old.header(from)),
                counted(count, self.new.noun())
            ));
        }
        to
    }
}

/// A note for each student who loses a need, and one for each other kind of request that goes.
fn losses(exam: &Document, new: &Roster, matching: &Matching) -> Vec<Diagnostic> {
    let (mut notes, tags) = (Vec::new(), std::cell::LazyCell::new(|| Tags::of(exam)));
    let people = new.people();
    for (role, noun) in REQUESTS {
        let mut lost = Vec::new();
        let mut pairs = Owner::of(role).pairs(matching);
        pairs.retain(|&(_, to)| Owner::of(role) == Owner::Row || people[to] == to);
        for (from, to) in pairs {
            let (was, is) = (exam.roster.get(from, role), new.get(to, role));
            if was != is && !was.is_empty() {
                let (mut gone, remaining) = (tags.items(role, was), tags.items(role, is));
                gone.retain(|item| {
                    remaining.iter().all(|own| loosest_key(own) != loosest_key(item))
                });
                lost.extend((!gone.is_empty()).then(|| (to, all_quoted(&gone))));
            }
        }
        if role == ColumnRole::Needs {
            for (row, needs) in lost {
                let text = format!("{} no longer needs {needs}", new.describe_person(row));
                notes.push(
                    Diagnostic::new(Kind::Lost, text).with_origin(new.origin(row)).on_rows([row]),
                );
            }
        } else if !lost.is_empty() {
            let each = lost.iter().map(|(row, what)| format!("{what} of {}", new.describe(*row)));
            let text = format!("took back the {noun} {}", listed(each, "and"));
            notes.push(new.note(Kind::Lost, text).on_rows(lost.iter().map(|&(row, _)| row)));
        }
    }
    notes
}

/// Unlike `listed`, this leaves none out.
pub(super) fn all_quoted(items: &[String]) -> String {
    items.iter().map(|item| quoted(item)).collect::<Vec<_>>().join(" and ")
}
