//! The whole answer for one field: the route, or the mines to blame for there being none.

mod ends;
mod write;

use grid_core::Point;

use crate::mines::around;
use crate::route::wall;
use crate::{Field, Length, Moves, Router};
pub use ends::{End, EndError};

/// What came of trying to cross a field. It displays as the length, or as why there is no route.
///
/// ```
/// use mine_safety::{Field, Moves, Outcome, Point};
///
/// let field: Field = ".....\n..*..\n.....".parse()?;
/// let crossing = field.cross(Some(Point::new(0, 0)), Some(Point::new(2, 4)), Moves::Eight)?;
/// assert_eq!(crossing.outcome, Outcome::CutOff { mines: vec![Point::new(1, 2)] });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crossing {
    /// The first cell of the route.
    pub start: Point,
    /// The last cell of the route.
    pub goal: Point,
    /// The route, or the first reason that there is none.
    pub outcome: Outcome,
    /// Whether the culprits are the obstacles of a map rather than mines.
    is_on_map: bool,
}

/// A shortest route, or the mines that leave none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// There is a route.
    Route {
        /// Its length.
        length: Length,
        /// Each of its cells, from the start to the goal.
        path: Vec<Point>,
    },
    /// An end is not safe. If neither is, this is the start.
    Unsafe {
        /// The end that is not safe.
        end: End,
        /// The nearest mine that covers it.
        mine: Point,
    },
    /// A wall of mines lies between the ends.
    CutOff {
        /// The wall in reading order. It is enough by itself, and none of it can be left out.
        mines: Vec<Point>,
    },
}

impl Crossing {
    /// Whether there is a route.
    pub fn is_route(&self) -> bool {
        matches!(self.outcome, Outcome::Route { .. })
    }

    /// The cells of the route, or none.
    pub fn path(&self) -> &[Point] {
        if let Outcome::Route { path, .. } = &self.outcome { path } else { &[] }
    }

    /// The mines to blame in reading order, or none if there is a route.
    pub fn culprits(&self) -> &[Point] {
        match &self.outcome {
            Outcome::Route { .. } => &[],
            Outcome::Unsafe { mine, .. } => std::slice::from_ref(mine),
            Outcome::CutOff { mines } => mines,
        }
    }
}

impl Field {
    /// Finds a shortest route over safe cells, or the reason that there is none.
    ///
    /// An end that is not given is the field's `S` or `G`; see
    /// [`FieldReader::with_ends`](crate::FieldReader::with_ends).
    pub fn cross(
        &self,
        start: Option<Point>,
        goal: Option<Point>,
        moves: Moves,
    ) -> Result<Crossing, EndError> {
        let ends = [self.end(End::Start, start)?, self.end(End::Goal, goal)?];
        Ok(self.cross_between(ends, moves, &mut None))
    }

    /// A router over the safe cells of this field, for asking many questions.
    pub fn router(&self, moves: Moves) -> Router {
        Router::over_lines(self.size(), self.marks.safe_words(), moves)
    }

    /// Does as [`cross`](Self::cross) for each pair of start and goal, with one router for all.
    pub fn cross_each<'a>(
        &'a self,
        queries: &'a [(Point, Point)],
        moves: Moves,
    ) -> impl Iterator<Item = Result<Crossing, EndError>> + 'a {
        let mut router = None;
        queries.iter().map(move |&(start, goal)| {
            let ends = [self.end(End::Start, Some(start))?, self.end(End::Goal, Some(goal))?];
            Ok(self.cross_between(ends, moves, &mut router))
        })
    }

    fn cross_between(
        &self,
        [start, goal]: [Point; 2],
        moves: Moves,
        router: &mut Option<Router>,
    ) -> Crossing {
        let covered = |(end, cell)| Some(Outcome::Unsafe { end, mine: self.nearest_threat(cell)? });
        let outcome = [(End::Start, start), (End::Goal, goal)]
            .into_iter()
            .find_map(covered)
            .unwrap_or_else(|| {
                let router = router.get_or_insert_with(|| self.router(moves));
                match router.route(start, goal) {
                    Some(route) => {
                        Outcome::Route { length: route.length(), path: route.cells().collect() }
                    }
                    None => Outcome::CutOff { mines: wall(self, router, [start, goal]) },
                }
            });
        Crossing { start, goal, outcome, is_on_map: self.is_map }
    }

    /// The nearest mine whose zone holds `cell`.
    fn nearest_threat(&self, cell: Point) -> Option<Point> {
        if self.is_safe(cell) {
            return None;
        }
        let reach = self.kinds.kinds().map(|(_, radius)| radius as usize).max()?;
        let size = self.size();
        around(cell.row, reach, size.height)
            .flat_map(|row| {
                around(cell.col, reach, size.width).map(move |col| Point::new(row, col))
            })
            .filter(|&mine| {
                self.mine_at(mine).is_some_and(|symbol| self.kinds.endangers(symbol, mine, cell))
            })
            .min_by_key(|mine| {
                (mine.row.abs_diff(cell.row) as u64).pow(2)
                    + (mine.col.abs_diff(cell.col) as u64).pow(2)
            })
    }
}
