//! The fewest mines whose removal opens a route. Known as minimum constraint removal, or as the
//! resilience of a barrier, and solved here as an implicit hitting set by branch and bound.
//!
//! A wall is a ring of touching zones that parts the start from the goal, and an answer must hit
//! every wall. Walls are far too many to list. Instead one `circulation` finds many walls that
//! share no mine, and their number is a lower bound. Its labels give a set of mines that hits
//! every wall, which is an upper bound. The two differ only where the walls are tangled, and then
//! the search tries both clearing and keeping a mine in the tangle.
//!
//! A route with stops has a circulation for each stage. Each is solved without the mines that those
//! before it have used, so their walls add up to a lower bound and their cuts to an answer.

mod circulation;
mod cover;
mod first_answer;
mod stages;
mod walls;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grid_core::{BitGrid, Point};
use solve_control::{Meter, Progress, Stopped};

use super::Moves;
use circulation::UNLIMITED;
use cover::Cover;
pub(crate) use cover::MineZone;
use stages::Stage;
use walls::Walls;

/// The most cells that the zones of all mines may have, counting each zone by itself.
pub(crate) const MAX_ZONE_CELLS: usize = 1 << 27;
/// The most contacts that are searched. With more, the first answer stands unproved.
const MAX_CONTACTS: usize = 1 << 24;

/// The mines to clear so that there is a route.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clearing {
    /// The cells of the mines and hazards, in reading order.
    pub mines: Vec<Point>,
    /// No route opens if fewer than this are cleared.
    pub lower_bound: usize,
    /// What ended the search early, if anything did.
    pub stopped: Option<Stopped>,
}

impl Clearing {
    /// Whether no fewer mines will do. That is so unless the search was stopped, or was left out
    /// because the zones touch in more than 2^24 ways.
    pub fn is_proved(&self) -> bool {
        self.lower_bound == self.mines.len()
    }
}

/// The mines to clear for a route that passes all `stops`, which include its ends. `open` holds
/// the cells that are safe without any mine, among which the stops must be connected. If the meter
/// stops the search, the best answer so far is returned.
pub(crate) fn fewest_to_clear(
    open: &BitGrid,
    zones: &[MineZone],
    stops: &[Point],
    moves: Moves,
    meter: &mut Meter,
) -> Clearing {
    let (over_an_end, zones): (Vec<_>, Vec<_>) =
        zones.iter().cloned().partition(|zone| stops.iter().any(|&stop| zone.covers(stop)));
    let mut best = Vec::new();
    // The stages that need a mine cleared, for as long as they can be searched.
    let mut stages = Ok(Some(Vec::new()));
    let mut room = MAX_CONTACTS;
    for (number, &ends) in stops.array_windows().enumerate() {
        let cover = Cover::new(open, &zones, ends, moves);
        let mines = first_answer::mines_on_thinnest_route(&cover);
        let is_last = number + 2 == stops.len();
        best.extend(&mines);
        best.sort_unstable();
        best.dedup();
        if let Ok(Some(known)) = &mut stages
            && !mines.is_empty()
            && !(is_last && best.len() == 1)
        {
            match cover.contacts(room, meter) {
                Ok(Some(contacts)) => {
                    room -= contacts.len().min(room);
                    known.push(Stage::new(cover.blockers, contacts));
                }
                other => stages = other.map(|_| None),
            }
        }
    }
    let mut search = Search { lower_bound: best.len().min(1), best, forced: over_an_end.len() };
    let searched = stages.and_then(|stages| match stages {
        Some(mut stages) if search.lower_bound < search.best.len() => {
            search.branch_and_bound(zones.len(), &mut stages, meter)
        }
        _ => Ok(()),
    });
    let chosen = search.best.iter().map(|&mine| &zones[mine as usize]);
    let mut mines: Vec<_> = chosen.chain(&over_an_end).map(|zone| zone.mine).collect();
    mines.sort_unstable();
    Clearing { mines, lower_bound: search.lower_bound + search.forced, stopped: searched.err() }
}

struct Search {
    best: Vec<u32>,
    lower_bound: usize,
    /// The number of mines over an end, which the other two fields leave out.
    forced: usize,
}

/// A part of the search. The one with the least bound comes first, and then the deepest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Branch {
    bound: Reverse<usize>,
    depth: usize,
    cleared: Vec<u32>,
    kept: Vec<u32>,
}

impl Search {
    fn branch_and_bound(
        &mut self,
        mines: usize,
        stages: &mut [Stage],
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let root = Branch {
            bound: Reverse(self.lower_bound),
            depth: 0,
            cleared: Vec::new(),
            kept: Vec::new(),
        };
        let mut open = BinaryHeap::from([root]);
        while let Some(branch) = open.pop().filter(|branch| branch.bound.0 < self.best.len()) {
            self.lower_bound = branch.bound.0;
            let [lower, upper] =
                [self.lower_bound, self.best.len()].map(|count| count + self.forced);
            meter.watch().report(Progress::Bounds { lower, upper });

            let mut capacity = vec![1; mines];
            branch.cleared.iter().for_each(|&mine| capacity[mine as usize] = 0);
            branch.kept.iter().for_each(|&mine| capacity[mine as usize] = UNLIMITED);
            let mut walls = Walls::default();
            let solved = stages::find_walls(stages, &capacity, &mut walls, meter);
            if solved == Ok(false) {
                continue;
            }
            let bound = (branch.cleared.len() + walls.count).max(branch.bound.0);
            if let Err(stopped) = solved {
                // Even a part of the flow proves a bound for its branch.
                let others = open.peek().map_or(bound, |other| other.bound.0);
                self.lower_bound = bound.min(others).min(self.best.len());
                return Err(stopped);
            }

            let cut = stages::find_cut(stages, &capacity, meter)?;
            let answer = [&cut[..], &branch.cleared].concat();
            let is_settled = answer.len() <= bound;
            if answer.len() < self.best.len() {
                self.best = answer;
            }
            // One stage without a tangle has as many walls as mines in its cut.
            let is_undecided = |&mine: &u32| capacity.get(mine as usize) == Some(&1);
            if !is_settled
                && let Some(mine) = walls.tangle.into_iter().chain(cut).find(is_undecided)
            {
                let (bound, depth) = (Reverse(bound), branch.depth + 1);
                let with = |mines: &[u32]| [mines, &[mine]].concat();
                open.push(Branch {
                    bound,
                    depth,
                    cleared: with(&branch.cleared),
                    kept: branch.kept.clone(),
                });
                open.push(Branch {
                    bound,
                    depth,
                    kept: with(&branch.kept),
                    cleared: branch.cleared,
                });
            }
        }
        self.lower_bound = self.best.len();
        Ok(())
    }
}
