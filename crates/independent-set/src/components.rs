//! Connected components, by breadth-first search. Vertices that no chain of edges joins are
//! separate problems.

use fixedbitset::FixedBitSet;
use solve_control::Watch;

use crate::adjacency::{Adjacency, Graph};
use crate::budget::{Budget, Halt};

/// The connected components, each sorted, in the order of their first vertices.
pub fn components(graph: &Graph) -> Vec<Vec<usize>> {
    let (mut all, watch) = (Vec::new(), Watch::default());
    let collect = |members: &[u32]| all.push(members.iter().map(|&v| v as usize).collect());
    for_each(graph, graph.all_vertices(), &mut Budget::new(u64::MAX, &watch), collect)
        .expect("nothing limits the search");
    all
}

/// Calls `visit` with the sorted members of each component of the graph on `vertices`.
pub(crate) fn for_each(
    graph: &impl Adjacency,
    vertices: FixedBitSet,
    budget: &mut Budget,
    mut visit: impl FnMut(&[u32]),
) -> Result<(), Halt> {
    let (mut unseen, mut members) = (vertices.clone(), Vec::new());
    for first in vertices.ones() {
        if !unseen.contains(first) {
            continue;
        }
        unseen.remove(first);
        members.clear();
        members.push(first as u32);
        let mut done = 0;
        while let Some(&vertex) = members.get(done) {
            for other in graph.adjacent(vertex as usize) {
                if unseen.contains(other) {
                    unseen.remove(other);
                    members.push(other as u32);
                }
            }
            done += 1;
            budget.spend(graph.scan_cost(vertex as usize))?;
        }
        sort(&mut members, vertices.len());
        visit(&members);
    }
    Ok(())
}

/// Comparing millions of vertices would overrun a time limit, so many go through a set of bits.
fn sort(members: &mut Vec<u32>, limit: usize) {
    if members.len() < limit / 64 {
        return members.sort_unstable();
    }
    let mut set = FixedBitSet::with_capacity(limit);
    members.drain(..).for_each(|vertex| set.insert(vertex as usize));
    members.extend(set.ones().map(|vertex| vertex as u32));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::graph_of;

    #[test]
    fn components_are_sorted_and_lone_vertices_count() {
        let graph = graph_of(6, &[(0, 5), (5, 2), (1, 4)]);
        assert_eq!(components(&graph), [vec![0, 2, 5], vec![1, 4], vec![3]]);
    }
}
