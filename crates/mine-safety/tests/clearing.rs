//! The fewest mines to clear, against trying every subset of the mines.

use std::time::Duration;

use grid_core::Random;
use mine_safety::{
    CancelToken, Control, Costs, Field, Hazard, Map, Mines, Moves, Point, Radius, RouteAnswer,
    RouteError, RouteOptions, Size, Stopped, Zone,
};

fn clear(
    field: &Field,
    [start, goal]: [Point; 2],
    moves: Moves,
    control: &Control,
) -> Result<RouteAnswer, RouteError> {
    let mut options = RouteOptions::default();
    (options.clear, options.moves) = (true, moves);
    Map::from(field.clone()).route(Some(start), Some(goal), &options, control)
}

/// The length of the route once `mines` are gone.
fn length_without(
    field: &Field,
    mines: &[Point],
    [start, goal]: [Point; 2],
    moves: Moves,
) -> Option<f64> {
    let mut field = field.clone();
    mines.iter().for_each(|&mine| _ = field.clear(mine));
    field.cross(Some(start), Some(goal), moves).unwrap().route.map(|route| route.length())
}

/// The size of the smallest subset of `mines` whose removal opens a route.
fn fewest_of_all_subsets(
    field: &Field,
    mines: &[Point],
    ends: [Point; 2],
    moves: Moves,
) -> Option<usize> {
    let mut subsets: Vec<u32> = (0..1 << mines.len()).collect();
    subsets.sort_by_key(|subset| subset.count_ones());
    let chosen = |subset: u32| {
        Vec::from_iter((0..mines.len()).filter(|at| subset >> at & 1 == 1).map(|at| mines[at]))
    };
    length_without(field, mines, ends, moves)?;
    let opening = subsets
        .into_iter()
        .map(chosen)
        .find(|mines| length_without(field, mines, ends, moves).is_some());
    opening.map(|mines| mines.len())
}

fn cell(random: &mut Random, size: Size) -> Point {
    Point::new(random.below(size.height), random.below(size.width))
}

fn dense_field(random: &mut Random, size: Size, chance: f64) -> Field {
    let mut mine =
        |cell| random.chance(chance).then(|| (cell, if random.below(8) == 0 { '#' } else { '*' }));
    Field::from_mines(size, size.points().filter_map(&mut mine), &Mines::default()).unwrap()
}

#[test]
fn no_smaller_subset_opens_a_route() {
    let (mut random, mut counts) = (Random::new(1), [0; 12]);
    for round in 0..1500 {
        let size = Size::new(2 + random.below(11), 2 + random.below(15));
        let zone = [Zone::Square, Zone::Round, Zone::Diamond][random.below(3)];
        let kinds =
            Mines::default().with_zone(zone).with_kind('o', 0).unwrap().with_obstacle('@').unwrap();
        let mut symbols: Vec<_> =
            (0..4 + random.below(6)).map(|_| b"**#o"[random.below(4)].into()).collect();
        symbols.extend(vec!['@'; random.below(2) * random.below(size.cells() / 4)]);
        let mines = symbols.into_iter().map(|symbol| (cell(&mut random, size), symbol));
        let mut field = Field::from_mines(size, mines, &kinds).unwrap();
        let hazard =
            Hazard::new(cell(&mut random, size), Radius::new(3.0 * random.fraction()).unwrap());
        field.add_hazards([hazard]).unwrap();
        field.set_clearance(Radius::new([0.0, 0.0, 1.0, 1.5][random.below(4)]).unwrap());
        let mines = field.mines().map(|mine| mine.0);
        let mines: Vec<_> =
            mines.filter(|&mine| !field.is_obstacle(mine) || mine == hazard.cell).collect();

        let (ends, moves) = ([(); 2].map(|()| cell(&mut random, size)), Moves::ALL[round % 3]);
        let answer = clear(&field, ends, moves, &Control::new()).unwrap();
        let fewest = fewest_of_all_subsets(&field, &mines, ends, moves);
        assert_eq!(
            answer.clearing.as_ref().map(|clearing| clearing.lower_bound),
            fewest,
            "round {round}"
        );
        let Some(fewest) = fewest else {
            assert!(answer.mines().iter().all(|&cell| field.is_obstacle(cell)), "round {round}");
            continue;
        };
        assert_eq!(answer.mines().len(), fewest, "round {round}");
        let length = length_without(&field, answer.mines(), ends, moves);
        assert_eq!(Some(answer.route.unwrap().length()), length, "round {round}");
        counts[fewest] += 1;
    }
    assert!(counts[..5].iter().all(|&count| count > 30), "{counts:?}");
}

/// Tries both clearing and keeping each mine of a wall, which is exact because one of them must go.
fn opens_with(field: &Field, most: usize, kept: &mut Vec<Point>, ends: [Point; 2]) -> bool {
    let answer = field.cross(Some(ends[0]), Some(ends[1]), Moves::Eight).unwrap();
    if answer.reaches_goal() || most == 0 {
        return answer.reaches_goal();
    }
    let before = kept.len();
    let opens = answer.mines().iter().any(|&mine| {
        if kept.contains(&mine) {
            return false;
        }
        kept.push(mine);
        let mut rest = field.clone();
        rest.clear(mine);
        opens_with(&rest, most - 1, kept, ends)
    });
    kept.truncate(before);
    opens
}

#[test]
fn rings_round_an_end_in_the_middle_are_cut_with_the_fewest() {
    let (mut random, size) = (Random::new(2), Size::new(19, 27));
    let ends = [Point::new(9, 9), Point::new(9, 26)];
    for round in 0..150 {
        let field = dense_field(&mut random, size, 0.09);
        let answer = clear(&field, ends, Moves::Eight, &Control::new()).unwrap();
        assert!(
            length_without(&field, answer.mines(), ends, Moves::Eight).is_some(),
            "round {round}"
        );
        if let count @ 1..=7 = answer.mines().len() {
            assert!(!opens_with(&field, count - 1, &mut Vec::new(), ends), "round {round}");
        }
    }
}

#[test]
fn without_time_there_is_still_a_route_and_a_true_bound() {
    let field = dense_field(&mut Random::new(3), Size::new(120, 120), 0.1);
    let ends = [Point::new(0, 0), Point::new(119, 119)];
    let run = |control| clear(&field, ends, Moves::Eight, &control);
    let fewest = run(Control::new()).unwrap().mines().len();
    let hurried = run(Control::new().time_limit(Duration::ZERO)).unwrap();
    let clearing = hurried.clearing.as_ref().unwrap();
    assert!(clearing.doubt().unwrap().starts_with("not proved within the time limit"));
    let mut unsearched = clearing.clone();
    unsearched.stopped = None;
    assert!(!unsearched.doubt().unwrap().contains("time limit"));
    assert!(
        !clearing.is_proved() && (clearing.lower_bound..=clearing.mines.len()).contains(&fewest)
    );
    assert_eq!(
        Some(hurried.route.unwrap().length()),
        length_without(&field, &clearing.mines, ends, Moves::Eight)
    );

    let token = CancelToken::new();
    token.cancel();
    assert!(matches!(
        run(Control::new().cancel_token(token)),
        Err(RouteError::Stopped(Stopped::Cancelled))
    ));
}

#[test]
fn a_cell_that_costs_nothing_stays_blocked_under_a_cleared_mine() {
    let costs = Costs::new(Size::new(2, 5), vec![1.0, 1.0, 0.0, 1.0, 1.0, 2.0, 2.0, 2.0, 2.0, 2.0])
        .unwrap();
    let map = Map::from("..*..\n.....".parse::<Field>().unwrap()).with_costs(costs).unwrap();
    let mut options = RouteOptions::default();
    (options.clear, options.moves) = (true, Moves::Four);
    let answer = map
        .route(Some(Point::new(0, 0)), Some(Point::new(0, 4)), &options, &Control::new())
        .unwrap();
    assert_eq!(
        (answer.mines(), answer.route.as_ref().unwrap().cost()),
        (&[Point::new(0, 2)][..], Some(9.0))
    );
}
