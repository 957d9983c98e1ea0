//! The options of a route together, one query at a time and in a batch.

use grid_core::Random;
use mine_safety::{
    BatchFormat, BitGrid, CancelToken, Control, Costs, Field, Frame, Map, Mines, Moves, Planner,
    Point, Progress, RouteError, RouteOptions, Size, Stopped, Tally,
};
use serde_json::Value;

/// Every combination of options that has a meaning.
fn combinations() -> impl Iterator<Item = RouteOptions> {
    let combination = |bits: usize| {
        let (mut options, has) = (RouteOptions::default(), |bit: usize| bits >> bit & 1 == 1);
        (options.waypoints, options.any_angle, options.nearest, options.clear) =
            (has(0), has(1), has(2), has(3));
        (options.clearance, options.margin) = (f64::from(has(4)), has(5).then_some(2.5));
        options.moves = Moves::ALL[bits >> 6];
        options
    };
    (0..3 << 6).map(combination).filter(|options| options.check().is_ok())
}

#[test]
fn a_batch_answers_as_single_queries_do_whatever_the_threads() {
    let (mut random, size, control) = (Random::new(1), Size::new(18, 24), Control::new());
    let pools =
        [1, 3].map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    for options in combinations() {
        let mut cell = || Point::new(random.below(size.height), random.below(size.width));
        let mines: Vec<_> = (0..12).map(|_| (cell(), '*')).collect();
        let queries: Vec<_> = (0..110).map(|_| (cell(), cell())).collect();
        let map = Map::from(Field::from_mines(size, mines, &Mines::default()).unwrap());
        let batch = |format| {
            let (mut planner, mut tally, mut text) =
                (Planner::new(&map, &options).unwrap(), Tally::default(), Vec::new());
            planner.write_batch(&queries, format, &control, &mut tally, &mut text).unwrap();
            (String::from_utf8(text).unwrap(), tally)
        };
        let [(json, tally), shared] =
            pools.each_ref().map(|pool| pool.install(|| batch(BatchFormat::Json)));
        assert!(json == shared.0, "{options:?}");

        let (lengths, mut blocked, mut cleared) = (batch(BatchFormat::Lengths).0, 0, 0);
        assert_eq!([json.lines().count(), lengths.lines().count()], [queries.len(); 2]);
        for ((&(start, goal), line), length) in
            queries.iter().zip(json.lines()).zip(lengths.lines())
        {
            let answer = map.route(Some(start), Some(goal), &options, &control).unwrap();
            let (single, line) =
                (serde_json::to_value(&answer).unwrap(), line.parse::<Value>().unwrap());
            for key in ["length", "cost", "reason", "mines", "clear", "lower_bound"] {
                assert_eq!(single.get(key), line.get(key), "{key} under {options:?}");
            }
            assert_eq!(length.parse().ok(), single["length"].as_f64().or(Some(f64::INFINITY)));
            blocked += usize::from(!answer.reaches_goal());
            cleared += usize::from(answer.reaches_goal() && !answer.mines().is_empty());
        }
        assert_eq!((tally.blocked, tally.cleared, tally.unproved), (blocked, cleared, 0));
    }
}

/// A map and a batch that repays preprocessing it.
fn large_batch() -> (Map, Vec<(Point, Point)>) {
    let (size, mut random) = (Size::new(120, 120), Random::new(8));
    let mut cell = || Point::new(random.below(size.height), random.below(size.width));
    let queries = (0..1500).map(|_| (cell(), cell())).collect();
    let blocked = BitGrid::from_fn(size, |_| random.chance(0.1));
    (Field::from_obstacles(&blocked, &Mines::default()).unwrap().into(), queries)
}

#[test]
fn a_prepared_batch_writes_the_routes_of_single_queries_on_any_number_of_threads() {
    let ((map, queries), control) = (large_batch(), Control::new());
    let mut planner = Planner::new(&map, &RouteOptions::default()).unwrap();
    for threads in [1, 3] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let (mut tally, mut written, mut expected) = (Tally::default(), Vec::new(), Vec::new());
        let batch =
            || planner.write_batch(&queries, BatchFormat::Json, &control, &mut tally, &mut written);
        pool.install(batch).unwrap();
        for (case, &(start, goal)) in (1..).zip(&queries) {
            let answer = planner.route(Some(start), Some(goal), &control).unwrap();
            answer.write_json(case, &mut expected).unwrap();
        }
        assert!(written == expected);
    }
}

#[test]
fn preprocessing_and_batches_can_be_cancelled_half_way() {
    let (map, queries) = large_batch();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    let lines_before_cancelling = |is_time: fn(Progress) -> bool| {
        let token = CancelToken::new();
        let control = Control::new().cancel_token(token.clone());
        let control =
            control.on_progress(move |progress| _ = is_time(progress).then(|| token.cancel()));
        let mut planner = Planner::new(&map, &RouteOptions::default()).unwrap();
        let (mut tally, mut text) = (Tally::default(), Vec::new());
        let batch =
            || planner.write_batch(&queries, BatchFormat::Json, &control, &mut tally, &mut text);
        assert!(matches!(pool.install(batch), Err(RouteError::Stopped(Stopped::Cancelled))));
        assert!(text.is_empty() || text.ends_with(b"}\n"));
        text.iter().filter(|&&byte| byte == b'\n').count()
    };
    assert_eq!(lines_before_cancelling(|progress| matches!(progress, Progress::Stage(_))), 0);
    let half_way = |progress| matches!(progress, Progress::Finished { count: 100.., .. });
    assert!((100..queries.len()).contains(&lines_before_cancelling(half_way)));
}

#[test]
fn the_cells_of_a_route_are_safe_neighbours_and_are_drawn() {
    let (mut random, size) = (Random::new(2), Size::new(14, 20));
    for options in
        combinations().filter(|options| !options.any_angle).flat_map(|options| [options; 5])
    {
        let mut cell = || Point::new(random.below(size.height), random.below(size.width));
        let map = Map::from(
            Field::from_mines(size, (0..6).map(|_| (cell(), '*')), &Mines::default()).unwrap(),
        );
        let planner = Planner::new(&map, &options).unwrap();
        let answer = planner.route(Some(cell()), Some(cell()), &Control::new()).unwrap();
        let (Some(route), field) = (&answer.route, planner.field_under(&answer)) else { continue };
        let cells: Vec<_> = route.cells().collect();
        assert_eq!(
            [cells[0], cells[cells.len() - 1]],
            [answer.start, answer.reached.unwrap_or(answer.goal)]
        );
        assert!(cells.iter().all(|&cell| field.is_safe(cell)));
        let step = |[a, b]: &[Point; 2]| {
            (a.row.abs_diff(b.row) as f64).hypot(a.col.abs_diff(b.col) as f64)
        };
        assert!((cells.array_windows().map(step).sum::<f64>() - route.length()).abs() < 1e-9);

        let mut text = Vec::new();
        answer.write_field(&field, &mut text).unwrap();
        for cell in size.points().filter(|&cell| cell != answer.start && cell != answer.goal) {
            assert_eq!(text[cell.row * (size.width + 1) + cell.col] == b'+', cells.contains(&cell));
        }
    }
}

#[test]
fn distances_are_in_metres_on_a_map_with_a_frame() {
    let kinds = Mines::none().with_obstacle('@').unwrap();
    let field = Field::from_mines(Size::new(1, 9), [(Point::new(0, 0), '@')], &kinds).unwrap();
    let map = Map::from(field).with_frame(Frame::new(0.05, [0.0; 3]).unwrap()).with_open_edge();
    let mut options = RouteOptions::default();
    (options.clearance, options.margin) = (0.15, Some(0.1));
    let planner = Planner::new(&map, &options).unwrap();
    assert_eq!(planner.field().to_string(), "@11100000\n");
    assert_eq!(
        [4, 5].map(|col| planner.costs().unwrap().get(Point::new(0, col))),
        [Some(5.5), Some(1.0)]
    );
}

#[test]
fn a_long_wall_is_shortened_in_text_but_not_in_json() {
    let field =
        Field::parse(&".#.\n".repeat(40), &Mines::default().with_kind('#', 0).unwrap()).unwrap();
    let ends = [Point::new(0, 0), Point::new(0, 2)].map(Some);
    let answer = Map::from(field)
        .route(ends[0], ends[1], &RouteOptions::default(), &Control::new())
        .unwrap();
    assert!(answer.to_string().ends_with("29,2; 30,2 and 10 more"));
    assert_eq!(serde_json::to_value(&answer).unwrap()["mines"].as_array().unwrap().len(), 40);
}

#[test]
fn of_equally_near_cells_the_one_with_the_best_route_is_reached() {
    let (size, goal) = (Size::new(5, 5), Point::new(2, 2));
    let kinds = Mines::none().with_obstacle('@').unwrap();
    let even = Map::from(Field::from_mines(size, [(goal, '@')], &kinds).unwrap());
    let mut options = RouteOptions::default();
    options.nearest = true;
    let reached = |map: &Map, (row, col)| {
        let start = Some(Point::new(row, col));
        let cell = map.route(start, Some(goal), &options, &Control::new()).unwrap().reached;
        cell.map(|cell| (cell.row, cell.col))
    };
    for (start, beside) in [((0, 2), (1, 2)), ((2, 0), (2, 1)), ((2, 4), (2, 3)), ((4, 2), (3, 2))]
    {
        assert_eq!(reached(&even, start), Some(beside));
    }
    assert_eq!(reached(&even, (4, 4)), Some((2, 3)), "equal routes go by reading order");

    let costs = size.points().map(|cell| if cell == Point::new(3, 2) { 50.0 } else { 1.0 });
    let uneven = even.with_costs(Costs::new(size, costs.collect()).unwrap()).unwrap();
    assert_eq!(reached(&uneven, (4, 2)), Some((2, 1)), "cost counts before length");
}

#[test]
fn the_threads_of_a_batch_do_not_wait_for_ever_on_what_one_of_them_lays_out() {
    // A blocked query is the first to need the index, and this map is large enough to share that.
    let (size, mine) = (Size::new(2048, 2048), Point::new(9, 9));
    let map = Map::from(Field::from_mines(size, [(mine, '*')], &Mines::default()).unwrap());
    let queries: Vec<_> = (0..600).map(|col| (Point::new(0, col), mine)).collect();
    let mut options = RouteOptions::default();
    options.turn_cost = 1.0;
    let (done, rounds) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(16).build().unwrap();
        for _ in 0..60 {
            let (mut planner, mut tally) =
                (Planner::new(&map, &options).unwrap(), Tally::default());
            let batch = || planner.route_each(&queries, &Control::new(), &mut tally, |_| Ok(()));
            pool.install(batch).unwrap();
            done.send(tally.blocked).unwrap();
        }
    });
    for _ in 0..60 {
        assert_eq!(rounds.recv_timeout(std::time::Duration::from_secs(30)), Ok(600));
    }
}
