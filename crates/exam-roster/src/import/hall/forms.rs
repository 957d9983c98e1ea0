//! Tells the forms of a room apart by content, whatever the file is called, and names the rooms
//! that it holds.
//!
//! A seat list is known by its header, and a classic grid by its `.` and `x`. What is neither is a
//! grid of labels, unless it looks like something that is no room at all.

use std::path::Path;

use exam_planner::Room;

use super::builder::{Rooms, check_seat_count};
use super::list_columns::find_header;
use super::spaced::Words;
use super::{blocks, classic, doubts, gapped, label_grid, mistaken, seat_list};
use crate::document::diagnostic::{Diagnostic, Notes, Origin};
use crate::import::table::{Content, Table, sniff_delimiter, split};
use crate::vocabulary::WordList;

/// What spreadsheets call a sheet that nobody has named, less its number.
static DEFAULT_SHEET_NAMES: WordList = WordList::new(
    "Sheet|Worksheet|Table|Tabelle|Feuil|Feuille|Hoja|Foglio|Blad|Planilha|Folha|Arkusz|Sayfa\
     |Лист|시트|シート|工作表",
);

pub(crate) fn read(
    origin: &Origin,
    content: Content,
    notes: &mut Notes,
) -> Result<Vec<Room>, Diagnostic> {
    let stem = Path::new(&origin.file).file_stem().unwrap_or_default().to_string_lossy();
    let (mut rooms, mut origins, mut seats) = (Vec::new(), Vec::new(), 0);
    let mut finish = |builders: Rooms, origin: &Origin| {
        for (name, builder) in builders {
            seats += rooms.push_mut(builder.finish(name, origin)?).seats.len();
            origins.push(origin.clone());
        }
        check_seat_count(seats, origin)
    };
    match content {
        Content::Text(text) => finish(read_text(origin, &text, &stem, notes)?, origin)?,
        Content::Sheets(sheets) => {
            for table in &sheets {
                let sheet = table.origin.sheet.as_deref().unwrap_or_default().trim();
                let is_unnamed = DEFAULT_SHEET_NAMES.has(&sheet.replace(char::is_numeric, ""));
                let name = if is_unnamed && sheets.len() == 1 { &stem } else { sheet };
                finish(read_sheet(table, name, notes)?, &table.origin)?;
            }
        }
    }
    for (room, origin) in rooms.iter().zip(&origins) {
        doubts::note_tags(room, origin, notes);
        doubts::note_text_order(room, origin, notes);
    }
    Ok(rooms)
}

fn read_text(
    origin: &Origin,
    text: &str,
    name: &str,
    notes: &mut Notes,
) -> Result<Rooms, Diagnostic> {
    let delimiter = sniff_delimiter(origin, text, |table| find_header(table).map(drop));
    let table = delimiter.map(|delimiter| split(origin, text, delimiter, usize::MAX));
    let sound_table = table.as_ref().and_then(|table| table.as_ref().ok());
    if let Some(table) = sound_table.filter(|table| find_header(table).is_some()) {
        return read_table(table, name, notes);
    }
    if classic::is_grid(text) {
        return read_marks(origin, text, sound_table, name, notes);
    }
    let unquoted = text.replace('"', "");
    match delimiter.map(char::from).zip(table) {
        Some((sign, _)) if blocks::is_mixed(&unquoted, sign) => {
            match blocks::with_tabs(origin, &unquoted, sign, notes) {
                Some(tabbed) => {
                    read_table(&split(origin, &tabbed, b'\t', usize::MAX)?, name, notes)
                }
                None => read_spaced(origin, &unquoted.replace('|', " "), name, notes),
            }
        }
        Some((_, table)) => read_table(&table?, name, notes),
        None => read_spaced(origin, text, name, notes),
    }
}

fn read_sheet(table: &Table, name: &str, notes: &mut Notes) -> Result<Rooms, Diagnostic> {
    doubts::note_hidden(table, notes);
    let text = classic::as_text(table);
    match find_header(table).is_none() && classic::is_grid(&text) {
        true => read_marks(&table.origin, &text, Some(table), name, notes),
        false => read_table(table, name, notes),
    }
}

/// A grid of `.` and `x`, which is also a `table` if it has cells.
fn read_marks(
    origin: &Origin,
    text: &str,
    table: Option<&Table>,
    name: &str,
    notes: &mut Notes,
) -> Result<Rooms, Diagnostic> {
    if let Some(room) = table.map(|table| gapped::read(table, notes)).transpose()?.flatten() {
        return Ok(vec![(name.into(), room)]);
    }
    // The reader of plain grids would refuse a margin for its empty cells.
    let without_margin = table.filter(|table| gapped::has_margin(table)).map(classic::as_text);
    classic::read(origin, without_margin.as_deref().unwrap_or(text), name, notes)
}

fn read_table(table: &Table, name: &str, notes: &mut Notes) -> Result<Rooms, Diagnostic> {
    table.note_rows_in_cells(notes);
    match list_or_nothing_else(table, name, notes)? {
        Some(rooms) => Ok(rooms),
        None => Ok(vec![(name.into(), label_grid::read(table, notes)?)]),
    }
}

fn read_spaced(
    origin: &Origin,
    text: &str,
    name: &str,
    notes: &mut Notes,
) -> Result<Rooms, Diagnostic> {
    let words = Words::new(origin, text)?;
    match list_or_nothing_else(&words.table, name, notes)? {
        Some(rooms) => Ok(rooms),
        None => Ok(vec![(name.into(), label_grid::read(&words.lined_up(notes)?, notes)?)]),
    }
}

/// The rooms of a seat list, or `None` if the table can only be a grid of labels.
fn list_or_nothing_else(
    table: &Table,
    name: &str,
    notes: &mut Notes,
) -> Result<Option<Rooms>, Diagnostic> {
    let rooms = seat_list::read(table, name, notes)?;
    if rooms.is_none() {
        mistaken::check_header(table)?;
        mistaken::check_words(table)?;
    }
    Ok(rooms)
}
