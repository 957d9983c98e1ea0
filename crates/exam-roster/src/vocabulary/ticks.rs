//! Columns of yes and no on the lists that people make by hand.

use super::{WordList, truth};

pub(crate) static HEADS_PRESENCE: WordList =
    WordList::new("present|attended|attendance|anwesend|Anwesenheit|출석|출석 여부|출결|응시 여부");

const CIRCLES: [&str; 5] = ["O", "o", "○", "◯", "〇"];
const CROSSES: [&str; 3] = ["X", "x", "×"];

/// How one column is ticked. In Korea and Japan a circle is yes and a cross is no, whereas elsewhere
/// a cross is a tick.
#[derive(Clone, Copy)]
pub(crate) struct Ticks {
    has_circles: bool,
}

impl Ticks {
    pub(crate) fn of<'a>(mut cells: impl Iterator<Item = &'a str>) -> Self {
        Self { has_circles: cells.any(|cell| CIRCLES.contains(&cell)) }
    }

    pub(crate) fn truth(self, cell: &str) -> Option<bool> {
        match cell {
            _ if CIRCLES.contains(&cell) => Some(true),
            _ if CROSSES.contains(&cell) => Some(!self.has_circles),
            "네" => Some(true),
            "아니요" => Some(false),
            _ => truth(cell),
        }
    }

    /// Whether a student came. A cross with no circle beside it may well mark those who did not.
    pub(crate) fn presence(self, cell: &str) -> Option<bool> {
        static PRESENT: WordList =
            WordList::new("present|here|late|anwesend|verspätet|출석|응시|지각");
        static ABSENT: WordList = WordList::new("absent|abwesend|fehlt|결석|결시|미응시");
        match cell {
            _ if cell == "-" || (CROSSES.contains(&cell) && !self.has_circles) => None,
            _ if PRESENT.has(cell) => Some(true),
            _ if ABSENT.has(cell) => Some(false),
            _ => self.truth(cell),
        }
    }
}
