//! Cuts a chart that is too large for one sheet into parts, at the aisles where it can.
//!
//! Seats that touch form a block, such as a table or the seats between two aisles. A block that
//! fits on a sheet stays whole, unless longer ones are cut anyway and it would cost a sheet, as the
//! short front rows of a fan would. The cuts are then chosen by dynamic programming, as line breaks
//! are in the Knuth–Plass algorithm: first across the room, and then along each strip.

use exam_planner::Front;

use crate::export::pages::drawing::Rect;
use crate::export::pages::floor::{Floor, TOUCHING};

/// The cost, in sheets, of the cut that parts the most seats. An aisle is worth one more sheet.
const CUT_COST: f64 = 1.2;
/// Makes the parts even where nothing else decides.
const UNEVEN_COST: f64 = 0.1;

/// The seats on one sheet.
pub(super) struct Part {
    pub seats: Vec<usize>,
    /// Whether it starts at the front of the room.
    pub is_at_front: bool,
}

pub(super) struct Splitter {
    touching: Vec<Vec<usize>>,
    front: Front,
}

/// Seats that stay together, and the stretch that they cover along one axis.
struct Block {
    seats: Vec<usize>,
    start: f64,
    end: f64,
}

impl Block {
    fn of(seats: Vec<usize>, spans: &[(f64, f64)]) -> Self {
        Self {
            start: seats.iter().map(|&seat| spans[seat].0).fold(f64::INFINITY, f64::min),
            end: seats.iter().map(|&seat| spans[seat].1).fold(f64::NEG_INFINITY, f64::max),
            seats,
        }
    }
}

impl Splitter {
    pub(super) fn new(floor: &Floor) -> Self {
        let mut touching = vec![Vec::new(); floor.points.len()];
        for [a, b] in floor.pairs_within(TOUCHING) {
            touching[a].push(b);
            touching[b].push(a);
        }
        Self { touching, front: floor.front }
    }

    /// Parts of at most this size: strips from left to right, each from its front to its back.
    pub(super) fn split(&self, frames: &[Rect], width: f64, height: f64) -> Vec<Part> {
        let across: Vec<_> = frames.iter().map(|frame| (frame.x, frame.right())).collect();
        let along: Vec<_> = frames.iter().map(|frame| (frame.y, frame.bottom())).collect();
        let all: Vec<usize> = (0..frames.len()).collect();
        let mut parts = Vec::new();
        for strip in self.cut(&all, &across, width) {
            let mut pieces = self.cut(&strip, &along, height);
            if self.front == Front::Bottom {
                pieces.reverse();
            }
            for seats in pieces {
                parts.push(Part { is_at_front: self.is_at_front(&seats, frames), seats });
            }
        }
        parts
    }

    /// Whether `seats` reach the room's front third, with no others ahead of their first row. The
    /// room's very first seat is no measure, since the wings of a fan reach beyond its middle.
    fn is_at_front(&self, seats: &[usize], frames: &[Rect]) -> bool {
        let depth = |frame: &Rect| match self.front {
            Front::Top => frame.middle().y,
            Front::Bottom => -frame.middle().y,
        };
        let own = || seats.iter().map(|&seat| frames[seat]);
        let Some(first) = own().min_by(|a, b| depth(a).total_cmp(&depth(b))) else { return false };
        let row = Rect::enclosing(own().filter(|own| depth(own) < depth(&first) + first.height));
        let is_ahead = |other: &Rect| {
            depth(other) < depth(&first) - first.height / 2.0
                && (row.x..row.right()).contains(&other.middle().x)
        };
        let nearest = frames.iter().map(depth).fold(f64::INFINITY, f64::min);
        let furthest = frames.iter().map(depth).fold(f64::NEG_INFINITY, f64::max);
        depth(&first) - nearest <= (furthest - nearest) / 3.0 && !frames.iter().any(is_ahead)
    }

    /// Cuts `seats` into runs along one axis. `spans` gives where each card starts and ends on it.
    fn cut(&self, seats: &[usize], spans: &[(f64, f64)], limit: f64) -> Vec<Vec<usize>> {
        let components = self.components(seats).into_iter().map(|own| Block::of(own, spans));
        let components: Vec<Block> = components.collect();
        let keeping = |longest: f64| self.runs(&blocks(&components, spans, longest), limit);
        let (cost, runs) = keeping(limit);
        if runs.len() > 2 && components.iter().any(|own| own.end - own.start > limit) {
            let (other_cost, fewer) = keeping(0.0);
            if fewer.len() < runs.len() && other_cost < cost {
                return fewer;
            }
        }
        runs
    }

    /// The cheapest way to set `blocks` in runs no longer than `limit`, after its cost.
    fn runs(&self, blocks: &[Block], limit: f64) -> (f64, Vec<Vec<usize>>) {
        let cut_costs = self.cut_costs(blocks);
        // For each number of blocks: the least cost of setting them, and where the last run starts.
        let mut best = vec![(0.0, 0)];
        for count in 1..=blocks.len() {
            let (mut start, mut end) = (f64::INFINITY, f64::NEG_INFINITY);
            let mut choice = (f64::INFINITY, count - 1);
            for first in (0..count).rev() {
                (start, end) = (start.min(blocks[first].start), end.max(blocks[first].end));
                let fill = (end - start) / limit;
                if fill > 1.0 && first + 1 < count {
                    break;
                }
                let cost = best[first].0 + 1.0 + cut_costs[first] + UNEVEN_COST * fill * fill;
                if cost < choice.0 {
                    choice = (cost, first);
                }
            }
            best.push(choice);
        }
        let (mut runs, mut count) = (Vec::new(), blocks.len());
        while count > 0 {
            let first = best[count].1;
            runs.push(
                blocks[first..count].iter().flat_map(|block| &block.seats).copied().collect(),
            );
            count = first;
        }
        runs.reverse();
        (best[blocks.len()].0, runs)
    }

    fn components(&self, seats: &[usize]) -> Vec<Vec<usize>> {
        let mut is_open = vec![false; self.touching.len()];
        for &seat in seats {
            is_open[seat] = true;
        }
        let mut components = Vec::new();
        for &seed in seats {
            let (mut component, mut stack) = (Vec::new(), vec![seed]);
            while let Some(seat) = stack.pop() {
                if std::mem::take(&mut is_open[seat]) {
                    component.push(seat);
                    stack.extend(&self.touching[seat]);
                }
            }
            if !component.is_empty() {
                components.push(component);
            }
        }
        components
    }

    /// The cost of cutting before each block, which grows with the touching seats that it parts.
    fn cut_costs(&self, blocks: &[Block]) -> Vec<f64> {
        let mut block_of = vec![None; self.touching.len()];
        for (index, block) in blocks.iter().enumerate() {
            for &seat in &block.seats {
                block_of[seat] = Some(index);
            }
        }
        let mut parted = vec![0.0; blocks.len()];
        for (index, block) in blocks.iter().enumerate() {
            let neighbours = block.seats.iter().flat_map(|&seat| &self.touching[seat]);
            for other in neighbours.filter_map(|&seat| block_of[seat]).filter(|&at| at > index) {
                for count in &mut parted[index + 1..=other] {
                    *count += 1.0;
                }
            }
        }
        let most = parted.iter().copied().fold(1.0, f64::max);
        parted.into_iter().map(|count| CUT_COST * count / most).collect()
    }
}

/// The blocks in order. A component longer than `longest` falls apart into its rows or columns.
fn blocks(components: &[Block], spans: &[(f64, f64)], longest: f64) -> Vec<Block> {
    let mut blocks = Vec::new();
    for whole in components {
        if whole.end - whole.start <= longest {
            blocks.push(Block::of(whole.seats.clone(), spans));
        } else {
            blocks.extend(whole.seats.iter().map(|&seat| Block::of(vec![seat], spans)));
        }
    }
    let middle = |block: &Block| (block.start + block.end) / 2.0;
    blocks.sort_by(|a, b| middle(a).total_cmp(&middle(b)));
    let in_line = blocks.chunk_by(|a, b| middle(b) - middle(a) < 1e-6);
    let seats = |line: &[Block]| line.iter().flat_map(|own| &own.seats).copied().collect();
    in_line.map(|line| Block::of(seats(line), spans)).collect()
}
