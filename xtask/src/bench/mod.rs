//! Times whole processes. The benchmarks are data, in `cases.txt`, so that one list can be run beside
//! its peers or beside another build of `puzzles`.

mod against;
mod builds;
mod calls;
mod case;
mod check;
mod folder;
mod input;
mod measure;
mod pairs;
mod peer;
mod process;
mod quality;
mod row;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::{movingai, project};
use folder::{Missing, Scratch};
use row::Row;

/// What to benchmark.
#[derive(clap::Args)]
pub struct Args {
    /// The suites to run [default: all]
    #[arg(value_name = "SUITE")]
    suites: Vec<String>,

    /// Run only the cases whose names contain this text
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    filter: String,

    /// Leave the peers out, and time each case in turn with this older build of `puzzles`
    #[arg(long, value_name = "BINARY")]
    against: Option<PathBuf>,

    /// Repeat each case for this long, and at least three times
    #[arg(long, value_name = "N", default_value_t = 1)]
    seconds: u64,

    /// The folder of Moving AI maps for the suites `scenarios` and `any-angle`
    #[arg(long, value_name = "DIR", default_value = "../shared/data/movingai")]
    movingai: PathBuf,
}

/// Prints the rows of each case as it ends. Fails if any run or any answer was wrong.
pub fn run(args: &Args) -> Result<()> {
    let is_wanted = |suite| args.suites.is_empty() || args.suites.iter().any(|name| name == suite);
    let maps = movingai::files(&args.movingai).unwrap_or_default();
    let maps: Vec<_> = maps.into_iter().map(|(map, _)| map).collect();
    let suites = case::suites(case::TABLE, &maps)?;
    let mut names: Vec<_> = suites.iter().map(|suite| suite.name).chain(["app", "build"]).collect();
    names.dedup();
    for name in &args.suites {
        ensure!(names.contains(&name.as_str()), "`{name}` is not one of {}", names.join(", "));
    }
    let binary = project::release_binary()?;
    let other = args.against.as_ref().map(std::path::absolute).transpose()?;
    // A newer build opens what an older one saved, so the older one makes the inputs.
    let scratch = Scratch::new(other.as_ref().unwrap_or(&binary))?;
    let duration = Duration::from_secs(args.seconds);

    row::print_head(if other.is_some() { against::HEAD } else { measure::HEAD });
    let mut failures = 0;
    for mut suite in suites.into_iter().filter(|suite| is_wanted(suite.name)) {
        if suite.cases.is_empty() {
            Row::remark("skipped: needs maps; give --movingai DIR").print(suite.name);
        }
        suite.cases.retain(|case| case.name.contains(&args.filter));
        let mut races = Vec::new();
        for case in &suite.cases {
            let result = match &other {
                Some(other) => against::run(case, &scratch, [&binary, other], duration),
                None => measure::run(case, &scratch, &binary, duration, &mut races),
            };
            match result {
                Ok(()) => {}
                Err(why) if why.is::<Missing>() => Row::remark(&why.to_string()).print(&case.name),
                Err(error) => {
                    Row::remark("FAILED").print(&case.name);
                    eprintln!("{error:#}");
                    failures += 1;
                }
            }
        }
        measure::print_mean(&suite, &races);
    }
    let is_whole_run = other.is_none() && args.filter.is_empty();
    if is_wanted("app") && is_whole_run {
        measure::app()?;
    }
    if is_wanted("build") && is_whole_run {
        builds::time_cold_build()?;
    }
    ensure!(failures == 0, "{failures} of the cases failed");
    Ok(())
}
