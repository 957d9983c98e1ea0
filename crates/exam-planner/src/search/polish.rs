//! Removes the last few pairs, which annealing leaves where a whole pattern has to shift at once.
//!
//! The `sweep` chooses seats with no regard to who sits on them. If needs and wishes can be met on
//! its choice, nothing is better. Otherwise it is asked again, around some of those who have them.

use grid_core::Random;
use solve_control::Watch;

use super::anneal::{Annealer, Attempt, strictly};
use super::conflict_graph::{ConflictGraph, Spacing};
use super::problem::{GroupSeat, Problem};
use super::sharing::share;
use super::sweep::sweep;

/// How often the sweep is asked again. These together get as many nodes as the first.
const RETRIES: usize = 8;
/// The chance that somebody with a need or a wish stays put in a retry.
const STAYING: f64 = 0.7;

/// For one room, whose graph is that of [`Spacing::Beyond`] this `distance`.
pub(super) struct Polisher<'a> {
    pub annealer: &'a Annealer<'a>,
    pub distance: f64,
    pub moves: usize,
    pub watch: &'a Watch,
}

impl Polisher<'_> {
    /// A seating with no more pairs than `start`.
    pub(super) fn polish(&self, start: Attempt, random: &mut Random) -> Attempt {
        if start.score.unwelcome == 0 {
            return start;
        }
        // A few million for a lone hall of any size, and far fewer where many halls share the moves.
        let nodes = (self.moves / self.annealer.board.graph.len()).pow(2);
        let Some(slots) = self.best_slots(&[], &start.seats, nodes) else { return start };
        let anybody = slots.iter().map(|&slot| GroupSeat { group: Problem::ANYWHERE, slot });
        let fewest = self.annealer.judge(anybody.collect()).score.unwelcome;
        if fewest >= start.score.unwelcome {
            return start;
        }
        self.shared_out(&slots).unwrap_or_else(|| self.retry(start, fewest, nodes, random))
    }

    /// Stops early on reaching the `fewest` pairs that any seats have.
    fn retry(&self, mut best: Attempt, fewest: i64, nodes: usize, random: &mut Random) -> Attempt {
        for _ in 0..RETRIES {
            if best.score.unwelcome <= fewest {
                break;
            }
            let stays = |seat: &&GroupSeat| self.is_choosy(**seat) && random.chance(STAYING);
            let (staying, moving): (Vec<_>, Vec<_>) = best.seats.iter().partition(stays);
            let slots = self.best_slots(&staying, &moving, nodes / RETRIES);
            if let Some(found) = slots.and_then(|slots| self.shared_out(&slots)) {
                best = std::cmp::min_by_key(found, best, |attempt| attempt.score);
            }
            // Drifting among equally good seatings gives the next sweep something new to work on.
            best = self.annealer.run(&best.seats, strictly(self.moves / 64, 0.0), random);
        }
        best
    }

    /// Whether some seat would suit this student less than their own.
    fn is_choosy(&self, GroupSeat { group, slot }: GroupSeat) -> bool {
        let problem = &self.annealer.board.graph.problem;
        problem.open.iter().any(|&other| problem.gain(group, other) < problem.gain(group, slot))
    }

    /// The slots of those `staying`, and the best ones around them for those `moving`.
    fn best_slots(
        &self,
        staying: &[GroupSeat],
        moving: &[GroupSeat],
        nodes: usize,
    ) -> Option<Vec<usize>> {
        let held: Vec<usize> = staying.iter().map(|seat| seat.slot).collect();
        let mut rest = self.annealer.board.graph.problem.restricted(|slot| !held.contains(&slot));
        rest.fixed.extend(&held);
        rest.fixed.sort_unstable();
        let graph = &ConflictGraph::new(&rest, Spacing::Beyond(self.distance));
        let vertices = sweep(graph, &graph.vertices(moving), nodes, self.watch)?;
        Some([held, graph.slots(&vertices)].concat())
    }

    fn shared_out(&self, slots: &[usize]) -> Option<Attempt> {
        let seats = share(&self.annealer.board.graph.problem, &[slots]).solution()?;
        Some(self.annealer.judge(seats))
    }
}
