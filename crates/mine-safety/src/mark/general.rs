//! Marking for any radii and zones.
//!
//! The mines of each radius are packed into rows of bits, the bits are dilated by their zone, and
//! the result is unpacked onto the text, or taken as it is by a field that is held whole.

use std::io::{self, Write};

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64};
use grid_core::Size;

use super::{BATCH, DANGEROUS, Output, SAFE, Window};
use crate::dilation::{BitRows, Dilator, MOST_SHIFTED};
use crate::{Mines, Zone};

/// The bytes that stand for one word of bits. A row's last block runs on into whatever follows.
const BLOCK: usize = 64;

pub(super) struct General {
    level: Level,
    zone: Zone,
    groups: Vec<Group>,
    /// The largest radius.
    reach: usize,
    /// The groups hold so many rows, of which the first `marked_rows` have been written.
    packed_rows: usize,
    marked_rows: usize,
    dilator: Dilator,
    dangerous: BitRows,
    marked: Vec<u8>,
}

/// The mines of one radius.
struct Group {
    radius: u32,
    symbols: Vec<u8>,
    mines: BitRows,
}

impl General {
    pub(super) fn new(kinds: &Mines, level: Level) -> Self {
        let group = |(radius, symbols)| Group { radius, symbols, mines: BitRows::default() };
        Self {
            level,
            zone: kinds.zone(),
            groups: kinds.symbols_by_radius().into_iter().map(group).collect(),
            reach: kinds.largest_radius(),
            packed_rows: 0,
            marked_rows: 0,
            dilator: Dilator::new(level),
            dangerous: BitRows::default(),
            marked: Vec::new(),
        }
    }

    pub(super) fn start(&mut self, width: usize) {
        (self.packed_rows, self.marked_rows) = (0, 0);
        self.groups.iter_mut().for_each(|group| group.mines.reset(Size::new(0, width)));
    }

    /// Writes the rows whose marks are final, which is all of them if the field `is_complete`.
    pub(super) fn write(
        &mut self,
        window: &mut Window,
        is_complete: bool,
        output: &mut Output<impl Write>,
    ) -> io::Result<()> {
        let (stride, end) = (window.stride, window.text.len());
        let waiting = (end - window.done) / stride;
        window.text.resize(end + BLOCK, b'.');
        self.pack(&window.text[window.done..], stride, waiting);

        // A sweep has to start a radius away, which pays only for as many rows as that.
        let fewest = if self.reach > MOST_SHIFTED { self.reach } else { 1 };
        let ready = if is_complete { waiting } else { waiting.saturating_sub(self.reach) };
        if is_complete || ready >= fewest {
            self.dilate(Size::new(ready, stride - 1));
            match output {
                Output::Text(text) => self.write_rows(&window.text[window.done..], text)?,
                Output::Bits { marks, marked } => {
                    for row in 0..ready {
                        marks.endanger(**marked, stride - 1, self.dangerous.row(row));
                        **marked += stride;
                    }
                }
            }
            window.done += ready * stride;
        }
        window.text.truncate(end);
        window.forget(0);
        Ok(())
    }

    /// Adds to the groups those of the `waiting` rows in `lines` that they do not have yet.
    fn pack(&mut self, lines: &[u8], stride: usize, waiting: usize) {
        let new_rows = self.packed_rows..self.marked_rows + waiting;
        for Group { symbols, mines, .. } in &mut self.groups {
            mines.set_height(new_rows.end);
            dispatch!(self.level, simd => for row in new_rows.clone() {
                let line = &lines[(row - self.marked_rows) * stride..];
                pack_row(simd, line, symbols, mines.row_mut(row));
                mines.trim(row);
            });
        }
        self.packed_rows = new_rows.end;
    }

    /// Finds the dangerous cells of the next rows, and forgets the mines that reach no further.
    fn dilate(&mut self, size: Size) {
        let rows = self.marked_rows..self.marked_rows + size.height;
        let stale = rows.end.saturating_sub(self.reach);
        self.dangerous.reset(size);
        for Group { radius, mines, .. } in &mut self.groups {
            self.dilator.add(mines, self.zone, *radius, rows.clone(), &mut self.dangerous);
            mines.drop_top(stale);
        }
        (self.marked_rows, self.packed_rows) = (rows.end - stale, self.packed_rows - stale);
    }

    fn write_rows(&mut self, lines: &[u8], output: &mut impl Write) -> io::Result<()> {
        let Size { height, width } = self.dangerous.size();
        let (stride, batch_height) = (width + 1, BATCH.div_ceil(width + 1));
        for top in (0..height).step_by(batch_height) {
            let count = batch_height.min(height - top);
            self.marked.resize(self.marked.len().max(count * stride + BLOCK), 0);
            let Self { dangerous, marked, .. } = self;
            dispatch!(self.level, simd => for row in 0..count {
                let words = &dangerous.row(top + row)[..stride.div_ceil(BLOCK)];
                mark_row(simd, &lines[(top + row) * stride..], words, &mut marked[row * stride..]);
            });
            output.write_all(&self.marked[..count * stride])?;
        }
        Ok(())
    }
}

/// Sets a bit of `words` for each cell of `line` that is one of `symbols`.
#[inline(always)]
fn pack_row<S: Simd>(simd: S, line: &[u8], symbols: &[u8], words: &mut [u64]) {
    for &symbol in symbols {
        for (word, block) in words.iter_mut().zip(line.as_chunks::<BLOCK>().0) {
            *word |= u8x64::from_slice(simd, block).simd_eq(symbol).to_bitmask();
        }
    }
}

/// Copies `line` to `marked`, with its open ground marked as the bits of `dangerous` say.
#[inline(always)]
fn mark_row<S: Simd>(simd: S, line: &[u8], dangerous: &[u64], marked: &mut [u8]) {
    let blocks = line.as_chunks::<BLOCK>().0.iter().zip(marked.as_chunks_mut::<BLOCK>().0);
    for (&bits, (block, marked)) in dangerous.iter().zip(blocks) {
        let cells = u8x64::from_slice(simd, block);
        let marks = mask8x64::from_bitmask(simd, bits)
            .select(u8x64::splat(simd, DANGEROUS), u8x64::splat(simd, SAFE));
        cells.simd_eq(b'.').select(marks, cells).store_slice(marked);
    }
}
