//! The router: one field, many questions, and all the memory for them taken in advance.

use std::sync::Mutex;

use grid_core::{BitGrid, Point, Size};
use rayon::prelude::*;

use super::atlas::{Ascent, Atlas};
use super::budget::Budget;
use super::jump::Jumps;
use super::length::Length;
use super::lines::Lines;
use super::moves::{Moves, Xy};
use super::terrain::Terrain;

/// Finds shortest routes over the safe cells of one field.
///
/// Building a router is one pass over the bits of the field. A query allocates nothing.
///
/// ```
/// use grid_core::{BitGrid, Point, Size};
/// use mine_safety::{Moves, Router};
///
/// let safe = BitGrid::from_fn(Size::new(3, 4), |cell| cell != Point::new(1, 1));
/// let mut router = Router::new(&safe, Moves::Eight);
/// let route = router.route(Point::new(0, 0), Point::new(2, 3)).unwrap();
/// assert_eq!(route.length().to_string(), "4.41421356");
/// assert_eq!(route.cells().count(), 5);
/// ```
#[derive(Debug)]
pub struct Router {
    pub(super) terrain: Terrain,
    jumps: Jumps,
    prepared: Option<(Atlas, Ascent)>,
    /// The size of the largest batch that has been weighed for preprocessing.
    largest_batch: usize,
}

/// A shortest route. It lives in its router's memory until the next query.
#[derive(Clone, Copy, Debug)]
pub struct Route<'a> {
    router: &'a Router,
    length: Length,
}

impl<'a> Route<'a> {
    /// The length of the route.
    pub fn length(self) -> Length {
        self.length
    }

    /// Every cell of the route, from the start to the goal.
    pub fn cells(self) -> impl Iterator<Item = Point> + Clone + 'a {
        self.router.jumps.retrace(&self.router.terrain).map(Xy::point)
    }
}

impl Router {
    /// A router that steps only on the cells in `safe`.
    ///
    /// # Panics
    /// If the grid has more than [`Size::MAX_CELLS`] cells, which no reader allows.
    pub fn new(safe: &BitGrid, moves: Moves) -> Self {
        assert!(safe.size().cells() <= Size::MAX_CELLS, "a router takes 2^28 cells at most");
        Self::over(Terrain::new(Lines::new(safe), moves))
    }

    /// From the safe cells as one string of bits, in which each row is followed by a 0.
    pub(crate) fn over_lines(size: Size, safe: &[u64], moves: Moves) -> Self {
        Self::over(Terrain::new(Lines::from_words(size, safe), moves))
    }

    fn over(terrain: Terrain) -> Self {
        Self { jumps: Jumps::new(&terrain), terrain, prepared: None, largest_batch: 0 }
    }

    /// A shortest route, or `None` if there is none or an end is not a safe cell of the field.
    ///
    /// The same ends always give the same route, which is found by jump point search.
    pub fn route(&mut self, start: Point, goal: Point) -> Option<Route<'_>> {
        let (start, goal) = safe_ends(&self.terrain, (start, goal))?;
        // Searching backwards leaves a trail that leads forwards.
        let length = Length::of(self.jumps.search(&self.terrain, goal, start))?;
        Some(Route { router: self, length })
    }

    /// The length of [`route`](Self::route), found sooner after [`prepare`](Self::prepare).
    pub fn length(&mut self, start: Point, goal: Point) -> Option<Length> {
        let (start, goal) = safe_ends(&self.terrain, (start, goal))?;
        Length::of(match &mut self.prepared {
            Some((atlas, ascent)) => atlas.search(&self.terrain, ascent, start, goal),
            None => self.jumps.search(&self.terrain, start, goal),
        })
    }

    /// Does as much preprocessing as finding the lengths of `queries`, or of as many like them,
    /// would repay. No answer changes. Once a router has been preprocessed, or has weighed a batch
    /// at least this large, this does nothing.
    pub fn prepare(&mut self, queries: &[(Point, Point)]) {
        let ends = |number: usize| safe_ends(&self.terrain, queries[number]);
        let is_larger = queries.len() > self.largest_batch;
        self.largest_batch = self.largest_batch.max(queries.len());
        if is_larger
            && self.prepared.is_none()
            && let Some(budget) =
                Budget::for_batch(&self.terrain, &mut self.jumps, queries.len(), ends)
        {
            self.prepare_within(budget);
        }
    }

    pub(super) fn prepare_within(&mut self, budget: Budget) {
        self.prepared = Atlas::new(&self.terrain, budget).map(|atlas| {
            let ascent = atlas.ascent();
            (atlas, ascent)
        });
    }

    /// Prepares for the pairs of start and goal in `queries`, and finds their lengths on the
    /// threads of rayon's current pool. `progress` is told each time how many more are done.
    pub fn lengths(
        &mut self,
        queries: &[(Point, Point)],
        progress: impl Fn(usize) + Sync,
    ) -> Vec<Option<Length>> {
        self.prepare(queries);
        let (terrain, mut lengths) = (&self.terrain, vec![None; queries.len()]);
        let share = (queries.len() / 256).clamp(1, 256);
        let shares = Mutex::new(queries.chunks(share).zip(lengths.chunks_mut(share)));
        let work = |search: &mut dyn FnMut(Xy, Xy) -> Option<Length>| {
            while let Some((queries, lengths)) = shares.lock().ok().and_then(|mut rest| rest.next())
            {
                for (&query, length) in queries.iter().zip(lengths) {
                    *length =
                        safe_ends(terrain, query).and_then(|(start, goal)| search(start, goal));
                }
                progress(queries.len());
            }
        };
        // One task a thread, because each needs its own memory for searching.
        (0..rayon::current_num_threads().min(queries.len())).into_par_iter().for_each(|_| {
            if let Some((atlas, _)) = &self.prepared {
                let mut ascent = atlas.ascent();
                work(&mut |start, goal| {
                    Length::of(atlas.search(terrain, &mut ascent, start, goal))
                });
            } else {
                let mut jumps = Jumps::new(terrain);
                work(&mut |start, goal| Length::of(jumps.search(terrain, start, goal)));
            }
        });
        lengths
    }
}

fn safe_ends(terrain: &Terrain, (start, goal): (Point, Point)) -> Option<(Xy, Xy)> {
    terrain.safe_cell(start).zip(terrain.safe_cell(goal))
}
