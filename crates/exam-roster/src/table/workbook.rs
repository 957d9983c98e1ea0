//! Workbooks, read cell by cell: asking for a whole sheet would allocate the rectangle up to its
//! furthest cell. A number reads as it is shown, so `7` in the format `000` is `007`.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Style, Xlsx, XlsxError};

use super::{MAX_BYTES, MAX_CELLS, SAVE_AGAIN, Table, too_large};
use crate::error::{InputError, InputErrorKind as Kind, Notes, Origin};
use crate::wording::{printable, quoted};

const MAX_UNPACKED_BYTES: u64 = 128 << 20;
/// Where the name starts in the header before each part of a zip file.
const NAME_IN_HEADER: usize = 30;

pub(super) fn read(
    origin: &Origin,
    bytes: &[u8],
    notes: &mut Notes,
) -> Result<Vec<Table>, InputError> {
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
        let mut table = Table::new(Origin { sheet: Some(sheet.name), ..origin.clone() }, None);
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(failed)? {
            let (row, column) = cell.get_position();
            let text = shown(cell.get_value(), reader.styles().get(style));
            table.put(row as usize, row as usize + 1, column as usize, &text)?;
            text_bytes += text.len();
            if text_bytes > MAX_BYTES {
                return Err(too_large(origin, format!("{} MB of text", MAX_BYTES >> 20)));
            }
            if cells + table.cells > MAX_CELLS {
                return Err(too_large(origin, format!("{MAX_CELLS} cells")));
            }
        }
        if !table.rows.is_sorted_by(|above, below| above.index < below.index) {
            return Err(damaged(origin, &"its rows are out of order"));
        }
        cells += table.cells;
        tables.extend(Some(table).filter(|table| !table.rows.is_empty()));
    }
    Ok(tables)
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

fn shown_number(number: f64, format: &str) -> String {
    if number.fract() != 0.0 {
        // Spreadsheets show 15 digits, which hides the last bit of 0.1 + 0.2.
        return format!("{number:.14e}").parse().unwrap_or(number).to_string();
    }
    let is_padding = number >= 0.0 && format.bytes().all(|byte| byte == b'0');
    format!("{number:0width$}", width = if is_padding { format.len().min(255) } else { 0 })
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
