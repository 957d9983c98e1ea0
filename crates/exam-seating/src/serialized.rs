//! Rooms and results under serde. A room is its rows.

use grid_core::{BitGrid, Point};
use serde::de::Error;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::room::Room;
use crate::seating::Seating;

impl Serialize for Room {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.to_string().lines())
    }
}

impl<'de> Deserialize<'de> for Room {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<String>::deserialize(deserializer)?;
        let width = rows.first().map_or(0, String::len);
        let mut seats = BitGrid::with_width(width);
        for (number, row) in (1_usize..).zip(rows) {
            if row.len() != width || !row.bytes().all(|cell| b".x".contains(&cell)) {
                let expected = "as many cells as the first, each `.` or `x`";
                return Err(D::Error::custom(format!("row {number} must have {expected}")));
            }
            seats.push_row(row.as_bytes(), b'.');
        }
        Ok(Self::new(seats))
    }
}

/// A seating cannot be read back, since nothing would vouch for its bound.
impl Serialize for Seating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let proof: Option<Vec<Vec<Point>>> =
            self.proof().map(|groups| groups.map(Iterator::collect).collect());
        let mut fields = serializer.serialize_struct("Seating", 4)?;
        fields.serialize_field("students", &self.students())?;
        fields.serialize_field("upper_bound", &self.upper_bound())?;
        fields.serialize_field("plan", &self.plan().points().collect::<Vec<_>>())?;
        fields.serialize_field("proof", &proof)?;
        fields.end()
    }
}
