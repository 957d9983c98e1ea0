//! The row-mask DP, carried over to one vertex at a time. Known as frontier-based search, or as
//! the broken-profile DP on a grid.
//!
//! After some seats are decided, all that matters for the rest is which of the next seats are
//! ruled out. That set is the state, and plans that reach the same state merge, keeping the best.
//!
//! ```text
//! o . o . . o      decided
//! . . . # # #      state: the ruled-out seats `#` from the cursor on
//! _ _ _ _ _ _
//! ```

mod backpointers;
mod layer;
mod pareto;
mod permit;

use crate::adjacency::Graph;
use crate::budget::{Budget, Halt};
use backpointers::Backpointers;
use layer::{Entry, keep_better, merge};

/// The most words in the states of one layer, without and with a permit.
const LIGHT_WORDS: usize = 1 << 15;
const HEAVY_WORDS: usize = 1 << 22;
/// Pruning a layer costs as much as many positions do, so it waits until the layer has grown.
const GROWTH_BETWEEN_PRUNINGS: usize = 10;
const FEWEST_STATES_TO_PRUNE: usize = 256;

/// Vertices in the order in which they are decided, known by their positions in it.
pub trait Sequence {
    /// The number of positions.
    fn positions(&self) -> usize;

    /// Neighbours are fewer than this many positions apart.
    fn span(&self) -> usize;

    /// How far ahead of `position` each of its later neighbours is.
    fn neighbours_ahead(&self, position: usize) -> impl Iterator<Item = usize>;
}

/// A graph is decided in the order of its numbers.
impl Sequence for Graph {
    fn positions(&self) -> usize {
        self.len()
    }

    fn span(&self) -> usize {
        let furthest = |position| self.neighbours_ahead(position).last();
        1 + (0..self.len()).filter_map(furthest).max().unwrap_or(0)
    }

    fn neighbours_ahead(&self, position: usize) -> impl Iterator<Item = usize> {
        self.neighbours(position).iter().filter_map(move |&at| (at as usize).checked_sub(position))
    }
}

/// The positions of a largest independent set, last first, by a DP over the frontier.
///
/// The cost is exponential in the [span](Sequence::span), and one above 1,024 is always too hard.
pub fn largest_set(sequence: &impl Sequence, budget: &mut Budget) -> Result<Vec<usize>, Halt> {
    let span = sequence.span();
    match span.div_ceil(64) {
        ..=1 => run::<1>(sequence, span, budget),
        2 => run::<2>(sequence, span, budget),
        3..=4 => run::<4>(sequence, span, budget),
        5..=16 => run::<16>(sequence, span, budget),
        _ => Err(Halt::TooHard),
    }
}

fn run<const WORDS: usize>(
    sequence: &impl Sequence,
    span: usize,
    budget: &mut Budget,
) -> Result<Vec<usize>, Halt> {
    let mut layer = vec![Entry::<WORDS>::START];
    let (mut skipping, mut taking) = (Vec::new(), Vec::new());
    let (mut backpointers, mut permit) = (Backpointers::default(), None);
    let mut prune_at = FEWEST_STATES_TO_PRUNE;
    // A layer far above the average that the budget allows shows early that it cannot last.
    let average = budget.left() / sequence.positions().max(1) as u64;
    let most_states = average.saturating_mul(8).min((HEAVY_WORDS / WORDS) as u64) as usize;

    for position in 0..sequence.positions() {
        if layer.len() > most_states {
            return Err(Halt::TooHard);
        }
        if layer.len() * WORDS > LIGHT_WORDS && permit.is_none() {
            permit = Some(permit::wait(budget.watch())?);
        }
        budget.spend(span / 4 + layer.len() * WORDS.div_ceil(2))?;

        // Layers are sorted, so the states in which this vertex is open come first.
        let (open, closed) = layer.split_at(layer.partition_point(Entry::is_cursor_open));
        let mut neighbours = [0; WORDS];
        for ahead in sequence.neighbours_ahead(position) {
            neighbours[ahead / 64] |= 1 << (63 - ahead % 64);
        }
        taking.clear();
        taking.extend(open.iter().map(|entry| entry.with_student(&neighbours).moved_on()));
        taking.sort_by_key(|entry| entry.ruled_out);
        taking.dedup_by(keep_better);
        taking.iter_mut().for_each(|entry| entry.last = backpointers.add(entry.last, position));

        merge(
            open.iter().map(|entry| entry.moved_on()),
            closed.iter().map(|entry| entry.moved_on()),
            &mut skipping,
        );
        merge(skipping.iter().copied(), taking.iter().copied(), &mut layer);
        if layer.len() > prune_at {
            pareto::drop_beaten(&mut layer, budget)?;
            prune_at = FEWEST_STATES_TO_PRUNE.max(GROWTH_BETWEEN_PRUNINGS * layer.len());
        }
        if backpointers.is_cluttered() {
            let mut live: Vec<_> = layer.iter_mut().map(|entry| &mut entry.last).collect();
            backpointers.compact(&mut live);
        }
    }
    Ok(backpointers.students(layer[0].last).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_independent, disk_graph, exhaustive, small_graphs, unlimited};

    #[test]
    fn the_dp_equals_exhaustive_search_with_states_of_every_width() {
        for (small, stretch) in small_graphs().zip([1, 5, 12, 40].into_iter().cycle()) {
            // Lone vertices between the others stretch the span over several words.
            let graph = Graph::from_neighbours(small.len() * stretch, |vertex, list| {
                let neighbours = small.neighbours(vertex / stretch).iter();
                list.extend(
                    neighbours.map(|v| v * stretch as u32).filter(|_| vertex % stretch == 0),
                );
            });
            let taken = unlimited(|budget| largest_set(&graph, budget));
            assert_independent(&graph, taken.iter().copied());
            assert_eq!(taken.len(), exhaustive(&small) + graph.len() - small.len());
        }
    }

    #[test]
    fn a_long_plan_survives_the_compaction_of_its_backpointers() {
        let graph = disk_graph(601, 11, 1.5);
        let taken = unlimited(|budget| largest_set(&graph, budget));
        assert_independent(&graph, taken.iter().copied());
        assert_eq!(taken.len(), 301 * 6);
    }
}
