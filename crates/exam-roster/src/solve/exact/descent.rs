//! Depth-first search for a path that meets every quota. A node that has failed once fails again
//! whenever at least as much is missing, so failures are remembered.

use rustc_hash::FxHashMap;

use super::super::Deadline;
use super::super::puzzle::Quota;
use super::Verdict;
use super::diagram::{DEAD_END, Diagram, Node};
use super::prices::Bound;

/// Past this many remembered numbers the search goes on without remembering more.
const MOST_REMEMBERED: usize = 1 << 24;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Skip,
    Take,
}

struct Frame {
    node: u32,
    made: Option<Choice>,
    untried: [Option<Choice>; 2],
}

struct Descent<'a> {
    diagram: &'a Diagram,
    bounds: &'a [Bound],
    quotas_of_layer: Vec<Vec<usize>>,
    missing: Vec<i32>,
    /// For each layer, how many taken seats rule it out across a cut.
    cut_off: Vec<u32>,
    /// The undecided layers that are ruled out across a cut, as a sum of their fingerprints.
    cut_state: u128,
    /// By node and cut state: the `missing` lists that failed, one after another.
    failures: FxHashMap<(u32, u128), Vec<i32>>,
    remembered: usize,
}

/// Seats that meet the quotas. Each node visited uses up one of `steps`.
pub(super) fn descend(
    diagram: &Diagram,
    quotas: &[Quota],
    bounds: &[Bound],
    steps: &mut usize,
    deadline: Deadline,
) -> Verdict<Vec<usize>> {
    let quotas_of =
        |&seat: &usize| (0..quotas.len()).filter(|&quota| quotas[quota].seats[seat]).collect();
    let mut descent = Descent {
        diagram,
        bounds,
        quotas_of_layer: diagram.seats.iter().map(quotas_of).collect(),
        missing: quotas.iter().map(|quota| quota.demand as i32).collect(),
        cut_off: vec![0; diagram.seats.len()],
        cut_state: 0,
        failures: FxHashMap::default(),
        remembered: 0,
    };
    let mut path = vec![descent.enter(0, 0)];
    while descent.missing.iter().any(|&missing| missing > 0) {
        let Some(layer) = path.len().checked_sub(1) else { return Verdict::No };
        if *steps == 0 || (steps.is_multiple_of(4096) && deadline.has_passed()) {
            return Verdict::Unknown;
        }
        let frame = &mut path[layer];
        if let Some(choice) = frame.made {
            descent.apply(layer, choice, -1);
        }
        frame.made = frame.untried.iter_mut().find_map(Option::take);
        if let Some(choice) = frame.made {
            *steps -= 1;
            descent.apply(layer, choice, 1);
            let Node { skip, take } = diagram.nodes[frame.node as usize];
            path.push(descent.enter(layer + 1, if choice == Choice::Take { take } else { skip }));
        } else {
            descent.remember_failure(frame.node);
            path.pop();
        }
    }
    let taken =
        path.iter().zip(&diagram.seats).filter(|(frame, _)| frame.made == Some(Choice::Take));
    Verdict::Yes(taken.map(|(_, &seat)| seat).collect())
}

impl Descent<'_> {
    /// Lists the choices at `node` that are not hopeless, the roomier one first.
    fn enter(&mut self, layer: usize, node: u32) -> Frame {
        let mut frame = Frame { node, made: None, untried: [None; 2] };
        let Some(&Node { skip, take }) = self.diagram.nodes.get(node as usize) else {
            return frame;
        };
        if self.has_failed(node) {
            return frame;
        }
        let if_skipped = self.slack(skip);
        let mut if_taken = None;
        if take != DEAD_END && self.cut_off[layer] == 0 {
            self.count(layer, 1);
            if_taken = self.slack(take);
            self.count(layer, -1);
        }
        frame.untried = [if_taken.map(|_| Choice::Take), if_skipped.map(|_| Choice::Skip)];
        if if_skipped > if_taken {
            frame.untried.reverse();
        }
        frame
    }

    /// The least and the total slack of the bounds, unless one of them is broken.
    fn slack(&self, node: u32) -> Option<(i64, i64)> {
        self.bounds.iter().try_fold((i64::MAX, 0), |(least, total), bound| {
            let slack = bound.slack(node, &self.missing);
            (slack >= 0).then_some((least.min(slack), total + slack))
        })
    }

    fn count(&mut self, layer: usize, sign: i32) {
        self.quotas_of_layer[layer].iter().for_each(|&quota| self.missing[quota] -= sign);
    }

    /// Makes a choice (`sign` 1) or takes it back (`sign` -1).
    fn apply(&mut self, layer: usize, choice: Choice, sign: i32) {
        if self.cut_off[layer] > 0 {
            self.cut_state ^= fingerprint(layer);
        }
        if choice == Choice::Take {
            self.count(layer, sign);
            for &later in &self.diagram.across_cuts[layer] {
                let before = self.cut_off[later];
                self.cut_off[later] = before.wrapping_add_signed(sign);
                if before == 0 || self.cut_off[later] == 0 {
                    self.cut_state ^= fingerprint(later);
                }
            }
        }
    }

    fn has_failed(&self, node: u32) -> bool {
        self.failures.get(&(node, self.cut_state)).is_some_and(|failed| {
            let is_no_harder = |failed: &[i32]| {
                failed.iter().zip(&self.missing).all(|(then, &now)| *then <= now.max(0))
            };
            failed.rchunks_exact(self.missing.len()).any(is_no_harder)
        })
    }

    fn remember_failure(&mut self, node: u32) {
        if self.remembered < MOST_REMEMBERED && !self.has_failed(node) {
            self.failures.entry((node, self.cut_state)).or_default().extend(&self.missing);
            self.remembered += self.missing.len();
        }
    }
}

/// 128 well-mixed bits, so that two different sets of layers never have the same sum in practice.
fn fingerprint(layer: usize) -> u128 {
    (0..3).fold(layer as u128 + 1, |bits, _| {
        let bits = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835);
        bits ^ bits >> 61
    })
}
