//! From a map and options to an answer. Every front end goes through here.

mod advice;
mod batch;
mod changes;
mod finding;
mod given;
mod options;
mod queries;
mod remedies;
mod schedule;
mod searcher;
mod sharing;
mod tree;

use std::borrow::Cow;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use grid_core::Point;
use solve_control::{Control, Watch};

use crate::field::Ends;
use crate::{
    Blocked, Clearing, Costs, Distances, End, Field, Frame, Map, Moves, Radius, Route, RouteAnswer,
    Trip,
};
pub use advice::Advice;
pub use batch::{BatchFormat, Tally};
pub use given::GivenOptions;
pub use options::{RouteError, RouteOptions};
use searcher::{Scratch, Searcher};

/// A [`Map`] made ready for one set of [`RouteOptions`], to answer any number of queries on any
/// number of threads.
///
/// ```
/// use mine_safety::{Control, Field, Map, Planner, Point, RouteOptions};
///
/// let map = Map::from(".....\n..*..\n.....".parse::<Field>()?);
/// let mut options = RouteOptions::default();
/// options.clear = true;
/// let planner = Planner::new(&map, &options)?;
/// let answer = planner.route(Some(Point::new(1, 0)), Some(Point::new(1, 4)), &Control::new())?;
/// assert_eq!(answer.mines(), [Point::new(1, 2)]);
/// assert_eq!(answer.to_string(), "4.00000000");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Planner<'a> {
    map: Cow<'a, Map>,
    searcher: Searcher,
    /// The memory of earlier searches, which no thread is using.
    scratches: Mutex<Vec<Scratch>>,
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
        let searcher = Searcher::new(self, None, None, &options)?;
        let ends = self.ends(start, &[], goal.as_slice())?;
        let found = searcher.cross(&mut Scratch::default(), ends, &mut Watch::default().meter())?;
        Ok(searcher.answer(ends, found))
    }
}

impl<'a> Planner<'a> {
    /// Applies the clearance and the margin, in a few passes over the map.
    ///
    /// # Errors
    /// If the options contradict each other or the map, or the map is too large for them.
    pub fn new(map: &'a Map, options: &RouteOptions) -> Result<Self, RouteError> {
        Self::over(Cow::Borrowed(map), options)
    }

    fn over(map: Cow<'a, Map>, options: &RouteOptions) -> Result<Self, RouteError> {
        Ok(Self { searcher: searcher_for(&map, options)?, map, scratches: Mutex::default() })
    }

    /// Finds the best route, or the reason that there is none. A start that is not given is the
    /// field's `S`, and a goal the cheapest `G`.
    ///
    /// With costs the time is proportional to the number of cells. Clearing mines is NP-hard: at
    /// the time limit of `control` the answer has the best set so far, which is not
    /// [proved](Clearing::is_proved).
    ///
    /// # Errors
    /// If an end is missing, doubled or off the map, if the zones are too large to clear, or if
    /// `control` stops the work before there is an answer.
    pub fn route(
        &self,
        start: Option<Point>,
        goal: Option<Point>,
        control: &Control,
    ) -> Result<RouteAnswer, RouteError> {
        self.answer_one(self.field().ends(start, &[], goal.as_slice())?, control)
    }

    /// Does the same for a trip with stops or several goals. One search serves all the goals,
    /// unless mines must be cleared.
    ///
    /// ```
    /// use mine_safety::{Control, Field, Map, Planner, Point, RouteOptions, Trip};
    ///
    /// let map = Map::from(".......".parse::<Field>()?);
    /// let [start, stop, left, right] = [2, 5, 0, 6].map(|col| Point::new(0, col));
    /// let trip = Trip { start: Some(start), via: vec![stop], goals: vec![left, right] };
    /// let answer = Planner::new(&map, &RouteOptions::default())?.travel(&trip, &Control::new())?;
    /// assert_eq!((answer.goal, answer.route.unwrap().length()), (right, 4.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`route`](Self::route).
    pub fn travel(&self, trip: &Trip, control: &Control) -> Result<RouteAnswer, RouteError> {
        self.answer_one(self.field().ends(trip.start, &trip.via, &trip.goals)?, control)
    }

    /// The cost of the best route from `start`, or from the field's `S`, to every cell. No mines
    /// are cleared for it.
    ///
    /// # Errors
    /// If the start is missing, doubled or off the map, if the map has more than 2^26 cells, or if
    /// `control` stops the work.
    pub fn distances(
        &self,
        start: Option<Point>,
        control: &Control,
    ) -> Result<Distances, RouteError> {
        let (start, size) = (self.field().start(start)?, self.map.size());
        if options::is_large(size) {
            return Err(RouteError::TooLarge(size));
        }
        let blocked = Blocked::on(self.field(), End::Start, start);
        let values = if blocked.is_some() {
            vec![f64::INFINITY; size.cells()]
        } else {
            let watch = Watch::start(control);
            self.with_scratches(1, |scratches| {
                let meter = &mut watch.meter();
                self.searcher.tree(&mut scratches[0], start, None, meter)?.into_costs(size, meter)
            })?
        };
        Ok(Distances { size, start, values, blocked })
    }

    /// The map, with the hazards and obstacles that have been added.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The options that it was made ready for.
    pub fn options(&self) -> &RouteOptions {
        &self.searcher.options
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

    /// Whether its routes have a cost apart from their length.
    pub fn has_costs(&self) -> bool {
        self.searcher.has_costs()
    }

    fn answer_one(&self, ends: Ends, control: &Control) -> Result<RouteAnswer, RouteError> {
        let watches = self.watches(control);
        self.with_scratches(1, |scratches| {
            scratches[0].expects_routes = false;
            self.answer(ends, &mut scratches[0], &watches)
        })
    }

    fn answer(
        &self,
        ends: Ends,
        scratch: &mut Scratch,
        watches: &Watches,
    ) -> Result<RouteAnswer, RouteError> {
        match self.searcher.cross(scratch, ends, &mut watches.routing.meter())? {
            Err(blocked) if self.options().clear => {
                self.clear_a_way(ends, blocked, scratch, watches)
            }
            Err(blocked) if self.options().nearest => self.go_near(ends, blocked, scratch, watches),
            found => Ok(self.answer_of(ends, found)),
        }
    }

    /// The answer for what a search has `found` with every mine in place.
    fn answer_of(&self, ends: Ends, found: Result<Route, Blocked>) -> RouteAnswer {
        let mut answer = self.searcher.answer(ends, found);
        if self.options().clear {
            answer.clearing = Some(Clearing { mines: Vec::new(), lower_bound: 0, stopped: None });
        }
        answer
    }

    /// Lends `work` the memory for `count` searches at a time.
    fn with_scratches<T>(&self, count: usize, work: impl FnOnce(&mut [Scratch]) -> T) -> T {
        let idle = || self.scratches.lock().unwrap_or_else(PoisonError::into_inner);
        let mut lent: Vec<_> = (0..count).map(|_| idle().pop().unwrap_or_default()).collect();
        let outcome = work(&mut lent);
        idle().extend(lent.into_iter().rev());
        outcome
    }

    fn watches(&self, control: &Control) -> Watches {
        let clearing = Watch::start(control);
        let routing = if self.options().clear {
            Watch::start(&control.clone().time_limit(Duration::MAX))
        } else {
            clearing.clone()
        };
        Watches { clearing, routing }
    }
}

impl Planner<'static> {
    /// As [`new`](Self::new), for a planner that is to outlive its caller's map.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn owning(map: Map, options: &RouteOptions) -> Result<Self, RouteError> {
        Self::over(Cow::Owned(map), options)
    }
}

fn searcher_for(map: &Map, options: &RouteOptions) -> Result<Searcher, RouteError> {
    options.check_for(map)?;
    let mut field = map.field.clone();
    if options.clearance > 0.0 {
        let clearance = Radius::new(Frame::in_cells(map.frame(), options.clearance));
        Arc::make_mut(&mut field).set_clearance(clearance.map_err(|_| RouteError::Distance)?);
    }
    Searcher::new(field, map.costs.clone(), map.frame(), options)
}
