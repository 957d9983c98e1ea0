//! The edits that make an input simpler, boldest first: when a bold one keeps the failure, it
//! saves many runs of the timid ones. Edits are made as they are needed, since a large grid has
//! thousands.

use std::cmp::Reverse;
use std::iter;
use std::ops::Range;

use crate::input::{Grid, Input, LARGE_GRID};
use crate::puzzle::Puzzle;

type Edits<'a> = Box<dyn Iterator<Item = Input> + Send + 'a>;

/// A family of edits. Each gives a valid input with fewer cells, or else with simpler ones.
pub(super) type Move = for<'a> fn(&'a Input, &'a Puzzle) -> Edits<'a>;

/// The edits that find the size at which a failure begins, in few runs.
pub(super) const SIZE_MOVES: [Move; 2] = [drop_cases, cut_sides];
pub(super) const FINE_MOVES: [Move; 4] = [drop_cases, delete_lines, simplify_cells, crop];

/// Of each kind of edit to a large grid, only this many of the boldest are tried.
const BOLDEST: usize = 15;

/// `most`, its half, its quarter and so on, down to 1.
fn halvings(most: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(most), |span| Some(span / 2)).take_while(|&span| span > 0)
}

/// Stretches of `0..length` to take out, none longer than `most`: halves, quarters and so on,
/// then each neighbouring two, which keeps odd and even apart, and each one.
fn stretches(length: usize, most: usize) -> impl Iterator<Item = Range<usize>> {
    let spans = halvings(most).filter(|&span| span > 2).chain([2, 1]);
    spans.filter(move |&span| span <= most).flat_map(move |span| {
        let last = length - span;
        let starts = (0..last).step_by(if span > 2 { span } else { 1 }).chain([last]);
        starts.map(move |start| start..start + span)
    })
}

fn without(length: usize, gone: &Range<usize>) -> Vec<usize> {
    (0..length).filter(|index| !gone.contains(index)).collect()
}

fn edits_for(grid: &Grid) -> usize {
    if grid.size.cells() > LARGE_GRID { BOLDEST } else { usize::MAX }
}

fn drop_cases<'a>(input: &'a Input, _: &'a Puzzle) -> Edits<'a> {
    let cases = input.grids.len();
    let alone = (0..cases).filter(move |_| cases > 1).map(|case| vec![case]);
    let fewer = stretches(cases, cases - 1).map(move |gone| without(cases, &gone));
    let keep = |kept: Vec<usize>| Input {
        grids: kept.iter().map(|&case| input.grids[case].clone()).collect(),
    };
    Box::new(alone.chain(fewer).map(keep))
}

/// Takes a stretch of rows or a stretch of columns out of one case. `choose` lists the stretches
/// of a side, given its length and the most that may go.
fn deletions<'a>(
    input: &'a Input,
    puzzle: &Puzzle,
    choose: impl Fn(&Grid, usize, usize) -> Vec<Range<usize>>,
) -> Edits<'a> {
    let mut cuts = Vec::new();
    for (case, grid) in input.grids.iter().enumerate() {
        let along = |length| choose(grid, length, length - puzzle.shortest_side()).into_iter();
        cuts.extend(along(grid.size.height).map(|rows| (case, rows, 0..0)));
        cuts.extend(along(grid.size.width).map(|cols| (case, 0..0, cols)));
    }
    cuts.sort_by_key(|(case, rows, cols)| {
        let size = input.grids[*case].size;
        Reverse(rows.len() * size.width + cols.len() * size.height)
    });
    Box::new(cuts.into_iter().map(|(case, rows, cols)| {
        let grid = &input.grids[case];
        let (rows, cols) = (without(grid.size.height, &rows), without(grid.size.width, &cols));
        input.with_case(case, grid.select(&rows, &cols))
    }))
}

fn delete_lines<'a>(input: &'a Input, puzzle: &'a Puzzle) -> Edits<'a> {
    deletions(input, puzzle, |grid, length, most| {
        if grid.size.cells() > LARGE_GRID {
            halvings(most).flat_map(|span| [length - span..length, 0..span]).collect()
        } else {
            stretches(length, most).collect()
        }
    })
}

/// Cuts from the bottom and the right, which leaves every other cell where it was. Repeated, this
/// is a binary search on the height and the width.
fn cut_sides<'a>(input: &'a Input, puzzle: &'a Puzzle) -> Edits<'a> {
    deletions(input, puzzle, |_, length, most| {
        halvings(most).map(|span| length - span..length).collect()
    })
}

fn simplify_cells<'a>(input: &'a Input, puzzle: &'a Puzzle) -> Edits<'a> {
    Box::new(input.grids.iter().enumerate().flat_map(move |(case, grid)| {
        let simpler = move |index: usize| puzzle.simpler(grid.cells[index]);
        let busy: Vec<_> = (0..grid.cells.len()).filter(|&at| !simpler(at).is_empty()).collect();
        let set = move |indices: &[usize], cell: u8| {
            let mut cells = grid.cells.to_vec();
            for &index in indices {
                cells[index] = cell;
            }
            input.with_case(case, Grid { size: grid.size, cells: cells.into() })
        };
        let eased = busy.clone().into_iter().flat_map(move |index| {
            simpler(index)[1..].iter().map(move |&cell| set(&[index], cell))
        });
        let cleared =
            stretches(busy.len(), busy.len()).map(move |gone| set(&busy[gone], puzzle.cells[0]));
        cleared.chain(eased).take(edits_for(grid))
    }))
}

/// Trims several sides at once, for failures that need a grid to stay square or centred. A bug
/// that carries one case into the next may also need all the cases trimmed alike.
fn crop<'a>(input: &'a Input, puzzle: &'a Puzzle) -> Edits<'a> {
    let trim = |grid: &Grid, sides: usize| {
        let [top, bottom, left, right] = [0, 1, 2, 3].map(|side| sides >> side & 1);
        let rows: Vec<_> = (top..grid.size.height - bottom).collect();
        let cols: Vec<_> = (left..grid.size.width - right).collect();
        (rows.len().min(cols.len()) >= puzzle.shortest_side()).then(|| grid.select(&rows, &cols))
    };
    let mut inputs = Vec::new();
    for (case, grid) in input.grids.iter().enumerate() {
        let trimmed = (1..16).filter_map(|sides| trim(grid, sides));
        inputs.extend(trimmed.map(|grid| input.with_case(case, grid)));
    }
    inputs.extend((1..16).filter_map(|sides| {
        let grids = input.grids.iter().map(|grid| trim(grid, sides));
        Some(Input { grids: grids.collect::<Option<_>>()? })
    }));
    inputs.sort_by_key(Input::cells);
    Box::new(inputs.into_iter())
}
