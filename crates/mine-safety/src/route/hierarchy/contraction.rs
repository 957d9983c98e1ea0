//! Builds a contraction hierarchy. To contract a node is to take it out of the graph, and to add a
//! shortcut between any two of its neighbours that needed it.
//!
//! A node keeps the edges that it had when it was taken out, which all lead up to nodes that
//! stayed longer. Some shortest route then goes up from each end to a common node, or to the core
//! of nodes that were never taken out, so a search never has to look down.

use solve_control::{Meter, Stopped};

use super::Budget;
use crate::route::length::{Cost, UNREACHED};
use crate::route::moves::Xy;
use crate::route::subgoal::{Edge, Graph, TautTurns};

/// The nodes of the core are numbered from left to right, in bands of so many rows.
const BAND_ROWS: i32 = 16;

/// A graph whose nodes below `core` were taken out in that order, and have upward edges only.
#[derive(Clone, Debug)]
pub(crate) struct ContractedGraph {
    pub(crate) graph: Graph,
    pub(crate) turns: Vec<TautTurns>,
    pub(crate) core: u32,
    /// The node that each node of the original graph became.
    pub(crate) nodes: Vec<u32>,
    /// Each shortcut in turn, as an end, the node passed and the other end in the original graph.
    pub(crate) added: Vec<[u32; 3]>,
}

impl ContractedGraph {
    /// Takes out nodes, the least needed first, for as long as the `budget` allows.
    pub(crate) fn new(
        graph: Graph,
        cells: &[Xy],
        turns: &[TautTurns],
        budget: Budget,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stopped> {
        let count = graph.node_count();
        let mut contraction = Contraction {
            adjacency: (0..count as u32).map(|node| graph.edges(node).to_vec()).collect(),
            turns,
            levels: vec![0; count],
            costs: vec![UNREACHED; count],
            shortcuts: Vec::new(),
            work: 0,
            order: Vec::with_capacity(count),
            added: Vec::new(),
            budget,
        };
        drop(graph);
        let mut left = contraction.run(meter)?;
        let Contraction { adjacency, mut order, added, .. } = contraction;
        let core = order.len() as u32;
        // Band by band, nodes that are close on the field are close in memory.
        left.sort_unstable_by_key(|&node| {
            let cell = cells[node as usize];
            (cell.y / BAND_ROWS, cell.x, cell.y)
        });
        order.extend(left);

        let mut nodes = vec![0; count];
        for (new, &old) in (0..).zip(&order) {
            nodes[old as usize] = new;
        }
        let mut graph = Graph::empty();
        for &old in &order {
            let edges = adjacency[old as usize].iter();
            graph.push_node(edges.map(|&edge| Edge { to: nodes[edge.to as usize], ..edge }));
        }
        let turns = order.iter().map(|&old| turns[old as usize]).collect();
        Ok(Self { graph, turns, core, nodes, added })
    }
}

struct Contraction<'a> {
    adjacency: Vec<Vec<Edge>>,
    turns: &'a [TautTurns],
    /// The longest chain of nodes that were taken out below each node.
    levels: Vec<u32>,
    /// The cost of the edge to each node from the neighbour being looked at.
    costs: Vec<Cost>,
    shortcuts: Vec<(u32, Edge)>,
    work: u64,
    order: Vec<u32>,
    added: Vec<[u32; 3]>,
    budget: Budget,
}

impl Contraction<'_> {
    /// Returns the nodes that are left.
    ///
    /// A node's importance grows with its level, its edges and the shortcuts that it needs. That
    /// keeps the hierarchy shallow and sparse. Nodes wait in a bucket for the importance that they
    /// last had, and go if it has hardly grown by the time that their turn comes.
    fn run(&mut self, meter: &mut Meter<'_>) -> Result<Vec<u32>, Stopped> {
        const SLACK: usize = 4;
        // Starting all in one bucket would cost a witness search each, only to sort them.
        let most_edges = self.adjacency.iter().map(Vec::len).max().unwrap_or(0);
        let mut buckets = vec![Vec::new(); most_edges + 1];
        for (node, edges) in (0..).zip(&self.adjacency) {
            buckets[edges.len()].push(node);
        }
        let mut bucket = 0;
        while bucket < buckets.len() {
            while let Some(&node) = buckets[bucket].last() {
                let degree = self.adjacency[node as usize].len();
                let mut importance = 2 * self.levels[node as usize] as usize + degree / 4;
                if importance <= bucket + SLACK {
                    if !self.find_shortcuts(node) {
                        return Ok(buckets.concat());
                    }
                    meter.add(degree * degree + 1)?;
                    importance += 8 * self.shortcuts.len() / degree.max(1);
                }
                buckets[bucket].pop();
                if importance <= bucket + SLACK {
                    self.take_out(node);
                } else {
                    buckets.resize(buckets.len().max(importance + 1), Vec::new());
                    buckets[importance].push(node);
                }
            }
            bucket += 1;
        }
        Ok(Vec::new())
    }

    /// The witness search. It lists the pairs of neighbours that have no other way of one or two
    /// edges that is as short as the way through `node`. False if the budget has run out.
    fn find_shortcuts(&mut self, node: u32) -> bool {
        self.shortcuts.clear();
        let mut rest = &self.adjacency[node as usize][..];
        while let Some(first) = rest.split_off_first() {
            let nodes = self.adjacency.len();
            if !self.budget.allows_contraction(self.work, nodes - self.order.len(), nodes) {
                return false;
            }
            self.work += rest.len() as u64;
            let detours = self.turns[node as usize].detours(first.out);
            let mut seconds = rest.iter().filter(|second| !second.out.meets(detours)).peekable();
            if seconds.peek().is_none() {
                continue;
            }
            let near = &self.adjacency[first.to as usize];
            for edge in near {
                self.costs[edge.to as usize] = edge.cost;
            }
            self.costs[node as usize] = UNREACHED;
            for second in seconds {
                let cost = first.cost + second.cost;
                if self.costs[second.to as usize] > cost {
                    let far = &self.adjacency[second.to as usize];
                    self.work += far.len() as u64;
                    if far.iter().all(|edge| self.costs[edge.to as usize] + edge.cost > cost) {
                        self.shortcuts.push((first.to, Edge { cost, out: first.back, ..*second }));
                    }
                }
            }
            for edge in near {
                self.costs[edge.to as usize] = UNREACHED;
            }
            self.work += near.len() as u64;
        }
        true
    }

    fn take_out(&mut self, node: u32) {
        self.order.push(node);
        let level = self.levels[node as usize] + 1;
        for index in 0..self.adjacency[node as usize].len() {
            let neighbour = self.adjacency[node as usize][index].to as usize;
            self.levels[neighbour] = self.levels[neighbour].max(level);
            let list = &mut self.adjacency[neighbour];
            if let Some(place) = list.iter().position(|edge| edge.to == node) {
                list.swap_remove(place);
            }
        }
        for &(from, shortcut) in &self.shortcuts {
            self.added.push([from, node, shortcut.to]);
            for (from, new) in [(from, shortcut), (shortcut.to, shortcut.reversed(from))] {
                let list = &mut self.adjacency[from as usize];
                match list.iter_mut().find(|edge| edge.to == new.to) {
                    Some(longer) => *longer = new,
                    None => list.push(new),
                }
            }
        }
    }
}
