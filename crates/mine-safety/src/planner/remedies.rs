//! The two things that can be done about a blocked goal: stop near it, or clear mines.

use grid_core::{BitGrid, Point};

use super::searcher::{Demined, Scratch, Searcher};
use super::{Planner, RouteError, Watches};
use crate::field::Ends;
use crate::route::clearing::{MAX_ZONE_CELLS, MineZone, fewest_to_clear};
use crate::route::{Flood, nearest_reachable};
use crate::{Blocked, Clearing, End, Field, Route, RouteAnswer};

impl Planner<'_> {
    /// The answer with a route to the reachable cell nearest to a goal, or to the stop that is
    /// `blocked`. Of cells that are equally near, the one with the best route is taken.
    pub(super) fn go_near(
        &self,
        ends: Ends,
        mut blocked: Blocked,
        scratch: &mut Scratch,
        watches: &Watches,
    ) -> Result<RouteAnswer, RouteError> {
        if blocked.end == End::Start {
            return Ok(self.answer_of(ends, Err(blocked)));
        }
        let (via, targets) = match ends.via.iter().position(|&stop| Some(stop) == blocked.stop()) {
            Some(number) => (&ends.via[..number], &ends.via[number..=number]),
            None => (ends.via, ends.goals),
        };
        let (safe, meter) = (self.field().safe_cells(), &mut watches.routing.meter());
        let nearest = nearest_reachable(&safe, self.options().moves, ends.start, targets, meter)?;
        let cells: Vec<_> = nearest.iter().map(|&(cell, _)| cell).collect();
        let route = self.searcher.route(scratch, Ends { via, goals: &cells, ..ends }, meter)?;
        let reached = route.as_ref().map(Route::end);
        if let Some((_, target)) = nearest.iter().find(|&&(cell, _)| Some(cell) == reached)
            && *target != blocked.cell
        {
            blocked = self.searcher.blame(ends.to(target));
        }
        let mut answer = self.searcher.answer(ends, Err(blocked));
        (answer.route, answer.reached) = (route, reached);
        answer.min_clearance = self.searcher.min_clearance(&answer);
        Ok(answer)
    }

    /// Whether mines are to be cleared, and that might join two cells that have no route.
    pub(super) fn may_clear_between(&self, start: Point, goal: Point) -> bool {
        let has_room =
            |Demined { field, .. }: &Demined| field.is_safe(start) && field.is_safe(goal);
        self.options().clear && self.searcher.demined().is_some_and(has_room)
    }

    /// The answer for ends that are `blocked`, once the fewest mines are cleared. If obstacles
    /// alone block the way, it blames those.
    pub(super) fn clear_a_way(
        &self,
        ends: Ends,
        blocked: Blocked,
        scratch: &mut Scratch,
        watches: &Watches,
    ) -> Result<RouteAnswer, RouteError> {
        let Some(demined) = self.searcher.demined() else {
            return Ok(self.searcher.answer(ends, Err(blocked)));
        };
        let clearing = match self.fewest_to_clear(demined, ends, watches)? {
            Ok(clearing) => clearing,
            Err(blocked) => return Ok(self.searcher.answer(ends, Err(blocked))),
        };
        watches.routing.look()?;
        let (field, costs) = (self.field_after(&clearing), self.map.costs.clone());
        let searcher = Searcher::new(&field, costs, self.map.frame(), self.options())?;
        let found = searcher.cross(scratch, ends, &mut watches.routing.meter())?;
        let mut answer = searcher.answer(ends, found);
        answer.clearing = Some(clearing);
        Ok(answer)
    }

    /// The least clearing for any goal, none of which can be reached as it is.
    fn fewest_to_clear(
        &self,
        demined: &Demined,
        ends: Ends,
        watches: &Watches,
    ) -> Result<Result<Clearing, Blocked>, RouteError> {
        // Unlike the floods below, this does not go over the whole map.
        let walled_off = Blocked::find(&demined.field, &demined.index, ends);
        if ends.goals.len() == 1
            && let Some(blocked) = walled_off
        {
            return Ok(Err(blocked));
        }
        let (open, moves) = (demined.field.safe_cells(), self.options().moves);
        let mut goals = self.goals_worth_trying(&open, ends).into_iter();
        let Some(first) = goals.next() else {
            return Ok(Err(walled_off.expect("obstacles keep the route from every goal")));
        };
        let zones = zones(self.field())?;
        let mut meter = watches.clearing.meter();
        let mut clearing_for = |goal: Point| {
            let stops = [&[ends.start], ends.via, &[goal]].concat();
            fewest_to_clear(&open, &zones, &stops, moves, &mut meter)
        };
        let mut best = clearing_for(first);
        while best.mines.len() > 1
            && let Some(goal) = goals.next()
        {
            if let Err(stopped) = watches.clearing.look() {
                // All that is known of the remaining goals is that some mine is in their way.
                (best.lower_bound, best.stopped) = (1, Some(stopped));
                break;
            }
            let other = clearing_for(goal);
            best.lower_bound = best.lower_bound.min(other.lower_bound);
            best.stopped = best.stopped.or(other.stopped);
            if other.mines.len() < best.mines.len() {
                best.mines = other.mines;
            }
        }
        Ok(Ok(best))
    }

    /// The goals that a route can reach over the `open` cells, nearest first. Of those that are
    /// connected with every mine in place, one stands for all.
    fn goals_worth_trying(&self, open: &BitGrid, ends: Ends) -> Vec<Point> {
        let (field, moves) = (self.field(), self.options().moves);
        let mut bare = Flood::new(open, moves);
        bare.fill(ends.start);
        let is_reached = |&cell: &Point| open.get(cell) && !bare.is_dry(cell);
        if !ends.via.iter().all(is_reached) {
            return Vec::new();
        }
        let mut goals: Vec<_> = ends.goals.iter().copied().filter(is_reached).collect();
        let last = ends.via.last().unwrap_or(&ends.start);
        goals.sort_by_key(|goal| goal.row.abs_diff(last.row) + goal.col.abs_diff(last.col));
        let mut mined = Flood::new(&field.safe_cells(), moves);
        goals.retain(|&goal| {
            let is_new = mined.is_dry(goal) || !field.is_safe(goal);
            mined.fill(goal);
            is_new
        });
        goals
    }

    pub(super) fn field_after(&self, clearing: &Clearing) -> Field {
        self.field().keeping(|cell| clearing.mines.binary_search(&cell).is_err())
    }
}

/// The zone of each mine and hazard, with the clearance round it.
fn zones(field: &Field) -> Result<Vec<MineZone>, RouteError> {
    let (size, mut zones, mut cells) = (field.size(), Vec::new(), 0);
    let can_go = |&(cell, symbol): &(Point, char)| {
        !field.kinds().is_obstacle(symbol) || field.has_hazard(cell)
    };
    for threat in field.mines().filter(can_go).filter_map(|(cell, _)| field.threat_at(cell)) {
        let mut runs = threat.runs(size).peekable();
        let top = runs.peek().map_or(threat.cell.row, |run| run.0);
        let zone = MineZone { mine: threat.cell, top, runs: runs.map(|run| run.1).collect() };
        cells += zone.runs.iter().map(ExactSizeIterator::len).sum::<usize>();
        if cells > MAX_ZONE_CELLS {
            return Err(RouteError::ZonesTooLarge);
        }
        zones.push(zone);
    }
    Ok(zones)
}
