//! How many students of one, two, three… courses some slots of a room hold. Each course takes an
//! independent set, so this asks for the largest subgraph that can be coloured with so many colours.

use independent_set::{Bounded, Graph, largest_set};
use solve_control::Watch;

use crate::search::Floor;

/// Steps for each vertex that settle any ordinary room.
pub(super) const STEPS_PER_SEAT: u64 = 2000;
/// Only for so many courses is the best set searched. Cliques say nearly as much about more.
pub(super) const SEARCHED_COURSES: usize = 4;
/// The most edges in a graph with a vertex for each seat and course.
const MOST_EDGES: usize = 2_000_000;

/// The most of `slots` that can be used together whatever the courses, which only empty rows
/// prevent, and a bound on their number. Those `in_use` are among them.
pub(super) fn usable(
    floor: &Floor,
    slots: &[usize],
    in_use: impl Fn(usize) -> bool,
    watch: &Watch,
) -> (Vec<usize>, usize) {
    if slots.first().is_none_or(|&slot| !floor.has_empty_rows(slot)) {
        return (slots.to_vec(), slots.len());
    }
    let all = floor.conflicts.induced(slots);
    let graph = Graph::from_neighbours(slots.len(), |vertex, list| {
        let is_barred =
            |&&other: &&u32| !floor.is_only_copying(slots[vertex], slots[other as usize]);
        list.extend(all.neighbours(vertex).iter().filter(is_barred));
    });
    let best = largest(&graph, STEPS_PER_SEAT, watch);
    let taken = (0..slots.len()).filter(|&vertex| in_use(slots[vertex]));
    let vertices = first_fit(&graph, taken.chain(best.vertices).chain(0..slots.len()));
    (vertices.into_iter().map(|vertex| slots[vertex]).collect(), best.upper_bound)
}

/// Up to `count` sets of the usable `slots`, each as large as was found in what the earlier ones
/// leave, and each of which one course can fill.
pub(super) fn layers(
    floor: &Floor,
    slots: &[usize],
    count: usize,
    steps_per_seat: u64,
    watch: &Watch,
) -> Vec<Vec<usize>> {
    let (mut left, mut layers) = (slots.to_vec(), Vec::new());
    while !left.is_empty() && layers.len() < count {
        let steps = match layers.len() {
            0 => steps_per_seat,
            1 => steps_per_seat.min(STEPS_PER_SEAT),
            _ => 0,
        };
        let found = largest(&floor.conflicts.induced(&left), steps, watch).vertices;
        let layer: Vec<usize> = found.into_iter().map(|vertex| left[vertex]).collect();
        left.retain(|slot| layer.binary_search(slot).is_err());
        layers.push(layer);
    }
    layers
}

/// No seating of one, two… `count` courses on `slots` is larger than these. The list ends early
/// where more courses make no difference. `more_steps` has the steps for each seat that a number of
/// courses deserves, if it deserves more than usual.
pub(super) fn bounds(
    floor: &Floor,
    slots: &[usize],
    count: usize,
    more_steps: impl Fn(usize) -> Option<u64>,
    watch: &Watch,
) -> Vec<usize> {
    let (graph, total) = (floor.conflicts.induced(slots), usable(floor, slots, |_| false, watch).1);
    let of_one = largest(&graph, more_steps(1).unwrap_or(STEPS_PER_SEAT), watch).upper_bound;
    let mut bounds = vec![of_one.min(total)];
    let any_cliques = cliques(&graph, 1);
    while let Some(&last) = bounds.last().filter(|&&last| last < total && bounds.len() < count) {
        let courses = bounds.len() + 1;
        let without = |sizes: &[usize]| {
            slots.len() - sizes.iter().map(|size| size.saturating_sub(courses)).sum::<usize>()
        };
        // The least of `courses` sets holds at most their mean.
        let mut bound = total.min(last + last / (courses - 1)).min(without(&any_cliques));
        if courses <= 2 * SEARCHED_COURSES && watch.look().is_ok() {
            bound = bound.min(without(&cliques(&graph, courses)));
        }
        if let Some(steps) = more_steps(courses).filter(|_| courses <= SEARCHED_COURSES) {
            let found = with_courses(floor, slots, courses, steps / courses.pow(2) as u64, watch);
            bound = found.map_or(bound, |found| bound.min(found.upper_bound));
        }
        bounds.push(bound);
    }
    bounds
}

/// The most students of `courses` courses that were found to fit on `slots`, and a bound on that.
pub(in crate::solve) fn capacity(
    floor: &Floor,
    slots: &[usize],
    courses: usize,
    watch: &Watch,
) -> (usize, usize) {
    let (open, total) = usable(floor, slots, |_| false, watch);
    let found = layers(floor, &open, courses, STEPS_PER_SEAT, watch).iter().map(Vec::len).sum();
    if found == total {
        return (found, total);
    }
    let bound = bounds(floor, slots, courses, |_| None, watch).pop().unwrap_or(total);
    let searched = (found < bound)
        .then(|| with_courses(floor, slots, courses, 10 * STEPS_PER_SEAT, watch))
        .flatten();
    searched.map_or((found, bound), |best| {
        (found.max(best.vertices.len()), bound.min(best.upper_bound))
    })
}

/// The search of a graph with a vertex for each seat and course, unless that is too large.
fn with_courses(
    floor: &Floor,
    slots: &[usize],
    courses: usize,
    steps_per_seat: u64,
    watch: &Watch,
) -> Option<Bounded> {
    let seats = floor.conflicts.induced(slots);
    if (slots.len() + seats.edge_count()).saturating_mul(courses * courses) > MOST_EDGES {
        return None;
    }
    let graph = Graph::from_neighbours(slots.len() * courses, |vertex, list| {
        let (seat, course) = (vertex / courses, vertex % courses);
        let every_course = |seat: usize| (seat * courses) as u32..((seat + 1) * courses) as u32;
        list.extend(every_course(seat));
        for other in seats.neighbours(seat).iter().map(|&other| other as usize) {
            if floor.is_only_copying(slots[seat], slots[other]) {
                list.push((other * courses + course) as u32);
            } else {
                list.extend(every_course(other));
            }
        }
    });
    Some(largest_set(&graph, None, steps_per_seat * graph.len() as u64, watch))
}

/// The set in reading order is regular, which leaves most for other courses, so it wins a tie.
fn largest(graph: &Graph, steps_per_seat: u64, watch: &Watch) -> Bounded {
    let vertices = first_fit(graph, 0..graph.len());
    if steps_per_seat == 0 || vertices.len() == graph.len() {
        return Bounded { vertices, upper_bound: graph.len() };
    }
    let found = largest_set(graph, None, steps_per_seat * graph.len() as u64, watch);
    if found.vertices.len() > vertices.len() { found } else { Bounded { vertices, ..found } }
}

/// Each vertex of `order` that is no neighbour of one kept before it, sorted.
fn first_fit(graph: &Graph, order: impl Iterator<Item = usize>) -> Vec<usize> {
    let (mut is_blocked, mut kept) = (vec![false; graph.len()], Vec::new());
    for vertex in order {
        if !std::mem::replace(&mut is_blocked[vertex], true) {
            kept.push(vertex);
            for &other in graph.neighbours(vertex) {
                is_blocked[other as usize] = true;
            }
        }
    }
    kept.sort_unstable();
    kept
}

/// The sizes of disjoint cliques of more than `courses` seats. Each holds one of a course at most.
fn cliques(graph: &Graph, courses: usize) -> Vec<usize> {
    let (mut is_taken, mut sizes) = (vec![false; graph.len()], Vec::new());
    for first in 0..graph.len() {
        if is_taken[first] {
            continue;
        }
        let mut candidates = graph.neighbours(first).to_vec();
        candidates.retain(|&other| !is_taken[other as usize]);
        let mut clique = vec![first];
        while let Some(&next) = candidates.first() {
            clique.push(next as usize);
            candidates.retain(|other| graph.neighbours(next as usize).binary_search(other).is_ok());
        }
        if clique.len() > courses {
            sizes.push(clique.len());
            for vertex in clique {
                is_taken[vertex] = true;
            }
        }
    }
    sizes
}
