//! An .xls workbook of Excel 5 to 2003: a stream of records inside a compound file. calamine gives
//! the values and the merged cells, and [`biff`](super::biff) the rest.

use std::io::{self, Cursor, Read};

use calamine::{Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions};
use cfb::CompoundFile;
use grid_core::Point;

use super::biff::{Details, RecordError};
use super::sheets::{Sheets, damaged, locked};
use super::value::{add_merges, shown};
use crate::document::diagnostic::{Diagnostic, Origin};
use crate::import::table::cells::{MAX_BYTES, MAX_CELLS, too_large};
use crate::import::table::foreign::not_a_table;

pub(super) fn read(bytes: &[u8], sheets: &mut Sheets) -> Result<(), Diagnostic> {
    let origin = sheets.origin;
    let details = Details::read(&records(origin, bytes)?).map_err(|error| match error {
        RecordError::Locked => locked(origin),
        RecordError::Damaged => damaged(origin, "a record is wrong"),
    })?;
    let failed = |error: XlsError| match error {
        XlsError::CellLimitExceeded { .. } => too_large(origin, format!("{MAX_CELLS} cells")),
        other => damaged(origin, other),
    };
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(failed)?;
    for (sheet, own) in workbook.sheets_metadata().to_vec().iter().zip(&details.sheets) {
        if sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let Some(mut table) = sheets.start(&sheet.name, sheet.visible == SheetVisible::Visible)
        else {
            continue;
        };
        let range = workbook.worksheet_range(&sheet.name).map_err(failed)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let at = Point::new(top as usize + row, left as usize + column);
            sheets.put(&mut table, at, &shown(value, details.format(own, at)))?;
        }
        table.layout = own.layout.clone();
        let areas = workbook.merge_cells_by_sheet_name(&sheet.name).map_err(failed)?;
        add_merges(&mut table.layout, &areas);
        sheets.finish(table)?;
    }
    Ok(())
}

/// Word's documents and workbooks with a password are compound files too.
fn records(origin: &Origin, bytes: &[u8]) -> Result<Vec<u8>, Diagnostic> {
    let failed = |error: io::Error| damaged(origin, error);
    let mut file = CompoundFile::open(Cursor::new(bytes)).map_err(failed)?;
    let Some(name) = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name)) else {
        if file.is_stream("EncryptedPackage") {
            return Err(locked(origin));
        }
        return Err(not_a_table(origin, "a document"));
    };
    let mut records = Vec::new();
    let stream = file.open_stream(name).map_err(failed)?;
    stream.take(MAX_BYTES as u64).read_to_end(&mut records).map_err(failed)?;
    Ok(records)
}
