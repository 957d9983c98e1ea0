//! The mines to blame when two safe cells are cut apart.
//!
//! The contour that runs between them is lined with zones, each touching the next. That `ring` is
//! pulled tight and thinned into a `chain`, and the rest of the field is never looked at.

mod blocker;
mod chain;
mod ring;

use grid_core::Point;

use crate::Field;
use crate::field::Threat;
use crate::route::RouteIndex;
use crate::route::grid::{Passage, SafeGrid, contour};
use crate::route::moves::Xy;
use blocker::{Blocker, Geometry};
use chain::odd_loop;
use ring::tight_ring;

/// Mines that cut two safe cells apart, none of which can be left out, in reading order. There
/// are none if the cells are connected. `index` must have been built for `field`.
pub(crate) fn wall(field: &Field, index: &RouteIndex, ends: [Point; 2]) -> Vec<Point> {
    let grid = &index.grid;
    let Passage::Blocked(contour) =
        contour::cross(grid, Xy::of(ends[0]), Xy::of(ends[1]), usize::MAX)
    else {
        return Vec::new();
    };
    let geometry = Geometry { area: field.inner_area(), moves: grid.moves, ends };
    let mut last = Blocker::Outside;
    let ring = tight_ring(grid, contour, ends.map(Xy::of)).map(|cell| {
        let is_inside = cell.x >= 0 && cell.y >= 0 && geometry.area.contains(cell.point());
        last = match last {
            _ if !is_inside => Blocker::Outside,
            Blocker::Mine(mine) if mine.covers(cell.point()) => last,
            _ => Blocker::Mine(threat_over(field, grid, cell)),
        };
        last
    });
    let mut wall = odd_loop(geometry, ring).expect("the contour runs between the ends");

    // The outside costs no mine, so a loop that only touches it may get by with fewer.
    let touches_outside = |&link: &Blocker| geometry.contacts(link, Blocker::Outside) != [false; 2];
    if !wall.contains(&Blocker::Outside)
        && let Some(first) = wall.iter().position(touches_outside)
    {
        let ring = [&[Blocker::Outside], &wall[first..], &wall[..=first]].concat();
        wall = odd_loop(geometry, ring).unwrap_or(wall);
    }
    let cell = |link| if let Blocker::Mine(mine) = link { Some(mine.cell) } else { None };
    let mut mines: Vec<_> = wall.into_iter().filter_map(cell).collect();
    mines.sort_unstable();
    mines
}

/// A threat that covers `cell`, which must be unsafe. Beside a safe cell it is quicker to find.
fn threat_over<'a>(field: &'a Field, grid: &SafeGrid, cell: Xy) -> Threat<'a> {
    let safe = Xy::STRAIGHTS.into_iter().map(|step| cell + step).find(|&side| grid.safe.get(side));
    let threat = match safe {
        Some(safe) => field.threat_behind(safe.point(), cell.point()),
        None => field.nearest_threat(cell.point()).and_then(|mine| field.threat_at(mine)),
    };
    threat.expect("an unsafe cell lies in the zone of a mine")
}
