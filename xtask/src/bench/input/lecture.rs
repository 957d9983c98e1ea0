//! A list of seats with places and tags, and a class for it.

use std::fmt::Write;

use anyhow::{Result, bail, ensure};
use grid_core::{Random, Size};

use crate::bench::folder::Folder;

pub(super) fn write(
    folder: &Folder,
    shape: &str,
    size: Size,
    seed: u64,
    class: &[&str],
) -> Result<()> {
    ensure!(
        ["plain", "broken", "curved", "blocks"].contains(&shape),
        "there is no shape `{shape}`"
    );
    let random = &mut Random::new(seed);
    folder.write("hall.csv", hall(shape, size, random))?;
    match class {
        [] => Ok(()),
        ["class", students, "wishing", share] => {
            folder.write("input", roster(students.parse()?, share.parse()?, random))
        }
        _ => bail!("expected `class STUDENTS wishing SHARE`"),
    }
}

/// A broken hall has lost a tenth of its seats, and the rows of a curved one are arcs. Two
/// aisles cut a hall of blocks in three, and it has lost one seat in thirty.
pub(super) fn hall(shape: &str, size: Size, random: &mut Random) -> String {
    let mut text = String::from("seat,row,col,x,y,tags\n");
    for cell in size.points() {
        let aisles = if shape == "blocks" { 3 * cell.col / size.width } else { 0 };
        let (mut x, mut y) = ((cell.col + aisles) as f64, cell.row as f64);
        if shape == "curved" {
            let radius = size.width as f64 / 2.0 + 1.2 * y;
            let angle = (x - (size.width - 1) as f64 / 2.0) / radius;
            (x, y) = (radius * angle.sin(), radius * angle.cos());
        }
        let is_broken = match shape {
            "broken" => random.chance(0.1),
            "blocks" => random.chance(1.0 / 30.0),
            _ => false,
        };
        let tags = [
            ("broken", is_broken),
            ("left", random.chance(0.12)),
            ("near", cell.row < 3),
            ("edge", cell.col < 2 || cell.col + 2 >= size.width),
        ];
        let tags: Vec<&str> =
            tags.into_iter().filter_map(|(tag, has)| has.then_some(tag)).collect();
        let (row, col, tags) = (cell.row + 1, cell.col + aisles + 1, tags.join(" "));
        let _ = writeln!(text, "R{row}-{col},{row},{col},{x:.3},{y:.3},{tags}");
    }
    text
}

fn roster(students: usize, share_wishing: f64, random: &mut Random) -> String {
    const WISHES: [&str; 5] = ["left", "near", "edge", "left near", "near edge"];
    let mut text = String::from("id,prefers\n");
    for id in 0..students {
        let wishes =
            if random.chance(share_wishing) { WISHES[random.below(WISHES.len())] } else { "" };
        let _ = writeln!(text, "{id:05},{wishes}");
    }
    text
}
