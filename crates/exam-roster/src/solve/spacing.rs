//! How bad two seats are together depends only on their offset, so it is a small table.

use exam_seating::{Pitch, Rule};
use grid_core::{Point, Size};

use super::Spot;

/// Distances that differ by less than this share are one distance, rounded differently.
pub(super) const TOLERANCE: f64 = 1e-9;

/// Forbidden pairs in the high half and merely unwelcome ones in the low half, so that sums
/// compare by forbidden pairs first.
pub(super) type Cost = i64;
pub(super) const FORBIDDEN: Cost = 1 << 32;
pub(super) const UNWELCOME: Cost = 1;
const DEEPEST: f64 = 30.0;

/// The cost of every offset between two seats of one hall.
pub(crate) struct Spacing {
    /// The largest offset that costs anything.
    reach: Size,
    costs: Vec<Cost>,
}

impl Spacing {
    /// Forbids the pairs that can copy.
    pub(crate) fn of_rule(rule: &Rule) -> Self {
        Self::tabulate(rule_reach(rule), |a, b| FORBIDDEN * Cost::from(rule.conflicts(a, b)))
    }

    /// Also forbids pairs closer than `distance`, and charges `at_distance` for those exactly
    /// that far apart. No two seats are further apart than `extent`.
    pub(super) fn apart(
        rule: &Rule,
        pitch: Pitch,
        extent: Size,
        distance: f64,
        at_distance: Cost,
    ) -> Self {
        let (closer, no_further) = (distance * (1.0 - TOLERANCE), distance * (1.0 + TOLERANCE));
        let is_near = |to: Point| pitch.distance(Point::default(), to) <= no_further;
        let rows = (1..extent.height).take_while(|&row| is_near(Point::new(row, 0))).count();
        let cols = (1..extent.width).take_while(|&col| is_near(Point::new(0, col))).count();
        let step = pitch.distance(Point::default(), Point::new(1, 1)) / 2.0;
        let by_rule = rule_reach(rule);
        let reach = Size::new(rows.max(by_rule.height), cols.max(by_rule.width));
        Self::tabulate(reach, |a, b| match pitch.distance(a, b) {
            // A pair that is far too close counts as several, which shows annealing the way out.
            apart if apart < closer => {
                FORBIDDEN * (1 + ((distance - apart) / step).min(DEEPEST) as Cost)
            }
            _ if rule.conflicts(a, b) => FORBIDDEN,
            apart if apart <= no_further => at_distance,
            _ => 0,
        })
    }

    fn tabulate(reach: Size, cost: impl Fn(Point, Point) -> Cost) -> Self {
        let centre = Point::new(reach.height, reach.width);
        let table = Size::new(2 * reach.height + 1, 2 * reach.width + 1);
        let costs = table.points().map(|to| if to == centre { 0 } else { cost(centre, to) });
        Self { reach, costs: costs.collect() }
    }

    #[inline]
    pub(super) fn cost(&self, a: Spot, b: Spot) -> Cost {
        let row = (b.at.row + self.reach.height).wrapping_sub(a.at.row);
        let col = (b.at.col + self.reach.width).wrapping_sub(a.at.col);
        let is_near =
            a.hall == b.hall && row <= 2 * self.reach.height && col <= 2 * self.reach.width;
        if is_near { self.costs[row * (2 * self.reach.width + 1) + col] } else { 0 }
    }

    /// The indices of those sorted `spots` that cost something together with `spot`.
    pub(crate) fn neighbours(&self, spot: Spot, spots: &[Spot]) -> impl Iterator<Item = usize> {
        within(self.reach, spot, spots).filter(move |&other| self.cost(spot, spots[other]) > 0)
    }

    /// Every pair of the sorted `spots` that costs something, as indices.
    pub(crate) fn pairs(&self, spots: &[Spot]) -> impl Iterator<Item = (usize, usize)> {
        (0..spots.len()).flat_map(move |first| {
            let later = self.neighbours(spots[first], spots).filter(move |&other| other > first);
            later.map(move |second| (first, second))
        })
    }
}

/// The indices of those sorted `spots` that are at most `reach` rows and columns from `centre`.
pub(super) fn within(reach: Size, centre: Spot, spots: &[Spot]) -> impl Iterator<Item = usize> {
    let Spot { hall, at } = centre;
    (at.row.saturating_sub(reach.height)..=at.row + reach.height).flat_map(move |row| {
        let [first, last] = [at.col.saturating_sub(reach.width), at.col + reach.width]
            .map(|col| Spot { hall, at: Point::new(row, col) });
        let start = spots.partition_point(|&spot| spot < first);
        (start..spots.len()).take_while(move |&index| spots[index] <= last)
    })
}

/// The rows and columns that a hall needs to hold any of `spots`.
pub(super) fn extent<'a>(spots: impl IntoIterator<Item = &'a Spot>) -> Size {
    spots.into_iter().fold(Size::default(), |size, spot| {
        Size::new(size.height.max(spot.at.row + 1), size.width.max(spot.at.col + 1))
    })
}

/// The smallest distance within a hall between two of the sorted `spots`, leaving out the pairs
/// of which both are in the sorted `fixed`. Infinite if there is no such pair.
pub(crate) fn smallest_distance(spots: &[Spot], fixed: &[Spot], pitch: Pitch) -> f64 {
    let is_fixed: Vec<bool> = spots.iter().map(|spot| fixed.binary_search(spot).is_ok()).collect();
    let mut smallest = f64::INFINITY;
    for (first, a) in spots.iter().enumerate().filter(|&(first, _)| !is_fixed[first]) {
        let mut scan = |others: &mut dyn Iterator<Item = &Spot>| {
            for b in others.take_while(|b| b.hall == a.hall) {
                if pitch.distance(a.at, Point::new(b.at.row, a.at.col)) >= smallest {
                    break;
                }
                smallest = smallest.min(pitch.distance(a.at, b.at));
            }
        };
        scan(&mut spots[first + 1..].iter());
        scan(&mut spots[..first].iter().rev());
    }
    smallest
}

fn rule_reach(rule: &Rule) -> Size {
    rule.offsets().iter().fold(Size::default(), |reach, (down, right)| {
        Size::new(reach.height.max(down.unsigned_abs()), reach.width.max(right.unsigned_abs()))
    })
}
