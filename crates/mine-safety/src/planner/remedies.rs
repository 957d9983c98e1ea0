//! The two things that can be done about a blocked goal: stop near it, or clear mines.

use std::borrow::Cow;

use grid_core::Point;
use solve_control::Stopped;

use super::searcher::{Scratch, Searcher};
use super::{Planner, RouteError, Watches};
use crate::route::clearing::{MAX_ZONE_CELLS, MineZone, fewest_to_clear};
use crate::route::nearest_reachable;
use crate::route::weighted::SAME_COST;
use crate::{Blocked, Clearing, Field, Route, RouteAnswer};

impl Planner<'_> {
    /// Adds the route to the reachable cell nearest to the goal. Of cells that are equally near,
    /// the one with the best route is taken, and then the first in reading order.
    pub(super) fn go_near(
        &self,
        answer: &mut RouteAnswer,
        scratch: &mut Scratch,
        watches: &Watches,
    ) -> Result<(), Stopped> {
        let (field, mut meter) = (self.field(), watches.routing.meter());
        if !field.is_safe(answer.start) {
            return Ok(());
        }
        let effort = |route: &Route| route.cost().unwrap_or_else(|| route.length());
        for cell in
            nearest_reachable(&field.safe_cells(), self.options.moves, [answer.start, answer.goal])
        {
            if let Some(route) = self.searcher.route(scratch, [answer.start, cell], &mut meter)?
                && answer
                    .route
                    .as_ref()
                    .is_none_or(|best| effort(&route) * SAME_COST < effort(best))
            {
                (answer.route, answer.reached) = (Some(route), Some(cell));
            }
        }
        Ok(())
    }

    /// The answer once the fewest mines are cleared. If obstacles alone block the way, it blames
    /// those.
    pub(super) fn clear_a_way(
        &self,
        ends: [Point; 2],
        watches: &Watches,
    ) -> Result<RouteAnswer, RouteError> {
        let (bare, moves) = (self.field_keeping(|_| false), self.options.moves);
        if let Some(blocked) = Blocked::find(&bare, &bare.route_index(moves), ends) {
            return Ok(RouteAnswer::new(ends, Err(blocked), self.style()));
        }
        let zones = zones(self.field())?;
        let clearing =
            fewest_to_clear(&bare.safe_cells(), &zones, ends, moves, &mut watches.clearing.meter());
        watches.routing.look()?;

        let field = Cow::Owned(self.field_after(&clearing));
        let searcher = Searcher::new(field, self.costs, self.frame, &self.options)?;
        let found =
            searcher.cross(&mut Scratch::for_batch(), ends, &mut watches.routing.meter())?;
        let mut answer = RouteAnswer::new(ends, found, self.style());
        answer.min_clearance = searcher.min_clearance(&answer);
        answer.clearing = Some(clearing);
        Ok(answer)
    }

    pub(super) fn field_after(&self, clearing: &Clearing) -> Field {
        self.field_keeping(|cell| clearing.mines.binary_search(&cell).is_err())
    }

    fn field_keeping(&self, is_kept: impl Fn(Point) -> bool) -> Field {
        let field = self.field().keeping(is_kept, self.costs);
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
