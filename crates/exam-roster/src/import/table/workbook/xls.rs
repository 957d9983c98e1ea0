//! An .xls workbook of Excel 5 to 2003: a stream of records inside a compound file. calamine gives
//! the values, and [`biff`](super::biff) the rest.

use std::io::{self, Cursor, Read, Write};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions};
use cfb::CompoundFile;
use grid_core::Point;

use super::biff::{Survey, SurveyError};
use super::sheets::{Sheets, damaged, locked};
use super::value::shown;
use crate::document::diagnostic::{Diagnostic, Origin};
use crate::import::table::cells::{MAX_BYTES, MAX_CELLS, too_large};
use crate::import::table::foreign::not_a_table;

const STREAM: &str = "Workbook";

pub(super) fn read(bytes: &[u8], sheets: &mut Sheets) -> Result<(), Diagnostic> {
    let origin = sheets.origin;
    let mut records = records(origin, bytes)?;
    let survey = Survey::take(&mut records).map_err(|error| match error {
        SurveyError::Locked => locked(origin),
        SurveyError::Damaged => damaged(origin, "a record is wrong"),
    })?;
    let failed = |error: XlsError| match error {
        XlsError::CellLimitExceeded { .. } => too_large(origin, format!("{MAX_CELLS} cells")),
        other => damaged(origin, other),
    };
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS;
    let file = compound_file(&records).map_err(|error| damaged(origin, error))?;
    let mut workbook = Xls::new_with_options(file, options).map_err(failed)?;
    for (sheet, details) in workbook.sheets_metadata().to_vec().iter().zip(&survey.sheets) {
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
            sheets.put(&mut table, at, &shown(&borrowed(value), survey.format(details, at)))?;
        }
        table.layout = details.layout.clone();
        sheets.finish(table)?;
    }
    Ok(())
}

/// Word's documents and workbooks with a password are compound files too.
fn records(origin: &Origin, bytes: &[u8]) -> Result<Vec<u8>, Diagnostic> {
    let failed = |error: io::Error| damaged(origin, error);
    let mut file = CompoundFile::open(Cursor::new(bytes)).map_err(failed)?;
    let Some(name) = [STREAM, "Book"].into_iter().find(|name| file.is_stream(name)) else {
        return Err(match file.is_stream("EncryptedPackage") {
            true => locked(origin),
            false => not_a_table(origin, "a document"),
        });
    };
    let mut records = Vec::new();
    let stream = file.open_stream(name).map_err(failed)?;
    stream.take(MAX_BYTES as u64).read_to_end(&mut records).map_err(failed)?;
    Ok(records)
}

fn compound_file(records: &[u8]) -> io::Result<Cursor<Vec<u8>>> {
    let mut file = CompoundFile::create(Cursor::new(Vec::new()))?;
    let mut stream = file.create_stream(STREAM)?;
    stream.write_all(records)?;
    stream.flush()?;
    drop(stream);
    Ok(Cursor::new(file.into_inner().into_inner()))
}

fn borrowed(value: &Data) -> DataRef<'_> {
    match value {
        Data::Int(number) => DataRef::Int(*number),
        Data::Float(number) => DataRef::Float(*number),
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => {
            DataRef::SharedString(text)
        }
        Data::Bool(truth) => DataRef::Bool(*truth),
        Data::DateTime(moment) => DataRef::DateTime(*moment),
        Data::Error(error) => DataRef::Error(error.clone()),
        Data::Empty => DataRef::Empty,
    }
}
