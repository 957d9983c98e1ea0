//! A room is the set of its usable seats.

use std::str::FromStr;

use grid_core::text::TextError;
use grid_core::{BitGrid, Size};

use crate::RoomReader;

/// A rectangular room in which some cells are usable seats.
///
/// It parses from rows of `.` for a seat and `x` for none, in any form that [`RoomReader`] takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    seats: BitGrid,
}

impl Room {
    /// The room whose usable seats are `seats`.
    pub fn new(seats: BitGrid) -> Self {
        Self { seats }
    }

    /// The usable seats.
    pub fn seats(&self) -> &BitGrid {
        &self.seats
    }

    /// The rows and columns of the room.
    pub fn size(&self) -> Size {
        self.seats.size()
    }
}

impl FromStr for Room {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        RoomReader::new(text.as_bytes()).only_room()
    }
}
