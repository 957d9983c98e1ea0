//! The driver of every search: one set and one bound for a graph, kept over its components.
//!
//! A greedy set and a clique cover give an answer and a bound at once. Dominated vertices are then
//! removed, and what is left falls into components. Each round spends more on every open
//! component, which is closed once its set meets its bound.

use fixedbitset::FixedBitSet;

use crate::adjacency::Adjacency;
use crate::budget::{Budget, Halt};
use crate::{components, dominance};

/// A connected part of a graph, with the best set and bound found for it so far.
pub trait Component: Sized {
    /// The whole graph.
    type Graph: Adjacency;

    /// Takes over `members`, which are sorted and at least two, and removes its share from `set`.
    /// It may instead solve them at once, write the result into `set` and return `None`. If it is
    /// halted, it leaves `set` as it was.
    fn open(
        graph: &Self::Graph,
        members: Vec<u32>,
        set: &mut FixedBitSet,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Halt>;

    /// The size of its set.
    fn size(&self) -> usize;

    /// No independent set of its members is larger.
    fn upper_bound(&self) -> usize;

    /// Its set, as vertices of the whole graph.
    fn vertices(&self, graph: &Self::Graph) -> impl Iterator<Item = usize>;
}

/// A search that can end at any point with an independent set and a true bound.
pub struct Search<C: Component> {
    graph: C::Graph,
    /// The set, outside the open components.
    settled: FixedBitSet,
    open: Vec<C>,
    first_bound: usize,
    is_split: bool,
}

impl<C: Component> Search<C> {
    /// Starts from an independent `set` of `graph`, and a bound that no such set exceeds.
    pub fn new(graph: C::Graph, set: FixedBitSet, upper_bound: usize) -> Self {
        Self { graph, settled: set, open: Vec::new(), first_bound: upper_bound, is_split: false }
    }

    /// The whole graph.
    pub fn graph(&self) -> &C::Graph {
        &self.graph
    }

    /// The best set so far.
    pub fn set(&self) -> FixedBitSet {
        let mut set = self.settled.clone();
        for component in &self.open {
            set.extend(component.vertices(&self.graph));
        }
        set
    }

    /// The size of that set.
    pub fn size(&self) -> usize {
        self.settled.count_ones(..) + self.open.iter().map(C::size).sum::<usize>()
    }

    /// No independent set is larger.
    pub fn upper_bound(&self) -> usize {
        if self.is_split { self.first_bound.min(self.summed_bound()) } else { self.first_bound }
    }

    /// Whether the set is proved largest.
    pub fn is_proved(&self) -> bool {
        self.size() == self.upper_bound()
    }

    /// Removes dominated vertices for at most `reduction_steps`, takes the lone ones and opens a
    /// component for each other part. Once that has succeeded, further calls do nothing.
    pub fn split(&mut self, reduction_steps: u64, budget: &mut Budget) -> Result<(), Halt> {
        if self.is_split {
            return Ok(());
        }
        // A split that was halted may have opened some components already.
        self.close(|_| true);
        let (graph, mut live) = (&self.graph, self.graph.all_vertices());
        budget.attempt(reduction_steps, |budget| {
            dominance::reduce_with_plan(graph, &mut live, &mut self.settled, budget)
        })?;
        let mut parts = Vec::new();
        components::for_each(graph, live, budget, |members| match members {
            &[lone] => self.settled.insert(lone as usize),
            _ => parts.push(members.to_vec()),
        })?;
        for members in parts {
            self.open.extend(C::open(graph, members, &mut self.settled, budget)?);
        }
        self.is_split = true;
        Ok(())
    }

    /// Lets `improve` work on the open components, and closes those that it has proved.
    pub fn improve<T>(&mut self, improve: impl FnOnce(&mut [C]) -> T) -> T {
        let outcome = improve(&mut self.open);
        self.close(|component| component.size() == component.upper_bound());
        outcome
    }

    /// The sum of the components' bounds, which holds only once the graph is split.
    pub(crate) fn summed_bound(&self) -> usize {
        self.settled.count_ones(..) + self.open.iter().map(C::upper_bound).sum::<usize>()
    }

    fn close(&mut self, is_finished: impl Fn(&C) -> bool) {
        for closed in self.open.extract_if(.., |component| is_finished(component)) {
            self.settled.extend(closed.vertices(&self.graph));
        }
    }
}
