//! Grids of `.` and `x`. Rows are lettered from the top and columns numbered from the left. An
//! `x` is a seat, though a broken one, so its neighbours are not on an aisle.

use exam_seating::RoomReader;
use grid_core::text::TextError;

use super::MAX_SPAN;
use super::builder::{Builder, Rooms, check_seat_count, seat_for_mark};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Location, Notes, Origin};
use crate::import::table::{Table, too_large};

/// Whether the marks outnumber the other words. A word counts as marks if most of it is, so that
/// the mistake in `..o.` is reported instead of becoming a label. Words before the first mark are
/// a title, and do not count.
pub(super) fn is_grid(text: &str) -> bool {
    let words = text
        .split(|c: char| c.is_whitespace() || ",;\"'[]".contains(c))
        .filter(|word| !word.is_empty());
    let cells = words.map(|word| {
        let cells = word.matches(['.', 'x', 'X', '#']).count();
        let is_cells =
            2 * cells > word.chars().count() && !word.contains(|c: char| c.is_ascii_digit());
        if is_cells { cells } else { 0 }
    });
    let (cells, others) = cells
        .skip_while(|&cells| cells == 0)
        .fold((0, 0), |(sum, others), cells| (sum + cells, others + usize::from(cells == 0)));
    // In `A1,A2,x` the labels passed for a title, so a mark or two after letters prove nothing.
    let last_line = text.trim_end().lines().next_back().unwrap_or_default();
    cells > others
        && (others > 0
            || cells > 2
            || !last_line.contains(|c: char| c.is_alphabetic() && !"xX".contains(c)))
}

/// A sheet as the text that a grid reader takes, with every row on its own line.
pub(super) fn as_text(table: &Table) -> String {
    let (mut text, mut lines) = (String::new(), 0);
    for row in &table.rows {
        text.extend(std::iter::repeat_n('\n', row.index - lines));
        text.push_str(&row.cells.join(" ").replace('\n', " "));
        lines = row.index;
    }
    text
}

/// One room called `name`, or several with a number after it.
pub(super) fn read(
    origin: &Origin,
    text: &str,
    name: &str,
    notes: &mut Notes,
) -> Result<Rooms, Diagnostic> {
    let text = text.replace(';', ",");
    let mut reader = RoomReader::new(text.as_bytes());
    let (mut rooms, mut seats) = (Vec::new(), 0);
    while let Some(room) = reader.next_room().map_err(|error| convert(origin, error))? {
        let size = room.size();
        if size.height.max(size.width) > MAX_SPAN {
            return Err(too_large(origin, format!("{MAX_SPAN} rows and {MAX_SPAN} columns")));
        }
        seats += size.cells();
        check_seat_count(seats, origin)?;
        let mut builder = Builder::default();
        for position in size.points() {
            builder.push(seat_for_mark(position, !room.seats().get(position)), origin)?;
        }
        rooms.push((format!("{name}-{}", rooms.len() + 1), builder));
    }
    reader.notes().iter().for_each(|note| notes.add(origin, note));
    match &mut rooms[..] {
        [] => return Err(Diagnostic::in_file(Kind::Empty, origin, "the file holds no room")),
        [(only, _)] => *only = name.into(),
        _ => {}
    }
    Ok(rooms)
}

fn convert(origin: &Origin, error: TextError) -> Diagnostic {
    let TextError::Parse(error) = error else {
        return Diagnostic::in_file(Kind::Unreadable, origin, error.to_string());
    };
    let location = Location { line: error.line, column: error.column, excerpt: error.excerpt };
    let message = format!("{}; expected {}", error.fault, error.expected);
    let converted = Diagnostic::in_file(Kind::Malformed, origin, message).at(location);
    error.hint.into_iter().fold(converted, Diagnostic::with_hint)
}
