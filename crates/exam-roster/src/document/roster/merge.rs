//! Lines up the columns of a later file with those of the class, and joins the two.

use rustc_hash::FxHashSet;
use strum::VariantArray;

use super::headers::first_with_header;
use super::{ColumnRole, IdSource, Roster, is_address};
use crate::document::lookup::loosest_key;
use crate::vocabulary::{Role, header_key};

/// The columns that may tell students apart: that of the IDs first, and then other IDs, e-mail
/// addresses and logins.
pub(crate) fn identifiers(roster: &Roster) -> Vec<usize> {
    let is_other = |&column: &usize| {
        let is_free = || roster.columns.in_use().all(|used| used != column);
        let by_header = Role::of(roster.header(column)).is_some_and(Role::is_id_or_login);
        (by_header || has_only_addresses(roster, column)) && is_free()
    };
    roster.columns.id.into_iter().chain((0..roster.headers.len()).filter(is_other)).collect()
}

fn has_only_addresses(roster: &Roster, column: usize) -> bool {
    let mut values = roster.values(column).peekable();
    values.peek().is_some() && values.all(is_address)
}

/// Whether both rosters have IDs, and nothing shows that they are different things, as a student's
/// number and their e-mail address are.
pub(crate) fn has_like_ids(one: &Roster, other: &Roster) -> bool {
    if !one.has_ids() || !other.has_ids() {
        return false;
    }
    let (own, theirs) = (own_header(one, ColumnRole::Id), own_header(other, ColumnRole::Id));
    let has_beside = |roster: &Roster, header| {
        first_with_header(&roster.headers, header)
            .is_some_and(|at| roster.values(at).next().is_some())
    };
    let has_addresses =
        |roster: &Roster| roster.columns.id.is_some_and(|id| has_only_addresses(roster, id));
    header_key(own) == header_key(theirs)
        || (!has_beside(one, theirs) && has_addresses(one) == has_addresses(other))
}

/// Gives `file` the columns of `class` for IDs and requests, so that a new export never changes
/// them by itself.
pub(crate) fn adopt_columns(file: &mut Roster, class: &Roster) {
    if class.rows.is_empty() {
        return;
    }
    if file.columns.id_source != IdSource::Chosen
        && let Some(column) = column_of_own_ids(file, class)
    {
        file.columns.id = Some(column);
        if header_key(file.header(column)) == header_key(own_header(class, ColumnRole::Id)) {
            file.columns.id_source = class.columns.id_source;
        }
    }
    for &role in ColumnRole::VARIANTS {
        let twin = first_with_header(&file.headers, own_header(class, role));
        let Some(twin) = twin.filter(|&twin| file.columns.in_use().all(|used| used != twin)) else {
            continue;
        };
        // What the reader took stands, unless the user had that column before and chose another.
        let was_passed_over =
            |taken| first_with_header(&class.headers, file.header(taken)).is_some();
        let is_identity = matches!(role, ColumnRole::Id | ColumnRole::Name | ColumnRole::GivenName);
        if file.columns.of(role).is_none_or(|taken| !is_identity && was_passed_over(taken)) {
            *file.columns.slot(role) = Some(twin);
        }
    }
}

fn own_header(roster: &Roster, role: ColumnRole) -> &str {
    roster.columns.of(role).map_or("", |column| roster.header(column))
}

/// The column of `file` that holds the IDs of `class`: the one with the most of them, or failing
/// that the one with their header.
fn column_of_own_ids(file: &Roster, class: &Roster) -> Option<usize> {
    class.columns.id?;
    let namesake = first_with_header(&file.headers, own_header(class, ColumnRole::Id));
    let mut candidates = identifiers(file);
    candidates.retain(|&column| Some(column) != namesake);
    if candidates.is_empty() {
        return namesake;
    }
    // A column that the class has beside its IDs is something else, whatever its values.
    candidates.retain(|&column| first_with_header(&class.headers, file.header(column)).is_none());
    if candidates.is_empty() {
        return namesake;
    }
    let ids: FxHashSet<String> =
        (0..class.rows.len()).filter_map(|row| class.id(row)).map(loosest_key).collect();
    let known =
        |column: usize| file.values(column).filter(|id| ids.contains(&loosest_key(id))).count();
    // Of equals the last wins, which is the namesake.
    let best =
        candidates.iter().rev().chain(&namesake).copied().max_by_key(|&column| known(column));
    if let Some(best) = best.filter(|&best| known(best) > 0) {
        return Some(best);
    }
    // Canvas heads its internal numbers `ID`, beside the school's IDs that another list heads so.
    let is_other_system = file.columns.id_source == IdSource::Header
        && file.columns.id.is_some_and(|id| candidates.contains(&id));
    namesake.filter(|_| !is_other_system)
}

/// Adds the rows of `file`. Columns with the same role become one, and so do other columns with
/// the same header.
pub(crate) fn append(class: &mut Roster, mut file: Roster) {
    if class.rows.is_empty() {
        *class = file;
        return;
    }
    if class.columns.name.is_some() && class.columns.given_name.is_none() {
        join_names(&mut file);
    }
    let targets = merge_headers(class, &file);
    class.sources.resize(class.rows.len(), None);
    class.sources.append(&mut file.sources);
    for cells in file.rows {
        let mut row = vec![String::new(); class.headers.len()];
        for (cell, &column) in cells.into_iter().zip(&targets) {
            row[column] = cell;
        }
        class.rows.push(row);
    }
}

/// For each column of `file`, its column in `class`, which is added if there is none.
fn merge_headers(class: &mut Roster, file: &Roster) -> Vec<usize> {
    let has_ids = file.columns.id.is_some();
    if has_ids && (class.columns.id.is_none() || file.columns.id_source == IdSource::Login) {
        class.columns.id_source = file.columns.id_source;
    }
    let mut by_role = vec![None; file.headers.len()];
    let mut is_free = vec![true; class.headers.len()];
    for &role in ColumnRole::VARIANTS {
        if let (Some(own), Some(theirs)) = (class.columns.of(role), file.columns.of(role)) {
            by_role[theirs].get_or_insert(own);
            is_free[own] = false;
        }
    }
    // A column that has no role in the class must not gain one from a latecomer's file.
    let is_new_request = |column: usize| {
        let names_people = [file.columns.id, file.columns.name, file.columns.given_name];
        file.columns.in_use().any(|used| used == column) && !names_people.contains(&Some(column))
    };
    let keys: Vec<String> = class.headers.iter().map(|header| header_key(header)).collect();
    let mut targets = Vec::new();
    for (column, header) in file.headers.iter().enumerate() {
        let key = header_key(header);
        let twin = (0..keys.len()).find(|&own| is_free[own] && keys[own] == key);
        let twin =
            twin.filter(|&own| !is_new_request(column) || class.values(own).next().is_none());
        targets.push(match (by_role[column], twin) {
            (Some(own), _) => own,
            (None, Some(twin)) => {
                is_free[twin] = false;
                twin
            }
            (None, None) => class.add_column(header),
        });
    }
    for &role in ColumnRole::VARIANTS {
        let own = class.columns.slot(role);
        *own = own.or(file.columns.of(role).map(|theirs| targets[theirs]));
    }
    targets
}

/// Puts each whole name into the column of family names.
fn join_names(file: &mut Roster) {
    let (Some(family), Some(_)) = (file.columns.name, file.columns.given_name) else { return };
    for row in 0..file.rows.len() {
        let name = file.name(row).unwrap_or_default();
        file.set_cell(row, family, &name);
    }
    file.columns.given_name = None;
}
