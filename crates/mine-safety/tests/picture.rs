//! A picture shows what its case has, and its legend lists nothing else.
#![cfg(feature = "picture")]

use mine_safety::{Field, Moves, Picture, PictureFormat, Point};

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
