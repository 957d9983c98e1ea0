//! Finds near points by a sweep along the longer side of the room.

use crate::model::Position;

/// Points, which are named by their index in the list given.
pub(super) struct Neighbours {
    /// Along the sweep, across it, and the index; sorted.
    points: Vec<(f64, f64, usize)>,
    rank_of: Vec<usize>,
}

impl Neighbours {
    pub(super) fn new(positions: &[Position]) -> Self {
        let span = |axis: fn(&Position) -> f64| {
            let values = || positions.iter().map(axis);
            values().fold(f64::MIN, f64::max) - values().fold(f64::MAX, f64::min)
        };
        let is_wide = span(|at| at.x) >= span(|at| at.y);
        let turned = |(at, index): (&Position, usize)| {
            if is_wide { (at.x, at.y, index) } else { (at.y, at.x, index) }
        };
        let mut points: Vec<_> = positions.iter().zip(0..).map(turned).collect();
        points.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let mut rank_of = vec![0; points.len()];
        for (rank, point) in points.iter().enumerate() {
            rank_of[point.2] = rank;
        }
        Self { points, rank_of }
    }

    /// Shows `visit` other points and their distances from point `index`. It returns how far away
    /// a point may be and still matter, and every point within that reach is shown.
    fn scan(&self, index: usize, mut reach: f64, mut visit: impl FnMut(usize, f64) -> f64) {
        let rank = self.rank_of[index];
        let (along, across, _) = self.points[rank];
        let mut walk = |others: &mut dyn Iterator<Item = &(f64, f64, usize)>| {
            for &(other_along, other_across, other) in others {
                let (ahead, aside) = ((other_along - along).abs(), (other_across - across).abs());
                if ahead > reach {
                    break;
                } else if aside <= reach {
                    reach = visit(other, (ahead * ahead + aside * aside).sqrt());
                }
            }
        };
        walk(&mut self.points[rank + 1..].iter());
        walk(&mut self.points[..rank].iter().rev());
    }

    /// The other points at most `reach` from point `index`, with their distances, by index.
    pub(super) fn within(&self, index: usize, reach: f64) -> Vec<(usize, f64)> {
        let mut found = Vec::new();
        self.scan(index, reach, |other, distance| {
            if distance <= reach {
                found.push((other, distance));
            }
            reach
        });
        found.sort_unstable_by_key(|&(other, _)| other);
        found
    }

    /// The distance from point `index` to the nearest other that `counts`, if it is under `limit`,
    /// and otherwise `limit`.
    pub(super) fn nearest(&self, index: usize, limit: f64, counts: impl Fn(usize) -> bool) -> f64 {
        let mut nearest = limit;
        self.scan(index, limit, |other, distance| {
            if counts(other) {
                nearest = nearest.min(distance);
            }
            nearest
        });
        nearest
    }

    /// The smallest distance between two points, or infinity.
    pub(super) fn smallest_distance(&self) -> f64 {
        (0..self.points.len())
            .fold(f64::INFINITY, |least, index| self.nearest(index, least, |_| true))
    }

    /// Every pair of points at most `reach` from each other, the smaller index first.
    pub(super) fn pairs(&self, reach: f64) -> impl Iterator<Item = [usize; 2]> {
        (0..self.points.len()).flat_map(move |first| {
            let near = self.within(first, reach).into_iter();
            near.filter(move |&(second, _)| second > first).map(move |(second, _)| [first, second])
        })
    }
}
