//! The edits that make an input lighter, boldest first: when a bold one keeps the failure, it
//! saves many runs of the timid ones.

use std::ops::Range;

use crate::input::Grid;
use crate::{Input, Puzzle};

/// A family of edits. Every input that it returns is valid and lighter than the one given.
pub(crate) type Move = fn(&Input, &Puzzle) -> Vec<Input>;

pub(crate) const MOVES: [Move; 4] = [drop_cases, delete_lines, simplify_cells, crop];

/// Stretches of `0..length` to take out, none longer than `most`: halves, quarters and so on,
/// then each neighbouring two, which keeps odd and even apart, and each one.
fn stretches(length: usize, most: usize) -> Vec<Range<usize>> {
    let halving =
        std::iter::successors(Some(most), |span| Some(span / 2)).take_while(|&span| span > 2);
    let mut stretches = Vec::new();
    for span in halving.chain([2, 1]).filter(|&span| span <= most) {
        let last = length - span;
        let starts = (0..last).step_by(if span > 2 { span } else { 1 }).chain([last]);
        stretches.extend(starts.map(|start| start..start + span));
    }
    stretches
}

fn without(length: usize, gone: &Range<usize>) -> Vec<usize> {
    (0..length).filter(|index| !gone.contains(index)).collect()
}

fn each_case(input: &Input, edits: impl Fn(&Grid) -> Vec<Grid>) -> Vec<Input> {
    let edited =
        |(case, grid)| edits(grid).into_iter().map(move |grid| input.with_case(case, grid));
    input.grids.iter().enumerate().flat_map(edited).collect()
}

fn drop_cases(input: &Input, _: &Puzzle) -> Vec<Input> {
    let cases = input.grids.len();
    let alone = (0..cases).filter(|_| cases > 1).map(|case| vec![case]);
    let fewer = stretches(cases, cases - 1).into_iter().map(|gone| without(cases, &gone));
    let keep = |kept: Vec<usize>| Input {
        grids: kept.iter().map(|&case| input.grids[case].clone()).collect(),
    };
    alone.chain(fewer).map(keep).collect()
}

fn delete_lines(input: &Input, puzzle: &Puzzle) -> Vec<Input> {
    let shortest = *puzzle.sides().start();
    let mut inputs = each_case(input, |grid| {
        let (height, width) = (grid.size.height, grid.size.width);
        let delete = |rows: &Range<usize>, cols: &Range<usize>| {
            grid.select(&without(height, rows), &without(width, cols))
        };
        let rows =
            stretches(height, height - shortest).into_iter().map(|rows| delete(&rows, &(0..0)));
        let cols =
            stretches(width, width - shortest).into_iter().map(|cols| delete(&(0..0), &cols));
        rows.chain(cols).collect()
    });
    inputs.sort_by_key(Input::cells);
    inputs
}

fn simplify_cells(input: &Input, puzzle: &Puzzle) -> Vec<Input> {
    each_case(input, |grid| {
        let is_busy = |&index: &usize| !puzzle.simpler(grid.cells[index]).is_empty();
        let busy: Vec<_> = (0..grid.cells.len()).filter(is_busy).collect();
        let set = |indices: &[usize], cell: u8| {
            let mut grid = grid.clone();
            indices.iter().for_each(|&index| grid.cells[index] = cell);
            grid
        };
        let cleared = stretches(busy.len(), busy.len())
            .into_iter()
            .map(|gone| set(&busy[gone], puzzle.cells[0]));
        let eased = busy.iter().flat_map(|&index| {
            puzzle.simpler(grid.cells[index])[1..].iter().map(move |&cell| set(&[index], cell))
        });
        cleared.chain(eased).collect()
    })
}

/// Trims several sides at once, for failures that need a grid to stay square or centred. A bug
/// that carries one case into the next may also need all the cases trimmed alike.
fn crop(input: &Input, puzzle: &Puzzle) -> Vec<Input> {
    let shortest = *puzzle.sides().start();
    let trim = |grid: &Grid, sides: usize| {
        let [top, bottom, left, right] = [0, 1, 2, 3].map(|side| sides >> side & 1);
        let rows: Vec<_> = (top..grid.size.height - bottom).collect();
        let cols: Vec<_> = (left..grid.size.width - right).collect();
        (rows.len().min(cols.len()) >= shortest).then(|| grid.select(&rows, &cols))
    };
    let together = (1..16).filter_map(|sides| {
        Some(Input {
            grids: input.grids.iter().map(|grid| trim(grid, sides)).collect::<Option<_>>()?,
        })
    });
    let mut inputs =
        each_case(input, |grid| (1..16).filter_map(|sides| trim(grid, sides)).collect());
    inputs.extend(together);
    inputs.sort_by_key(Input::cells);
    inputs
}
