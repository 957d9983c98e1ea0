//! Drops the states that another state beats in every way.
//!
//! A plan is of no use if another has at least as many students and rules out only some of the same
//! seats. Most states are like that. To find the better plan quickly, the sorted layer is put under
//! a tree, each node of which holds the best case for its states: their most students, and the
//! seats that all of them rule out. A node that does not beat a state has no leaf that does.

use super::layer::Entry;
use crate::budget::{Budget, Halt};

const CHILDREN: usize = 8;

pub(super) fn drop_beaten<const WORDS: usize>(
    layer: &mut Vec<Entry<WORDS>>,
    budget: &mut Budget,
) -> Result<(), Halt> {
    // A subset sorts before its supersets, so only the states kept so far can beat the next one.
    let mut levels = vec![Vec::new(); 1 + layer.len().ilog(CHILDREN) as usize];
    for entry in layer.iter() {
        let mut steps = 0;
        let is_beaten = is_beaten(entry, &levels, 0, &mut steps);
        budget.spend(steps * WORDS.div_ceil(2) / 2)?;
        if is_beaten {
            continue;
        }
        let mut index = levels[0].len();
        for level in &mut levels {
            match level.get_mut(index) {
                Some(node) => *node = entry.best_case_with(node),
                None => level.push(*entry),
            }
            index /= CHILDREN;
        }
    }
    *layer = levels.swap_remove(0);
    Ok(())
}

/// Searches under the children of `parent`, which are on the last of `levels`.
fn is_beaten<const WORDS: usize>(
    entry: &Entry<WORDS>,
    levels: &[Vec<Entry<WORDS>>],
    parent: usize,
    steps: &mut usize,
) -> bool {
    let Some((nodes, lower)) = levels.split_last() else { return true };
    let first = parent * CHILDREN;
    let children = &nodes[first..nodes.len().min(first + CHILDREN)];
    *steps += CHILDREN;
    // The latest states are the most alike, so they are tried first.
    let mut promising =
        children.iter().fold(0_u32, |bits, node| bits << 1 | u32::from(node.beats(entry)));
    while promising != 0 {
        let child = first + children.len() - 1 - promising.trailing_zeros() as usize;
        if lower.is_empty() || is_beaten(entry, lower, child, steps) {
            return true;
        }
        promising &= promising - 1;
    }
    false
}

#[cfg(test)]
mod tests {
    use grid_core::Random;

    use super::*;
    use crate::testing::unlimited;

    #[test]
    fn exactly_the_states_that_another_beats_are_dropped() {
        let mut random = Random::new(3);
        for states in [1, 7, 8, 9, 64, 65, 700] {
            let entry = |_| {
                let ruled_out = [random.bits() & 0x7f, random.bits() & 0x7f];
                (0..=random.below(4)).fold(Entry::START, |entry, _| entry.with_student(&ruled_out))
            };
            let mut layer: Vec<Entry<2>> = (0..states).map(entry).collect();
            layer.sort_by_key(|entry| entry.ruled_out);
            layer.dedup_by_key(|entry| entry.ruled_out);
            let is_beaten = |a: &Entry<2>, b: &Entry<2>| {
                let is_subset = (0..2).all(|at| b.ruled_out[at] & !a.ruled_out[at] == 0);
                a.ruled_out != b.ruled_out && is_subset && b.students >= a.students
            };
            let unbeaten = layer.iter().filter(|a| !layer.iter().any(|b| is_beaten(a, b)));
            let expected: Vec<_> = unbeaten.map(|entry| entry.ruled_out).collect();
            unlimited(|budget| drop_beaten(&mut layer, budget));
            assert!(layer.iter().map(|entry| entry.ruled_out).eq(expected));
        }
    }
}
