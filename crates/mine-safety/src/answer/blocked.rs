//! Why there is no route, and what is to blame.

use grid_core::Point;

use crate::field::Ends;
use crate::route::wall;
use crate::{End, Field, RouteIndex};

/// Why there is no route to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blocked {
    /// The first end that is not safe, or `None` if a wall is in the way.
    pub unsafe_end: Option<End>,
    /// The cells of the mines, hazards and obstacles to blame, in reading order. They are the
    /// nearest one that covers the unsafe end, or a wall of which none can be left out. There are
    /// none if an end is only too close to the edge of the map.
    pub mines: Vec<Point>,
    /// The end that is unsafe or behind the wall, and its cell.
    pub(crate) end: End,
    pub(crate) cell: Point,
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
    /// The reason that `cell` is not safe, unless it is.
    pub(crate) fn on(field: &Field, end: End, cell: Point) -> Option<Self> {
        if field.is_safe(cell) {
            return None;
        }
        let mines = Vec::from_iter(field.nearest_threat(cell));
        Some(Self { unsafe_end: Some(end), culprit: Culprit::of(field, &mines), mines, end, cell })
    }

    /// The reason that `cell` cannot be reached from the safe cell `start`, unless it can.
    pub(crate) fn between(
        field: &Field,
        index: &RouteIndex,
        start: Point,
        (end, cell): (End, Point),
    ) -> Option<Self> {
        Self::on(field, end, cell).or_else(|| {
            let mines = wall(field, index, [start, cell]);
            let culprit = Culprit::of(field, &mines);
            (!mines.is_empty()).then_some(Self { unsafe_end: None, mines, end, cell, culprit })
        })
    }

    /// The first reason that there is no route, found without a search. Of several goals it looks
    /// only at the first that is safe.
    pub(crate) fn find(field: &Field, index: &RouteIndex, ends: Ends) -> Option<Self> {
        let goal = ends.goals.iter().find(|&&goal| field.is_safe(goal)).unwrap_or(&ends.goals[0]);
        let stops = ends.via.iter().map(|&stop| (End::Stop, stop));
        let mut places = stops.chain([(End::Goal, *goal)]);
        Self::on(field, End::Start, ends.start)
            .or_else(|| places.find_map(|place| Self::between(field, index, ends.start, place)))
    }

    /// The stop on the way that cannot be reached, if that is the reason.
    pub fn stop(&self) -> Option<Point> {
        (self.end == End::Stop).then_some(self.cell)
    }

    /// `start_unsafe`, `stop_unsafe`, `goal_unsafe` or `cut_off`.
    pub fn reason(&self) -> &'static str {
        match self.unsafe_end {
            Some(End::Start) => "start_unsafe",
            Some(End::Stop) => "stop_unsafe",
            Some(End::Goal) => "goal_unsafe",
            None => "cut_off",
        }
    }
}
