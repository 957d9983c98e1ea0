//! A router takes all its memory when it is built or prepared.

use grid_core::Random;
use mine_safety::{BitGrid, Moves, Point, Router, Size};

#[test]
fn queries_allocate_nothing_from_the_first_one_on() {
    let (size, mut random) = (Size::new(150, 150), Random::new(1));
    for density in [0.02, 0.15, 0.38] {
        let safe = BitGrid::from_fn(size, |_| !random.chance(density));
        let mut cell = || Point::new(random.below(size.height), random.below(size.width));
        let queries: Vec<_> = (0..2000).map(|_| (cell(), cell())).collect();
        for moves in [Moves::Eight, Moves::EightCuttingCorners, Moves::Four] {
            let mut router = Router::new(&safe, moves);
            for prepared_for in [0, 200, queries.len()] {
                router.prepare(&queries[..prepared_for]);
                let mut cells = 0;
                let used = allocation_counter::measure(|| {
                    for &(start, goal) in &queries[..40] {
                        let length = router.length(start, goal);
                        let route = router.route(start, goal);
                        assert_eq!(route.map(|route| route.length()), length);
                        cells += route.map_or(0, |route| route.cells().count());
                    }
                });
                assert!(cells > 0);
                assert_eq!(used.count_total, 0, "{moves:?} at {density} after {prepared_for}");
            }
        }
    }
}
