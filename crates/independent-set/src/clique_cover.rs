//! A greedy clique cover. An independent set holds at most one vertex of each clique, so the
//! number of cliques is an upper bound.

use crate::adjacency::{Adjacency, Graph};

/// The cliques needed when each grows from the first uncovered vertex, by the first that fit.
pub(crate) fn upper_bound(graph: &Graph) -> usize {
    let (mut uncovered, mut cliques, mut candidates) = (graph.all_vertices(), 0, Vec::new());
    for first in 0..graph.len() {
        if !uncovered[first] {
            continue;
        }
        cliques += 1;
        uncovered.remove(first);
        candidates.extend(graph.adjacent(first).filter(|&other| uncovered[other]));
        while let Some(&member) = candidates.first() {
            uncovered.remove(member);
            candidates.retain(|&other| graph.has_edge(member, other));
        }
    }
    cliques
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{disk_graph, exhaustive, small_graphs};

    #[test]
    fn the_bound_is_never_too_low_and_is_exact_for_whole_tiles() {
        for graph in small_graphs() {
            assert!(upper_bound(&graph) >= exhaustive(&graph));
        }
        assert_eq!(upper_bound(&disk_graph(6, 8, 1.5)), 12);
    }
}
