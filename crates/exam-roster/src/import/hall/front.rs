//! Which side of a plan is the front, going by the captions above and below its seats.

use exam_planner::Front;

use crate::import::questions::Dialogue;
use crate::import::table::{Row, Table};
use crate::vocabulary::{BACK, FRONT, WordList};
use crate::wording::quoted;

/// The front, if the captions `above` and `below` its seats put it at the bottom.
pub(super) fn read(
    table: &Table,
    above: &[&Row],
    below: &[&Row],
    dialogue: &mut Dialogue,
) -> Option<Front> {
    let (above, below) = (|| above.iter().copied(), || below.iter().copied());
    let says = |words: &'static WordList| move |row: &&Row| names_side(table, row, words);
    let for_top = above().find(says(&FRONT)).or(below().find(says(&BACK)));
    let for_bottom = below().find(says(&FRONT)).or(above().find(says(&BACK)));
    static OFTEN_IN_FRONT: WordList = WordList::new("instructor|teacher|lecturer|Dozent|교수");
    let may_mean_front = |text: &str| mentions_front(text) || OFTEN_IN_FRONT.has(text);
    let mention = below().find(|row| for_top.is_none() && may_mean_front(&row.text()));
    let caption = for_bottom.or(mention)?;
    let is_plain = for_bottom.is_some() && for_top.is_none();
    if dialogue.has_front {
        return is_plain.then_some(Front::Bottom);
    }
    let text = caption.text();
    let question = format!("the plan says {} here; is its last row the front?", quoted(&text));
    if !is_plain && !dialogue.takes(&text, (table, caption, 0), question) {
        return None;
    }
    if !dialogue.has_questions() {
        dialogue.note(&table.origin, "the front is at the bottom, as the caption says");
    }
    Some(Front::Bottom)
}

/// Whether a text has a word for the front in it.
pub(super) fn mentions_front(text: &str) -> bool {
    FRONT.has(text) || text.split(|c: char| !c.is_alphabetic()).any(|word| FRONT.has(word))
}

/// Whether a cell of the row has nothing but such `words`, as in `Front of the room`.
fn names_side(table: &Table, row: &Row, words: &WordList) -> bool {
    static PADDING: WordList = WordList::new(
        "of|the|and|this|side|end|area|main|room|hall|class|classroom|lecture|theatre|theater\
         |white|black|green|smart|projection|projector|teacher|desk|s",
    );
    let is_side = |text: &str| {
        let own = text.split(|c: char| !c.is_alphanumeric());
        let mut own = own.filter(|word| !word.is_empty() && !PADDING.has(word)).peekable();
        words.has(text) || (own.peek().is_some() && own.all(|word| words.has(word)))
    };
    if table.delimiter == Some(' ') {
        return is_side(&row.text());
    }
    row.filled().any(|(_, cell)| is_side(cell))
}
