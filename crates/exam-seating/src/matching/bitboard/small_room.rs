//! A room in 128 bits, which is read and counted with no allocation.

use fearless_simd::Simd;
use grid_core::Size;
use grid_core::text::Rows;

use super::{bits_per_colour, stride};
use crate::room::Room;

/// A room that has each colour in one word. The default has no rows yet.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SmallRoom {
    /// Each row starts on an even bit, so the even bits are one colour and the odd bits the other.
    pub(super) seats: u128,
    pub(super) size: Size,
}

impl SmallRoom {
    /// The same as `room`, if that is small.
    pub(crate) fn of(room: &Room) -> Option<Self> {
        let (size, row_bits) = (room.size(), row_bits(room.size())?);
        let placed = |row| u128::from(room.seats().row_words(row)[0]) << (row * row_bits);
        Some(Self { seats: (0..size.height).map(placed).sum(), size })
    }

    /// The room with `rows` added, in which `.` is a seat, if it is still small.
    #[inline(always)]
    pub(crate) fn with_rows(self, simd: impl Simd, rows: Rows) -> Option<Self> {
        let size = Size::new(self.size.height + rows.size().height, rows.size().width);
        let (mut seats, row_bits) = (self.seats, row_bits(size)?);
        for row in 0..rows.size().height {
            seats |=
                u128::from(rows.bits(simd, row, b'.')) << ((self.size.height + row) * row_bits);
        }
        Some(Self { seats, size })
    }

    #[inline]
    pub(crate) fn size(&self) -> Size {
        self.size
    }
}

/// How far apart the rows of a room of this size are, if it is small.
#[inline]
fn row_bits(size: Size) -> Option<usize> {
    (bits_per_colour(size)? <= 64).then(|| 2 * stride(size.width))
}
