//! Which lines of a table of rooms are rooms to use, and what each is called.

use grid_core::text::formula::unguarded;
use rustc_hash::{FxHashMap, FxHashSet};

use super::labels::is_number;
use super::list_names::{name_key, whole_number};
use super::list_tags::Column;
use super::room_columns::RoomColumns;
use super::room_size::count_in;
use crate::document::answers::{Answer, subject};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use crate::document::roster::is_error;
use crate::document::tags::says_nothing;
use crate::import::questions::{Dialogue, question_at};
use crate::import::table::{Row, Table, has_digit, is_total};
use crate::vocabulary::{REMARKS, SUMMARIES, is_closed};
use crate::wording::quoted;

pub(super) struct Lines<'a> {
    pub table: &'a Table,
    pub header: &'a Row,
    pub columns: &'a RoomColumns,
    /// The name of a room if no column gives one.
    pub file_name: &'a str,
}

impl<'a> Lines<'a> {
    /// The rooms among the lines of `body`, each with a name that no other has.
    pub(super) fn rooms(
        &self,
        body: &[&'a Row],
        dialogue: &mut Dialogue,
    ) -> Result<Vec<(String, &'a Row)>, Diagnostic> {
        let mut rows = self.without_totals(body, dialogue);
        rows.retain(|row| !self.name(row).is_empty() || self.has_size(row));
        // A closed room still counts for the names, so that closing it renames no other.
        let mut rooms = self.named(body, &rows, dialogue)?;
        let closed = self.closed_lines(&rows, dialogue);
        rooms.retain(|(name, row)| {
            let is_used = !closed.contains(&row.index) && self.is_meant(name, row, dialogue);
            if !is_used && !dialogue.has_questions() {
                let line = self.table.origin.line(row.line);
                dialogue.note(&self.table.origin, format!("left out {} on {line}", quoted(name)));
            }
            is_used
        });
        Ok(rooms)
    }

    fn name(&self, row: &Row) -> String {
        let written = self.columns.name.map_or(self.file_name.into(), |at| unguarded(row.cell(at)));
        whole_number(&written).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn has_size(&self, row: &Row) -> bool {
        let RoomColumns { capacities, exam_capacities, .. } = &self.columns;
        let is_for_lectures = |at: &usize| {
            !exam_capacities.is_empty() && capacities.contains(at) && !exam_capacities.contains(at)
        };
        self.columns.sizes().any(|at| !is_for_lectures(&at) && !says_nothing(row.cell(at)))
    }

    /// A room may be called `Count Hall`, so more than the bare word must be borne out by a sum.
    fn without_totals(&self, body: &[&'a Row], dialogue: &mut Dialogue) -> Vec<&'a Row> {
        let mut rooms: Vec<&Row> = Vec::new();
        let mut sums = Sums::default();
        for &row in body {
            let (name, first) = (self.name(row), row.filled().next().unwrap_or_default());
            let labels = [name.as_str(), first.1];
            let is_bare = |label: &str| {
                SUMMARIES.has(label)
                    || (is_total(label) && !label.trim_end_matches(':').contains(' '))
            };
            let mentions_total = labels.iter().any(|label| label.split(' ').any(is_total));
            let figures =
                || self.columns.sizes().filter_map(|at| Some((at, count_in(row.cell(at))?)));
            let is_sum = rooms.len() > 1 && figures().any(|(at, count)| sums.has(at, count));
            let is_last_sum = is_sum && body.last().is_some_and(|last| last.index == row.index);
            let question = format!("{} may be a row of totals; is it a room?", quoted(&name));
            let is_totals = labels.into_iter().any(is_bare)
                || (name.is_empty() && (mentions_total || is_sum))
                || (mentions_total && (is_sum || !self.has_size(row)))
                || ((name.split(' ').any(is_total)
                    || (is_last_sum && name.contains(' ') && !has_digit(&name)))
                    && !dialogue.takes(&name, (self.table, row, first.0), question));
            if is_totals {
                let line = self.table.origin.line(row.line);
                dialogue.note(&self.table.origin, format_args!("skipped the totals on {line}"));
                sums.of_group.clear();
            } else {
                sums.add(figures());
                rooms.push(row);
            }
        }
        rooms
    }

    /// The lines that a column such as `status` or `available` closes.
    fn closed_lines(&self, rows: &[&Row], dialogue: &mut Dialogue) -> FxHashSet<usize> {
        let mut closed = FxHashSet::default();
        let is_other = |at: usize| !self.columns.reads(at) && !self.columns.buildings.contains(&at);
        for (at, _) in self.header.filled().filter(|&(at, _)| is_other(at)) {
            // With itself as the column of rooms, no column differs within a room.
            let tags = Column::new(self.table, self.header, rows, at).tags(Some(at), dialogue);
            let closes = |row: &&&Row| {
                tags.get(row.cell(at)).is_some_and(|tags| tags.iter().any(|tag| is_closed(tag)))
            };
            closed.extend(rows.iter().filter(closes).map(|row| row.index));
        }
        closed
    }

    /// Asks about a line that is hidden, or that has a name and no size.
    fn is_meant(&self, name: &str, row: &Row, dialogue: &mut Dialogue) -> bool {
        let cell = (self.table, row, self.columns.name.unwrap_or(0));
        if !self.has_size(row) {
            let is_remark = row.filled().count() == 1
                && name.split_once([' ', ':']).is_some_and(|(word, _)| REMARKS.has(word));
            if !is_remark && dialogue.answers.takes(name) != Some(false) {
                let question = format!("{} has no size; is it a room to use?", quoted(name));
                let question = question_at(cell, question, vec![Answer::Skip(subject(name))]);
                dialogue.ask(question.with_hint("give its capacity, or its rows and columns"));
            }
            return false;
        }
        let question = format!("the room {} is in a hidden row; is it to be used?", quoted(name));
        !self.table.layout.hidden_rows.contains(row.index) || dialogue.takes(name, cell, question)
    }

    /// Rooms that share a name get their building before it.
    fn named(
        &self,
        body: &[&Row],
        rows: &[&'a Row],
        dialogue: &mut Dialogue,
    ) -> Result<Vec<(String, &'a Row)>, Diagnostic> {
        let mut rooms: Vec<(String, &Row)> =
            rows.iter().map(|&row| (self.name(row), row)).collect();
        let column = self.columns.name.unwrap_or(0);
        if let Some((name, row)) = rooms.iter().find(|(name, _)| name.is_empty() || is_error(name))
        {
            let problem =
                if name.is_empty() { "is missing" } else { "is a formula that has failed" };
            let message = format!("the name of this room {problem}");
            return Err(self.table.error(Kind::Malformed, row, column, message));
        }
        for &at in &self.columns.buildings {
            let buildings = self.buildings(body, at);
            for namesakes in namesakes(&rooms) {
                let building = |index: usize| &buildings[&rows[index].index];
                if namesakes.iter().all(|&index| building(index) == building(namesakes[0])) {
                    continue;
                }
                let shared = quoted(&rooms[namesakes[0]].0);
                for &index in &namesakes {
                    rooms[index].0 =
                        format!("{} {}", building(index), rooms[index].0).trim().into();
                }
                let example = quoted(&rooms[namesakes[0]].0);
                let note = format!("told the rooms called {shared} apart, as in {example}");
                dialogue.note(&self.table.origin, note);
            }
        }
        self.keep_known_names(body, &mut rooms, &dialogue.known_rooms);
        let Some(namesakes) = namesakes(&rooms).into_iter().next() else { return Ok(rooms) };
        let ((name, first), (_, second)) = (&rooms[namesakes[0]], &rooms[namesakes[1]]);
        let first = self.table.origin.line(first.line);
        let message = format!("the room {} is on {first} too", quoted(name));
        let hint = "write each room once, or add a column `building`; a list of seats needs a column `seat`";
        Err(self.table.error(Kind::Repeated, second, column, message).with_hint(hint))
    }

    /// A room that the exam knows with its building stays so, even once its namesake has gone.
    fn keep_known_names(&self, body: &[&Row], rooms: &mut [(String, &Row)], known: &[String]) {
        let known: FxHashSet<String> = known.iter().map(|name| name_key(name)).collect();
        for &at in &self.columns.buildings {
            let buildings = self.buildings(body, at);
            for (name, row) in rooms.iter_mut() {
                let whole = format!("{} {name}", buildings[&row.index]);
                if known.contains(&name_key(&whole)) && !known.contains(&name_key(name)) {
                    *name = whole;
                }
            }
        }
    }

    /// The building of each line, by its index. An empty cell repeats the one above.
    fn buildings(&self, body: &[&Row], column: usize) -> FxHashMap<usize, String> {
        let mut latest = String::new();
        let building = |row: &&Row| {
            match whole_number(&unguarded(row.cell(column))) {
                "" => {}
                own if is_number(own) => latest = format!("{} {own}", self.header.cell(column)),
                own => latest = own.into(),
            }
            (row.index, latest.clone())
        };
        body.iter().map(building).collect()
    }
}

/// The sum of each column, over all rooms so far and over those since the last totals.
#[derive(Default)]
struct Sums {
    of_all: FxHashMap<usize, usize>,
    of_group: FxHashMap<usize, usize>,
}

impl Sums {
    fn add(&mut self, figures: impl Iterator<Item = (usize, usize)>) {
        for (column, count) in figures {
            for sums in [&mut self.of_all, &mut self.of_group] {
                let sum = sums.entry(column).or_default();
                *sum = sum.saturating_add(count);
            }
        }
    }

    fn has(&self, column: usize, count: usize) -> bool {
        [&self.of_all, &self.of_group].iter().any(|sums| sums.get(&column) == Some(&count))
    }
}

/// The indices of the rooms that share a name, for each such name.
fn namesakes(rooms: &[(String, &Row)]) -> Vec<Vec<usize>> {
    let mut by_name = FxHashMap::<String, Vec<usize>>::default();
    for (index, (name, _)) in rooms.iter().enumerate() {
        by_name.entry(name_key(name)).or_default().push(index);
    }
    let mut groups: Vec<Vec<usize>> = by_name.into_values().filter(|own| own.len() > 1).collect();
    groups.sort_unstable();
    groups
}
