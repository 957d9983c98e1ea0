//! A picture shows the plan that was found, and claims no more than was proved.
#![cfg(feature = "picture")]

use std::time::Duration;

use exam_seating::{
    BatchError, Method, Picture, PictureError, PictureFormat, RoomReader, Size, Solver,
};
use grid_core::generate::Density;

fn draw(solver: &Solver, input: &[u8]) -> Result<String, BatchError> {
    let mut picture = Picture::new();
    solver.draw_all(&mut RoomReader::new(input), &mut picture)?;
    Ok(String::from_utf8(picture.render(PictureFormat::Svg)?).unwrap())
}

/// The centre of each disc, in the order drawn.
fn discs(svg: &str) -> Vec<(f32, f32)> {
    let centre = |line: &str| {
        let values: Vec<_> = line.split('"').collect();
        (values[1].parse().unwrap(), values[3].parse().unwrap())
    };
    svg.lines().filter(|line| line.starts_with("<circle")).map(centre).collect()
}

#[test]
fn every_method_puts_a_disc_on_each_student_and_a_cross_on_each_broken_seat() {
    for method in [Method::Auto, Method::Matching, Method::RowDp, Method::MemoDp] {
        let svg = draw(&Solver::default().method(method), b"2\n2 3\nx..\n.x.\n1 1\n.\n").unwrap();
        for text in
            ["Case 1: 3 students", "the most for 4 seats", "Case 2: 1 student", "broken seat"]
        {
            assert!(svg.contains(&format!(">{text}</text>")), "{text}");
        }
        // The only best plan is `x.o` over `oxo`. The legend adds one disc and one cross.
        let [(x, y), second, third, _, _] = discs(&svg)[..] else { panic!("{svg}") };
        assert_eq!([second, third], [(x - 80.0, y + 40.0), (x, y + 40.0)]);
        assert_eq!(svg.matches("<polyline").count(), 2 * 3);
    }
}

#[test]
fn an_unproved_plan_is_not_called_the_most() {
    let mut hall = Vec::new();
    let halls = exam_seating::generate::rooms().size(Size::new(80, 80)).unwrap();
    halls.density(Density::new(0.1).unwrap()).write(&mut hall).unwrap();
    let solver = Solver::new("distance=2.5".parse().unwrap())
        .control(exam_seating::Control::new().time_limit(Duration::ZERO));
    let svg = draw(&solver, &hall).unwrap();
    assert!(svg.contains(">not proved: up to ") && !svg.contains("the most"));
}

#[test]
fn too_many_rooms_are_refused_before_any_is_solved() {
    // Solving would fail in another way: these rooms are too wide for the method.
    let input = format!("257\n{}", format!("1 50\n{}\n", ".".repeat(50)).repeat(257));
    let refusal = draw(&Solver::default().method(Method::RowDp), input.as_bytes());
    assert!(matches!(refusal, Err(BatchError::Picture(PictureError::TooManyCases))));
}
