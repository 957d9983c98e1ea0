//! Dilation by a small zone, with shifts and ORs of whole words.
//!
//! A cell's own row has to be spread the widest, and rows further away less. As in Horner's rule
//! for polynomials, the spreading is shared: start with the own row, widen it by as much as the
//! next rows are narrower, add those rows, and so on outwards.
//!
//! ```text
//!   . . # . .      add the rows 2 away
//!   . # # # .      add the rows 1 away, and widen by 1
//!   # # # # #      start here, and widen by 1
//! ```

use std::ops::Range;

use super::{BitRows, add_words};

/// Rows are taken this many words at a time, so that they stay in the first-level cache.
const BLOCK: usize = 512;

#[derive(Debug, Default)]
pub(super) struct Shifts {
    /// The rows so far, between two words of zeros, and room for them once they are widened.
    sum: Vec<u64>,
    widened: Vec<u64>,
}

impl Shifts {
    #[inline(always)]
    pub(super) fn add(
        &mut self,
        source: &BitRows,
        half_widths: &[u32],
        rows: Range<usize>,
        cover: &mut [u64],
    ) {
        let block_height = BLOCK.div_ceil(source.stride());
        for top in rows.clone().step_by(block_height) {
            let bottom = rows.end.min(top + block_height);
            self.dilate(source, half_widths, top..bottom);
            let sum = &self.sum[1..self.sum.len() - 1];
            add_words(&mut cover[(top - rows.start) * source.stride()..], sum);
        }
    }

    #[inline(always)]
    fn dilate(&mut self, source: &BitRows, half_widths: &[u32], rows: Range<usize>) {
        let (height, stride) = (source.size().height, source.stride());
        for words in [&mut self.sum, &mut self.widened] {
            words.clear();
            words.resize(rows.len() * stride + 2, 0);
        }
        for (away, &half_width) in half_widths.iter().enumerate() {
            let above = rows.start.saturating_sub(away)..rows.end.saturating_sub(away);
            let below = height.min(rows.start + away)..height.min(rows.end + away);
            let off_the_top = rows.len() - above.len();
            add_words(&mut self.sum[1 + off_the_top * stride..], source.rows(above));
            add_words(&mut self.sum[1..], source.rows(below));
            self.widen(half_width - half_widths.get(away + 1).unwrap_or(&0));
        }
    }

    /// Spreads every cell `columns` to each side, in steps that double.
    #[inline(always)]
    fn widen(&mut self, columns: u32) {
        let mut done = 0;
        while done < columns {
            let step = (done + 1).min(columns - done);
            let around = self.sum.iter().zip(&self.sum[1..]).zip(&self.sum[2..]);
            for (word, ((before, own), after)) in self.widened[1..].iter_mut().zip(around) {
                let carried = before >> (64 - step) | after << (64 - step);
                *word = own | own << step | own >> step | carried;
            }
            std::mem::swap(&mut self.sum, &mut self.widened);
            done += step;
        }
    }
}
