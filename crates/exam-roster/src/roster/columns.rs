//! Which column holds what. Two candidates for one job are never guessed between.

use super::headers::{CANVAS_SCHOOL_ID, CANVAS_TEST_STUDENT, Role, is_canvas};
use crate::error::{InputError, InputErrorKind as Kind};
use crate::table::{Row, Table, header_key};
use crate::wording::{listed, quoted};

pub(super) const ID_FLAG: &str = "--id-column";
pub(super) const NAME_FLAG: &str = "--name-column";

/// The columns that the user named, each by its header or by its number from 1.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choices {
    pub id: Option<String>,
    pub name: Option<String>,
    /// Whether a choice that is not there falls back on detection.
    pub are_optional: bool,
}

impl Choices {
    pub(super) fn iter(&self) -> impl Iterator<Item = &str> {
        [&self.id, &self.name].into_iter().flatten().map(String::as_str)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Columns {
    pub id: Option<usize>,
    /// Whether the IDs are logins that were used for want of anything better.
    pub ids_are_logins: bool,
    /// The whole name, or the family name if there is a `given_name`.
    pub name: Option<usize>,
    pub given_name: Option<usize>,
    pub needs: Option<usize>,
    pub seat: Option<usize>,
    pub room: Option<usize>,
    pub version: Option<usize>,
}

impl Columns {
    /// `header` is followed by the students, who are the rows of `table`.
    pub(super) fn detect(
        table: &Table,
        header: &Row,
        choices: &Choices,
    ) -> Result<Self, InputError> {
        let choose = |choice: &Option<String>, flag| match choice {
            Some(choice) => chosen(table, header, choice, flag).map(Some).or_else(|error| {
                match choices.are_optional {
                    true => Ok(None),
                    false => Err(error),
                }
            }),
            None => Ok(None),
        };
        let (id, name) = (choose(&choices.id, ID_FLAG)?, choose(&choices.name, NAME_FLAG)?);
        let roles: Vec<Option<Role>> = header.cells.iter().map(|cell| Role::of(cell)).collect();
        let with_role = |role| {
            (0..roles.len())
                .filter(|&at| roles[at] == Some(role) && ![id, name].contains(&Some(at)))
                .collect::<Vec<_>>()
        };
        let only = |role, what: &str, flag: Option<&str>| match with_role(role)[..] {
            [] => Ok(None),
            [column] => Ok(Some(column)),
            ref several => Err(ambiguous(table, header, several, what, flag)),
        };

        let mut columns = Self {
            id,
            name,
            needs: only(Role::Needs, "the needs", None)?,
            seat: only(Role::Seat, "the seat", None)?,
            room: only(Role::Room, "the room", None)?,
            version: with_role(Role::Version).pop(),
            ..Self::default()
        };
        if name.is_none() {
            let part = |role| only(role, "the name", Some(NAME_FLAG));
            let (whole, given, family) =
                (part(Role::Name)?, part(Role::GivenName)?, part(Role::FamilyName)?);
            // Beside a given name, `Name` is the family name; beside 성, 이름 is the given name.
            (columns.name, columns.given_name) = match (whole, given, family) {
                (_, Some(_), Some(_)) => (family, given),
                (Some(_), Some(_), None) => (whole, given),
                (Some(at), None, Some(_)) if header_key(header.cell(at)) != "fullname" => {
                    (family, whole)
                }
                (Some(_), None, _) => (whole, None),
                (None, ..) => (part(Role::Student)?.or(family).or(given), None),
            };
        }
        if id.is_none() && is_canvas(&header.cells) {
            columns.id = canvas_id(table, header);
        } else if id.is_none() {
            columns.id = only(Role::Id, "the ID", Some(ID_FLAG))?;
        }
        if columns.id.is_none() {
            // A login must earn the job: beside names, a repeated one is no reason to stop.
            let is_unique = |&column: &usize| {
                let mut seen = rustc_hash::FxHashSet::default();
                table
                    .rows
                    .iter()
                    .all(|row| !row.cell(column).is_empty() && seen.insert(row.cell(column)))
            };
            let student =
                with_role(Role::Student).into_iter().filter(|&column| Some(column) != columns.name);
            columns.id = student
                .chain(with_role(Role::Login))
                .find(|column| columns.name.is_none() || is_unique(column));
            columns.ids_are_logins = columns.id.is_some();
        }
        Ok(columns)
    }
}

/// The column whose header is `choice`: exactly, or else loosely.
pub(super) fn with_header<'a>(header: &'a Row, choice: &'a str) -> Vec<usize> {
    let key = header_key(choice);
    let matching = |is_match: &dyn Fn(&str) -> bool| -> Vec<usize> {
        header.filled().filter(|(_, cell)| is_match(cell)).map(|(column, _)| column).collect()
    };
    let exact = matching(&|cell| cell == choice.trim());
    if exact.is_empty() && !key.is_empty() {
        matching(&|cell| header_key(cell) == key)
    } else {
        exact
    }
}

fn chosen(table: &Table, header: &Row, choice: &str, flag: &str) -> Result<usize, InputError> {
    let number = choice
        .trim()
        .parse::<usize>()
        .ok()
        .filter(|number| (1..=header.cells.len()).contains(number));
    match (&with_header(header, choice)[..], number) {
        (&[column], _) => Ok(column),
        (_, Some(number)) => Ok(number - 1),
        ([], None) => {
            let known = listed(header.filled().map(|(_, cell)| quoted(cell)), "and");
            let message =
                format!("{flag} asks for {}, but the columns are {known}", quoted(choice));
            Err(table.error(Kind::Unknown, header, 0, message))
        }
        (several, None) => Err(ambiguous(table, header, several, &quoted(choice), Some(flag))),
    }
}

fn ambiguous(
    table: &Table,
    header: &Row,
    columns: &[usize],
    what: &str,
    flag: Option<&str>,
) -> InputError {
    let names = columns
        .iter()
        .map(|&column| format!("{} (column {})", quoted(header.cell(column)), column + 1));
    let message = format!("{what} could be {}", listed(names, "or"));
    table.error(Kind::Ambiguous, header, columns[1], message).with_hint(match flag {
        Some(flag) => format!("choose one with {flag}, by its header or its number"),
        None => "rename all but one of them".into(),
    })
}

/// Students know the school's ID and not Canvas's own, but only Canvas's is sure to be filled in.
fn canvas_id(table: &Table, header: &Row) -> Option<usize> {
    let column = |key| header.cells.iter().position(|cell| header_key(cell) == key);
    let is_filled = |&column: &usize| {
        table
            .rows
            .iter()
            .all(|row| !row.cell(column).is_empty() || row.cell(0) == CANVAS_TEST_STUDENT)
    };
    column(CANVAS_SCHOOL_ID).filter(is_filled).or(column("id"))
}
