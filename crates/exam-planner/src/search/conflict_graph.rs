//! The open slots that cost something together, listed once so that searches need no geometry.

use std::ops::Range;

use grid_core::Point;
use independent_set::Graph;

use super::geometry::{Nearby, TOLERANCE};
use super::problem::{GroupSeat, Problem};

/// Forbidden pairs in the high half and merely unwelcome ones in the low half, so that sums compare
/// by forbidden pairs first.
pub(crate) type Cost = i64;
pub(super) const FORBIDDEN: Cost = 1 << 32;

/// How many forbidden pairs an edge counts as. One that counts as none is unwelcome.
type Severity = u8;

/// What is asked of two people in one room.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Spacing {
    /// They may not conflict.
    Rule,
    /// Copying is merely unwelcome.
    Overfull,
    /// They may not conflict, nor be closer than this.
    AtLeast(f64),
    /// The same, and being exactly this far apart is unwelcome.
    Beyond(f64),
    /// They may not conflict, and being closer than this is unwelcome.
    Roomy(f64),
}

impl Spacing {
    fn reach(self) -> Option<f64> {
        match self {
            Self::Rule | Self::Overfull => None,
            Self::AtLeast(distance) | Self::Roomy(distance) => Some(distance * (1.0 - TOLERANCE)),
            Self::Beyond(distance) => Some(distance * (1.0 + TOLERANCE)),
        }
    }

    /// For a pair within reach. One that is far too close counts as several, which shows a local
    /// search the way out.
    fn severity(self, apart: f64) -> Severity {
        match self {
            Self::AtLeast(least) | Self::Beyond(least) if apart <= least * (1.0 - TOLERANCE) => {
                1 + (4.0 * (least - apart) / least) as Severity
            }
            _ => 0,
        }
    }
}

pub(crate) struct ConflictGraph<'a> {
    /// With only those open slots that are not forbidden beside a fixed one.
    pub problem: Problem<'a>,
    pub graph: Graph,
    /// What each vertex costs beside the fixed slots.
    pub(super) base: Vec<Cost>,
    /// The longest distance that the spacing forbids and the rule does not.
    pub(super) longest_forbidden: f64,
    first_edges: Vec<usize>,
    severities: Vec<Severity>,
}

impl<'a> ConflictGraph<'a> {
    pub(crate) fn new(problem: &Problem<'a>, spacing: Spacing) -> Self {
        let floor = problem.floor;
        let nearby = spacing.reach().map(|reach| Nearby::new(&floor.slots, &problem.open, reach));
        let mut longest_forbidden: f64 = 0.0;
        // Lists each slot that costs something beside `slot` once, sorted, with its severity.
        let mut list_edges = |slot: usize, edges: &mut Vec<(usize, Severity)>| {
            edges.clear();
            let is_tolerated =
                |other| matches!(spacing, Spacing::Overfull) && floor.is_only_copying(slot, other);
            edges.extend(
                floor.conflicts_of(slot).map(|other| (other, u8::from(!is_tolerated(other)))),
            );
            let Some(nearby) = nearby.as_ref().filter(|_| !floor.is_spaced(slot)) else { return };
            let by_rule = edges.len();
            nearby.visit(slot, |other, apart| {
                let severity = spacing.severity(apart);
                match edges[..by_rule].binary_search_by_key(&other, |edge| edge.0) {
                    Ok(known) => edges[known].1 = severity.max(1),
                    Err(_) => {
                        edges.push((other, severity));
                        longest_forbidden = longest_forbidden.max(apart * f64::from(severity > 0));
                    }
                }
            });
            edges.sort_unstable();
        };

        let first = problem.open.first().copied().unwrap_or(0);
        let span = problem.open.last().map_or(0, |last| last + 1 - first);
        let (mut beside_fixed, mut edges) = (vec![0; span], Vec::new());
        for &slot in &problem.fixed {
            list_edges(slot, &mut edges);
            for &(other, severity) in &edges {
                if let Some(total) = beside_fixed.get_mut(other.wrapping_sub(first)) {
                    *total += cost(severity);
                }
            }
        }
        let problem = problem.restricted(|slot| beside_fixed[slot - first] < FORBIDDEN);
        let mut vertices = vec![None; span];
        for (slot, vertex) in problem.open.iter().zip(0..) {
            vertices[slot - first] = Some(vertex);
        }
        let (mut first_edges, mut severities) = (vec![0], Vec::new());
        let graph = Graph::from_neighbours(problem.open.len(), |vertex, list| {
            list_edges(problem.open[vertex], &mut edges);
            for &(other, severity) in &edges {
                if let Some(&Some(other)) = vertices.get(other.wrapping_sub(first)) {
                    list.push(other);
                    severities.push(severity);
                }
            }
            first_edges.push(severities.len());
        });
        let base = problem.open.iter().map(|slot| beside_fixed[slot - first]).collect();
        Self { problem, graph, base, longest_forbidden, first_edges, severities }
    }

    pub(super) fn len(&self) -> usize {
        self.problem.open.len()
    }

    pub(super) fn mean_degree(&self) -> usize {
        self.severities.len() / self.len().max(1)
    }

    /// At most `moves`. A tiny graph has few seatings, and they are soon all seen.
    pub(super) fn worthwhile_moves(&self, moves: usize) -> usize {
        moves.min(self.len().saturating_pow(2).saturating_mul(40))
    }

    /// The vertex of a slot, if it is open here.
    pub(crate) fn vertex(&self, slot: usize) -> Option<usize> {
        self.problem.open.binary_search(&slot).ok()
    }

    /// The vertices of those `slots` that are open here.
    pub(super) fn vertices_of(&self, slots: &[usize]) -> Vec<usize> {
        slots.iter().filter_map(|&slot| self.vertex(slot)).collect()
    }

    pub(super) fn vertices(&self, seats: &[GroupSeat]) -> Vec<usize> {
        seats.iter().filter_map(|seat| self.vertex(seat.slot)).collect()
    }

    pub(super) fn slots(&self, vertices: &[usize]) -> Vec<usize> {
        vertices.iter().map(|&vertex| self.problem.open[vertex]).collect()
    }

    #[inline]
    pub(super) fn cell(&self, vertex: usize) -> Point {
        self.problem.floor.slots[self.problem.open[vertex]].cell
    }

    /// The vertices of each room that has any.
    pub(super) fn rooms(&self) -> Vec<Range<usize>> {
        let floor = self.problem.floor;
        let rooms = self.problem.open.chunk_by(|&a, &b| floor.room(a) == floor.room(b));
        let ranges = rooms.scan(0, |end, room| {
            *end += room.len();
            Some(*end - room.len()..*end)
        });
        ranges.collect()
    }

    #[inline]
    pub(super) fn adjacent(&self, vertex: usize) -> impl Iterator<Item = usize> + use<'_> {
        self.graph.neighbours(vertex).iter().map(|&other| other as usize)
    }

    /// The numbers of a vertex's edges among all edges, each of which is counted from both ends.
    #[inline]
    pub(super) fn edge_numbers(&self, vertex: usize) -> Range<usize> {
        self.first_edges[vertex]..self.first_edges[vertex + 1]
    }

    /// The number of the edge from `from` to `to`, if there is one.
    #[inline]
    pub(super) fn edge_number(&self, from: usize, to: usize) -> Option<usize> {
        let (neighbours, to) = (self.graph.neighbours(from), to as u32);
        if !(*neighbours.first()?..=*neighbours.last()?).contains(&to) {
            return None;
        }
        Some(self.first_edges[from] + neighbours.binary_search(&to).ok()?)
    }

    /// A vertex's neighbours, and what each costs beside it.
    #[inline]
    pub(crate) fn costs(&self, vertex: usize) -> impl Iterator<Item = (usize, Cost)> + use<'_> {
        let severities = &self.severities[self.edge_numbers(vertex)];
        self.adjacent(vertex).zip(severities.iter().map(|&severity| cost(severity)))
    }

    #[inline]
    pub(crate) fn cost(&self, a: usize, b: usize) -> Cost {
        self.edge_number(a, b).map_or(0, |edge| cost(self.severities[edge]))
    }
}

#[inline]
fn cost(severity: Severity) -> Cost {
    (Cost::from(severity) * FORBIDDEN).max(1)
}
