//! Any text can be a label or a tag, so what was probably meant otherwise is kept, with a note.

use std::collections::BTreeSet;

use super::label_grid::labels;
use super::{BROKEN, Hall, RESERVED};
use crate::error::{Notes, Origin};
use crate::table::Row;
use crate::wording::{listed, quoted};

/// Notes the edges of a label grid that look like row numbers, column numbers or a title.
pub(super) fn note_edges(origin: &Origin, rows: &[Row], notes: &mut Notes) {
    let rows: Vec<Vec<&str>> = rows.iter().map(|row| labels(row).collect()).collect();
    let [top, second, ..] = &rows[..] else { return };
    let [.., last_but_one, bottom] = &rows[..] else { return };
    let is_number = |label: &&str| label.chars().all(char::is_numeric);
    let inner = || rows.iter().flat_map(|row| row.iter().skip(1));
    let is_lettered = inner().filter(|label| !is_number(label)).count() >= inner().count() / 3
        && rows.iter().flatten().any(|label| !is_number(label));
    let mut doubtful: Vec<&str> = Vec::new();
    if is_lettered {
        let (numbers, mixed): (Vec<_>, Vec<_>) =
            rows.iter().partition(|row| row.iter().all(is_number));
        if numbers.len() <= 2 {
            let edges = [top, bottom].into_iter().filter(|row| row.iter().all(is_number));
            doubtful.extend(edges.flatten());
        }
        for end in [<[&str]>::first, <[&str]>::last] {
            let ends = mixed.iter().filter_map(|row| end(row));
            let mut middles = mixed.iter().flat_map(|row| row.iter().skip(1).rev().skip(1));
            if mixed.len() > 1 && ends.clone().all(is_number) && !middles.any(is_number) {
                doubtful.extend(ends);
            }
        }
    }
    for (edge, beside, is_top) in [(top, second, true), (bottom, last_but_one, false)] {
        if let ([lone], [_, _, ..]) = (&edge[..], &beside[..])
            && !beside.iter().any(|label| shape(label) == shape(lone) && (lone < label) == is_top)
            && lone.contains(char::is_numeric)
            && !lone.contains(' ')
            && !(is_number(lone)
                && beside
                    .iter()
                    .any(|label| label.len().abs_diff(lone.len()) < 2 && is_number(label)))
            && !doubtful.contains(lone)
        {
            doubtful.push(lone);
        }
    }
    if !doubtful.is_empty() {
        let labels = listed(doubtful.into_iter().map(quoted), "and");
        let advice = "delete what is only a title or the number of a row or column";
        notes
            .add(origin, format_args!("every filled cell is a seat, including {labels}; {advice}"));
    }
}

/// The letters before a label's number, and whether that number is a long one.
fn shape(label: &str) -> (usize, bool) {
    (
        label.chars().take_while(|c| !c.is_numeric()).count(),
        label.matches(char::is_numeric).count() > 2,
    )
}

/// Whether a text has the word `broken` or `reserved` in it.
pub(super) fn mentions_closing(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.any(|word| [BROKEN, RESERVED].iter().any(|tag| word.eq_ignore_ascii_case(tag)))
}

/// Notes tags such as `broken.` and `broken/left`, which close no seat.
pub(super) fn note_tags(hall: &Hall, notes: &mut Notes) {
    let tags = hall.open_seats().flat_map(|seat| seat.tags());
    let near: BTreeSet<&String> = tags.filter(|tag| mentions_closing(tag)).collect();
    if !near.is_empty() {
        let tags = listed(near.into_iter().map(|tag| quoted(tag)), "or");
        let advice = "write `broken` or `reserved` alone, with commas between tags";
        notes.add(&hall.origin, format_args!("seats tagged {tags} are handed out; {advice}"));
    }
}
