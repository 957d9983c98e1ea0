//! First guesses: greedy packings, from each corner of a room and from its best lattice.

use std::ops::Range;

use grid_core::Random;

use super::conflict_graph::ConflictGraph;
use super::lattice::patterns;
use super::problem::GroupSeat;
use super::sharing::share;

/// Many vertices of which no two are neighbours: for each room, the best of several packings.
pub(super) fn packed(graph: &ConflictGraph, random: &mut Random) -> Vec<usize> {
    let mut directions: Vec<u8> = (0..8).collect();
    random.shuffle(&mut directions);
    let mut packer = Packer::new(graph);
    let best_of_room = |room: Range<usize>| {
        let fullest = patterns(graph, room.clone()).into_iter().max_by_key(|pattern| pattern.size);
        let on_lattice = fullest.map(|pattern| pattern.vertices(graph, room.clone()));
        let orders = on_lattice
            .map(|vertices| vertices.into_iter().chain(room.clone()).collect())
            .into_iter()
            .chain(directions.iter().map(|&direction| from_corner(graph, room.clone(), direction)));
        orders.map(|order| packer.first_fit(order)).max_by_key(Vec::len).unwrap_or_default()
    };
    graph.rooms().into_iter().flat_map(best_of_room).collect()
}

/// The vertices of a room by rows or by columns, from one of its corners: eight directions in all.
pub(super) fn from_corner(graph: &ConflictGraph, room: Range<usize>, direction: u8) -> Vec<usize> {
    let mut order: Vec<usize> = room.collect();
    order.sort_by_cached_key(|&vertex| {
        let cell = graph.cell(vertex);
        let row = if direction & 1 == 0 { cell.row } else { !cell.row };
        let col = if direction & 2 == 0 { cell.col } else { !cell.col };
        if direction & 4 == 0 { (row, col) } else { (col, row) }
    });
    order
}

pub(super) struct Packer<'a> {
    graph: &'a ConflictGraph<'a>,
    /// For each vertex, the last packing in which it was ruled out.
    blocked_in: Vec<u32>,
    packing: u32,
}

impl<'a> Packer<'a> {
    pub(super) fn new(graph: &'a ConflictGraph) -> Self {
        Self { graph, blocked_in: vec![0; graph.len()], packing: 0 }
    }

    /// Keeps each of `vertices` that is neither a repeat nor a neighbour of one kept before it.
    pub(super) fn first_fit(&mut self, mut vertices: Vec<usize>) -> Vec<usize> {
        self.packing += 1;
        vertices.retain(|&vertex| {
            let is_free = self.blocked_in[vertex] != self.packing;
            if is_free {
                let blocked = self.graph.adjacent(vertex).chain([vertex]);
                for other in blocked {
                    self.blocked_in[other] = self.packing;
                }
            }
            is_free
        });
        vertices
    }

    /// As many of `vertices` as go together, and then whatever else still fits.
    pub(super) fn filled_up(&mut self, mut vertices: Vec<usize>) -> Vec<usize> {
        vertices.extend(0..self.graph.len());
        self.first_fit(vertices)
    }
}

/// Seats everybody, on `preferred` vertices as far as needs and gains allow and elsewhere at
/// random. It fails only if there is no solution even with no spacing at all.
pub(super) fn first_guess(
    graph: &ConflictGraph,
    preferred: &[usize],
    random: &mut Random,
) -> Option<Vec<GroupSeat>> {
    let mut is_preferred = vec![false; graph.len()];
    for &vertex in preferred {
        is_preferred[vertex] = true;
    }
    let mut vertices: Vec<usize> = (0..graph.len()).collect();
    random.shuffle(&mut vertices);
    vertices.sort_by_key(|&vertex| !is_preferred[vertex]);
    let slots = graph.slots(&vertices);
    let (preferred, others) = slots.split_at(preferred.len());
    // Offering a random sample first spreads the class over all rooms.
    let (sample, rest) = preferred.split_at(preferred.len().min(graph.problem.demand()));
    share(&graph.problem, &[sample, rest, others]).solution()
}
