//! The words of an attendance file that was made by hand.

use super::{WordList, truth};

pub(crate) static HEADS_PRESENCE: WordList =
    WordList::new("present|attended|attendance|anwesend|Anwesenheit|출석|출석 여부|출결|응시 여부");

/// Whether a cell under such a header says that the student came.
pub(crate) fn presence(cell: &str) -> Option<bool> {
    static PRESENT: WordList = WordList::new("present|here|anwesend|출석|응시|네|O");
    static ABSENT: WordList = WordList::new("absent|abwesend|fehlt|결석|결시|미응시|아니요");
    match cell {
        // An `x` is a tick in some countries and a no in others, and a dash may be either or none.
        "x" | "X" | "-" => None,
        _ if PRESENT.has(cell) => Some(true),
        _ if ABSENT.has(cell) => Some(false),
        _ => truth(cell),
    }
}
