//! A table of counts with a column for each room in use. With more rooms than fit across a sheet,
//! it comes in parts, each with the rows that count something in its rooms.

use std::collections::{BTreeMap, BTreeSet};

use exam_planner::Room;

use crate::export::pages::seating::Entry;
use crate::export::pages::sheet::WIDTH;
use crate::export::pages::table::{CELL_GAP, COLUMN_HEADING, Cell, Column, Style, Table};
use crate::export::pages::text::tidy;
use crate::words::Words;

/// The percent of the width that the rooms of one part take together, and the least and the most
/// that one of them takes.
const ROOMS_SHARE: usize = 62;
const LEAST_SHARE: usize = 5;
const MOST_SHARE: usize = 15;

pub(super) struct Row {
    /// What the row counts.
    cells: [Cell; 2],
    /// The count in each room that has any.
    counts: BTreeMap<usize, usize>,
}

impl Row {
    pub(super) fn new<'a>(cells: [Cell; 2], entries: impl Iterator<Item = &'a Entry>) -> Self {
        let mut counts = BTreeMap::new();
        for seat in entries.filter_map(|entry| entry.seat) {
            *counts.entry(seat.room).or_default() += 1;
        }
        Self { cells, counts }
    }
}

/// The parts of the table, for sheets with one column. `leading` heads the cells of the rows.
pub(super) fn tables(
    words: &Words,
    caption: &str,
    rooms: &[Room],
    leading: &[Column; 2],
    rows: &[Row],
) -> Vec<Table> {
    let parts = parts(rooms, rows.iter().flat_map(|row| row.counts.keys().copied()).collect());
    let table = |(part, number): (&Vec<(usize, Column)>, usize)| {
        let mut columns = leading.to_vec();
        columns.push(Column::new(words.get("all-rooms"), Style::Strong, 8));
        columns.extend(part.iter().map(|(_, column)| column.clone()));
        let is_here = |row: &&Row| part.iter().any(|(room, _)| row.counts.contains_key(room));
        let cells = |row: &Row| {
            let mut cells = row.cells.to_vec();
            cells.push(Cell::new(row.counts.values().sum::<usize>()));
            let counts = part.iter().map(|(room, _)| row.counts.get(room));
            cells.extend(counts.map(|count| count.map(Cell::new).unwrap_or_default()));
            cells
        };
        let table = Table::of(columns, rows.iter().filter(is_here).map(cells).collect());
        match parts.len() {
            1 => table.captioned(caption),
            count => table.captioned(
                words
                    .fill("caption-part")
                    .with("caption", caption)
                    .with("part", number)
                    .with("parts", count),
            ),
        }
    };
    parts.iter().zip(1..).map(table).collect()
}

/// The rooms of each part, and their columns.
fn parts(rooms: &[Room], in_use: BTreeSet<usize>) -> Vec<Vec<(usize, Column)>> {
    let (mut parts, mut part, mut used) = (Vec::new(), Vec::new(), 0);
    for room in in_use {
        let name = tidy(&rooms[room].name);
        // A name takes up to about two lines, and keeps its words whole.
        let width = COLUMN_HEADING.longest_word(&name).max(COLUMN_HEADING.width(&name) / 2.0);
        let share = (100.0 * (width + 1.5 * CELL_GAP) / WIDTH).ceil() as usize;
        let share = share.clamp(LEAST_SHARE, MOST_SHARE);
        if used + share > ROOMS_SHARE {
            parts.push(std::mem::take(&mut part));
            used = 0;
        }
        part.push((room, Column::counts(name, share)));
        used += share;
    }
    parts.push(part);
    parts
}
