//! Prepares a map, and runs each search and change on it without the GIL.

use std::time::Duration;

use mine_safety::formats::write_saved_field;
use mine_safety::{Advice, Control, Distances, Frame, Map, Planner, Point, RouteAnswer};
use mine_safety::{RouteError, RouteOptions, Size, Trip};
use pyo3::prelude::*;

use crate::errors::refused;
use crate::layers::Layers;
use crate::settings::Settings;
use crate::shared_planner::SharedPlanner;
use crate::work::{self, FEW_CELLS};

/// A search by steps alone skips over open ground, so it is brief on larger maps.
const FEW_CELLS_BY_STEPS: usize = 1 << 22;

pub(crate) struct Prepared {
    planner: SharedPlanner,
    pub(crate) size: Size,
    pub(crate) frame: Option<Frame>,
    has_costs: bool,
}

impl Prepared {
    pub(crate) fn new(
        py: Python<'_>,
        ground: Option<Map>,
        layers: Layers,
        options: RouteOptions,
    ) -> PyResult<Self> {
        let size = layers.size_with(ground.as_ref());
        work::run(py, size.is_some_and(|size| size.cells() <= FEW_CELLS), move |_| {
            let map = layers.lay_over(ground, options.clearance)?;
            let (size, frame, has_costs) = (map.size(), map.frame(), map.costs().is_some());
            let planner = SharedPlanner::new(map, &options).map_err(refused)?;
            Ok(Self { planner, size, frame, has_costs })
        })
    }

    pub(crate) fn travel(
        &self,
        py: Python<'_>,
        settings: Settings,
        trip: Trip,
    ) -> PyResult<RouteAnswer> {
        let is_brief = self.is_brief(&trip, &settings.options);
        self.search(py, settings, is_brief, move |planner, control| planner.travel(&trip, control))
    }

    pub(crate) fn travel_with_advice(
        &self,
        py: Python<'_>,
        settings: Settings,
        trip: Trip,
    ) -> PyResult<(Option<Advice>, RouteAnswer)> {
        let is_brief = self.is_brief(&trip, &settings.options);
        self.search(py, settings, is_brief, move |planner, control| {
            planner.travel(&trip, control).map(|answer| (planner.advice(&answer), answer))
        })
    }

    pub(crate) fn route_costs(
        &self,
        py: Python<'_>,
        settings: Settings,
        pairs: Vec<(Point, Point)>,
    ) -> PyResult<Vec<f64>> {
        let loan = self.planner.lend(py)?;
        work::run(py, false, move |control| {
            let mut planner = loan.exclusive(&settings.options).map_err(refused)?;
            planner.route_costs(&pairs, &settings.limit(control)).map_err(refused)
        })
    }

    pub(crate) fn distances(
        &self,
        py: Python<'_>,
        mut settings: Settings,
        start: Option<Point>,
    ) -> PyResult<Distances> {
        // No mines are cleared, so the default time for that does not apply.
        settings.time_limit.get_or_insert(Duration::MAX);
        let is_brief = self.size.cells() <= FEW_CELLS && !settings.options.any_angle;
        self.search(py, settings, is_brief, move |planner, control| {
            planner.distances(start, control)
        })
    }

    pub(crate) fn saved_field(&self, py: Python<'_>, settings: Settings) -> PyResult<Vec<u8>> {
        self.search(py, settings, false, |planner, _| {
            let mut saved = Vec::new();
            write_saved_field(planner.map(), planner.options(), &mut saved)?;
            Ok(saved)
        })
    }

    /// Makes the `change`, unless the call is interrupted while it waits for its turn.
    pub(crate) fn change(
        &self,
        py: Python<'_>,
        change: impl FnOnce(&mut Planner<'_>) -> Result<(), RouteError> + Send + 'static,
    ) -> PyResult<()> {
        let loan = self.planner.lend(py)?;
        work::run_with_token(py, move |token| {
            let mut planner = loan.to_change();
            if token.is_cancelled() { Ok(()) } else { change(&mut planner).map_err(refused) }
        })
    }

    fn is_brief(&self, trip: &Trip, options: &RouteOptions) -> bool {
        let goes_by_steps = !self.has_costs
            && !options.any_angle
            && options.margin.is_none()
            && options.turn_cost == 0.0;
        let cells = self.size.cells().saturating_mul(1 + trip.via.len());
        let few_cells = if goes_by_steps { FEW_CELLS_BY_STEPS } else { FEW_CELLS };
        cells <= few_cells && !options.clear
    }

    fn search<T: Send + 'static>(
        &self,
        py: Python<'_>,
        settings: Settings,
        is_brief: bool,
        search: impl FnOnce(&Planner<'_>, &Control) -> Result<T, RouteError> + Send + 'static,
    ) -> PyResult<T> {
        let loan = self.planner.lend(py)?;
        work::run(py, is_brief && loan.is_ready(&settings.options), move |control| {
            let planner = loan.shared(&settings.options).map_err(refused)?;
            search(&planner, &settings.limit(control)).map_err(refused)
        })
    }
}
