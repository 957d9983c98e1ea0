//! How few rooms each course of a period has, alone and beside what CP-SAT finds in ten seconds.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};

use super::peer::{Trial, python};
use super::row::{Row, verdict};

#[derive(Default)]
struct Course<'a> {
    students: usize,
    rooms: BTreeSet<&'a str>,
}

type Sitting<'a> = BTreeMap<&'a str, Course<'a>>;

pub(super) fn rooms_a_course(trial: &Trial, most: f64) -> Result<Row> {
    let table = trial.ours.output()?;
    let sittings = sittings(&table)?;
    let courses: usize = sittings.iter().map(Sitting::len).sum();
    let mean = sittings.iter().map(pairs).sum::<usize>() as f64 / courses as f64;
    let target = verdict(&format!("≤ {most}"), mean <= most);
    Ok(Row([format!("{mean:.3} rooms a course"), String::new(), String::new(), target]))
}

/// The pairs of a course and a room in each of the `count` fullest sittings.
pub(super) fn compare(trial: &Trial, count: usize) -> Result<Row> {
    let command = format!("assign --room rooms.csv --rule {}", trial.case.rule()?);
    trial.folder.write("capacities.csv", trial.folder.puzzles(&command)?)?;
    let table = trial.ours.output()?;
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for sitting in sittings(&table)?.iter().take(count) {
        let sizes: Vec<String> = sitting.values().map(|own| own.students.to_string()).collect();
        let script = ["course_rooms.py", "capacities.csv", &sizes.join(",")];
        theirs.push(python(trial.folder, "ortools", &script)?.trim().parse()?);
        ours.push(pairs(sitting));
    }
    let shown = |all: &[usize]| all.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    Ok(Row([
        format!("{} pairs", shown(&ours)),
        format!("CP-SAT {}", shown(&theirs)),
        String::new(),
        verdict("no more", ours.iter().zip(&theirs).all(|(ours, theirs)| ours <= theirs)),
    ]))
}

fn pairs(sitting: &Sitting) -> usize {
    sitting.values().map(|course| course.rooms.len()).sum()
}

/// The sittings in a table of seats that has no quoted cells, the fullest first.
fn sittings(table: &str) -> Result<Vec<Sitting<'_>>> {
    let mut lines = table.lines().map(|line| line.split(',').collect::<Vec<_>>());
    let header = lines.next().context("the table is empty")?;
    let column = |name| {
        header.iter().position(|&own| own == name).with_context(|| format!("no column `{name}`"))
    };
    let [course, date, time, room] =
        [column("course")?, column("date")?, column("time")?, column("room")?];
    let mut by_start = BTreeMap::<_, Sitting>::new();
    for cells in lines {
        let sitting = by_start.entry((cells[date], cells[time])).or_default();
        let course = sitting.entry(cells[course]).or_default();
        course.students += 1;
        course.rooms.insert(cells[room]);
    }
    let mut sittings: Vec<Sitting> = by_start.into_values().collect();
    sittings.sort_by_key(|own| Reverse(own.values().map(|course| course.students).sum::<usize>()));
    Ok(sittings)
}

#[cfg(test)]
mod tests {
    use super::{pairs, sittings};

    #[test]
    fn pairs_are_counted_in_each_sitting_and_the_fullest_comes_first() {
        let table = "id,course,date,time,room,seat\n1,A,Mon,9,x,1\n1,B,Tue,9,x,1\n2,B,Tue,9,x,2\n\
                     3,B,Tue,9,y,1\n4,C,Tue,9,y,2\n";
        assert_eq!(Vec::from_iter(sittings(table).unwrap().iter().map(pairs)), [3, 1]);
    }
}
