//! Changes to a planner's map and options, which keep as much of its preparation as they can.

use grid_core::Point;

use super::{Planner, RouteError, RouteOptions, searcher_for};
use crate::{Change, Field, FieldError, Hazard};

impl Planner<'_> {
    /// Takes other options. The map is made ready again only for other moves, another clearance
    /// or margin, or a change of `any_angle`.
    ///
    /// # Errors
    /// As for [`new`](Self::new). The planner is then as it was.
    pub fn set_options(&mut self, options: &RouteOptions) -> Result<(), RouteError> {
        let preparation =
            |own: &RouteOptions| (own.moves, own.clearance, own.margin, own.any_angle);
        if preparation(options) == preparation(self.options()) {
            options.check_for(&self.map)?;
            self.searcher.options = *options;
        } else {
            self.searcher = searcher_for(&self.map, options)?;
        }
        Ok(())
    }

    /// Adds hazards to its map, as [`Field::add_hazards`] does.
    ///
    /// Only the cells within their reach are made ready again, unless the options have a margin or
    /// ask for any angle. The preprocessing for a batch is dropped.
    ///
    /// # Errors
    /// If the cell of one is off the map, or there are then too many corners for a line at any
    /// angle. The planner is then as it was.
    pub fn add_hazards(
        &mut self,
        hazards: impl IntoIterator<Item = Hazard>,
    ) -> Result<(), RouteError> {
        let hazards = Vec::from_iter(hazards);
        self.add_danger(|field| field.add_hazards(hazards.iter().copied()))
    }

    /// Adds obstacles to its map, as [`Field::add_obstacles`] does.
    ///
    /// # Errors
    /// As for [`add_hazards`](Self::add_hazards).
    pub fn add_obstacles(
        &mut self,
        cells: impl IntoIterator<Item = Point>,
    ) -> Result<(), RouteError> {
        let cells = Vec::from_iter(cells);
        self.add_danger(|field| field.add_obstacles(&cells))
    }

    fn add_danger(
        &mut self,
        edit: impl Fn(&mut Field) -> Result<Change, FieldError>,
    ) -> Result<(), RouteError> {
        let mut field = self.field().clone();
        let change = edit(&mut field)?;
        self.searcher.follow(field, change, &self.map)?;
        edit(self.map.to_mut().field_mut())?;
        Ok(())
    }
}
