//! Reads the table of cases.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::folder::Folder;
use super::process::Process;
use crate::movingai;

pub(super) const TABLE: &str = include_str!("cases.txt");

pub(super) struct Suite {
    pub(super) name: &'static str,
    pub(super) cases: Vec<Case>,
    /// The least geometric mean of the speeds in the first targets of the cases.
    pub(super) mean_speed: Option<f64>,
}

#[derive(Clone)]
pub(super) struct Case {
    pub(super) name: String,
    /// With several, the time is that of the slowest.
    pub(super) inputs: Vec<String>,
    pub(super) command: &'static str,
    pub(super) exit_code: i32,
    /// Whether it is too slow to repeat, and long enough for one run to be a fair measure.
    pub(super) is_run_once: bool,
    pub(super) checks: Vec<&'static str>,
    pub(super) targets: Vec<&'static str>,
}

/// A row whose input is `movingai` gives a case for each of the `maps`.
pub(super) fn suites(table: &'static str, maps: &[PathBuf]) -> Result<Vec<Suite>> {
    let mut suites = Vec::new();
    for line in table.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some((name, mean)) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            let mean_speed = match words(mean)[..] {
                [] => None,
                ["mean", "speed", ">=", least] => Some(least.parse()?),
                _ => bail!("cannot read the heading `{line}`"),
            };
            suites.push(Suite { name, cases: Vec::new(), mean_speed });
            continue;
        }
        let suite = suites.last_mut().context("the first case has no suite")?;
        let case = Case::parse(suite.name, line).with_context(|| format!("in `{line}`"))?;
        if case.inputs == ["movingai"] {
            suite.cases.extend(maps.iter().map(|map| Case {
                name: format!("{} on {}", case.name, movingai::name(map)),
                targets: case.targets_on(&movingai::name(map)),
                inputs: vec![format!("movingai {}", map.display())],
                ..case.clone()
            }));
        } else {
            suite.cases.push(case);
        }
    }
    Ok(suites)
}

pub(super) fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

impl Case {
    fn parse(suite: &str, row: &'static str) -> Result<Self> {
        let cells: Vec<_> = row.split('|').map(str::trim).collect();
        let [name, input, command, checks, targets] = cells[..] else {
            bail!("a case has five columns");
        };
        let list = |cell: &'static str| cell.split_terminator(';').map(str::trim);
        let (exits, mut checks): (Vec<_>, _) = list(checks).partition(|it| it.starts_with("exit "));
        let is_run_once = checks.extract_if(.., |check| *check == "once").count() > 0;
        let exit_code = exits.first().map_or(Ok(0), |exit| exit["exit ".len()..].parse())?;
        let mut name = format!("{suite}: {name}");
        let mut inputs = vec![input.to_owned()];
        if let Some((start, range)) = input.split_once("{0..") {
            let last: u64 = range.trim_end_matches('}').parse()?;
            inputs = (0..=last).map(|seed| format!("{start}{seed}")).collect();
            name += &format!(", slowest of {}", inputs.len());
        }
        let targets = list(targets).collect();
        Ok(Self { name, inputs, command, exit_code, is_run_once, checks, targets })
    }

    /// A target that ends in `on NAME` is for that map alone.
    fn targets_on(&self, map: &str) -> Vec<&'static str> {
        let own = |target: &'static str| match target.split_once(" on ") {
            Some((target, name)) => (name == map).then_some(target),
            None => Some(target),
        };
        self.targets.iter().copied().filter_map(own).collect()
    }

    /// The command as `binary` runs it in each of the `folders`, writing to the file `output`.
    pub(super) fn processes(
        &self,
        binary: &Path,
        folders: &[Folder],
        output: &str,
    ) -> Vec<Process> {
        let process = |folder: &Folder| {
            let args = format!("{} {}", self.command, folder.arguments.join(" "));
            folder.process(binary, &args, output).exiting_with(self.exit_code)
        };
        folders.iter().map(process).collect()
    }

    /// What follows `--rule` in the command.
    pub(super) fn rule(&self) -> Result<&str> {
        let mut from_flag = self.command.split(' ').skip_while(|&word| word != "--rule");
        from_flag.nth(1).context("the command has no --rule")
    }
}

#[cfg(test)]
mod tests {
    use super::{TABLE, suites};

    #[test]
    fn a_row_is_one_case_or_one_for_each_map() {
        let table = "[a] mean speed >= 2\nb | dense-field {0..1} | route | exit 1; once; no-output | gap\n\
                     c | movingai | route | | speed astar; gap on y";
        let suite = suites(table, &["x.map".into(), "y.map".into()]).unwrap().remove(0);
        let names: Vec<_> = suite.cases.iter().map(|case| &case.name).collect();
        assert_eq!(names, ["a: b, slowest of 2", "a: c on x", "a: c on y"]);
        assert_eq!(suite.cases[0].inputs, ["dense-field 0", "dense-field 1"]);
        assert_eq!((suite.cases[0].exit_code, suite.mean_speed), (1, Some(2.0)));
        assert_eq!(suite.cases[0].checks, ["no-output"]);
        assert!(suite.cases[0].is_run_once && !suite.cases[1].is_run_once);
        assert_eq!(suite.cases[2].targets, ["speed astar", "gap"]);
        assert_eq!(suite.cases[1].targets, ["speed astar"]);
        assert!(suites("[a]\nb | wall | route", &[]).is_err());
        assert!(suites(TABLE, &[]).is_ok());
    }
}
