//! How good a seating is, beside the one that CP-SAT finds in ten seconds. The peer's script
//! measures both. A class is seated with every seed from 1 to that of the command, and the worst
//! seating counts.

use anyhow::{Context, Result};

use super::peer::{Trial, python};
use super::row::{Row, time, verdict};

pub(super) fn compare(trial: &Trial) -> Result<Row> {
    let (mut seatings, mut results) = (Vec::new(), Vec::new());
    if trial.case.command.contains("--roster") {
        seatings = seat_with_each_seed(trial)?;
    } else {
        let table = trial.ours.output()?;
        let students = table.trim().rsplit(',').next().context("the table is empty")?;
        results.push(vec![students.parse()?]);
    }
    let mut script = vec!["spreading.py", "hall.csv", trial.case.rule()?];
    script.extend(seatings.iter().map(String::as_str));
    for line in python(trial.folder, "ortools", &script)?.lines() {
        results.push(line.split(' ').map(str::parse).collect::<Result<_, _>>()?);
    }
    let (theirs, ours) = results.split_last().context("the peer printed nothing")?;
    let ours = ours.iter().min_by_key(|result| rank(result)).context("the peer left ours out")?;
    Ok(Row([
        format!("{} in {}", shown(ours), time(trial.seconds)),
        format!("CP-SAT {}", shown(theirs)),
        String::new(),
        verdict("no worse", rank(ours) >= rank(theirs)),
    ]))
}

/// Returns the names of the files that hold the seatings.
fn seat_with_each_seed(trial: &Trial) -> Result<Vec<String>> {
    let (command, last) =
        trial.case.command.split_once(" --seed ").context("the command has no --seed")?;
    let seat = |seed: u64| {
        let (args, file) = (format!("{command} --seed {seed}"), format!("seed-{seed}"));
        trial.folder.process(trial.binary, &args, &file).time()?;
        Ok(file)
    };
    (1..=last.parse().context("the command must end with its seed")?).map(seat).collect()
}

/// More students or wishes first, then a larger distance, and then fewer pairs at it.
fn rank(result: &[f64]) -> Vec<i64> {
    result
        .iter()
        .zip([1.0, 1e6, -1.0])
        .map(|(value, scale)| (value * scale).round() as i64)
        .collect()
}

fn shown(result: &[f64]) -> String {
    match result {
        [wishes, distance, pairs] => format!("{wishes} wishes, {pairs} pairs at {distance:.2}"),
        _ => result.iter().map(ToString::to_string).collect(),
    }
}
