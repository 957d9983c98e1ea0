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

/// Two courses in two curved halls of 680 seats, whose files follow the command. Under `distance=2`
/// the halls hold 155 of one course, and 310 of two.
pub(super) fn in_curved_halls(folder: &mut Folder, students: usize) -> Result<()> {
    let random = &mut Random::new(1);
    for (size, number) in [Size::new(16, 30), Size::new(10, 20)].into_iter().zip(1..) {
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
