//! Maps whose walls or open ground are named. The first byte picks the options, and the rest is
//! read as it is and as a Moving AI map.

#![no_main]

use mine_safety::formats::{MapReader, ReadOptions};
use mine_safety::{Control, Mines, Point, RouteOptions};

const LISTS: [Option<&str>; 8] =
    [None, None, Some("#"), Some("█G"), Some("1"), Some(". "), Some("-1,0"), Some("nan")];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, file)) = bytes.split_first() else { return };
    let mut options = ReadOptions::default();
    [options.wall, options.open] =
        [choice & 7, choice >> 3 & 7].map(|index| LISTS[usize::from(index)].map(String::from));
    if choice & 64 != 0 {
        options.mines = Mines::default().with_kind('@', 1).unwrap();
    }
    if choice & 128 != 0 {
        options.terrain = options.terrain.with_kind('~', 3.0).unwrap();
    }
    for header in ["", "type octile\nheight 2\nwidth 3\nmap\n"] {
        let text = [header.as_bytes(), file].concat();
        let Ok(mut reader) = MapReader::new(&text[..], &options) else { continue };
        let Ok(Some(map)) = reader.next_map() else { continue };
        assert!(map.costs().is_none_or(|costs| costs.size() == map.size()));
        if map.size().cells() <= 1 << 12 {
            let last = Point::new(map.size().height - 1, map.size().width - 1);
            map.route(
                Some(Point::new(0, 0)),
                Some(last),
                &RouteOptions::default(),
                &Control::new(),
            )
            .unwrap();
        }
    }
});
