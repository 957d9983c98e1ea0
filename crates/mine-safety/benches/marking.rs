//! Marking from memory to nowhere: the reader and the kernels without the operating system.

use std::io;

use criterion::{Criterion, Throughput};
use grid_core::generate::Density;
use mine_safety::{FieldReader, Mines, Size, Zone, generate};

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let mut group = criterion.benchmark_group("marking");
    let round = |radius| Mines::default().with_zone(Zone::Round).with_kind('#', radius).unwrap();
    for (name, cases, side, kinds) in [
        ("one large field", 1, 8192, Mines::default()),
        ("many small fields", 10_000, 20, Mines::default()),
        ("round, radius 5", 1, 2048, round(5)),
        ("round, radius 500", 1, 2048, round(500)),
    ] {
        let mut text = Vec::new();
        let fields =
            generate::fields().shape("random").unwrap().size(Size::new(side, side)).unwrap();
        fields.cases(cases).density(Density::new(0.04).unwrap()).write(&mut text).unwrap();
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function(name, |bencher| {
            bencher.iter(|| FieldReader::new(&text[..], &kinds).write_marked(io::sink()).unwrap());
        });
    }
    group.finish();
    criterion.final_summary();
}
