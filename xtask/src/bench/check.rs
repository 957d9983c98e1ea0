//! Checks of our answers that need no peer.

use anyhow::{Result, bail, ensure};
use serde_json::Value;

use super::case::Case;
use super::folder::Folder;
use crate::movingai;

/// Applies the checks of `case` to the file `ours` in each folder.
pub(super) fn run(case: &Case, folders: &[Folder]) -> Result<()> {
    for folder in folders {
        for name in &case.checks {
            check(name, folder, &folder.read("ours")?)?;
        }
    }
    Ok(())
}

fn check(name: &str, folder: &Folder, output: &str) -> Result<()> {
    let is_right = match name {
        "published-lengths" => {
            let lengths: Vec<_> = lengths(output)?.iter().map(f64::to_string).collect();
            movingai::compare(&folder.read("scenarios")?, &lengths.join("\n"))? > 0
        }
        "waypoints-in-metres" => serde_json::from_str::<Value>(output)?["path_xy"].is_array(),
        "no-output" => output.is_empty(),
        "all-seated" => output.lines().count() == folder.read("input")?.lines().count(),
        "only-given-halls" => {
            let mut halls = output.split(',').filter(|cell| cell.starts_with("hall-"));
            halls.all(|hall| folder.arguments.contains(&format!("{hall}.tsv")))
        }
        _ => bail!("there is no check `{name}`"),
    };
    ensure!(is_right, "the output fails the check `{name}`");
    Ok(())
}

/// The length on each line. That of a route in JSON is measured along its waypoints.
pub(super) fn lengths(output: &str) -> Result<Vec<f64>> {
    let length = |line: &str| {
        if !line.starts_with('{') {
            return Ok(line.parse()?);
        }
        let mut route: Value = serde_json::from_str(line)?;
        let path: Vec<[f64; 2]> = serde_json::from_value(route["path"].take())?;
        Ok(path.array_windows().map(|[a, b]| (a[0] - b[0]).hypot(a[1] - b[1])).sum())
    };
    output.lines().map(length).collect()
}

/// The cost of the route in JSON on each line. It is infinite if there is none.
pub(super) fn costs(output: &str) -> Result<Vec<f64>> {
    let cost =
        |line| Ok(serde_json::from_str::<Value>(line)?["cost"].as_f64().unwrap_or(f64::INFINITY));
    output.lines().map(cost).collect()
}
