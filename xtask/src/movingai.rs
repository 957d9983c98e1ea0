//! Holds `puzzles route` to the lengths published with the Moving AI benchmarks.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::project;

/// Some files give only two decimals, or six digits in all.
const TOLERANCE: f64 = 0.0051;

/// Checks every `NAME.map.scen` in `folder` on the `NAME.map` beside it, and prints a line for each.
pub fn run(binary: &Path, folder: &Path) -> Result<()> {
    for (map, scenarios) in files(folder)? {
        let mut command = Command::new(binary);
        let lengths =
            project::output_of(command.arg("route").arg(&map).arg("--scenarios").arg(&scenarios))?;
        let count = compare(&fs::read_to_string(&scenarios)?, &lengths)
            .with_context(|| scenarios.display().to_string())?;
        println!("{}: {count} lengths match", name(&map));
    }
    Ok(())
}

/// Each map in `folder` with its scenario file. It is an error if there is none.
pub(crate) fn files(folder: &Path) -> Result<Vec<(PathBuf, PathBuf)>> {
    let mut pairs = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "scen") {
            pairs.push((path.with_extension(""), path));
        }
    }
    ensure!(!pairs.is_empty(), "found no NAME.map.scen in {}", folder.display());
    pairs.sort();
    Ok(pairs)
}

pub(crate) fn name(map: &Path) -> String {
    map.file_stem().unwrap_or_default().display().to_string()
}

/// The lines of a scenario file that are queries. The reader under test is not relied on.
pub(crate) fn queries(scenarios: &str) -> impl Iterator<Item = &str> {
    scenarios.lines().map(str::trim).filter(|line| !line.is_empty()).skip(1)
}

/// Fails unless `lengths` has the published length of each query, and returns their number.
pub(crate) fn compare(scenarios: &str, lengths: &str) -> Result<usize> {
    let (asked, answered) = (queries(scenarios).count(), lengths.lines().count());
    ensure!(asked > 0 && asked == answered, "{asked} queries got {answered} lengths");
    for (number, (query, length)) in (1..).zip(queries(scenarios).zip(lengths.lines())) {
        let published: f64 = query.split_whitespace().last().unwrap_or_default().parse()?;
        let is_close = (length.parse::<f64>()? - published).abs() <= TOLERANCE;
        ensure!(is_close, "query {number} has length {length}, but {published} is published");
    }
    Ok(asked)
}

#[cfg(test)]
mod tests {
    use super::compare;

    #[test]
    fn only_the_published_lengths_pass() {
        let scenarios = "version 1\r\n0 a.map 3 3 0 0 1 1 1.41\r\n\r\n0 a.map 3 3 0 0 2 0 2\r\n";
        assert_eq!(compare(scenarios, "1.41421356\n2.00000000\n").unwrap(), 2);
        for wrong in ["1.41421356\n", "1.42\n2\n", "1.41\ninf\n", "NaN\n2\n", "1.41\n2\n2\n"] {
            assert!(compare(scenarios, wrong).is_err(), "{wrong}");
        }
    }
}
