//! A grid of `.` and `x` in the cells of a table, some of which are empty. The reader of plain
//! grids would close those gaps, so here each mark stays in its own column.

use grid_core::Point;

use super::builder::{Builder, seat_for_mark};
use super::{captions, lanes};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use crate::import::questions::Dialogue;
use crate::import::table::{Row, Table};
use crate::wording::quoted;

/// `None` if no cell of the grid is empty or merged.
pub(super) fn read(table: &Table, dialogue: &mut Dialogue) -> Result<Option<Builder>, Diagnostic> {
    let ends = (table.rows.iter().position(has_marks), table.rows.iter().rposition(has_marks));
    let (Some(first), Some(last)) = ends else { return Ok(None) };
    let rows = &table.rows[first..=last];
    let marks = || rows.iter().flat_map(|row| row.filled().map(move |(column, _)| (row, column)));
    let corners: Vec<Point> = marks().map(|(row, column)| Point::new(row.index, column)).collect();
    if !has_gaps(table, rows) && !corners.iter().any(|at| table.layout.merged.contains_key(at)) {
        return Ok(None);
    }
    let places = lanes::places(table, &corners, dialogue);
    let (top, left) = (places[0].row, places.iter().map(|place| place.col).min().unwrap_or(0));
    let mut builder = Builder::default();
    for ((row, column), place) in marks().zip(places) {
        let mark = row.cell(column);
        if !is_mark(mark) {
            let message = format!("expected `.`, `x` or an empty cell, found {}", quoted(mark));
            return Err(table.error(Kind::Malformed, row, column, message));
        }
        let cell = Point::new(place.row - top, place.col - left);
        builder.add(seat_for_mark(cell, mark != "."), table, row, column)?;
    }
    captions::read(table, table.rows[first].index..=table.rows[last].index, &mut builder, dialogue);
    Ok(Some(builder))
}

/// Whether marks stand to the right of an empty first column.
pub(super) fn has_margin(table: &Table) -> bool {
    table.rows.iter().any(|row| has_marks(row) && start(row) > 0)
}

fn is_mark(cell: &str) -> bool {
    matches!(cell, "." | "x" | "X")
}

fn has_marks(row: &Row) -> bool {
    row.filled().any(|(_, cell)| is_mark(cell))
}

fn start(row: &Row) -> usize {
    row.filled().next().map_or(0, |(column, _)| column)
}

/// A margin round the whole grid is no gap, and nor is a line of text that merely stops short.
fn has_gaps(table: &Table, rows: &[Row]) -> bool {
    let has_hole = |row: &Row| start(row) + row.filled().count() < row.cells.len();
    let ends_empty = |row: &Row, other: &Row| {
        row.cells.len() < other.cells.len()
            && (table.delimiter.is_none() || row.width >= other.cells.len())
    };
    let is_staggered = |(a, b): (&Row, &Row)| {
        a.index + 1 == b.index
            && has_marks(a)
            && has_marks(b)
            && (start(a) != start(b) || ends_empty(a, b) || ends_empty(b, a))
    };
    rows.iter().any(|row| has_marks(row) && has_hole(row))
        || rows.iter().zip(&rows[1..]).any(is_staggered)
}
