//! What a row below the header is. It is no student only if its words say so, and one that may as
//! well be a person is unclear.

use super::choices::Choices;
use super::exports::{CANVAS, Export};
use crate::document::roster::is_error;
use crate::import::table::{Row, has_digit, is_total};
use crate::vocabulary::{POINTS, REMARKS, Role, SUMMARIES, SUMMARIES_OR_NAMES, TEST_STUDENTS};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    Student,
    /// With what the row is.
    NoStudent(&'static str),
    /// With what the row may be, and the column that has its label.
    Unclear(&'static str, usize),
}

const SUMMARY: &str = "figures for the whole class";
const GRADING: &str = "the points or posting policies of assignments";
const TEST_ACCOUNT: &str = "a teacher's test account";
const REMARK: &str = "a heading or a footer";

pub(super) struct Judge<'a> {
    rows: &'a [Row],
    header: &'a Row,
    export: Option<&'static Export>,
    roles: Vec<Option<Role>>,
    names: Vec<usize>,
    /// The columns of names, IDs and logins.
    identities: Vec<usize>,
    /// Whether some row is labelled as the points of a gradebook.
    has_labelled_points: bool,
    /// How many of the first rows may describe assignments.
    preamble: usize,
}

impl<'a> Judge<'a> {
    pub(super) fn new(rows: &'a [Row], header: &'a Row, choices: &Choices) -> Self {
        let roles: Vec<Option<Role>> = header.cells.iter().map(|cell| Role::of(cell)).collect();
        let with = |test: fn(Role) -> bool, chosen: Vec<usize>| -> Vec<usize> {
            let suits = |at: &usize| roles[*at].is_some_and(test) || chosen.contains(at);
            (0..roles.len()).filter(suits).collect()
        };
        let names = with(Role::is_name, choices.name_columns_in(&header.cells));
        let identities = with(Role::identifies, choices.columns_in(&header.cells));
        let export = Export::with_header(&header.cells);
        let mut judge = Self {
            rows,
            header,
            export,
            roles,
            names,
            identities,
            has_labelled_points: false,
            preamble: 0,
        };
        judge.has_labelled_points = rows.iter().any(|row| judge.is_labelled_points(row));
        judge.preamble = judge.preamble_length();
        judge
    }

    pub(super) fn verdict(&self, at: usize) -> Verdict {
        let row = &self.rows[at];
        let has_seat = row.filled().any(|(column, _)| self.role(column) == Some(Role::Seat));
        if row.cells == self.header.cells {
            Verdict::NoStudent("the header again")
        } else if row.is_dividing_line() {
            Verdict::NoStudent("only a dividing line")
        } else if has_seat && self.own_cells(row).next().is_some() {
            Verdict::Student
        } else {
            let verdict = self.grading(at).or_else(|| self.test_account(row));
            let verdict = verdict.or_else(|| self.summary(at)).or_else(|| self.remark(row));
            verdict.unwrap_or(Verdict::Student)
        }
    }

    fn role(&self, column: usize) -> Option<Role> {
        self.roles.get(column).copied().flatten()
    }

    /// The cells that name somebody. A formula that is filled down turns an empty cell into `0`,
    /// `#N/A` or `@example.edu`, and Canvas writes "(read only)" in the site's language.
    fn own_cells(&self, row: &'a Row) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        let names_somebody = |(_, cell): &(usize, &str)| {
            let user = cell.split('@').next().unwrap_or_default();
            user != "0"
                && user.contains(char::is_alphanumeric)
                && !is_error(cell)
                && !is_aside(cell)
        };
        self.identities.iter().map(|&at| (at, row.cell(at))).filter(names_somebody)
    }

    /// Whether it has a figure that says nothing about a person.
    fn has_scores(&self, row: &Row) -> bool {
        let is_free = |at: usize| self.role(at).is_none() && !self.identities.contains(&at);
        row.filled().any(|(at, cell)| is_free(at) && cell.starts_with(char::is_numeric))
    }

    fn name_in(&self, row: &Row) -> String {
        self.names.iter().map(|&at| row.cell(at)).collect::<Vec<_>>().join(" ")
    }

    /// Canvas's label holds under any header, since a teacher may have deleted the columns by which
    /// Canvas is known, or split the names and the label with them.
    fn is_labelled_points(&self, row: &Row) -> bool {
        let is_label = |(_, cell): (usize, &str)| POINTS.has(cell);
        if self.names.is_empty() {
            return self.own_cells(row).all(is_label) && row.filled().any(is_label);
        }
        POINTS.has(&self.name_in(row)) || self.own_cells(row).any(is_label)
    }

    /// The rows in which a gradebook describes its assignments.
    fn grading(&self, at: usize) -> Option<Verdict> {
        let row = &self.rows[at];
        let label = self.own_cells(row).next();
        let is_policy =
            |(_, cell): (usize, &str)| cell.contains("Manual Posting") || cell == "Muted";
        let is_points = self.has_labelled_points && self.is_labelled_points(row);
        if is_points || (label.is_none() && row.filled().any(is_policy)) {
            return Some(Verdict::NoStudent(GRADING));
        }
        // In another language they are known by their place.
        if at >= self.preamble {
            return None;
        }
        let Some((column, label)) = label else {
            return (at == 0 && !self.has_scores(row)).then_some(Verdict::NoStudent(GRADING));
        };
        let is_marked = self.has_scores(row) && row.filled().any(|(_, cell)| is_aside(cell));
        if self.has_labelled_points || (self.preamble == 1 && !self.has_scores(row)) {
            None
        } else if is_marked || SUMMARIES.has(label) || SUMMARIES_OR_NAMES.has(label) {
            Some(Verdict::NoStudent(GRADING))
        } else {
            Some(Verdict::Unclear("a row on the assignments", column))
        }
    }

    /// Canvas starts with up to two rows that have at most a label, and Google Classroom with three.
    fn preamble_length(&self) -> usize {
        let has_only_label = |row: &&Row| {
            let mut own = self.own_cells(row);
            own.next().is_none_or(|(at, _)| self.names.contains(&at)) && own.next().is_none()
        };
        let count = self.rows.iter().take_while(has_only_label).count();
        let is_classroom = self.identities == [0, 1, 2] && self.role(2) == Some(Role::Login);
        if self.export.is_some_and(|export| export.has_points) {
            let has_policies =
                self.rows.first().is_some_and(|row| self.own_cells(row).count() == 0);
            if has_policies && count == 1 { 0 } else { count.min(1 + usize::from(has_policies)) }
        } else if is_classroom && (2..self.rows.len()).contains(&count) {
            count.min(3)
        } else {
            0
        }
    }

    fn test_account(&self, row: &Row) -> Option<Verdict> {
        // On Canvas, its login is a long hexadecimal number in any language.
        let is_hash = |(_, cell): (usize, &str)| {
            cell.len() == 40 && cell.bytes().all(|byte| byte.is_ascii_hexdigit())
        };
        let has_test_name = TEST_STUDENTS.has(&self.name_in(row));
        let export = self.export.or(self.has_labelled_points.then_some(&CANVAS));
        let has = |mark| self.own_cells(row).any(|(_, cell)| cell.to_lowercase().contains(mark));
        let is_marked = |export: &Export| {
            // Of two columns of IDs, the first is the school's, which gives that account none.
            let has_school_id = || matches!(export.id_columns(&self.header.cells)[..], [at, _] if !row.cell(at).is_empty());
            export.test_accounts.iter().any(has)
                || (export.has_points
                    && (has_test_name || row.filled().any(is_hash))
                    && !has_school_id())
        };
        if export.is_some_and(is_marked) {
            return Some(Verdict::NoStudent(TEST_ACCOUNT));
        }
        has_test_name.then(|| Verdict::Unclear(TEST_ACCOUNT, self.names[0]))
    }

    /// A row with a word such as `Total`, and at most a count where a student has an ID.
    fn summary(&self, at: usize) -> Option<Verdict> {
        let row = &self.rows[at];
        let mut labels = row.filled().take(1).chain(self.own_cells(row));
        let (column, could_be_name) =
            labels.find_map(|(at, cell)| Some((at, could_be_name(cell)?)))?;
        let others = self.own_cells(row).filter(|&(own, _)| own != column);
        let counts: Vec<usize> = others.map(|(_, cell)| count_in(cell)).collect::<Option<_>>()?;
        // A count may as well be an ID, and one column alone may hold any name.
        let is_sure = if self.identities == [column] {
            false
        } else if !self.names.contains(&column) {
            counts.is_empty() || !could_be_name
        } else if counts.is_empty() {
            !could_be_name || row.filled().any(|(own, _)| self.sums_up(at, own))
        } else {
            !could_be_name && counts.contains(&at)
        };
        Some(if is_sure { Verdict::NoStudent(SUMMARY) } else { Verdict::Unclear(SUMMARY, column) })
    }

    /// Whether a cell has the count or the sum of those above it, or a decimal as a mean has.
    fn sums_up(&self, at: usize, column: usize) -> bool {
        let number = |row: &Row| row.cell(column).replace(',', ".").parse::<f64>().ok();
        let sum: f64 = self.rows[..at].iter().filter_map(number).sum();
        let is_decimal = self.rows[at].cell(column).contains(['.', ',']);
        number(&self.rows[at]).is_some_and(|own| is_decimal || own == sum || own == at as f64)
    }

    /// A heading between the students, or the date of printing, stands alone in its row.
    fn remark(&self, row: &Row) -> Option<Verdict> {
        /// So many rows show what a column is like.
        const SAMPLE: usize = 100;
        let mut filled = row.filled();
        let (column, text) = filled.next().filter(|_| filled.next().is_none())?;
        if !self.identities.contains(&column) {
            return starts_as_remark(text).then_some(Verdict::NoStudent(REMARK));
        }
        // Where the students are `Group 1` and `Group 2`, that is how names look.
        let is_unusual = if self.names.contains(&column) { has_digit } else { is_phrase };
        let is_odd = is_unusual(text) && {
            let cells = self.rows.iter().take(SAMPLE).map(|row| row.cell(column));
            let cells = cells.filter(|cell| !cell.is_empty() && !starts_as_remark(cell));
            let (alike, usual): (Vec<_>, Vec<_>) = cells.partition(|cell| is_unusual(cell));
            !usual.is_empty() && usual.len() >= alike.len()
        };
        match (is_odd, starts_as_remark(text)) {
            (true, true) => Some(Verdict::NoStudent(REMARK)),
            (true, false) => Some(Verdict::Unclear(REMARK, column)),
            (false, true) if self.identities.len() > 1 => Some(Verdict::Unclear(REMARK, column)),
            (false, _) => None,
        }
    }
}

/// For the label of a total, whether somebody could be called so. `None` for any other text.
fn could_be_name(text: &str) -> Option<bool> {
    let words = text.replace(char::is_numeric, "");
    let (first_word, rest) = text.split_once([' ', ':']).unwrap_or((text, ""));
    if SUMMARIES.has(&words) || (is_total(text) && has_digit(text)) {
        Some(false)
    } else if SUMMARIES_OR_NAMES.has(&words) {
        Some(true)
    } else if is_total(text) && !text.contains(',') && !SUMMARIES_OR_NAMES.has(first_word) {
        // `Total students` is no name, but `Average Joe` is.
        Some(rest.starts_with(char::is_uppercase) && Role::of(rest).is_none())
    } else {
        None
    }
}

fn starts_as_remark(text: &str) -> bool {
    let words = text.trim_start_matches(|c: char| !c.is_alphanumeric()).split_once([' ', ':']);
    words.is_some_and(|(first_word, _)| is_aside(text) || REMARKS.has(first_word))
}

/// Several words, of which one has no digit. `12 345 678` may be an ID.
fn is_phrase(cell: &str) -> bool {
    cell.contains(' ') && cell.split(' ').any(|word| word.len() > 2 && !has_digit(word))
}

fn is_aside(cell: &str) -> bool {
    cell.starts_with(['(', '（'])
}

/// The number in `40`, `40 students` or `40人`. An ID has more digits, or letters right after them.
fn count_in(cell: &str) -> Option<usize> {
    let unit = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &cell[..cell.len() - unit.len()];
    let is_count = digits.len() < 5
        && !cell.starts_with('0')
        && !has_digit(unit)
        && !unit.starts_with(|c: char| c.is_ascii_alphabetic());
    digits.parse().ok().filter(|_| is_count)
}
