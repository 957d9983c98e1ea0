//! Pictures of grids, as SVG or PNG.
//!
//! A [`Sheet`] is laid out once, as a list of plain figures, and each format only draws that
//! list. Small grids get symbols and grid lines. On large ones a cell shrinks to a pixel, while
//! text, paths and marks grow with the sheet so that they still show when all of it is in view.
//!
//! ```
//! use grid_picture::{Colour, Format, Kind, Point, Sheet, Size, Symbol};
//!
//! let mut sheet = Sheet::new();
//! let open = sheet.define(Kind::cell("open", Colour::White, Symbol::None));
//! let rock = sheet.define(Kind::cell("rock", Colour::Black, Symbol::Char('#')));
//! let walk = sheet.define(Kind::path("walk", Colour::Blue));
//! let panel = sheet.add("A walk", Size::new(2, 3), |cell| if cell.row == 0 { open } else { rock })?;
//! panel.overlay(walk, [Point::new(0, 0), Point::new(0, 2)]);
//! assert!(sheet.render(Format::Svg)?.starts_with(b"<svg"));
//! # Ok::<(), grid_picture::PictureError>(())
//! ```

mod figure;
mod kind;
mod layout;
mod paint;
mod panel;
mod raster;
mod scale_bar;
mod svg;

pub use grid_core::{Point, Size};
pub use kind::{Colour, Kind, KindId, Symbol};
pub use panel::Panel;
use scale_bar::ScaleBar;

const MAX_PANELS: usize = 256;
const MAX_SIDE: usize = 1 << 14;
const MAX_CELLS: usize = 1 << 26;

/// A picture's file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Scalable and self-contained. The cells of large grids are embedded as an image.
    Svg,
    /// Pixels. Characters outside Latin-1 are drawn as `?`.
    Png,
}

/// Titled grids side by side, with row and column numbers and one legend.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    kinds: Vec<Kind>,
    scale_bars: Vec<ScaleBar>,
    panels: Vec<Panel>,
}

impl Sheet {
    /// A sheet with nothing on it.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a kind to draw with. The legend lists, in this order, the kinds that get used.
    ///
    /// # Panics
    /// If the sheet has 256 kinds already.
    pub fn define(&mut self, kind: Kind) -> KindId {
        let id = u8::try_from(self.kinds.len()).expect("a sheet has at most 256 kinds");
        self.kinds.push(kind);
        KindId(id)
    }

    /// Adds a kind of cell for each band of a scale. The legend shows them as one bar under `label`.
    /// Each band has a colour, and a text for the place where it begins, which may be empty.
    ///
    /// # Panics
    /// If the sheet would have more than 256 kinds.
    pub fn define_scale(
        &mut self,
        label: impl Into<String>,
        bands: impl IntoIterator<Item = (Colour, String)>,
    ) -> Vec<KindId> {
        let define = |(colour, tick)| self.define(Kind::cell(tick, colour, Symbol::None));
        let bands: Vec<_> = bands.into_iter().map(define).collect();
        self.scale_bars.push(ScaleBar { label: label.into(), bands: bands.clone() });
        bands
    }

    /// Whether a grid of this size can still be added. Ask before any costly solving.
    pub fn admits(&self, size: Size) -> Result<(), PictureError> {
        self.admits_all([size])
    }

    /// Whether grids of all these sizes can still be added.
    pub fn admits_all(&self, sizes: impl IntoIterator<Item = Size>) -> Result<(), PictureError> {
        let mut cells = self.cells();
        for (before, size) in (self.panels.len()..).zip(sizes) {
            cells = cells.saturating_add(size.cells());
            if before == MAX_PANELS {
                return Err(PictureError::TooManyCases);
            } else if size.height.max(size.width) > MAX_SIDE {
                return Err(PictureError::TooLong(size));
            } else if cells > MAX_CELLS {
                return Err(PictureError::TooManyCells);
            }
        }
        Ok(())
    }

    /// Adds a grid, asking `kind_at` for each cell in reading order. A long `title` is wrapped,
    /// and `\n` starts a new line. The sheet keeps one byte a cell.
    pub fn add(
        &mut self,
        title: impl Into<String>,
        size: Size,
        kind_at: impl FnMut(Point) -> KindId,
    ) -> Result<&mut Panel, PictureError> {
        self.admits(size)?;
        Ok(self.panels.push_mut(Panel::new(title.into(), size, kind_at)))
    }

    /// The bytes of the picture's file.
    ///
    /// # Panics
    /// If a panel uses a kind that was not defined on this sheet.
    pub fn render(&self, format: Format) -> Result<Vec<u8>, PictureError> {
        let page = layout::arrange(self)?;
        Ok(match format {
            Format::Svg => svg::render(&page, self),
            Format::Png => paint::page(&page, &self.kinds).encode(),
        })
    }

    fn cells(&self) -> usize {
        self.panels.iter().map(|panel| panel.size.cells()).sum()
    }
}

/// More than a picture can sensibly show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// More than 256 grids.
    #[error("too many cases for a picture: the limit is {MAX_PANELS}")]
    TooManyCases,
    /// A grid with more than 16,384 rows or columns.
    #[error("a {0} grid is too long for a picture: the limit is {MAX_SIDE} cells a side")]
    TooLong(Size),
    /// More than 2^26 cells in all.
    #[error("too many cells for a picture: the limit is {MAX_CELLS} (8192x8192) in all")]
    TooManyCells,
    /// Grids of such different shapes that the sheet around them would be enormous.
    #[error("these cases are past the size limit of one picture: draw them one at a time")]
    TooSpreadOut,
}
