//! Each method and each kind of rule, from text in memory to counts.

use std::io;

use criterion::Criterion;
use exam_seating::{Format, Method, RoomReader, Size, Solver, generate};
use grid_core::generate::Density;

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    // Each room has a share of broken seats between the two bounds.
    for (method, rule, cases, side, broken) in [
        (Method::Auto, "classic", 100_000, 10, [0.0, 0.5]),
        (Method::RowDp, "classic", 1000, 10, [0.1, 0.1]),
        (Method::MemoDp, "classic", 1000, 10, [0.1, 0.1]),
        (Method::Matching, "classic", 20, 80, [0.1, 0.1]),
        (Method::Auto, "classic", 1, 1000, [0.01, 0.01]),
        (Method::Auto, "classic", 1, 1000, [0.05, 0.05]),
        (Method::Auto, "classic", 1, 1000, [0.1, 0.1]),
        (Method::Auto, "classic", 1, 1000, [0.2, 0.2]),
        (Method::Auto, "classic", 1, 1000, [0.3, 0.3]),
        (Method::Matching, "cross", 1, 1000, [0.1, 0.1]),
        (Method::Auto, "around", 10, 24, [0.1, 0.1]),
    ] {
        let [least, most] = broken;
        let mut text = Vec::new();
        let rooms = generate::rooms().shape("random").unwrap().size(Size::new(side, side)).unwrap();
        rooms
            .cases(cases)
            .density(Density::between(least, most).unwrap())
            .write(&mut text)
            .unwrap();
        let solver = Solver::new(rule.parse().unwrap()).method(method);
        let name = format!("{method}/{rule}/{cases} of {side}x{side}, {least} to {most} broken");
        criterion.bench_function(&name, |bencher| {
            bencher.iter(|| {
                solver.write_all(&mut RoomReader::new(&text[..]), Format::Text, io::sink()).unwrap()
            });
        });
    }
    criterion.final_summary();
}
