//! Packs the rows from the grid reader into rooms.

use std::fmt;
use std::io::{self, Read};
use std::str::FromStr;

use fearless_simd::{Level, Simd, dispatch};
use grid_core::BitGrid;
use grid_core::text::{Alphabet, GridReader, Header, Limit, Note, TextError};

use crate::matching::bitboard::SmallRoom;
use crate::room::Room;

/// Reads rooms of up to 2^28 cells, in every form that [`grid_core::text`] accepts.
///
/// `.` is a seat and `x` or `X` a broken one. In LeetCode's array form, `#` is broken.
pub struct RoomReader<R> {
    grids: GridReader<R>,
}

impl<R: Read> RoomReader<R> {
    /// A reader of the rooms in `input`, which need not be buffered.
    pub fn new(input: R) -> Self {
        let alphabet = Alphabet::new(b".xX").with_arrays("seats", b".#xX");
        Self { grids: GridReader::new(input, alphabet, Limit::Whole) }
    }

    /// The next room, or `None` after the last.
    ///
    /// # Errors
    /// If the input cannot be read, or is not a room.
    pub fn next_room(&mut self) -> Result<Option<Room>, TextError> {
        next_room(&mut self.grids)
    }

    /// What the user should be told about the input read so far.
    pub fn notes(&self) -> Vec<Note> {
        self.grids.notes()
    }

    /// The next room, if all of it has already arrived.
    pub(crate) fn ready_room(&mut self) -> Option<Room> {
        self.grids.without_waiting(next_room).flatten()
    }

    /// Adds the rooms that have already arrived to `rooms`, up to the first that is not small.
    pub(crate) fn add_ready_small_rooms(&mut self, rooms: &mut Vec<SmallRoom>) {
        dispatch!(Level::new(), simd => {
            while let Some(room) = ready_small_room(&mut self.grids, simd) {
                rooms.push(room);
            }
        });
    }
}

impl<R> fmt::Debug for RoomReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RoomReader").finish_non_exhaustive()
    }
}

impl FromStr for Room {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let mut grids = RoomReader::new(text.as_bytes()).grids;
        let header = grids.expect_grid()?;
        let room = read_rows(&mut grids, header)?;
        grids.expect_end().map(|()| room)
    }
}

fn next_room(grids: &mut GridReader<impl Read>) -> Result<Option<Room>, TextError> {
    grids.next_grid()?.map(|header| read_rows(grids, header)).transpose()
}

#[inline(always)]
fn ready_small_room(grids: &mut GridReader<impl Read>, simd: impl Simd) -> Option<SmallRoom> {
    let clean = grids.take_clean_grid(
        simd,
        #[inline(always)]
        |rows| SmallRoom::default().with_rows(simd, rows),
    );
    clean.or_else(|| {
        grids.without_waiting(|grids| simd.vectorize(|| next_small_room(grids, simd)))?
    })
}

/// Fails on a larger room, so that the reader is put back before it.
#[inline(always)]
fn next_small_room(
    grids: &mut GridReader<impl Read>,
    simd: impl Simd,
) -> Result<Option<SmallRoom>, TextError> {
    if grids.next_grid()?.is_none() {
        return Ok(None);
    }
    let mut room = SmallRoom::default();
    while let Some(rows) = grids.next_rows()? {
        room = room.with_rows(simd, rows).ok_or(io::Error::from(io::ErrorKind::FileTooLarge))?;
    }
    Ok(Some(room))
}

fn read_rows(grids: &mut GridReader<impl Read>, header: Header) -> Result<Room, TextError> {
    let mut seats = BitGrid::with_width(header.width);
    while let Some(rows) = grids.next_rows()? {
        rows.iter().for_each(|row| seats.push_row(row, b'.'));
    }
    Ok(Room::new(seats))
}
