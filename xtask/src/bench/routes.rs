//! Routes against a textbook A*, and through it against mkpath.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use grid_core::Size;
use grid_core::generate::Density;

use super::Bench;
use super::process::{geometric_mean, medians};
use super::table::Target;
use crate::movingai;

/// How many times as fast as astar.cpp the better of mkpath's JPS and JPS+ was measured to be.
const MKPATH: [(&str, f64); 7] = [
    ("arena2", 91.0),
    ("brc202d", 63.0),
    ("TheFrozenSea", 115.0),
    ("Berlin_0_1024", 911.0),
    ("maze512-4-0", 73.0),
    ("random512-10-0", 4.0),
    ("16room_000", 121.0),
];

/// A* takes minutes for a whole file, so it is timed on about this many evenly spaced queries.
const SAMPLE: usize = 200;

/// One query, corner to corner across scattered mines.
pub(super) fn single(bench: &mut Bench) -> Result<()> {
    const SIDE: usize = 8192;
    let workload = "route: corner to corner on 8192×8192";
    let fields = mine_safety::generate::fields().shape("stars")?.cases(1);
    let input =
        bench.generate(&fields.size(Size::new(SIDE, SIDE))?.density(Density::new(0.005)?))?;
    let marked = bench.puzzles(&["mines"], &input);
    marked.time()?;
    let rows = marked.output()?.replace(['1', '*'], "@").replace('0', ".");
    let (map, scenarios, last) = (bench.path("map"), bench.path("scen"), SIDE - 1);
    fs::write(&map, format!("type octile\nheight {SIDE}\nwidth {SIDE}\nmap\n{rows}"))?;
    fs::write(&scenarios, format!("version 1\n0 map {SIDE} {SIDE} 0 0 {last} {last} 0\n"))?;

    let goal = format!("{SIDE},{SIDE}");
    let ours =
        bench.puzzles(&["route", "--from", "1,1", "--to", &goal, "--format", "json"], &input);
    if let Some(astar) = bench.compile("astar") {
        let astar = bench.peer(astar, &[&text(&map), &text(&scenarios)], &scenarios);
        let [our_time, their_time] = medians([&ours, &astar], 5)?;
        let answer: serde_json::Value = serde_json::from_str(&ours.output()?)?;
        ensure_close(answer["length"].as_f64().unwrap_or(f64::NAN), &astar.output()?, workload)?;
        bench.table.ratio(workload, our_time, "astar.cpp", their_time, Target::SpeedAtLeast(8.0));
    }
    bench.table.memory("… its memory", ours.peak_memory().map(|bytes| bytes / 1e6), 200.0, "MB");
    Ok(())
}

/// Whole Moving AI scenario files on one thread, loading and preprocessing included.
pub(super) fn scenarios(bench: &mut Bench) -> Result<()> {
    let files = match movingai::files(&bench.movingai) {
        Ok(files) => files,
        Err(error) => {
            bench.table.skip("scenario files", &format!("{error}; give --movingai DIR"));
            return Ok(());
        }
    };
    let Some(astar) = bench.compile("astar") else { return Ok(()) };
    let (mut our_times, mut their_times) = (Vec::new(), Vec::new());
    for (map, scenarios) in files {
        let (name, published) = (movingai::name(&map), fs::read_to_string(&scenarios)?);
        let ours =
            bench.puzzles(&["route", "--threads", "1", "--scenarios", &text(&scenarios)], &map);
        let [our_time] = medians([&ours], 5)?;
        let lengths = ours.output()?;
        let count = movingai::compare(&published, &lengths)?;

        let (sample, step) = (bench.path("scen"), count.div_ceil(SAMPLE));
        let astar = bench.peer(&astar, &[&text(&map), &text(&sample)], &map);
        fs::write(&sample, "version 1\n")?;
        let loading = astar.time()?;
        let queries: Vec<_> = movingai::queries(&published).step_by(step).collect();
        fs::write(&sample, format!("version 1\n{}\n", queries.join("\n")))?;
        let their_time = loading + (astar.time()? - loading) * count as f64 / queries.len() as f64;
        let theirs = astar.output()?;
        ensure!(theirs.lines().count() == queries.len(), "{name}: astar.cpp skipped queries");
        for (ours, theirs) in lengths.lines().step_by(step).zip(theirs.lines()) {
            ensure_close(ours.parse()?, theirs, &name)?;
        }

        let mkpath = MKPATH.iter().find(|(known, _)| *known == name);
        let target = mkpath
            .map_or(Target::None, |(_, multiple)| Target::SpeedAtLeast(multiple * 8.0 / 10.0));
        bench.table.ratio(&format!("scenarios: {name}"), our_time, "astar.cpp", their_time, target);
        our_times.push(our_time);
        their_times.push(their_time);
    }
    let (ours, theirs) = (geometric_mean(&our_times), geometric_mean(&their_times));
    bench.table.ratio("… geometric mean", ours, "astar.cpp", theirs, Target::SpeedAtLeast(160.0));
    Ok(())
}

fn text(path: &Path) -> String {
    path.display().to_string()
}

/// A* adds up floating-point numbers, so its last digits drift.
fn ensure_close(ours: f64, theirs: &str, workload: &str) -> Result<()> {
    let is_close = (ours - theirs.trim().parse::<f64>()?).abs() < 1e-6;
    ensure!(is_close, "{workload}: puzzles found {ours}, but astar.cpp {theirs}");
    Ok(())
}
