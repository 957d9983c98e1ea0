//! Moving AI maps and scenarios: any bytes are read or refused, and what is read can be crossed.

#![no_main]

use mine_safety::formats::{MapReader, ReadOptions, ScenarioFile};
use mine_safety::{Mines, Moves, Point, Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let size = Size::new(4, 5);
    let file = ScenarioFile::read(bytes, size, Some("a.map".as_ref()));
    for scenario in file.unwrap_or_default().scenarios {
        assert!(size.contains(scenario.start) && size.contains(scenario.goal));
    }
    let mut options = ReadOptions::default();
    options.mines = Mines::default().with_kind('T', 1).unwrap();
    for header in ["type octile\n", "type octile\nheight 4\nwidth 5\nmap\n"] {
        let text = [header.as_bytes(), bytes].concat();
        let Ok(mut reader) = MapReader::new(&text[..], &options) else { continue };
        let map = reader.next_map().unwrap().unwrap();
        let field = map.field();
        let last = Point::new(field.size().height - 1, field.size().width - 1);
        for moves in [Moves::Eight, Moves::EightCuttingCorners, Moves::Four] {
            let answer = field.cross(Some(Point::new(0, 0)), Some(last), moves).unwrap();
            assert_ne!(answer.route.is_none(), answer.mines().is_empty());
        }
    }
});
