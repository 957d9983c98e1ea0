//! Workbooks, read cell by cell: asking for a whole sheet would allocate the rectangle up to its
//! furthest cell. A number reads as it is shown, so `7` in the format `000` is `007`.

use std::io::{self, Cursor, Read};
use std::panic::{self, AssertUnwindSafe};

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Style, Xlsx, XlsxError};

use super::number::shown_number;
use super::{MAX_BYTES, MAX_CELLS, SAVE_AGAIN, Table, too_large};
use crate::error::{InputError, InputErrorKind as Kind, Notes, Origin};
use crate::wording::{letters, printable, quoted};

const MAX_UNPACKED_BYTES: u64 = 128 << 20;
/// Where the name starts in the header before each part of a zip file.
const NAME_IN_HEADER: usize = 30;

pub(super) fn read(
    origin: &Origin,
    bytes: &[u8],
    notes: &mut Notes,
) -> Result<Vec<Table>, InputError> {
    // The parsers are not ours, and promise nothing about damaged files.
    let read = AssertUnwindSafe(|| read_sheets(origin, bytes, notes));
    panic::catch_unwind(read).unwrap_or_else(|_| Err(damaged(origin, &"it cannot be parsed")))
}

fn read_sheets(origin: &Origin, bytes: &[u8], notes: &mut Notes) -> Result<Vec<Table>, InputError> {
    check_archive(origin, bytes)?;
    let failed = |error: XlsxError| damaged(origin, &error);
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(failed)?;
    let (mut tables, mut cells, mut text_bytes) = (Vec::new(), 0, 0);
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet {
            continue;
        }
        if sheet.visible != SheetVisible::Visible {
            notes.add(origin, format_args!("skipped the hidden sheet {}", quoted(&sheet.name)));
            continue;
        }
        let mut reader = workbook.worksheet_cells_reader(&sheet.name).map_err(failed)?;
        let mut table =
            Table::new(Origin { sheet: Some(sheet.name.clone()), ..origin.clone() }, None);
        let mut has_blanks = false;
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(failed)? {
            let (row, column) = cell.get_position();
            let text = shown(cell.get_value(), reader.styles().get(style));
            table.put(row as usize, row as usize + 1, column as usize, &text)?;
            has_blanks |= *cell.get_value() == DataRef::Empty;
            text_bytes += text.len();
            if text_bytes > MAX_BYTES {
                return Err(too_large(origin, format!("{} MB of text", MAX_BYTES >> 20)));
            }
            if cells + table.cells > MAX_CELLS {
                return Err(too_large(origin, format!("{MAX_CELLS} cells")));
            }
        }
        drop(reader);
        if has_blanks {
            check_formulas(&mut workbook, &sheet.name, &table.origin)?;
        }
        if !table.rows.is_sorted_by(|above, below| above.index < below.index) {
            return Err(damaged(origin, &"its rows are out of order"));
        }
        cells += table.cells;
        tables.extend(Some(table).filter(|table| !table.rows.is_empty()));
    }
    Ok(tables)
}

/// A script that writes a formula stores no value for it, and the cell would pass for empty.
fn check_formulas(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    sheet: &str,
    origin: &Origin,
) -> Result<(), InputError> {
    let failed = |error: XlsxError| damaged(origin, &error);
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(failed)?;
    while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(failed)? {
        if cell.formula.is_some() && cell.value == DataRef::Empty {
            let (row, column) = (u64::from(cell.pos.0) + 1, letters(cell.pos.1 as usize));
            let message = format!("the formula in cell {column}{row} has not been calculated");
            let error = InputError::new(Kind::Unreadable, origin, message);
            return Err(error.with_hint("open the file in a spreadsheet and save it"));
        }
    }
    Ok(())
}

/// Unpacks every part once, which tests its checksum and its true size.
fn check_archive(origin: &Origin, bytes: &[u8]) -> Result<(), InputError> {
    let mut archive =
        zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(origin, &error))?;
    let mut allowance = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|error| damaged(origin, &error))?;
        // No checksum covers a part's name, but the name is stored twice.
        let name = bytes.get(part.header_start() as usize + NAME_IN_HEADER..).unwrap_or_default();
        if !name.starts_with(part.name_raw()) {
            return Err(damaged(origin, &"its list of parts is wrong"));
        }
        allowance -= io::copy(&mut part.take(allowance), &mut io::sink())
            .map_err(|error| damaged(origin, &error))?;
        if allowance == 0 {
            return Err(too_large(origin, format!("{} MB unpacked", MAX_UNPACKED_BYTES >> 20)));
        }
    }
    Ok(())
}

fn damaged(origin: &Origin, cause: &dyn ToString) -> InputError {
    let message =
        format!("the file is damaged or not an .xlsx workbook ({})", printable(&cause.to_string()));
    InputError::new(Kind::Unreadable, origin, message).with_hint(SAVE_AGAIN)
}

fn shown(value: &DataRef, style: Option<&Style>) -> String {
    let format = style
        .and_then(|style| style.number_format.as_ref())
        .map_or("", |format| &format.format_code);
    match value {
        DataRef::Int(number) => shown_number(*number as f64, format),
        DataRef::Float(number) => shown_number(*number, format),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::SharedString(text) => (*text).into(),
        DataRef::Bool(truth) => if *truth { "TRUE" } else { "FALSE" }.into(),
        DataRef::DateTime(moment) => shown_moment(moment),
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    }
}

fn shown_moment(moment: &ExcelDateTime) -> String {
    /// The day after 9999-12-31.
    const LAST_DAY: f64 = 2_958_466.0;
    let days = moment.as_f64();
    if !(0.0..LAST_DAY).contains(&days) {
        return days.to_string();
    }
    if moment.is_duration() || days < 1.0 {
        let seconds = (days * 86_400.0).round() as u64;
        return format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    match moment.to_ymd_hms_milli() {
        (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, second, _) => {
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
    }
}
