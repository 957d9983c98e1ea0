//! Kinds of open ground that a text map writes as characters.

use std::io::Read;

use grid_core::Size;
use grid_core::text::{Alphabet, GridReader};

use super::MapError;
use crate::field::{GOAL, START};
use crate::{Costs, Field, Map, Mines};

/// The kinds of open ground on a minefield, a maze or a Moving AI map, and what each costs. Other
/// open ground costs 1. The cells that mark the ends of a route cost what `.` does.
///
/// ```
/// # use mine_safety::formats::Terrain;
/// let terrain = Terrain::default().with_kind('~', 3.0)?.with_kind('=', 0.5)?;
/// assert_eq!(terrain.cost('~'), Some(3.0));
/// # Ok::<(), mine_safety::formats::TerrainError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terrain {
    kinds: Vec<(char, f64)>,
}

/// A kind of ground that cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TerrainError {
    /// The symbol already means something else in a grid file.
    #[error(
        "{0:?} cannot be a kind of ground: use a visible ASCII character other than `,` or a digit; \
         for a matrix of numbers, give a file of costs"
    )]
    Symbol(char),
    /// The cost of this symbol is not from 10^-12 to 10^12.
    #[error("the cost of `{0}` must be a number above 0, from 1e-12 to 1e12")]
    Cost(char),
    /// The symbol was also given as a kind of mine.
    #[error("`{0}` cannot be both a mine and a kind of ground")]
    Mine(char),
    /// On a minefield, the symbol marks an end of the route.
    #[error("`{0}` marks an end of the route on a minefield, so it cannot be a kind of ground")]
    End(char),
}

/// What stands for `symbol` among the cells that [`Terrain::costs`] takes.
pub(super) fn terrain_level(symbol: char) -> u8 {
    if symbol.is_ascii_graphic() { symbol as u8 } else { b' ' }
}

impl Terrain {
    /// Adds a kind of ground, or changes its cost. It may take the symbol of a default mine.
    ///
    /// # Errors
    /// If `symbol` cannot be a cell, or `cost` is not from 10^-12 to 10^12.
    pub fn with_kind(mut self, symbol: char, cost: f64) -> Result<Self, TerrainError> {
        if !Alphabet::can_hold(symbol) {
            return Err(TerrainError::Symbol(symbol));
        } else if !Costs::is_in_range(cost) {
            return Err(TerrainError::Cost(symbol));
        }
        self.kinds.retain(|kind| kind.0 != symbol);
        self.kinds.push((symbol, cost));
        Ok(self)
    }

    /// The cost of the ground written as `symbol`, if it is one of the kinds.
    pub fn cost(&self, symbol: char) -> Option<f64> {
        self.kinds.iter().find_map(|&(known, cost)| (known == symbol).then_some(cost))
    }

    pub(super) fn symbols(&self) -> Vec<u8> {
        self.kinds.iter().map(|&(symbol, _)| symbol as u8).collect()
    }

    /// The costs of a map that is written as `cells`.
    pub(super) fn costs(&self, size: Size, cells: Vec<u8>) -> Costs {
        Costs::from_levels(size, cells, |cell| self.cost(cell.into()).unwrap_or(1.0))
    }

    /// Reads the next minefield, whose alphabet has this terrain in it.
    pub(super) fn next_field(
        &self,
        grids: &mut GridReader<impl Read>,
        kinds: &Mines,
    ) -> Result<Option<Map>, MapError> {
        let Some(header) = grids.next_grid()? else { return Ok(None) };
        let mut cells = Vec::new();
        while let Some(rows) = grids.next_rows()? {
            rows.iter().for_each(|row| cells.extend_from_slice(row));
        }
        let size = Size::new(cells.len() / header.width, header.width);
        let mut plain: [u8; 256] = std::array::from_fn(|cell| cell as u8);
        self.symbols().into_iter().for_each(|symbol| plain[usize::from(symbol)] = b'.');
        let ground: Vec<u8> = cells.iter().map(|&cell| plain[usize::from(cell)]).collect();
        let field = Field::from_cells(size, &ground, kinds)?;
        // The ends of the route stand on plain ground.
        let cost = |cell: u8| match cell {
            START | GOAL => self.cost('.'),
            _ => self.cost(cell.into()),
        };
        let costs = Costs::from_levels(size, cells, |cell| cost(cell).unwrap_or(1.0));
        Ok(Some(Map::costed(field, Some(costs))))
    }
}
