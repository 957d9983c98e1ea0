//! Gathers the sheets of a workbook, and holds all of them together to the limits.

use std::fmt::Display;

use grid_core::Point;

use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Notes, Origin};
use crate::import::table::cells::{
    MAX_BYTES, MAX_CELLS, MAX_COLUMNS, MOST_TITLE_ROWS, Table, too_large,
};
use crate::import::table::foreign::SAVE_AGAIN;
use crate::wording::{printable, quoted};

pub(super) struct Sheets<'a> {
    pub origin: &'a Origin,
    notes: &'a mut Notes,
    tables: Vec<Table>,
    cells: usize,
    text_bytes: usize,
}

impl<'a> Sheets<'a> {
    pub(super) fn new(origin: &'a Origin, notes: &'a mut Notes) -> Self {
        Self { origin, notes, tables: Vec::new(), cells: 0, text_bytes: 0 }
    }

    /// An empty table for the sheet, or `None` and a note if it is hidden.
    pub(super) fn start(&mut self, name: &str, is_visible: bool) -> Option<Table> {
        if !is_visible {
            self.notes.add(self.origin, format_args!("skipped the hidden sheet {}", quoted(name)));
            return None;
        }
        let origin = Origin { sheet: Some(name.into()), ..self.origin.clone() };
        Some(Table::new(origin, None))
    }

    pub(super) fn put(
        &mut self,
        table: &mut Table,
        at: Point,
        text: &str,
    ) -> Result<(), Diagnostic> {
        if table.fault.is_some() && (table.rows.len() > MOST_TITLE_ROWS || at.col >= MAX_COLUMNS) {
            // Cells that are passed over count too, or a few repeats could take hours.
            self.cells += 1;
        } else if let Err(fault) = table.put(at.row, at.row.saturating_add(1), at.col, text) {
            table.fault.get_or_insert(fault);
        }
        self.text_bytes += text.len();
        if self.text_bytes > MAX_BYTES {
            return Err(too_large(self.origin, format!("{} MB of text", MAX_BYTES >> 20)));
        }
        if self.cells + table.cells > MAX_CELLS {
            return Err(too_large(self.origin, format!("{MAX_CELLS} cells")));
        }
        Ok(())
    }

    pub(super) fn finish(&mut self, table: Table) -> Result<(), Diagnostic> {
        /// No spreadsheet has more rows.
        const LAST_ROW: usize = 1 << 24;
        if !table.rows.is_sorted_by(|above, below| above.index < below.index)
            || table.rows.last().is_some_and(|row| row.index > LAST_ROW)
        {
            return Err(damaged(self.origin, "its rows are numbered wrongly"));
        }
        self.cells += table.cells;
        if !table.rows.is_empty() || table.fault.is_some() {
            self.tables.push(table);
        }
        Ok(())
    }

    pub(super) fn into_tables(self) -> Vec<Table> {
        self.tables
    }
}

pub(super) fn damaged(origin: &Origin, cause: impl Display) -> Diagnostic {
    let cause = printable(&cause.to_string());
    let message = format!("the file is damaged or not a workbook ({cause})");
    Diagnostic::in_file(Kind::Unreadable, origin, message).with_hint(SAVE_AGAIN)
}

pub(super) fn locked(origin: &Origin) -> Diagnostic {
    Diagnostic::in_file(Kind::Unreadable, origin, "the workbook has a password")
        .with_hint("save a copy without the password")
}
