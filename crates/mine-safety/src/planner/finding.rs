//! What a batch can find out about each of its queries: the answer, the cost or the length.

use grid_core::Point;

use super::searcher::Scratch;
use super::tree::Tree;
use super::{Planner, RouteError, Watches};
use crate::field::Ends;
use crate::{Clearing, Length, RouteAnswer};

pub(super) type Query = (Point, Point);

/// What a batch finds out about each query.
pub(super) trait Finding: Send + Sized {
    /// Whether it holds the route, or only a number.
    const HAS_ROUTE: bool;

    /// By a search of its own.
    fn alone(
        planner: &Planner,
        scratch: &mut Scratch,
        query: Query,
        watches: &Watches,
    ) -> Result<Self, RouteError>;

    /// From a `tree` that grows from one end of `query` to the `far` one. `None` if it takes a
    /// search of its own after all.
    fn shared(planner: &Planner, tree: &mut Tree, query: Query, far: Point) -> Option<Self>;
}

impl Finding for RouteAnswer {
    const HAS_ROUTE: bool = true;

    fn alone(
        planner: &Planner,
        scratch: &mut Scratch,
        (start, goal): Query,
        watches: &Watches,
    ) -> Result<Self, RouteError> {
        planner.answer(Ends::between(start, &goal), scratch, watches)
    }

    fn shared(
        planner: &Planner,
        tree: &mut Tree,
        (start, goal): Query,
        far: Point,
    ) -> Option<Self> {
        let (ends, options) = (Ends::between(start, &goal), planner.options());
        let found = match tree.route(far) {
            Some(route) => Ok(if far == goal { route } else { route.reversed() }),
            None if options.nearest || options.clear => return None,
            None => Err(planner.searcher.blame(ends)),
        };
        Some(planner.answer_of(ends, found))
    }
}

/// The cost, or the length if there are no costs. It is infinite if the goal cannot be reached.
impl Finding for f64 {
    const HAS_ROUTE: bool = false;

    fn alone(
        planner: &Planner,
        scratch: &mut Scratch,
        (start, goal): Query,
        watches: &Watches,
    ) -> Result<Self, RouteError> {
        let (searcher, ends) = (&planner.searcher, Ends::between(start, &goal));
        let route = if searcher.goes_by_steps() {
            let Measure { length, .. } = Measure::alone(planner, scratch, (start, goal), watches)?;
            return Ok(length.map_or(f64::INFINITY, |length| length.to_f64()));
        } else if planner.options().clear {
            planner.answer(ends, scratch, watches)?.route
        } else if searcher.field.is_safe(start) && searcher.field.is_safe(goal) {
            searcher.route(scratch, ends, &mut watches.routing.meter())?
        } else {
            None
        };
        Ok(route.map_or(f64::INFINITY, |route| route.cost_or_length()))
    }

    fn shared(planner: &Planner, tree: &mut Tree, _: Query, far: Point) -> Option<Self> {
        Some(tree.cost(far)).filter(|cost| cost.is_finite() || !planner.options().clear)
    }
}

/// The exact length of a route by steps, if there is one, and any mines that it needs cleared.
pub(super) struct Measure {
    pub(super) length: Option<Length>,
    pub(super) clearing: Option<Box<Clearing>>,
}

impl Finding for Measure {
    const HAS_ROUTE: bool = false;

    fn alone(
        planner: &Planner,
        scratch: &mut Scratch,
        (start, goal): Query,
        watches: &Watches,
    ) -> Result<Self, RouteError> {
        let length = planner.searcher.length(scratch, start, goal);
        if length.is_some() || !planner.may_clear_between(start, goal) {
            return Ok(Self { length, clearing: None });
        }
        let answer = planner.answer(Ends::between(start, &goal), scratch, watches)?;
        let length = answer.route.and_then(|route| route.exact_length());
        Ok(Self { length, clearing: answer.clearing.map(Box::new) })
    }

    fn shared(
        planner: &Planner,
        tree: &mut Tree,
        (start, goal): Query,
        far: Point,
    ) -> Option<Self> {
        let length = tree.route(far).and_then(|route| route.exact_length());
        (length.is_some() || !planner.may_clear_between(start, goal))
            .then_some(Self { length, clearing: None })
    }
}
