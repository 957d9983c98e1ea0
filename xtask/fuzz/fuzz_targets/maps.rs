//! Maps of every form: any bytes are read or refused, and what is read can be saved and crossed.
//! What follows the first zero byte serves as the picture of a ROS map.

#![no_main]

use mine_safety::formats::{MapReader, ReadOptions, write_saved_field};
use mine_safety::{Control, Point, RouteOptions};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let (description, picture) =
        (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    for file in [bytes, description] {
        let Ok(mut reader) = MapReader::new(file, &ReadOptions::default()) else { continue };
        let Ok(Some(map)) = reader.read_image(picture).and_then(|()| reader.next_map()) else {
            continue;
        };
        if map.size().cells() > 1 << 12 {
            continue;
        }
        let mut saved = Vec::new();
        write_saved_field(&map, &reader.route_options().unwrap_or_default(), &mut saved).unwrap();
        let mut again = MapReader::new(&saved[..], &ReadOptions::default()).unwrap();
        assert_eq!(
            again.next_map().unwrap().unwrap().field().safe_cells(),
            map.field().safe_cells()
        );

        let last = Point::new(map.size().height - 1, map.size().width - 1);
        let reaches_goal = |any_angle, nearest| {
            let mut options = RouteOptions::default();
            (options.any_angle, options.nearest) = (any_angle, nearest);
            map.route(Some(Point::new(0, 0)), Some(last), &options, &Control::new())
                .unwrap()
                .reaches_goal()
        };
        assert_eq!(reaches_goal(false, true), reaches_goal(map.costs().is_none(), false));
    }
});
