//! How good a seating is, beside the one that CP-SAT finds in ten seconds. The peer's script
//! measures both.

use anyhow::{Context, Result, bail};

use super::peer::{Trial, python};
use super::row::{Row, time, verdict};

pub(super) fn compare(trial: &Trial) -> Result<Row> {
    let mut script = vec!["spreading.py", "hall.csv", trial.case.rule()?];
    let mut results = Vec::new();
    if trial.case.command.contains("--roster") {
        script.push("ours");
    } else {
        let table = trial.ours.output()?;
        let students = table.trim().rsplit(',').next().context("the table is empty")?;
        results.push(vec![students.parse()?]);
    }
    for line in python(trial.folder, "ortools", &script)?.lines() {
        results.push(line.split(' ').map(str::parse).collect::<Result<_, _>>()?);
    }
    let [ours, theirs] = &results[..] else { bail!("the peer printed {results:?}") };
    Ok(Row([
        format!("{} in {}", shown(ours), time(trial.seconds)),
        format!("CP-SAT {}", shown(theirs)),
        String::new(),
        verdict("no worse", rank(ours) >= rank(theirs)),
    ]))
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
