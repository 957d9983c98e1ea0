//! The way up a hierarchy needs no queue: edges lead to higher nodes, so it is enough to sweep a
//! set of bits from low to high.

use std::hint::select_unpredictable;

use super::contraction::Hierarchy;
use super::heading::Heading;
use super::length::{Cost, UNREACHED};

/// The cheapest ways up from one end of a route.
#[derive(Debug)]
pub(super) struct Climb {
    /// The cost of each node, and how the way back leaves it.
    ways: Vec<(Cost, Heading)>,
    pending: Vec<u64>,
    /// The nodes reached, in ascending order.
    reached: Vec<u32>,
}

impl Climb {
    pub(super) fn new(nodes: usize) -> Self {
        Self {
            ways: vec![(UNREACHED, Heading::default()); nodes],
            pending: vec![0; nodes.div_ceil(64)],
            reached: Vec::with_capacity(nodes),
        }
    }

    /// Forgets the last climb.
    pub(super) fn restart(&mut self) {
        self.reached.drain(..).for_each(|node| self.ways[node as usize].0 = UNREACHED);
    }

    #[inline]
    pub(super) fn reach(&mut self, node: u32, cost: Cost, back: Heading) {
        let way = &mut self.ways[node as usize];
        *way = select_unpredictable(cost < way.0, (cost, back), *way);
        self.pending[node as usize / 64] |= 1 << (node % 64);
    }

    /// Climbs from the nodes reached so far, and stops at the nodes from `top` on.
    pub(super) fn finish(&mut self, hierarchy: &Hierarchy, top: u32) {
        let mut word = 0;
        while let Some(skipped) = self.pending[word..].iter().position(|&bits| bits != 0) {
            word += skipped;
            let node = word as u32 * 64 + self.pending[word].trailing_zeros();
            self.pending[word] &= self.pending[word] - 1;
            self.reached.push(node);
            if node < top {
                let (cost, back) = self.ways[node as usize];
                let detours = hierarchy.bends[node as usize].detours(back);
                for edge in
                    hierarchy.graph.edges(node).iter().filter(|edge| !edge.out.meets(detours))
                {
                    self.reach(edge.to, cost + edge.cost, edge.back);
                }
            }
        }
    }

    #[inline]
    pub(super) fn cost(&self, node: u32) -> Cost {
        self.ways[node as usize].0
    }

    /// The nodes reached from `lowest` on, with their costs.
    #[inline]
    pub(super) fn reached(&self, lowest: u32) -> impl Iterator<Item = (u32, Cost)> + Clone {
        let first = self.reached.partition_point(|&node| node < lowest);
        self.reached[first..].iter().map(|&node| (node, self.cost(node)))
    }
}
