//! The inputs to try, in order. Mistakes gather at the limits, so the boundary sizes come first,
//! then each shape, and only then mixtures. Starting a program costs more than solving a case, so
//! most rounds hold as many cases as the judge allows.
//!
//! Where the judge allows more than the usual sizes, the usual ones still come first and most
//! often: they run quickly, and most bugs show in them.

use grid_core::generate::{Catalogue, Generator, Shape};
use grid_core::{Random, Size};

use crate::input::{Grid, Input};
use crate::puzzle::Puzzle;

/// One mixture in this many starts with a grid beyond the usual sizes.
const MIXTURES_PER_LARGE: usize = 8;
/// The most cells in one input. A marked copy of them stays below the limit on output.
const MAX_INPUT_CELLS: usize = 2 * Puzzle::MAX_CELLS;

/// Never ends.
pub(crate) fn inputs(puzzle: &Puzzle, seed: u64) -> impl Iterator<Item = Input> + Send {
    let mut maker = Maker { puzzle, random: Random::new(seed) };
    let mut opening = maker.usual_opening();
    if maker.has_large_sizes() {
        opening.extend(maker.large_opening());
    }
    let inputs = opening.into_iter().chain(std::iter::repeat_with(move || maker.mixture()));
    inputs.map(|input| within_budget(input, puzzle))
}

/// Drops the cases past the cells of ten of the largest grids, which is about what a judge's own
/// data holds. More would time out programs that the judge accepts.
fn within_budget(mut input: Input, puzzle: &Puzzle) -> Input {
    let budget = (Catalogue::MAX_CASES * puzzle.largest.cells()).min(MAX_INPUT_CELLS);
    while input.cells() > budget {
        input.grids.pop();
    }
    input
}

struct Maker<'a> {
    puzzle: &'a Puzzle,
    random: Random,
}

impl Maker<'_> {
    fn usual_opening(&mut self) -> Vec<Input> {
        let (low, high) = (self.puzzle.shortest_side(), self.puzzle.largest_usual());
        let (shapes, cases) = (self.shapes(), self.puzzle.cases);
        let mut inputs = vec![self.make(&shapes[0], Some(Size::new(low, low)), 1)];
        let corners =
            [Size::new(low, low), Size::new(low, high.width), Size::new(high.height, low)];
        inputs.extend(corners.into_iter().chain([high]).map(|size| self.boundary(size, cases)));
        inputs.extend(shapes.iter().map(|shape| self.make(shape, None, cases)));
        // The most work for a slow program is the largest input that is all of one kind.
        let heaviest = |&cell| Input { grids: vec![Grid::uniform(high, cell); cases] };
        inputs.extend(self.puzzle.cells.iter().map(heaviest));
        inputs
    }

    /// A large grid comes alone at first, so that a failure has little left to shrink.
    fn large_opening(&mut self) -> Vec<Input> {
        let (low, high) = (self.puzzle.shortest_side(), self.puzzle.largest);
        let (shapes, cases) = (self.shapes(), self.puzzle.cases);
        let thin = [Size::new(low, high.width), Size::new(high.height, low)];
        let mut inputs = Vec::from(thin.map(|size| self.boundary(size, cases)));
        let alone = |&cell| Input { grids: vec![Grid::uniform(high, cell)] };
        inputs.extend(self.puzzle.cells.iter().map(alone));
        inputs.extend(shapes.iter().map(|shape| self.make(shape, Some(high), 1)));
        let mut varied = Vec::new();
        for _ in 0..cases {
            let shape = self.any_shape();
            varied.extend(self.make(shape, Some(high), 1).grids);
        }
        inputs.push(Input { grids: varied });
        inputs
    }

    /// Grids of one size: one that is all of each kind of cell, and the rest random.
    fn boundary(&mut self, size: Size, cases: usize) -> Input {
        let mut input = self.make(&self.shapes()[0], Some(size), cases);
        for (grid, &cell) in input.grids.iter_mut().zip(self.puzzle.cells) {
            *grid = Grid::uniform(size, cell);
        }
        input
    }

    fn mixture(&mut self) -> Input {
        let most = self.puzzle.cases;
        let cases = if self.random.chance(0.2) { 1 + self.random.below(most) } else { most };
        let mut grids = Vec::new();
        let mut is_large = self.has_large_sizes() && self.random.below(MIXTURES_PER_LARGE) == 0;
        while grids.len() < cases {
            let shape = self.any_shape();
            let size = if std::mem::take(&mut is_large) {
                Some(self.size_up_to(self.puzzle.largest))
            } else {
                self.random.chance(0.5).then(|| self.size_up_to(self.puzzle.largest_usual()))
            };
            let together = 1 + self.random.below(2);
            grids.extend(self.make(shape, size, together).grids);
        }
        grids.truncate(cases);
        Input { grids }
    }

    /// Half the time the first shape, which is the most general.
    fn any_shape(&mut self) -> &'static Shape {
        let shapes = self.shapes();
        &shapes[if self.random.chance(0.5) { 0 } else { self.random.below(shapes.len()) }]
    }

    fn size_up_to(&mut self, largest: Size) -> Size {
        Size::new(self.side_up_to(largest.height), self.side_up_to(largest.width))
    }

    /// A height or a width: half the time at or beside a limit.
    fn side_up_to(&mut self, high: usize) -> usize {
        let low = self.puzzle.shortest_side();
        let edges = [low, high.min(low + 1), low.max(high - 1), high];
        let any = low + self.random.below(high - low + 1);
        edges.get(self.random.below(2 * edges.len())).copied().unwrap_or(any)
    }

    fn has_large_sizes(&self) -> bool {
        self.puzzle.largest != self.puzzle.largest_usual()
    }

    fn shapes(&self) -> &'static [Shape] {
        self.puzzle.generator.catalogue().shapes()
    }

    fn make(&mut self, shape: &Shape, size: Option<Size>, cases: usize) -> Input {
        let generator = Generator::new(self.puzzle.generator.catalogue()).shape(shape.name());
        let generator = generator.expect("a catalogue takes its own shapes");
        // A size that the catalogue refuses leaves the choice to the shape.
        let generator = size.and_then(|size| generator.size(size).ok()).unwrap_or(generator);
        let grids = Input::generate(generator.seed(self.random.bits()).cases(cases)).grids;
        Input { grids: grids.iter().map(|grid| grid.clipped_to(self.puzzle.largest)).collect() }
    }
}
