//! Marking for any radii and zones.
//!
//! The mines of each radius are packed into rows of bits, and the bits are dilated by their zone.
//! The result is written out as text again, or taken as it is by a field that is held whole.

use std::io::{self, Write};

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64};
use grid_core::Size;

use super::{BATCH, DANGEROUS, Output, SAFE};
use crate::dilation::{BitRows, Dilator, REACHES_PER_BAND};
use crate::marks::OPEN;
use crate::{Mines, Zone};

/// The bytes that stand for one word of bits. A row's last block runs on into whatever follows.
const BLOCK: usize = 64;

pub(super) struct General {
    level: Level,
    zone: Zone,
    /// One for each radius, and then one for each symbol that those would not write.
    layers: Vec<Layer>,
    /// The largest radius.
    reach: usize,
    width: usize,
    /// The layers hold so many rows, of which the first `marked_rows` have been written.
    packed_rows: usize,
    marked_rows: usize,
    dilator: Dilator,
    dangerous: BitRows,
    marked: Vec<u8>,
}

/// The cells that hold any of `symbols`. They are written as the first, unless a later layer has
/// them too.
struct Layer {
    radius: u32,
    symbols: Vec<u8>,
    mines: BitRows,
}

impl General {
    pub(super) fn new(kinds: &Mines, level: Level) -> Self {
        let layer = |(radius, symbols)| Layer { radius, symbols, mines: BitRows::default() };
        let mut layers: Vec<_> = kinds.symbols_by_radius().into_iter().map(layer).collect();
        for symbol in kinds.kinds().map(|(symbol, _)| symbol as u8) {
            if layers.iter().all(|layer| layer.symbols[0] != symbol) {
                layers.push(layer((0, vec![symbol])));
            }
        }
        Self {
            level,
            zone: kinds.zone(),
            layers,
            reach: kinds.largest_radius(),
            width: 0,
            packed_rows: 0,
            marked_rows: 0,
            dilator: Dilator::new(level),
            dangerous: BitRows::default(),
            marked: Vec::new(),
        }
    }

    pub(super) fn start(&mut self, width: usize) {
        (self.width, self.packed_rows, self.marked_rows) = (width, 0, 0);
        self.layers.iter_mut().for_each(|layer| layer.mines.reset(Size::new(0, width)));
    }

    /// Takes the `lines`, and writes the rows whose marks are final, which is all of them if the
    /// field `is_complete`.
    pub(super) fn write(
        &mut self,
        lines: &mut Vec<u8>,
        is_complete: bool,
        output: &mut Output<impl Write>,
    ) -> io::Result<()> {
        self.pack(lines);
        let waiting = self.packed_rows - self.marked_rows;
        let ready = if is_complete { waiting } else { waiting.saturating_sub(self.reach) };
        if !is_complete && ready / REACHES_PER_BAND < self.reach {
            return Ok(());
        }
        self.dilate(ready);
        match output {
            Output::Text(text) => self.write_rows(text)?,
            Output::Bits { marks, marked } => {
                for row in 0..ready {
                    marks.endanger(**marked, self.width, self.dangerous.row(row));
                    **marked += self.width + 1;
                }
            }
        }
        self.marked_rows += ready;
        self.forget();
        Ok(())
    }

    /// Moves `lines` into the layers.
    fn pack(&mut self, lines: &mut Vec<u8>) {
        let stride = self.width + 1;
        let new_rows = self.packed_rows..self.packed_rows + lines.len() / stride;
        lines.extend([OPEN; BLOCK]);
        for Layer { symbols, mines, .. } in &mut self.layers {
            mines.set_height(new_rows.end);
            dispatch!(self.level, simd => for row in new_rows.clone() {
                let line = &lines[(row - new_rows.start) * stride..];
                pack_row(simd, line, symbols, mines.row_mut(row));
                mines.trim(row);
            });
        }
        lines.clear();
        self.packed_rows = new_rows.end;
    }

    /// Finds the dangerous cells of the next `count` rows.
    fn dilate(&mut self, count: usize) {
        let rows = self.marked_rows..self.marked_rows + count;
        self.dangerous.reset(Size::new(count, self.width));
        for Layer { radius, mines, .. } in self.layers.iter().filter(|layer| layer.radius > 0) {
            self.dilator.add(mines, self.zone, *radius, rows.clone(), &mut self.dangerous);
        }
    }

    /// Drops the rows whose mines reach no further.
    fn forget(&mut self) {
        let stale = self.marked_rows.saturating_sub(self.reach);
        self.layers.iter_mut().for_each(|layer| layer.mines.drop_top(stale));
        self.marked_rows -= stale;
        self.packed_rows -= stale;
    }

    fn write_rows(&mut self, output: &mut impl Write) -> io::Result<()> {
        let Self { level, layers, width, marked_rows, dangerous, marked, .. } = self;
        let (height, stride) = (dangerous.size().height, *width + 1);
        let batch_height = BATCH.div_ceil(stride);
        for top in (0..height).step_by(batch_height) {
            let count = batch_height.min(height - top);
            marked.resize(marked.len().max(count * stride + BLOCK), 0);
            dispatch!(*level, simd => for row in top..top + count {
                let line = &mut marked[(row - top) * stride..];
                let blocks = &mut line.as_chunks_mut().0[..width.div_ceil(BLOCK)];
                write_ground(simd, dangerous.row(row), blocks);
                for Layer { symbols, mines, .. } in layers.iter() {
                    write_symbol(simd, symbols[0], mines.row(*marked_rows + row), blocks);
                }
                line[*width] = b'\n';
            });
            output.write_all(&marked[..count * stride])?;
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

/// Fills `blocks` with the marks of open ground, as the bits of `dangerous` say.
#[inline(always)]
fn write_ground<S: Simd>(simd: S, dangerous: &[u64], blocks: &mut [[u8; BLOCK]]) {
    for (&bits, block) in dangerous.iter().zip(blocks) {
        mask8x64::from_bitmask(simd, bits)
            .select(u8x64::splat(simd, DANGEROUS), u8x64::splat(simd, SAFE))
            .store_slice(block);
    }
}

/// Writes `symbol` on the cells of `blocks` that have a bit in `mines`.
#[inline(always)]
fn write_symbol<S: Simd>(simd: S, symbol: u8, mines: &[u64], blocks: &mut [[u8; BLOCK]]) {
    for (&bits, block) in mines.iter().zip(blocks) {
        mask8x64::from_bitmask(simd, bits)
            .select(u8x64::splat(simd, symbol), u8x64::from_slice(simd, block))
            .store_slice(block);
    }
}
