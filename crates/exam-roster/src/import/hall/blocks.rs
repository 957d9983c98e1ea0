//! Text that has spaces between some labels, and tabs or `|` between others:
//!
//! ```text
//! A1 A2 A3 | A4 A5 A6
//! B1 B2 B3 | B4 B5 B6
//! ```
//!
//! Where spaces are the usual separator, the other sign marks an aisle. Where they are the
//! exception, somebody typed a space for it.

use rustc_hash::FxHashSet;

use super::labels::{holds_several, is_numbered, without_tags, words};
use crate::document::diagnostic::{Notes, Origin};
use crate::import::table::MAX_CELLS;

/// A wider run of spaces may stand for missing seats.
const WIDEST_PADDING: usize = 2;

/// A label, and what stands between it and the label before.
struct Word<'a> {
    text: &'a str,
    signs: usize,
    spaces: usize,
}

/// Whether some piece between two signs is several labels. Labels such as `1 1` and `1 2` are not,
/// since their first words repeat.
pub(super) fn is_mixed(text: &str, sign: char) -> bool {
    let mut first_words = FxHashSet::default();
    let pieces = text.lines().flat_map(|line| line.split(sign)).take(MAX_CELLS);
    let mut several = pieces.filter_map(|piece| {
        let labels: Vec<&str> = words(piece).take(3).map(|(_, word)| without_tags(word)).collect();
        (labels.len() > 1 && holds_several(&labels.join(" "))).then(|| labels[0])
    });
    "\t|".contains(sign)
        && several.all(|first| first_words.insert(first))
        && !first_words.is_empty()
}

/// The same grid with a tab after every cell, or `None` if the rows disagree on where the aisles
/// are. How the labels line up on the screen must then decide.
pub(super) fn with_tabs(
    origin: &Origin,
    text: &str,
    sign: char,
    notes: &mut Notes,
) -> Option<String> {
    let lines: Vec<Vec<Word>> = text.lines().map(|line| split(line, sign)).collect();
    let has_seats = |line: &[Word]| {
        2 * line.iter().filter(|word| is_numbered(without_tags(word.text))).count() > line.len()
    };
    let rows = || lines.iter().filter(|line| has_seats(line));
    let gaps = || rows().flat_map(|row| &row[1..]);
    let with_signs = |signs| gaps().filter(|word| word.signs == signs).count();
    let marks_aisles = with_signs(0) > with_signs(1);
    let longest = rows().max_by_key(|row| row.len())?;
    let agrees = |row: &Vec<Word>| row.iter().zip(longest).all(|(a, b)| a.signs == b.signs);
    if gaps().any(|word| word.signs == 0 && word.spaces > WIDEST_PADDING)
        || rows().any(|row| row[0].spaces > longest[0].spaces + WIDEST_PADDING)
        || (marks_aisles && !rows().all(agrees))
    {
        return None;
    }

    let mut tabbed = String::new();
    for line in &lines {
        for (at, word) in line.iter().enumerate() {
            let tabs = match word.signs {
                _ if !has_seats(line) => 0,
                signs if at == 0 => signs,
                0 => 1,
                signs => signs.max(if marks_aisles { 2 } else { 1 }),
            };
            tabbed.extend([&"\t".repeat(tabs), " ", word.text]);
        }
        tabbed.push('\n');
    }
    let signs = if sign == '\t' { "tabs" } else { "`|`" };
    let note = match marks_aisles {
        true => format!("took the spaces to separate seats, and the {signs} for aisles"),
        false => format!("took both spaces and {signs} to separate seats"),
    };
    notes.add(origin, note);
    Some(tabbed)
}

fn split(line: &str, sign: char) -> Vec<Word<'_>> {
    let (mut all, mut signs) = (Vec::new(), 0);
    for piece in line.split(sign) {
        let mut end = 0;
        for (start, text) in words(piece) {
            all.push(Word { text, signs: std::mem::take(&mut signs), spaces: start - end });
            end = start + text.chars().count();
        }
        signs += 1;
    }
    all
}
