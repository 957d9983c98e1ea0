//! A search takes its memory when its scratch is made, and little of it.

use grid_core::Random;
use mine_safety::{BitGrid, Control, Field, Mines, Moves, Point, RouteIndex, Size};

#[test]
fn queries_allocate_nothing_from_the_first_use_of_a_scratch_on() {
    let (size, mut random) = (Size::new(150, 150), Random::new(1));
    for density in [0.02, 0.15, 0.38] {
        let safe = BitGrid::from_fn(size, |_| !random.chance(density));
        let mut cell = || Point::new(random.below(size.height), random.below(size.width));
        let queries: Vec<_> = (0..2000).map(|_| (cell(), cell())).collect();
        for moves in [Moves::Eight, Moves::EightCuttingCorners, Moves::Four] {
            let mut index = RouteIndex::new(&safe, moves);
            for prepared_for in [0, 200, queries.len()] {
                index.prepare(&queries[..prepared_for], &Control::new()).unwrap();
                // A prepared index makes its table of shortcuts when a route first needs it.
                for &(start, goal) in &queries[..40] {
                    index.route(&mut index.scratch(), start, goal);
                }
                let mut scratch = index.scratch();
                let mut cells = 0;
                let used = allocation_counter::measure(|| {
                    for &(start, goal) in &queries[..40] {
                        let length = index.length(&mut scratch, start, goal);
                        let route = index.route(&mut scratch, start, goal);
                        assert_eq!(route.and_then(|route| route.exact_length()), length);
                        cells += route.map_or(0, |route| route.cells().count());
                    }
                });
                assert!(cells > 0);
                assert_eq!(used.count_total, 0, "{moves:?} at {density} after {prepared_for}");
            }
        }
    }
}

#[test]
fn a_route_along_a_single_line_takes_less_than_a_byte_a_cell() {
    const LONG: usize = 1 << 20;
    for size in [Size::new(1, LONG), Size::new(LONG, 1), Size::new(LONG / 2, 2)] {
        let goal = Point::new(size.height - 1, size.width - 1);
        let field = Field::open(size, &Mines::default()).unwrap();
        let used = allocation_counter::measure(|| {
            let answer = field.cross(Some(Point::new(0, 0)), Some(goal), Moves::Eight).unwrap();
            let route = answer.route.unwrap();
            assert_eq!(route.cells().count(), size.height.max(size.width));
        });
        assert!(used.bytes_max < LONG as u64, "{size} took {} bytes", used.bytes_max);
    }
}
