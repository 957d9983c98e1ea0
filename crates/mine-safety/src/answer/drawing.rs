//! A marked field with a route drawn on it. The legs are drawn row by row, as the rows go out.

use std::io::{self, Write};
use std::ops::Range;

use grid_core::Point;

use super::RouteAnswer;
use crate::mark::{DANGEROUS, SAFE};
use crate::{End, Field, Mines, Route, Waypoint};

impl RouteAnswer {
    /// The character that draws a route: `+`, or `.` if `+` is one of the mines.
    pub fn path_symbol(kinds: &Mines) -> char {
        if kinds.radius('+').is_some() { '.' } else { '+' }
    }

    /// The stops, the goals and the start. Where two share a cell, the later is drawn.
    pub fn ends(&self) -> impl Iterator<Item = (Point, End)> {
        let goals = self.other_goals.iter().chain([&self.goal]).map(|&goal| (goal, End::Goal));
        let stops = self.via.iter().map(|&stop| (stop, End::Stop));
        stops.chain(goals).chain([(self.start, End::Start)])
    }

    /// Writes the marked `field`, with the route and its ends drawn on all cells but the mines.
    /// An any-angle route is drawn on the safe cells that it passes through or along.
    ///
    /// [`Planner::field_under`](crate::Planner::field_under) gives the field that fits an answer.
    ///
    /// # Errors
    /// If `output` fails.
    pub fn write_field(&self, field: &Field, mut output: impl Write) -> io::Result<()> {
        let waypoints = self.route.as_ref().map_or(&[][..], Route::waypoints);
        let mut waiting: Vec<_> = waypoints.array_windows().map(|&ends| Leg::new(ends)).collect();
        waiting.sort_unstable_by_key(|leg| std::cmp::Reverse(leg.top[0]));
        let (mut drawn, symbol) = (Vec::new(), Self::path_symbol(field.kinds()) as u8);
        let mut ends: Vec<_> = self.ends().collect();
        ends.sort_by_key(|&(cell, _)| cell.row);
        let mut ends = ends.into_iter().peekable();
        field.try_for_each_row(|row, line| {
            let (top, bottom) = (2 * row as i64, 2 * row as i64 + 2);
            drawn.extend(std::iter::from_fn(|| waiting.pop_if(|leg| leg.top[0] <= bottom)));
            drawn.retain(|leg| leg.bottom[0] >= top);
            for cols in drawn.iter().map(|leg| leg.cols_between(top, bottom)) {
                let cells = line.iter_mut().take(cols.end).skip(cols.start);
                cells.filter(|cell| **cell == SAFE).for_each(|cell| *cell = symbol);
            }
            while let Some((cell, end)) = ends.next_if(|(cell, _)| cell.row == row) {
                if let Some(mark) = line.get_mut(cell.col)
                    && matches!(field.mark(cell), SAFE | DANGEROUS)
                {
                    *mark = end.symbol() as u8;
                }
            }
            line.push(b'\n');
            output.write_all(line)
        })
    }
}

/// The ends of a leg, each as half cells down and to the right.
struct Leg {
    top: [i64; 2],
    bottom: [i64; 2],
}

impl Leg {
    fn new(ends: [Waypoint; 2]) -> Self {
        let [a, b] = ends.map(|end| end.halves().map(i64::from));
        Self { top: a.min(b), bottom: a.max(b) }
    }

    /// The columns that the leg passes through or along in the row between two grid lines.
    fn cols_between(&self, top: i64, bottom: i64) -> Range<usize> {
        let ([y, x], [last_y, last_x]) = (self.top, self.bottom);
        let (from, to) = (top.max(y), bottom.min(last_y));
        // Each end of the part in this row is `numerator / rise` half cells from the left.
        let (numerators, rise) = match last_y - y {
            0 => ([x, last_x], 1),
            _ if from == to => return 0..0,
            rise => ([from, to].map(|at| x * rise + (at - y) * (last_x - x)), rise),
        };
        let [left, right] = [numerators[0].min(numerators[1]), numerators[0].max(numerators[1])];
        // A leg down a grid line runs between two cells, and is drawn on both.
        let widening = i64::from(left == right && x % 2 == 0);
        let col = |numerator: i64| (numerator.max(0) / (2 * rise)) as usize;
        col(left - widening)..col(right + widening + 2 * rise - 1)
    }
}
