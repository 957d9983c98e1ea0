//! What came of asking for a route, and the ways of writing it down.

mod drawing;
mod json;
mod text;

use grid_core::{Point, Size};

use crate::route::wall;
use crate::{Clearing, End, Field, Frame, Route, RouteIndex};

/// A route, or why there is none, or both if the route only comes near the goal.
///
/// It displays as the length or as the reason, and serializes as the object that
/// [`write_json`](Self::write_json) writes, without `case`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RouteAnswer {
    /// Where the route was to begin.
    pub start: Point,
    /// Where the route was to end.
    pub goal: Point,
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

/// Why there is no route to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blocked {
    /// The end that is not safe, the start if neither is, or `None` if a wall lies between them.
    pub unsafe_end: Option<End>,
    /// The cells of the mines, hazards and obstacles to blame, in reading order. They are the
    /// nearest one that covers the unsafe end, or a wall of which none can be left out. There are
    /// none if an end is only too close to the edge of the map.
    pub mines: Vec<Point>,
    pub(crate) culprit: Culprit,
}

/// What the cells to blame hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Culprit {
    Mines,
    Hazards,
    Obstacles,
    Mixed,
}

impl Culprit {
    fn of(field: &Field, cells: &[Point]) -> Self {
        let culprit = |&cell: &Point| match field.mine_at(cell) {
            Some(symbol) if field.kinds().is_obstacle(symbol) && !field.has_hazard(cell) => {
                Self::Obstacles
            }
            Some(_) if field.has_hazard(cell) => Self::Hazards,
            _ => Self::Mines,
        };
        let joined = |a: Self, b: Self| match (a, b) {
            _ if a == b => a,
            (Self::Mines | Self::Hazards, Self::Mines | Self::Hazards) => Self::Mines,
            _ => Self::Mixed,
        };
        cells.iter().map(culprit).reduce(joined).unwrap_or(Self::Mines)
    }

    /// What one of them is called.
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Mines => "mine",
            Self::Hazards => "hazard",
            Self::Obstacles => "obstacle",
            Self::Mixed => "mine or obstacle",
        }
    }
}

impl Blocked {
    fn new(field: &Field, unsafe_end: Option<End>, mines: Vec<Point>) -> Self {
        Self { unsafe_end, culprit: Culprit::of(field, &mines), mines }
    }

    /// The first end that is not safe, if there is one.
    pub(crate) fn at_an_end(field: &Field, [start, goal]: [Point; 2]) -> Option<Self> {
        let ends = [(End::Start, start), (End::Goal, goal)];
        let (end, cell) = ends.into_iter().find(|&(_, cell)| !field.is_safe(cell))?;
        Some(Self::new(field, Some(end), Vec::from_iter(field.nearest_threat(cell))))
    }

    /// The wall between two safe cells. It has no mines if there is a route.
    pub(crate) fn by_a_wall(field: &Field, index: &RouteIndex, ends: [Point; 2]) -> Self {
        Self::new(field, None, wall(field, index, ends))
    }

    /// The first reason that there is no route between `ends`, found without a search.
    pub(crate) fn find(field: &Field, index: &RouteIndex, ends: [Point; 2]) -> Option<Self> {
        Self::at_an_end(field, ends).or_else(|| {
            Some(Self::by_a_wall(field, index, ends)).filter(|wall| !wall.mines.is_empty())
        })
    }

    /// `start_unsafe`, `goal_unsafe` or `cut_off`.
    pub fn reason(&self) -> &'static str {
        match self.unsafe_end {
            Some(End::Start) => "start_unsafe",
            Some(End::Goal) => "goal_unsafe",
            None => "cut_off",
        }
    }
}

impl RouteAnswer {
    pub(crate) fn new(
        [start, goal]: [Point; 2],
        found: Result<Route, Blocked>,
        style: Style,
    ) -> Self {
        let (route, blocked) = match found {
            Ok(route) => (Some(route), None),
            Err(blocked) => (None, Some(blocked)),
        };
        Self {
            start,
            goal,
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
