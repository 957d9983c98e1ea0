//! Annealing answers most small cases before the exact search is asked, so it is tested alone.

use exam_seating::Rule;
use grid_core::{Random, Size};

use super::super::graph::Layout;
use super::super::{Group, Spacing, Spot};
use super::*;

/// Hall's condition, for every set of groups, on every set of seats without a conflict.
fn exists(layout: &Layout, taken: &mut Vec<usize>, next: usize) -> bool {
    let Puzzle { open, groups, .. } = &layout.puzzle;
    if next == open.len() {
        return (0..1 << groups.len()).all(|set: usize| {
            let chosen = || groups.iter().enumerate().filter(|(group, _)| set >> group & 1 == 1);
            let supply =
                taken.iter().filter(|&&seat| chosen().any(|(_, group)| group.accepts[seat]));
            supply.count() >= chosen().map(|(_, group)| group.size).sum()
        });
    }
    if layout.graph.of(next).all(|other| !taken.contains(&other)) {
        taken.push(next);
        let is_found = exists(layout, taken, next + 1);
        taken.pop();
        if is_found {
            return true;
        }
    }
    exists(layout, taken, next + 1)
}

#[test]
fn whole_and_cut_diagrams_agree_with_trying_everything() {
    let mut answers = [0; 2];
    for seed in 0..600 {
        let random = &mut Random::new(seed);
        let rule: Rule = ["classic", "cross", "around", "offsets=0,1/2,1/1,-1"][random.below(4)]
            .parse()
            .unwrap();
        let points = Size::new(2 + random.below(3), 3 + random.below(3)).points();
        let open: Vec<Spot> =
            points.filter(|_| random.chance(0.9)).map(|at| Spot { hall: 0, at }).collect();
        let groups = [1.0, 0.4, 0.3, 0.3].map(|share| Group {
            size: random.below(4),
            accepts: open.iter().map(|_| random.chance(share)).collect(),
        });
        let spacing = Spacing::of_rule(&rule);
        let layout =
            Layout::new(Puzzle { open, fixed: Vec::new(), groups: groups.into() }, &spacing);
        let expected = exists(&layout, &mut Vec::new(), 0);
        answers[usize::from(expected)] += 1;
        for nodes in [0, 80, 1 << 20] {
            match decide(
                &layout.puzzle,
                &layout.graph,
                Effort { nodes, steps: usize::MAX },
                Deadline::NEVER,
            ) {
                Verdict::Yes(places) => {
                    let spots = super::super::spread::sorted_spots(&places, &[]);
                    assert!(expected && spacing.pairs(&spots).next().is_none(), "seed {seed}");
                }
                Verdict::No => assert!(!expected, "seed {seed}"),
                Verdict::Unknown => panic!("seed {seed} gave up with no limit"),
            }
        }
    }
    assert!(answers.iter().all(|&count| count > 150), "{answers:?}");
}
