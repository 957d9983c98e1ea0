//! What came of asking for a route, and the ways of writing it down.

mod blocked;
mod distances;
mod drawing;
mod json;
mod text;
mod writer;

use grid_core::{Point, Size};

use crate::field::Ends;
use crate::{Clearing, End, Frame, Route};
pub use blocked::Blocked;
pub(crate) use blocked::Culprit;
pub use distances::Distances;
pub(crate) use writer::AnswerWriter;

/// A route, or why there is none, or both if the route only comes near the goal.
///
/// It displays as the length or as the reason, and serializes as the object that
/// [`write_json`](Self::write_json) writes, without `case`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RouteAnswer {
    /// Where the route was to begin.
    pub start: Point,
    /// The stops that it was to pass, in order.
    pub via: Vec<Point>,
    /// Where it was to end. Of several goals this is the one that it goes to or towards, or else
    /// the one that the reason is about.
    pub goal: Point,
    /// The rest of several goals.
    pub other_goals: Vec<Point>,
    /// The route to the goal, or to the cell that was [`reached`](Self::reached) in its place.
    pub route: Option<Route>,
    /// Why the goal cannot be reached.
    pub blocked: Option<Blocked>,
    /// The reachable cell nearest to a goal that is blocked, if that was asked for.
    pub reached: Option<Point>,
    /// The mines that must go before the route can be taken, if they were asked for.
    pub clearing: Option<Clearing>,
    /// How near the route comes to danger, in the unit of the clearance. It is measured only if
    /// there is a clearance, and anything to keep it from.
    pub min_clearance: Option<f64>,
    pub(crate) style: Style,
}

/// What the map and the options add to the way that an answer is written.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Style {
    pub(crate) lists_waypoints: bool,
    pub(crate) has_clearance: bool,
    pub(crate) has_costs: bool,
    pub(crate) frame: Option<(Frame, Size)>,
}

impl RouteAnswer {
    pub(crate) fn new(ends: Ends, found: Result<Route, Blocked>, style: Style) -> Self {
        let goal = match &found {
            Ok(route) => route.end(),
            Err(blocked) if blocked.end == End::Goal => blocked.cell,
            Err(_) => ends.goals[0],
        };
        let (route, blocked) = match found {
            Ok(route) => (Some(route), None),
            Err(blocked) => (None, Some(blocked)),
        };
        Self {
            start: ends.start,
            via: ends.via.to_vec(),
            goal,
            other_goals: ends.goals.iter().copied().filter(|&other| other != goal).collect(),
            route,
            blocked,
            reached: None,
            clearing: None,
            min_clearance: None,
            style,
        }
    }

    /// Whether the route leads to the goal.
    pub fn reaches_goal(&self) -> bool {
        self.blocked.is_none()
    }

    /// The length of the route in metres, if there is a route and its map has a [`Frame`].
    pub fn metres(&self) -> Option<f64> {
        Some(self.route.as_ref()?.length() * self.style.frame?.0.resolution())
    }

    /// The mines to blame or to clear, in reading order.
    pub fn mines(&self) -> &[Point] {
        match (&self.blocked, &self.clearing) {
            (Some(Blocked { mines, .. }), _) | (_, Some(Clearing { mines, .. })) => mines,
            _ => &[],
        }
    }
}
