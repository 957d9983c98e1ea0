//! Lines up the columns of a later file with those of the class, and joins the two.

use rustc_hash::FxHashSet;
use strum::VariantArray;

use super::headers::first_with_header;
use super::identifiers::{self, Identifier, has_only_addresses};
use super::likeness::names_differ;
use super::{ColumnRole, IdSource, Roster};
use crate::document::lookup::loosest_key;
use crate::vocabulary::header_key;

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
    if file.columns.id_source != IdSource::Chosen
        && let Some(column) = file.columns.id
        && let Some(header) = header_in_class(file, column, class)
    {
        file.headers[column] = header.into();
    }
    for &role in ColumnRole::VARIANTS {
        let twin = first_with_header(&file.headers, own_header(class, role));
        let Some(twin) = twin.filter(|&twin| !file.columns.has_role(twin)) else {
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

/// The header under which `class` has the values of a `column` of `file`, if the file's own header
/// would lead elsewhere. A list's `id` may be what Canvas calls `SIS User ID`, beside its own `ID`.
fn header_in_class<'a>(file: &Roster, column: usize, class: &'a Roster) -> Option<&'a str> {
    let is_missing = |own: usize| first_with_header(&file.headers, class.header(own)).is_none();
    if !identifiers::columns(class).into_iter().any(is_missing) {
        return None;
    }
    let people_in_common = |own: &Identifier| {
        let is_same = |&row: &usize| {
            let known = own.rows.get(&file.cell(row, Some(column)).to_lowercase());
            known.is_some_and(|&known| !names_differ((class, known), (file, row)))
        };
        (0..file.rows.len()).filter(is_same).count()
    };
    // Of equals the last wins, which is the column of IDs.
    let counts =
        Identifier::all_in(class).into_iter().rev().map(|own| (own.column, people_in_common(&own)));
    let (best, _) = counts.filter(|&(_, count)| count > 0).max_by_key(|&(_, count)| count)?;
    let namesake = first_with_header(&class.headers, file.header(column));
    let leads_to = namesake.or(class.columns.id);
    (leads_to != Some(best) && is_missing(best)).then(|| class.header(best))
}

fn own_header(roster: &Roster, role: ColumnRole) -> &str {
    roster.columns.of(role).map_or("", |column| roster.header(column))
}

/// The column of `file` that holds the IDs of `class`: the one with the most of them, or failing
/// that the one with their header.
fn column_of_own_ids(file: &Roster, class: &Roster) -> Option<usize> {
    let own = class.columns.id?;
    let namesake = first_with_header(&file.headers, class.header(own)).or_else(|| {
        // Systems head their e-mail addresses in many ways.
        let is_new =
            |&column: &usize| first_with_header(&class.headers, file.header(column)).is_none();
        let mut columns = identifiers::columns(file).into_iter().filter(is_new);
        let addresses = columns.find(|&column| has_only_addresses(file, column));
        addresses.filter(|_| has_only_addresses(class, own))
    });
    let mut candidates = identifiers::columns(file);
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
    namesake.filter(|_| !is_other_system || has_only_addresses(class, own))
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
        file.columns.has_role(column) && !names_people.contains(&Some(column))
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
