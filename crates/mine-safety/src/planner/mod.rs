//! From a map and options to an answer. Every front end goes through here.

mod advice;
mod batch;
mod options;
mod remedies;
mod schedule;
mod searcher;
mod writer;

use std::borrow::Cow;
use std::time::Duration;

use grid_core::Point;
use solve_control::{Control, Watch};

use crate::answer::Style;
use crate::{Clearing, Costs, Field, Frame, Map, Moves, Radius, RouteAnswer};
pub use advice::Advice;
pub use batch::{BatchFormat, Tally};
use options::{MAX_CELLS, MAX_SIDE};
pub use options::{RouteError, RouteOptions};
use searcher::{Scratch, Searcher};

/// A [`Map`] made ready for one set of [`RouteOptions`], to answer any number of queries.
///
/// ```
/// use mine_safety::{Control, Field, Map, Planner, Point, RouteOptions};
///
/// let map = Map::from(".....\n..*..\n.....".parse::<Field>()?);
/// let mut options = RouteOptions::default();
/// options.clear = true;
/// let mut planner = Planner::new(&map, &options)?;
/// let answer = planner.route(Some(Point::new(1, 0)), Some(Point::new(1, 4)), &Control::new())?;
/// assert_eq!(answer.mines(), [Point::new(1, 2)]);
/// assert_eq!(answer.to_string(), "4.00000000");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Planner<'a> {
    /// The map's own costs, without the margin.
    costs: Option<&'a Costs>,
    frame: Option<Frame>,
    options: RouteOptions,
    searcher: Searcher<'a>,
    scratch: Scratch,
}

/// When mines are cleared, the time limit ends only the search for them. The route is still found.
struct Watches {
    clearing: Watch,
    routing: Watch,
}

impl Map {
    /// Answers one query, as [`Planner::route`] does.
    ///
    /// # Errors
    /// As for [`Planner::new`] and [`Planner::route`].
    pub fn route(
        &self,
        start: Option<Point>,
        goal: Option<Point>,
        options: &RouteOptions,
        control: &Control,
    ) -> Result<RouteAnswer, RouteError> {
        Planner::new(self, options)?.route(start, goal, control)
    }
}

impl Field {
    /// Finds a shortest route over safe cells, or the reason that there is none.
    ///
    /// An end that is not given is the field's `S` or `G`; see
    /// [`FieldReader::with_ends`](crate::FieldReader::with_ends).
    ///
    /// ```
    /// use mine_safety::{Field, Moves, Point};
    ///
    /// let field: Field = ".....\n..*..\n.....".parse()?;
    /// let answer = field.cross(Some(Point::new(0, 0)), Some(Point::new(2, 4)), Moves::Eight)?;
    /// assert_eq!(answer.to_string(), "no route: the goal is cut off by the mine at 2,3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If an end is missing, doubled or off the field.
    pub fn cross(
        &self,
        start: Option<Point>,
        goal: Option<Point>,
        moves: Moves,
    ) -> Result<RouteAnswer, RouteError> {
        let options = RouteOptions { moves, ..RouteOptions::default() };
        Planner::over(Cow::Borrowed(self), None, None, &options)?.route(
            start,
            goal,
            &Control::new(),
        )
    }
}

impl<'a> Planner<'a> {
    /// Applies the clearance and the margin, in a few passes over the map.
    ///
    /// # Errors
    /// If the options contradict each other or the map, or the map is too large for them.
    pub fn new(map: &'a Map, options: &RouteOptions) -> Result<Self, RouteError> {
        options.check()?;
        let (size, has_costs) = (map.size(), map.costs().is_some() || options.margin.is_some());
        if has_costs && options.any_angle {
            return Err(RouteError::AnyAngleWithCosts);
        }
        let is_large = size.cells() > MAX_CELLS || size.height.max(size.width) > MAX_SIDE;
        if is_large && (has_costs || options.any_angle || options.clear) {
            return Err(RouteError::TooLarge(size));
        }
        let mut field = Cow::Borrowed(map.field());
        if options.clearance > 0.0 {
            let clearance = Radius::new(Frame::in_cells(map.frame(), options.clearance));
            field.to_mut().set_clearance(clearance.map_err(|_| RouteError::Distance)?);
        }
        Self::over(field, map.costs(), map.frame(), options)
    }

    /// `field` has its clearance already.
    fn over(
        field: Cow<'a, Field>,
        costs: Option<&'a Costs>,
        frame: Option<Frame>,
        options: &RouteOptions,
    ) -> Result<Self, RouteError> {
        let searcher = Searcher::new(field, costs, frame, options)?;
        Ok(Self { costs, frame, options: *options, searcher, scratch: Scratch::default() })
    }

    /// Finds the best route, or the reason that there is none. An end that is not given is the
    /// field's `S` or `G`.
    ///
    /// With costs the time is proportional to the number of cells. Clearing mines is NP-hard: at
    /// the time limit of `control` the answer has the best set so far, which is not
    /// [proved](Clearing::is_proved).
    ///
    /// # Errors
    /// If an end is missing, doubled or off the map, if the zones are too large to clear, or if
    /// `control` stops the work before there is an answer.
    pub fn route(
        &mut self,
        start: Option<Point>,
        goal: Option<Point>,
        control: &Control,
    ) -> Result<RouteAnswer, RouteError> {
        let ends = self.field().ends(start, goal)?;
        let mut scratch = std::mem::take(&mut self.scratch);
        let answer = self.answer(ends, &mut scratch, &self.watches(control));
        self.scratch = scratch;
        answer
    }

    /// The map's field, marked with the clearance.
    pub fn field(&self) -> &Field {
        &self.searcher.field
    }

    /// That field without the mines that `answer` clears.
    pub fn field_under(&self, answer: &RouteAnswer) -> Cow<'_, Field> {
        match answer.clearing.as_ref().filter(|clearing| !clearing.mines.is_empty()) {
            Some(clearing) => Cow::Owned(self.field_after(clearing)),
            None => Cow::Borrowed(self.field()),
        }
    }

    /// The map's costs times those of the margin, if there are any.
    pub fn costs(&self) -> Option<&Costs> {
        self.searcher.costs.as_deref()
    }

    fn answer(
        &self,
        ends: [Point; 2],
        scratch: &mut Scratch,
        watches: &Watches,
    ) -> Result<RouteAnswer, RouteError> {
        let found = self.searcher.cross(scratch, ends, &mut watches.routing.meter())?;
        let mut answer = RouteAnswer::new(ends, found, self.style());
        if self.options.clear {
            if !answer.reaches_goal() {
                return self.clear_a_way(ends, watches);
            }
            answer.clearing = Some(Clearing { mines: Vec::new(), lower_bound: 0, stopped: None });
        } else if self.options.nearest && !answer.reaches_goal() {
            self.go_near(&mut answer, scratch, watches)?;
        }
        answer.min_clearance = self.searcher.min_clearance(&answer);
        Ok(answer)
    }

    fn watches(&self, control: &Control) -> Watches {
        let clearing = Watch::start(control);
        let routing = if self.options.clear {
            Watch::start(&control.clone().time_limit(Duration::MAX))
        } else {
            clearing.clone()
        };
        Watches { clearing, routing }
    }

    fn style(&self) -> Style {
        Style {
            lists_waypoints: self.options.waypoints || self.options.any_angle,
            has_clearance: self.field().clearance() != Radius::ZERO,
            has_costs: self.searcher.costs.is_some(),
            frame: self.frame.map(|frame| (frame, self.field().size())),
        }
    }
}
