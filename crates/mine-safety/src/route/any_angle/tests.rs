//! Against Dijkstra's algorithm on the full visibility graph of all grid points, with a test of
//! sight that looks at every unsafe cell.

use grid_core::{Point, Random, Size};

use super::*;
use crate::Waypoint;

/// `[y, x]` in half cells from the top left corner of the map.
type Spot = [i64; 2];

struct Twin<'a> {
    safe: &'a BitGrid,
    cuts_corners: bool,
}

impl Twin<'_> {
    /// Whether the cell with this centre is unsafe or off the map.
    fn is_blocked(&self, [y, x]: Spot) -> bool {
        y < 0 || x < 0 || !self.safe.get(Point::new(y as usize / 2, x as usize / 2))
    }

    fn is_closed_gap(&self, [y, x]: Spot) -> bool {
        let meet = |side| self.is_blocked([y - 1, x - side]) && self.is_blocked([y + 1, x + side]);
        !self.cuts_corners && y % 2 == 0 && (meet(1) || meet(-1))
    }

    fn sees(&self, a: Spot, b: Spot) -> bool {
        let side =
            |[y, x]: Spot| ((y - a[0]) * (b[1] - a[1]) - (x - a[1]) * (b[0] - a[0])).signum();
        let span = |axis: usize| a[axis].min(b[axis])..=a[axis].max(b[axis]);
        let is_in_the_way = |spot @ [y, x]: Spot| match (y % 2, x % 2) {
            (1, 1) => {
                let sides =
                    [[-1, -1], [-1, 1], [1, -1], [1, 1]].map(|to| side([y + to[0], x + to[1]]));
                self.is_blocked(spot) && sides.contains(&1) && sides.contains(&-1)
            }
            _ if side(spot) != 0 => false,
            (0, 0) => self.is_closed_gap(spot),
            (0, _) => self.is_blocked([y - 1, x]) && self.is_blocked([y + 1, x]),
            _ => self.is_blocked([y, x - 1]) && self.is_blocked([y, x + 1]),
        };
        !span(0).any(|y| span(1).any(|x| is_in_the_way([y, x])))
    }

    fn shortest(&self, start: Spot, goal: Spot) -> Option<f64> {
        let Size { height, width } = self.safe.size();
        let points = Size::new(height + 1, width + 1).points();
        let spots = points.map(|at| [2 * at.row as i64, 2 * at.col as i64]).chain([goal]);
        let mut open: Vec<_> =
            spots.map(|spot| (f64::INFINITY, spot)).chain([(0.0, start)]).collect();
        while let Some((length, spot)) = open.pop().filter(|(length, _)| length.is_finite()) {
            if spot == goal {
                return Some(length);
            }
            for (known, next) in &mut open {
                if length + apart(spot, *next) < *known && self.sees(spot, *next) {
                    *known = length + apart(spot, *next);
                }
            }
            open.sort_by(|a, b| b.0.total_cmp(&a.0));
        }
        None
    }
}

fn apart(a: Spot, b: Spot) -> f64 {
    ((a[0] - b[0]) as f64).hypot((a[1] - b[1]) as f64) / 2.0
}

fn spot(point: Waypoint) -> Spot {
    [point.row(), point.col()].map(|cells| (2.0 * cells + 1.0) as i64)
}

#[test]
fn lines_are_as_short_as_on_the_full_visibility_graph() {
    let (mut random, watch, mut bent) = (Random::new(1), Watch::default(), 0);
    for round in 0..900 {
        let size = match round % 30 {
            0 | 1 => Size::new(2 + random.below(3), 60 + random.below(75)),
            _ => Size::new(1 + random.below(11), 1 + random.below(11)),
        };
        let blocked = [0.04, 0.12, 0.25, 0.4][random.below(4)];
        let safe = BitGrid::from_fn(size, |_| !random.chance(blocked));
        let twin = Twin { safe: &safe, cuts_corners: round % 2 == 0 };
        let mut graphs = [None, Some(0), Some(8)].map(|landmarks| {
            let mut graph = VisibilityGraph::new(&safe, twin.cuts_corners).unwrap();
            if let Some(count) = landmarks {
                graph.edges = Edges::complete(&graph.scene, &watch).unwrap();
                graph.place_landmarks(count, &mut watch.meter()).unwrap();
            }
            (graph, LineScratch::default())
        });
        let cells: Vec<_> = safe.points().collect();
        for _ in 0..cells.len().min(4) {
            let ends = [(); 2].map(|()| cells[random.below(cells.len())]);
            let [start, goal] = ends.map(|cell| spot(cell.into()));
            let expected = twin.shortest(start, goal);
            for (graph, scratch) in &mut graphs {
                let found = graph.route(scratch, ends[0], &ends[1..], &mut watch.meter()).unwrap();
                assert_eq!(found.is_some(), expected.is_some(), "round {round}");
                let Some((line, expected)) = found.zip(expected) else { continue };
                let line: Vec<_> = line.waypoints().iter().copied().map(spot).collect();
                assert_eq!([line[0], line[line.len() - 1]], [start, goal]);
                assert!(line.array_windows().all(|&[a, b]| twin.sees(a, b)), "round {round}");
                let turns =
                    |&[a, b, c]: &[Spot; 3]| apart(a, b) + apart(b, c) > apart(a, c) + 1e-12;
                assert!(line.array_windows().all(turns), "round {round}");
                let length: f64 = line.array_windows().map(|&[a, b]| apart(a, b)).sum();
                assert!(
                    (length - expected).abs() < 1e-9,
                    "round {round}: {length}, not {expected}"
                );
                bent += usize::from(line.len() > 2);
            }
        }
    }
    assert!(bent > 1500, "only {bent} lines had a turn");
}
