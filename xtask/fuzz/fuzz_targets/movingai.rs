//! Moving AI maps and scenarios: any bytes are read or refused, and what is read can be crossed.

#![no_main]

use mine_safety::{Mines, Moves, Point, Size, movingai};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let size = Size::new(4, 5);
    for scenario in movingai::read_scenarios(bytes, size).unwrap_or_default() {
        assert!(size.contains(scenario.start) && size.contains(scenario.goal));
    }
    let kinds = Mines::default().with_kind('T', 1).unwrap();
    let (_, whole) = movingai::detect_map(bytes).unwrap();
    let with_header = [b"type octile\nheight 4\nwidth 5\nmap\n", bytes].concat();
    for map in [movingai::read_map(whole, &kinds), movingai::read_map(&with_header[..], &kinds)] {
        let Ok(field) = map else { continue };
        let last = Point::new(field.size().height - 1, field.size().width - 1);
        for moves in [Moves::Eight, Moves::EightCuttingCorners, Moves::Four] {
            let answer = field.cross(Some(Point::new(0, 0)), Some(last), moves).unwrap();
            assert_ne!(answer.route.is_none(), answer.mines().is_empty());
        }
    }
});
