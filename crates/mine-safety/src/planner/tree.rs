//! The best routes from one cell to many others, whichever search found them.

use grid_core::{Point, Size};
use solve_control::{Meter, Stopped};

use crate::Route;
use crate::route::any_angle::LineTree;
use crate::route::weighted::CostTree;

/// A finished search. It can be asked about the safe cells that it was grown to.
pub(super) enum Tree<'a> {
    /// Over ground that costs 1 everywhere.
    Steps(CostTree<'a>),
    Costs(CostTree<'a>),
    Lines(LineTree<'a>),
}

impl Tree<'_> {
    /// The route from the root to `cell`, if there is one.
    pub(super) fn route(&mut self, cell: Point) -> Option<Route> {
        match self {
            Self::Steps(tree) => tree.route(cell).map(Route::without_cost),
            Self::Costs(tree) => tree.route(cell),
            Self::Lines(tree) => tree.route(cell),
        }
    }

    /// The cost of that route, or infinity.
    pub(super) fn cost(&mut self, cell: Point) -> f64 {
        match self {
            Self::Steps(tree) | Self::Costs(tree) => tree.cost(cell),
            Self::Lines(tree) => tree.route(cell).map_or(f64::INFINITY, |route| route.length()),
        }
    }

    /// The cost of every cell of a map of `size`, in reading order.
    pub(super) fn into_costs(self, size: Size, meter: &mut Meter) -> Result<Vec<f64>, Stopped> {
        match self {
            Self::Steps(tree) | Self::Costs(tree) => Ok(tree.into_costs(size)),
            Self::Lines(tree) => tree.into_lengths(size, meter),
        }
    }
}
