//! A room is the set of its usable seats.

use grid_core::{BitGrid, Size};

/// A rectangular room in which some cells are usable seats.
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
