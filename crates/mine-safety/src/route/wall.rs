//! The mines to blame when two safe cells are cut apart.
//!
//! The shore that runs between them is lined with zones, each touching the next. Thinning that
//! ring leaves a wall, and the rest of the field is never looked at.

use grid_core::Point;

use super::Router;
use super::blocker::{Blocker, Geometry, Mine};
use super::chain::odd_loop;
use super::moves::Xy;
use super::shore::{self, Passage};
use crate::Field;
use crate::mines::around;

/// Mines that cut two safe cells apart, none of which can be left out, in reading order. There
/// are none if the cells are connected. `router` must have been built for `field`.
pub(crate) fn wall(field: &Field, router: &Router, ends: [Point; 2]) -> Vec<Point> {
    let terrain = &router.terrain;
    let Passage::Blocked(shore) =
        shore::cross(terrain, Xy::of(ends[0]), Xy::of(ends[1]), usize::MAX)
    else {
        return Vec::new();
    };
    let geometry =
        Geometry { size: field.size(), zone: field.kinds().zone(), moves: terrain.moves, ends };
    let mut kinds: Vec<_> = field.kinds().kinds().collect();
    kinds.sort_by_key(|&(_, radius)| radius);
    let mut last = Blocker::Outside;
    let ring = shore.ring(terrain).map(|(cell, step)| {
        let safe = cell.point();
        last = match (geometry.size.step(safe, step.y as isize, step.x as isize), last) {
            (None, _) => Blocker::Outside,
            (Some(cell), Blocker::Mine(mine)) if geometry.covers(mine, cell) => last,
            (Some(cell), _) => {
                let mine = kinds.iter().find_map(|&kind| mine_behind(field, kind, safe, cell));
                Blocker::Mine(mine.expect("an unsafe cell lies in the zone of a mine"))
            }
        };
        last
    });
    let mut wall = odd_loop(geometry, ring).expect("the shore runs between the ends");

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

/// A mine of one kind that covers the cell `behind` the `safe` one.
///
/// None is within reach of `safe`, which leaves only the rim of a zone to look through.
fn mine_behind(
    field: &Field,
    (symbol, radius): (char, u32),
    safe: Point,
    behind: Point,
) -> Option<Mine> {
    let (size, zone) = (field.size(), field.kinds().zone());
    let cell = around(behind.row, radius as usize, size.height).find_map(|row| {
        let reach = |cell: Point| {
            let half_width = zone.half_width(radius, row.abs_diff(cell.row));
            half_width.map_or(0..0, |half_width| around(cell.col, half_width, size.width))
        };
        let (cols, clear) = (reach(behind), reach(safe));
        let rim =
            (cols.start..cols.end.min(clear.start)).chain(cols.start.max(clear.end)..cols.end);
        rim.map(|col| Point::new(row, col)).find(|&cell| field.mine_at(cell) == Some(symbol))
    })?;
    Some(Mine { cell, radius })
}
