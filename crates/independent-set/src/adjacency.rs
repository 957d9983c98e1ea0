//! Graphs, either listed edge by edge or worked out on demand.

use fixedbitset::FixedBitSet;

/// An undirected graph on the numbers below [`Adjacency::vertex_limit`].
///
/// A room of millions of seats has too many conflicts to list, so it answers from its rule.
pub trait Adjacency {
    /// Every vertex is below this number.
    fn vertex_limit(&self) -> usize;

    /// The set of every vertex, with room for all numbers below the limit.
    fn all_vertices(&self) -> FixedBitSet;

    /// The neighbours of `vertex`.
    fn adjacent(&self, vertex: usize) -> impl Iterator<Item = usize>;

    /// Whether an edge joins `a` and `b`.
    fn has_edge(&self, a: usize, b: usize) -> bool;

    /// The steps that one pass over the neighbours of `vertex` takes.
    fn scan_cost(&self, vertex: usize) -> usize;
}

/// An undirected graph as sorted lists of neighbours, known as compressed sparse rows.
#[derive(Clone, Debug)]
pub struct Graph {
    /// Where each vertex's list starts, and where the last one ends.
    starts: Vec<usize>,
    neighbours: Vec<u32>,
}

impl Graph {
    /// A graph of `count` vertices. `fill` is given each vertex and an empty list, and pushes the
    /// neighbours in any order. Each edge must be given from both ends. Repeats, and the vertex
    /// itself, are ignored.
    pub fn from_neighbours(count: usize, mut fill: impl FnMut(usize, &mut Vec<u32>)) -> Self {
        let (mut graph, mut list) = (Self { starts: vec![0], neighbours: Vec::new() }, Vec::new());
        for vertex in 0..count {
            list.clear();
            fill(vertex, &mut list);
            list.sort_unstable();
            list.dedup();
            graph.neighbours.extend(list.iter().filter(|&&other| other as usize != vertex));
            graph.starts.push(graph.neighbours.len());
        }
        graph
    }

    /// The number of vertices.
    #[inline]
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// Whether there are no vertices.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number of edges.
    pub fn edge_count(&self) -> usize {
        self.neighbours.len() / 2
    }

    /// The neighbours of `vertex`, sorted.
    #[inline]
    pub fn neighbours(&self, vertex: usize) -> &[u32] {
        &self.neighbours[self.starts[vertex]..self.starts[vertex + 1]]
    }

    /// The graph on `vertices`, which are distinct and in any order. Its vertex `i` is
    /// `vertices[i]`. The cost depends on those vertices alone, however large the rest is.
    pub fn induced(&self, vertices: &[usize]) -> Self {
        if vertices.len() < self.len() / 64 {
            let mut sorted: Vec<(usize, u32)> = vertices.iter().copied().zip(0..).collect();
            sorted.sort_unstable();
            let find = |old| sorted.binary_search_by_key(&old, |entry| entry.0).ok();
            return self.renumbered(vertices, |old| find(old).map(|at| sorted[at].1));
        }
        let mut numbers = vec![None; self.len()];
        for (&old, new) in vertices.iter().zip(0..) {
            numbers[old] = Some(new);
        }
        self.renumbered(vertices, |old| numbers[old])
    }

    fn renumbered(&self, vertices: &[usize], number: impl Fn(usize) -> Option<u32>) -> Self {
        Self::from_neighbours(vertices.len(), |new, list| {
            list.extend(self.adjacent(vertices[new]).filter_map(&number));
        })
    }

    /// The steps that one pass over the whole graph takes.
    pub(crate) fn pass_cost(&self) -> usize {
        self.len() + self.neighbours.len()
    }
}

impl Adjacency for Graph {
    fn vertex_limit(&self) -> usize {
        self.len()
    }

    fn all_vertices(&self) -> FixedBitSet {
        let mut all = FixedBitSet::with_capacity(self.len());
        all.insert_range(..);
        all
    }

    #[inline]
    fn adjacent(&self, vertex: usize) -> impl Iterator<Item = usize> {
        self.neighbours(vertex).iter().map(|&other| other as usize)
    }

    #[inline]
    fn has_edge(&self, a: usize, b: usize) -> bool {
        self.neighbours(a).binary_search(&(b as u32)).is_ok()
    }

    #[inline]
    fn scan_cost(&self, vertex: usize) -> usize {
        1 + self.neighbours(vertex).len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::random_graph;

    #[test]
    fn an_induced_graph_keeps_exactly_the_edges_among_its_vertices() {
        let graph = random_graph(1, 400, 0.5);
        for vertices in [vec![300, 7, 120, 8], (0..200).rev().collect()] {
            let induced = graph.induced(&vertices);
            for (a, &old_a) in vertices.iter().enumerate() {
                for (b, &old_b) in vertices.iter().enumerate() {
                    assert_eq!(induced.has_edge(a, b), graph.has_edge(old_a, old_b));
                }
            }
        }
    }
}
