//! A minimum-cost maximum flow, by the primal-dual method: find the cheapest distances, fill every
//! path that is that cheap, and repeat. The networks here have a few hundred nodes.

use std::collections::VecDeque;

pub(crate) const UNLIMITED: i64 = i64::MAX / 4;

struct Arc {
    to: usize,
    spare: i64,
    cost: i64,
}

/// Arcs come in pairs, so that `arc ^ 1` is the way back.
pub(crate) struct Network {
    arcs: Vec<Arc>,
    leaving: Vec<Vec<usize>>,
}

impl Network {
    pub(crate) fn new(nodes: usize) -> Self {
        Self { arcs: Vec::new(), leaving: vec![Vec::new(); nodes] }
    }

    /// Adds an arc and returns its number. Costs may be negative, but no cycle's may.
    pub(crate) fn add(&mut self, from: usize, to: usize, capacity: i64, cost: i64) -> usize {
        let arc = self.arcs.len();
        self.leaving[from].push(arc);
        self.leaving[to].push(arc + 1);
        self.arcs
            .extend([Arc { to, spare: capacity, cost }, Arc { to: from, spare: 0, cost: -cost }]);
        arc
    }

    pub(crate) fn flow(&self, arc: usize) -> usize {
        self.arcs[arc ^ 1].spare as usize
    }

    pub(crate) fn send(&mut self, source: usize, sink: usize) {
        loop {
            let distances = self.distances(source);
            if distances[sink].is_none() {
                return;
            }
            let unseen = || vec![false; distances.len()];
            while self.push(source, sink, UNLIMITED, &distances, &mut unseen()) > 0 {}
        }
    }

    /// The cheapest cost from `start` to each node along arcs with room, by Bellman and Ford.
    pub(crate) fn distances(&self, start: usize) -> Vec<Option<i64>> {
        let mut distances = vec![None; self.leaving.len()];
        let mut is_queued = vec![false; self.leaving.len()];
        let mut queue = VecDeque::from([start]);
        distances[start] = Some(0);
        while let Some(node) = queue.pop_front() {
            is_queued[node] = false;
            let here: i64 = distances[node].unwrap_or_default();
            for arc in self.leaving[node].iter().map(|&arc| &self.arcs[arc]) {
                if arc.spare > 0 && distances[arc.to].is_none_or(|known| here + arc.cost < known) {
                    distances[arc.to] = Some(here + arc.cost);
                    if !std::mem::replace(&mut is_queued[arc.to], true) {
                        queue.push_back(arc.to);
                    }
                }
            }
        }
        distances
    }

    /// Sends up to `most` from `node` along cheapest paths, and returns how much arrived.
    fn push(
        &mut self,
        node: usize,
        sink: usize,
        most: i64,
        distances: &[Option<i64>],
        is_seen: &mut [bool],
    ) -> i64 {
        if node == sink {
            return most;
        }
        is_seen[node] = true;
        let mut sent = 0;
        for index in 0..self.leaving[node].len() {
            let arc = self.leaving[node][index];
            let Arc { to, spare, cost } = self.arcs[arc];
            if spare > 0 && !is_seen[to] && distances[to] == distances[node].map(|d| d + cost) {
                let arrived = self.push(to, sink, spare.min(most - sent), distances, is_seen);
                self.arcs[arc].spare -= arrived;
                self.arcs[arc ^ 1].spare += arrived;
                sent += arrived;
                if sent == most {
                    // It may have room left for another path of this pass.
                    is_seen[node] = false;
                    break;
                }
            }
        }
        sent
    }
}
