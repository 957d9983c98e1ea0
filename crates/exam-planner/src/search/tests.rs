//! Local search answers most small cases before the exact search is asked, so each search is tested
//! alone, by steps, against trying every set of slots.

use std::sync::Arc;

use grid_core::{Random, Size};
use solve_control::Watch;

use super::breakout::break_out;
use super::conflict_graph::{Cost, FORBIDDEN};
use super::exact::decide;
use super::occupancy::Board;
use super::packing::packed;
use super::sweep::sweep;
use super::verdict::Verdict;
use super::*;
use crate::model::{Exam, Room};

fn floor(random: &mut Random) -> Floor {
    let mut room = |name| Room::grid(name, Size::new(1 + random.below(2), 2 + random.below(3)));
    let mut exam = Exam::new(vec![room("a"), room("b")], Vec::new());
    let rule = ["classic", "cross", "around", "offsets=0,1/0,2/1,-1"][random.below(4)];
    exam.settings.rules.rule = Some(rule.parse().unwrap());
    Floor::new(&exam, &[NO_COURSE])
}

/// Every slot is a kind of its own.
fn problem<'a>(floor: &'a Floor, random: &mut Random) -> Problem<'a> {
    let open: Vec<usize> = (0..floor.slots.len()).collect();
    let groups = [1.0, 0.6, 0.4].map(|share| Group {
        size: random.below(3),
        gains: open.iter().map(|_| random.chance(share).then(|| random.below(3) as u16)).collect(),
    });
    let room = open.iter().map(|&slot| floor.room(slot)).collect();
    Problem {
        floor,
        kinds: Arc::new(Kinds { of_slot: (0..open.len() as u32).collect(), room }),
        open,
        fixed: Vec::new(),
        groups: groups.into(),
        limits: vec![1 + random.below(4), usize::MAX],
        least_gain: 0,
    }
}

fn is_safe(problem: &Problem, seats: &[GroupSeat]) -> bool {
    let in_first_room = seats.iter().filter(|seat| problem.floor.room(seat.slot) == 0);
    in_first_room.count() <= problem.limits[0]
        && seats.iter().enumerate().all(|(index, seat)| {
            let clashes = |other: &GroupSeat| {
                other.slot == seat.slot
                    || problem.floor.conflicts_of(seat.slot).any(|s| s == other.slot)
            };
            problem.gain(seat.group, seat.slot).is_some() && !seats[..index].iter().any(clashes)
        })
}

/// The greatest gain of any solution that extends `seats`.
fn most_gain(problem: &Problem, seats: &mut Vec<GroupSeat>) -> Option<i64> {
    let mut members =
        problem.live_groups().flat_map(|group| vec![group; problem.groups[group].size]);
    let Some(group) = members.nth(seats.len()) else { return Some(problem.total_gain(seats)) };
    let first = seats.last().filter(|last| last.group == group).map_or(0, |last| last.slot);
    let gains = (first..problem.open.len()).map(|slot| {
        seats.push(GroupSeat { group, slot });
        let gain = is_safe(problem, seats).then(|| most_gain(problem, seats)).flatten();
        seats.pop();
        gain
    });
    gains.max().flatten()
}

fn each_problem(mut check: impl FnMut(&Problem, Option<i64>, u64)) {
    let mut solvable = 0;
    for seed in 0..300 {
        let random = &mut Random::new(seed);
        let floor = floor(random);
        let problem = problem(&floor, random);
        let most = most_gain(&problem, &mut Vec::new());
        solvable += usize::from(most.is_some());
        check(&problem, most, seed);
    }
    assert!((100..270).contains(&solvable), "{solvable}");
}

#[test]
fn whole_and_cut_diagrams_reach_the_greatest_gain_and_rule_out_more() {
    each_problem(|problem, most, seed| {
        let graph = ConflictGraph::new(problem, Spacing::Rule);
        for nodes in [0, 60, 1 << 20] {
            let effort = Effort { nodes, steps: usize::MAX, cuts: usize::MAX };
            let ask = |least_gain| {
                decide(
                    &Problem { least_gain, ..problem.clone() },
                    &graph,
                    effort,
                    &Watch::default(),
                )
            };
            assert!(matches!(ask(most.map_or(0, |most| most + 1)), Verdict::No), "seed {seed}");
            if let Some(most) = most {
                let Verdict::Yes(seats) = ask(most) else { panic!("seed {seed} has a solution") };
                assert!(is_safe(problem, &seats) && seats.len() == problem.demand(), "seed {seed}");
                assert_eq!(problem.total_gain(&seats), most, "seed {seed}");
            }
        }
    });
}

#[test]
fn the_breakout_method_finds_safe_solutions_and_nearly_all() {
    let mut missed = 0;
    each_problem(|problem, most, seed| {
        let graph = ConflictGraph::new(problem, Spacing::Rule);
        let found = share(problem, &[&problem.open]).solution().and_then(|start| {
            break_out(&Board::new(&graph), &start, 5000, &mut Random::new(seed), &Watch::default())
        });
        assert!(found.as_ref().is_none_or(|seats| is_safe(problem, seats)), "seed {seed}");
        missed += usize::from(found.is_some() != most.is_some());
    });
    assert!(missed <= 5, "{missed}");
}

#[test]
fn the_capacity_is_the_most_that_anybody_could_seat() {
    each_problem(|problem, _, seed| {
        let held = supply_of(problem, |_| true, 1 << 20, &Watch::default());
        let fits = |size| {
            let groups = vec![Group { size, ..problem.groups[0].clone() }];
            most_gain(&Problem { groups, ..problem.clone() }, &mut Vec::new()).is_some()
        };
        assert!(fits(held.found) && !fits(held.upper_bound + 1) && held.is_exact(), "seed {seed}");
    });
}

/// What `vertices` cost with each other and beside the fixed slots.
fn cost_of(graph: &ConflictGraph, vertices: &[usize]) -> Cost {
    let with_earlier = |(index, &vertex): (usize, &usize)| {
        let pairs = vertices[..index].iter().map(|&other| graph.cost(vertex, other));
        graph.base[vertex] + pairs.sum::<Cost>()
    };
    vertices.iter().enumerate().map(with_earlier).sum()
}

#[test]
fn a_sweep_finds_the_fewest_pairs_of_any_seats() {
    for seed in 0..100 {
        let random = &mut Random::new(seed);
        let room = Room::grid("a", Size::new(2 + random.below(3), 3 + random.below(2)));
        let floor = Floor::new(&Exam::new(vec![room], Vec::new()), &[NO_COURSE]);
        let mut problem = problem(&floor, random).restricted(|_| random.chance(0.85));
        problem.fixed.extend(problem.open.pop().filter(|_| seed % 2 == 0));
        let distance = [1.0, 2.0, 5f64.sqrt()][random.below(3)];
        let graph = &ConflictGraph::new(&problem, Spacing::Beyond(distance));
        let mut current = packed(&ConflictGraph::new(&problem, Spacing::AtLeast(distance)), random);
        current.truncate(6 - random.below(4));

        let sets = (0..1u32 << graph.len()).filter(|set| set.count_ones() == current.len() as u32);
        let members = |set: u32| (0..graph.len()).filter(move |vertex| set >> vertex & 1 == 1);
        let least = sets.map(|set| cost_of(graph, &Vec::from_iter(members(set)))).min().unwrap();
        let found = sweep(graph, &current, 1 << 20, &Watch::default()).unwrap();
        assert!(least < FORBIDDEN, "seed {seed}");
        assert_eq!((found.len(), cost_of(graph, &found)), (current.len(), least), "seed {seed}");
    }
}
