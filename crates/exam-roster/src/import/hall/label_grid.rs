//! A hall drawn in cells, each holding a label and perhaps `(tags)`.

use std::collections::BTreeSet;

use grid_core::Point;

use super::builder::{Builder, check_seat_count, seat_in};
use super::captions::{Style, seat_rows};
use super::closing::seat_tags;
use super::labels::{
    Entry, OPENING, column_name, is_filler, is_open, is_remark, is_scenery, is_wordy, row_name,
    split_cell,
};
use super::{captions, false_labels, headings, lanes, mistaken, strays};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use crate::import::questions::Dialogue;
use crate::import::table::{Row, Table};
use crate::wording::{listed, quoted};

/// A merged cell that is this many times as long as a seat is a title or a part of the room.
const TOO_LONG_FOR_A_SEAT: usize = 3;

pub(super) fn read(table: &Table, dialogue: &mut Dialogue) -> Result<Builder, Diagnostic> {
    table.check_formulas(|_| true)?;
    let style = Style::of(table);
    let rows = &table.rows[seat_rows(table, style)];
    let mut entries = Vec::new();
    for row in rows {
        read_row(table, row, &mut entries, dialogue)?;
        // Fillers and headings are not seats, so the count is only a rough guard here.
        check_seat_count(entries.len() / 4, &table.origin)?;
    }
    false_labels::check_ellipses(table, &entries)?;
    drop_scenery(table, style, &mut entries, dialogue);
    mistaken::confirm_words(table, &mut entries, dialogue);
    strays::settle_remarks(table, style, &mut entries, dialogue);
    headings::take_off(&table.origin, &mut entries, &mut dialogue.notes);
    false_labels::check_labels(table, &entries, dialogue)?;
    mistaken::confirm_figures(table, &entries, dialogue);
    strays::settle_others(table, style, &mut entries, dialogue);

    // A line of dashes or a heading between two rows takes up no room, unlike an empty line.
    let has_seats =
        |row: &Row| entries.binary_search_by_key(&row.index, |entry| entry.row.index).is_ok();
    let rules: Vec<usize> =
        rows.iter().filter(|row| is_rule(row) && !has_seats(row)).map(|row| row.index).collect();
    let corners: Vec<Point> = entries.iter().map(Entry::corner).collect();
    let mut builder = Builder::default();
    for (entry, mut cell) in entries.into_iter().zip(lanes::places(table, &corners, dialogue)) {
        if table.layout.merged.is_empty() {
            cell.row -= rules.partition_point(|&rule| rule < entry.row.index);
        }
        builder.add(seat_in(cell, entry.label, entry.tags), table, entry.row, entry.column)?;
    }
    if let (Some(first), Some(last)) = (corners.first(), corners.last()) {
        captions::read(table, first.row..=last.row, &mut builder, dialogue);
    }
    Ok(builder)
}

fn read_row<'a>(
    table: &Table,
    row: &'a Row,
    entries: &mut Vec<Entry<'a>>,
    dialogue: &mut Dialogue,
) -> Result<(), Diagnostic> {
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
        let is_bracketed_scenery = cell.starts_with(OPENING) && is_scenery(&cell);
        let parts = if is_bracketed_scenery { Ok((&*cell, "")) } else { split_cell(&cell) };
        let (label, tags) = parts.map_err(|message| {
            let error = table.error(Kind::Malformed, row, column, message);
            error.with_hint("a seat is written as `B4` or `B4 (left, accessible)`")
        })?;
        let tags = seat_tags(tags, (table, row, column), dialogue);
        entries.push(Entry { row, column, col, label: label.into(), tags, is_settled: false });
    }
    Ok(())
}

/// Takes out `AISLE`, `-` and the like. In a room whose seats are named by words, `Window` stays.
fn drop_scenery(table: &Table, style: Style, entries: &mut Vec<Entry>, dialogue: &mut Dialogue) {
    let others: Vec<&Entry> = entries.iter().filter(|entry| !is_scenery(&entry.label)).collect();
    let has_labels = others.iter().any(|entry| !is_wordy(&entry.label));
    let usual =
        lanes::usual_size(table, &others.into_iter().map(Entry::corner).collect::<Vec<_>>());
    let is_no_seat = |entry: &mut Entry| {
        let size = table.layout.size_of(entry.corner());
        let times_usual = (size.height / usual.height).max(size.width / usual.width);
        is_filler(&entry.label)
            || heads_column(entry)
            || times_usual >= TOO_LONG_FOR_A_SEAT
            || (times_usual > 1 && !style.fits(&entry.label))
            || (has_labels && entry.tags.is_empty() && is_scenery(&entry.label))
            || (style == Style::Numbered
                && !style.fits(&entry.label)
                && (is_remark(&entry.label) || is_rule(entry.row)))
            || (style != Style::Plain && entry.label.eq_ignore_ascii_case("x"))
    };
    let dropped: Vec<Entry> = entries.extract_if(.., is_no_seat).collect();
    let texts: BTreeSet<&str> = dropped.iter().map(|entry| &*entry.label).collect();
    if !texts.is_empty() {
        let texts = listed(texts.into_iter().map(quoted), "or");
        dialogue.note(&table.origin, format_args!("there is no seat where it says {texts}"));
    }
}

/// Whether it is one of a line of headings such as `Column 1` and `Column 2`.
fn heads_column(entry: &Entry) -> bool {
    column_name(&entry.label).is_some_and(|own| {
        entry.row.filled().filter_map(|(_, cell)| column_name(cell)).any(|other| other != own)
    })
}

/// A line of dashes, or `Row B` on a line by itself.
fn is_rule(row: &Row) -> bool {
    let is_heading =
        row.filled().nth(1).is_none() && row.filled().any(|(_, cell)| row_name(cell).is_some());
    is_heading || row.filled().all(|(_, cell)| is_filler(cell) && cell.chars().count() > 2)
}
