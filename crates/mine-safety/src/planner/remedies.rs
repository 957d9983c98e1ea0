//! The two things that can be done about a blocked goal: stop near it, or clear mines.

use grid_core::Point;

use super::searcher::{Scratch, Searcher};
use super::{Planner, RouteError, Watches};
use crate::field::Ends;
use crate::route::clearing::{MAX_ZONE_CELLS, MineZone, fewest_to_clear};
use crate::route::nearest_reachable;
use crate::route::weighted::SAME_COST;
use crate::{Blocked, Clearing, End, Field, Route, RouteAnswer};

impl Planner<'_> {
    /// The answer with a route to the reachable cell nearest to a goal, or to the stop that is
    /// `blocked`. Of cells that are equally near, the one with the best route is taken, and then
    /// the first in reading order.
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
        let mut best: Option<(Route, Point)> = None;
        for (cell, target) in
            nearest_reachable(&safe, self.options().moves, ends.start, targets, meter)?
        {
            let shortened = Ends { start: ends.start, via, goals: &[cell] };
            if let Some(route) = self.searcher.route(scratch, shortened, meter)?
                && best.as_ref().is_none_or(|(best, _)| {
                    route.cost_or_length() * SAME_COST < best.cost_or_length()
                })
            {
                best = Some((route, target));
            }
        }
        if let Some((_, target)) = &best
            && *target != blocked.cell
        {
            blocked = self.searcher.blame(ends.to(target));
        }
        let mut answer = self.searcher.answer(ends, Err(blocked));
        answer.route = best.map(|(route, _)| route);
        answer.reached = answer.route.as_ref().map(Route::end);
        answer.min_clearance = self.searcher.min_clearance(&answer);
        Ok(answer)
    }

    /// The answer once the fewest mines are cleared. If obstacles alone block the way, it blames
    /// those.
    pub(super) fn clear_a_way(
        &self,
        ends: Ends,
        scratch: &mut Scratch,
        watches: &Watches,
    ) -> Result<RouteAnswer, RouteError> {
        let clearing = match self.fewest_to_clear(ends, watches)? {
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

    /// The least clearing for any goal, none of which can be reached as it is. Nearer goals are
    /// tried first.
    fn fewest_to_clear(
        &self,
        ends: Ends,
        watches: &Watches,
    ) -> Result<Result<Clearing, Blocked>, RouteError> {
        let (bare, moves) = (self.field_keeping(|_| false), self.options().moves);
        let index = bare.route_index(moves);
        let last = ends.via.last().unwrap_or(&ends.start);
        let mut goals = ends.goals.to_vec();
        goals.sort_by_key(|goal| goal.row.abs_diff(last.row) + goal.col.abs_diff(last.col));
        let mut goals =
            goals.iter().filter(|goal| Blocked::find(&bare, &index, ends.to(goal)).is_none());
        let Some(first) = goals.next() else {
            let blocked = Blocked::find(&bare, &index, ends);
            return Ok(Err(blocked.expect("obstacles keep the route from every goal")));
        };
        let (open, zones) = (bare.safe_cells(), zones(self.field())?);
        let mut meter = watches.clearing.meter();
        let mut clearing_for = |goal: &Point| {
            let stops = [&[ends.start], ends.via, &[*goal]].concat();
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

    pub(super) fn field_after(&self, clearing: &Clearing) -> Field {
        self.field_keeping(|cell| clearing.mines.binary_search(&cell).is_err())
    }

    fn field_keeping(&self, is_kept: impl Fn(Point) -> bool) -> Field {
        let field = self.field().keeping(is_kept, self.map.costs());
        field.expect("the map found a symbol for its obstacles when it took its costs")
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
