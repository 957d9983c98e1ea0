//! The kinds of mine, and how far each endangers the ground around it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::str::FromStr;

use grid_core::Point;
use grid_core::text::Alphabet;
use grid_core::text::{UnknownName, parse_choice};

/// How the radius of a mine is measured. As text it is `square`, `round` or `diamond`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr,
)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
#[strum(serialize_all = "lowercase")]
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
    /// Every shape of zone.
    pub const ALL: &[Self] = &[Self::Square, Self::Round, Self::Diamond];

    /// The name that it displays as and is parsed from.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// How many columns to each side a zone covers, `rows` above or below its mine.
    #[inline]
    pub(crate) fn half_width(self, radius: u32, rows: usize) -> Option<usize> {
        let spare = (radius as usize).checked_sub(rows)?;
        Some(match self {
            Self::Square => radius as usize,
            Self::Round => (u64::from(radius).pow(2) - (rows as u64).pow(2)).isqrt() as usize,
            Self::Diamond => spare,
        })
    }
}

impl FromStr for Zone {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        parse_choice(text, "a shape of zone", Self::ALL)
    }
}

/// Those of `count` rows or columns that lie within `reach` of the one at `middle`.
pub(crate) fn around(middle: usize, reach: usize, count: usize) -> Range<usize> {
    middle.saturating_sub(reach)..count.min(middle.saturating_add(reach).saturating_add(1))
}

/// The kinds of mine on a field. By default `*` has radius 1 and `#` radius 2, in squares.
///
/// Those two defaults hold on minefields only. On a map, such as a Moving AI one, a symbol is an
/// obstacle unless it was given to [`with_kind`](Self::with_kind).
///
/// ```
/// # use mine_safety::{Mines, Point, Zone};
/// let mines = Mines::default().with_kind('@', 5)?.with_zone(Zone::Round);
/// assert!(mines.endangers('@', Point::new(0, 0), Point::new(3, 4)));
/// # Ok::<(), mine_safety::MineError>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Mines {
    kinds: Vec<Kind>,
    /// Only a zone that was chosen takes the place of a saved one.
    zone: Option<Zone>,
}

impl PartialEq for Mines {
    fn eq(&self, other: &Self) -> bool {
        (&self.kinds, self.zone()) == (&other.kinds, other.zone())
    }
}

#[derive(Clone, Copy, Debug, Eq)]
struct Kind {
    symbol: u8,
    radius: u32,
    is_obstacle: bool,
    /// Whether the radius is only the default one, which does not apply on a map.
    is_default: bool,
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        (self.symbol, self.radius, self.is_obstacle)
            == (other.symbol, other.radius, other.is_obstacle)
    }
}

impl Default for Mines {
    fn default() -> Self {
        let kind = |symbol, radius| Kind { symbol, radius, is_obstacle: false, is_default: true };
        Self { kinds: vec![kind(b'*', 1), kind(b'#', 2)], ..Self::none() }
    }
}

impl Mines {
    /// No kinds of mine at all, not even `*` and `#`.
    pub fn none() -> Self {
        Self { kinds: Vec::new(), zone: None }
    }

    /// Adds a kind of mine, or changes its radius. With radius 0 it blocks only its own cell.
    /// An [obstacle](Self::with_obstacle) takes the radius and stays an obstacle.
    ///
    /// # Errors
    /// If `symbol` is `.`, `,`, a digit or not a visible ASCII character.
    pub fn with_kind(mut self, symbol: char, radius: u32) -> Result<Self, MineError> {
        self.choose(symbol)?.radius = radius;
        Ok(self)
    }

    /// Makes `symbol` an obstacle, such as a wall. It blocks only its own cell, and unlike a mine
    /// it cannot be [cleared](crate::Field::clear).
    ///
    /// # Errors
    /// As for [`with_kind`](Self::with_kind).
    pub fn with_obstacle(mut self, symbol: char) -> Result<Self, MineError> {
        let kind = self.choose(symbol)?;
        (kind.radius, kind.is_obstacle) = (0, true);
        Ok(self)
    }

    fn choose(&mut self, symbol: char) -> Result<&mut Kind, MineError> {
        if symbol == '.' || !Alphabet::can_hold(symbol) {
            return Err(MineError::Symbol(symbol));
        }
        let symbol = symbol as u8;
        let index = self.kinds.iter().position(|kind| kind.symbol == symbol).unwrap_or_else(|| {
            self.kinds.push(Kind { symbol, radius: 0, is_obstacle: false, is_default: false });
            self.kinds.len() - 1
        });
        self.kinds[index].is_default = false;
        Ok(&mut self.kinds[index])
    }

    /// Measures every radius as `zone` does.
    #[must_use]
    pub fn with_zone(self, zone: Zone) -> Self {
        Self { zone: Some(zone), ..self }
    }

    /// The shape of the zones.
    pub fn zone(&self) -> Zone {
        self.zone.unwrap_or_default()
    }

    /// Each kind's symbol and radius.
    pub fn kinds(&self) -> impl Iterator<Item = (char, u32)> + '_ {
        self.kinds.iter().map(|kind| (kind.symbol.into(), kind.radius))
    }

    /// The radius of the kind written as `symbol`, if there is one.
    pub fn radius(&self, symbol: char) -> Option<u32> {
        self.kinds().find_map(|(known, radius)| (known == symbol).then_some(radius))
    }

    /// Whether a mine of kind `symbol` at `mine` makes `cell` unsafe.
    pub fn endangers(&self, symbol: char, mine: Point, cell: Point) -> bool {
        self.radius(symbol)
            .and_then(|radius| self.zone().half_width(radius, mine.row.abs_diff(cell.row)))
            .is_some_and(|half_width| mine.col.abs_diff(cell.col) <= half_width)
    }

    /// Whether `symbol` is that of an [obstacle](Self::with_obstacle).
    pub fn is_obstacle(&self, symbol: char) -> bool {
        self.kinds.iter().any(|kind| kind.is_obstacle && char::from(kind.symbol) == symbol)
    }

    /// Whether the caller chose what `symbol` is, and did not leave it to the default.
    pub(crate) fn was_given(&self, symbol: char) -> bool {
        self.kinds.iter().any(|kind| !kind.is_default && char::from(kind.symbol) == symbol)
    }

    /// Takes the radius of `symbol` for a default one again, which does not apply on a map.
    #[cfg(feature = "serde")]
    pub(crate) fn left_to_default(mut self, symbol: char) -> Result<Self, MineError> {
        self.choose(symbol)?.is_default = true;
        Ok(self)
    }

    /// The kinds on a map. Each is an obstacle of radius 0, unless the caller made it a mine.
    pub(crate) fn for_obstacles(&self, symbols: impl Iterator<Item = u8>) -> Self {
        let obstacle = |symbol| {
            let given = self.kinds.iter().find(|kind| kind.symbol == symbol && !kind.is_default);
            given.copied().unwrap_or(Kind {
                symbol,
                radius: 0,
                is_obstacle: true,
                is_default: false,
            })
        };
        Self { kinds: symbols.map(obstacle).collect(), ..*self }
    }

    /// These kinds and this zone, but for what the caller chose in `chosen`.
    #[cfg(feature = "formats")]
    pub(crate) fn overridden_by(mut self, chosen: &Self) -> Self {
        for given in chosen.kinds.iter().filter(|kind| !kind.is_default) {
            match self.kinds.iter_mut().find(|own| own.symbol == given.symbol) {
                Some(own) => *own = *given,
                None => self.kinds.push(*given),
            }
        }
        Self { zone: chosen.zone.or(self.zone), ..self }
    }

    pub(crate) fn largest_radius(&self) -> usize {
        self.kinds.iter().map(|kind| kind.radius as usize).max().unwrap_or(0)
    }

    /// The symbols of each radius above 0.
    pub(crate) fn symbols_by_radius(&self) -> BTreeMap<u32, Vec<u8>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for kind in self.kinds.iter().filter(|kind| kind.radius > 0) {
            groups.entry(kind.radius).or_default().push(kind.symbol);
        }
        groups
    }

    /// Open ground, the mines, and `extra`.
    pub(crate) fn alphabet(&self, extra: &[u8]) -> Alphabet {
        let symbols: Vec<u8> = self.kinds.iter().map(|kind| kind.symbol).collect();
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
