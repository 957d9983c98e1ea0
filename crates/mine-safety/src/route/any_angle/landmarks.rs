//! The distances across the whole visibility graph that its landmarks need.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use solve_control::{Meter, Stopped};

use super::VisibilityGraph;
use crate::route::landmarks::{Distance, Landmarks, MAX_LANDMARKS};

/// Places landmarks in the largest component of the graph, the first one on its rim. `None` if
/// there are no corners.
pub(super) fn place_landmarks(
    graph: &VisibilityGraph,
    meter: &mut Meter,
) -> Result<Option<Landmarks<f64>>, Stopped> {
    let Some(seed) = corner_of_largest_component(graph) else { return Ok(None) };
    let (mut first, mut farthest) = (seed, 0.0);
    for (corner, distance) in dijkstra(graph, seed, meter)? {
        if distance > farthest {
            (first, farthest) = (corner, distance);
        }
    }
    let distances_from = |landmark| dijkstra(graph, landmark, meter);
    Landmarks::new(graph.edges.len(), MAX_LANDMARKS, first, distances_from).map(Some)
}

fn corner_of_largest_component(graph: &VisibilityGraph) -> Option<u32> {
    let (mut is_seen, mut stack) = (vec![false; graph.edges.len()], Vec::new());
    (0..graph.edges.len() as u32).max_by_key(|&first| {
        let mut size = 0;
        stack.push(first);
        while let Some(corner) = stack.pop() {
            if !is_seen[corner as usize] {
                is_seen[corner as usize] = true;
                size += 1;
                let edges = (0..2).flat_map(|side| graph.edges(corner, side, &mut Vec::new()));
                stack.extend(edges.map(|edge| edge.to).filter(|&to| !is_seen[to as usize]));
            }
        }
        size
    })
}

/// Each corner that edges lead to from `source`, whether or not they join tautly, with its distance.
fn dijkstra(
    graph: &VisibilityGraph,
    source: u32,
    meter: &mut Meter,
) -> Result<Vec<(u32, f64)>, Stopped> {
    let mut distances = vec![f64::FAR; graph.edges.len()];
    distances[source as usize] = 0.0;
    let mut queue = BinaryHeap::from([Reverse((0, source))]);
    while let Some(Reverse((bits, corner))) = queue.pop() {
        if bits != distances[corner as usize].to_bits() {
            continue;
        }
        for edges in [0, 1].map(|side| graph.edges(corner, side, &mut Vec::new())) {
            meter.add(edges.len())?;
            for edge in edges {
                let distance = f64::from_bits(bits) + edge.offset.length();
                if distance < distances[edge.to as usize] {
                    distances[edge.to as usize] = distance;
                    queue.push(Reverse((distance.to_bits(), edge.to)));
                }
            }
        }
    }
    let corners = (0..distances.len() as u32).zip(distances).rev();
    Ok(corners.filter(|&(_, distance)| distance < f64::FAR).collect())
}
