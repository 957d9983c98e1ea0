//! Graphs and an oracle for the tests of this crate.

use grid_core::Random;
use solve_control::Watch;

use crate::adjacency::{Adjacency, Graph};
use crate::budget::{Budget, Halt};

pub(crate) fn graph_of(count: usize, edges: &[(usize, usize)]) -> Graph {
    let mut lists = vec![Vec::new(); count];
    for &(a, b) in edges {
        lists[a].push(b as u32);
        lists[b].push(a as u32);
    }
    Graph::from_neighbours(count, |vertex, list| list.append(&mut lists[vertex]))
}

pub(crate) fn random_graph(seed: u64, count: usize, density: f64) -> Graph {
    let mut random = Random::new(seed);
    let pairs = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
    graph_of(count, &pairs.filter(|_| random.chance(density)).collect::<Vec<_>>())
}

/// A full hall in reading order, in which seats closer than `radius` conflict.
pub(crate) fn disk_graph(height: usize, width: usize, radius: f64) -> Graph {
    Graph::from_neighbours(height * width, |a, list| {
        let squared = |b: usize| {
            (a / width).abs_diff(b / width).pow(2) + (a % width).abs_diff(b % width).pow(2)
        };
        let near = (0..height * width).filter(|&b| (squared(b) as f64) < radius * radius);
        list.extend(near.map(|b| b as u32));
    })
}

/// Seeded graphs of up to 24 vertices, from almost no edges to most of them.
pub(crate) fn small_graphs() -> impl Iterator<Item = Graph> {
    let densities = [0.05, 0.12, 0.17, 0.22, 0.3, 0.45, 0.7];
    (0..525).map(move |case| random_graph(case as u64, case % 25, densities[case % 7]))
}

/// The size of a largest independent set, found by trying every vertex both ways.
pub(crate) fn exhaustive(graph: &Graph) -> usize {
    fn among(graph: &Graph, vertices: &[usize]) -> usize {
        let Some((&first, rest)) = vertices.split_first() else { return 0 };
        let apart: Vec<usize> =
            rest.iter().copied().filter(|&other| !graph.has_edge(first, other)).collect();
        let with_first = 1 + among(graph, &apart);
        if apart.len() == rest.len() { with_first } else { with_first.max(among(graph, rest)) }
    }
    among(graph, &(0..graph.len()).collect::<Vec<_>>())
}

pub(crate) fn assert_independent(graph: &Graph, vertices: impl Iterator<Item = usize>) {
    let mut is_taken = vec![false; graph.len()];
    for vertex in vertices {
        assert!(!std::mem::replace(&mut is_taken[vertex], true), "{vertex} is taken twice");
        assert!(!graph.adjacent(vertex).any(|other| is_taken[other]), "{vertex} can copy");
    }
}

/// The result of `work` under no limit at all.
pub(crate) fn unlimited<T>(work: impl FnOnce(&mut Budget) -> Result<T, Halt>) -> T {
    work(&mut Budget::new(u64::MAX, &Watch::default())).expect("nothing limits the work")
}
