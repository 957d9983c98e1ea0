//! Edits can get stuck: no piece of a failing 3x4 may fail, though some other 2x3 does. So once
//! they are stuck, grids with fewer cells are tried afresh, from the smallest size up. Tiny sizes
//! are tried in full, and the rest share what is left of a fixed allowance.

use grid_core::generate::Catalogue;
use grid_core::{Random, Size};

use crate::input::Grid;
use crate::{Input, Puzzle};

/// The grids tried in one sweep.
const ALLOWANCE: usize = 4000;

/// Inputs in which every case has fewer than `cells` cells.
pub(crate) fn sweep(puzzle: &Puzzle, cells: usize, random: &mut Random) -> Vec<Input> {
    let sides = puzzle.sides();
    let sizes =
        sides.clone().flat_map(|height| sides.clone().map(move |width| Size::new(height, width)));
    let mut sizes: Vec<_> = sizes.filter(|size| size.cells() < cells).collect();
    sizes.sort_by_key(|size| size.cells());

    let mut grids = Vec::new();
    for (done, &size) in sizes.iter().enumerate() {
        let share = (ALLOWANCE - grids.len()) / (sizes.len() - done);
        match puzzle.cells.len().checked_pow(size.cells() as u32).filter(|&all| all <= share) {
            Some(all) => grids.extend((0..all).map(|number| numbered(puzzle, size, number))),
            None => grids.extend((0..share).map(|_| scattered(puzzle, size, random))),
        }
    }
    let batch = |grids: &mut [Grid]| {
        random.shuffle(grids);
        Input { grids: grids.to_vec() }
    };
    grids.chunks_mut(Catalogue::MAX_CASES).map(batch).collect()
}

/// The grid whose cells are the digits of `number`.
fn numbered(puzzle: &Puzzle, size: Size, mut number: usize) -> Grid {
    Grid::from_fn(size, |_| {
        let digit = number % puzzle.cells.len();
        number /= puzzle.cells.len();
        puzzle.cells[digit]
    })
}

fn scattered(puzzle: &Puzzle, size: Size, random: &mut Random) -> Grid {
    let (plain, busy) = (puzzle.cells[0], &puzzle.cells[1..]);
    let few = 2.0 / size.cells() as f64;
    let density = if random.chance(0.2) { few } else { random.fraction() };
    Grid::from_fn(
        size,
        |_| if random.chance(density) { busy[random.below(busy.len())] } else { plain },
    )
}
