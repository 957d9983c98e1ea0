//! A picture shows what its case has, and its legend lists nothing else.
#![cfg(feature = "picture")]

use mine_safety::{
    Control, Field, Map, Moves, Picture, PictureFormat, Planner, Point, RouteOptions, Trip,
};

fn svg(field: &str, goal: Option<Point>) -> String {
    let field: Field = field.parse().unwrap();
    let answer =
        goal.map(|goal| field.cross(Some(Point::new(0, 0)), Some(goal), Moves::Eight).unwrap());
    let mut picture = Picture::new();
    picture.add(7, &field, answer.as_ref()).unwrap();
    String::from_utf8(picture.render(PictureFormat::Svg).unwrap()).unwrap()
}

#[test]
fn the_legend_and_title_follow_the_case() {
    const LABELS: [&str; 6] =
        ["dangerous", "mine *, radius 1", "route", "goal", "mine to blame", "zone to blame"];
    let field = "...*...\n.......";
    for (goal, title, shown) in [
        (None, "Case 7: 8 of 14 cells safe", [true, true, false, false, false, false]),
        (Some(Point::new(1, 1)), "length 1.41421356", [true, true, true, true, false, false]),
        (Some(Point::new(1, 6)), "no route", [false, true, false, true, true, true]),
    ] {
        let svg = svg(field, goal);
        assert!(svg.contains(title), "{title}");
        assert_eq!(LABELS.map(|label| svg.contains(&format!(">{label}<"))), shown, "{title}");
    }
}

#[test]
fn every_goal_and_stop_is_drawn() {
    let map = Map::from(".......".parse::<Field>().unwrap());
    let planner = Planner::new(&map, &RouteOptions::default()).unwrap();
    let [start, first, second, left, right] = [2, 4, 5, 0, 6].map(|col| Point::new(0, col));
    let trip = Trip { start: Some(start), via: vec![first, second], goals: vec![left, right] };
    let mut picture = Picture::new();
    picture.add_answer(1, &planner, &planner.travel(&trip, &Control::new()).unwrap()).unwrap();
    let svg = String::from_utf8(picture.render(PictureFormat::Svg).unwrap()).unwrap();
    assert!(svg.contains("to the goal at 1,7"));
    // The legend has each letter again: once for the stops, and twice for the goals.
    let counts =
        ["V", "G", "stop", "other goal"].map(|text| svg.matches(&format!(">{text}<")).count());
    assert_eq!(counts, [3, 4, 1, 1]);
}

#[test]
fn a_heat_map_tells_distances_from_danger_and_from_ground_that_is_cut_off() {
    let map = Map::from(".....*..".parse::<Field>().unwrap());
    let planner = Planner::new(&map, &RouteOptions::default()).unwrap();
    let heat_map = |col| {
        let distances = planner.distances(Some(Point::new(0, col)), &Control::new()).unwrap();
        let picture = Picture::heat_map(&planner, &distances).unwrap();
        (String::from_utf8(picture.render(PictureFormat::Svg).unwrap()).unwrap(), distances)
    };
    let (svg, distances) = heat_map(0);
    for label in ["length in cells", "no route", "dangerous", "mine *, radius 1", "start"] {
        assert!(svg.contains(&format!(">{label}<")), "{label}");
    }
    // Each band is in the legend's bar, and those of the four reachable cells are on the map too.
    let scale = mine_safety::HeatScale::new(distances.values());
    for (band, [red, green, blue]) in scale.colours().into_iter().enumerate() {
        let cells = distances.values().iter().filter(|&&own| scale.band(own) == Some(band));
        let colour = format!("#{red:02x}{green:02x}{blue:02x}");
        assert_eq!(svg.matches(&colour).count(), 1 + cells.count());
    }
    let (unsafe_start, _) = heat_map(4);
    assert!(unsafe_start.contains("in the zone of") && !unsafe_start.contains("length in cells"));
}
