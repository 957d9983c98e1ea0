//! A clearance is a guarantee. Routes are measured here by geometry of this file's own, in metres.

use grid_core::Random;
use mine_safety::{
    Blocked, Control, Field, Frame, Hazard, Map, Mines, Moves, Point, Radius, RouteAnswer,
    RouteOptions, Size, Zone,
};

const CELL: f64 = 0.05;

/// Metres down and to the right from the top-left corner of the map.
type Place = [f64; 2];

/// What lies on a map, and where.
#[derive(Clone, Debug)]
struct World {
    size: Size,
    kinds: Mines,
    mines: Vec<(Point, char)>,
    /// The centre and the radius of each hazard.
    discs: Vec<(Place, f64)>,
    is_edge_closed: bool,
}

impl World {
    fn empty(size: Size) -> Self {
        let kinds = Mines::default().with_obstacle('@').unwrap();
        Self { size, kinds, mines: Vec::new(), discs: Vec::new(), is_edge_closed: false }
    }

    fn any(random: &mut Random, most_discs: usize) -> Self {
        let size = Size::new(8 + random.below(16), [12, 24, 70][random.below(3)]);
        let mut world = Self::empty(size);
        world.kinds = world.kinds.with_zone(Zone::ALL[random.below(3)]);
        world.is_edge_closed = random.chance(0.5);
        for _ in 0..random.below(2 + size.cells() / 60) {
            let (cell, symbol) = (any_cell(random, size), char::from(b"@@@@*#"[random.below(6)]));
            world.mines.retain(|mine| mine.0 != cell);
            world.mines.push((cell, symbol));
        }
        for _ in 0..random.below(most_discs / 2) {
            // Some lie off the map, and some share a cell.
            let centre = [size.height, size.width]
                .map(|cells| (random.fraction() * (cells + 4) as f64 - 2.0) * CELL);
            for _ in 0..1 + random.below(2) {
                let centre = centre.map(|metres| metres + 0.4 * CELL * random.fraction());
                world.discs.push((centre, 3.0 * CELL * random.fraction()));
            }
        }
        world
    }

    fn hazard(&self, (centre, radius): (Place, f64)) -> Hazard {
        let radius = Radius::new(radius / CELL).unwrap();
        Hazard::at(centre.map(|metres| metres / CELL - 0.5), radius, self.size).unwrap()
    }

    fn route(&self, [start, goal]: [Point; 2], options: &RouteOptions) -> RouteAnswer {
        let field = Field::from_mines(self.size, self.mines.clone(), &self.kinds).unwrap();
        let map = Map::from(field).with_frame(Frame::new(CELL, [0.0; 3]).unwrap());
        let map = if self.is_edge_closed { map } else { map.with_open_edge() };
        let map = map.with_hazards(self.discs.iter().map(|&disc| self.hazard(disc))).unwrap();
        map.route(Some(start), Some(goal), options, &Control::new()).unwrap()
    }

    /// This world with only those mines, hazards and obstacles whose cell `stays`.
    fn keeping(&self, stays: impl Fn(Point) -> bool) -> Self {
        let mut world = self.clone();
        world.mines.retain(|mine| stays(mine.0));
        world.discs.retain(|&disc| stays(self.hazard(disc).cell));
        world
    }

    fn after_clearing(&self, cleared: &[Point]) -> Self {
        let mut world = self.keeping(|cell| !cleared.contains(&cell));
        world.mines.extend(self.mines.iter().filter(|mine| mine.1 == '@'));
        world
    }

    /// The least distance from the line through `places` to any danger.
    fn distance(&self, places: &[Place]) -> f64 {
        let is_unsafe = |&cell: &Point| {
            self.mines.iter().any(|&(mine, symbol)| self.kinds.endangers(symbol, mine, cell))
        };
        let squares: Vec<_> = self.size.points().filter(is_unsafe).collect();
        let mut least = f64::INFINITY;
        for (index, &to) in places.iter().enumerate() {
            let from = places[index.saturating_sub(1)];
            for square in &squares {
                let corner = [square.row, square.col].map(|cells| cells as f64 * CELL);
                let distance = |place: Place| {
                    let gap = |axis: usize| {
                        place[axis] - place[axis].clamp(corner[axis], corner[axis] + CELL)
                    };
                    (gap(0).powi(2) + gap(1).powi(2)).sqrt()
                };
                least = least.min(least_along(from, to, distance));
            }
            for &(centre, radius) in &self.discs {
                let distance =
                    |place: Place| (place[0] - centre[0]).hypot(place[1] - centre[1]) - radius;
                least = least.min(least_along(from, to, distance));
            }
            if self.is_edge_closed {
                let [height, width] =
                    [self.size.height, self.size.width].map(|cells| cells as f64 * CELL);
                least = least.min(to[0]).min(to[1]).min(height - to[0]).min(width - to[1]);
            }
        }
        least
    }
}

/// The distance from a convex shape is convex along a line, so a ternary search finds its least.
fn least_along(from: Place, to: Place, distance: impl Fn(Place) -> f64) -> f64 {
    let at = |share: f64| distance([0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis])));
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..60 {
        let third = (high - low) / 3.0;
        if at(low + third) < at(high - third) {
            high -= third;
        } else {
            low += third;
        }
    }
    at(low)
}

fn any_cell(random: &mut Random, size: Size) -> Point {
    Point::new(random.below(size.height), random.below(size.width))
}

/// Steps of each kind, steps over costs, and lines with and without cutting corners.
fn every_kind_of_move(clearance: f64) -> [RouteOptions; 6] {
    let kinds = [
        (Moves::Four, None, false),
        (Moves::Eight, None, false),
        (Moves::EightCuttingCorners, None, false),
        (Moves::EightCuttingCorners, Some(2.0 * CELL), false),
        (Moves::Eight, None, true),
        (Moves::EightCuttingCorners, None, true),
    ];
    kinds.map(|kind| {
        let mut options = RouteOptions::default();
        (options.moves, options.margin, options.any_angle) = kind;
        options.clearance = clearance;
        options
    })
}

fn any_clearance(random: &mut Random) -> f64 {
    [0.001, 0.05, 0.1, 0.15, 0.001 + 0.12 * random.fraction()][random.below(5)]
}

#[test]
fn no_point_of_any_route_is_nearer_to_danger_than_the_clearance() {
    let (mut random, mut measured) = (Random::new(1), [0; 6]);
    for round in 0..500 {
        let (world, clearance) = (World::any(&mut random, 10), any_clearance(&mut random));
        let ends = [(); 2].map(|()| any_cell(&mut random, world.size));
        for (mut options, measured) in every_kind_of_move(clearance).into_iter().zip(&mut measured)
        {
            (options.nearest, options.clear) = (round % 3 == 1, round % 3 == 2);
            let answer = world.route(ends, &options);
            let Some(route) = &answer.route else { continue };
            let places = route.waypoints().iter().map(|point| [point.row(), point.col()]);
            let places: Vec<_> =
                places.map(|place| place.map(|cells| (cells + 0.5) * CELL)).collect();
            let cleared = answer.clearing.as_ref().map_or(&[][..], |clearing| &clearing.mines);
            let distance = world.after_clearing(cleared).distance(&places);
            assert!(distance > clearance - 1e-9, "{distance} under {options:?} in {world:?}");
            let reported = answer.min_clearance.unwrap_or(f64::INFINITY);
            assert!(
                reported == distance || (reported - distance).abs() < 1e-8,
                "{reported} for {distance}"
            );
            *measured += 1;
        }
    }
    assert!(measured.iter().all(|&count| count > 120), "{measured:?}");
}

#[test]
fn a_gap_of_twice_the_clearance_and_three_cells_is_passable_at_any_slant() {
    let (mut random, size) = (Random::new(2), Size::new(40, 40));
    for _ in 0..150 {
        let clearance = any_clearance(&mut random);
        let ends = [(); 2].map(|()| any_cell(&mut random, size));
        let line = ends.map(|end| [end.row, end.col].map(|cells| (cells as f64 + 0.5) * CELL));
        let half_gap = clearance + 1.5 * CELL;
        // Everything beside the corridor is filled with obstacles, or with hazards.
        let (mut world, has_discs) = (World::empty(size), random.chance(0.5));
        for cell in size.points() {
            let corner = [cell.row, cell.col].map(|cells| cells as f64 * CELL);
            let centre = corner.map(|metres| metres + CELL * random.fraction());
            let to_square = |place: Place| {
                let gap = |axis: usize| {
                    place[axis] - place[axis].clamp(corner[axis], corner[axis] + CELL)
                };
                gap(0).hypot(gap(1))
            };
            if has_discs {
                let to_centre = |place: Place| (place[0] - centre[0]).hypot(place[1] - centre[1]);
                let room = least_along(line[0], line[1], to_centre) - half_gap;
                world.discs.extend((room > 0.0).then_some((centre, room.min(2.0 * CELL))));
            } else if least_along(line[0], line[1], to_square) > half_gap {
                world.mines.push((cell, '@'));
            }
        }
        for options in every_kind_of_move(clearance) {
            assert!(world.route(ends, &options).reaches_goal(), "{ends:?} under {options:?}");
        }
    }
}

#[test]
fn blame_and_clearing_have_nothing_to_spare_wherever_the_danger_lies() {
    let (mut random, mut walls, mut at_the_edge) = (Random::new(3), 0, 0);
    for round in 0..12_000 {
        let world = World::any(&mut random, 60);
        let clearance = [0.0, 0.001, 0.06 * random.fraction()][random.below(3)];
        let mut options = every_kind_of_move(clearance)[round % 3];
        let ends = [(); 2].map(|()| any_cell(&mut random, world.size));
        let Some(Blocked { unsafe_end, mines, .. }) = world.route(ends, &options).blocked else {
            continue;
        };
        let has_route = |spared: Option<Point>| {
            let rest = world.keeping(|cell| mines.contains(&cell) && Some(cell) != spared);
            rest.route(ends, &options).reaches_goal()
        };
        assert!(!has_route(None), "round {round}");
        at_the_edge += usize::from(mines.is_empty());
        if unsafe_end.is_some() {
            continue;
        }
        assert!(mines.iter().all(|&mine| has_route(Some(mine))), "round {round}");
        walls += 1;

        // One mine is enough only if it is one of the wall.
        let opens =
            |&mine: &Point| world.after_clearing(&[mine]).route(ends, &options).reaches_goal();
        let is_one_enough = mines.iter().any(opens);
        options.clear = true;
        let needed = world.route(ends, &options).clearing.map(|clearing| clearing.mines.len());
        assert_eq!(needed == Some(1), is_one_enough, "round {round}");
    }
    assert!(walls > 300 && at_the_edge > 100, "{walls} walls, and {at_the_edge} ends at the edge");
}

#[test]
fn without_a_clearance_a_hazard_covers_the_middles_within_its_radius_of_where_it_lies() {
    let marked = |centre, radius| {
        let size = Size::new(2, 5);
        let mut field = Field::open(size, &Mines::default()).unwrap();
        field.add_hazards(Hazard::at(centre, Radius::new(radius).unwrap(), size)).unwrap();
        field.to_string()
    };
    assert_eq!(marked([0.0, 2.0], 1.0), "01!10\n00100\n");
    assert_eq!(marked([0.0, 2.4], 1.0), "00!10\n00000\n");
    assert_eq!(marked([0.0, -3.0], 4.0), "!1000\n10000\n");
    assert_eq!(marked([4.0, 4.0], 3.2), "00000\n0001!\n");
}
