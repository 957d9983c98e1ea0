//! Pixels as one byte each, an index into a palette that grows as colours are mixed. Edges are
//! smoothed in only four steps, which keeps the palette, and so the file, small.

use std::ops::Range;

use grid_core::Size;
use png::{BitDepth, ColorType, Encoder, Filter};

use crate::figure::Spot;
use crate::kind::Colour;

pub(crate) struct Raster {
    size: Size,
    pixels: Vec<u8>,
    palette: Vec<[u8; 3]>,
}

impl Raster {
    /// Blank paper.
    pub(crate) fn new(size: Size) -> Self {
        Self { size, pixels: vec![0; size.cells()], palette: vec![Colour::White.rgb()] }
    }

    /// The entry for `rgb`: a new one if there is room, otherwise the nearest.
    fn entry(&mut self, rgb: [u8; 3]) -> u8 {
        if self.palette.len() < 256 && !self.palette.contains(&rgb) {
            self.palette.push(rgb);
        }
        let distance = |&entry: &usize| -> u32 {
            self.palette[entry].iter().zip(rgb).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
        };
        (0..self.palette.len()).min_by_key(distance).unwrap_or(0) as u8
    }

    /// The rows and columns of the pixels between two corners. Casts stop at 0.
    fn clip(&self, from: Spot, to: Spot) -> (Range<usize>, Range<usize>) {
        let span = |from: f32, to: f32, limit: usize| {
            (from.round() as usize).min(limit)..(to.round() as usize).min(limit)
        };
        (span(from.y, to.y, self.size.height), span(from.x, to.x, self.size.width))
    }

    pub(crate) fn fill(&mut self, corner: Spot, width: f32, height: f32, colour: Colour) {
        let entry = self.entry(colour.rgb());
        let (rows, cols) = self.clip(corner, corner.moved(width, height));
        rows.for_each(|row| self.row(row)[cols.clone()].fill(entry));
    }

    /// Paints everything within `radius` of the segment between two spots.
    pub(crate) fn stroke(&mut self, from: Spot, to: Spot, radius: f32, colour: Colour) {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        // The box around a long slanted segment is nearly all empty.
        if dx.abs().min(dy.abs()) > 64.0 {
            let middle = from.moved(dx / 2.0, dy / 2.0);
            self.stroke(from, middle, radius, colour);
            return self.stroke(middle, to, radius, colour);
        }
        let length_squared = (dx * dx + dy * dy).max(f32::EPSILON);
        let low = Spot { x: from.x.min(to.x), y: from.y.min(to.y) };
        let reach = radius + 1.0;
        let (rows, cols) =
            self.clip(low.moved(-reach, -reach), low.moved(dx.abs() + reach, dy.abs() + reach));
        for (row, col) in rows.flat_map(|row| cols.clone().map(move |col| (row, col))) {
            let (x, y) = (col as f32 + 0.5 - from.x, row as f32 + 0.5 - from.y);
            let along = ((x * dx + y * dy) / length_squared).clamp(0.0, 1.0);
            let (x, y) = (x - along * dx, y - along * dy);
            let quarters = ((radius + 0.625 - (x * x + y * y).sqrt()) * 4.0).min(4.0) as u16;
            if quarters > 0 {
                let (under, over) = (self.row(row)[col], colour.rgb());
                let under = self.palette[usize::from(under)];
                let mix =
                    |i: usize| u16::from(over[i]) * quarters + u16::from(under[i]) * (4 - quarters);
                self.row(row)[col] = self.entry([0, 1, 2].map(|i| (mix(i) / 4) as u8));
            }
        }
    }

    /// The pixels of `other`, as entries of this palette.
    pub(crate) fn adopt(&mut self, other: &Self) -> Vec<u8> {
        let entries: Vec<_> = other.palette.iter().map(|&rgb| self.entry(rgb)).collect();
        other.pixels.iter().map(|&pixel| entries[usize::from(pixel)]).collect()
    }

    pub(crate) fn row(&mut self, row: usize) -> &mut [u8] {
        &mut self.pixels[row * self.size.width..][..self.size.width]
    }

    /// The bytes of a PNG file.
    pub(crate) fn encode(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, self.size.width as u32, self.size.height as u32);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_palette(self.palette.as_flattened());
        encoder.set_filter(Filter::NoFilter);
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(&self.pixels)?;
            writer.finish()
        });
        written.expect("a raster has pixels, and memory takes every write");
        file
    }
}
