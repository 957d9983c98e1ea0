//! Tells the forms of a room apart by content, whatever the file is called, and names the rooms
//! that it holds.
//!
//! A seat list and a table of rooms are known by their headers, and a classic grid by its `.` and
//! `x`. What is none of them is a grid of labels, unless it looks like something that is no room at all.

use std::path::Path;

use exam_planner::Room;

use super::builder::{Rooms, check_seat_count};
use super::labels::is_wordy;
use super::spaced::Words;
use super::{
    blocks, classic, gapped, label_grid, list_columns, mistaken, room_columns, room_table,
    seat_list, strays,
};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Notes, Origin};
use crate::import::questions::Dialogue;
use crate::import::table::{Content, Row, Table, sniff_delimiter, split};
use crate::vocabulary::WordList;
use crate::wording::quoted;

/// What spreadsheets call a sheet that nobody has named, less its number.
static DEFAULT_SHEET_NAMES: WordList = WordList::new(
    "Sheet|Worksheet|Table|Tabelle|Feuil|Feuille|Hoja|Foglio|Blad|Planilha|Folha|Arkusz|Sayfa\
     |Лист|시트|シート|工作表",
);

pub(crate) fn read(
    origin: &Origin,
    content: Content,
    dialogue: &mut Dialogue,
) -> Result<Vec<Room>, Diagnostic> {
    let stem = Path::new(&origin.file).file_stem().unwrap_or_default().to_string_lossy();
    let (mut rooms, mut seats) = (Vec::new(), 0);
    let mut finish = |builders: Rooms, origin: &Origin| {
        for (name, builder) in builders {
            seats += rooms.push_mut(builder.finish(name, origin)?).seats.len();
        }
        check_seat_count(seats, origin)
    };
    match content {
        Content::Text(text) => finish(read_text(origin, &text, &stem, dialogue)?, origin)?,
        Content::Sheets(sheets) => {
            for table in sheets_of_rooms(&sheets, dialogue) {
                let sheet = table.origin.sheet.as_deref().unwrap_or_default().trim();
                let is_unnamed = DEFAULT_SHEET_NAMES.has(&sheet.replace(char::is_numeric, ""));
                let name = if is_unnamed && sheets.len() == 1 { &stem } else { sheet };
                finish(read_sheet(table, name, dialogue)?, &table.origin)?;
            }
        }
    }
    if rooms.is_empty() {
        return Err(Diagnostic::in_file(Kind::Empty, origin, "the file holds no room"));
    }
    Ok(rooms)
}

/// Beside plans, a table of rooms may only sum them up.
fn sheets_of_rooms<'a>(sheets: &'a [Table], dialogue: &mut Dialogue) -> Vec<&'a Table> {
    let mut rooms: Vec<&Table> =
        sheets.iter().filter(|table| sheets.len() == 1 || is_room(table, dialogue)).collect();
    let is_table = |table: &Table| room_columns::find_header(table).is_some();
    if !rooms.iter().all(|table| is_table(table)) {
        rooms.retain(|table| {
            let name = table.origin.sheet.as_deref().unwrap_or_default();
            let question = format!(
                "the sheet {} may sum up the others; does it hold further rooms?",
                quoted(name)
            );
            !is_table(table) || dialogue.takes(name, (table, &table.rows[0], 0), question)
        });
    }
    rooms
}

fn has_header(table: &Table) -> bool {
    list_columns::find_header(table).is_some() || room_columns::find_header(table).is_some()
}

/// Of several sheets, one may hold notes or a class list. A sheet that has nothing but lines of
/// text is passed over, and any other that does not read as a room is asked about.
fn is_room(table: &Table, dialogue: &mut Dialogue) -> bool {
    let name = table.origin.sheet.as_deref().unwrap_or_default();
    let is_text = |row: &Row| row.filled().count() == 1 && row.text().split(' ').any(is_wordy);
    let is_room = dialogue.answers.takes(name).unwrap_or_else(|| {
        if table.rows.iter().all(is_text) {
            return false;
        }
        let mut trial = Dialogue { notes: Notes::default(), ..dialogue.clone() };
        let error = read_sheet(table, name, &mut trial).err();
        let is_unlikely = |note: &Diagnostic| note.hint() == Some(mistaken::FORMS);
        // Where reading asks, an error may only follow from going on without the answer.
        let error = error.filter(|_| !trial.has_questions());
        let Some(obstacle) = error.or(trial.notes.0.into_iter().find(is_unlikely)) else {
            return true;
        };
        let cause = obstacle.message().split(';').next().unwrap_or_default();
        let question = format!("{cause}; is the sheet {} a room?", quoted(name));
        dialogue.takes(name, (table, &table.rows[0], 0), question);
        false
    });
    if !is_room {
        dialogue.note(&table.origin, "took no room from this sheet");
    }
    is_room
}

fn read_text(
    origin: &Origin,
    text: &str,
    name: &str,
    dialogue: &mut Dialogue,
) -> Result<Rooms, Diagnostic> {
    let delimiter = sniff_delimiter(origin, text, |table| has_header(table).then_some(()));
    let table = delimiter.map(|delimiter| split(origin, text, delimiter, usize::MAX));
    let sound_table = table.as_ref().and_then(|table| table.as_ref().ok());
    if let Some(table) = sound_table.filter(|table| has_header(table)) {
        return read_table(table, name, dialogue);
    }
    if classic::is_grid(text) {
        return read_marks(origin, text, sound_table, name, dialogue);
    }
    let unquoted = text.replace('"', "");
    match delimiter.map(char::from).zip(table) {
        Some((sign, _)) if blocks::is_mixed(&unquoted, sign) => {
            match blocks::with_tabs(origin, &unquoted, sign, &mut dialogue.notes) {
                Some(tabbed) => {
                    read_table(&split(origin, &tabbed, b'\t', usize::MAX)?, name, dialogue)
                }
                None => read_spaced(origin, &unquoted.replace('|', " "), name, dialogue),
            }
        }
        Some((_, table)) => read_table(&table?, name, dialogue),
        None => read_spaced(origin, text, name, dialogue),
    }
}

fn read_sheet(table: &Table, name: &str, dialogue: &mut Dialogue) -> Result<Rooms, Diagnostic> {
    table.check()?;
    let text = classic::as_text(table);
    if has_header(table) || !classic::is_grid(&text) {
        return read_table(table, name, dialogue);
    }
    let mut cells = table.rows.iter().flat_map(|row| row.filled().map(move |(at, _)| (row, at)));
    let hidden = cells.find(|&(row, at)| table.layout.hides(row.index, at));
    strays::confirm_hidden(table, hidden, dialogue);
    read_marks(&table.origin, &text, Some(table), name, dialogue)
}

/// A grid of `.` and `x`, which is also a `table` if it has cells.
fn read_marks(
    origin: &Origin,
    text: &str,
    table: Option<&Table>,
    name: &str,
    dialogue: &mut Dialogue,
) -> Result<Rooms, Diagnostic> {
    if let Some(room) = table.map(|table| gapped::read(table, dialogue)).transpose()?.flatten() {
        return Ok(vec![(name.into(), room)]);
    }
    // The reader of plain grids would refuse a margin for its empty cells.
    let without_margin = table.filter(|table| gapped::has_margin(table)).map(classic::as_text);
    classic::read(origin, without_margin.as_deref().unwrap_or(text), name, dialogue)
}

fn read_table(table: &Table, name: &str, dialogue: &mut Dialogue) -> Result<Rooms, Diagnostic> {
    dialogue.confirm_quoted_lines(table);
    match list_or_nothing_else(table, name, dialogue)? {
        Some(rooms) => Ok(rooms),
        None => Ok(vec![(name.into(), label_grid::read(table, dialogue)?)]),
    }
}

fn read_spaced(
    origin: &Origin,
    text: &str,
    name: &str,
    dialogue: &mut Dialogue,
) -> Result<Rooms, Diagnostic> {
    let words = Words::new(origin, text)?;
    match list_or_nothing_else(&words.table, name, dialogue)? {
        Some(rooms) => Ok(rooms),
        None => Ok(vec![(
            name.into(),
            label_grid::read(&words.lined_up(&mut dialogue.notes)?, dialogue)?,
        )]),
    }
}

/// The rooms of a table of them or of a seat list, or `None` if this can only be a grid of labels.
fn list_or_nothing_else(
    table: &Table,
    name: &str,
    dialogue: &mut Dialogue,
) -> Result<Option<Rooms>, Diagnostic> {
    if let Some(rooms) = room_table::read(table, name, dialogue)? {
        return Ok(Some(rooms));
    }
    let rooms = seat_list::read(table, name, dialogue)?;
    if rooms.is_none() {
        mistaken::check_header(table)?;
    }
    Ok(rooms)
}
