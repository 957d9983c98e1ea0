//! A grid of labels with only spaces between them. If some gaps are wider than others, the labels
//! must line up in columns, or nobody could tell how many seats a gap leaves out.

use super::label_grid::{CLOSING, OPENING, without_captions};
use crate::error::{InputError, InputErrorKind as Kind, Notes, Origin};
use crate::table::Table;
use crate::wording::counted;

pub(super) fn split_at_spaces(
    origin: &Origin,
    text: &str,
    notes: &mut Notes,
) -> Result<Table, InputError> {
    let mut table = Table::new(origin.clone(), Some(' '));
    let mut spans: Vec<Vec<(usize, usize)>> = Vec::new();
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        let mut row_spans = Vec::new();
        for (column, (start, word)) in words(line).enumerate() {
            table.put(index, index + 1, column, word)?;
            row_spans.push((start, start + word.chars().count()));
        }
        spans.resize(table.rows.len(), row_spans);
    }
    let (rows, _) = without_captions(&table, notes);
    let skipped = table
        .rows
        .iter()
        .take_while(|row| rows.first().is_some_and(|first| row.index < first.index))
        .count();
    let spans = &spans[skipped..][..rows.len()];
    let margin = spans.iter().map(|row| row[0].0).min().unwrap_or(0);
    let neighbours = || spans.iter().flat_map(|row| row.windows(2));
    let step = neighbours().map(|pair| pair[1].0 - pair[0].0).min().unwrap_or(usize::MAX);
    let is_aligned = spans.iter().flatten().all(|(start, _)| (start - margin).is_multiple_of(step));
    // A gap that is narrower than one label and its space cannot hide a seat.
    let hides_no_seat = spans.iter().all(|row| row[0].0 - margin < step.min(3))
        && neighbours().all(|pair| pair[1].0 - pair[0].1 <= step.min(3));
    let is_padded = neighbours().any(|pair| pair[1].0 - pair[0].1 > 1)
        || spans.iter().any(|row| row[0].0 > margin);
    let columns = if is_aligned { None } else { columns_of_rectangle(spans) };
    if !is_aligned && !hides_no_seat && columns.is_none() {
        let message = "the gaps between the labels are uneven, so it is not clear which seats are in one column";
        let error = InputError::new(Kind::Ambiguous, origin, message);
        return Err(error.with_hint(
            "separate the cells with tabs or commas, and leave a cell empty for an aisle",
        ));
    }
    if let Some(empty @ 1..) = columns.as_ref().and_then(|all| Some(all.last()? + 1 - all.len())) {
        let empty = counted(empty, "empty column");
        notes.add(origin, format_args!("took the wide gaps between labels for {empty}"));
    }
    let mut placed = Table::new(origin.clone(), Some(' '));
    for (row, spans) in rows.iter().zip(spans) {
        for ((column, cell), (start, _)) in row.filled().zip(spans) {
            let column = match &columns {
                Some(columns) => columns[column],
                None if is_aligned && is_padded => (start - margin) / step,
                None => column,
            };
            placed.put(row.index, row.line, column, cell)?;
        }
    }
    Ok(placed)
}

/// The column of each row's nth label, if all rows have as many and agree on where the aisles are.
fn columns_of_rectangle(spans: &[Vec<(usize, usize)>]) -> Option<Vec<usize>> {
    /// One space more is padding; this many are meant.
    const AISLE: usize = 2;
    let width = spans.first()?.len();
    if spans.iter().any(|row| row.len() != width) {
        return None;
    }
    let gaps = |at: usize| spans.iter().map(move |row| row[at].0 - row[at - 1].1);
    let usual = (1..width).flat_map(gaps).min().unwrap_or(0);
    let mut columns = vec![0];
    for at in 1..width {
        let narrowest = gaps(at).min()?;
        let is_lined_up =
            spans.iter().map(|row| row[at].0).max() < spans.iter().map(|row| row[at].1).min();
        if !is_lined_up && gaps(at).any(|gap| gap > narrowest + AISLE) {
            return None;
        }
        let pitch = usual + spans.iter().map(|row| row[at].1 - row[at].0).min()?;
        let extra = narrowest - usual;
        let empty = if extra < AISLE { 0 } else { (extra / pitch).max(1) };
        columns.push(columns[at - 1] + 1 + empty);
    }
    Some(columns)
}

/// The labels of a line, each with its tags and the number of characters before it.
fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut rest, mut passed) = (line, 0);
    std::iter::from_fn(move || {
        let text = rest.trim_start();
        let mut end =
            text.find(|c: char| c.is_whitespace() || OPENING.contains(&c)).unwrap_or(text.len());
        while text[end..].trim_start().starts_with(OPENING) {
            let closing = text[end..].match_indices(CLOSING).next();
            end = closing.map_or(text.len(), |(at, bracket)| end + at + bracket.len());
        }
        let start = passed + rest[..rest.len() - text.len()].chars().count();
        (rest, passed) = (&text[end..], start + text[..end].chars().count());
        (end > 0).then_some((start, &text[..end]))
    })
}
