//! Fields and their crossings as a picture. The zones of the mines to blame get a darker colour,
//! so that a wall stands out from the field around it.

use std::collections::HashMap;

use grid_core::picture::{Colour, Format, Kind, KindId, PictureError, Sheet, Symbol};
use grid_core::{BitGrid, Point};

use crate::mark::DANGEROUS;
use crate::mines::around;
use crate::{Crossing, End, Field};

/// A title names no more mines than this.
const MINES_NAMED: usize = 4;

/// Fields side by side, with one legend. Needs the `picture` feature.
///
/// ```
/// # use mine_safety::{Field, Picture, PictureFormat};
/// let mut picture = Picture::new();
/// picture.add(1, &"....\n.*..".parse::<Field>()?, None)?;
/// assert!(picture.render(PictureFormat::Svg)?.starts_with(b"<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Picture {
    sheet: Sheet,
    /// The kinds defined so far, by their label.
    kinds: HashMap<String, KindId>,
}

impl Picture {
    /// A picture with nothing on it.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether `field` can still be added. Ask before searching it.
    pub fn admits(&self, field: &Field) -> Result<(), PictureError> {
        self.sheet.admits(field.size())
    }

    /// Adds the field of case number `case`, with the route or the mines to blame of `crossing`.
    pub fn add(
        &mut self,
        case: u64,
        field: &Field,
        crossing: Option<&Crossing>,
    ) -> Result<(), PictureError> {
        self.admits(field)?;
        let noun = if field.is_map { "obstacle" } else { "mine" };
        let mut by_mark =
            [self.define("safe", |label| Kind::cell(label, Colour::White, Symbol::None)); 256];
        by_mark[usize::from(DANGEROUS)] =
            self.define("dangerous", |label| Kind::cell(label, Colour::Sand, Symbol::None));
        let blamed_zone =
            self.define("zone to blame", |label| Kind::cell(label, Colour::Orange, Symbol::None));
        for (symbol, radius) in field.kinds().kinds() {
            // A sheet has room for every symbol twice, but not for every radius of each.
            let label = match radius {
                _ if self.kinds.len() > 128 => noun.into(),
                0 if field.is_map => format!("{noun} {symbol}"),
                _ => format!("{noun} {symbol}, radius {radius}"),
            };
            by_mark[symbol as usize] =
                self.define(&label, |label| Kind::cell(label, Colour::Black, Symbol::Char(symbol)));
        }
        let blamed =
            self.define(&format!("{noun} to blame"), |label| Kind::highlight(label, Colour::Red));
        let route = self.define("route", |label| Kind::path(label, Colour::Blue));
        let [start, goal] =
            [(End::Start, Colour::Green), (End::Goal, Colour::Blue)].map(|(end, colour)| {
                self.define(&end.to_string(), |label| {
                    Kind::badge(label, colour, Symbol::Char(end.symbol()))
                })
            });

        let zones = zones(field, crossing.map_or(&[], Crossing::culprits));
        let panel =
            self.sheet.add(title(case, field, crossing), field.size(), |cell| {
                match field.mark(cell) {
                    DANGEROUS if zones.get(cell) => blamed_zone,
                    mark => by_mark[usize::from(mark)],
                }
            })?;
        if let Some(crossing) = crossing {
            panel.overlay(blamed, crossing.culprits().iter().copied());
            panel.overlay(route, crossing.path().iter().copied());
            panel.overlay(goal, [crossing.goal]).overlay(start, [crossing.start]);
        }
        Ok(())
    }

    /// The bytes of the picture's file.
    pub fn render(&self, format: Format) -> Result<Vec<u8>, PictureError> {
        self.sheet.render(format)
    }

    fn define(&mut self, label: &str, kind: impl FnOnce(&str) -> Kind) -> KindId {
        *self.kinds.entry(label.into()).or_insert_with(|| self.sheet.define(kind(label)))
    }
}

fn title(case: u64, field: &Field, crossing: Option<&Crossing>) -> String {
    match crossing {
        Some(crossing) if crossing.is_route() => format!("Case {case}: length {crossing}"),
        Some(crossing) => format!("Case {case}: {}", crossing.summary(MINES_NAMED)),
        None => {
            let safe = field.marks.safe_count();
            format!("Case {case}: {safe} of {} cells safe", field.size().cells())
        }
    }
}

/// The cells that `mines` endanger.
fn zones(field: &Field, mines: &[Point]) -> BitGrid {
    let (size, kinds) = (field.size(), field.kinds());
    let mut zones = BitGrid::new(size);
    for &mine in mines.iter().filter(|&&mine| size.contains(mine)) {
        let Some(radius) = field.mine_at(mine).and_then(|symbol| kinds.radius(symbol)) else {
            continue;
        };
        for row in around(mine.row, radius as usize, size.height) {
            let half_width = kinds.zone().half_width(radius, row.abs_diff(mine.row)).unwrap_or(0);
            around(mine.col, half_width, size.width)
                .for_each(|col| zones.set(Point::new(row, col), true));
        }
    }
    zones
}
