//! An .xlsx workbook, read cell by cell: asking for a whole sheet would allocate the rectangle up
//! to its furthest cell.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use grid_core::Point;

use super::archive::Archive;
use super::sheets::{Sheets, damaged};
use super::value::{add_merges, point, shown};
use super::xlsx_hidden::Contents;
use crate::document::diagnostic::Diagnostic;
use crate::import::table::cells::{Table, uncalculated};

pub(super) fn read(
    bytes: &[u8],
    archive: &mut Archive,
    sheets: &mut Sheets,
) -> Result<(), Diagnostic> {
    let origin = sheets.origin;
    let failed = |error: XlsxError| damaged(origin, error);
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(failed)?;
    let contents = Contents::read(origin, archive)?;
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let Some(mut table) = sheets.start(&sheet.name, sheet.visible == SheetVisible::Visible)
        else {
            continue;
        };
        let mut reader = workbook.worksheet_cells_reader(&sheet.name).map_err(failed)?;
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(failed)? {
            let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
            let format = format.map_or("", |format| &format.format_code);
            let text = shown(&cell.get_value().clone().into(), format);
            sheets.put(&mut table, point(cell.get_position()), &text)?;
        }
        drop(reader);
        let scan = contents.scan(origin, archive, &sheet.name)?;
        table.layout = scan.layout;
        if scan.has_merges {
            let areas = workbook.merge_cells_by_sheet_name(&sheet.name).map_err(failed)?;
            add_merges(&mut table.layout, &areas);
        }
        if scan.has_formulas {
            let zeros = formulas_if_all_zero(&mut workbook, &sheet.name, &mut table)?;
            if contents.awaits_calculation {
                table.layout.uncalculated = zeros;
            }
        }
        sheets.finish(table)?;
    }
    Ok(())
}

/// A script that writes a formula cannot give its value. Some leave the cell empty, which is
/// a fault of the table. Others write a 0 for every formula, and those cells are returned.
fn formulas_if_all_zero(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    sheet: &str,
    table: &mut Table,
) -> Result<Vec<Point>, Diagnostic> {
    let Table { origin, fault, .. } = table;
    let failed = |error: XlsxError| damaged(origin, error);
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(failed)?;
    let (mut zeros, mut has_values) = (Vec::new(), false);
    while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(failed)? {
        match cell.value {
            _ if cell.formula.is_none() => {}
            DataRef::Empty => {
                _ = fault.get_or_insert_with(|| uncalculated(origin, point(cell.pos)))
            }
            DataRef::Int(0) | DataRef::Float(0.0) => zeros.push(point(cell.pos)),
            _ => has_values = true,
        }
    }
    Ok(if has_values { Vec::new() } else { zeros })
}
