//! One marked field with the search that suits it: by steps, by costs or at any angle.

use std::borrow::Cow;
use std::sync::OnceLock;

use grid_core::Point;
use solve_control::{Meter, Stopped, Watch};

use super::{RouteError, RouteOptions};
use crate::field::BareZones;
use crate::route::any_angle::{LineScratch, VisibilityGraph};
use crate::route::weighted::{CostGrid, CostScratch, margin_costs};
use crate::{
    Blocked, Costs, Field, Frame, Length, Moves, Route, RouteAnswer, RouteIndex, RouteScratch,
};

#[derive(Debug)]
pub(super) struct Searcher<'a> {
    /// The field with its clearance.
    pub(super) field: Cow<'a, Field>,
    /// The costs of the map times those of the margin.
    pub(super) costs: Option<Cow<'a, Costs>>,
    search: Search,
    /// For routes by steps and for walls. It is built when one of those is first needed.
    index: OnceLock<RouteIndex>,
    /// What routes are measured against, once one has a clearance.
    bare_zones: OnceLock<BareZones>,
    moves: Moves,
}

#[derive(Debug)]
enum Search {
    Steps,
    Costs(CostGrid),
    AnyAngle(Box<VisibilityGraph>),
}

/// One thread's memory for searching one field. Each part is filled when it is first used.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    steps: Option<RouteScratch>,
    costs: CostScratch,
    lines: LineScratch,
    /// Whether to look for a wall only after a search has failed. That is quicker for a batch,
    /// in which walls are rare, but a search that fails goes everywhere first.
    expects_routes: bool,
}

impl Scratch {
    pub(super) fn for_batch() -> Self {
        Self { expects_routes: true, ..Self::default() }
    }
}

impl<'a> Searcher<'a> {
    pub(super) fn new(
        field: Cow<'a, Field>,
        costs: Option<&'a Costs>,
        frame: Option<Frame>,
        options: &RouteOptions,
    ) -> Result<Self, RouteError> {
        let (moves, mut costs) = (options.moves, costs.map(Cow::Borrowed));
        if let Some(margin) = options.margin {
            let margin = margin_costs(
                &field.safe_cells(),
                Frame::in_cells(frame, margin).max(f64::MIN_POSITIVE),
            );
            costs = Some(Cow::Owned(match costs {
                Some(costs) => costs.times(&margin),
                None => margin,
            }));
        }
        let search = match &costs {
            Some(costs) => Search::Costs(CostGrid::new(&field.safe_cells(), costs, moves)),
            None if options.any_angle => {
                let graph =
                    VisibilityGraph::new(&field.safe_cells(), moves == Moves::EightCuttingCorners);
                Search::AnyAngle(Box::new(graph.ok_or(RouteError::TooManyCorners)?))
            }
            None => Search::Steps,
        };
        Ok(Self {
            field,
            costs,
            search,
            index: OnceLock::new(),
            bare_zones: OnceLock::new(),
            moves,
        })
    }

    /// Does the preprocessing that `queries` repay.
    pub(super) fn prepare(
        &mut self,
        queries: &[(Point, Point)],
        watch: &Watch,
    ) -> Result<(), Stopped> {
        match &mut self.search {
            Search::Steps => {
                let mut index =
                    self.index.take().unwrap_or_else(|| self.field.route_index(self.moves));
                index.prepare_under(queries, watch)?;
                self.index = index.into();
                Ok(())
            }
            Search::AnyAngle(graph) => graph.prepare(queries.len(), watch),
            Search::Costs(_) => Ok(()),
        }
    }

    /// The best route, or what is to blame for there being none.
    pub(super) fn cross(
        &self,
        scratch: &mut Scratch,
        ends: [Point; 2],
        meter: &mut Meter,
    ) -> Result<Result<Route, Blocked>, Stopped> {
        if let Some(blocked) = Blocked::at_an_end(&self.field, ends) {
            return Ok(Err(blocked));
        }
        if !scratch.expects_routes
            && !self.goes_by_steps()
            && let Some(blocked) = Blocked::find(&self.field, self.index(), ends)
        {
            return Ok(Err(blocked));
        }
        let route = self.route(scratch, ends, meter)?;
        Ok(route.ok_or_else(|| Blocked::by_a_wall(&self.field, self.index(), ends)))
    }

    /// The best route between two safe cells.
    pub(super) fn route(
        &self,
        scratch: &mut Scratch,
        ends @ [start, goal]: [Point; 2],
        meter: &mut Meter,
    ) -> Result<Option<Route>, Stopped> {
        Ok(match &self.search {
            Search::Steps => self.index().route(self.step_scratch(scratch), start, goal).cloned(),
            Search::Costs(grid) => {
                let route = grid.route(&mut scratch.costs, ends, meter)?;
                route.map(|route| Route::through(&route.cells, route.cost))
            }
            Search::AnyAngle(graph) => {
                graph.route(&mut scratch.lines, ends, meter)?.map(Route::line)
            }
        })
    }

    /// The length of a shortest route by steps, which is found without tracing the route.
    pub(super) fn length(
        &self,
        scratch: &mut Scratch,
        [start, goal]: [Point; 2],
    ) -> Option<Length> {
        self.index().length(self.step_scratch(scratch), start, goal)
    }

    /// How near the route of `answer` comes to danger, if it was to keep a clearance.
    pub(super) fn min_clearance(&self, answer: &RouteAnswer) -> Option<f64> {
        let route = answer.route.as_ref().filter(|_| answer.style.has_clearance)?;
        let zones = self.bare_zones.get_or_init(|| self.field.bare_zones());
        let cells = self.field.least_distance(zones, route.waypoints())?;
        Some(cells * answer.style.frame.map_or(1.0, |(frame, _)| frame.resolution()))
    }

    pub(super) fn goes_by_steps(&self) -> bool {
        matches!(self.search, Search::Steps)
    }

    /// How many routes each thread of a batch may find before they are handed over.
    pub(super) fn routes_per_round(&self) -> usize {
        const MOST_WAYPOINTS: usize = 1 << 24;
        match self.search {
            Search::Steps => (MOST_WAYPOINTS / self.index().most_waypoints()).clamp(1, 128),
            _ => 32,
        }
    }

    fn step_scratch<'s>(&self, scratch: &'s mut Scratch) -> &'s mut RouteScratch {
        scratch.steps.get_or_insert_with(|| self.index().scratch())
    }

    fn index(&self) -> &RouteIndex {
        self.index.get_or_init(|| self.field.route_index(self.moves))
    }
}
