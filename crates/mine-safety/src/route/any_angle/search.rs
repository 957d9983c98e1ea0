//! A* from the corners that the start sees to those that the goal sees.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grid_core::Point;
use solve_control::{Meter, Stopped};

use super::VisibilityGraph;
use super::corners::compare_turns;
use super::obstacles::Vector;
use super::sight::Beam;
use crate::route::Waypoint;

/// The parent of the corners that the start sees.
const START: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Record {
    length: f64,
    parent: u32,
    is_expanded: bool,
    sees_goal: bool,
}

const UNSEEN: Record =
    Record { length: f64::INFINITY, parent: START, is_expanded: false, sees_goal: false };

/// One thread's memory for any-angle searches.
#[derive(Debug, Default)]
pub(crate) struct LineScratch {
    records: Vec<Record>,
    /// The corners whose records the last search wrote to.
    touched: Vec<u32>,
    /// Estimates by their bits, which are in the same order.
    queue: BinaryHeap<Reverse<(u64, u32)>>,
    beams: Vec<Beam>,
}

impl VisibilityGraph {
    /// The ends and the turns of the shortest line between two safe cells, if there is one.
    pub(crate) fn route(
        &self,
        scratch: &mut LineScratch,
        ends: [Point; 2],
        meter: &mut Meter,
    ) -> Result<Option<Vec<Waypoint>>, Stopped> {
        let [start, goal] = ends.map(Vector::centre_of);
        let mut line = vec![goal];
        if !self.scene.obstacles.is_clear(start, goal) {
            let Some(mut corner) = self.search(scratch, start, goal, meter)? else {
                return Ok(None);
            };
            while corner != START {
                push_turn(&mut line, self.scene.corners.all()[corner as usize].at);
                corner = scratch.records[corner as usize].parent;
            }
        }
        if start != goal {
            push_turn(&mut line, start);
        }
        let waypoint = |at: &Vector| Waypoint::from_halves(at.y as u32 - 2, at.x as u32 - 2);
        Ok(Some(line.iter().rev().map(waypoint).collect()))
    }

    /// The last corner of the shortest line.
    fn search(
        &self,
        LineScratch { records, touched, queue, beams }: &mut LineScratch,
        start: Vector,
        goal: Vector,
        meter: &mut Meter,
    ) -> Result<Option<u32>, Stopped> {
        let corners = self.scene.corners.all();
        for corner in touched.drain(..) {
            records[corner as usize] = UNSEEN;
        }
        records.resize(corners.len(), UNSEEN);
        queue.clear();

        self.scene.look_around(goal, beams, |corner| {
            records[corner as usize].sees_goal = true;
            touched.push(corner);
        });
        let to_goal = |corner: u32| (goal - corners[corner as usize].at).length();
        let last_legs = touched.iter().map(|&corner| (corner, to_goal(corner)));
        let bounds = self.landmarks.as_ref().map(|landmarks| landmarks.towards(last_legs));
        let estimate = |corner: u32| match &bounds {
            Some(bounds) => bounds.at_least(corner, to_goal(corner)),
            None => to_goal(corner),
        };

        self.scene.look_around(start, beams, |corner| {
            let length = (corners[corner as usize].at - start).length();
            records[corner as usize].length = length;
            touched.push(corner);
            queue.push(Reverse(((length + estimate(corner)).to_bits(), corner)));
        });
        while let Some(Reverse((_, number))) = queue.pop() {
            let record = records[number as usize];
            if record.is_expanded {
                continue;
            }
            if record.sees_goal {
                // No estimate exceeds the truth, and this one is the truth.
                return Ok(Some(number));
            }
            records[number as usize].is_expanded = true;
            let corner = corners[number as usize];
            let heading =
                corner.at - corners.get(record.parent as usize).map_or(start, |from| from.at);
            let side = corner.side_ahead(heading);
            let edges = self.edges(number, side, beams);
            meter.add(20 + 20 * edges.len())?;
            for edge in edges {
                if compare_turns(side, edge.offset, heading).is_gt() && !corner.is_pinch {
                    break;
                }
                let next = &mut records[edge.to as usize];
                let length = record.length + edge.offset.length();
                if length < next.length && !next.is_expanded {
                    (next.length, next.parent) = (length, number);
                    touched.push(edge.to);
                    queue.push(Reverse(((length + estimate(edge.to)).to_bits(), edge.to)));
                }
            }
        }
        Ok(None)
    }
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
