//! Stops, several goals, turns, distances and shared searches, against a textbook Dijkstra over
//! every cell, heading and stage.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::f64::consts::SQRT_2;

use grid_core::Random;
use mine_safety::{
    BitGrid, Control, Costs, Field, Hazard, Map, Mines, Moves, Planner, Point, Radius, Route,
    RouteOptions, Size, Tally, Trip,
};

/// Clockwise from north.
const HEADINGS: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// The cost of a step with `heading`, after one with the `last`, and the cell that it leads to.
fn step(
    planner: &Planner,
    from: Point,
    last: Option<usize>,
    heading: usize,
) -> Option<(f64, Point)> {
    let (field, options) = (planner.field(), planner.options());
    let to = field.size().step(from, HEADINGS[heading].0, HEADINGS[heading].1)?;
    let is_uncut =
        [(from, to), (to, from)].iter().all(|(a, b)| field.is_safe(Point::new(a.row, b.col)));
    let length = match options.moves {
        _ if heading.is_multiple_of(2) => 1.0,
        Moves::EightCuttingCorners => SQRT_2,
        Moves::Eight if is_uncut => SQRT_2,
        _ => return None,
    };
    let cost = |cell| planner.costs().map_or(Some(1.0), |costs| costs.get(cell));
    let turns = last.map_or(0, |last| last.abs_diff(heading).min(8 - last.abs_diff(heading)));
    let ground = length * (cost(from)? + cost(to)?) / 2.0;
    field.is_safe(to).then_some((ground + turns as f64 * options.turn_cost, to))
}

/// The least cost of ending on each cell, after all of `via`.
fn dijkstra(planner: &Planner, start: Point, via: &[Point]) -> HashMap<Point, f64> {
    let (mut done, mut costs) = (HashMap::new(), HashMap::new());
    let mut open = BinaryHeap::new();
    open.extend(planner.field().is_safe(start).then_some(Reverse((0, start, None, 0))));
    while let Some(Reverse((bits, cell, last, mut stage))) = open.pop() {
        while via.get(stage) == Some(&cell) {
            stage += 1;
        }
        let cost = f64::from_bits(bits);
        if done.insert((cell, last, stage), ()).is_some() {
            continue;
        }
        if stage == via.len() {
            costs.entry(cell).or_insert(cost);
        }
        for heading in 0..8 {
            if let Some((further, next)) = step(planner, cell, last, heading) {
                let last = Some(heading).filter(|_| planner.options().turn_cost > 0.0);
                open.push(Reverse(((cost + further).to_bits(), next, last, stage)));
            }
        }
    }
    costs
}

/// What `route` really costs. It panics at a step that is not allowed.
fn walk(planner: &Planner, route: &Route) -> f64 {
    let (cells, mut last, mut total) = (route.cells().collect::<Vec<_>>(), None, 0.0);
    for &[from, to] in cells.array_windows() {
        let offset = (to.row as isize - from.row as isize, to.col as isize - from.col as isize);
        let heading = HEADINGS.iter().position(|&own| own == offset).unwrap();
        total += step(planner, from, last, heading).unwrap().0;
        last = Some(heading);
    }
    total
}

fn effort(route: Option<&Route>) -> f64 {
    route.map_or(f64::INFINITY, |route| route.cost().unwrap_or(route.length()))
}

#[track_caller]
fn assert_close(found: f64, expected: f64, round: usize) {
    let is_close = found == expected || (found - expected).abs() <= 1e-10 * found.min(expected);
    assert!(is_close, "round {round}: {found}, not {expected}");
}

fn random_cells(random: &mut Random, size: Size, count: usize) -> Vec<Point> {
    (0..count).map(|_| Point::new(random.below(size.height), random.below(size.width))).collect()
}

/// A map with obstacles, and options for any of the searches.
fn random_world(random: &mut Random, most_side: usize, any_angle: bool) -> (Map, RouteOptions) {
    let size = Size::new(1 + random.below(most_side), 1 + random.below(most_side));
    let blocked = [0.0, 0.05, 0.2, 0.35][random.below(4)];
    let obstacles = BitGrid::from_fn(size, |_| random.chance(blocked));
    let mut map = Map::from(Field::from_obstacles(&obstacles, &Mines::default()).unwrap());
    let mut options = RouteOptions::default();
    options.any_angle = any_angle;
    options.moves = Moves::ALL[random.below(if any_angle { 2 } else { 3 })];
    if !any_angle {
        options.turn_cost = [0.0, 0.0, 0.0, 0.001, 0.7, 30.0][random.below(6)];
        options.margin = random.chance(0.1).then_some(2.5);
        if random.chance(0.4) {
            let (powers_of_ten, is_single) = ([1.0, 5.0][random.below(2)], random.chance(0.5));
            let costs = size.points().map(|_| 10f64.powf(random.fraction() * powers_of_ten));
            let costs = costs.map(|cost| if is_single { f64::from(cost as f32) } else { cost });
            map = map.with_costs(Costs::new(size, costs.collect()).unwrap()).unwrap();
        }
    }
    (map, options)
}

fn random_trip(random: &mut Random, size: Size) -> Trip {
    let (stops, goals) = ([0, 0, 1, 3][random.below(4)], [1, 2, 7][random.below(3)]);
    let start = random_cells(random, size, 1).pop();
    Trip { start, via: random_cells(random, size, stops), goals: random_cells(random, size, goals) }
}

#[test]
fn trips_and_distances_cost_what_a_textbook_dijkstra_finds() {
    let (mut random, control, mut routes) = (Random::new(1), Control::new(), 0);
    for round in 0..500 {
        let (map, options) = random_world(&mut random, [8, 8, 8, 36][round % 4], false);
        let planner = Planner::new(&map, &options).unwrap();
        for _ in 0..2 {
            let trip = random_trip(&mut random, map.size());
            let costs = dijkstra(&planner, trip.start.unwrap(), &trip.via);
            let cost = |cell: &Point| costs.get(cell).copied().unwrap_or(f64::INFINITY);
            if trip.via.is_empty() {
                let distances = planner.distances(trip.start, &control).unwrap();
                for cell in map.size().points() {
                    assert_close(distances.get(cell), cost(&cell), round);
                }
            }
            let answer = planner.travel(&trip, &control).unwrap();
            let least = trip.goals.iter().map(cost).fold(f64::INFINITY, f64::min);
            assert_close(effort(answer.route.as_ref()), least, round);
            assert!(trip.goals.contains(&answer.goal));
            let Some(route) = &answer.route else { continue };
            assert_close(walk(&planner, route), least, round);
            let mut waypoints =
                route.waypoints().iter().map(|point| point.cell().unwrap()).peekable();
            assert_eq!(waypoints.peek(), trip.start.as_ref());
            for stop in trip.via.iter().chain([&answer.goal]) {
                while waypoints.next_if(|cell| cell != stop).is_some() {}
                assert_eq!(waypoints.peek(), Some(stop), "round {round}");
            }
            routes += 1;
        }
    }
    assert!(routes > 500, "only {routes} trips had a route");
}

#[test]
fn one_search_for_several_goals_finds_the_best_of_the_single_routes() {
    let (mut random, control) = (Random::new(2), Control::new());
    for round in 0..1500 {
        let (map, mut options) = random_world(&mut random, [12, 90][round % 2], round % 3 == 0);
        options.turn_cost = 0.0;
        let planner = Planner::new(&map, &options).unwrap();
        let trip = Trip { via: Vec::new(), ..random_trip(&mut random, map.size()) };
        let single = |&goal: &Point| {
            effort(planner.route(trip.start, Some(goal), &control).unwrap().route.as_ref())
        };
        let least = trip.goals.iter().map(single).fold(f64::INFINITY, f64::min);
        let answer = planner.travel(&trip, &control).unwrap();
        assert_close(effort(answer.route.as_ref()), least, round);
        assert_close(single(&answer.goal), least, round);
        if let Some(route) = answer.route.as_ref().filter(|_| !options.any_angle) {
            assert_close(walk(&planner, route), least, round);
        }
    }
}

#[test]
fn distances_at_any_angle_are_the_lengths_of_the_single_lines() {
    let (mut random, control) = (Random::new(3), Control::new());
    for round in 0..400 {
        let (map, options) = random_world(&mut random, if round % 40 == 0 { 80 } else { 14 }, true);
        let planner = Planner::new(&map, &options).unwrap();
        let start = random_cells(&mut random, map.size(), 1).pop();
        let distances = planner.distances(start, &control).unwrap();
        for cell in map.size().points().step_by(1 + map.size().cells() / 200) {
            let line = planner.route(start, Some(cell), &control).unwrap().route;
            assert_close(distances.get(cell), effort(line.as_ref()), round);
        }
    }
}

#[test]
fn queries_that_share_ends_get_the_answers_of_single_queries() {
    let (mut random, control) = (Random::new(4), Control::new());
    for round in 0..200 {
        let (map, mut options) = random_world(&mut random, 20, round % 4 == 0);
        options.nearest = round % 5 == 0;
        let mut planner = Planner::new(&map, &options).unwrap();
        let ends = random_cells(&mut random, map.size(), 120);
        let query = |&cell: &Point| match random.below(5) {
            0 | 1 => (ends[0], cell),
            2 | 3 => (cell, ends[1]),
            _ => (cell, ends[random.below(ends.len())]),
        };
        let queries: Vec<_> = ends.iter().map(query).collect();
        let (mut answers, mut tally) = (Vec::new(), Tally::default());
        let keep = |answer| {
            answers.push(answer);
            Ok(())
        };
        planner.route_each(&queries, &control, &mut tally, keep).unwrap();
        let costs = planner.route_costs(&queries, &control).unwrap();
        assert_eq!([answers.len(), costs.len()], [queries.len(); 2]);
        for ((&(start, goal), answer), cost) in queries.iter().zip(answers).zip(costs) {
            let single = planner.route(Some(start), Some(goal), &control).unwrap();
            assert_eq!(
                (answer.start, answer.goal, &answer.blocked),
                (start, goal, &single.blocked)
            );
            let least = effort(single.route.as_ref());
            assert_close(effort(answer.route.as_ref()), least, round);
            assert_close(cost, if single.reaches_goal() { least } else { f64::INFINITY }, round);
            let (Some(route), Some(expected)) = (answer.route, single.route) else { continue };
            assert_eq!(route.waypoints()[0], start.into());
            assert_eq!(route.cost().is_some(), expected.cost().is_some());
            if !options.any_angle {
                assert_close(walk(&planner, &route), least, round);
            }
        }
    }
}

#[test]
fn no_fewer_mines_open_a_trip() {
    let (mut random, control, mut hard) = (Random::new(5), Control::new(), 0);
    for round in 0..400 {
        let size = Size::new(5 + random.below(5), 8 + random.below(8));
        let mut mines = random_cells(&mut random, size, 9);
        mines.sort_unstable();
        mines.dedup();
        let map_without = |cleared: usize| {
            let kept = mines.iter().enumerate().filter(|(number, _)| cleared >> number & 1 == 0);
            let kept = kept.map(|(number, &cell)| (cell, if number % 4 == 3 { '#' } else { '*' }));
            Map::from(Field::from_mines(size, kept, &Mines::default()).unwrap())
        };
        let (map, trip) = (map_without(0), random_trip(&mut random, size));
        let mut options = RouteOptions::default();
        options.moves = Moves::ALL[round % 3];
        let opens = |&cleared: &usize| {
            let planner = Planner::owning(map_without(cleared), &options).unwrap();
            planner.travel(&trip, &control).unwrap().reaches_goal()
        };
        let mut sets: Vec<usize> = (0..1 << mines.len()).collect();
        sets.sort_by_key(|set| set.count_ones());
        let fewest = sets.into_iter().find(opens).unwrap().count_ones() as usize;

        options.clear = true;
        let answer = Planner::new(&map, &options).unwrap().travel(&trip, &control).unwrap();
        assert!(answer.reaches_goal(), "round {round}");
        let clearing = answer.clearing.unwrap();
        assert_eq!([clearing.mines.len(), clearing.lower_bound], [fewest; 2], "round {round}");
        hard += usize::from(fewest > 2 && !trip.via.is_empty());
    }
    assert!(hard > 50, "only {hard} trips with stops needed three mines cleared");
}

#[test]
fn a_planner_that_is_changed_answers_as_a_new_one_does() {
    let (mut random, control) = (Random::new(6), Control::new());
    for round in 0..300 {
        let (map, mut options) = random_world(&mut random, 24, round % 5 == 0);
        options.clearance = [0.0, 0.0, 0.6][round % 3];
        let (size, mut planner) = (map.size(), Planner::new(&map, &options).unwrap());
        for _ in 0..4 {
            let cells = random_cells(&mut random, size, 2);
            match random.below(3) {
                0 => planner.add_obstacles(cells.clone()).unwrap(),
                1 => {
                    let hazard = |&cell: &Point| Hazard::new(cell, Radius::new(1.5).unwrap());
                    planner.add_hazards(cells.iter().map(hazard)).unwrap();
                }
                _ => {
                    options.moves = Moves::ALL[random.below(2)];
                    planner.set_options(&options).unwrap();
                    continue;
                }
            }
            assert!(!cells.iter().any(|&cell| planner.map().field().is_safe(cell)));
            let new = Planner::new(planner.map(), &options).unwrap();
            let trip = random_trip(&mut random, size);
            let answers = [&planner, &new].map(|own| own.travel(&trip, &control).unwrap());
            assert_eq!(answers[0].min_clearance.is_some(), answers[1].min_clearance.is_some());
            assert_close(
                effort(answers[0].route.as_ref()),
                effort(answers[1].route.as_ref()),
                round,
            );
            let distances =
                [&planner, &new].map(|own| own.distances(trip.start, &control).unwrap());
            assert_eq!(distances[0], distances[1], "round {round}");
        }
    }
}

#[test]
fn the_answer_says_which_stop_or_goal_it_is_about() {
    let map = Map::from("....*....".parse::<Field>().unwrap());
    let text = |via: &[usize], goals: &[usize], nearest: bool| {
        let cells = |cols: &[usize]| cols.iter().map(|&col| Point::new(0, col)).collect();
        let trip = Trip { start: Some(Point::new(0, 1)), via: cells(via), goals: cells(goals) };
        let mut options = RouteOptions::default();
        options.nearest = nearest;
        let answer = Planner::new(&map, &options).unwrap().travel(&trip, &Control::new()).unwrap();
        let mut text = Vec::new();
        answer.write_text(&mut text).unwrap();
        answer.write_field(map.field(), &mut text).unwrap();
        String::from_utf8(text).unwrap()
    };
    assert_eq!(text(&[0], &[8, 2], false), "3.00000000\ngoal: 1,3\nVSG1*100G\n");
    assert_eq!(
        text(&[3], &[0], false),
        "no route: the stop at 1,4 is in the zone of the mine at 1,5\nGS0V*1000\n"
    );
    assert_eq!(
        text(&[], &[5, 8], false),
        "no route: no goal can be reached, and the one at 1,9 is cut off by the mine at 1,5\n\
         0S01*G00G\n"
    );
    assert_eq!(
        text(&[0, 7], &[0], true),
        "no route: the stop at 1,8 is cut off by the mine at 1,5\nreached: 1,3, after 3.00000000\n\
         GS+1*10V0\n"
    );
    assert!(text(&[], &[8, 5], true).contains("the one at 1,6 is in the zone"));
}

#[test]
fn an_obstacle_under_a_mine_stays_when_the_mine_is_cleared() {
    let map = Map::from("...*...".parse::<Field>().unwrap());
    let [start, middle, goal] = [0, 3, 6].map(|col| Point::new(0, col));
    let mut options = RouteOptions::default();
    (options.clear, options.any_angle) = (true, true);
    let mut added = Planner::new(&map, &options).unwrap();
    added.add_obstacles([middle]).unwrap();
    let costs = Costs::new(map.size(), vec![1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0]).unwrap();
    let costed = map.clone().with_costs(costs).unwrap().without_costs();
    for map in [added.map(), &costed] {
        let answer = map.route(Some(start), Some(goal), &options, &Control::new()).unwrap();
        assert_eq!(answer.to_string(), "no route: the goal is cut off by the obstacle at 1,4");
        let mut field = map.field().clone();
        assert_eq!(field.to_string(), "001*100\n");
        field.clear(middle);
        assert_eq!(field.to_string(), "000@000\n");
    }
}

#[test]
fn long_queries_through_clutter_share_a_search_and_keep_their_lengths() {
    let (size, mut random, control) = (Size::new(90, 90), Random::new(7), Control::new());
    let root = Point::new(0, 0);
    let obstacles = BitGrid::from_fn(size, |cell| cell.row + cell.col > 6 && random.chance(0.25));
    let map = Map::from(Field::from_obstacles(&obstacles, &Mines::default()).unwrap());
    let far = size.points().filter(|cell| cell.row > 80);
    let queries: Vec<_> = far.map(|cell| (cell, root)).collect();
    for any_angle in [false, true] {
        let mut options = RouteOptions::default();
        options.any_angle = any_angle;
        let (mut planner, single) = [(); 2].map(|()| Planner::new(&map, &options).unwrap()).into();
        let (mut expected, mut found) = (String::new(), Vec::new());
        for &(start, goal) in &queries {
            let route = single.route(Some(start), Some(goal), &control).unwrap().route;
            expected += &format!("{:.8}\n", effort(route.as_ref()));
        }
        let format = mine_safety::BatchFormat::Lengths;
        planner.write_batch(&queries, format, &control, &mut Tally::default(), &mut found).unwrap();
        assert_eq!(String::from_utf8(found).unwrap(), expected);
    }
}
