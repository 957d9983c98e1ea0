//! The seats that exclude each other, listed once so that searches need no geometry.

use std::ops::Range;

use super::{Puzzle, Spacing};

/// For each seat, a sorted list of other seats.
pub(super) struct Graph {
    starts: Vec<usize>,
    neighbours: Vec<u32>,
}

impl Graph {
    pub(super) fn from_fn<I: Iterator<Item = usize>>(
        seats: usize,
        neighbours: impl Fn(usize) -> I,
    ) -> Self {
        let mut graph = Self { starts: vec![0], neighbours: Vec::new() };
        for seat in 0..seats {
            graph.neighbours.extend(neighbours(seat).map(|other| other as u32));
            graph.starts.push(graph.neighbours.len());
        }
        graph
    }

    /// Where the seat's list lies among all lists.
    #[inline]
    pub(super) fn span(&self, seat: usize) -> Range<usize> {
        self.starts[seat]..self.starts[seat + 1]
    }

    #[inline]
    pub(super) fn row(&self, seat: usize) -> &[u32] {
        &self.neighbours[self.span(seat)]
    }

    #[inline]
    pub(super) fn of(&self, seat: usize) -> impl Iterator<Item = usize> + '_ {
        self.row(seat).iter().map(|&other| other as usize)
    }

    pub(super) fn mean_degree(&self) -> usize {
        self.neighbours.len() / (self.starts.len() - 1).max(1)
    }
}

/// A puzzle under one spacing.
pub(super) struct Layout<'a> {
    pub puzzle: Puzzle,
    pub spacing: &'a Spacing,
    /// Joins the open seats that cost something together.
    pub graph: Graph,
}

impl<'a> Layout<'a> {
    pub(super) fn new(puzzle: Puzzle, spacing: &'a Spacing) -> Self {
        let open = &puzzle.open;
        let graph = Graph::from_fn(open.len(), |seat| spacing.neighbours(open[seat], open));
        Self { puzzle, spacing, graph }
    }

    /// The layout of only those seats that cost nothing beside the fixed ones.
    pub(super) fn clear_of_fixed(puzzle: &Puzzle, spacing: &'a Spacing) -> Self {
        let is_clear = |seat| spacing.neighbours(puzzle.open[seat], &puzzle.fixed).next().is_none();
        Self::new(puzzle.restricted(is_clear), spacing)
    }
}
