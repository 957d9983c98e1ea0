//! A hall drawn in cells, each holding a label and perhaps `(tags)`.

use grid_core::Point;

use super::{Builder, Seat, doubts, split_tags};
use crate::error::{InputError, InputErrorKind as Kind, Notes};
use crate::table::{Row, Table};
use crate::wording::{listed, quoted};

pub(super) const OPENING: [char; 3] = ['(', '[', '（'];
pub(super) const CLOSING: [char; 3] = [')', ']', '）'];

type LabelTest = fn(&str) -> bool;

pub(super) fn read(table: &Table, notes: &mut Notes) -> Result<Builder, InputError> {
    let (rows, is_usual) = without_captions(table, notes);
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
            if is_usual.is_some_and(|is_usual| !is_usual(label)) {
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
    doubts::note_edges(&table.origin, rows, notes);
    Ok(builder)
}

fn is_open(cell: &str) -> bool {
    cell.rfind(OPENING) > cell.rfind(CLOSING)
}

fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

fn is_numbered(label: &str) -> bool {
    has_digit(label) && !label.contains(char::is_whitespace)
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

/// The cells of a row less their tags, and less the pieces of tags that a comma split off.
pub(super) fn labels(row: &Row) -> impl Iterator<Item = &str> {
    let cells = row.filled().filter(|(_, cell)| cell.contains(OPENING) || !cell.ends_with(CLOSING));
    cells.map(|(_, cell)| cell.split(OPENING).next().unwrap_or_default().trim())
}

/// People write a title or "FRONT" above or below the seats. Where labels are single words with
/// a digit, outer rows that are mostly something else are such captions. Where they are like
/// `A 1`, outer rows with no digit are. Also gives the test that most labels pass, if there is one.
pub(super) fn without_captions<'a>(
    table: &'a Table,
    notes: &mut Notes,
) -> (&'a [Row], Option<LabelTest>) {
    let is_typical = |label: &str| {
        has_digit(label)
            && label.contains(char::is_alphabetic)
            && label.chars().all(char::is_alphanumeric)
    };
    let count =
        |row: &Row| (labels(row).filter(|label| is_numbered(label)).count(), labels(row).count());
    let (numbered, all) =
        table.rows.iter().map(count).fold((0, 0), |sum, row| (sum.0 + row.0, sum.1 + row.1));
    let has_seats = |row: &Row| {
        let (numbered, all) = count(row);
        let first = labels(row).next().unwrap_or_default();
        // Split at spaces, the words of a title are cells too, so they prove less.
        let has_sure_sign = table.delimiter != Some(' ')
            && (labels(row).any(is_typical)
                || (!first.contains(' ') && row.cells.iter().any(|cell| cell.contains(OPENING))));
        is_numbered(first) || 2 * numbered > all || has_sure_sign
    };
    let with_digit = table.rows.iter().flat_map(labels).filter(|label| has_digit(label)).count();
    let (is_usual, has_seats): (LabelTest, &dyn Fn(&Row) -> bool) = if 2 * numbered > all {
        (is_numbered, &has_seats)
    } else if 2 * with_digit > all {
        (has_digit, &|row| labels(row).any(has_digit))
    } else {
        return (&table.rows, None);
    };
    let ends = (table.rows.iter().position(has_seats), table.rows.iter().rposition(has_seats));
    let (Some(first), Some(last)) = ends else { return (&table.rows, None) };
    note_captions(table, first, last, notes);
    (&table.rows[first..=last], Some(is_usual))
}

/// Notes the rows above `first` and below `last`.
pub(super) fn note_captions(table: &Table, first: usize, last: usize, notes: &mut Notes) {
    for row in table.rows[..first].iter().chain(&table.rows[last + 1..]) {
        let text = quoted(row.cells.join(" ").trim());
        notes.add(
            &table.origin,
            format_args!("skipped {} as a caption: {text}", table.origin.line(row.line)),
        );
    }
}
