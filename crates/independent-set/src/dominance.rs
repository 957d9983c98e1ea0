//! Removes vertices that no largest independent set needs. Known as the domination rule.
//!
//! If a seat conflicts with everything that one of its neighbours conflicts with, a student on it
//! can always move to that neighbour, so the seat can go. In a room this eats inwards from the
//! corners and from broken seats, and often leaves nothing but lone seats.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;
use solve_control::Watch;

use crate::adjacency::{Adjacency, Graph};
use crate::budget::{Budget, Halt};

/// Which vertices remain once the dominated ones are dropped. A vertex `v` is dropped if it has a
/// remaining neighbour `u` whose other remaining neighbours are all neighbours of `v`, and
/// `may_replace(u, v)`. This is repeated until nothing changes.
pub fn undominated(graph: &Graph, may_replace: impl Fn(usize, usize) -> bool) -> Vec<bool> {
    let (mut live, watch) = (graph.all_vertices(), Watch::default());
    reduce(graph, &mut live, may_replace, |_, _| {}, &mut Budget::new(u64::MAX, &watch))
        .expect("nothing limits the search");
    (0..graph.len()).map(|vertex| live[vertex]).collect()
}

/// Drops dominated vertices from `live`, and calls `replace(better, worse)` for each. It may be
/// halted at any point, since every single removal is safe.
pub(crate) fn reduce(
    graph: &impl Adjacency,
    live: &mut FixedBitSet,
    may_replace: impl Fn(usize, usize) -> bool,
    mut replace: impl FnMut(usize, usize),
    budget: &mut Budget,
) -> Result<(), Halt> {
    let (all, mut is_waiting) = (live.clone(), live.clone());
    let (mut unseen, mut again) = (all.ones(), VecDeque::<u32>::new());
    let mut neighbours = Vec::new();
    while let Some(better) = unseen.next().or_else(|| Some(again.pop_front()? as usize)) {
        is_waiting.remove(better);
        if !live[better] {
            continue;
        }
        neighbours.clear();
        neighbours.extend(graph.adjacent(better).filter(|&other| live[other]));
        budget.spend(graph.scan_cost(better))?;
        // A vertex that clears one neighbour often clears the next, so it is tried first.
        let mut witness = None;
        for &worse in &neighbours {
            let mut steps = 0;
            let found = (witness.iter().chain(neighbours.iter().rev()).copied())
                .inspect(|_| steps += 1)
                .find(|&other| other != worse && live[other] && !graph.has_edge(worse, other));
            witness = found.or(witness);
            if found.is_none() && may_replace(better, worse) {
                live.remove(worse);
                replace(better, worse);
                for affected in graph.adjacent(worse) {
                    if live[affected] && !is_waiting.put(affected) {
                        again.push_back(affected as u32);
                    }
                }
                steps += graph.scan_cost(worse);
            }
            budget.spend(steps)?;
        }
    }
    Ok(())
}

/// Like [`reduce`], and moves each member of the independent set `taken` to a vertex that remains.
pub(crate) fn reduce_with_plan(
    graph: &impl Adjacency,
    live: &mut FixedBitSet,
    taken: &mut FixedBitSet,
    budget: &mut Budget,
) -> Result<(), Halt> {
    let move_student = |better, worse| {
        if taken[worse] {
            taken.remove(worse);
            taken.insert(better);
        }
    };
    reduce(graph, live, |_, _| true, move_student, budget)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{exhaustive, graph_of, small_graphs};

    #[test]
    fn the_maximum_survives_and_nothing_dominated_remains() {
        for graph in small_graphs() {
            let is_kept = undominated(&graph, |_, _| true);
            let kept: Vec<usize> = (0..graph.len()).filter(|&vertex| is_kept[vertex]).collect();
            let rest = graph.induced(&kept);
            assert_eq!(exhaustive(&rest), exhaustive(&graph));
            for u in 0..rest.len() {
                let dominates = |v| rest.adjacent(u).all(|w| w == v || rest.has_edge(v, w));
                assert!(!rest.adjacent(u).any(dominates));
            }
        }
    }

    #[test]
    fn a_vertex_that_may_not_be_replaced_stays() {
        let path = graph_of(3, &[(0, 1), (1, 2)]);
        assert_eq!(undominated(&path, |_, _| true), [true, false, true]);
        assert_eq!(undominated(&path, |_, worse| worse != 1), [true; 3]);
    }
}
