//! Made-up halls of 400 seats, and classes for them. The roster is the input.

use std::fmt::Write;
use std::iter;

use anyhow::{Context, Result};
use grid_core::Random;

use crate::bench::folder::Folder;

const ROWS: usize = 10;
/// The seats in each block of a row. An odd width fills up in one way only, which makes needs
/// compete with capacity.
const BLOCKS: [usize; 3] = [11, 19, 10];
/// How many a hall holds under the classic rule.
const CAPACITY: usize = 210;

pub(super) fn usual_class(folder: &mut Folder, students: usize, halls: usize) -> Result<()> {
    let needs = [("left", 12), ("front", 8), ("aisle", 15), ("left aisle", 2), ("accessible", 3)];
    class(folder, students, halls, &needs)
}

/// Each of these needs can be met alone, but not in halls that are full.
pub(super) fn rival_needs(folder: &mut Folder, halls: usize) -> Result<()> {
    let needs = [("aisle", 40), ("inner", 5), ("left", 10), ("front", 8)];
    class(folder, halls * CAPACITY, halls, &needs)
}

/// `needs` counts the students of one hall. The files of the halls follow the command.
fn class(
    folder: &mut Folder,
    students: usize,
    halls: usize,
    needs: &[(&str, usize)],
) -> Result<()> {
    folder.arguments = write_halls(folder, halls, &mut Random::new(1))?;
    let needs = needs.iter().flat_map(|&(need, count)| iter::repeat_n(need, count * halls));
    let mut roster = String::from("id,name,needs\n");
    for (id, need) in (0..students).zip(needs.chain(iter::repeat(""))) {
        writeln!(roster, "{id:07},Student {id},{need}")?;
    }
    folder.write("input", roster)
}

/// Students with wishes and teams, and the set-up file `exam.toml`.
pub(super) fn course(folder: &Folder, students: usize, halls: usize) -> Result<()> {
    let random = &mut Random::new(1);
    let mut setup =
        String::from("roster = '-'\nseed = 1\napart = 'team'\nfill = 'fewest'\nversions = 2\n");
    for file in write_halls(folder, halls, random)? {
        writeln!(setup, "[[room]]\nfile = '{file}'")?;
    }
    folder.write("exam.toml", setup)?;
    folder.write("input", course_roster(students, random))
}

/// A course that is seated in `exam.json`. Its halls follow the command, but for one in use.
pub(super) fn lost_hall(folder: &mut Folder, students: usize, halls: usize) -> Result<()> {
    course(folder, students, halls)?;
    let table = folder.puzzles("assign exam.toml -o exam.json -o -")?;
    let in_use = (1..=halls).find(|number| table.contains(&format!(",hall-{number},")));
    let lost = in_use.context("no hall is in use")?;
    folder.arguments = (1..=halls).filter(|&number| number != lost).map(hall_file).collect();
    Ok(())
}

fn hall_file(number: usize) -> String {
    format!("hall-{number}.tsv")
}

fn write_halls(folder: &Folder, count: usize, random: &mut Random) -> Result<Vec<String>> {
    let files: Vec<_> = (1..=count).map(hall_file).collect();
    for file in &files {
        folder.write(file, hall(random))?;
    }
    Ok(files)
}

/// Teams of four, in which a few students have a need and two in five have a wish.
fn course_roster(students: usize, random: &mut Random) -> String {
    let mut text = String::from("id,name,team,needs,prefers,avoids\n");
    for id in 0..students {
        let mut one_of = |chance, tags: &[&'static str]| {
            if random.chance(chance) { tags[random.below(tags.len())] } else { "" }
        };
        let need = one_of(0.03, &["left", "front", "left|aisle"]);
        let prefers = one_of(0.3, &["left", "left", "aisle", "front", "back"]);
        let avoids = one_of(0.1, &["front", "back"]);
        let _ = writeln!(text, "{id:07},Student {id},{},{need},{prefers},{avoids}", id / 4);
    }
    text
}

fn hall(random: &mut Random) -> String {
    let mut text = String::new();
    for row in 0..ROWS {
        for (block, width) in BLOCKS.into_iter().enumerate() {
            for seat in 0..width {
                let is_at_back_aisle = row == ROWS - 1 && seat == 0;
                let tags = [
                    ("left", seat == 0 || random.chance(0.08)),
                    ("accessible", is_at_back_aisle),
                    ("inner", seat == 1 && block < 2),
                ];
                let tags: Vec<&str> =
                    tags.into_iter().filter_map(|(tag, applies)| applies.then_some(tag)).collect();
                let _ = write!(text, "R{row}-{block}{seat:02} ({})\t", tags.join(", "));
            }
            text.push('\t');
        }
        text.push('\n');
    }
    text
}
