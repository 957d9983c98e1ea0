//! The columns that tell students apart: IDs, e-mail addresses and logins.

use rustc_hash::FxHashMap;

use super::headers::first_with_header;
use super::{Roster, is_address};
use crate::document::lookup::loosest_key;
use crate::vocabulary::{Role, header_key};

/// The columns that may do so, that of the IDs first.
pub(crate) fn columns(roster: &Roster) -> Vec<usize> {
    let is_other = |&column: &usize| {
        let by_header = Role::of(roster.header(column)).is_some_and(Role::is_id_or_login);
        (by_header || has_only_addresses(roster, column)) && !roster.columns.has_role(column)
    };
    roster.columns.id.into_iter().chain((0..roster.headers.len()).filter(is_other)).collect()
}

pub(crate) fn has_only_addresses(roster: &Roster, column: usize) -> bool {
    let mut values = roster.values(column).peekable();
    values.peek().is_some() && values.all(is_address)
}

/// Whether a column holds no more than the number of each row.
pub(crate) fn counts_rows(roster: &Roster, column: usize) -> bool {
    (0..roster.rows.len()).all(|row| roster.cell(row, Some(column)).parse() == Ok(row + 1))
}

/// Whether both rosters have IDs, and nothing shows that they are different things, as a student's
/// number and their e-mail address are.
pub(crate) fn has_like_ids(earlier: &Roster, later: &Roster) -> bool {
    let (Some(own), Some(theirs)) = (earlier.columns.id, later.columns.id) else { return false };
    if !earlier.has_ids() || !later.has_ids() {
        return false;
    }
    let is_beside = first_with_header(&earlier.headers, later.header(theirs))
        .is_some_and(|column| earlier.values(column).next().is_some());
    header_key(earlier.header(own)) == header_key(later.header(theirs))
        || (!is_beside && has_only_addresses(earlier, own) == has_only_addresses(later, theirs))
}

/// A column in which everybody who has a value has their own.
pub(crate) struct Identifier {
    pub column: usize,
    header: String,
    has_addresses: bool,
    /// For each row its value in lower case, and for each value its row.
    pub values: Vec<String>,
    pub rows: FxHashMap<String, usize>,
}

impl Identifier {
    pub(crate) fn all_in(roster: &Roster) -> Vec<Self> {
        columns(roster).into_iter().filter_map(|column| Self::read(roster, column)).collect()
    }

    /// Whether the two hold the same thing, as far as their headers and their form show.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.header == other.header || (self.has_addresses && other.has_addresses)
    }

    /// Whether a row here and one of `other` both have a value, and not the same.
    pub(crate) fn contradicts(&self, row: usize, other: &Self, other_row: usize) -> bool {
        let (own, theirs) = (&self.values[row], &other.values[other_row]);
        !own.is_empty() && !theirs.is_empty() && loosest_key(own) != loosest_key(theirs)
    }

    fn read(roster: &Roster, column: usize) -> Option<Self> {
        if counts_rows(roster, column) {
            return None;
        }
        let value = |row| roster.cell(row, Some(column)).to_lowercase();
        let values: Vec<String> = (0..roster.rows.len()).map(value).collect();
        let mut rows = FxHashMap::default();
        for (row, value) in values.iter().enumerate().filter(|(_, value)| !value.is_empty()) {
            if rows.insert(value.clone(), row).is_some() {
                return None;
            }
        }
        let (header, has_addresses) =
            (header_key(roster.header(column)), has_only_addresses(roster, column));
        Some(Self { column, header, has_addresses, values, rows })
    }
}
