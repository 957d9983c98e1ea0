//! Single sittings in which several courses share the rooms.

use std::fmt::Write;

use anyhow::Result;
use grid_core::{Random, Size};

use super::lecture;
use crate::bench::folder::Folder;

/// One full grid in `rooms.csv`.
pub(super) fn in_grid(folder: &Folder, students: usize, courses: usize, size: Size) -> Result<()> {
    folder
        .write("rooms.csv", format!("room,rows,columns\nHall,{},{}\n", size.height, size.width))?;
    folder.write("input", roster(students, courses))
}

/// Two courses in eight curved halls, whose files follow the command. Under `distance=2`, CP-SAT
/// proves that the larger halls hold 22 of one course but 42 of two, and the smaller 17 but 33. So
/// each course may have 161 students, but both together only 309.
pub(super) fn in_curved_halls(folder: &mut Folder, students: usize) -> Result<()> {
    let random = &mut Random::new(1);
    let sizes = [Size::new(7, 13); 5].into_iter().chain([Size::new(6, 12); 3]);
    for (size, number) in sizes.zip(1..) {
        let file = format!("hall-{number}.csv");
        folder.write(&file, lecture::hall("curved", size, random))?;
        folder.arguments.push(file);
    }
    folder.write("input", roster(students, 2))
}

fn roster(students: usize, courses: usize) -> String {
    let mut text = String::from("id,course\n");
    for id in 0..students {
        let _ = writeln!(text, "{id:07},C{}", id % courses);
    }
    text
}
