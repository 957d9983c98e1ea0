//! Figures as SVG. An element for each cell would make a large grid hundreds of megabytes, so
//! past a point the cells become one embedded image, and only the rest stays vector.

use std::fmt;

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::figure::{Anchor, DETAILED, Figure, Spot, printable, symbol};
use crate::kind::{Colour, Kind};
use crate::layout::Page;
use crate::{Panel, Sheet, paint};

/// The most cells on a sheet that are drawn as shapes.
const MAX_VECTOR_CELLS: usize = 1 << 14;

pub(crate) fn render(page: &Page, sheet: &Sheet) -> Vec<u8> {
    let as_shapes = sheet.cells() <= MAX_VECTOR_CELLS;
    let mut figures = Vec::new();
    for figure in &page.figures {
        match *figure {
            Figure::Cells { corner, scale, panel } if as_shapes || panel.size.cells() == 0 => {
                figures.extend(shapes(panel, corner, scale as f32, &sheet.kinds));
            }
            _ => figures.push(figure.clone()),
        }
    }
    let titles: Vec<_> = sheet.panels.iter().map(|panel| panel.title.replace('\n', " ")).collect();
    let title = titles.join("; ").chars().map(printable).collect();
    let mut svg = Svg { page, figures, title, kinds: &sheet.kinds }.to_string();
    svg.push('\n');
    svg.into_bytes()
}

/// A rectangle for each run of equal cells, and the symbols on it.
fn shapes(panel: &Panel, corner: Spot, side: f32, kinds: &[Kind]) -> Vec<Figure<'static>> {
    let mut figures = Vec::new();
    for (row, cells) in panel.rows().enumerate() {
        let mut corner = corner.moved(0.0, row as f32 * side);
        for run in cells.chunk_by(PartialEq::eq) {
            let (kind, width) = (&kinds[run[0].index()], run.len() as f32 * side);
            if kind.colour != Colour::White {
                figures.push(Figure::Rect { corner, width, height: side, colour: kind.colour });
            }
            let centre = |col| corner.moved((col as f32 + 0.5) * side, side / 2.0);
            figures.extend((0..run.len()).flat_map(|col| symbol(kind, centre(col), side)));
            corner = corner.moved(width, 0.0);
        }
    }
    figures
}

#[derive(Template)]
#[template(path = "sheet.svg")]
struct Svg<'a> {
    page: &'a Page<'a>,
    figures: Vec<Figure<'a>>,
    title: String,
    kinds: &'a [Kind],
}

impl Svg<'_> {
    /// The panel's cells as a PNG in base 64. Cells without symbols need only a pixel each.
    fn image(&self, panel: &Panel, scale: &usize) -> String {
        let scale = if *scale >= DETAILED { *scale } else { 1 };
        BASE64_STANDARD.encode(paint::cells(panel, scale, self.kinds).encode())
    }
}

impl Colour {
    fn hex(&self) -> impl fmt::Display {
        let [red, green, blue] = self.rgb();
        fmt::from_fn(move |f| write!(f, "#{red:02x}{green:02x}{blue:02x}"))
    }
}

impl Anchor {
    fn keyword(&self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Middle => "middle",
            Self::End => "end",
        }
    }
}
