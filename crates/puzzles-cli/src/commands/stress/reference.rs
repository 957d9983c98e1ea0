//! The two puzzles as the judge needs them, with this project's solvers as the right answers.

use exam_seating::{Format, RoomReader, Solver};
use mine_safety::{FieldReader, Mines};

use crate::diagnostic::Puzzle;

const VALID: &str = "generated and shrunk inputs are valid";

pub(super) fn puzzle(puzzle: Puzzle) -> puzzle_judge::Puzzle {
    match puzzle {
        Puzzle::Mines => {
            puzzle_judge::Puzzle::new(mine_safety::generate::fields(), b".*#", |input| {
                vec![marked(input)]
            })
        }
        Puzzle::Seating => {
            puzzle_judge::Puzzle::new(exam_seating::generate::rooms(), b"x.", |input| {
                vec![seated(input, Format::Text), seated(input, Format::CodeJam)]
            })
        }
    }
}

/// The count and an optimal plan for each room.
pub(super) fn plans(input: &str) -> String {
    seated(input, Format::Plan)
}

fn marked(input: &str) -> String {
    let mut output = Vec::new();
    FieldReader::new(input.as_bytes(), &Mines::default()).write_marked(&mut output).expect(VALID);
    String::from_utf8_lossy(&output).into_owned()
}

fn seated(input: &str, format: Format) -> String {
    let mut output = Vec::new();
    let mut rooms = RoomReader::new(input.as_bytes());
    Solver::default().write_all(&mut rooms, format, &mut output).expect(VALID);
    String::from_utf8_lossy(&output).into_owned()
}
