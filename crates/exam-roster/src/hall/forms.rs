//! Tells the three forms of a room apart by content, whatever the file is called, and names the
//! rooms that it holds.

use std::path::Path;

use super::builder::check_seat_count;
use super::{Builder, Front, Hall, classic, doubts, gapped, label_grid, seat_list, spaced};
use crate::error::{InputError, Notes, Origin};
use crate::table::{Content, DELIMITERS, Table, header_key, split};

/// What spreadsheets call a sheet that nobody has named, less its number.
const DEFAULT_SHEET_NAMES: [&str; 14] = [
    "sheet",
    "worksheet",
    "table",
    "tabelle",
    "feuil",
    "feuille",
    "hoja",
    "foglio",
    "blad",
    "planilha",
    "лист",
    "시트",
    "シート",
    "工作表",
];

pub(crate) fn read(
    origin: &Origin,
    content: Content,
    front: Front,
    notes: &mut Notes,
) -> Result<Vec<Hall>, InputError> {
    let stem = Path::new(&origin.file).file_stem().unwrap_or_default().to_string_lossy();
    let mut halls = Vec::new();
    let mut finish = |rooms: Vec<(String, Builder)>, origin: &Origin| {
        for (name, builder) in rooms {
            halls.push(builder.finish(name, origin, front)?);
        }
        check_seat_count(halls.iter().map(|hall| hall.seats.len()).sum(), origin)
    };
    match content {
        Content::Text(text) if classic::is_grid(&text) => {
            let table = delimiter(&text).and_then(|at| split(origin, &text, at, usize::MAX).ok());
            finish(read_marks(origin, &text, table.as_ref(), &stem, notes)?, origin)?
        }
        Content::Text(text) => {
            let table = match delimiter(&text) {
                Some(delimiter) => split(origin, &text, delimiter, usize::MAX)?,
                None => spaced::split_at_spaces(origin, &text, notes)?,
            };
            finish(read_table(&table, &stem, notes)?, origin)?;
        }
        Content::Sheets(sheets) => {
            for table in &sheets {
                let sheet = table.origin.sheet.as_deref().unwrap_or_default().trim();
                let is_unnamed = DEFAULT_SHEET_NAMES
                    .contains(&header_key(sheet).trim_end_matches(char::is_numeric));
                let name = if is_unnamed && sheets.len() == 1 { &stem } else { sheet };
                let text = classic::as_text(table);
                let rooms = match classic::is_grid(&text) {
                    true => read_marks(&table.origin, &text, Some(table), name, notes)?,
                    false => read_table(table, name, notes)?,
                };
                finish(rooms, &table.origin)?;
            }
        }
    }
    halls.iter().for_each(|hall| doubts::note_tags(hall, notes));
    Ok(halls)
}

/// A grid of `.` and `x`, which is also a `table` if it has cells.
fn read_marks(
    origin: &Origin,
    text: &str,
    table: Option<&Table>,
    name: &str,
    notes: &mut Notes,
) -> Result<Vec<(String, Builder)>, InputError> {
    match table.map(|table| gapped::read(table, notes)).transpose()?.flatten() {
        Some(room) => Ok(vec![(name.into(), room)]),
        None => {
            // The reader of plain grids would refuse a margin for its empty cells.
            let with_margin = table.filter(|table| gapped::has_margin(table));
            classic::read(
                origin,
                with_margin.map(classic::as_text).as_deref().unwrap_or(text),
                name,
                notes,
            )
        }
    }
}

fn read_table(
    table: &Table,
    name: &str,
    notes: &mut Notes,
) -> Result<Vec<(String, Builder)>, InputError> {
    table.note_rows_in_cells(notes);
    match seat_list::read(table, name, notes)? {
        Some(rooms) => Ok(rooms),
        None => Ok(vec![(name.into(), label_grid::read(table, notes)?)]),
    }
}

/// The delimiter that most lines hold between two things, outside quotes and brackets. One that
/// is only in a title, or only a stray tab at the end of a line, does not count.
fn delimiter(text: &str) -> Option<u8> {
    let mut lines_with = [0; DELIMITERS.len()];
    let (mut indented_lines, mut spaced_lines) = (0, 0);
    for line in text.lines() {
        let (mut is_quoted, mut depth, mut is_seen, mut words) = (false, 0usize, [false; 256], 0);
        let mut previous = b' ';
        for byte in line.trim().bytes() {
            match byte {
                b'"' => is_quoted = !is_quoted,
                b'(' | b'[' if !is_quoted => depth += 1,
                b')' | b']' if !is_quoted => depth = depth.saturating_sub(1),
                _ if is_quoted || depth > 0 => {}
                _ => {
                    is_seen[usize::from(byte)] = true;
                    words += usize::from(previous == b' ' && byte != b' ');
                }
            }
            previous = byte;
        }
        let found = DELIMITERS.map(|delimiter| is_seen[usize::from(delimiter)]);
        lines_with
            .iter_mut()
            .zip(found)
            .for_each(|(lines, is_found)| *lines += usize::from(is_found));
        indented_lines += usize::from(line.starts_with('\t') && words == 1);
        spaced_lines += usize::from(words > 2 && !found.contains(&true));
    }
    let (lines, delimiter) =
        lines_with.into_iter().zip(DELIMITERS).rev().max_by_key(|&(lines, _)| lines)?;
    match lines {
        0 if indented_lines > 0 => Some(b'\t'),
        0 if text.trim_start().starts_with('"') => Some(b','),
        0 => None,
        1 if spaced_lines > 1
            && delimiter != b'\t'
            && !text.trim_end().lines().next_back()?.contains(char::from(delimiter)) =>
        {
            None
        }
        _ => Some(delimiter),
    }
}
