//! Jump point search: of all equally short routes, follow only the one that goes diagonally first.
//!
//! That route leaves a straight line only where an obstacle ends beside it, and a scan of three
//! lines of bits finds the next such jump point. Only jump points are queued.
//!
//! ```text
//!       / - - - - - -       a sweep walks the diagonal and scans
//!     / - - - - - J         from each of its cells; the cell past
//!   S - - - - # #           the end of the obstacle is a jump point
//! ```
//!
//! With four moves, vertical steps take the place of diagonal ones.

use super::frontier::Frontier;
use super::length::{Cost, DIAGONAL, STRAIGHT, UNREACHED};
use super::lines::{Lines, scan};
use super::moves::{Moves, Xy};
use super::roll::Roll;
use super::shore::{self, Passage};
use super::terrain::Terrain;

/// The node of the cell that a search looks for.
const TARGET: u32 = 0;

/// The memory for jump point searches of one field.
#[derive(Debug)]
pub(super) struct Jumps {
    nodes: Roll,
    /// Each note is the node that this one was reached from.
    frontier: Frontier<u32>,
    /// The lines scanned so far, as a measure of effort that is the same on every machine.
    pub(super) scans: u64,
}

impl Jumps {
    pub(super) fn new(terrain: &Terrain) -> Self {
        let nodes = terrain.corner_count + 2;
        Self { nodes: Roll::new(nodes), frontier: Frontier::new(nodes), scans: 0 }
    }

    /// The cost of the shortest route between two safe cells.
    pub(super) fn search(&mut self, terrain: &Terrain, source: Xy, target: Xy) -> Cost {
        self.nodes.restart();
        self.frontier.restart();
        let [_, root] = [target, source].map(|end| self.nodes.number(terrain.safe.rows.index(end)));
        self.frontier.offer(root, 0, 0, root);

        // A search that drags on may have no end to find, which the shores tell far sooner.
        let (mut expanded, mut next_check) = (0_usize, Some(1024));
        while let Some(node) = self.frontier.take_below(self.frontier.cost(TARGET)) {
            let (cell, cost) = (self.cell(terrain, node), self.frontier.cost(node));
            let arrival =
                terrain.moves.last_step(cell - self.cell(terrain, self.frontier.note(node)));
            Expansion { terrain, jumps: self, node, target }.expand(cell, cost, arrival);
            expanded += 1;
            if Some(expanded) == next_check {
                next_check = match shore::cross(terrain, source, target, expanded.saturating_mul(8))
                {
                    Passage::Blocked(_) => return UNREACHED,
                    Passage::Open => None,
                    Passage::Undecided => expanded.checked_mul(4),
                };
            }
        }
        self.frontier.cost(TARGET)
    }

    /// Every cell of the route just found, from its target back to its source.
    pub(super) fn retrace<'a>(&'a self, terrain: &'a Terrain) -> impl Iterator<Item = Xy> + Clone {
        let (mut node, mut waypoint) = (TARGET, self.cell(terrain, TARGET));
        std::iter::successors(Some(waypoint), move |&cell| {
            if cell == waypoint {
                node = self.frontier.note(node);
                waypoint = self.cell(terrain, node);
            }
            (cell != waypoint).then(|| cell - terrain.moves.last_step(cell - waypoint))
        })
    }

    #[inline]
    fn cell(&self, terrain: &Terrain, node: u32) -> Xy {
        terrain.safe.rows.cell(self.nodes.cell(node))
    }
}

/// The search for the jump points that follow `node`.
struct Expansion<'a> {
    terrain: &'a Terrain,
    jumps: &'a mut Jumps,
    node: u32,
    target: Xy,
}

impl Expansion<'_> {
    /// Goes on in the direction of `arrival`, and round any obstacle that ends here.
    fn expand(&mut self, cell: Xy, cost: Cost, arrival: Xy) {
        let Terrain { safe, moves, .. } = self.terrain;
        if arrival == Xy::default() {
            let diagonals = if *moves == Moves::Four { &[][..] } else { &Xy::DIAGONALS };
            return Xy::STRAIGHTS
                .iter()
                .chain(diagonals)
                .for_each(|&step| self.go(cell, cost, step));
        }
        self.go(cell, cost, arrival);
        if arrival.is_diagonal() {
            for part in arrival.parts() {
                self.go(cell, cost, part);
                if !safe.get(cell - part) {
                    self.go(cell, cost, arrival - part * 2);
                }
            }
            return;
        }
        for side in [arrival.turned(), arrival.turned() * -1] {
            if *moves == Moves::EightCuttingCorners {
                if !safe.get(cell + side) {
                    self.go(cell, cost, arrival + side);
                }
            } else if safe.get(cell + side) && !safe.get(cell + side - arrival) {
                self.go(cell, cost, side);
                if *moves == Moves::Eight {
                    self.go(cell, cost, arrival + side);
                }
            }
        }
    }

    /// Gives each direction its own copy of the inner loop.
    fn go(&mut self, cell: Xy, cost: Cost, step: Xy) {
        const EAST: Xy = Xy::new(1, 0);
        const SOUTH: Xy = Xy::new(0, 1);
        const WEST: Xy = Xy::new(-1, 0);
        const NORTH: Xy = Xy::new(0, -1);
        match (step.x, step.y) {
            (0, _) if self.terrain.moves == Moves::Four => {
                self.sweep(cell, cost, step, [EAST, WEST])
            }
            (1, 1) => self.sweep(cell, cost, EAST + SOUTH, [EAST, SOUTH]),
            (1, -1) => self.sweep(cell, cost, EAST + NORTH, [EAST, NORTH]),
            (-1, 1) => self.sweep(cell, cost, WEST + SOUTH, [WEST, SOUTH]),
            (-1, -1) => self.sweep(cell, cost, WEST + NORTH, [WEST, NORTH]),
            _ => _ = self.jump(cell, cost, step),
        }
    }

    /// Repeats `step` for as long as it is allowed, and jumps along both `branches` after each.
    #[inline(always)]
    fn sweep(&mut self, mut cell: Xy, mut cost: Cost, step: Xy, branches: [Xy; 2]) {
        let terrain = self.terrain;
        while terrain.allows(cell, step) {
            cell = cell + step;
            cost += if step.is_diagonal() { DIAGONAL } else { STRAIGHT };
            let bends = |part: Xy| {
                !terrain.safe.get(cell - part) && terrain.safe.get(cell + step - part * 2)
            };
            if cell == self.target
                || terrain.moves == Moves::EightCuttingCorners && branches.into_iter().any(bends)
            {
                self.reach(cell, cost);
                return;
            }
            if !(self.jump(cell, cost, branches[0]) && self.jump(cell, cost, branches[1])) {
                return;
            }
        }
    }

    /// Follows the straight `step` to the target, a jump point or a dead end.
    ///
    /// False if coming back from there is a shorter way to `cell`, which then leads nowhere new.
    #[inline(always)]
    fn jump(&mut self, cell: Xy, cost: Cost, step: Xy) -> bool {
        self.jumps.scans += 1;
        let (lines, at) = self.terrain.safe.along(step, cell);
        let target_at = self.terrain.safe.along(step, self.target).1;
        let cutting = self.terrain.moves == Moves::EightCuttingCorners;
        let (to_stop, to_target) = if step.x + step.y > 0 {
            (next_stop::<true>(lines, at, cutting), target_at.wrapping_sub(at))
        } else {
            (next_stop::<false>(lines, at, cutting), at.wrapping_sub(target_at))
        };
        let steps = to_stop.min(to_target);
        let length = steps as Cost * STRAIGHT;
        !lines.get(if step.x + step.y > 0 { at + steps } else { at - steps })
            || self.reach(cell + step * steps as i32, cost + length) + length >= cost
    }

    /// Offers a way to `cell`, and returns the cost of the best one known before.
    #[inline(always)]
    fn reach(&mut self, cell: Xy, cost: Cost) -> Cost {
        let Jumps { nodes, frontier, .. } = self.jumps;
        let node = nodes.number(self.terrain.safe.rows.index(cell));
        let known = frontier.cost(node);
        if cost < known {
            let estimate = cost + self.terrain.moves.open_cost(self.target - cell);
            frontier.offer(node, cost, estimate, self.node);
        }
        known
    }
}

/// The steps from `at` to the next unsafe cell or jump point on its line.
#[inline(always)]
fn next_stop<const FORWARD: bool>(safe: &Lines, at: usize, cutting: bool) -> usize {
    scan::<FORWARD>(
        at,
        #[inline(always)]
        |at| {
            // A route turns just after an obstacle beside it ends, or just before if it cuts corners.
            let turns = |side: u64| match (cutting, FORWARD) {
                (false, true) => side & !(side << 1),
                (false, false) => side & !(side >> 1),
                (true, true) => !side & side >> 1,
                (true, false) => !side & side << 1,
            };
            let window = |at| safe.window::<FORWARD>(at);
            !window(at) | turns(window(at - safe.stride())) | turns(window(at + safe.stride()))
        },
    )
}
