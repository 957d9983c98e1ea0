//! A hall is a list of labelled seats. Its three written forms differ only in how they say where
//! each seat is, so all of them end in one [`Builder`].

mod builder;
mod classic;
mod doubts;
mod forms;
mod gapped;
mod label_grid;
mod seat_list;
mod spaced;

use builder::Builder;
pub(crate) use forms::read;
use grid_core::Point;

use crate::error::Origin;

/// The most rows, and the most columns, that a hall may span.
const MAX_SPAN: usize = 1000;
/// The most seats in one file, and in all halls together.
pub(crate) const MAX_SEATS: usize = 100_000;

pub(crate) const BROKEN: &str = "broken";
pub(crate) const RESERVED: &str = "reserved";

/// Which side of a hall, as it is written, faces the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Front {
    /// The first row is the front row.
    #[default]
    Top,
    /// The last row is the front row.
    Bottom,
}

/// A named room whose seats have labels and tags.
#[derive(Clone, Debug)]
pub struct Hall {
    name: String,
    seats: Vec<Seat>,
    pub(crate) front: Front,
    pub(crate) origin: Origin,
}

impl Hall {
    /// The name, taken from the file or the sheet.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Every seat in reading order, broken and reserved ones included. There is at least one.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The seats that may be handed out.
    pub fn open_seats(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| seat.is_open())
    }

    /// The seat at a position that is known to hold one.
    pub(crate) fn seat_at(&self, position: Point) -> &Seat {
        &self.seats[self.seats.partition_point(|seat| seat.position < position)]
    }
}

/// One seat of a [`Hall`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    label: String,
    position: Point,
    tags: Vec<String>,
}

impl Seat {
    /// The label, exactly as written.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The row and column, from the first row and the first column that have a seat.
    pub fn position(&self) -> Point {
        self.position
    }

    /// The tags in lower case and sorted, both those written and those worked out.
    pub fn tags(&self) -> &[String] {
        &self.tags
    }

    pub(crate) fn has(&self, tag: &str) -> bool {
        self.tags.binary_search_by(|own| own.as_str().cmp(tag)).is_ok()
    }

    pub(crate) fn is_open(&self) -> bool {
        !self.has(BROKEN) && !self.has(RESERVED)
    }
}

/// Splits a list of tags or needs: sorted, in lower case, each once.
pub(crate) fn split_tags(text: &str) -> Vec<String> {
    use unicode_normalization::UnicodeNormalization;
    let text = text.nfkc().collect::<String>().to_lowercase();
    let words = text.split(|c: char| c.is_whitespace() || ",;()[]".contains(c));
    let mut tags: Vec<String> = words.filter(|word| !word.is_empty()).map(Into::into).collect();
    tags.sort_unstable();
    tags.dedup();
    tags
}
