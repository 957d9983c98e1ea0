//! The options that a user names, laid over those that a map already has.

use super::RouteOptions;
use crate::Moves;

/// Some of the [`RouteOptions`]. Each is `None` if the user left it out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct GivenOptions {
    /// Whether there are four moves, and not eight.
    pub four_moves: Option<bool>,
    /// Whether eight moves may cut corners.
    pub cut_corners: Option<bool>,
    /// See [`RouteOptions::clearance`].
    pub clearance: Option<f64>,
    /// See [`RouteOptions::margin`]. `Some(None)` takes a margin away.
    pub margin: Option<Option<f64>>,
    /// See [`RouteOptions::turn_cost`].
    pub turn_cost: Option<f64>,
    /// See [`RouteOptions::waypoints`].
    pub waypoints: Option<bool>,
    /// See [`RouteOptions::any_angle`].
    pub any_angle: Option<bool>,
    /// See [`RouteOptions::nearest`].
    pub nearest: Option<bool>,
    /// See [`RouteOptions::clear`].
    pub clear: Option<bool>,
    /// Whether the user gave costs too, which only steps can follow.
    pub has_costs: bool,
}

impl GivenOptions {
    /// Each takes the place of its setting in `base`, and of any setting that contradicts it. Two
    /// that contradict each other are both kept, for [`RouteOptions::check`] to refuse.
    ///
    /// ```
    /// use mine_safety::{GivenOptions, RouteOptions};
    ///
    /// let (mut saved, mut given) = (RouteOptions::default(), GivenOptions::default());
    /// (saved.nearest, saved.any_angle, saved.clearance) = (true, true, 2.0);
    /// (given.clear, given.turn_cost) = (Some(true), Some(1.0));
    /// let options = given.over(saved);
    /// assert!(options.clear && !options.nearest && !options.any_angle);
    /// assert_eq!((options.clearance, options.turn_cost), (2.0, 1.0));
    /// ```
    pub fn over(&self, mut base: RouteOptions) -> RouteOptions {
        let any_angle = self.any_angle.unwrap_or(base.any_angle && !self.needs_steps());
        let mut margin = self.margin.unwrap_or(base.margin);
        if any_angle {
            margin = self.margin.flatten().filter(|&margin| margin != 0.0);
            base.turn_cost = 0.0;
        }
        RouteOptions {
            moves: self.moves(base.moves),
            clearance: self.clearance.unwrap_or(base.clearance),
            margin,
            turn_cost: self.turn_cost.unwrap_or(base.turn_cost),
            waypoints: self.waypoints.unwrap_or(base.waypoints),
            any_angle,
            nearest: self.nearest.unwrap_or(base.nearest && self.clear != Some(true)),
            clear: self.clear.unwrap_or(base.clear && self.nearest != Some(true)),
        }
    }

    fn needs_steps(&self) -> bool {
        self.four_moves == Some(true)
            || self.margin.flatten().is_some_and(|margin| margin > 0.0)
            || self.turn_cost.is_some_and(|cost| cost > 0.0)
            || self.has_costs
    }

    fn moves(&self, base: Moves) -> Moves {
        let needs_eight = self.any_angle == Some(true) || self.cut_corners == Some(true);
        if self.four_moves.unwrap_or(base == Moves::Four && !needs_eight) {
            Moves::Four
        } else if self.cut_corners.unwrap_or(base == Moves::EightCuttingCorners) {
            Moves::EightCuttingCorners
        } else {
            Moves::Eight
        }
    }
}
