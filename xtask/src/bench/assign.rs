//! Made-up lecture halls and classes: roomy, nearly full, and with needs that cannot be met.

use std::fmt::Write;
use std::fs;

use anyhow::{Result, ensure};
use grid_core::Random;

use super::Bench;
use super::process::medians;

const ROWS: usize = 10;
/// The seats in each block of a row. An odd width fills up in one way only, which makes needs
/// compete with capacity.
const BLOCKS: [usize; 3] = [11, 19, 10];
/// A hall has 400 seats, and under the classic rule holds this many.
const CAPACITY: usize = 210;

struct Workload {
    name: &'static str,
    halls: usize,
    students: usize,
    /// Students with each need, for each hall.
    needs: &'static [(&'static str, usize)],
    exit_code: i32,
    most_seconds: f64,
}

const USUAL: &[(&str, usize)] =
    &[("left", 12), ("front", 8), ("aisle", 15), ("left aisle", 2), ("accessible", 3)];
/// Each of these can be met alone, but not in a hall that is full.
const RIVALS: &[(&str, usize)] = &[("aisle", 40), ("inner", 5), ("left", 10), ("front", 8)];

const WORKLOADS: [Workload; 6] = [
    Workload {
        name: "200 with needs in 400 seats",
        halls: 1,
        students: 200,
        needs: USUAL,
        exit_code: 0,
        most_seconds: 0.5,
    },
    Workload {
        name: "60 with needs in 400 seats",
        halls: 1,
        students: 60,
        needs: USUAL,
        exit_code: 0,
        most_seconds: 0.5,
    },
    Workload {
        name: "a full hall whose needs do not fit",
        halls: 1,
        students: CAPACITY,
        needs: RIVALS,
        exit_code: 1,
        most_seconds: 0.5,
    },
    Workload {
        name: "5,000 with needs in 30 halls",
        halls: 30,
        students: 5000,
        needs: USUAL,
        exit_code: 0,
        most_seconds: 5.0,
    },
    Workload {
        name: "1,500 with needs in 30 halls",
        halls: 30,
        students: 1500,
        needs: USUAL,
        exit_code: 0,
        most_seconds: 5.0,
    },
    Workload {
        name: "30 full halls whose needs do not fit",
        halls: 30,
        students: 30 * CAPACITY,
        needs: RIVALS,
        exit_code: 1,
        most_seconds: 5.0,
    },
];

pub(super) fn run(bench: &mut Bench) -> Result<()> {
    for workload in WORKLOADS {
        let random = &mut Random::new(1);
        let mut args =
            ["assign", "--roster", "-", "--seed", "1", "--room"].map(String::from).to_vec();
        for number in 1..=workload.halls {
            let path = bench.path(&format!("hall-{number}.tsv"));
            fs::write(&path, hall(random))?;
            args.push(path.display().to_string());
        }
        let roster = bench.path("input");
        fs::write(&roster, workload.roster())?;
        let args: Vec<&str> = args.iter().map(String::as_str).collect();
        let ours = bench.puzzles(&args, &roster).exiting_with(workload.exit_code);
        let [seconds] = medians([&ours], 3)?;
        let rows = if workload.exit_code == 0 { workload.students + 1 } else { 0 };
        ensure!(
            ours.output()?.lines().count() == rows,
            "{}: not everybody has a row",
            workload.name
        );
        bench.table.amount(
            &format!("assign: {}", workload.name),
            seconds,
            workload.most_seconds,
            "s",
        );
    }
    Ok(())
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

impl Workload {
    fn roster(&self) -> String {
        let needs = self
            .needs
            .iter()
            .flat_map(|&(need, students)| std::iter::repeat_n(need, students * self.halls));
        let rows = needs.chain(std::iter::repeat("")).zip(0..self.students);
        rows.fold("id,name,needs\n".into(), |text: String, (need, id)| {
            text + &format!("{id:07},Student {id},{need}\n")
        })
    }
}
