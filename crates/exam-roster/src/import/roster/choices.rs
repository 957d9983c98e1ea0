//! The columns that the user named.

use crate::document::roster::enrolment::course_column;
use crate::document::roster::headers::{ColumnError, find_column, with_header};
use crate::document::roster::{IdSource, Roster};
use crate::vocabulary::Role;

/// Each column is named by its header or by its number from 1.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choices {
    pub id: Option<String>,
    /// One column, or those of the family name and the given name with `,` or `+` between them.
    pub name: Option<String>,
    /// Whether a choice that is not there falls back on detection.
    pub are_optional: bool,
    pub courses: Courses,
}

/// What is known of a roster's courses.
#[derive(Clone, Debug, Default)]
pub(crate) struct Courses {
    /// Their column, if it has been named.
    pub column: Option<String>,
    /// Whether a student may have a row for each.
    pub is_enrolment: bool,
}

impl Courses {
    /// Their column, if it is one by which a student may have several rows.
    pub(super) fn column_in(&self, headers: &[String]) -> Option<usize> {
        course_column(headers, self.column.as_deref()).filter(|_| self.is_enrolment)
    }
}

impl Choices {
    /// The columns of `roster` that would not be found again without help, as optional choices.
    pub(crate) fn made_for(roster: &Roster, courses: &Courses) -> Self {
        let columns = roster.columns;
        let header =
            |column: Option<usize>| roster.headers.get(column?).filter(|header| !header.is_empty());
        let id = header(columns.id).filter(|_| columns.id_source == IdSource::Chosen).cloned();
        let name = match (header(columns.name), header(columns.given_name)) {
            (Some(family), Some(given)) => Some(format!("{family},{given}")),
            // A known header is found anyway, and in another file it may be half of the name.
            (whole, _) => whole.filter(|header| Role::of(header).is_none()).cloned(),
        };
        Self { id, name, are_optional: true, courses: courses.clone() }
    }

    /// All of `roster`'s columns of IDs and names, as optional choices.
    pub(super) fn same_as(roster: &Roster, courses: &Courses) -> Self {
        let header = |column: Option<usize>| column.map(|column| roster.header(column).to_owned());
        let parts = [roster.columns.name, roster.columns.given_name].map(header);
        let name = parts.into_iter().flatten().reduce(|family, given| format!("{family},{given}"));
        Self { id: header(roster.columns.id), name, are_optional: true, courses: courses.clone() }
    }

    /// These choices for another kind of table, in which a column's number would mean nothing.
    pub(super) fn by_header(&self) -> Self {
        let is_header = |choice: &String| choice.contains(char::is_alphabetic);
        let (id, name) = (self.id.clone().filter(is_header), self.name.clone().filter(is_header));
        Self { id, name, are_optional: true, courses: Courses::default() }
    }

    /// Whether the user asked for any column.
    pub(super) fn are_binding(&self) -> bool {
        !self.are_optional && (self.id.is_some() || self.name.is_some())
    }

    /// How many of the choices are headers in this row. A number says nothing about that.
    pub(super) fn count_in(&self, row: &[String]) -> usize {
        let is_header = |choice: &&str| {
            choice.trim().parse::<usize>().is_err() && !with_header(row, choice).is_empty()
        };
        let name = self.name.as_deref().unwrap_or_default();
        let is_pair = |choice: &str| {
            halves(choice).any(|(family, given)| is_header(&family) && is_header(&given))
        };
        // `Last,First` is also found as one header in a line that was split at the wrong sign.
        let names = if is_pair(name) { 2 } else { usize::from(is_header(&name)) };
        names + self.id.as_deref().into_iter().filter(is_header).count()
    }

    /// The chosen columns that are there.
    pub(super) fn columns_in(&self, headers: &[String]) -> Vec<usize> {
        let id = self.id.as_deref().and_then(|choice| find_column(headers, choice).ok());
        id.into_iter().chain(self.name_columns_in(headers)).collect()
    }

    pub(super) fn name_columns_in(&self, headers: &[String]) -> Vec<usize> {
        let name = self.name.as_deref().and_then(|choice| find_name(headers, choice).ok());
        let (name, given_name) = name.unzip();
        [name, given_name.flatten()].into_iter().flatten().collect()
    }
}

/// The column of the name, and that of the given name if `choice` names two. A header that has a
/// comma in it, such as `Last, First`, comes before two headers.
pub(super) fn find_name(
    headers: &[String],
    choice: &str,
) -> Result<(usize, Option<usize>), ColumnError> {
    let pair = || {
        halves(choice).find_map(|(family, given)| {
            let (family, given) =
                (find_column(headers, family).ok()?, find_column(headers, given).ok()?);
            Some((family, Some(given).filter(|&given| given != family)))
        })
    };
    find_column(headers, choice).map(|column| (column, None)).or_else(|error| pair().ok_or(error))
}

fn halves(choice: &str) -> impl Iterator<Item = (&str, &str)> {
    choice.match_indices([',', '+']).map(|(at, _)| (&choice[..at], &choice[at + 1..]))
}
