//! Each method and each kind of rule, from text in memory to counts.

use std::io;

use criterion::Criterion;
use exam_seating::{Format, Method, RoomReader, Size, Solver, generate};
use grid_core::generate::Density;

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    for (method, rule, cases, side) in [
        (Method::Auto, "classic", 1000, 10),
        (Method::RowDp, "classic", 1000, 10),
        (Method::MemoDp, "classic", 1000, 10),
        (Method::Matching, "classic", 20, 80),
        (Method::Matching, "classic", 1, 1000),
        (Method::Matching, "cross", 1, 1000),
        (Method::Auto, "around", 10, 24),
    ] {
        let mut text = Vec::new();
        let rooms = generate::rooms().shape("random").unwrap().size(Size::new(side, side)).unwrap();
        rooms.cases(cases).density(Density::new(0.1).unwrap()).write(&mut text).unwrap();
        let solver = Solver::new(rule.parse().unwrap()).method(method);
        criterion.bench_function(&format!("{method}/{rule}/{cases} of {side}x{side}"), |bencher| {
            bencher.iter(|| {
                solver.write_all(&mut RoomReader::new(&text[..]), Format::Text, io::sink()).unwrap()
            });
        });
    }
    criterion.final_summary();
}
