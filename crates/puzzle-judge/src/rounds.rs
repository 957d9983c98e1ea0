//! The inputs to try, in order. Mistakes gather at the limits, so the boundary sizes come first,
//! then each shape, and only then mixtures. Starting a program costs more than solving a case, so
//! most rounds hold as many cases as the judges allow.

use grid_core::generate::{Catalogue, Generator, Shape};
use grid_core::{Random, Size};

use crate::input::Grid;
use crate::{Input, Puzzle};

const CASES: usize = Catalogue::MAX_CASES;

/// Never ends.
pub(crate) fn inputs(puzzle: &Puzzle, seed: u64) -> impl Iterator<Item = Input> + Send {
    let mut maker = Maker { puzzle, random: Random::new(seed) };
    maker.opening().into_iter().chain(std::iter::repeat_with(move || maker.mixture()))
}

struct Maker<'a> {
    puzzle: &'a Puzzle,
    random: Random,
}

impl Maker<'_> {
    fn opening(&mut self) -> Vec<Input> {
        let (low, high) = self.puzzle.sides().into_inner();
        let (shapes, cells) = (self.shapes(), self.puzzle.cells);
        let uniform = |size, cell| Grid::from_fn(size, |_| cell);
        let mut inputs = vec![self.make(&shapes[0], Some(Size::new(low, low)), 1)];
        for (height, width) in [(low, low), (low, high), (high, low), (high, high)] {
            let size = Size::new(height, width);
            let mut input = self.make(&shapes[0], Some(size), CASES);
            input.grids.iter_mut().zip(cells).for_each(|(grid, &cell)| *grid = uniform(size, cell));
            inputs.push(input);
        }
        inputs.extend(shapes.iter().map(|shape| self.make(shape, None, CASES)));
        // The most work for a slow program is the largest input that is all of one kind.
        let heaviest = |&cell| Input { grids: vec![uniform(Size::new(high, high), cell); CASES] };
        inputs.extend(cells.iter().map(heaviest));
        inputs
    }

    fn mixture(&mut self) -> Input {
        let cases = if self.random.chance(0.2) { 1 + self.random.below(CASES) } else { CASES };
        let shapes = self.shapes();
        let mut grids = Vec::new();
        while grids.len() < cases {
            let shape = if self.random.chance(0.5) { 0 } else { self.random.below(shapes.len()) };
            let size = self.random.chance(0.5).then(|| Size::new(self.side(), self.side()));
            let together = 1 + self.random.below(2);
            grids.extend(self.make(&shapes[shape], size, together).grids);
        }
        grids.truncate(cases);
        Input { grids }
    }

    /// A height or a width: half the time at or beside a limit.
    fn side(&mut self) -> usize {
        let (low, high) = self.puzzle.sides().into_inner();
        let edges = [low, high.min(low + 1), low.max(high - 1), high];
        let any = low + self.random.below(high - low + 1);
        edges.get(self.random.below(2 * edges.len())).copied().unwrap_or(any)
    }

    fn shapes(&self) -> &'static [Shape] {
        self.puzzle.generator.catalogue().shapes()
    }

    fn make(&mut self, shape: &Shape, size: Option<Size>, cases: usize) -> Input {
        let generator = Generator::new(self.puzzle.generator.catalogue()).shape(shape.name());
        let generator = generator.and_then(|any| size.map_or(Ok(any), |size| any.size(size)));
        let generator = generator.expect("a catalogue takes its own shapes and sides");
        Input::generate(generator.seed(self.random.bits()).cases(cases))
    }
}
