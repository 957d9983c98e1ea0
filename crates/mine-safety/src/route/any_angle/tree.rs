//! The shortest lines from one cell to many others, by one search that goes to every corner.
//!
//! The last leg to a cell begins at the root, or at a corner that it bends round. So for every
//! cell's distance, the root lights up all that it sees, and each corner only the wedge between
//! its obstacle and the line that arrives there.

use grid_core::{Point, Size};
use solve_control::{Meter, Stopped};

use super::obstacles::Vector;
use super::search::straight_line;
use super::sight::LitRow;
use super::{LineScratch, VisibilityGraph};
use crate::Route;

/// A finished search.
pub(crate) struct LineTree<'a> {
    graph: &'a VisibilityGraph,
    scratch: &'a mut LineScratch,
    root: Vector,
}

impl VisibilityGraph {
    /// Searches from the safe cell `root`.
    pub(crate) fn tree<'a>(
        &'a self,
        scratch: &'a mut LineScratch,
        root: Point,
        meter: &mut Meter,
    ) -> Result<LineTree<'a>, Stopped> {
        let root = Vector::centre_of(root);
        self.search(scratch, &[root], None, f64::INFINITY, meter)?;
        Ok(LineTree { graph: self, scratch, root })
    }
}

impl LineTree<'_> {
    /// The line from the root to the safe `cell`, if there is one.
    pub(crate) fn route(&mut self, cell: Point) -> Option<Route> {
        let (scene, target) = (&self.graph.scene, Vector::centre_of(cell));
        if scene.obstacles.is_clear(self.root, target) {
            return Some(straight_line(self.root, target));
        }
        let (mut least, mut last_corner) = (f64::INFINITY, None);
        scene.look_around(target, &mut self.scratch.beams, |corner| {
            let last_leg = (target - scene.corners.all()[corner as usize].at).length();
            let length = self.scratch.records[corner as usize].length + last_leg;
            if length < least {
                (least, last_corner) = (length, Some(corner));
            }
        });
        Some(self.graph.line_back(self.scratch, target, last_corner?).reversed())
    }

    /// The length of the line to every cell of a map of `size`, in reading order.
    pub(crate) fn into_lengths(self, size: Size, meter: &mut Meter) -> Result<Vec<f64>, Stopped> {
        let Self { graph, scratch, root } = self;
        let mut lengths = Lengths { width: size.width, values: vec![f64::INFINITY; size.cells()] };
        // No quadrant holds the root's own row and column.
        for (x, y) in [(2, 0), (0, 2), (-2, 0), (0, -2)] {
            let mut at = root;
            while !graph.scene.obstacles.holds(at.x, at.y) {
                lengths.offer(at, (at - root).length());
                at = Vector { x: at.x + x, y: at.y + y };
            }
        }
        for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let diagonal = Vector { x, y };
            let light = |row| _ = lengths.light(root, diagonal, row, 0.0);
            graph.scene.light_up(root, diagonal, &mut scratch.beams, light);
        }
        for (number, corner) in (0..).zip(graph.scene.corners.all()) {
            let length = scratch.records[number as usize].length;
            if length.is_infinite() {
                continue;
            }
            let heading = graph.heading_at(scratch, number);
            let side = corner.side_ahead(heading);
            let mut work = 0;
            graph.scene.light_up(corner.at, corner.side(side), &mut scratch.beams, |row| {
                let row = if corner.is_pinch { row } else { taut_part(row, side, heading) };
                work += 20 + lengths.light(corner.at, corner.side(side), row, length);
            });
            meter.add(work)?;
        }
        Ok(lengths.values)
    }
}

/// The part of `row` that a line reaches by going straight on or turning towards the obstacle.
fn taut_part(LitRow { down, mut across }: LitRow, side: usize, heading: Vector) -> LitRow {
    let (run, rise) = (i64::from(heading.x).abs(), i64::from(heading.y).abs());
    match (side, rise) {
        (0, 0) => across.end = 0,
        (0, _) => across.start = across.start.max((run * down + rise - 1) / rise),
        (_, 0) => {}
        _ => across.end = across.end.min(run * down / rise + 1),
    }
    LitRow { down, across }
}

struct Lengths {
    width: usize,
    values: Vec<f64>,
}

impl Lengths {
    /// Offers each centre in `row` a last leg from `eye`, and says how many there are.
    fn light(&mut self, eye: Vector, diagonal: Vector, row: LitRow, length: f64) -> usize {
        // Centres lie on odd coordinates.
        let first = row.across.start + (i64::from(eye.x) + row.across.start + 1) % 2;
        let mut count = 0;
        for across in (first..row.across.end).step_by(2) {
            let leg = Vector { x: diagonal.x * across as i32, y: diagonal.y * row.down as i32 };
            self.offer(Vector { x: eye.x + leg.x, y: eye.y + leg.y }, length + leg.length());
            count += 1;
        }
        count
    }

    #[inline]
    fn offer(&mut self, centre: Vector, length: f64) {
        let (row, col) = (centre.y as usize / 2 - 1, centre.x as usize / 2 - 1);
        let known = &mut self.values[row * self.width + col];
        *known = known.min(length);
    }
}
