//! The inputs that a case can name. Each is the file `input` and whatever lies beside it, and is
//! the same in every run.

mod exams;
mod fields;
mod lecture;
mod mixes;
mod period;

use std::fs;

use anyhow::{Result, bail};

use super::case::words;
use super::folder::Folder;
use crate::project;

pub(super) fn write(input: &str, folder: &mut Folder) -> Result<()> {
    let stored = |path| fs::read_to_string(project::root().join(path));
    let rest = input.split_once(' ').unwrap_or_default().1;
    match words(input)[..] {
        ["gen", .., "--seed", _] => folder.write("input", folder.puzzles(input)?),
        ["gen", ..] => write(&format!("{input} --seed 0"), folder),
        ["crlf", ..] => {
            write(rest, folder)?;
            folder.write("input", folder.read("input")?.replace('\n', "\r\n"))
        }
        ["file", path] => folder.write("input", stored(path)?),
        ["movingai", ..] => {
            folder.write("input", fs::read(rest)?)?;
            folder.write("scenarios", fs::read(format!("{rest}.scen"))?)
        }
        ["detour", side] => folder.write("input", fields::detour(side.parse()?)),
        [shape @ ("wall" | "comb")] => folder.write("input", fields::wall(shape == "comb")),
        ["spiral"] => folder.write("input", fields::spiral()),
        ["dense-field", seed] => folder.write("input", fields::dense(seed.parse()?)),
        ["noisy-costs"] => folder.write("input", fields::noisy_costs(2048)),
        ["smooth-costs"] => folder.write("input", fields::smooth_costs(2048)),
        ["trips", "over", ground, side] => fields::trips(folder, ground, side.parse()?),
        ["warehouse"] => fields::warehouse(folder),
        ["class", size, "in", halls] => exams::usual_class(folder, size.parse()?, halls.parse()?),
        ["rival-needs", "in", halls] => exams::rival_needs(folder, halls.parse()?),
        ["course", size, "in", halls] => exams::course(folder, size.parse()?, halls.parse()?),
        ["lost-hall", size, "in", halls] => exams::lost_hall(folder, size.parse()?, halls.parse()?),
        ["lecture", shape, size, "seed", seed, ref class @ ..] => {
            lecture::write(folder, shape, size.parse()?, seed.parse()?, class)
        }
        ["university"] => period::university(folder, 1),
        ["university", "times", scale] => period::university(folder, scale.parse()?),
        ["college"] => period::college(folder),
        ["mix", students, "of", courses, "in", size] => {
            mixes::in_grid(folder, students.parse()?, courses.parse()?, size.parse()?)
        }
        ["curved-mix", students] => mixes::in_curved_halls(folder, students.parse()?),
        ["slips"] => {
            let source = "crates/puzzles-cli/examples/slips/main.rs";
            folder.scratch.compile("slips", &["rustc", "-O", "--edition=2024"], source)?;
            Ok(())
        }
        ["short-arrays"] => {
            let right = stored("crates/puzzles-cli/tests/solutions/matching.cpp")?;
            folder.write("short-arrays.cpp", right.replace("SIDE * SIDE", "3000"))
        }
        _ => bail!("there is no input `{input}`"),
    }
}
