//! An order of the vertices with a small frontier: a heuristic for the graph's pathwidth.
//!
//! The frontier is the undecided vertices that touch decided ones, and an exact search grows
//! exponentially with it. No one rule finds the narrow way through every graph, so a few orders
//! are made. The narrowest of them replaces the given order only if it is much narrower.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::adjacency::{Adjacency, Graph};
use crate::components::components;

/// Rounds of averaging for the spectral order, and the most steps that they may take in all.
const SMOOTHING_ROUNDS: usize = 96;
const MAX_SMOOTHING_STEPS: usize = 1 << 22;

/// About how many passes over the graph [`narrow_order`] takes.
pub(crate) const PASSES: usize = 32;

/// All vertices, in an order with a small frontier. Components come one after another.
pub fn narrow_order(graph: &Graph) -> Vec<usize> {
    let mut order = Vec::with_capacity(graph.len());
    for members in components(graph) {
        match members.len() {
            ..=3 => order.extend(members),
            _ => order.extend(narrowest(&graph.induced(&members)).iter().map(|&at| members[at])),
        }
    }
    order
}

fn narrowest(connected: &Graph) -> Vec<usize> {
    let given: Vec<usize> = (0..connected.len()).collect();
    let far_end = breadth_first(connected, 0)[connected.len() - 1];
    let by_distance = breadth_first(connected, far_end);
    let spectral = smoothed(connected, &by_distance);
    let mut orders = Vec::new();
    for guide in [spectral, by_distance] {
        let forwards = least_growth(connected, &guide);
        let backwards: Vec<usize> = forwards.iter().rev().copied().collect();
        orders.extend([least_growth(connected, &backwards), forwards, guide]);
    }
    // Seats usually come line by line, which makes the frontier straight. Its seats then conflict
    // with each other more than those of a slanting one, and allow fewer states. So the given order
    // counts at half its cost.
    let straight = (cost(connected, &given) / 2, given);
    let others = orders.into_iter().map(|order| (cost(connected, &order), order));
    others.fold(straight, |best, other| if other.0 < best.0 { other } else { best }).1
}

/// The widest places matter most, so frontiers are summed by their fourth powers.
fn cost(graph: &Graph, order: &[usize]) -> u128 {
    frontier_sizes(graph, order).map(|size| (size as u128).pow(4)).sum()
}

fn frontier_sizes(graph: &Graph, order: &[usize]) -> impl Iterator<Item = usize> {
    let (mut is_touched, mut touched) = (vec![false; graph.len()], 0);
    order.iter().enumerate().map(move |(before, &vertex)| {
        for other in graph.adjacent(vertex).chain([vertex]) {
            touched += usize::from(!std::mem::replace(&mut is_touched[other], true));
        }
        touched - before - 1
    })
}

fn breadth_first(connected: &Graph, start: usize) -> Vec<usize> {
    let (mut order, mut is_seen) = (vec![start], vec![false; connected.len()]);
    is_seen[start] = true;
    for done in 0..connected.len() {
        let unseen = |&other: &usize| !std::mem::replace(&mut is_seen[other], true);
        order.extend(connected.adjacent(order[done]).filter(unseen));
    }
    order
}

fn positions(order: &[usize]) -> Vec<usize> {
    let mut positions = vec![0; order.len()];
    for (position, &vertex) in order.iter().enumerate() {
        positions[vertex] = position;
    }
    positions
}

/// Moves each vertex to the mean place of its neighbours, again and again. The places tend to the
/// Fiedler vector, whose level lines run straight across the graph's narrow way.
fn smoothed(graph: &Graph, order: &[usize]) -> Vec<usize> {
    let mut places: Vec<f64> = positions(order).into_iter().map(|at| at as f64).collect();
    for _ in 0..SMOOTHING_ROUNDS.min(MAX_SMOOTHING_STEPS / graph.pass_cost()) {
        let mean = |vertex| {
            let around: f64 = graph.adjacent(vertex).map(|other| places[other]).sum();
            (places[vertex] + around) / graph.scan_cost(vertex) as f64
        };
        places = (0..graph.len()).map(mean).collect();
        // Differences shrink with every round, and would be lost beside a large common part.
        let origin = places[0];
        for place in &mut places {
            *place -= origin;
        }
    }
    let mut order = order.to_vec();
    order.sort_by(|&a, &b| places[a].total_cmp(&places[b]));
    order
}

/// Always decides the vertex that adds the fewest to the frontier. `guide` breaks ties.
fn least_growth(graph: &Graph, guide: &[usize]) -> Vec<usize> {
    let rank = positions(guide);
    // The untouched vertices among each vertex and its neighbours.
    let mut growth: Vec<usize> = (0..graph.len()).map(|vertex| graph.scan_cost(vertex)).collect();
    let (mut is_touched, mut is_decided) = (vec![false; graph.len()], vec![false; graph.len()]);
    let (mut order, mut changed) = (Vec::new(), Vec::new());
    let mut changed_at = vec![0; graph.len()];
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((_, place))) = queue.pop() {
        let vertex = guide[place];
        if std::mem::replace(&mut is_decided[vertex], true) {
            continue;
        }
        order.push(vertex);
        for touched in graph.adjacent(vertex).chain([vertex]) {
            if std::mem::replace(&mut is_touched[touched], true) {
                continue;
            }
            for other in graph.adjacent(touched).chain([touched]) {
                growth[other] -= 1;
                if std::mem::replace(&mut changed_at[other], order.len()) != order.len() {
                    changed.push(other);
                }
            }
        }
        queue.extend(changed.drain(..).map(|other| Reverse((growth[other], rank[other]))));
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{disk_graph, small_graphs};

    #[test]
    fn an_order_holds_every_vertex_once() {
        for graph in small_graphs() {
            let mut order = narrow_order(&graph);
            order.sort_unstable();
            assert!(order.into_iter().eq(0..graph.len()));
        }
    }

    #[test]
    fn a_wide_hall_is_crossed_its_narrow_way() {
        for (radius, reach) in [(1.5, 1), (2.5, 2), (5.5, 5)] {
            let graph = disk_graph(10, 40, radius);
            let widest = frontier_sizes(&graph, &narrow_order(&graph)).max().unwrap();
            assert!(widest <= 12 * reach, "{radius}: {widest}");
        }
    }
}
