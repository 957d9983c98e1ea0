//! Seats row by row or column by column, for the frontier DP. This order needs no list of edges,
//! so it serves rooms and strips of any length.

use grid_core::Size;
use independent_set::implicit::{Budget, Halt, Sequence, frontier_dp};

use crate::conflicts::Conflicts;
use crate::seating::Seat;

/// The lines that are decided one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    Rows,
    Columns,
}

impl Axis {
    /// `seat` as if the lines were rows. Applied twice, it changes nothing.
    pub(super) fn orient(self, seat: Seat) -> Seat {
        if self == Self::Rows { seat } else { Seat { row: seat.col, col: seat.row } }
    }

    /// The rule's reach from line to line as `height`, and along a line as `width`.
    pub(super) fn reach(self, conflicts: &Conflicts) -> Size {
        let Size { height, width } = conflicts.reach;
        if self == Self::Rows { conflicts.reach } else { Size::new(width, height) }
    }

    /// Both axes, with the one that needs fewer states first. The estimate counts the ways to fill
    /// the frontier with students who are each `width + 1` wide and at one of `height` depths.
    pub(super) fn cheaper_first(seats: &[Seat], conflicts: &Conflicts) -> [Self; 2] {
        let (_, size) = bounding_box(seats);
        let states = |axis: Self, lanes: usize| {
            let reach = axis.reach(conflicts);
            let mut ways = vec![1.0; reach.width + 1];
            for lane in 0..lanes.min(1000) {
                ways.push(ways[lane + reach.width] + ways[lane] * reach.height as f64);
            }
            (ways[ways.len() - 1], lanes)
        };
        if states(Self::Rows, size.width) <= states(Self::Columns, size.height) {
            [Self::Rows, Self::Columns]
        } else {
            [Self::Columns, Self::Rows]
        }
    }
}

/// The top left corner and the size of the box around `seats`, which are in reading order.
pub(super) fn bounding_box(seats: &[Seat]) -> (Seat, Size) {
    let (left, right) = seats
        .iter()
        .fold((u32::MAX, 0), |(left, right), seat| (left.min(seat.col), right.max(seat.col)));
    let (top, bottom) = (seats[0].row, seats[seats.len() - 1].row);
    (
        Seat { row: top, col: left },
        Size::new((bottom - top + 1) as usize, (right - left + 1) as usize),
    )
}

pub(super) struct GridOrder<'a> {
    pub(super) seats: Vec<Seat>,
    span: usize,
    conflicts: &'a Conflicts,
}

impl<'a> GridOrder<'a> {
    /// Puts `seats`, which are in reading order, in the order of `axis`.
    pub(super) fn new(seats: &[Seat], axis: Axis, conflicts: &'a Conflicts) -> Self {
        let mut seats = seats.to_vec();
        if axis == Axis::Columns {
            seats.sort_by_key(|seat| seat.col);
        }
        let reach = axis.reach(conflicts);
        let (mut end, mut span) = (0, 0);
        for (index, &seat) in seats.iter().enumerate() {
            let Seat { row, col } = axis.orient(seat);
            let furthest = Seat { row: row + reach.height as u32, col: col + reach.width as u32 };
            end += seats[end..].iter().take_while(|&&later| axis.orient(later) <= furthest).count();
            span = span.max(end - index);
        }
        Self { seats, span, conflicts }
    }

    pub(super) fn best_plan(&self, budget: &mut Budget) -> Result<Vec<Seat>, Halt> {
        let positions = frontier_dp(self, budget)?;
        Ok(positions.into_iter().map(|position| self.seats[position]).collect())
    }
}

impl Sequence for GridOrder<'_> {
    fn positions(&self) -> usize {
        self.seats.len()
    }

    fn span(&self) -> usize {
        self.span
    }

    fn neighbours_ahead(&self, position: usize) -> impl Iterator<Item = usize> {
        let (seat, later) = (self.seats[position].into(), &self.seats[position..]);
        (1..self.span.min(later.len()))
            .filter(move |&ahead| self.conflicts.between(seat, later[ahead].into()))
    }
}

#[cfg(test)]
mod tests {
    use solve_control::Watch;

    use super::*;
    use crate::testing::small_cases;

    #[test]
    fn both_axes_equal_exhaustive_search() {
        for case in small_cases() {
            for axis in [Axis::Rows, Axis::Columns] {
                let order = GridOrder::new(&case.seats(), axis, &case.conflicts);
                let students =
                    order.best_plan(&mut Budget::new(u64::MAX, &Watch::default())).unwrap();
                case.assert_valid(students.iter().map(|&seat| seat.into()));
                assert_eq!(students.len(), case.maximum());
            }
        }
    }
}
