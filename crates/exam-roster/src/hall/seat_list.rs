//! A hall as a table with one seat on each row: `seat`, `row`, `col`, and perhaps `tags`. With a
//! `room` column, one list holds several halls.

use grid_core::Point;
use rustc_hash::FxHashMap;

use super::doubts::mentions_closing;
use super::{Builder, Seat, split_tags};
use crate::error::{InputError, InputErrorKind as Kind, Notes};
use crate::table::{MOST_TITLE_ROWS, Row, Table, header_key, is_total};
use crate::wording::{counted, quoted};

const REQUIRED: [&[&str]; 3] = [&["seat", "label"], &["row"], &["col", "column"]];

/// `None` if the table has no header of a seat list.
pub(super) fn read(
    table: &Table,
    name: &str,
    notes: &mut Notes,
) -> Result<Option<Vec<(String, Builder)>>, InputError> {
    let find = |header: &Row, names: &[&str]| {
        header.cells.iter().position(|cell| names.contains(&&*header_key(cell)))
    };
    let is_header = |row: &Row| {
        let numbered = row.cells.iter().filter(|cell| cell.contains(char::is_numeric)).count();
        REQUIRED.iter().filter(|names| find(row, names).is_some()).count()
            >= if numbered == 0 { 2 } else { 3 }
    };
    let Some(titles) = table.rows.iter().take(MOST_TITLE_ROWS + 1).position(is_header) else {
        return Ok(None);
    };
    let header = &table.rows[titles];
    if titles > 0 {
        notes.add(
            &table.origin,
            format_args!("skipped {} above the header", counted(titles, "title line")),
        );
    }
    let require = |names: &[&str]| {
        find(header, names).ok_or_else(|| {
            let message = format!(
                "a seat list needs the columns `seat`, `row` and `col`, and `{}` is missing",
                names[0]
            );
            table.error(Kind::Unknown, header, 0, message)
        })
    };
    let (label, down, across) =
        (require(REQUIRED[0])?, require(REQUIRED[1])?, require(REQUIRED[2])?);
    let (tags, room) = (find(header, &["tags", "tag"]), find(header, &["room"]));
    for (column, title) in header.filled() {
        let mut cells = table.rows[titles + 1..].iter().map(|row| row.cell(column));
        let is_status = header_key(title).contains("status");
        if ![Some(label), tags, room].contains(&Some(column))
            && cells.any(|cell| mentions_closing(cell) || (is_status && !cell.is_empty()))
        {
            let advice = "to close a seat, write `broken` or `reserved` under `tags`";
            notes.add(
                &table.origin,
                format_args!("the column {} is not read; {advice}", quoted(title)),
            );
        }
    }

    let mut rooms: Vec<(String, Builder)> = Vec::new();
    let mut index_of = FxHashMap::default();
    for row in table.rows[titles + 1..].iter().filter(|row| row.cells != header.cells) {
        if row.filled().next().is_some_and(|(_, cell)| is_total(cell)) {
            notes.add(
                &table.origin,
                format_args!("skipped the totals on {}", table.origin.line(row.line)),
            );
            continue;
        }
        if row.cell(label).is_empty() {
            return Err(table.error(Kind::Malformed, row, label, "this seat has no label"));
        }
        // Tags in the last column may run on past an unquoted comma.
        let tags = tags.map_or_else(String::new, |first| {
            let end = if first + 1 == header.cells.len() { row.cells.len() } else { first + 1 };
            (first..end).flat_map(|column| [row.cell(column), " "]).collect()
        });
        let position = Point::new(coordinate(table, row, down)?, coordinate(table, row, across)?);
        let name = room.map(|room| row.cell(room)).filter(|name| !name.is_empty()).unwrap_or(name);
        let index = *index_of.entry(name).or_insert_with(|| {
            rooms.push((name.into(), Builder::default()));
            rooms.len() - 1
        });
        let seat = Seat { label: row.cell(label).into(), position, tags: split_tags(&tags) };
        rooms[index].1.add(seat, table, row, label)?;
    }
    if rooms.is_empty() {
        return Err(InputError::new(Kind::Empty, &table.origin, "the room has no seats"));
    }
    Ok(Some(rooms))
}

/// A huge number saturates, and is then refused for lying past the limit.
fn coordinate(table: &Table, row: &Row, column: usize) -> Result<usize, InputError> {
    let number = row
        .cell(column)
        .parse::<f64>()
        .ok()
        .filter(|number| *number >= 1.0 && number.fract() == 0.0);
    number.map(|number| number as usize - 1).ok_or_else(|| {
        let found =
            if row.cell(column).is_empty() { "nothing".into() } else { quoted(row.cell(column)) };
        table.error(
            Kind::Malformed,
            row,
            column,
            format!("expected a whole number counted from 1, found {found}"),
        )
    })
}
