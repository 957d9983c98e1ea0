//! A* from the corners that the sources see to those that the target sees.

use grid_core::Point;
use solve_control::{Meter, Stopped};

use super::VisibilityGraph;
use super::corners::compare_turns;
use super::obstacles::Vector;
use super::sight::Beam;
use crate::route::frontier::{Entry, Queue};
use crate::route::{Route, Waypoint};

/// The work of looking all round from a cell, as a meter counts it.
const WORK_TO_LOOK: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Record {
    pub(super) length: f64,
    /// The corner before this one. The sources are numbered after the corners.
    parent: u32,
    is_expanded: bool,
    sees_target: bool,
}

const UNSEEN: Record =
    Record { length: f64::INFINITY, parent: 0, is_expanded: false, sees_target: false };

/// One thread's memory for any-angle searches.
#[derive(Debug, Default)]
pub(crate) struct LineScratch {
    pub(super) records: Vec<Record>,
    sources: Vec<Vector>,
    /// The corners whose records the last search wrote to.
    touched: Vec<u32>,
    /// Estimates by their bits, which are in the same order.
    queue: Queue<(u64, u32)>,
    pub(super) beams: Vec<Beam>,
}

impl Entry for (u64, u32) {
    #[inline]
    fn bucket(self) -> u64 {
        (f64::from_bits(self.0) * 64.0) as i64 as u64
    }
}

impl VisibilityGraph {
    /// The shortest line from `start` to any of `goals`, if there is one. The cells must be safe.
    pub(crate) fn route(
        &self,
        scratch: &mut LineScratch,
        start: Point,
        goals: &[Point],
        meter: &mut Meter,
    ) -> Result<Option<Route>, Stopped> {
        let target = Vector::centre_of(start);
        let apart = |goal: &Vector| (*goal - target).length();
        let mut goals: Vec<_> = goals.iter().copied().map(Vector::centre_of).collect();
        goals.sort_by(|a, b| apart(a).total_cmp(&apart(b)));
        // No goal that lies beyond one in plain sight can be better than that.
        let is_hidden = |&&goal: &&Vector| !self.scene.obstacles.is_clear(target, goal);
        let (hidden, others) = goals.split_at(goals.iter().take_while(is_hidden).count());
        if !hidden.is_empty() {
            let bound = others.first().map_or(f64::INFINITY, apart);
            if let Some(corner) = self.search(scratch, hidden, Some(target), bound, meter)? {
                return Ok(Some(self.line_back(scratch, target, corner)));
            }
        }
        Ok(others.first().map(|&goal| straight_line(target, goal)))
    }

    /// The share of all corners that the search between two safe cells expands.
    pub(crate) fn share_of_corners(
        &self,
        (start, goal): (Point, Point),
        meter: &mut Meter,
    ) -> Result<f64, Stopped> {
        let mut scratch = LineScratch::default();
        self.route(&mut scratch, start, &[goal], meter)?;
        let expanded = scratch.records.iter().filter(|record| record.is_expanded).count();
        Ok(expanded as f64 / scratch.records.len().max(1) as f64)
    }

    /// The line from `target` back to a source, by way of the reached `corner` that it sees.
    pub(super) fn line_back(&self, scratch: &LineScratch, target: Vector, corner: u32) -> Route {
        let parent = |&node: &u32| scratch.records.get(node as usize).map(|record| record.parent);
        let mut line = vec![target];
        for node in std::iter::successors(Some(corner), parent) {
            push_turn(&mut line, self.place_of(&scratch.sources, node));
        }
        route_along(&line)
    }

    /// The direction in which the shortest line arrives at a `corner` that has been reached.
    pub(super) fn heading_at(&self, scratch: &LineScratch, corner: u32) -> Vector {
        let parent = scratch.records[corner as usize].parent;
        self.place_of(&scratch.sources, corner) - self.place_of(&scratch.sources, parent)
    }

    fn place_of(&self, sources: &[Vector], node: u32) -> Vector {
        let corners = self.scene.corners.all();
        match corners.get(node as usize) {
            Some(corner) => corner.at,
            None => sources[node as usize - corners.len()],
        }
    }

    /// The last corner of the shortest line from any of `from` to `target`, if that is shorter
    /// than `bound`. Without a target, the search goes to every corner.
    pub(super) fn search(
        &self,
        LineScratch { records, sources, touched, queue, beams }: &mut LineScratch,
        from: &[Vector],
        target: Option<Vector>,
        bound: f64,
        meter: &mut Meter,
    ) -> Result<Option<u32>, Stopped> {
        let corners = self.scene.corners.all();
        for corner in touched.drain(..) {
            records[corner as usize] = UNSEEN;
        }
        records.resize(corners.len(), UNSEEN);
        queue.clear();
        from.clone_into(sources);

        if let Some(target) = target {
            self.scene.look_around(target, beams, |corner| {
                records[corner as usize].sees_target = true;
                touched.push(corner);
            });
        }
        let to_target =
            |corner: u32| target.map_or(0.0, |at| (at - corners[corner as usize].at).length());
        let exit_count = touched.len();
        for (node, &source) in (corners.len() as u32..).zip(from) {
            meter.add(WORK_TO_LOOK)?;
            self.scene.look_around(source, beams, |corner| {
                let length = (corners[corner as usize].at - source).length();
                let record = &mut records[corner as usize];
                if length < record.length {
                    (record.length, record.parent) = (length, node);
                    touched.push(corner);
                }
            });
        }
        let (exits, entries) = touched.split_at(exit_count);
        let last_legs = exits.iter().map(|&corner| (corner, to_target(corner)));
        let nearest =
            entries.iter().min_by_key(|&&corner| records[corner as usize].length.to_bits());
        let bounds = match (&self.landmarks, nearest, target) {
            (Some(landmarks), Some(&entry), Some(_)) => Some(landmarks.between(entry, last_legs)),
            _ => None,
        };
        let estimate = |corner: u32| match &bounds {
            Some(bounds) => bounds.at_least(corner, to_target(corner)),
            None => to_target(corner),
        };
        for &corner in entries {
            queue.push(((records[corner as usize].length + estimate(corner)).to_bits(), corner));
        }

        while let Some((least, number)) = queue.pop() {
            let record = records[number as usize];
            if f64::from_bits(least) >= bound {
                break;
            } else if record.is_expanded {
                continue;
            } else if record.sees_target {
                // No estimate exceeds the truth, and this one is the truth.
                return Ok(Some(number));
            }
            records[number as usize].is_expanded = true;
            let corner = corners[number as usize];
            let heading = corner.at - self.place_of(from, record.parent);
            let side = corner.side_ahead(heading);
            let edges = self.edges.of(&self.scene, number, side, beams);
            meter.add(20 + 20 * edges.len())?;
            for &to in edges {
                let offset = corners[to as usize].at - corner.at;
                if compare_turns(side, offset, heading).is_gt() && !corner.is_pinch {
                    break;
                }
                let next = &mut records[to as usize];
                let length = record.length + offset.length();
                if length < next.length && !next.is_expanded {
                    (next.length, next.parent) = (length, number);
                    touched.push(to);
                    queue.push(((length + estimate(to)).to_bits(), to));
                }
            }
        }
        Ok(None)
    }
}

/// The route between two centres that see each other.
pub(super) fn straight_line(from: Vector, to: Vector) -> Route {
    route_along(&[from, to][..1 + usize::from(from != to)])
}

fn route_along(line: &[Vector]) -> Route {
    let waypoint = |at: &Vector| Waypoint::from_halves(at.y as u32 - 2, at.x as u32 - 2);
    Route::line(line.iter().map(waypoint).collect())
}

/// Adds a point to `line`, in place of the last one if the line does not turn there.
fn push_turn(line: &mut Vec<Vector>, next: Vector) {
    if let [.., before, last] = line[..]
        && (last - before).is_parallel_to(next - last)
    {
        line.pop();
    }
    line.push(next);
}
