//! Writes rooms as a seat list.

use std::io::{self, Write};

use exam_planner::{Room, Seat};
use grid_core::text::formula::guarded;

use crate::document::tags::split_tags;
use crate::export::sheet::BYTE_ORDER_MARK;
use crate::vocabulary::rooms::NUMBERED_PLACE;
use crate::wording::quoted;

/// Writes rooms as one seat list in CSV, which [`Reader::halls`](crate::Reader::halls) reads back
/// with the same names, labels, places and tags. No cell of it can run as a formula.
///
/// A room's own tags are written on each of its seats, and so is `numbered-place` if it is
/// [`spaced`](Room::spaced). Its front, rule, pitch and limit are settings of an exam, which a seat
/// list does not hold. The reader puts seats with rows and columns in reading order, and counts from
/// the first row and column in use.
///
/// ```
/// use exam_planner::{Position, Room, Seat};
///
/// let seat = Seat::at_position("A1", Position { x: 0.5, y: -1.0 }).tagged("left");
/// let rooms = [Room::new("Annex", vec![seat])];
/// let mut csv = Vec::new();
/// exam_roster::export::write_seat_list(&rooms, &mut csv)?;
/// assert_eq!(csv, "\u{feff}room,seat,x,y,tags\nAnnex,A1,0.5,-1,left\n".as_bytes());
/// assert_eq!(exam_roster::Reader::new().halls("any.csv", &csv[..])?[0], rooms[0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If `output` fails. With [`InvalidInput`](io::ErrorKind::InvalidInput), and before anything is
/// written, if a tag would be read as several, as one with a space in it would.
pub fn write_seat_list(rooms: &[Room], mut output: impl Write) -> io::Result<()> {
    let (has_cells, has_positions) =
        (rooms.iter().any(Room::has_cells), rooms.iter().any(Room::has_positions));
    let record = |names: [String; 2], cell: [String; 2], position: [String; 2], tags: String| {
        let places = [has_cells.then_some(cell), has_positions.then_some(position)];
        names.into_iter().chain(places.into_iter().flatten().flatten()).chain([tags])
    };
    let texts = |texts: [&str; 2]| texts.map(|text| guarded(text).into_owned());
    // The writer would wrap the output's errors, and hide a closed pipe.
    let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(record(
        texts(["room", "seat"]),
        texts(["row", "col"]),
        texts(["x", "y"]),
        "tags".into(),
    ))?;
    for room in rooms {
        let (has_cells, has_positions) = (room.has_cells(), room.has_positions());
        for seat in &room.seats {
            let cell = seat
                .cell
                .filter(|_| has_cells)
                .map(|cell| [cell.row, cell.col].map(|at| at.saturating_add(1).to_string()));
            let position = seat
                .position
                .filter(|_| has_positions)
                .map(|at| [at.x, at.y].map(|at| at.to_string()));
            let names = texts([&room.name, &seat.label]);
            writer.write_record(record(
                names,
                cell.unwrap_or_default(),
                position.unwrap_or_default(),
                tags(room, seat)?,
            ))?;
        }
    }
    output.write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

fn tags(room: &Room, seat: &Seat) -> io::Result<String> {
    let mut tags: Vec<&str> = seat.tags.iter().chain(&room.tags).map(String::as_str).collect();
    tags.extend(room.spaced.then_some(NUMBERED_PLACE));
    match tags.iter().find(|tag| split_tags(tag).len() != 1) {
        Some(tag) => {
            let message = format!("the tag {} is not one word", quoted(tag));
            Err(io::Error::new(io::ErrorKind::InvalidInput, message))
        }
        None => Ok(guarded(&tags.join(" ")).into_owned()),
    }
}
