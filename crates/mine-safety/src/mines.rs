//! The kinds of mine, and how far each endangers the ground around it.

use std::ops::Range;

use grid_core::Point;
use grid_core::text::Alphabet;

/// How the radius of a mine is measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Zone {
    /// Chebyshev distance: a diagonal step counts as one.
    #[default]
    Square,
    /// Euclidean distance.
    Round,
    /// Manhattan distance: a diagonal step counts as two.
    Diamond,
}

impl Zone {
    /// How many columns to each side a zone covers, `rows` above or below its mine.
    pub(crate) fn half_width(self, radius: u32, rows: usize) -> Option<usize> {
        let (radius, rows) = (u64::from(radius), rows as u64);
        let spare = radius.checked_sub(rows)?;
        Some(match self {
            Self::Square => radius,
            Self::Round => (spare * (radius + rows)).isqrt(),
            Self::Diamond => spare,
        } as usize)
    }
}

/// Those of `count` rows or columns that lie within `reach` of the one at `middle`.
pub(crate) fn around(middle: usize, reach: usize, count: usize) -> Range<usize> {
    middle.saturating_sub(reach)..count.min(middle.saturating_add(reach).saturating_add(1))
}

/// The kinds of mine on a field. By default `*` has radius 1 and `#` radius 2, in squares.
///
/// ```
/// # use mine_safety::{Mines, Point, Zone};
/// let mines = Mines::default().with_kind('@', 5)?.with_zone(Zone::Round);
/// assert!(mines.endangers('@', Point::new(0, 0), Point::new(3, 4)));
/// # Ok::<(), mine_safety::MineError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mines {
    kinds: Vec<(u8, u32)>,
    zone: Zone,
}

impl Default for Mines {
    fn default() -> Self {
        Self { kinds: vec![(b'*', 1), (b'#', 2)], zone: Zone::Square }
    }
}

impl Mines {
    /// Adds a kind of mine, or changes its radius. With radius 0 it blocks only its own cell.
    pub fn with_kind(mut self, symbol: char, radius: u32) -> Result<Self, MineError> {
        if symbol == '.' || !Alphabet::can_hold(symbol) {
            return Err(MineError::Symbol(symbol));
        }
        match self.kinds.iter_mut().find(|(known, _)| *known == symbol as u8) {
            Some(kind) => kind.1 = radius,
            None => self.kinds.push((symbol as u8, radius)),
        }
        Ok(self)
    }

    /// Measures every radius as `zone` does.
    #[must_use]
    pub fn with_zone(self, zone: Zone) -> Self {
        Self { zone, ..self }
    }

    /// The shape of the zones.
    pub fn zone(&self) -> Zone {
        self.zone
    }

    /// Each kind's symbol and radius.
    pub fn kinds(&self) -> impl Iterator<Item = (char, u32)> + '_ {
        self.kinds.iter().map(|&(symbol, radius)| (symbol.into(), radius))
    }

    /// The radius of the kind written as `symbol`, if there is one.
    pub fn radius(&self, symbol: char) -> Option<u32> {
        self.kinds().find_map(|(known, radius)| (known == symbol).then_some(radius))
    }

    /// Whether a mine of kind `symbol` at `mine` makes `cell` unsafe.
    pub fn endangers(&self, symbol: char, mine: Point, cell: Point) -> bool {
        self.radius(symbol)
            .and_then(|radius| self.zone.half_width(radius, mine.row.abs_diff(cell.row)))
            .is_some_and(|half_width| mine.col.abs_diff(cell.col) <= half_width)
    }

    /// The kinds for the obstacles of a map: radius 0, unless another than the default was chosen.
    pub(crate) fn for_obstacles(&self, symbols: impl Iterator<Item = u8>) -> Self {
        let is_chosen = |kind: &&(u8, u32)| !Self::default().kinds.contains(kind);
        let kind = |symbol| self.kinds.iter().filter(is_chosen).find(|kind| kind.0 == symbol);
        let kinds = symbols.map(|symbol| kind(symbol).copied().unwrap_or((symbol, 0))).collect();
        Self { kinds, zone: self.zone }
    }

    /// Open ground, the mines, and `extra`.
    pub(crate) fn alphabet(&self, extra: &[u8]) -> Alphabet {
        let symbols: Vec<u8> = self.kinds.iter().map(|&(symbol, _)| symbol).collect();
        Alphabet::new(&[b".", &symbols[..], extra].concat())
    }
}

/// A kind of mine that cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MineError {
    /// The symbol already means something else in a grid file.
    #[error("{0:?} cannot be a mine: use a visible ASCII character other than `.`, `,` or a digit")]
    Symbol(char),
    /// The symbol marks an end of a route.
    #[error("`{0}` marks an end of the route, so it cannot be a mine")]
    End(char),
}
