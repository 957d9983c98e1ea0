//! Figures as pixels. Each kind of cell is painted once, as a tile, and then only copied.

use std::convert::Infallible;

use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, iso_8859_1 as fonts};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{Dimensions, DrawTarget, Drawable, Pixel, Point as Dot};
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::{Baseline, Text};
use grid_core::Size;

use crate::Panel;
use crate::figure::{Anchor, Figure, Spot, stamp};
use crate::kind::{Colour, Kind};
use crate::layout::Page;
use crate::raster::Raster;

pub(crate) fn page(page: &Page, kinds: &[Kind]) -> Raster {
    paint(page.size, &page.figures, kinds)
}

/// The cells of one panel and nothing else.
pub(crate) fn cells(panel: &Panel, scale: usize, kinds: &[Kind]) -> Raster {
    let size = Size::new(panel.size.height * scale, panel.size.width * scale);
    paint(size, &[Figure::Cells { corner: Spot::new(0, 0), scale, panel }], kinds)
}

fn paint(size: Size, figures: &[Figure], kinds: &[Kind]) -> Raster {
    let mut raster = Raster::new(size);
    for figure in figures {
        match *figure {
            Figure::Rect { corner, width, height, colour } => {
                raster.fill(corner, width, height, colour)
            }
            Figure::Frame { corner, side, thickness, colour } => {
                for shift in [0.0, side - thickness] {
                    raster.fill(corner.moved(0.0, shift), side, thickness, colour);
                    raster.fill(corner.moved(shift, 0.0), thickness, side, colour);
                }
            }
            Figure::Disc { centre, radius, colour } => {
                raster.stroke(centre, centre, radius, colour)
            }
            Figure::Line { ref through, width, colour } => {
                through
                    .windows(2)
                    .for_each(|ends| raster.stroke(ends[0], ends[1], width / 2.0, colour));
            }
            Figure::Text { at, anchor, height, colour, ref text } => {
                write(&mut raster, at, anchor, height, colour, text);
            }
            Figure::Cells { corner, scale, panel } => {
                tile(&mut raster, corner, scale, panel, kinds)
            }
        }
    }
    raster
}

fn tile(raster: &mut Raster, corner: Spot, scale: usize, panel: &Panel, kinds: &[Kind]) {
    let side = scale as f32;
    let centre = Spot { x: side / 2.0, y: side / 2.0 };
    let tile_of =
        |kind| raster.adopt(&paint(Size::new(scale, scale), &stamp(kind, centre, side), &[]));
    let tiles: Vec<_> = kinds.iter().map(tile_of).collect();
    for (row, cells) in panel.rows().enumerate() {
        for line in 0..scale {
            let pixels =
                &mut raster.row(corner.y as usize + row * scale + line)[corner.x as usize..];
            for (pixels, kind) in pixels.chunks_exact_mut(scale).zip(cells) {
                pixels.copy_from_slice(&tiles[kind.index()][line * scale..][..scale]);
            }
        }
    }
}

/// Writes in the bitmap font that, enlarged by a whole factor, comes closest to `height`.
fn write(raster: &mut Raster, at: Spot, anchor: Anchor, height: usize, colour: Colour, text: &str) {
    const FONTS: [&MonoFont; 4] =
        [&fonts::FONT_5X8, &fonts::FONT_7X13, &fonts::FONT_9X18_BOLD, &fonts::FONT_10X20];
    let factor = |font: &MonoFont| height / font.character_size.height as usize;
    // The coarse font is a last resort, so it is never counted as enlarged.
    let reached = |font: &&MonoFont| match font.character_size.height as usize {
        8 => 8,
        tall => tall * factor(font),
    };
    let font = FONTS.into_iter().max_by_key(reached).unwrap_or(FONTS[0]);
    let dot = factor(font).max(1) as f32;
    let width = text.chars().count() as f32 * font.character_size.width as f32 * dot;
    let left = match anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => width / 2.0,
        Anchor::End => width,
    };
    let corner = at.moved(-left, -(font.character_size.height as f32) * dot / 2.0);
    let style = MonoTextStyle::new(font, BinaryColor::On);
    let Ok(_) = Text::with_baseline(text, Dot::zero(), style, Baseline::Top).draw(&mut Pen {
        raster,
        corner,
        dot,
        colour,
    });
}

/// Turns each dot of a font into a square of pixels.
struct Pen<'a> {
    raster: &'a mut Raster,
    corner: Spot,
    dot: f32,
    colour: Colour,
}

impl Dimensions for Pen<'_> {
    fn bounding_box(&self) -> Rectangle {
        Rectangle::with_corners(Dot::zero(), Dot::new(i16::MAX.into(), i16::MAX.into()))
    }
}

impl DrawTarget for Pen<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        dots: I,
    ) -> Result<(), Infallible> {
        for Pixel(at, _) in dots {
            let corner = self.corner.moved(at.x as f32 * self.dot, at.y as f32 * self.dot);
            self.raster.fill(corner, self.dot, self.dot, self.colour);
        }
        Ok(())
    }
}
