//! A hall drawn in cells, each holding a label and perhaps `(tags)`.

use grid_core::Point;

use super::{Builder, Seat, split_tags};
use crate::error::{InputError, InputErrorKind as Kind, Notes, Origin};
use crate::table::{Row, Table};
use crate::wording::{listed, quoted};

const OPENING: [char; 3] = ['(', '[', '（'];
const CLOSING: [char; 3] = [')', ']', '）'];

pub(super) fn read(table: &Table, notes: &mut Notes) -> Result<Builder, InputError> {
    let (rows, are_numbered) = without_captions(table, notes);
    let mut builder = Builder::default();
    let mut odd_labels = Vec::new();
    for row in rows {
        let mut cells = row.cells.iter().enumerate();
        for col in 0.. {
            let Some((column, cell)) = cells.next() else { break };
            let mut cell = cell.clone();
            // Typed without quotes, `B4 (left, accessible)` was split at its comma.
            while matches!(table.delimiter, Some(',' | ';'))
                && is_open(&cell)
                && let Some((_, rest)) = cells.next().filter(|(_, rest)| !rest.contains(OPENING))
            {
                cell = format!("{cell},{rest}");
            }
            if cell.is_empty() {
                continue;
            }
            let (label, tags) = split_cell(&cell).map_err(|message| {
                let error = table.error(Kind::Malformed, row, column, message);
                error.with_hint("a seat is written as `B4` or `B4 (left, accessible)`")
            })?;
            if are_numbered && !has_digit(label) {
                odd_labels.push(quoted(label));
            }
            let seat = Seat { label: label.into(), position: Point::new(row.index, col), tags };
            builder.add(seat, table, row, column)?;
        }
    }
    if !odd_labels.is_empty() {
        let labels = listed(odd_labels, "and");
        notes.add(&table.origin, format_args!("every filled cell is a seat, including {labels}"));
    }
    Ok(builder)
}

fn is_open(cell: &str) -> bool {
    cell.rfind(OPENING) > cell.rfind(CLOSING)
}

fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

fn split_cell(cell: &str) -> Result<(&str, Vec<String>), &'static str> {
    let (label, tags) = cell.split_at(cell.find(OPENING).unwrap_or(cell.len()));
    if label.trim().is_empty() {
        Err("these tags have no label before them")
    } else if is_open(tags) || label.contains(CLOSING) {
        Err("the brackets in this cell do not match")
    } else if !tags.is_empty() && !tags.ends_with(CLOSING) {
        Err("there is more text after the tags")
    } else {
        Ok((label.trim(), split_tags(tags)))
    }
}

/// People write a title or "FRONT" above or below the seats. Where labels are single words with
/// a digit, outer rows that are mostly something else are such captions. Also says whether the
/// labels are like that.
fn without_captions<'a>(table: &'a Table, notes: &mut Notes) -> (&'a [Row], bool) {
    let is_numbered = |cell: &str| {
        let label = cell.split(OPENING).next().unwrap_or_default().trim();
        has_digit(label) && !label.contains(char::is_whitespace)
    };
    let count = |row: &Row| {
        let cells =
            row.filled().filter(|(_, cell)| cell.contains(OPENING) || !cell.ends_with(CLOSING));
        cells.fold((0, 0), |(numbered, all), (_, cell)| {
            (numbered + usize::from(is_numbered(cell)), all + 1)
        })
    };
    let (numbered, all) =
        table.rows.iter().map(count).fold((0, 0), |sum, row| (sum.0 + row.0, sum.1 + row.1));
    let has_seats = |row: &Row| {
        let (numbered, all) = count(row);
        let starts_as_seat = row.filled().next().is_some_and(|(_, cell)| {
            is_numbered(cell)
                || cell.contains(OPENING)
                    && all == 1
                    && !cell.split(OPENING).next().unwrap_or_default().trim().contains(' ')
        });
        starts_as_seat || 2 * numbered > all
    };
    let ends = (table.rows.iter().position(has_seats), table.rows.iter().rposition(has_seats));
    let ((Some(first), Some(last)), true) = (ends, 2 * numbered > all) else {
        return (&table.rows, false);
    };
    for row in table.rows[..first].iter().chain(&table.rows[last + 1..]) {
        let text = quoted(row.cells.join(" ").trim());
        notes.add(
            &table.origin,
            format_args!("skipped {} as a caption: {text}", table.origin.line(row.line)),
        );
    }
    (&table.rows[first..=last], true)
}

/// Splits text in which only spaces separate the labels. If some gaps are wider than others, the
/// labels must line up in columns, or nobody could tell how many seats a gap leaves out.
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
    let is_rectangle = spans.iter().all(|row| row.len() == spans[0].len());
    if !is_aligned && !hides_no_seat && !is_rectangle {
        let message = "the gaps between the labels are uneven, so it is not clear which seats are in one column";
        let error = InputError::new(Kind::Ambiguous, origin, message);
        return Err(error.with_hint(
            "separate the cells with tabs or commas, and leave a cell empty for an aisle",
        ));
    }
    let mut placed = Table::new(origin.clone(), Some(' '));
    for (row, spans) in rows.iter().zip(spans) {
        for ((column, cell), (start, _)) in row.filled().zip(spans) {
            let column = if is_aligned && is_padded { (start - margin) / step } else { column };
            placed.put(row.index, row.line, column, cell)?;
        }
    }
    Ok(placed)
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
