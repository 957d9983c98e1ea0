//! The number formats and hidden rows of .xls, without which calamine would read `007` as `7`.
//!
//! They take one walk over the records, whose format is known as BIFF ([MS-XLS]).
//!
//! [MS-XLS]: https://learn.microsoft.com/openspecs/office_file_formats/ms-xls/

use grid_core::Point;
use rustc_hash::FxHashMap;

use crate::import::table::layout::Layout;

const FORMULA: u16 = 0x0006;
const END: u16 = 0x000a;
const PASSWORD: u16 = 0x002f;
const COLUMNS: u16 = 0x007d;
const SHEET: u16 = 0x0085;
const SHORT_NUMBERS: u16 = 0x00bd;
const STYLE: u16 = 0x00e0;
const MERGED_CELLS: u16 = 0x00e5;
const NUMBER: u16 = 0x0203;
const ROW: u16 = 0x0208;
const SHORT_NUMBER: u16 = 0x027e;
const FORMAT: u16 = 0x041e;
const BEGIN: u16 = 0x0809;

/// The version of Excel 97, from which on text is Unicode.
const BIFF8: usize = 0x0600;

pub(super) enum RecordError {
    Locked,
    Damaged,
}

#[derive(Default)]
pub(super) struct Details {
    /// In the order in which the workbook lists them.
    pub sheets: Vec<SheetDetails>,
    /// The number of each style's format.
    styles: Vec<usize>,
    formats: FxHashMap<usize, String>,
    /// Where the records of each sheet start.
    starts: Vec<usize>,
    version: usize,
}

#[derive(Default)]
pub(super) struct SheetDetails {
    /// The hidden rows and columns.
    pub layout: Layout,
    /// The style of each number.
    styles: FxHashMap<Point, usize>,
}

impl Details {
    /// The workbook's own records come first, and then those of each sheet, each between a `BEGIN`
    /// and an `END`. A chart inside a sheet has such a pair too.
    pub(super) fn read(records: &[u8]) -> Result<Self, RecordError> {
        let (mut details, mut sheet_at) = (Self::default(), FxHashMap::default());
        let (mut at, mut start, mut depth) = (0, 0, 0usize);
        while let (Some(kind), Some(length)) = (word(records, at), word(records, at + 2)) {
            let (kind, end) = (kind as u16, at + 4 + length);
            let data = records.get(at + 4..end).ok_or(RecordError::Damaged)?;
            let outcome = match (kind, depth) {
                (PASSWORD, _) => return Err(RecordError::Locked),
                (BEGIN, _) => {
                    if depth == 0 {
                        start = at;
                    }
                    depth += 1;
                    details.version = details.version.max(word(data, 0).unwrap_or(0));
                    Some(())
                }
                (END, _) => depth.checked_sub(1).map(|outer| depth = outer),
                (_, 1) if start == 0 => details.add(kind, data),
                (_, 1) => SheetDetails::add(sheet_at.entry(start).or_default(), kind, data),
                _ => Some(()),
            };
            outcome.ok_or(RecordError::Damaged)?;
            at = end;
            if depth == 0 && details.starts.iter().all(|&start| start < at) {
                break;
            }
        }
        // A sheet that starts anywhere else has records that were not looked at.
        let sheets =
            details.starts.iter().map(|start| sheet_at.remove(start).filter(|_| depth == 0));
        details.sheets = sheets.collect::<Option<_>>().ok_or(RecordError::Damaged)?;
        Ok(details)
    }

    /// The number format of a cell, or an empty one.
    pub(super) fn format(&self, sheet: &SheetDetails, cell: Point) -> &str {
        match sheet.styles.get(&cell).and_then(|&style| self.styles.get(style)) {
            // Of the built-in formats, only this one adds digits.
            Some(2) => "0.00",
            format => format.and_then(|format| self.formats.get(format)).map_or("", String::as_str),
        }
    }

    fn add(&mut self, kind: u16, data: &[u8]) -> Option<()> {
        match kind {
            SHEET => self.starts.push(word(data, 0)? | word(data, 2)? << 16),
            STYLE => self.styles.push(word(data, 2)?),
            FORMAT => {
                let narrow = |bytes: &[u8]| bytes.iter().copied().map(char::from).collect();
                let format = if self.version < BIFF8 {
                    narrow(data.get(3..)?)
                } else if data.get(4)? & 1 == 0 {
                    narrow(&data[5..])
                } else {
                    encoding_rs::UTF_16LE.decode(&data[5..]).0.into_owned()
                };
                self.formats.insert(word(data, 0)?, format);
            }
            _ => {}
        }
        Some(())
    }
}

impl SheetDetails {
    fn add(&mut self, kind: u16, data: &[u8]) -> Option<()> {
        match kind {
            NUMBER | SHORT_NUMBER | FORMULA => {
                self.styles.insert(Point::new(word(data, 0)?, word(data, 2)?), word(data, 4)?);
            }
            SHORT_NUMBERS => {
                let (row, first) = (word(data, 0)?, word(data, 2)?);
                let count = word(data, data.len() - 2)?.checked_sub(first)? + 1;
                for index in 0..count {
                    self.styles.insert(Point::new(row, first + index), word(data, 4 + 6 * index)?);
                }
            }
            ROW if word(data, 12)? & 0x20 != 0 => {
                let row = word(data, 0)?;
                self.layout.hidden_rows.add(row..row + 1);
            }
            COLUMNS if word(data, 8)? & 1 != 0 => {
                self.layout.hidden_columns.add(word(data, 0)?..word(data, 2)? + 1);
            }
            // calamine trusts this count, and on WebAssembly its panic could not be caught.
            MERGED_CELLS if data.len() < 2 + 8 * word(data, 0)? => return None,
            _ => {}
        }
        Some(())
    }
}

/// The 16-bit number at `at`.
fn word(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?).into())
}
