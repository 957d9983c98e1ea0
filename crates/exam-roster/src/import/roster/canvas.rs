//! Canvas's exports: how one is recognised, and which of its rows are not students.

use crate::document::roster::{is_address, is_error};
use crate::import::table::{Row, header_key};
use crate::vocabulary::Role;

/// The two columns of IDs in Canvas's exports.
#[derive(Clone, Copy)]
pub(super) struct CanvasColumns {
    pub own_id: usize,
    pub school_id: Option<usize>,
}

pub(super) fn canvas_columns(headers: &[String]) -> Option<CanvasColumns> {
    let column = |key| headers.iter().position(|cell| header_key(cell) == key);
    // Canvas's class roster report has other headers than its gradebook.
    if let (Some(own_id), school_id @ Some(_)) = (column("studentid"), column("studentsisid")) {
        return Some(CanvasColumns { own_id, school_id });
    }
    let (own_id, school_id) = (column("id")?, column("sisuserid"));
    let is_canvas = column("sisloginid").is_some()
        || (column("section").or(column("student")).is_some() && school_id.is_some())
        || headers.get(..3).is_some_and(|first| first == ["Student", "ID", "Section"]);
    is_canvas.then_some(CanvasColumns { own_id, school_id })
}

/// Canvas writes this label in English whatever the language. It is looked for under any header,
/// since a teacher may have deleted the columns by which Canvas is recognised.
pub(super) fn is_points_possible(row: &Row, names: &[usize], identities: &[usize]) -> bool {
    const LABEL: &str = "Points Possible";
    if names.is_empty() {
        let is_label = |cell: &str| cell.eq_ignore_ascii_case(LABEL);
        let mut others = identities.iter().map(|&at| row.cell(at)).filter(|cell| !is_label(cell));
        return row.filled().any(|(_, cell)| is_label(cell)) && others.all(names_nobody);
    }
    let has = |word: &str| names.iter().any(|&at| row.cell(at).eq_ignore_ascii_case(word));
    // Splitting the names into two columns splits the label too.
    has(LABEL) || (has("Points") && has("Possible"))
}

/// "Manual Posting", to which Canvas may add a remark, and the older "Muted" are not translated.
pub(super) fn is_posting_policies(row: &Row, identities: &[usize]) -> bool {
    !identities.is_empty()
        && identities.iter().all(|&at| names_nobody(row.cell(at)))
        && row.filled().any(|(_, cell)| cell.contains("Manual Posting") || cell == "Muted")
}

/// A formula that is filled down turns an empty cell into `0`, `#N/A` or `@example.edu`.
fn names_nobody(cell: &str) -> bool {
    let own_part = cell.split_once('@').map_or(cell, |(user, _)| user);
    own_part == "0"
        || !own_part.contains(char::is_alphanumeric)
        || is_error(cell)
        || is_read_only_mark(cell)
}

/// Beside the points stands "(read only)", which is translated.
fn is_read_only_mark(cell: &str) -> bool {
    cell.starts_with(['(', '（'])
}

/// What the columns of a gradebook or a class roster report say about its rows.
pub(super) struct CanvasExport<'a> {
    header: &'a Row,
    columns: CanvasColumns,
    names: Vec<usize>,
    /// The other columns that tell of a student rather than of an assignment.
    personal: Vec<usize>,
}

impl<'a> CanvasExport<'a> {
    /// `identities` are the columns of `names`, IDs and logins. `None` if this is not from Canvas.
    pub(super) fn new(header: &'a Row, names: &[usize], identities: &[usize]) -> Option<Self> {
        let columns = canvas_columns(&header.cells)?;
        // If no header is known to mean a name, the names are taken to be where Canvas puts them.
        let names: Vec<usize> =
            if names.is_empty() { (0..columns.own_id).collect() } else { names.into() };
        let is_personal = |&at: &usize| {
            identities.contains(&at)
                || Role::of(header.cell(at)).is_some()
                || [Some(columns.own_id), columns.school_id].contains(&Some(at))
                || ["section", "sisloginid"].contains(&&*header_key(header.cell(at)))
        };
        let others = (0..header.cells.len()).filter(|at| !names.contains(at));
        Some(Self { header, columns, personal: others.filter(is_personal).collect(), names })
    }

    /// Posting policies under another name are words in the columns of assignments, and no more.
    pub(super) fn looks_like_policies(&self, row: &Row) -> bool {
        row.filled().all(|(at, cell)| is_assignment(self.header.cell(at)) && !is_score(cell))
    }

    /// The label of a row that looks like the points under another name. Canvas's names of students
    /// have a comma, or fill two columns.
    pub(super) fn label_of_points<'r>(&self, row: &'r Row) -> Option<&'r str> {
        let is_gradebook = header_key(self.header.cell(self.columns.own_id)) == "id";
        let (name, mut others): (Vec<_>, Vec<_>) =
            row.filled().partition(|(at, _)| self.names.contains(at));
        let [(_, label)] = name[..] else { return None };
        others.retain(|(_, cell)| !is_read_only_mark(cell));
        let is_points = |&(at, cell): &(usize, &str)| {
            is_score(cell) && !is_address(cell) && !self.personal.contains(&at)
        };
        let has_only_points = !others.is_empty() && others.iter().all(is_points);
        (is_gradebook && has_only_points && !label.contains(',') && !is_address(label))
            .then_some(label)
    }

    /// The test student has no ID from the school.
    pub(super) fn lacks_school_id(&self, row: &Row) -> bool {
        self.columns.school_id.is_none_or(|column| row.cell(column).is_empty())
    }
}

/// In any language, the test student's login is a long hexadecimal number.
pub(super) fn has_test_login(row: &Row) -> bool {
    row.filled().any(|(_, cell)| cell.len() == 40 && cell.bytes().all(|b| b.is_ascii_hexdigit()))
}

/// Canvas heads an assignment with its title and its number, as in `Quiz (4711)`.
fn is_assignment(header: &str) -> bool {
    let number = header.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    number.is_some_and(|(_, number)| number.parse::<u64>().is_ok())
}

fn is_score(cell: &str) -> bool {
    cell.starts_with(char::is_numeric)
}
