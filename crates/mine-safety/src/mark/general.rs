//! Marking for any radii and zones, at a cost per cell that does not depend on the radius.
//!
//! Of the equal mines in one column, the one nearest to a row covers the widest stretch of it.
//! So each column only tracks its nearest mine above and below, and a sweep in each direction
//! merges the stretches.

use std::io::{self, Write};

use super::{DANGEROUS, SAFE, Window};
use crate::{Mines, Zone};

/// Stands for "no mine": further from every row than any radius.
const FAR: i64 = i64::MAX / 2;

pub(super) struct General {
    zone: Zone,
    groups: Vec<Group>,
    /// The index in `groups` of each symbol's radius.
    group_of: [Option<u8>; 256],
    /// The next row to mark, and the number of rows whose mines have been noted.
    row: i64,
    rows_noted: i64,
    /// Per column, how many cells of the row it covers in each direction, itself included.
    reach: Vec<u32>,
    marked: Vec<u8>,
}

/// The mines of one radius.
struct Group {
    radius: u32,
    /// The reach at each distance in rows, for as many rows as have arrived, and then a 0.
    reach_at: Vec<u32>,
    /// Per column, the row of the last mine above the current row and of the first that is not.
    above: Vec<i64>,
    below: Vec<i64>,
}

impl General {
    pub(super) fn new(kinds: &Mines) -> Self {
        let (mut groups, mut group_of) = (Vec::<Group>::new(), [None; 256]);
        for (symbol, radius) in kinds.kinds().filter(|&(_, radius)| radius > 0) {
            let index =
                groups.iter().position(|group| group.radius == radius).unwrap_or_else(|| {
                    groups.push(Group { radius, reach_at: vec![0], above: vec![], below: vec![] });
                    groups.len() - 1
                });
            group_of[symbol as usize] = Some(index as u8);
        }
        let zone = kinds.zone();
        Self { zone, groups, group_of, row: 0, rows_noted: 0, reach: vec![], marked: vec![] }
    }

    pub(super) fn start(&mut self, width: usize) {
        (self.row, self.rows_noted) = (0, 0);
        self.reach.resize(width, 0);
        for group in &mut self.groups {
            group.above.splice(.., std::iter::repeat_n(-FAR, width));
            group.below.splice(.., std::iter::repeat_n(FAR, width));
        }
    }

    /// Writes the rows whose marks are final, which is all of them if the field `is_complete`.
    pub(super) fn write(
        &mut self,
        window: &mut Window,
        is_complete: bool,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let stride = window.stride;
        let noted = window.done + (self.rows_noted - self.row) as usize * stride;
        window.text[noted..].chunks(stride).for_each(|line| self.note_mines(line));
        let radius = self.groups.iter().map(|group| group.radius).max().unwrap_or(0);
        let end = self.rows_noted - if is_complete { 0 } else { i64::from(radius) };
        while self.row < end {
            self.mark_row(&window.text[window.done..], stride);
            output.write_all(&self.marked)?;
            window.done += stride;
            self.row += 1;
        }
        window.forget(0);
        Ok(())
    }

    fn note_mines(&mut self, line: &[u8]) {
        for (col, &cell) in line.iter().enumerate() {
            if let Some(index) = self.group_of[usize::from(cell)] {
                let below = &mut self.groups[usize::from(index)].below[col];
                *below = self.rows_noted.min(*below);
            }
        }
        self.rows_noted += 1;
        for group in &mut self.groups {
            let rows = group.reach_at.len() - 1;
            if rows < self.rows_noted as usize
                && let Some(half_width) = self.zone.half_width(group.radius, rows)
            {
                group.reach_at.insert(rows, (half_width as u32).saturating_add(1));
            }
        }
    }

    /// Marks the first line of `lines`, which holds every noted row from the current one on.
    fn mark_row(&mut self, lines: &[u8], stride: usize) {
        let row = self.row;
        self.reach.fill(0);
        for (index, group) in self.groups.iter_mut().enumerate() {
            let is_in_group = |&cell: &u8| self.group_of[usize::from(cell)] == Some(index as u8);
            let out_of_range = group.reach_at.len() as i64 - 1;
            let columns = self.reach.iter_mut().zip(group.above.iter_mut().zip(&mut group.below));
            for (col, (reach, (above, below))) in columns.enumerate() {
                let distance = (row - *above).min(*below - row).min(out_of_range);
                *reach = group.reach_at[distance as usize].max(*reach);
                if *below == row {
                    let next = lines[col..].iter().step_by(stride).skip(1).position(is_in_group);
                    (*above, *below) = (row, next.map_or(FAR, |rows| row + 1 + rows as i64));
                }
            }
        }

        self.marked.clear();
        self.marked.extend_from_slice(&lines[..stride]);
        let mut covered: u32 = 0;
        for (cell, &reach) in self.marked.iter_mut().zip(&self.reach) {
            covered = covered.saturating_sub(1).max(reach);
            let mark = if covered > 0 { DANGEROUS } else { SAFE };
            *cell = if *cell == b'.' { mark } else { *cell };
        }
        covered = 0;
        for (cell, &reach) in self.marked.iter_mut().zip(&self.reach).rev() {
            covered = covered.saturating_sub(1).max(reach);
            *cell += u8::from(*cell == SAFE && covered > 0) * (DANGEROUS - SAFE);
        }
    }
}
